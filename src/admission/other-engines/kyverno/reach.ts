// Which requests get to Kyverno's policies. Its ConfigMap decides, or else the defaults of its Helm chart.
import { isObject, type Json, valueAt } from "../../../api/json.js";
import { failingSelector, type Selectors } from "../../matching/selectors.js";
import type { Review } from "../../plugin.js";
import type { EngineState } from "../policy-engine.js";
import { Misfit, SELECTOR, shaped } from "../shape.js";
import { matchesAny, matchesWildcard } from "../wildcard.js";
import { selectsKind } from "./classic-match.js";

export const SETTINGS = { groupKind: "ConfigMap", namespace: "kyverno", name: "kyverno" } as const;

const DEFAULTS = {
  resourceFilters: [
    ...["kube-system", "kube-public", "kube-node-lease", "kyverno"].map((namespace) => `[*/*,${namespace},*]`),
    ...["Event", "Node/*", "APIService/*", "ReplicaSet/*", "Binding", "Pod/binding"].map((kind) => `[${kind},*,*]`),
    ...["TokenReview", "SubjectAccessReview", "SelfSubjectAccessReview"].map((kind) => `[${kind},*,*]`),
  ].join(""),
  excludeGroups: "system:nodes",
};

export interface Reach {
  /** The state lacks Kyverno's ConfigMap. */
  readonly isAssumed: boolean;
  /** Why a request does not get to the policies, if it does not. */
  obstacleTo(review: Review): string | undefined;
}

function selectorsIn(text: string | undefined): Selectors {
  try {
    const parsed: Json = JSON.parse(text || "{}");
    // Older charts write a list of one.
    return shaped(isObject(parsed) ? parsed : valueAt(parsed, 0), {
      namespaceSelector: SELECTOR,
      objectSelector: SELECTOR,
    }) as Selectors;
  } catch (error) {
    // Kyverno passes over a setting that it cannot read.
    if (error instanceof SyntaxError || error instanceof Misfit) return {};
    throw error;
  }
}

/** A name after `!` is not excluded, whatever else is. */
function excludes(list: string | undefined, names: readonly string[]): boolean {
  const patterns =
    list
      ?.split(",")
      .map((each) => each.trim())
      .filter(Boolean) ?? [];
  const spared = patterns.filter((each) => each.startsWith("!")).map((each) => each.slice(1));
  return !names.some((name) => matchesAny(spared, name)) && names.some((name) => matchesAny(patterns, name));
}

export function reachOf({ holdings }: EngineState): Reach {
  const given = holdings.get(SETTINGS.groupKind, SETTINGS.namespace, SETTINGS.name);
  const data: Record<string, string | undefined> = given ? shaped(given.data, "texts") : DEFAULTS;
  const filters = [...(data.resourceFilters ?? "").matchAll(/\[([^[\]]*)\]/g)].map(([, filter = ""]) =>
    filter.split(","),
  );
  const selectors = selectorsIn(data.webhooks);

  function obstacleTo(review: Review): string | undefined {
    const { resource, subresource, namespace, name, user } = review;
    if (resource.group === "admissionregistration.k8s.io") return "no webhook is sent this kind";
    const filter = filters.find(
      ([kind = "", inNamespace = "*", named = "*"]) =>
        selectsKind(kind, resource, subresource) &&
        matchesWildcard(inNamespace, namespace) &&
        matchesWildcard(named, name),
    );
    if (filter) return `Kyverno's resourceFilters have [${filter.join()}]`;
    if (excludes(data.excludeGroups, user.groups ?? []) || excludes(data.excludeUsernames, [user.username]))
      return "Kyverno's settings exclude this user";
    const selector = failingSelector(selectors, review);
    return selector && `the ${selector} of Kyverno's webhooks leaves this request out`;
  }

  return { isAssumed: !given, obstacleTo };
}
