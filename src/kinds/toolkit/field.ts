import {
  type FieldError,
  type FieldErrorType,
  type FieldPath,
  stepsOf,
  supportedValues,
} from "../../api/field-error.js";
import { equalJson, getKey, type Json, valueAt } from "../../api/json.js";
import { byteLength } from "../../api/text.js";
import type { Release } from "../../releases/release.js";
import { firstChange, sameValue } from "./equality.js";

/** Reports what is wrong with a field that is set. */
export type Rule<T, Args extends unknown[] = []> = (field: Field<T>, ...args: Args) => void;

/** The server's complaints about a text; none means valid. */
export type Format = (text: string) => readonly string[];

type Step = FieldPath[number];
type Child<T, Key extends keyof NonNullable<T>> = NonNullable<T>[Key] | (undefined extends T ? undefined : never);
type Text = Field<string | undefined>;
type Count = Field<number | undefined>;

/** What all the fields of one object share. */
interface Inspection {
  readonly errors: FieldError[];
  readonly isUpdate: boolean;
  readonly release: Release;
  /** The object before decoding. */
  readonly sent: Json | undefined;
}

/** Runs a rule on a whole object, and gives its errors. `stored` is the object that an update replaces. */
export function inspect<T>(
  object: T,
  stored: T | undefined,
  release: Release,
  rule: Rule<T>,
  sent?: Json,
): FieldError[] {
  const inspection: Inspection = { errors: [], isUpdate: stored !== undefined, release, sent };
  rule(new Field(object, stored, inspection));
  return inspection.errors;
}

/**
 * A place in an object under validation: its value, the stored object's value there, and the way to it. The path is
 * built only for an error. Checks pass over a value that is absent, and return the field, so they can be chained.
 */
export class Field<T> {
  constructor(
    readonly value: T,
    readonly stored: T | undefined,
    private readonly inspection: Inspection,
    private readonly parent?: Field<unknown>,
    private readonly step?: Step,
    /** Where the server's messages place the field, if not where it is: some steps from another field, or the root. */
    private readonly shown?: readonly [from: Field<unknown> | undefined, steps: FieldPath],
  ) {}

  get release(): Release {
    return this.inspection.release;
  }

  get isUpdate(): boolean {
    return this.inspection.isUpdate;
  }

  /** Go's `len(x) > 0` or `x != nil`. A zero or `false` that decoding kept was a pointer, and so is set. */
  get isSet(): boolean {
    const { value } = this;
    return value != null && value !== "" && !(Array.isArray(value) && value.length === 0);
  }

  /** Go's `x != nil` where `len(x) == 0`: the request has `[]` or `{}` here, which decoding has dropped. */
  get isSentEmpty(): boolean {
    if (this.value != null) return false;
    const sent = valueAt(this.inspection.sent, ...stepsOf(this.realPath));
    return equalJson(sent, []) || equalJson(sent, {});
  }

  get changed(): boolean {
    return this.isUpdate && !sameValue(this.value as Json, this.stored as Json, this.step);
  }

  /** The path as the server prints it. */
  get path(): FieldPath {
    const [from, steps] = this.shown ?? [this.parent, this.step === undefined ? [] : [this.step]];
    return [...(from?.path ?? []), ...steps];
  }

  private get realPath(): FieldPath {
    return this.parent && this.step !== undefined ? [...this.parent.realPath, this.step] : [];
  }

  private get isMisplaced(): boolean {
    return this.shown !== undefined || (this.parent?.isMisplaced ?? false);
  }

  /** How many errors the whole object has so far, for the rules that go on only if an earlier one found none. */
  get errorCount(): number {
    return this.inspection.errors.length;
  }

  // Ways to other fields.

  /** Where Go writes null for a field that is absent, it is absent here. */
  at<V, Key extends keyof NonNullable<V> & string>(this: Field<V>, name: Key): Field<Child<V, Key>> {
    const value = (this.value?.[name] ?? undefined) as Child<V, Key>;
    return new Field(value, this.stored?.[name] ?? undefined, this.inspection, this, name);
  }

