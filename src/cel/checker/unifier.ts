import { type CelType, DYN, parameterOf, sameType, type TypeKind, typeParameter } from "../types.js";

/** What `null` may be compared with or stand for, a leftover of protocol buffers. */
const NULLABLE: ReadonlySet<TypeKind> = new Set(["null", "opaque", "object", "any", "duration", "timestamp"]);

export function isDyn(type: CelType): boolean {
  return type.kind === "dyn" || type.kind === "any";
}

export function isDynOrError(type: CelType): boolean {
  return type.kind === "dyn" || type.kind === "any" || type.kind === "error";
}

/** The one of two compatible types that says less. */
export function moreGeneral(left: CelType, right: CelType): CelType {
  return saysNoMore(left, right) ? left : right;
}

function saysNoMore(left: CelType, right: CelType): boolean {
  if (isDyn(left) || left.kind === "parameter") return true;
  if (left.kind !== right.kind || left.name !== right.name) return false;
  return left.kind === "type" || left.parameters.every((parameter, i) => saysNoMore(parameter, parameterOf(right, i)));
}

/** Works out the unknown types of one expression, such as the element of `[]`, from how they are used. */
export class Unifier {
  private readonly bound = new Map<CelType, CelType>();
  /** What the attempt under way has overwritten, to be put back if it fails. */
  private readonly trail: [CelType, CelType | undefined][] = [];
  private count = 0;

  /** The names show in some errors, so they are counted as cel-go counts them. */
  unknown(): CelType {
    return typeParameter(`_var${this.count++}`);
  }

  /** A signature's type with each parameter replaced by an unknown. `chosen` is shared by the whole signature. */
  instantiate(type: CelType, chosen: Map<CelType, CelType>): CelType {
    if (type.kind !== "parameter") {
      if (type.parameters.length === 0) return type;
      return { ...type, parameters: type.parameters.map((parameter) => this.instantiate(parameter, chosen)) };
    }
    const unknown = chosen.get(type) ?? this.unknown();
    chosen.set(type, unknown);
    return unknown;
  }

  fits(left: CelType, right: CelType): boolean {
    return this.settle(this.unify(left, right));
  }

  allFit(left: readonly CelType[], right: readonly CelType[]): boolean {
    return this.settle(this.unifyAll(left, right));
  }

  /** The type with what is known filled in. If `final`, what is still unknown becomes `dyn`. */
  resolve(type: CelType, final: boolean = false): CelType {
    if (type.kind === "parameter") {
      const known = this.bound.get(type);
      return known ? this.resolve(known, final) : final ? DYN : type;
    }
    if (type.parameters.length === 0) return type;
    return { ...type, parameters: type.parameters.map((parameter) => this.resolve(parameter, final)) };
  }

  private settle(succeeded: boolean): boolean {
    for (let change = this.trail.pop(); change; change = this.trail.pop()) {
      if (succeeded) continue;
      if (change[1]) this.bound.set(change[0], change[1]);
      else this.bound.delete(change[0]);
    }
    return succeeded;
  }

  private unify(left: CelType, right: CelType): boolean {
    if (left === right) return true;
    if (right.kind === "parameter") {
      const wasBound = this.bound.has(right);
      if (this.bind(right, left)) return true;
      if (wasBound) return false;
    }
    if (left.kind === "parameter") return this.bind(left, right);
    if (isDynOrError(left) || isDynOrError(right)) return true;
    if (left.kind === "null") return right.kind === "parameter" || NULLABLE.has(right.kind);
    if (right.kind === "null") return NULLABLE.has(left.kind);
    if (left.kind !== right.kind || left.name !== right.name) return false;
    return left.kind === "type" || this.unifyAll(left.parameters, right.parameters);
  }

  private unifyAll(left: readonly CelType[], right: readonly CelType[]): boolean {
    if (left.length !== right.length) return false;
    for (let i = 0; i < left.length; i++) if (!this.unify(left[i] as CelType, right[i] as CelType)) return false;
    return true;
  }

  /** An unknown that is already bound widens to take in `type`, if the two are compatible. */
  private bind(unknown: CelType, type: CelType): boolean {
    const known = this.bound.get(unknown);
    if (known && sameType(type, known)) return true;
    if (known && !this.unify(type, known)) return false;
    const next = known ? moreGeneral(type, known) : type;
    if (this.occursIn(unknown, next)) return known !== undefined;
    this.trail.push([unknown, this.bound.get(unknown)]);
    this.bound.set(unknown, next);
    return true;
  }

  private occursIn(unknown: CelType, type: CelType): boolean {
    if (type === unknown) return true;
    const known = this.bound.get(type);
    return known
      ? this.occursIn(unknown, known)
      : type.parameters.some((parameter) => this.occursIn(unknown, parameter));
  }
}
