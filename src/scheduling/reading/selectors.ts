// Checked reads of selectors, taints and tolerations.
import type {
  LabelSelector,
  NodeSelectorRequirement,
  NodeSelectorTerm,
  Taint,
  Toleration,
} from "../../api/generated/built-in.js";
import { getKey, type Json, type JsonObject } from "../../api/json.js";
import type { Labels } from "../../api/label-selector.js";
import { labelsAt, mapAt, mapsAt, textAt, textsAt } from "../../manifest/fields.js";

type Value = Json | undefined;

/** Reads each map of a list, with its own path. */
export function eachAt<T>(
  value: Value,
  path: string,
  read: (item: JsonObject, path: string) => T,
  texts?: readonly string[],
): T[] {
  return mapsAt(value, path, texts)?.map((item, i) => read(item, `${path}.${i}`)) ?? [];
}

function requirementsAt(value: Value, path: string): NodeSelectorRequirement[] {
  const read = ({ key, operator, values }: JsonObject, at: string) =>
    ({ key, operator, values: textsAt(values, `${at}.values`) }) as NodeSelectorRequirement;
  return eachAt(value, path, read, ["key", "operator"]);
}

/** Labels to match. As in JSON for the server, an undefined value is no entry, and null is the empty text. */
export function wantedLabelsAt(value: Value, path: string): Labels | undefined {
  const labels = labelsAt(value, path);
  if (labels === undefined || !Object.values(labels).some((each) => each == null)) return labels;
  return Object.fromEntries(
    Object.entries(labels).flatMap(([key, each]) => (each === undefined ? [] : [[key, each ?? ""]])),
  );
}

export function selectorAt(value: Value, path: string): LabelSelector | undefined {
  const selector = mapAt(value, path);
  if (selector === undefined) return undefined;
  const matchLabels = wantedLabelsAt(selector.matchLabels, `${path}.matchLabels`);
  return {
    matchLabels,
    matchExpressions: requirementsAt(selector.matchExpressions, `${path}.matchExpressions`),
  } as LabelSelector;
}

/**
 * The `labelSelector` of a term or constraint, narrowed by the pod's own values of its `matchLabelKeys` and
 * `mismatchLabelKeys`. The server may have done that already, with a stand-in for a hash, so that is done over.
 */
export function narrowedSelector(
  term: JsonObject,
  path: string,
  labels: Labels | undefined,
): LabelSelector | undefined {
  const selector = selectorAt(term.labelSelector, `${path}.labelSelector`);
  if (selector === undefined || (term.matchLabelKeys == null && term.mismatchLabelKeys == null)) return selector;
  let { matchExpressions = [] } = selector;
  for (const [field, operator] of [
    ["matchLabelKeys", "In"],
    ["mismatchLabelKeys", "NotIn"],
  ] as const) {
    for (const key of textsAt(term[field], `${path}.${field}`) ?? []) {
      const value = getKey(labels, key);
      matchExpressions = matchExpressions.filter((each) => each.key !== key || each.operator !== operator);
      if (value !== undefined) matchExpressions.push({ key, operator, values: [value] });
    }
  }
  return { ...selector, matchExpressions };
}

export function nodeTermAt(value: Value, path: string): NodeSelectorTerm {
  const term = mapAt(value, path);
  return {
    matchExpressions: requirementsAt(term?.matchExpressions, `${path}.matchExpressions`),
    matchFields: requirementsAt(term?.matchFields, `${path}.matchFields`),
  };
}

export function nodeTermsAt(value: Value, path: string): NodeSelectorTerm[] | undefined {
  const selector = mapAt(value, path);
  return selector && eachAt(selector.nodeSelectorTerms, `${path}.nodeSelectorTerms`, nodeTermAt);
}

function textsOf(item: JsonObject, path: string, fields: readonly string[]): JsonObject {
  return Object.fromEntries(fields.map((field) => [field, textAt(item[field], `${path}.${field}`)]));
}

export function tolerationsAt(value: Value, path: string): Toleration[] {
  return eachAt(value, path, (item, at) => textsOf(item, at, ["key", "operator", "value", "effect"]) as Toleration);
}

export function taintsAt(value: Value, path: string): Taint[] {
  return eachAt(value, path, (item, at) => textsOf(item, at, ["key", "value", "effect"]) as Taint, ["key", "effect"]);
}