  item<V>(this: Field<readonly V[] | undefined>, index: number): Field<V | undefined> {
    return new Field(this.value?.[index], this.stored?.[index], this.inspection, this, index);
  }

  items<V>(this: Field<readonly V[] | undefined>): Field<V>[] {
    return this.value?.map((_, i) => this.item(i) as Field<V>) ?? [];
  }

  /** An entry of a map, printed as `map[key]`. */
  key<V>(this: Field<Readonly<Record<string, V>> | undefined>, key: string): Field<V | undefined> {
    return new Field(getKey(this.value, key), getKey(this.stored, key), this.inspection, this, { key });
  }

  /** The same place with another value: a part of a text, a parsed annotation, a map's key. */
  holding<V>(value: V, stored?: V): Field<V> {
    return new Field(value, stored, this.inspection, this.parent, this.step, this.shown);
  }

  /** Go sees a zero where JSON leaves the field out, and some rules judge that zero. */
  or<V>(this: Field<V | undefined>, zero: V): Field<V> {
    return this.holding(this.value ?? zero, this.stored ?? zero);
  }

  /** For Kubernetes' oddities of path: errors here and below name `from` and then `steps`, but still point here. */
  shownAs(from: Field<unknown> | "root", ...steps: FieldPath): Field<T> {
    const shown = [from === "root" ? undefined : from, steps] as const;
    return new Field(this.value, this.stored, this.inspection, this.parent, this.step, shown);
  }

  /** As `shownAs`, with `steps` in place of the field's own name or index. With none, errors name its parent. */
  renamed(...steps: FieldPath): Field<T> {
    return this.shownAs(this.parent ?? "root", ...steps);
  }

  /** For an error that is said of this field as a whole, but should point at what an update changed in it. */
  atFirstChange(): Field<unknown> {
    const steps = firstChange(this.value as Json, this.stored as Json);
    const step = (parent: Field<unknown>, name: Step) => new Field(undefined, undefined, this.inspection, parent, name);
    return steps.reduce(step, this).shownAs(this);
  }

  // Ways to apply rules.

  check<V, Args extends unknown[]>(this: Field<V>, rule: Rule<NonNullable<V>, Args>, ...args: Args): Field<V> {
    if (this.value != null) rule(this as Field<NonNullable<V>>, ...args);
    return this;
  }

  each<V, List extends readonly V[] | undefined>(
    this: Field<List> & Field<readonly V[] | undefined>,
    rule: (item: Field<V>, index: number) => void,
  ): Field<List> {
    const count = this.value?.length ?? 0;
    for (let i = 0; i < count; i++) rule(this.item<V>(i) as Field<V>, i);
    return this;
  }

  entries<V>(this: Field<Readonly<Record<string, V>> | undefined>, rule: (entry: Field<V>, key: string) => void): void {
    if (this.value) for (const key of Object.keys(this.value)) rule(this.key(key) as Field<V>, key);
  }

  /** Whether the rule finds fault, which is not reported. */
  breaks<V>(this: Field<V>, rule: Rule<NonNullable<V>>): boolean {
    return this.value != null && inspect(this.value, undefined, this.release, rule).length > 0;
  }

  storedBreaks<V>(this: Field<V>, rule: Rule<NonNullable<V>>): boolean {
    return this.stored != null && inspect(this.stored, undefined, this.release, rule).length > 0;
  }

  /** A rule that came in a later release spares a field whose stored form already breaks it. */
  ratchet<V>(this: Field<V>, rule: Rule<NonNullable<V>>): Field<V> {
    return this.storedBreaks(rule) ? this : this.check(rule);
  }

  // Checks.

  /** If the value is missing or empty, the rest of the chain passes over it. */
  required(detail?: string): Field<T | undefined> {
    if (this.isSet) return this;
    this.missing(detail);
    return this.holding<T | undefined>(undefined, this.stored);
  }

