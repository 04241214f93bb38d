import type { EndpointPort, Service, ServicePort, ServiceSpec } from "../../../api/generated/built-in.js";
import {
  dns1035LabelErrors,
  dns1123LabelErrors,
  dns1123SubdomainErrors,
  qualifiedNameErrors,
} from "../../../api/names.js";
import type { Release } from "../../../releases/release.js";
import { cidr, ipAddress } from "../../toolkit/addresses.js";
import type { Field } from "../../toolkit/field.js";
import { PROTOCOLS, routableErrors } from "../../toolkit/hosts.js";
import { labels } from "../../toolkit/labels.js";
import { portNumber, portNumberOrName } from "../../toolkit/numbers.js";
import { forbidChange, ifChanged } from "../../toolkit/updates.js";
import { addressFields, keptAddresses } from "./address-rules.js";
import { hasAddress, hasHealthCheck, hasNodePorts, isBalanced, isExternal, isHeadless } from "./traits.js";

const TOPOLOGY_HINTS = "service.kubernetes.io/topology-aware-hints";
const SOURCE_RANGES = "service.beta.kubernetes.io/load-balancer-source-ranges";
const ONLY_BALANCED = "may only be used when `type` is 'LoadBalancer'";
const TRAFFIC_POLICIES = ["Cluster", "Local"];

export function serviceNameErrors(name: string, release: Release): string[] {
  return release.has("RelaxedServiceNameValidation") ? dns1123LabelErrors(name) : dns1035LabelErrors(name);
}

export function validateService(service: Field<Service>): void {
  const spec = service.at("spec");
  const annotated = service.at("metadata").at("annotations");
  const hints = annotated.key(TOPOLOGY_HINTS).value;
  if (hints !== undefined && service.release.has("topology-annotations-must-agree")) {
    annotated
      .key("service.kubernetes.io/topology-mode")
      .must((mode) => mode === hints, `must match annotations[${TOPOLOGY_HINTS}] when both are specified`);
  }
  if (spec.stored) keptAddresses(spec, spec.stored);
  serviceType(spec);
  spec.at("ports").check(servicePorts, spec.value);
  if (isBalanced(spec.value) && !spec.release.has("kubelet-port-may-be-balanced")) {
    spec
      .at("ports")
      .each((each) =>
        each.must(({ port }) => port !== 10_250, "may not expose port 10250 externally since it is used by kubelet"),
      );
  }
  spec.at("selector").check(labels);
  spec.at("sessionAffinity").oneOf(["ClientIP", "None"]);
  if (spec.value.sessionAffinity === "ClientIP") {
    const timeout = spec.at("sessionAffinityConfig").at("clientIP").at("timeoutSeconds");
    timeout.between(1, 86_400, "must be greater than 0 and less than 86400");
  }
  if (hasAddress(spec.value)) addressFields(spec);
  spec.at("externalIPs").each((address) => address.check(ipAddress, spec.stored?.externalIPs).matches(routableErrors));
  sourceRanges(spec, annotated.key(SOURCE_RANGES));
  loadBalancer(spec);
  traffic(spec);
}

function serviceType(spec: Field<ServiceSpec>): void {
  const { value } = spec;
  spec.at("type").oneOf(["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"]);
  if (!hasAddress(value)) {
    for (const name of ["clusterIPs", "ipFamilies", "ipFamilyPolicy"] as const) {
      if (value[name] !== undefined) spec.at(name).forbidden("may not be set for ExternalName services");
    }
    spec.at("externalName").holding(value.externalName?.replace(/\.$/, "")).required().matches(dns1123SubdomainErrors);
  } else if (!isHeadless(value)) spec.at("ports").required();
  else if (hasNodePorts(value)) {
    spec.at("clusterIP").renamed("clusterIPs", 0).invalid(`may not be set to 'None' for ${value.type} services`);
  }
}

function servicePorts(list: Field<ServicePort[]>, { type }: ServiceSpec): void {
  const names = new Set<string>();
  const taken = new Set<string>();
  const isRepeat = (key: string) => taken.has(key) || !taken.add(key);
  list.each((entry) => {
    const { protocol, port, nodePort } = entry.value;
    namedPort(entry, list.value.length);
    entry.at("name").unique(names);
    entry.at("targetPort").or(0).check(portNumberOrName);
    if (type === "ClusterIP") entry.at("nodePort").absent("may not be used when `type` is 'ClusterIP'");
    if (nodePort && isRepeat(`node ${nodePort}/${protocol}`)) entry.at("nodePort").duplicate();
    if (isRepeat(`${port}/${protocol}`)) entry.duplicate({ protocol, port });
  });
}

/** What the port of a Service and that of an Endpoints have in common. */
export function namedPort(port: Field<EndpointPort>, among: number): void {
  if (among > 1) port.at("name").required();
  port.at("name").matches(dns1123LabelErrors);
  port.at("port").check(portNumber);
  port.at("protocol").oneOf(PROTOCOLS);
  port.at("appProtocol").matches(qualifiedNameErrors);
}

/** The annotation counts only where the field is not set. */
function sourceRanges(spec: Field<ServiceSpec>, annotation: Field<string | undefined>): void {
  const field = spec.at("loadBalancerSourceRanges").renamed("LoadBalancerSourceRanges");
  const place = field.isSet ? field : annotation;
  if (place.value === undefined) return;
  if (!isBalanced(spec.value)) place.forbidden(ONLY_BALANCED);
  if (!field.isSet) {
    if (!annotation.value?.trim()) return;
    return ifChanged(annotation, (list) => {
      for (const range of list.value.split(",")) cidr(list.holding(range.trim()));
    });
  }
  const stored = field.stored?.map((range) => range.trim());
  field.each((range) => {
    const shown = spec.release.has("source-range-errors-have-index") ? range : range.renamed();
    cidr(shown.holding(range.value.trim()), stored);
  });
}

function loadBalancer(spec: Field<ServiceSpec>): void {
  const className = spec.at("loadBalancerClass");
  if (isBalanced(spec.value)) {
    if (spec.stored && isBalanced(spec.stored)) className.immutable("may not change once set");
    className.matches(qualifiedNameErrors);
    return;
  }
  spec.at("allocateLoadBalancerNodePorts").absent(ONLY_BALANCED);
  if (className.value !== undefined) className.forbidden(ONLY_BALANCED);
}

function traffic(spec: Field<ServiceSpec>): void {
  const { value, stored, release } = spec;
  const external = spec.at("externalTrafficPolicy");
  if (isExternal(value, release)) external.oneOf(TRAFFIC_POLICIES);
  else if (external.isSet) external.invalid("may only be set for externally-accessible services");

  const healthCheck = spec.at("healthCheckNodePort");
  if (hasHealthCheck(value)) {
    healthCheck.required().check(portNumber);
    if (stored && hasHealthCheck(stored)) forbidChange(healthCheck, "field is immutable");
  } else if (healthCheck.isSet) {
    healthCheck.invalid("may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'");
  }

  spec.at("internalTrafficPolicy").oneOf(TRAFFIC_POLICIES);
  const newer = release.has("PreferSameTrafficDistribution") ? ["PreferSameZone", "PreferSameNode"] : [];
  spec.at("trafficDistribution").oneOf(["PreferClose", ...newer]);
}
