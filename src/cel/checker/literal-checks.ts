import { type Call, childrenOf, type ListItem, type Node, walk } from "../ast.js";
import { type Clause, clauseProblem, parseTemplate } from "../library/format-template.js";
import { compilePattern } from "../library/regex.js";
import { constantOf } from "../runtime/constants.js";
import { type CelType, parameterOf, sameType } from "../types.js";
import { CelError } from "../values.js";
import type { Typing } from "./typing.js";

/** What the server asks of the literals in a well-typed expression. `nodes` are all its nodes, children first. */
export function checkLiterals(nodes: readonly Node[], typing: Typing): void {
  const { release, libraryRelease } = typing.declarations;
  const exempt = new Set<Node>();
  for (const node of nodes) {
    if (node.kind !== "call") continue;
    if (libraryRelease.has("cel-literal-arguments-checked")) checkArgument(node, typing);
    if (node.name !== "format") continue;
    if (release.has("cel-format-templates-checked")) {
      walk(node, (inner) => exempt.add(inner));
      checkTemplate(node, typing);
    } else exemptAggregates(node, exempt);
  }
  if (typing.declarations.mixedLiterals) return;
  for (const node of nodes) {
    if ((node.kind === "list" || node.kind === "map") && !exempt.has(node)) checkOneType(node, typing);
  }
}

function exemptAggregates(parent: Node, exempt: Set<Node>): void {
  for (const child of childrenOf(parent)) {
    if (child.kind !== "list" && child.kind !== "map") continue;
    exempt.add(child);
    exemptAggregates(child, exempt);
  }
}

// cel-go oddity: it is the first argument that is checked, even in `matches(text, pattern)`.
function checkArgument(call: Call, typing: Typing): void {
  const { name, args } = call;
  const [first] = args;
  if (first?.kind !== "literal") return;
  const invalid =
    name === "matches"
      ? typeof compilePattern(String(first.value)) === "string"
      : (name === "duration" || name === "timestamp") && constantOf(call, typing.declarations) instanceof CelError;
  if (invalid) typing.report(first, `invalid ${name} argument`);
}

function checkOneType(node: Node & { kind: "list" | "map" }, typing: Typing): void {
  const typeOf = ({ value, optional }: ListItem): CelType => (optional ? parameterOf(value.type) : value.type);
  if (node.kind === "list") {
    const [first] = node.items;
    const odd = first && node.items.find((item) => !sameType(typeOf(first), typeOf(item)));
    if (first && odd) typing.mismatch(odd.value, typeOf(first), typeOf(odd));
    return;
  }
  const [first] = node.entries;
  if (first === undefined) return;
  for (const entry of node.entries) {
    if (!sameType(first.key.type, entry.key.type)) typing.mismatch(entry.key, first.key.type, entry.key.type);
    if (!sameType(typeOf(first), typeOf(entry))) typing.mismatch(entry.value, typeOf(first), typeOf(entry));
  }
}

function checkTemplate(call: Call, typing: Typing): void {
  const [list] = call.args;
  if (call.target?.kind !== "literal" || list?.kind !== "list") return;
  let used = 0;
  for (const part of parseTemplate(String(call.target.value))) {
    if (typeof part === "string") continue;
    const argument = list.items[used]?.value;
    if (part.problem === "unexpected end of string") return void typing.report(call, part.problem);
    if (argument === undefined) return void typing.report(call, `index ${used} out of range`);
    if (part.problem !== undefined) return void typing.report(call, part.problem);
    if (!checkClause(part, argument, typing)) return;
    used++;
  }
  if (used < list.items.length) {
    typing.report(call, `too many arguments supplied to string.format (expected ${used}, got ${list.items.length})`);
  }
}

function checkClause(clause: Clause, argument: Node, typing: Typing): boolean {
  const problem = argument.type.kind === "dyn" ? undefined : clauseProblem(clause, argument.type.name);
  if (problem !== undefined) typing.report(argument, `error during formatting: ${problem}`);
  const parts = argument.kind === "list" || argument.kind === "map" ? childrenOf(argument) : [];
  return problem === undefined && parts.every((part) => checkClause(clause, part, typing));
}
