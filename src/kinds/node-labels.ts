import type { LabelSelector, NodeSelectorTerm } from "../api/generated/built-in.js";

const replaced = (since: string, label: string): string => `deprecated since ${since}; use "${label}" instead`;

const DEPRECATED = new Map([
  ["beta.kubernetes.io/arch", replaced("v1.14", "kubernetes.io/arch")],
  ["beta.kubernetes.io/os", replaced("v1.14", "kubernetes.io/os")],
  ["failure-domain.beta.kubernetes.io/region", replaced("v1.17", "topology.kubernetes.io/region")],
  ["failure-domain.beta.kubernetes.io/zone", replaced("v1.17", "topology.kubernetes.io/zone")],
  ["beta.kubernetes.io/instance-type", replaced("v1.17", "node.kubernetes.io/instance-type")],
]);

/** What the server says of a node label that is on its way out. */
function deprecationOf(label: string, minor: number): string | undefined {
  if (label !== "node-role.kubernetes.io/master") return DEPRECATED.get(label);
  return minor >= 31 ? 'use "node-role.kubernetes.io/control-plane" instead' : undefined;
}

/** For a label that is the value of the field at `path`. */
export function nodeLabelWarnings(label: string, path: string, minor: number): string[] {
  const deprecation = deprecationOf(label, minor);
  return deprecation ? [`${path}: ${label} is ${deprecation}`] : [];
}

/** For the keys of a map of labels; `pathOf` gives the path to one. */
export function nodeLabelMapWarnings(
  labels: object | undefined,
  pathOf: (label: string) => string,
  minor: number,
): string[] {
  return Object.keys(labels ?? {}).flatMap((label) => {
    const deprecation = deprecationOf(label, minor);
    return deprecation ? [`${pathOf(label)}: ${deprecation}`] : [];
  });
}

export function nodeTermWarnings(term: NodeSelectorTerm | LabelSelector, path: string, minor: number): string[] {
  return (term.matchExpressions ?? []).flatMap(({ key }, i) =>
    nodeLabelWarnings(key, `${path}.matchExpressions[${i}].key`, minor),
  );
}
