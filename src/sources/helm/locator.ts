// From a field of what a chart gave, back to its template and to the values that filled it.
import { join } from "pathe";
import { type FieldPath, stepsOf } from "../../api/field-error.js";
import { valueAt } from "../../api/json.js";
import type { Manifest, Source } from "../../api/manifest.js";
import type { Locator } from "../../manifest/source.js";
import { textOf } from "../render/tree.js";
import type { Chart } from "./charts.js";
import type { Parameter, Values } from "./values.js";

interface Settings {
  readonly chart: Chart;
  readonly values: readonly Values[];
  readonly parameters?: readonly Parameter[];
  source(): Source | undefined;
}

interface Template {
  readonly name: string | undefined;
  readonly lines: readonly string[];
  /** Where the values of its chart are among the release's. */
  readonly scope: readonly string[];
}

/** `from` is Helm's name for the template, such as `shop/charts/cache/templates/service.yaml`. */
export function templateLocator({ kind }: Manifest, from: string, settings: Settings): Locator {
  let known: Template | undefined;
  const template = (): Template => (known ??= templateAt(from, settings.chart));

  function start(): number {
    const { lines } = template();
    const own = Math.max(
      0,
      lines.findIndex((line) => line.trimEnd() === `kind: ${kind}`),
    );
    return lines[own - 1]?.startsWith("apiVersion:") ? own - 1 : own;
  }

  function placeAt(index: number): Source | undefined {
    const file = template().name;
    return file === undefined ? settings.source() : { file, line: index + 1 };
  }

  return {
    source: () => placeAt(start()),
    locate(path) {
      const { lines, scope } = template();
      const index = lineOf(path, lines, start());
      // A block's content stands on the line below its key, and its condition on the line above.
      const line = lines[index] ?? "";
      const condition = lines[index - 1]?.trimStart().startsWith("{{") ? lines[index - 1] : "";
      const text = line.trimEnd().endsWith(":") ? [condition, line, lines[index + 1]].join("\n") : line;
      const isKey = stepsOf(path)
        .slice(-3)
        .some((step) => hasKey(line, step));
      const read = isKey ? [...text.matchAll(/\.Values((?:\.\w+)+)/g)] : [];
      const suppliers = read.map(([, steps = ""]) => supplierOf([...scope, ...steps.split(".").slice(1)], settings));
      return suppliers.findLast(Boolean) ?? placeAt(index);
    },
  };
}

function templateAt(from: string, top: Chart): Template {
  const steps = from.split("/").slice(1);
  const scope: string[] = [];
  let chart: Chart | undefined = top;
  while (steps[0] === "charts" && steps[1] !== undefined) {
    scope.push(steps[1]);
    chart = chart?.subcharts.get(steps[1]);
    steps.splice(0, 2);
  }
  // A template can print a comment that names any file.
  if (!chart?.files.has(steps.join("/"))) return { name: undefined, lines: [], scope };
  const path = join(chart.folder, ...steps);
  return { name: chart.tree.nameOf(path), lines: textOf(chart.tree, path).split("\n"), scope };
}

function hasKey(line: string, key: string | number): boolean {
  return line.replace(/^[\s-]*/, "").startsWith(`${key}:`);
}

/** A template is no YAML, so this follows the path's keys down its lines for as long as they are written out. */
function lineOf(path: FieldPath, lines: readonly string[], start: number): number {
  let at = start;
  for (const key of stepsOf(path).filter((step) => typeof step === "string")) {
    const next = lines.findIndex((line, i) => i > at && hasKey(line, key));
    if (next < 0) break;
    at = next;
  }
  return at;
}

function supplierOf(steps: readonly string[], { values, parameters = [] }: Settings): Source | undefined {
  const parameter = parameters.findLast(({ name }) => `${name}.`.startsWith(`${steps.join(".")}.`));
  return parameter?.place() ?? values.findLast((each) => valueAt(each.values, ...steps) !== undefined)?.locate(steps);
}
