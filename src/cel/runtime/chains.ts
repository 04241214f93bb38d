import type { Call, Node } from "../ast.js";
import { withoutLeadingDot } from "../checker/checker.js";
import { CelError, isPlainMap, LazyObject, NO_SUCH_OVERLOAD, Optional, type Result, type Value } from "../values.js";
import { constantOf } from "./constants.js";
import { checkLimit, type Evaluate, type Frame, type Planner } from "./frame.js";
import { follow, type Step } from "./steps.js";

// A chain is what cel-go calls an attribute: a variable or any other value, then fields and indexes. It costs 1, and 1
// for each step. The first 1 is not charged for a chain that begins at a `?:`, nor for one that is itself a branch of a
// `?:` or an index. A `has()` costs 1 less.

export function isChain(node: Node): boolean {
  if (node.kind === "call") return node.name === "_[_]" || node.name === "_[?_]" || node.name === "_?_:_";
  return node.kind === "identifier" || node.kind === "select" || node.kind === "has";
}

export function planChain(node: Node, planner: Planner): Evaluate {
  const baseCost = beginsAtConditional(node) ? 0 : 1;
  if (node.kind !== "has") return planSteps(node, [], baseCost, planner);
  const step = { node, key: interned(node.field), optional: false, test: true, givesBool: true };
  return planSteps(node.operand, [step], baseCost - 1, planner);
}

function beginsAtConditional(node: Node): boolean {
  if (node.kind === "select" || node.kind === "has") return beginsAtConditional(node.operand);
  if (node.kind === "macro") return node.name === "optMap" || node.name === "optFlatMap";
  return node.kind === "call" && isChain(node) && (node.name === "_?_:_" || beginsAtConditional(node.args[0] as Node));
}

/** Evaluates `node` and then follows `steps`, for `baseCost` more than they cost. */
function planSteps(node: Node, steps: readonly Step[], baseCost: number, planner: Planner): Evaluate {
  const isConstant = constantOf(node, planner.declarations) !== undefined;
  if (isConstant) return followFrom(planner.plan(node), steps, baseCost, planner);

  if (node.kind === "identifier") return followVariable(node, withoutLeadingDot(node.name), steps, baseCost, planner);
  if (node.kind === "select" && node.qualifiedName !== undefined) {
    return followVariable(node, node.qualifiedName, steps, baseCost, planner);
  }
  if (node.kind === "select" || node.kind === "has") {
    const step = {
      node,
      key: interned(node.field),
      optional: node.kind === "select" && node.optional,
      test: node.kind === "has",
    };
    return planSteps(node.operand, [step, ...steps], baseCost, planner);
  }
  if (node.kind === "call" && isChain(node)) {
    if (node.name === "_?_:_") return planConditional(node, steps, baseCost, planner);
    const [container, index] = node.args as [Node, Node];
    const constant = constantOf(index, planner.declarations);
    const key = constant === undefined || constant instanceof CelError ? planPart(index, [], planner) : constant;
    return planSteps(
      container,
      [{ node, key, optional: node.name === "_[?_]", test: false }, ...steps],
      baseCost,
      planner,
    );
  }
  return followFrom(planner.plan(node), steps, baseCost, planner);
}

/** A branch or an index. */
function planPart(node: Node, steps: readonly Step[], planner: Planner): Evaluate {
  const evaluate = planSteps(node, steps, 0, planner);
  return planner.tracing && node.kind === "has" ? traced(node, evaluate) : evaluate;
}

/** The steps after a `?:` continue the chain of whichever branch is taken. */
function planConditional(node: Call, steps: readonly Step[], baseCost: number, planner: Planner): Evaluate {
  const [test, ifTrue, ifFalse] = node.args as [Node, Node, Node];
  const condition = planner.plan(test);
  const whenTrue = planPart(ifTrue, steps, planner);
  const whenFalse = planPart(ifFalse, steps, planner);
  const evaluate: Evaluate = (frame) => {
    const choice = condition(frame);
    const failure = choice instanceof CelError ? choice : NO_SUCH_OVERLOAD;
    const result = choice === true ? whenTrue(frame) : choice === false ? whenFalse(frame) : failure;
    frame.cost += baseCost;
    return result;
  };
  return planner.tracing && steps.length === 0 ? traced(node, evaluate) : evaluate;
}

