import type { Release } from "../../releases/release.js";
import type { Call, Node } from "../ast.js";
import type { Declarations } from "../declarations.js";
import { equal, includes } from "../equality.js";
import { scanOfLength, weightOf } from "../library/cost.js";
import { LibraryValue } from "../library/library-value.js";
import { identityOf } from "../maps.js";
import { numberIn } from "../numbers.js";
import { CelError, NO_SUCH_OVERLOAD, Optional, type Result } from "../values.js";
import { constantListOf, constantOf } from "./constants.js";
import { charge, type Evaluate, type Frame, type Planner } from "./frame.js";

/** The longest text whose comparison costs 1. */
const SHORT_TEXT = 10;

/** The calls that are not made as functions are. `undefined` for any other. */
export function planOperator(call: Call, planner: Planner): Evaluate | undefined {
  const [first, second] = call.args as [Node, Node];
  switch (call.name) {
    case "_&&_":
    case "_||_":
      return planLogical(
        call.args.map((term) => planner.plan(term)),
        call.name === "_||_",
      );
    case "!_":
      return planNot(planner.plan(first));
    case "_==_":
    case "_!=_":
      return planEquality(first, second, call.name === "_==_", planner);
    case "@in":
      return planMembership(call, planner);
    case "or":
    case "orValue":
      return planFallback(planner.plan(call.target as Node), planner.plan(first), call.name === "orValue");
    default:
      return undefined;
  }
}

export function errorIn(result: Result): CelError {
  return result instanceof CelError ? result : NO_SUCH_OVERLOAD;
}

/** One term that is `decisive` settles it, whatever errors the others give. */
function planLogical(terms: readonly Evaluate[], decisive: boolean): Evaluate {
  const neutral = !decisive;
  if (terms.length === 2) {
    const [first, second] = terms as [Evaluate, Evaluate];
    return (frame) => {
      const a = first(frame);
      if (a === decisive) return decisive;
      const b = second(frame);
      if (b === decisive) return decisive;
      return a !== neutral ? errorIn(a) : b !== neutral ? errorIn(b) : neutral;
    };
  }
  return (frame) => {
    let outcome: Result = neutral;
    for (let i = 0; i < terms.length; i++) {
      const result = (terms[i] as Evaluate)(frame);
      if (result === decisive) return decisive;
      if (result !== neutral && outcome === neutral) outcome = errorIn(result);
    }
    return outcome;
  };
}

function planNot(operand: Evaluate): Evaluate {
  return (frame) => {
    const result = operand(frame);
    frame.cost++;
    return result === true ? false : result === false ? true : errorIn(result);
  };
}

function planEquality(leftNode: Node, rightNode: Node, wanted: boolean, planner: Planner): Evaluate {
  const { declarations } = planner;
  const left = planner.plan(leftNode);
  const right = planner.plan(rightNode);
  const settle = (frame: Frame, a: Result, b: Result): Result => {
    charge(frame, equalityCost(a, b, wanted, declarations));
    if (a instanceof CelError) return a;
    if (b instanceof CelError) return b;
    const same = equal(a, b);
    return wanted ? same : same !== true;
  };

  const constant = planner.tracing ? undefined : constantOf(rightNode, declarations);
  if (typeof constant === "boolean" || typeof constant === "number") {
    const kind = typeof constant;
    return (frame) => {
      const a = left(frame);
      if (typeof a !== kind) return settle(frame, a, constant);
      frame.cost++;
      return (a === constant) === wanted;
    };
  }
  return (frame) => {
    const a = left(frame);
    const b = constant === undefined ? right(frame) : constant;
    if (typeof a !== "string" || typeof b !== "string" || (a.length > SHORT_TEXT && b.length > SHORT_TEXT)) {
      return settle(frame, a, b);
    }
    if (a !== "" && b !== "") frame.cost++;
    return (a === b) === wanted;
  };
}

function equalityCost(left: Result, right: Result, isEquals: boolean, { release, strictCost }: Declarations): number {
  if (left instanceof LibraryValue && isEquals && strictCost && release.has("cel-library-equality-costs-one")) return 1;
  return scanOfLength(Math.min(comparedWeight(left, release), comparedWeight(right, release)));
}

function comparedWeight(value: Result, release: Release): number {
  const inner = value instanceof Optional && release.has("cel-optional-equality-cost") ? value.value : undefined;
  return inner === undefined ? weightOf(value) : comparedWeight(inner, release);
}

/** A search of a constant list of scalars is free, since the server makes a set of the list beforehand. */
function planMembership(call: Call, planner: Planner): Evaluate | undefined {
  const list = constantListOf(call, planner.declarations);
  if (!list?.every((item) => typeof item !== "object" || numberIn(item) !== undefined)) return undefined;
  const wanted = planner.plan(call.args[0] as Node);
  const members = new Set(list);
  return (frame) => {
    const value = wanted(frame);
    if (typeof value === "string") return members.has(value);
    if (value instanceof CelError) return value;
    // For its panic on bytes, which a Go map cannot be asked for.
    identityOf(value);
    return includes(list, value);
  };
}

/** `or` and `orValue` are free. What is no optional passes through them, an error included. */
function planFallback(optional: Evaluate, fallback: Evaluate, unwrap: boolean): Evaluate {
  return (frame) => {
    const result = optional(frame);
    if (!(result instanceof Optional)) return result;
    return result.value === undefined ? fallback(frame) : unwrap ? result.value : result;
  };
}
