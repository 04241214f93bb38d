import type { Declarations } from "../declarations.js";
import { type Issue, issueAt, type Place } from "../issues.js";
import type { Overload } from "../library/overload.js";
import { type CelType, DYN, ERROR, isOptionalType, sameType, type TypeKind } from "../types.js";
import { isDyn, Unifier } from "./unifier.js";

const SHORT_NAMES: Partial<Record<TypeKind, string>> = {
  any: "any",
  duration: "duration",
  timestamp: "timestamp",
  null: "null",
  error: "!error!",
};

/** A call as the checker sees it. Macros make calls that are no node of the tree. */
export interface CallSite extends Place {
  overloads?: readonly Overload[];
}

/** The state of one expression's check, and the judgements that its nodes and its macros share. */
export class Typing {
  readonly issues: Issue[] = [];
  readonly unifier: Unifier = new Unifier();

  constructor(readonly declarations: Declarations) {}

  /** A type as the checker's errors print it. */
  describe(type: CelType): string {
    const name =
      isOptionalType(type) && !this.declarations.release.has("cel-optional-type-name")
        ? "optional"
        : (SHORT_NAMES[type.kind] ?? type.name);
    return type.parameters.length === 0 ? name : `${name}(${this.describeAll(type.parameters)})`;
  }

  report(place: Place, message: string): CelType {
    this.issues.push(issueAt(place, message));
    return ERROR;
  }

  undeclared(place: Place, name: string): CelType {
    return this.report(place, `undeclared reference to '${name}' (in container '')`);
  }

  mismatch(place: Place, expected: CelType, actual: CelType): CelType {
    return this.report(place, `expected type '${this.describe(expected)}' but found '${this.describe(actual)}'`);
  }

  /** The result of a call, whose possible overloads are left on `site`. Where they disagree it is `dyn`. */
  apply(site: CallSite, name: string, args: readonly CelType[], isMethod: boolean = false): CelType {
    const declared = this.declarations.functions.get(name);
    if (declared === undefined) return this.undeclared(site, name);
    const { unifier } = this;
    const possible: Overload[] = [];
    let result: CelType | undefined;
    for (const overload of declared) {
      if (overload.isMethod !== isMethod) continue;
      let { parameters, result: own } = overload;
      if (isGeneric(own) || parameters.some(isGeneric)) {
        const chosen = new Map<CelType, CelType>();
        own = unifier.instantiate(own, chosen);
        parameters = parameters.map((parameter) => unifier.instantiate(parameter, chosen));
      }
      if (!unifier.allFit(args, parameters)) continue;
      possible.push(overload);
      own = unifier.resolve(own);
      result = result === undefined ? own : isDyn(result) || sameType(own, result) ? result : DYN;
    }
    site.overloads = possible;
    if (result !== undefined) return result;

    const given = args.map((arg) => unifier.resolve(arg, true));
    const receiver = isMethod ? `${this.describeAll(given.splice(0, 1))}.` : "";
    return this.report(
      site,
      `found no matching overload for '${name}' applied to '${receiver}(${this.describeAll(given)})'`,
    );
  }

  private describeAll(types: readonly CelType[]): string {
    return types.map((type) => this.describe(type)).join(", ");
  }
}

function isGeneric(type: CelType): boolean {
  return type.kind === "parameter" || (type.parameters.length > 0 && type.parameters.some(isGeneric));
}
