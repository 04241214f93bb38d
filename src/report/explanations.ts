import type { AdmissionResult, Clause, Evidence, Explanation } from "../api/result.js";
import { inline, type Style } from "./style.js";

const ORDER = ["failed", "passed", "skipped"];

/** The lines of `check --explain` for a document and its Pod: what failed and why, what passed, what did not apply. */
export function formatExplanations(
  results: readonly Pick<AdmissionResult, "podOf" | "explanations">[],
  style: Style,
): string {
  const lines = results.flatMap(({ explanations = [], podOf }) => {
    const own = explanations
      .toSorted((left, right) => ORDER.indexOf(left.outcome) - ORDER.indexOf(right.outcome))
      .flatMap((each) => [headline(each, style), ...each.clauses.flatMap((clause) => clauseLines(clause, style))]);
    return podOf && own.length > 0 ? ["For its Pods:", ...own.map((line) => `  ${line}`)] : own;
  });
  return lines.map((line) => `  ${line}\n`).join("");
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

function evidenceLine({ expression, value, field, item, innerItem, setBy }: Evidence, style: Style): string {
  const remarks = [
    item && `in ${innerItem ? `"${inline(innerItem)}" of ` : ""}"${inline(item)}"`,
    setBy && `${value === "absent" ? "removed" : "set"} by ${inline(setBy)}`,
  ].filter(Boolean);
  return `${style.cyan(inline(field ?? expression))} is ${inline(value)}${remarks.length > 0 ? style.dim(`  (${remarks.join(", ")})`) : ""}`;
}
