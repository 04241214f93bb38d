import type { Service, ServiceSpec } from "../../../api/generated/built-in.js";
import { equalJson } from "../../../api/json.js";
import { invalidObject } from "../../../api/refusal.js";
import type { Release } from "../../../releases/release.js";
import { dropGated, gated, type GatedField } from "../../shared/gates.js";
import type { Strategy } from "../../strategy.js";
import { allocateAddresses } from "./addresses.js";
import { allocatePorts } from "./node-ports.js";
import { hasAddress, hasHealthCheck, hasNodePorts, isBalanced, isExternal } from "./traits.js";
import { serviceNameErrors, validateService } from "./validate.js";
import { serviceWarnings } from "./warnings.js";

const FIELDS: readonly GatedField<ServiceSpec>[] = [
  gated("ServiceTrafficDistribution", "trafficDistribution", (spec) => [spec]),
];

export const serviceStrategy: Strategy<Service> = {
  defaults({ spec, status }, release) {
    spec.type ??= "ClusterIP";
    spec.sessionAffinity ??= "None";
    if (spec.sessionAffinity === "None") delete spec.sessionAffinityConfig;
    if (spec.sessionAffinity === "ClientIP") {
      ((spec.sessionAffinityConfig ??= {}).clientIP ??= {}).timeoutSeconds ??= 10800;
    }
    for (const port of spec.ports ?? []) {
      port.protocol ??= "TCP";
      port.targetPort ||= port.port;
    }
    if (isExternal(spec, release)) spec.externalTrafficPolicy ??= "Cluster";
    if (hasNodePorts(spec) || spec.type === "ClusterIP") spec.internalTrafficPolicy ??= "Cluster";
    if (!isBalanced(spec)) return;
    spec.allocateLoadBalancerNodePorts ??= true;
    for (const ingress of status.loadBalancer.ingress ?? [])
      if (ingress.ip && release.has("load-balancer-ip-mode")) ingress.ipMode ??= "VIP";
  },
  newStatus: () => ({ loadBalancer: {} }),
  allocate({ metadata, spec }, context) {
    const refusal = allocateAddresses(spec, context) ?? allocatePorts(spec, context);
    return Array.isArray(refusal)
      ? invalidObject({ group: "", kind: "Service" }, metadata.name ?? "", refusal)
      : refusal;
  },
  prepare(service, context) {
    const { release, oldObject } = context;
    const { spec } = service;
    dropGated(FIELDS, spec, oldObject?.spec, context);
    if (!oldObject) return;
    dropFieldsOfOldType(spec, oldObject.spec, release);
    if (!isBalanced(spec)) service.status.loadBalancer = {};
  },
  readBack({ spec }) {
    if (!hasAddress(spec)) delete spec.internalTrafficPolicy;
  },
  nameRule: serviceNameErrors,
  validate: validateService,
  warnings: (service, { release }) => (!release.has("service-warnings") ? [] : serviceWarnings(service, release)),
};

/** When the type changes, what only the old type can have is dropped, unless the update changes that too. */
function dropFieldsOfOldType(spec: ServiceSpec, stored: ServiceSpec, release: Release): void {
  function dropUnchanged(had: (spec: ServiceSpec) => boolean, ...fields: (keyof ServiceSpec)[]): void {
    if (!had(stored) || had(spec) || !fields.every((field) => equalJson(spec[field], stored[field]))) return;
    for (const field of fields) delete spec[field];
  }
  dropUnchanged(hasAddress, "clusterIP", "clusterIPs");
  dropUnchanged(hasAddress, "ipFamilies");
  dropUnchanged(hasAddress, "ipFamilyPolicy");
  dropUnchanged(hasHealthCheck, "healthCheckNodePort");
  dropUnchanged(isBalanced, "allocateLoadBalancerNodePorts");
  dropUnchanged(isBalanced, "loadBalancerClass");
  dropUnchanged((each) => isExternal(each, release), "externalTrafficPolicy");

  const ports = spec.ports ?? [];
  const known = ports.every(({ nodePort }) => !nodePort || stored.ports?.some((each) => each.nodePort === nodePort));
  if (hasNodePorts(stored) && !hasNodePorts(spec) && known) for (const port of ports) delete port.nodePort;
}