  /** Makes the rest of the chain pass over an empty value too. */
  optional(): Field<T | undefined> {
    return this.isSet ? this : this.holding<T | undefined>(undefined, this.stored);
  }

  absent(detail: string): this {
    if (this.isSet) this.forbidden(detail);
    return this;
  }

  invalidIfSet(detail: string): this {
    if (this.value != null) this.invalid(detail);
    return this;
  }

  must(holds: (value: NonNullable<T>) => boolean, detail: string): this {
    if (this.value != null && !holds(this.value)) this.invalid(detail);
    return this;
  }

  oneOf<F extends Text>(this: F, supported: readonly string[]): F {
    if (this.value !== undefined && !supported.includes(this.value)) this.unsupported(supported);
    return this;
  }

  matches<F extends Text>(this: F, format: Format): F {
    if (this.value !== undefined) for (const complaint of format(this.value)) this.invalid(complaint);
    return this;
  }

  maxBytes<F extends Text>(this: F, limit: number): F {
    if (this.value !== undefined && byteLength(this.value) > limit) this.tooLong(limit);
    return this;
  }

  maxItems<F extends Field<readonly unknown[] | undefined>>(this: F, limit: number): F {
    if (this.value && this.value.length > limit) this.tooMany(this.value.length, limit);
    return this;
  }

  atLeast<F extends Count>(this: F, least: number, detail?: string): F {
    if (this.value !== undefined && this.value < least) {
      this.invalid(detail ?? `must be greater than or equal to ${least}`);
    }
    return this;
  }

  atMost<F extends Count>(this: F, most: number, detail?: string): F {
    if (this.value !== undefined && this.value > most) this.invalid(detail ?? `must be less than or equal to ${most}`);
    return this;
  }

  between<F extends Count>(this: F, least: number, most: number, detail?: string): F {
    if (this.value !== undefined && (this.value < least || this.value > most)) {
      this.invalid(detail ?? `must be between ${least} and ${most}, inclusive`);
    }
    return this;
  }

  /** Objects to a value that `seen` holds, and adds it. */
  unique<F extends Field<string | number | undefined>>(this: F, seen: Set<string | number>): F {
    if (this.value === undefined) return this;
    if (seen.has(this.value)) this.duplicate();
    else seen.add(this.value);
    return this;
  }

  immutable(detail = "field is immutable"): this {
    if (this.changed) this.invalid(detail, this.value ?? (typeof this.stored === "string" ? "" : null));
    return this;
  }

  // Errors, reported whatever the value is.

  invalid(detail: string, value: unknown = this.value ?? null): void {
    this.fail("Invalid value", value, detail);
  }

  missing(detail?: string): void {
    this.fail("Required value", undefined, detail);
  }

  forbidden(detail: string): void {
    this.fail("Forbidden", undefined, detail);
  }

  unsupported(supported: readonly string[], value: unknown = this.value ?? ""): void {
    this.fail("Unsupported value", value, supportedValues(supported));
  }

  duplicate(value: unknown = this.value): void {
    this.fail("Duplicate value", value);
  }

  notFound(value: unknown = this.value ?? ""): void {
    this.fail("Not found", value);
  }

  tooLong(limit: number): void {
    this.fail("Too long", undefined, `may not be more than ${limit} bytes`);
  }

  tooMany(count: number, limit: number): void {
    this.fail("Too many", count, `must have at most ${limit} ${limit === 1 ? "item" : "items"}`);
  }

  fail(type: FieldErrorType, value: unknown, detail?: string): void {
    const error = { type, path: this.path, value: value as Json | undefined, detail };
    this.inspection.errors.push(this.isMisplaced ? { ...error, realPath: this.realPath } : error);
  }

  /** Takes errors that were made elsewhere, with their whole paths. */
  report(errors: readonly FieldError[]): void {
    for (const error of errors) this.inspection.errors.push(error);
  }
}
