// The refusal of an apply that would change what another manager owns.
import type { FieldPath } from "../../api/field-error.js";
import { isObject, type Json } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { compareText, goQuote } from "../../api/text.js";
import { keyText } from "../../schema/merge/item-key.js";
import type { Schema } from "../../schema/schema.js";
import type { FieldSet } from "../fields/field-set.js";
import type { Owner } from "../fields/owners.js";
import { type Part, partsOf, schemaAfter } from "../fields/parts.js";
import type { Stop } from "../write.js";

/** `contested` holds each other owner with just the fields in dispute. */
export function conflictRefusal(schema: Schema, manifest: Manifest, contested: readonly Owner[]): Stop {
  const sortKey = ({ manager, operation, apiVersion, subresource }: Owner): string =>
    JSON.stringify({ manager, operation, apiVersion: operation === "Apply" ? undefined : apiVersion, subresource });
  const disputes = [...contested]
    .sort((left, right) => compareText(sortKey(left), sortKey(right)))
    .map((owner) => ({ who: describe(owner), paths: membersOf(owner.fields) }));
  const pathOf = pathFinder(schema, manifest);
  const faults = disputes.flatMap(({ who, paths }) =>
    paths.map((steps) => ({
      message: `conflict with ${who}: ${pathText(steps)}`,
      path: pathOf(steps),
    })),
  );
  const lines = disputes.flatMap(({ who, paths }) => [
    `conflicts with ${who}:`,
    ...paths.map((steps) => `- ${pathText(steps)}`),
  ]);
  const message =
    faults.length === 1
      ? `Apply failed with 1 conflict: ${faults[0]?.message}`
      : `Apply failed with ${faults.length} conflicts: ${lines.join("\n")}`;
  const shown = faults.length === 1 ? faults.map(({ path }) => ({ message, path })) : faults;
  return { by: "Apply", code: 409, reason: "Conflict", message, faults: shown, isConflict: true };
}

function describe({ manager = "", operation, apiVersion, subresource }: Owner): string {
  const through = subresource ? ` with subresource ${goQuote(subresource)}` : "";
  return goQuote(manager) + through + (operation === "Update" ? ` using ${apiVersion}` : "");
}

/** In the server's order: at each level the members, and then what lies deeper. */
function membersOf({ children }: FieldSet): string[][] {
  const sorted = [...children].sort(([left], [right]) => compareSteps(left, right));
  return [
    ...sorted.filter(([, child]) => child.member).map(([step]) => [step]),
    ...sorted.flatMap(([step, child]) => membersOf(child).map((rest) => [step, ...rest])),
  ];
}

const valueIn = (step: string): Json => (step.startsWith("f:") ? step.slice(2) : JSON.parse(step.slice(2)));

function compareSteps(left: string, right: string): number {
  const terms = (value: Json) => (isObject(value) ? Object.entries(value).flat() : [value]);
  const [these, those] = [terms(valueIn(left)), terms(valueIn(right))];
  const first = these.findIndex((term, index) => term !== those[index]);
  if (first < 0) return these.length - those.length;
  const [one, other] = [these[first], those[first] ?? ""];
  return typeof one === "number" && typeof other === "number" ? one - other : compareText(String(one), String(other));
}

function pathText(steps: readonly string[]): string {
  const stepText = (step: string): string => {
    const value = valueIn(step);
    if (step.startsWith("f:")) return `.${value}`;
    if (step.startsWith("v:") || !isObject(value)) return `[=${keyText(value)}]`;
    return `[${Object.entries(value)
      .map(([name, key]) => `${name}=${keyText(key)}`)
      .join(",")}]`;
  };
  return steps.map(stepText).join("");
}

/** Gives the path of some steps, as far as `value` has it. Each list or map is taken apart once. */
function pathFinder(schema: Schema, value: Json): (steps: readonly string[]) => FieldPath {
  let parts: Map<string, Part> | undefined;
  const inner = new Map<Part, (steps: readonly string[]) => FieldPath>();
  return ([step = "", ...rest]) => {
    parts ??= new Map(
      partsOf(schema, value)
        .toReversed()
        .map((each) => [each.step, each]),
    );
    const part = parts.get(step);
    return part
      ? [part.at, ...remembered(inner, part, () => pathFinder(schemaAfter(schema, step), part.value))(rest)]
      : [];
  };
}
