import type { Node } from "../ast.js";
import type { Declarations } from "../declarations.js";
import type { Result, Value } from "../values.js";

/** The variables' values. One that is declared but left out gives the server's "no such attribute" error. */
export type Bindings = Readonly<Record<string, Value | undefined>>;

/** Told each node's value, children first, every time that the node is evaluated. */
export type Tracer = (node: Node, value: Result) => void;

/** One evaluation under way. Closures keep nothing between calls, so a program may be entered again while it runs. */
export interface Frame {
  readonly bindings: Bindings;
  /** The macros' variables, each in the slot that it was given when the closures were built. */
  readonly locals: (Result | undefined)[];
  readonly limit: number;
  /** Evaluations with the same one may share their work. */
  readonly request: number | undefined;
  readonly tracer: Tracer | undefined;
  cost: number;
}

export type Evaluate = (frame: Frame) => Result;

/** A macro's variable. */
export interface Local {
  readonly name: string;
  readonly slot: number;
  /** Computes it on first use, if it is not set beforehand. */
  readonly compute?: Evaluate;
}

/** What the parts that build closures know of the whole. */
export interface Planner {
  readonly declarations: Declarations;
  readonly tracing: boolean;
  plan(node: Node): Evaluate;
  newSlot(): number;
  planWith(locals: readonly Local[], node: Node): Evaluate;
  localNamed(name: string): Local | undefined;
}

/** Thrown when the cost limit is passed, since nothing may absorb that. */
export class OverLimit {}

/**
 * The server looks at the limit after every step. Steps that cost 1 are here just added up, and looked at before
 * anything that could take long or be seen; the server would have stopped exactly one past the limit.
 */
export function checkLimit(frame: Frame): void {
  if (frame.cost <= frame.limit) return;
  frame.cost = frame.limit + 1;
  throw new OverLimit();
}

/** Charges for a step that may cost more than 1. */
export function charge(frame: Frame, amount: number): void {
  checkLimit(frame);
  frame.cost += amount;
  if (frame.cost > frame.limit) throw new OverLimit();
}
