import type { Service, ServiceSpec } from "../../../api/generated/built-in.js";
import { equalJson } from "../../../api/json.js";
import { dns1035LabelErrors } from "../../../api/names.js";
import type { Release } from "../../../releases/release.js";
import { addressWarnings, olderServiceWarnings, rangeWarnings } from "../../shared/addresses.js";
import { dropGated, gated, type GatedField } from "../../shared/gates.js";
import type { Strategy } from "../../strategy.js";

/** What a dry run allocates, in a cluster whose first family is IPv4. */
const STAND_IN_IPV4 = "10.96.0.0";
const STAND_IN_IPV6 = "fd00:10:96::";
const FIRST_STAND_IN_PORT = 32769;

const FIELDS: readonly GatedField<ServiceSpec>[] = [
  gated("ServiceTrafficDistribution", "trafficDistribution", (spec) => [spec]),
];

const hasAddress = (spec: ServiceSpec): boolean => spec.type !== "ExternalName";
const isBalanced = (spec: ServiceSpec): boolean => spec.type === "LoadBalancer";
const hasNodePorts = (spec: ServiceSpec): boolean => spec.type === "NodePort" || isBalanced(spec);
const allocatesNodePorts = (spec: ServiceSpec): boolean =>
  spec.type === "NodePort" || (isBalanced(spec) && spec.allocateLoadBalancerNodePorts === true);
const hasHealthCheck = (spec: ServiceSpec): boolean => isBalanced(spec) && spec.externalTrafficPolicy === "Local";
const isExternal = (spec: ServiceSpec, release: Release): boolean =>
  hasNodePorts(spec) ||
  (release.has("external-ips-have-traffic-policy") && spec.type === "ClusterIP" && spec.externalIPs !== undefined);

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
  prepare(service, { release, oldObject }) {
    const { spec } = service;
    if (oldObject) keepAllocations(spec, oldObject.spec);
    if (spec.clusterIP) spec.clusterIPs ??= [spec.clusterIP];
    if (hasAddress(spec)) allocateAddresses(spec, oldObject?.spec);
    allocateNodePorts(spec);
    dropGated(FIELDS, spec, oldObject?.spec, release);
    if (!oldObject) return;
    dropFieldsOfOldType(spec, oldObject.spec, release);
    if (!isBalanced(spec)) service.status.loadBalancer = {};
  },
  readBack({ spec }) {
    if (!hasAddress(spec)) delete spec.internalTrafficPolicy;
  },
  nameRule: dns1035LabelErrors,
  warnings: (service, { release }) => (!release.has("service-warnings") ? [] : serviceWarnings(service, release)),
};

/** An update that leaves out what was allocated keeps it. */
function keepAllocations(spec: ServiceSpec, stored: ServiceSpec): void {
  if (hasAddress(spec) && hasAddress(stored) && stored.clusterIP) {
    spec.clusterIP ??= stored.clusterIP;
    spec.clusterIPs ??=
      spec.clusterIP === stored.clusterIP && stored.clusterIPs ? [...stored.clusterIPs] : [spec.clusterIP];
  } else if (stored.clusterIP && !spec.clusterIP && equalJson(spec.clusterIPs, stored.clusterIPs)) {
    delete spec.clusterIPs;
  }
  if (hasNodePorts(spec) && hasNodePorts(stored)) {
    const taken = new Set(spec.ports?.map((port) => port.nodePort));
    for (const port of spec.ports ?? []) {
      const kept = stored.ports?.find((each) => each.name === port.name)?.nodePort;
      if (kept && !taken.has(kept)) port.nodePort ??= kept;
    }
  }
  if (hasHealthCheck(spec) && stored.healthCheckNodePort) spec.healthCheckNodePort ??= stored.healthCheckNodePort;
}

function allocateAddresses(spec: ServiceSpec, stored: ServiceSpec | undefined): void {
  const headless = spec.clusterIP === "None";
  const unmanaged = headless && !spec.selector;
  const policy = (spec.ipFamilyPolicy ??= stored?.ipFamilyPolicy ?? (unmanaged ? "RequireDualStack" : "SingleStack"));
  const asked = headless ? [] : (spec.clusterIPs ?? []);
  const families = (spec.ipFamilies ??= []);
  if (stored && policy === "SingleStack" && stored.ipFamilyPolicy !== policy) {
    families.splice(1);
    asked.splice(1);
  }
  asked.forEach((address, i) => (families[i] ??= address.includes(":") ? "IPv6" : "IPv4"));
  families[0] ??= "IPv4";
  if (policy === "RequireDualStack" || (unmanaged && policy !== "SingleStack")) {
    families[1] ??= families[0] === "IPv4" ? "IPv6" : "IPv4";
  }
  if (headless) return;
  spec.clusterIPs = families.map((family, i) => asked[i] ?? (family === "IPv6" ? STAND_IN_IPV6 : STAND_IN_IPV4));
  spec.clusterIP ??= spec.clusterIPs[0];
}

/** Ports with the same number share a node port. */
function allocateNodePorts(spec: ServiceSpec): void {
  const ports = spec.ports ?? [];
  const taken = new Set(ports.map((port) => port.nodePort));
  let next = FIRST_STAND_IN_PORT;
  function allocate(): number {
    while (taken.has(next)) next++;
    return next++;
  }
  for (const port of allocatesNodePorts(spec) ? ports : []) {
    port.nodePort ??= ports.find((each) => each.port === port.port && each.nodePort)?.nodePort ?? allocate();
  }
  if (hasHealthCheck(spec)) spec.healthCheckNodePort ??= allocate();
}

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

function serviceWarnings({ metadata, spec }: Service, release: Release): string[] {
  const warnings: string[] = [];
  if (metadata.annotations?.["service.kubernetes.io/topology-aware-hints"] !== undefined) {
    warnings.push(
      "annotation service.kubernetes.io/topology-aware-hints is deprecated, please use service.kubernetes.io/topology-mode instead",
    );
  }
  const headless = spec.clusterIP === "None";
  if (headless && release.has("headless-service-warnings")) {
    const ignored = {
      loadBalancerIP: spec.loadBalancerIP,
      externalIPs: spec.externalIPs,
      SessionAffinity: spec.sessionAffinity !== "None",
    };
    for (const [field, set] of Object.entries(ignored))
      if (set) warnings.push(`spec.${field} is ignored for headless services`);
  }
  if (!hasAddress(spec) && spec.externalIPs)
    warnings.push('spec.externalIPs is ignored when spec.type is "ExternalName"');
  if (hasAddress(spec) && spec.externalName)
    warnings.push('spec.externalName is ignored when spec.type is not "ExternalName"');

  const check = (address: string, path: string): number =>
    warnings.push(
      ...(release.has("address-warnings")
        ? addressWarnings(address, path, release)
        : olderServiceWarnings(address, path)),
    );
  if (!headless) spec.clusterIPs?.forEach((address, i) => check(address, `spec.clusterIPs[${i}]`));
  spec.externalIPs?.forEach((address, i) => check(address, `spec.externalIPs[${i}]`));
  if (spec.loadBalancerIP) check(spec.loadBalancerIP, "spec.loadBalancerIP");
  spec.loadBalancerSourceRanges?.forEach((range, i) => {
    const path = `spec.loadBalancerSourceRanges[${i}]`;
    warnings.push(
      ...(release.has("address-warnings")
        ? rangeWarnings(range, path, release)
        : olderServiceWarnings(range, path, "prefix")),
    );
  });
  return warnings;
}
