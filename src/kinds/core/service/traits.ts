// What a Service of each type has.
import type { ServiceSpec } from "../../../api/generated/built-in.js";
import type { Release } from "../../../releases/release.js";

export const hasAddress = (spec: ServiceSpec): boolean => spec.type !== "ExternalName";
export const isBalanced = (spec: ServiceSpec): boolean => spec.type === "LoadBalancer";
export const hasNodePorts = (spec: ServiceSpec): boolean => spec.type === "NodePort" || isBalanced(spec);
export const allocatesNodePorts = (spec: ServiceSpec): boolean =>
  spec.type === "NodePort" || (isBalanced(spec) && spec.allocateLoadBalancerNodePorts === true);
export const hasHealthCheck = (spec: ServiceSpec): boolean =>
  isBalanced(spec) && spec.externalTrafficPolicy === "Local";
export const isExternal = (spec: ServiceSpec, release: Release): boolean =>
  hasNodePorts(spec) ||
  (release.has("external-ips-have-traffic-policy") && spec.type === "ClusterIP" && spec.externalIPs !== undefined);

export const isHeadless = ({ clusterIPs }: ServiceSpec): boolean =>
  clusterIPs?.length === 1 && clusterIPs[0] === "None";
