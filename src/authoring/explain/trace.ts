import { type Node, walk } from "../../cel/ast.js";
import type { Bindings, Program } from "../../cel/environment.js";
import { CelError, type Result } from "../../cel/values.js";

/** One evaluation of one node. A macro has a step for its target, and then those of each turn of its loop. */
export interface Step {
  readonly node: Node;
  readonly text: string;
  readonly value: Result;
  readonly parts: readonly Step[];
}

export function traceOf(program: Program, bindings: Bindings): Step | undefined {
  const order = new Map<Node, number>();
  walk(program.ast, (node) => order.set(node, order.size));
  const isBelow = (part: Node, node: Node): boolean =>
    part.start >= node.start && part.end <= node.end && (order.get(part) ?? 0) > (order.get(node) ?? 0);

  const finished: Step[] = [];
  program.trace(bindings, (node, value) => {
    const first = finished.findLastIndex((step) => !isBelow(step.node, node)) + 1;
    finished.push({ node, text: program.source.slice(node.start, node.end), value, parts: finished.splice(first) });
  });
  return finished.at(-1);
}

/** The name of the policy's variable that a step reads, if it reads one. */
export function variableRead({ node }: Step): string | undefined {
  const reads = node.kind === "select" && node.operand.kind === "identifier" && node.operand.name === "variables";
  return reads ? node.field : undefined;
}

/** The smallest steps that made `step` true, false or an error, through the policy's variables too. */
export function decidingSteps(step: Step, traceVariable: (name: string) => Step | undefined): Step[] {
  const name = variableRead(step);
  const variable = name === undefined ? undefined : traceVariable(name);
  const causes = variable ? [variable] : directCauses(step);
  return causes.length === 0 ? [step] : causes.flatMap((cause) => decidingSteps(cause, traceVariable));
}

function directCauses({ node, value, parts }: Step): readonly Step[] {
  if (value instanceof CelError) return parts.filter((part) => part.value instanceof CelError).slice(0, 1);
  if (node.kind === "macro") {
    const oneTurnDecides = node.name === (value === true ? "exists" : "all");
    return oneTurnDecides ? parts.filter((part) => part.node === node.condition && part.value === value) : [];
  }
  if (node.kind !== "call") return [];
  if (node.name === "!_") return parts;
  if (node.name === "_&&_" || node.name === "_||_") return parts.filter((part) => part.value === value);
  // Where a branch is a plain `true` or `false`, the condition decided.
  return node.name === "_?_:_" ? parts.filter((part) => part.node.kind !== "literal").slice(-1) : [];
}
