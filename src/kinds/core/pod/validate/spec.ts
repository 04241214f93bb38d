// The rules on a Pod's spec, which hold in a template too.
import type { PodSpec, Volume } from "../../../../api/generated/built-in.js";
import { dns1123LabelErrors, dns1123SubdomainErrors, qualifiedNameErrors } from "../../../../api/names.js";
import { tolerations } from "../../../shared/tolerations.js";
import type { Field } from "../../../toolkit/field.js";
import { labels } from "../../../toolkit/labels.js";
import { affinity } from "./affinity.js";
import { containerLists } from "./containers.js";
import { fileKeyVolumes } from "./environment.js";
import { networking } from "./networking.js";
import { operatingSystem } from "./operating-system.js";
import { podResources } from "./resources.js";
import type { PodScope } from "./scope.js";
import { hostUsers, podSecurityContext } from "./security-context.js";
import { spreadConstraints } from "./spread.js";
import { volumes } from "./volumes.js";

export const MAX_INT32: number = 2 ** 31 - 1;

/** `ownVolumes` stand in for those of the spec, where a controller will add to them. */
export function podSpec(scope: PodScope, ownVolumes?: readonly Field<Volume>[]): void {
  const { spec } = scope;
  volumes(scope, ownVolumes ?? spec.at("volumes").items());
  containerLists(scope);
  podResources(scope);
  spec.at("restartPolicy").oneOf(["Always", "OnFailure", "Never"]);
  spec.at("activeDeadlineSeconds").between(1, MAX_INT32);
  for (const name of ["serviceAccountName", "nodeName", "priorityClassName", "runtimeClassName"] as const) {
    spec.at(name).matches(dns1123SubdomainErrors);
  }
  spec.at("hostname").matches(dns1123LabelErrors);
  spec.at("subdomain").matches(dns1123LabelErrors);
  spec.at("readinessGates").each((gate) => gate.at("conditionType").matches(qualifiedNameErrors));
  networking(scope);
  scheduling(spec);
  spec.at("securityContext").check(podSecurityContext, spec);
  hostUsers(scope);
  operatingSystem(scope);
  fileKeyVolumes(scope, ownVolumes);
}

function scheduling(spec: Field<PodSpec>): void {
  spec.at("nodeSelector").check(labels);
  spec.at("affinity").check(affinity);
  spec.at("topologySpreadConstraints").check(spreadConstraints);
  spec.at("tolerations").check(tolerations);
  spec.at("preemptionPolicy").check((policy) => policy.required().oneOf(["PreemptLowerPriority", "Never"]));
  spec.at("schedulingGroup").check((group) => {
    const name = group.at("podGroupName").matches(dns1123SubdomainErrors);
    if (name.value === undefined) name.invalid("must specify one of: `podGroupName`");
  });
  spec.at("workloadRef").check((workload) => {
    workload.at("name").or("").matches(dns1123SubdomainErrors);
    workload.at("podGroup").or("").matches(dns1123LabelErrors);
    workload.at("podGroupReplicaKey").matches(dns1123LabelErrors);
  });
  spec.at("schedulingGates").check((gates) => {
    const seen = new Set<string>();
    gates.each((gate) => gate.at("name").renamed().matches(qualifiedNameErrors).unique(seen));
  });
}