export function traced(node: Node, evaluate: Evaluate): Evaluate {
  return (frame) => {
    const result = evaluate(frame);
    frame.tracer?.(node, result);
    return result;
  };
}

function followVariable(
  node: Node,
  written: string,
  steps: readonly Step[],
  baseCost: number,
  planner: Planner,
): Evaluate {
  const { slot = -1, compute } = planner.localNamed(written) ?? {};
  const name = interned(written);
  const read: Evaluate = (frame) => {
    const value = slot < 0 ? frame.bindings[name] : frame.locals[slot];
    if (value !== undefined) return value;
    return compute ? (frame.locals[slot] = compute(frame)) : new CelError(`no such attribute(s): ${name}`);
  };
  if (planner.tracing) return followFrom(traced(node, read), steps, baseCost, planner);
  if (compute || (steps.length === 0 && slot < 0)) return followFrom(read, steps, baseCost, planner);
  if (steps.length > 0) return followFrom(read, steps, baseCost, planner, slot);
  return (frame) => {
    frame.cost += baseCost;
    const value = frame.locals[slot] as Result;
    return typeof value === "object" && value instanceof Optional ? follow(frame, value, steps, 0) : value;
  };
}

/** The same text as the engine keeps it for property names, which it can then compare by identity. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0] as string;
}

const ELSEWHERE = Symbol("left to the slow way");

/** One of a policy's `variables`, which keeps its value for the slow way, should that be needed. */
function variableIn(frame: Frame, container: Result, name: string): Value | typeof ELSEWHERE {
  if (!(container instanceof LazyObject)) return ELSEWHERE;
  checkLimit(frame);
  const found = container.find(name);
  return found === undefined || found instanceof CelError ? ELSEWHERE : found;
}

/** With a `slot`, `start` only reads that macro variable, which is quicker done here. */
function followFrom(start: Evaluate, steps: readonly Step[], baseCost: number, planner: Planner, slot = -1): Evaluate {
  const givesBool = steps.at(-1)?.givesBool === true;
  const slowly = (frame: Frame, value: Result, taken: number): Result => {
    frame.cost += taken;
    const result = follow(frame, value, steps, taken);
    frame.cost += baseCost;
    return givesBool && result instanceof Optional ? result.value !== undefined : result;
  };
  const fields = steps.map(({ key, optional }) => (typeof key === "string" && !optional ? key : undefined));
  // A field that every object inherits needs the slow way's care.
  const isPlain = (field: string | undefined): field is string => field !== undefined && !(field in Object.prototype);
  if (planner.tracing || fields.length === 0 || !fields.every(isPlain))
    return (frame) => slowly(frame, start(frame), 0);

  // What policies mostly do: plain fields of decoded JSON.
  const last = fields.length - 1;
  const wholeCost = fields.length + baseCost;
  const isTest = steps[last]?.test === true;
  if (slot >= 0 && last === 0) {
    const field = fields[0] as string;
    return (frame) => {
      const value = frame.locals[slot] as Result;
      if (!isPlainMap(value)) return slowly(frame, value, 0);
      const found = value[field];
      if (found === undefined && !isTest) return slowly(frame, value, 0);
      frame.cost += wholeCost;
      return isTest ? found !== undefined : (found as Result);
    };
  }
  return (frame) => {
    let value = slot < 0 ? start(frame) : (frame.locals[slot] as Result);
    for (let i = 0; ; i++) {
      const field = fields[i] as string;
      const next = isPlainMap(value) ? value[field] : i === 0 ? variableIn(frame, value, field) : ELSEWHERE;
      if (next === ELSEWHERE) return slowly(frame, value, i);
      if (i === last && (isTest || next !== undefined)) {
        frame.cost += wholeCost;
        return isTest ? next !== undefined : (next as Result);
      }
      if (next === undefined) return slowly(frame, value, i);
      value = next;
    }
  };
}
