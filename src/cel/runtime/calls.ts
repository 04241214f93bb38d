import { type Call, childrenOf } from "../ast.js";
import { UNIT } from "../library/cost.js";
import type { Overload } from "../library/overload.js";
import { CelError, type Result, type Value } from "../values.js";
import { constantArgument } from "./constants.js";
import { costOf, type Implementation, implementationOf } from "./dispatch.js";
import { charge, checkLimit, type Evaluate, type Planner } from "./frame.js";

/** A call of a library's function. An error in an argument is the result, and the call is charged all the same. */
export function planCall(call: Call, planner: Planner): Evaluate {
  const { declarations } = planner;
  const { overloads } = call;
  const overload = overloads[0] as Overload;
  const args = childrenOf(call).map((arg) => planner.plan(arg));
  const cost = costOf(overloads, declarations);
  const price = cost.charge;

  const pattern = overload.withPattern && constantArgument(call, 1, declarations);
  const prepared = typeof pattern === "string" ? overload.withPattern?.(pattern) : undefined;
  const run = typeof prepared === "function" ? (prepared as Implementation) : implementationOf(overloads, declarations);

  const [first, second] = args as [Evaluate, Evaluate];
  if (args.length === 1 && cost === UNIT) {
    return (frame) => {
      const a = first(frame);
      checkLimit(frame);
      frame.cost++;
      return a instanceof CelError ? a : run(a);
    };
  }
  if (args.length === 1) {
    return (frame) => {
      const a = first(frame);
      const result = a instanceof CelError ? a : run(a);
      charge(frame, price(a, null, result));
      return result;
    };
  }
  if (args.length === 2) {
    // cel-go oddity: only a function that it calls with exactly two values has both evaluated before either is looked at.
    const evaluatesBoth = !prepared && call.name !== "format" && (overloads.length === 1 || overload.unguarded);
    return (frame) => {
      const a = first(frame);
      if (!evaluatesBoth && a instanceof CelError) return a;
      const b = second(frame);
      const result = a instanceof CelError ? a : b instanceof CelError ? b : run(a, b);
      charge(frame, price(a, b, result));
      return result;
    };
  }
  return (frame) => {
    const values: Result[] = [];
    let result: Result | undefined;
    for (const arg of args) {
      // The call is not charged if an error leaves some of its arguments unevaluated.
      if (result !== undefined) return result;
      const value = arg(frame);
      if (value instanceof CelError) result = value;
      values.push(value);
    }
    result ??= run(...(values as Value[]));
    charge(frame, price(values[0] ?? null, values[1] ?? null, result));
    return result;
  };
}
