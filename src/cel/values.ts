import { BYTES, type CelType, DOUBLE, DYN, listOf, mapOf, optionalOf, typeOfType, UINT } from "./types.js";

/**
 * A CEL value. Every `Json` is one as it stands: a safe integer or a `bigint` is an int, any other `number` is a
 * double, an array is a list, and a plain object is a map with string keys. The rest are instances of `Boxed`.
 */
export type Value = null | boolean | string | number | bigint | readonly Value[] | PlainMap | Boxed;

export type PlainMap = { readonly [key: string]: Value | undefined };

/** What evaluating gives. Errors are values, since `||`, `&&` and the quantifiers can absorb them. */
export type Result = Value | CelError;

/** The one base of our classes, so that a single `instanceof` tells them from decoded JSON. */
export abstract class Instance {}

export class CelError extends Instance {
  constructor(readonly message: string) {
    super();
  }
}

export const NO_SUCH_OVERLOAD: CelError = new CelError("no such overload");

/** Thrown where the server's evaluator panics: the evaluation ends with this error, and nothing absorbs it. */
export class Panic {
  readonly error: CelError;

  constructor(cause: string) {
    this.error = new CelError(`internal error: ${cause}`);
  }
}

/** A value that JSON has no form for. */
export abstract class Boxed extends Instance {
  abstract get type(): CelType;

  /** `this == other`. Several of Kubernetes' types give an error, not false, for a value of another type. */
  equals(other: Value): boolean | CelError {
    return this === other;
  }

  /** Its length, where cost goes by length. */
  get weight(): number {
    return 1;
  }

  /** The name of the Go type that holds it, which some of the server's errors give. */
  get goType(): string {
    return this.type.name;
  }

  /**
   * cel-go oddity: an optional that is a variable, a branch of `?:` or the result of `optMap` has its content turned
   * into a Go value and back. This is what comes back, which for most of Kubernetes' own types is an error.
   */
  repacked(): Result {
    return this;
  }

  /** An expression that gives this value. */
  print(): string {
    return `<${this.type.name}>`;
  }
}

/** A double that a bare `number` would pass off as an int. Make one with `double`. */
export class WholeDouble extends Boxed {
  constructor(readonly value: number) {
    super();
  }

  get type(): CelType {
    return DOUBLE;
  }
}

export function double(value: number): number | WholeDouble {
  return Number.isSafeInteger(value) ? new WholeDouble(value) : value;
}

export type Int = number | bigint;

/** An int in its one form: a `number` where that is exact. */
export function int(value: bigint): Int {
  const small = Number(value);
  return Number.isSafeInteger(small) ? small : value;
}

export class Uint extends Boxed {
  constructor(readonly value: bigint) {
    super();
  }

  get type(): CelType {
    return UINT;
  }
}

export class Bytes extends Boxed {
  constructor(readonly value: Uint8Array) {
    super();
  }

  get type(): CelType {
    return BYTES;
  }

  override get weight(): number {
    return this.value.length;
  }
}

export class TypeValue extends Boxed {
  constructor(readonly name: string) {
    super();
  }

  get type(): CelType {
    return typeOfType();
  }

  override equals(other: Value): boolean {
    return other instanceof TypeValue && other.name === this.name;
  }

  override repacked(): Result {
    return this.name;
  }

  override print(): string {
    return this.name;
  }
}

export class Optional extends Boxed {
  /** `undefined` for `optional.none()`. It is an error only after `Boxed.repacked`. */
  constructor(readonly value: Result | undefined) {
    super();
  }

  get type(): CelType {
    return optionalOf(DYN);
  }

  override repacked(): Result {
    if (this.value instanceof CelError) {
      return new CelError(`unsupported conversion to ref.Val: (*errors.errorString)${this.value.message}`);
    }
    return this.value instanceof Boxed ? this.value.repacked() : (this.value ?? null);
  }
}

export const NONE: Optional = new Optional(undefined);

/** A list with its own idea of `==` and `+`, as a custom resource's set and map lists have. */
export abstract class HostList extends Boxed {
  constructor(readonly items: readonly Value[]) {
    super();
  }

  get type(): CelType {
    return listOf(DYN);
  }

  override get weight(): number {
    return this.items.length;
  }

  abstract override equals(other: Value): boolean | CelError;

  /** `this + other`. */
  abstract concat(other: readonly Value[]): Result;
}

/** A map, or an object, that is not a plain object. Unless `equals` is overridden, it compares as maps do. */
export abstract class HostMap extends Boxed {
  get type(): CelType {
    return mapOf(DYN, DYN);
  }

  /** `undefined` if the key is absent. */
  abstract find(key: Value): Result | undefined;

  abstract keys(): readonly Value[];

  get size(): number {
    return this.keys().length;
  }

  override get weight(): number {
    return this.size;
  }
}

interface KnownField {
  readonly key: string;
  readonly value: Result;
  readonly next: KnownField | undefined;
}

/** An object whose fields are computed on first use, as a policy's `variables` are. `compute` may evaluate programs. */
export class LazyObject extends HostMap {
  /** There are few, and a Map or an array would cost more to make than this does to search. */
  private known: KnownField | undefined;

  constructor(
    private readonly declared: CelType,
    /** Gives `undefined` for a name that is no field. */
    private readonly compute: (name: string) => Result | undefined,
  ) {
    super();
  }

  override get type(): CelType {
    return this.declared;
  }

  find(key: Value): Result | undefined {
    if (typeof key !== "string") return NO_SUCH_OVERLOAD;
    for (let field = this.known; field; field = field.next) if (field.key === key) return field.value;
    const value = this.compute(key);
    if (value !== undefined) this.known = { key, value, next: this.known };
    return value;
  }

  keys(): readonly Value[] {
    return [...(this.declared.fields?.keys() ?? [])];
  }

  override equals(other: Value): boolean | CelError {
    return other instanceof LazyObject ? this === other : NO_SUCH_OVERLOAD;
  }
}

/** The value of a literal such as `Object.spec{replicas: 1}`. */
export class Struct extends Boxed {
  constructor(
    private readonly declared: CelType,
    /** In the order written. */
    readonly fields: ReadonlyMap<string, Value>,
  ) {
    super();
  }

  get type(): CelType {
    return this.declared;
  }
}

export function isPlainMap(value: Result | undefined): value is PlainMap {
  return typeof value === "object" && value !== null && !(value instanceof Instance) && !Array.isArray(value);
}

/** The items of any kind of list. */
export function itemsOf(value: Result | undefined): readonly Value[] | undefined {
  return Array.isArray(value) ? value : value instanceof HostList ? value.items : undefined;
}
