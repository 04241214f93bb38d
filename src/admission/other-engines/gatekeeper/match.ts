// The `spec.match` of a Constraint or a mutator, and a mutator's `spec.applyTo`.
import type { LabelSelector } from "../../../api/generated/built-in.js";
import { valueAt } from "../../../api/json.js";
import { matchesSelector } from "../../../api/label-selector.js";
import type { KubeObject } from "../../../api/manifest.js";
import type { Kind } from "../../../schema/kind.js";
import { failingSelector } from "../../matching/selectors.js";
import type { Review } from "../../plugin.js";
import { SELECTOR, shaped } from "../shape.js";
import { matchesAny, matchesWildcard } from "../wildcard.js";

export interface Matcher {
  covers(kind: Kind): boolean;
  /** The field that leaves the request out, if one does. */
  obstacleTo(review: Review): string | undefined;
}

const lists = (values: readonly string[] | undefined, value: string): boolean =>
  !values?.length || values.includes("*") || values.includes(value);

export function matcherOf(object: KubeObject): Matcher {
  const { match = {}, applyTo } = shaped(
    valueAt(object, "spec"),
    {
      match: {
        kinds: [{ apiGroups: ["text"], kinds: ["text"] }],
        scope: "text",
        namespaces: ["text"],
        excludedNamespaces: ["text"],
        labelSelector: SELECTOR,
        namespaceSelector: SELECTOR,
        name: "text",
        source: "text",
      },
      applyTo: [{ groups: ["text"], versions: ["text"], kinds: ["text"] }],
    },
    ["spec"],
  );
  const { kinds, scope, namespaces, excludedNamespaces, name, source } = match;
  const labelSelector = match.labelSelector as LabelSelector | undefined;
  const namespaceSelector = match.namespaceSelector as LabelSelector | undefined;

  const hasKind = ({ group, kind }: Kind): boolean =>
    !kinds?.length || kinds.some((each) => lists(each.kinds, kind) && lists(each.apiGroups, group));
  const appliesTo = ({ group, version, kind }: Kind): boolean =>
    applyTo?.some(
      (each) => each.groups?.includes(group) && each.versions?.includes(version) && each.kinds?.includes(kind),
    ) ?? true;
  const isNamed = ({ metadata }: KubeObject): boolean =>
    !name ||
    matchesWildcard(name, metadata.name ?? "") ||
    (name.endsWith("*") && matchesWildcard(name, metadata.generateName ?? ""));

  function obstacleTo(review: Review): string | undefined {
    const { kind, namespace } = review;
    if (!appliesTo(kind)) return "spec.applyTo";
    if (!hasKind(kind)) return "spec.match.kinds";
    if (source === "Generated") return "spec.match.source";
    const isNamespaced = namespace !== "" && kind.groupKind !== "Namespace";
    if (scope === (isNamespaced ? "Cluster" : "Namespaced")) return "spec.match.scope";
    if (namespace && namespaces?.length && !matchesAny(namespaces, namespace)) return "spec.match.namespaces";
    if (namespace && matchesAny(excludedNamespaces, namespace)) return "spec.match.excludedNamespaces";
    // Either of an update's objects will do.
    const named = [review.object, review.oldObject].filter((each) => each !== undefined).filter(isNamed);
    if (named.length === 0) return "spec.match.name";
    if (labelSelector && !named.some(({ metadata }) => matchesSelector(labelSelector, metadata.labels)))
      return "spec.match.labelSelector";
    return failingSelector({ namespaceSelector }, review) && "spec.match.namespaceSelector";
  }

  return { covers: (kind) => hasKind(kind) && appliesTo(kind), obstacleTo };
}
