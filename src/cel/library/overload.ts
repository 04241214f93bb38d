import { type Formula, fixed } from "../estimate/formulas.js";
import type { AnyMap } from "../maps.js";
import type { Duration, Timestamp } from "../time.js";
import * as Types from "../types.js";
import type { Boxed, Bytes, Int, Optional, Result, Uint, Value, WholeDouble } from "../values.js";

/** What a call costs, from its first two arguments (a method's receiver is the first) and its result. */
export type Charge = (first: Result, second: Result, result: Result) => number;

export interface Cost {
  readonly charge: Charge;
  /** The most that it can be, which a server works out beforehand for a CRD's rules. */
  readonly estimate: Formula;
  /**
   * cel-go charges by overload, so only where the checker found just one. Kubernetes charges by function name, so
   * always, but only under strict cost. Where neither applies, a call costs 1.
   */
  readonly by: "overload" | "name";
}

/** The whole truth about one overload: the checker and the evaluator both read it. */
export interface Overload {
  readonly name: string;
  readonly isMethod: boolean;
  /** A method's receiver comes first. */
  readonly parameters: readonly Types.CelType[];
  readonly result: Types.CelType;
  readonly run: (...args: never[]) => Result;
  readonly cost: Cost;
  /** `run` takes any values and gives its own errors. Otherwise it is called only with values that fit `parameters`. */
  readonly unguarded?: boolean;
  /** For a function whose second argument is a pattern, which is compiled beforehand if it is constant. */
  readonly withPattern?: (pattern: string) => Overload["run"] | string;
}

/** A type, and how the evaluator holds its values. The second part exists for the compiler alone. */
export type Typed<Held> = Types.CelType & { readonly held?: Held };

type Arguments<Signature> = { [I in keyof Signature]: Signature[I] extends Typed<infer Held> ? Held : never };
type Run<Signature extends readonly unknown[]> = (...args: Arguments<Signature>) => Result;

export const DYN: Typed<Value> = Types.DYN;
export const BOOL: Typed<boolean> = Types.BOOL;
export const INT: Typed<Int> = Types.INT;
export const UINT: Typed<Uint> = Types.UINT;
export const DOUBLE: Typed<number | WholeDouble> = Types.DOUBLE;
export const STRING: Typed<string> = Types.STRING;
export const BYTES: Typed<Bytes> = Types.BYTES;
export const DURATION: Typed<Duration> = Types.DURATION;
export const TIMESTAMP: Typed<Timestamp> = Types.TIMESTAMP;
export const A: Typed<Value> = Types.typeParameter("A");
export const B: Typed<Value> = Types.typeParameter("B");

// As on the server, only a list's first item is checked against its type, so the items are any values.
export const listOf: (element: Types.CelType) => Typed<readonly Value[]> = Types.listOf;
export const mapOf: (key: Types.CelType, value: Types.CelType) => Typed<AnyMap> = Types.mapOf;
export const optionalOf: (value: Types.CelType) => Typed<Optional> = Types.optionalOf;
export const objectType: <Held extends Boxed>(name: string) => Typed<Held> = Types.objectType;
export const opaqueType: <Held extends Boxed>(name: string) => Typed<Held> = Types.opaqueType;

export function func<const Signature extends readonly Types.CelType[]>(
  name: string,
  parameters: Signature,
  result: Types.CelType,
  cost: Cost,
  run: Run<Signature>,
): Overload {
  return { name, isMethod: false, parameters, result, cost, run: run as Overload["run"] };
}

export function method<Receiver extends Types.CelType, const Signature extends readonly Types.CelType[]>(
  receiver: Receiver,
  name: string,
  parameters: Signature,
  result: Types.CelType,
  cost: Cost,
  run: Run<[Receiver, ...Signature]>,
): Overload {
  return {
    name,
    isMethod: true,
    parameters: [receiver, ...parameters],
    result,
    cost,
    run: run as unknown as Overload["run"],
  };
}

export function unguarded(overload: Overload): Overload {
  return { ...overload, unguarded: true };
}

/** An overload that only the checker reads, since the evaluator has a form of its own for it. */
export function builtIn(
  name: string,
  parameters: Types.CelType[],
  result: Types.CelType,
  isMethod: boolean = false,
  estimate: Formula = fixed(1),
): Overload {
  const run = (): never => {
    throw new Error(`${name} is not called as a function`);
  };
  return { name, isMethod, parameters, result, run, cost: { by: "overload", charge: () => 0, estimate } };
}
