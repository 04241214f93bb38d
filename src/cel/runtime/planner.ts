import type { Node } from "../ast.js";
import type { Declarations } from "../declarations.js";
import { planList, planMap, planStruct } from "./aggregates.js";
import { planCall } from "./calls.js";
import { isChain, planChain, traced } from "./chains.js";
import { constantOf } from "./constants.js";
import type { Evaluate, Local, Planner } from "./frame.js";
import { planMacro } from "./loops.js";
import { planOperator } from "./operators.js";

/** A checked tree as closures. */
export interface Plan {
  readonly evaluate: Evaluate;
  readonly slots: number;
}

/** `hot` is for a program that has run often. It shares only the parts that were seen to be needed twice. */
export type PlanMode = "plain" | "hot" | "tracing";

export function planTree(source: string, root: Node, declarations: Declarations, mode: PlanMode): Plan {
  const tracing = mode === "tracing";
  const shared = tracing ? undefined : declarations.shared;
  const sharable = shared?.sharableIn(root);
  const scope: Local[] = [];
  let slots = 0;
  const planner: Planner = {
    declarations,
    tracing,
    plan(node) {
      const constant = constantOf(node, declarations);
      const evaluate = constant === undefined ? planNode(node, planner) : () => constant;
      if (constant === undefined && shared && sharable?.has(node)) {
        const text = source.slice(node.start, node.end);
        if (mode !== "hot" || shared.wasReused(text)) return shared.share(text, evaluate);
      }
      // A chain tells the tracer of its own steps.
      const tellsTracer = constant === undefined && isChain(node) && node.kind !== "has";
      return tracing && !tellsTracer ? traced(node, evaluate) : evaluate;
    },
    newSlot: () => slots++,
    planWith(locals, node) {
      scope.push(...locals);
      const evaluate = planner.plan(node);
      scope.length -= locals.length;
      return evaluate;
    },
    localNamed: (name) => scope.findLast((local) => local.name === name),
  };
  return { evaluate: planner.plan(root), slots };
}

function planNode(node: Node, planner: Planner): Evaluate {
  switch (node.kind) {
    case "call":
      return isChain(node) ? planChain(node, planner) : (planOperator(node, planner) ?? planCall(node, planner));
    case "list":
      return planList(node, planner);
    case "map":
      return planMap(node, planner);
    case "struct":
      return planStruct(node, planner);
    case "macro":
      return planMacro(node, planner);
    default:
      return planChain(node, planner);
  }
}
