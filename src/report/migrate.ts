import { type Json, stringifyJson } from "../api/json.js";
import { counted } from "../api/text.js";
import type { WorkloadComparison } from "../authoring/migrate/compare.js";
import { hanging, inline, place, type Style } from "./style.js";

const show = (value: Json | undefined): string => (value === undefined ? "unset" : stringifyJson(value));

function linesOf({ before, after, changes }: WorkloadComparison): string[] {
  if (changes.length > 0)
    return changes.map((each) => `${each.path}: was ${show(each.before)}, is now ${show(each.after)}`);
  return [
    before.allowed
      ? `was admitted, and is now refused: ${after.message}`
      : `is now admitted, and was refused: ${before.message}`,
  ];
}

/** The workloads that differ, and a count of all. */
export function formatComparisons(workloads: readonly WorkloadComparison[], kubeVersion: string, style: Style): string {
  if (workloads.length === 0) return "No workload was given, so none was compared.\n";
  const differing = workloads.filter(({ same }) => !same);
  const entries = differing.map((each) => {
    const { kind, namespace, name, source } = each;
    const title = style.bold(inline(`${kind} ${namespace ? `${namespace}/` : ""}${name}`));
    const lines = linesOf(each).map((line) => `    ${hanging(line, 6)}\n`);
    return `${style.red("✗")} ${title}${source ? `  ${place(source)}` : ""}\n${lines.join("")}\n`;
  });
  const refused = workloads.filter(({ same, before }) => same && !before.allowed).length;
  const counts = `${workloads.length - differing.length} the same${refused > 0 ? ` (${refused} refused by both)` : ""}, ${differing.length} different`;
  return `${entries.join("")}${style.bold(`Compared ${counted(workloads.length, "workload")} on 1.24 and ${kubeVersion}`)}: ${counts}\n`;
}
