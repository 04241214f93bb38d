import type { Clause, Evidence, Explanation } from "../api/result.js";
import { inline, type Style } from "./style.js";

const ORDER = ["failed", "passed", "skipped"];

/** The lines of `check --explain` for one result: what failed and why, then what passed and what did not apply. */
export function formatExplanations(explanations: readonly Explanation[], indent: number, style: Style): string {
  const lines = explanations
    .toSorted((left, right) => ORDER.indexOf(left.outcome) - ORDER.indexOf(right.outcome))
    .flatMap((explanation) => [
      headline(explanation, style),
      ...explanation.clauses.flatMap((each) => clauseLines(each, style)),
    ]);
  return lines.map((line) => `${" ".repeat(indent)}${line}\n`).join("");
}

function headline({ policy, outcome, rule, reason, cost }: Explanation, style: Style): string {
  const label = { failed: style.red("why   "), passed: style.green("pass  "), skipped: style.dim("skip  ") }[outcome];
  const spent =
    cost && outcome !== "skipped"
      ? `  cost ${share(cost.dearest, cost.limit)}, in all ${share(cost.total, cost.budget)}`
      : "";
  return `${label} ${inline(policy)}${reason ? `: ${inline(reason)}` : rule ? ` ${rule}` : ""}${style.dim(spent)}`;
}

function share(part: number, whole: number): string {
  return `${part.toLocaleString("en-US")} of ${whole.toLocaleString("en-US")}`;
}

function clauseLines({ expression, value, evidence }: Clause, style: Style): string[] {
  return [
    `         ${inline(expression)} ${style.dim("→")} ${style.bold(inline(value))}`,
    ...evidence.map((each) => `           ${evidenceLine(each, style)}`),
  ];
}

function evidenceLine({ expression, value, field, item, setBy }: Evidence, style: Style): string {
  const remarks = [
    item && `in "${inline(item)}"`,
    setBy && `${value === "absent" ? "removed" : "set"} by ${inline(setBy)}`,
  ].filter(Boolean);
  return `${style.cyan(inline(field ?? expression))} is ${inline(value)}${remarks.length > 0 ? style.dim(`  (${remarks.join(", ")})`) : ""}`;
}
