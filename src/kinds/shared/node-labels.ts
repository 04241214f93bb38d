import type { LabelSelector, NodeSelectorTerm } from "../../api/generated/built-in.js";
import type { Release } from "../../releases/release.js";

const DEPRECATED = new Map([
  ["beta.kubernetes.io/arch", { since: "v1.14", successor: "kubernetes.io/arch" }],
  ["beta.kubernetes.io/os", { since: "v1.14", successor: "kubernetes.io/os" }],
  ["failure-domain.beta.kubernetes.io/region", { since: "v1.17", successor: "topology.kubernetes.io/region" }],
  ["failure-domain.beta.kubernetes.io/zone", { since: "v1.17", successor: "topology.kubernetes.io/zone" }],
  ["beta.kubernetes.io/instance-type", { since: "v1.17", successor: "node.kubernetes.io/instance-type" }],
]);

export const successorOf = (label: string): string | undefined => DEPRECATED.get(label)?.successor;

/** What the server says of a node label that is on its way out. */
function deprecationOf(label: string, release: Release): string | undefined {
  const known = DEPRECATED.get(label);
  if (known) return `deprecated since ${known.since}; use "${known.successor}" instead`;
  if (label !== "node-role.kubernetes.io/master") return undefined;
  return release.has("master-label-warning") ? 'use "node-role.kubernetes.io/control-plane" instead' : undefined;
}

/** For a label that is the value of the field at `path`. */
export function nodeLabelWarnings(label: string, path: string, release: Release): string[] {
  const deprecation = deprecationOf(label, release);
  return deprecation ? [`${path}: ${label} is ${deprecation}`] : [];
}

/** For the keys of a map of labels; `pathOf` gives the path to one. */
export function nodeLabelMapWarnings(
  labels: object | undefined,
  pathOf: (label: string) => string,
  release: Release,
): string[] {
  return Object.keys(labels ?? {}).flatMap((label) => {
    const deprecation = deprecationOf(label, release);
    return deprecation ? [`${pathOf(label)}: ${deprecation}`] : [];
  });
}

export function nodeTermWarnings(term: NodeSelectorTerm | LabelSelector, path: string, release: Release): string[] {
  return (term.matchExpressions ?? []).flatMap(({ key }, i) =>
    nodeLabelWarnings(key, `${path}.matchExpressions[${i}].key`, release),
  );
}
