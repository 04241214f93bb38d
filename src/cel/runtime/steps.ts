import type { Node } from "../ast.js";
import { goText, typeNameOf } from "../convert.js";
import { findIn } from "../maps.js";
import { exactInt, numberIn } from "../numbers.js";
import { CelError, HostMap, isPlainMap, itemsOf, NONE, Optional, type Result, Struct, type Value } from "../values.js";
import { keyProblem } from "./constants.js";
import { checkLimit, type Evaluate, type Frame } from "./frame.js";

/** One `.field` or `[key]` of a chain. */
export interface Step {
  readonly node: Node;
  /** A constant, or how to compute the key once the chain gets this far. */
  readonly key: Value | Evaluate;
  readonly optional: boolean;
  /** The last step of a `has()`. */
  readonly test: boolean;
  /** That `has()` is no part of another chain, and so turns an optional into whether it has a value. */
  readonly givesBool?: boolean;
}

/**
 * Follows `steps` from the one at `first`. A step costs 1. From the first optional step on, or from the start if the
 * chain begins at an optional, whatever is absent ends the chain with `optional.none()`, and that step is free.
 */
export function follow(frame: Frame, start: Result, steps: readonly Step[], first: number): Result {
  let value = start;
  let optional = false;
  // cel-go oddity: an optional met later in the chain, as `variables.x` may be, is not looked into.
  if (first === 0 && value instanceof Optional) {
    if (value.value === undefined) return finish(frame, steps, 0, NONE);
    value = value.repacked();
    if (steps.length === 0) return new Optional(value);
    optional = true;
  }
  for (let i = first; i < steps.length; i++) {
    if (value instanceof CelError) return finish(frame, steps, i, value);
    const step = steps[i] as Step;
    optional ||= step.optional;
    const key = typeof step.key === "function" ? step.key(frame) : step.key;
    const found = key instanceof CelError ? key : lookUp(frame, value, key, optional || step.test);
    if (optional && (found === undefined || found instanceof CelError)) return finish(frame, steps, i, found ?? NONE);
    frame.cost++;
    if (step.test && !optional) value = found instanceof CelError ? found : found !== undefined;
    else value = found === undefined ? absent(value, key) : found;
    if (frame.tracer && !step.test)
      frame.tracer(step.node, optional && !(value instanceof CelError) ? new Optional(value) : value);
  }
  return optional && !(value instanceof CelError) ? new Optional(value) : value;
}

function finish({ tracer }: Frame, steps: readonly Step[], from: number, result: Result): Result {
  if (tracer) for (const step of steps.slice(from)) if (!step.test) tracer(step.node, result);
  return result;
}

/** `undefined` for what is absent, and for anything in a value that has no parts. */
function lookUp(frame: Frame, container: Value, key: Value, mayBeAbsent: boolean): Result | undefined {
  const problem = typeof key === "string" ? undefined : keyProblem(key);
  if (problem) return problem;
  if (isPlainMap(container)) return findIn(container, key);
  if (container instanceof HostMap) {
    checkLimit(frame);
    return container.find(key);
  }
  if (container instanceof Struct && typeof key === "string") {
    const field = container.fields.get(key);
    return field !== undefined || mayBeAbsent ? field : container.type.fields?.get(key)?.kind === "string" ? "" : null;
  }
  const items = itemsOf(container);
  if (items === undefined) return undefined;
  if (numberIn(key) === undefined) return new CelError(`unsupported index type '${typeNameOf(key)}' in list`);
  const index = exactInt(key);
  return index === undefined ? new CelError(`unsupported index value ${goText(key)} in list`) : items[Number(index)];
}

function absent(container: Value, key: Result): CelError {
  return new CelError(`${itemsOf(container) ? "index out of bounds" : "no such key"}: ${goText(key)}`);
}
