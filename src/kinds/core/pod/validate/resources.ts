// Compute resources and device claims, of containers and of the Pod as a whole.
import type {
  Container,
  ContainerResizePolicy,
  PodResourceClaim,
  PodSpec,
  ResourceClaim,
  ResourceRequirements,
} from "../../../../api/generated/built-in.js";
import { getKey } from "../../../../api/json.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../../../api/names.js";
import { compareQuantities, formatQuantity } from "../../../../api/quantity.js";
import { amountOf, type ResourceList } from "../../../shared/resource-list.js";
import { isHugePages, resourceNameErrors } from "../../../shared/resource-names.js";
import { isPartOfHugePage, overhead, resourceRequirements } from "../../../shared/resource-requirements.js";
import type { Field } from "../../../toolkit/field.js";
import { membersSet } from "../../../toolkit/members.js";
import { containerTotals } from "../resources.js";
import { isStaticPod, type PodScope, pathless, storedContainerHas } from "./scope.js";

const CLAIM_SOURCES = ["resourceClaimName", "resourceClaimTemplateName"] as const;

export function containerResources(container: Field<Container>, scope: PodScope): void {
  const resources = container.at("resources");
  const { limits, requests } = resources.value;
  if (limits || requests) resourceRequirements(resources, { anyHugePages: allowsAnyHugePages(scope) });
  resources.at("claims").check(claimReferences, scope.spec.value);
  container.at("resizePolicy").check(resizePolicies, scope.spec.value);
}

export function podResources(scope: PodScope): void {
  const { spec } = scope;
  spec.at("resourceClaims").check((claims) => {
    if (isStaticPod(scope.pod)) return pathless(claims).forbidden("static pods do not support resource claims");
    const names = new Set<string>();
    claims.each((each) => claim(each, names));
  });
  if (spec.release.has("PodLevelResources")) spec.at("resources").check(podLevelResources, scope);
  spec.at("overhead").check((list) => overhead(list, { anyHugePages: allowsAnyHugePages(scope) }));
}

function allowsAnyHugePages(scope: PodScope): boolean {
  const hasPart = (list: ResourceList = {}) => Object.entries(list).some((entry) => isPartOfHugePage(...entry));
  return (
    scope.spec.isUpdate &&
    (hasPart(scope.spec.stored?.overhead) ||
      storedContainerHas(scope, ({ resources }) => hasPart(resources.limits) || hasPart(resources.requests)))
  );
}

function claim(each: Field<PodResourceClaim>, names: Set<string>): void {
  const name = each.at("name").required();
  if (!names.has(each.value.name)) name.matches(dns1123LabelErrors);
  name.unique(names);
  const sources = membersSet(each, CLAIM_SOURCES);
  if (sources.length === 0) each.invalid("must specify one of: `resourceClaimName`, `resourceClaimTemplateName`");
  if (sources.length > 1)
    each.invalid("at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified");
  for (const source of sources) each.at(source).matches(dns1123SubdomainErrors);
}

/** A container takes a claim whole or by its requests, but no part twice. */
function claimReferences(list: Field<ResourceClaim[]>, { resourceClaims = [] }: PodSpec): void {
  const declared = new Set(resourceClaims.map(({ name }) => name).filter((name) => name !== ""));
  const [taken, takenInPart] = [new Set<string>(), new Set<string>()];
  list.each((reference) => {
    const { name, request } = reference.value;
    if (name === "") return reference.missing();
    if (taken.has(name)) reference.duplicate(name);
    else if (request) {
      reference.at("request").matches(dns1123LabelErrors);
      reference.holding(`${name}/${request}`).unique(taken);
      takenInPart.add(name);
    } else {
      if (takenInPart.has(name)) reference.duplicate(name);
      taken.add(name);
    }
    if (declared.has(name)) return;
    const choices = declared.size === 0 ? " which is empty" : `: ${[...declared].sort().join(", ")}`;
    reference.fail("Not found", name, `must be one of the names in pod.spec.resourceClaims${choices}`);
  });
}

/** Kubernetes oddity: all but a duplicate is said of the list. */
function resizePolicies(list: Field<ContainerResizePolicy[]>, spec: PodSpec): void {
  const seen = new Set<string>();
  list.each((policy) => {
    const resource = policy.at("resourceName");
    resource.renamed().unique(seen);
    resource.shownAs(list).required().oneOf(["cpu", "memory"]);
    const restart = policy.at("restartPolicy").shownAs(list);
    restart.required().oneOf(["NotRequired", "RestartContainer"]);
    if (spec.restartPolicy === "Never" && restart.value !== "NotRequired") {
      restart.invalid("must be 'NotRequired' when `restartPolicy` is 'Never'");
    }
  });
}

function podLevelResources(resources: Field<ResourceRequirements>, scope: PodScope): void {
  const { spec } = scope;
  if (spec.value.os?.name === "windows") return resources.forbidden("may not be set for a windows pod");
  const claims = resources.at("claims");
  if (claims.isSet || claims.isSentEmpty) claims.forbidden("claims may not be set for Resources at pod-level");
  claims.check(claimReferences, spec.value);
  resourceRequirements(resources, { anyHugePages: allowsAnyHugePages(scope), nameRule: podResourceName });

  for (const side of ["requests", "limits"] as const) {
    for (const [name, total] of containerTotals(spec.value, side)) {
      if (side === "limits" && !isHugePages(name)) continue;
      const detail = `must be greater than or equal to aggregate container ${side} of ${formatQuantity(total)}`;
      resources
        .at(side)
        .key(name)
        .must((own) => compareQuantities(amountOf(own), total) >= 0, detail);
    }
  }
  spec.at("containers").each((container, i) => {
    container
      .at("resources")
      .at("limits")
      .entries((limit, name) => {
        const ofPod = getKey(resources.value.limits, name);
        if (ofPod === undefined || compareQuantities(amountOf(limit.value), amountOf(ofPod)) <= 0) return;
        // Kubernetes oddity: no such path exists.
        const shown = limit.shownAs(resources, "containers", i, { key: name }, "limits");
        shown.invalid(`must be less than or equal to pod limits of ${ofPod}`);
      });
  });
}

function podResourceName(name: Field<string>): void {
  if (resourceNameErrors(name.value).length > 0) name.matches(resourceNameErrors);
  else if (!isHugePages(name.value)) name.oneOf(["cpu", "hugepages-", "memory"]);
}
