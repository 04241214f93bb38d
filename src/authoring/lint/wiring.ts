// Policies and bindings that never meet each other, or any request.
import { matchRules, type Rule } from "../../admission/matching/rules.js";
import type { MatchResources } from "../../api/generated/policy.js";
import { groupBy } from "../../api/group-by.js";
import { valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { closest } from "../../api/suggest.js";
import type { Catalog } from "../../schema/catalog.js";
import { didYouMean, type Remark } from "./diagnostic.js";
import { isCustomGroup, targetsIn } from "./targets.js";

const indexes = new WeakMap<readonly Manifest[], Map<string, Manifest[]>>();

/** The policies of a kind that have this name, or the bindings that name it. */
function withPolicyName(kind: string, name: unknown, all: readonly Manifest[]): Manifest[] {
  const keyOf = (each: Manifest) =>
    `${each.kind} ${each.kind.endsWith("Binding") ? valueAt(each, "spec", "policyName") : each.metadata?.name}`;
  return remembered(indexes, all, () => groupBy(all, keyOf)).get(`${kind} ${name}`) ?? [];
}

/** An invalid policy or binding counts too, so that one mistake is reported once. */
export function bindingsOf(policy: Manifest, all: readonly Manifest[]): Manifest[] {
  return withPolicyName(`${policy.kind}Binding`, policy.metadata?.name, all);
}

export function unboundPolicy(policy: Manifest, all: readonly Manifest[]): Remark[] {
  if (bindingsOf(policy, all).length > 0) return [];
  const help = `add a ${policy.kind}Binding, or name its file with -p`;
  return [
    {
      code: "no-binding",
      message: "no binding names this policy, so it is not enforced",
      help,
      path: ["metadata", "name"],
    },
  ];
}

export function orphanBinding(binding: Manifest, all: readonly Manifest[]): Remark[] {
  const kind = binding.kind.replace(/Binding$/, "");
  const wanted = String(valueAt(binding, "spec", "policyName"));
  if (withPolicyName(kind, wanted, all).length > 0) return [];
  const names = all.filter((each) => each.kind === kind).map(({ metadata }) => String(metadata?.name));
  const message = `there is no ${kind} '${wanted}', so this binding does nothing`;
  const help = didYouMean(closest(wanted, names)) ?? "if the policy is in another file, name that with -p";
  return [{ code: "no-policy", message, help, path: ["spec", "policyName"], offset: 0 }];
}

/** Each resource that a rule lists is judged on its own, since a misspelt one hides among those that do match. */
export function deadRules(criteria: MatchResources | undefined, field: string, catalog: Catalog): Remark[] {
  return (["resourceRules", "excludeResourceRules"] as const).flatMap((list) =>
    (criteria?.[list] ?? []).flatMap((rule, i) =>
      (rule.resources ?? []).flatMap((resource, j) => {
        const alone = { ...rule, resources: [resource] };
        if (matchesAnything(alone, catalog) || mayBeCustom(alone, catalog)) return [];
        const path = ["spec", field, list, i, "resources", j];
        const message = `this rule matches no request for '${resource}'`;
        return { code: "no-such-resource", message, help: correction(alone, resource, catalog), path };
      }),
    ),
  );
}

function matchesAnything(rule: Rule, catalog: Catalog): boolean {
  return targetsIn(catalog).some((target) => matchRules([rule], "Exact", target, catalog));
}

/** Under `*` a name that is close to a known one is taken for a slip, and any other for a custom resource. */
function mayBeCustom(rule: Rule, catalog: Catalog): boolean {
  const [main = ""] = (rule.resources?.[0] ?? "").split("/");
  const known = catalog.kinds().map(({ resource }) => resource);
  return (rule.apiGroups ?? []).some((group) =>
    group === "*" ? closest(main, known) === undefined : isCustomGroup(group, catalog),
  );
}

function correction(rule: Rule, resource: string, catalog: Catalog): string | undefined {
  const ANY = ["*"];
  const wide = { apiGroups: ANY, apiVersions: ANY, operations: ANY, resources: [resource] };
  const served = targetsIn(catalog).filter((target) => matchRules([wide], "Exact", target, catalog));
  if (served.length === 0) {
    const names = targetsIn(catalog).map((each) =>
      [each.resource.resource, each.subresource].filter(Boolean).join("/"),
    );
    return didYouMean(closest(resource, names));
  }
  const inPlace = served.filter((target) => matchRules([{ ...rule, operations: ANY }], "Exact", target, catalog));
  const list = (values: string[]): string => [...new Set(values)].join(", ");
  if (inPlace.length > 0) return `its operations are ${list(inPlace.map(({ operation }) => operation))}`;
  const places = served.map(({ resource: { group, version, namespaced } }) => {
    const scope = rule.scope && rule.scope !== "*" ? ` (${namespaced ? "Namespaced" : "Cluster"})` : "";
    return `group "${group}" version ${version}${scope}`;
  });
  return `it is served in ${list(places)}`;
}
