import type { Container, ContainerPort, PodSpec, PodTemplateSpec } from "../../../api/generated/built-in.js";
import { getKey } from "../../../api/json.js";
import { APP_ARMOR_PREFIX, SECCOMP_CONTAINER_PREFIX, SECCOMP_POD_KEY } from "../../../api/security-profiles.js";
import { goQuote } from "../../../api/text.js";
import type { Release } from "../../../releases/release.js";
import { addressWarnings } from "../../shared/addresses.js";
import { nodeLabelMapWarnings, nodeLabelWarnings, nodeTermWarnings } from "../../shared/node-labels.js";
import { fractionalBytesWarning, isFractional, type ResourceList } from "../../shared/resource-list.js";
import { APP_ARMOR_DEPRECATION } from "./profiles.js";
import { volumeWarnings } from "./volume-warnings.js";

/** A container and the path to it. */
type Placed = readonly [container: Container, path: string];

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
const NULL_SELECTOR = "labelSelector: a null labelSelector results in matching no pod";
const OLD_SYSCTLS = 'non-functional in v1.11+; use the "sysctls" field instead';
const DEAD_ANNOTATIONS = [
  ["scheduler.alpha.kubernetes.io/critical-pod", 'non-functional in v1.16+; use the "priorityClassName" field instead'],
  ["security.alpha.kubernetes.io/sysctls", OLD_SYSCTLS],
  ["security.alpha.kubernetes.io/unsafe-sysctls", OLD_SYSCTLS],
] as const;

/** The server's warnings about a Pod (`prefix` is "") or a template (`prefix` is the path to it, and a dot). */
export function podTemplateWarnings(template: PodTemplateSpec, prefix: string, release: Release): string[] {
  const { spec } = template;
  const path = `${prefix}spec`;
  const containers: Placed[] = [];
  for (const list of ["initContainers", "containers", "ephemeralContainers"] as const) {
    spec[list]?.forEach((container, i) => containers.push([container, `${path}.${list}[${i}]`]));
  }
  const warnings = [
    ...schedulingWarnings(spec, path, release),
    ...annotationWarnings(template, containers, prefix, release),
    ...volumeWarnings(spec.volumes ?? [], path, release),
    ...listWarnings(spec, path, release),
    ...byteWarnings(spec.overhead, path, "overhead"),
  ];
  for (const [container, at] of containers) {
    warnings.push(
      ...byteWarnings(container.resources.limits, at, "resources.limits"),
      ...byteWarnings(container.resources.requests, at, "resources.requests"),
      ...environmentWarnings(container, at, release),
    );
  }
  if (release.has("port-warnings")) warnings.push(...portWarnings(containers, release));
  if (release.has("negative-grace-period-mended") && (spec.terminationGracePeriodSeconds ?? 0) < 0) {
    const advice = "must be >= 0; negative values are invalid and will be treated as 1";
    warnings.push(`${path}.terminationGracePeriodSeconds: ${advice}`);
  }
  return warnings;
}

function schedulingWarnings(spec: PodSpec, path: string, release: Release): string[] {
  const warnings = nodeLabelMapWarnings(spec.nodeSelector, (label) => `${path}.nodeSelector[${label}]`, release);
  const nodes = spec.affinity?.nodeAffinity;
  nodes?.[REQUIRED]?.nodeSelectorTerms?.forEach((term, i) => {
    warnings.push(
      ...nodeTermWarnings(term, `${path}.affinity.nodeAffinity.${REQUIRED}.nodeSelectorTerms[${i}]`, release),
    );
  });
  nodes?.[PREFERRED]?.forEach(({ preference }, i) => {
    warnings.push(
      ...nodeTermWarnings(preference, `${path}.affinity.nodeAffinity.${PREFERRED}[${i}].preference`, release),
    );
  });
  const unselective: string[] = [];
  spec.topologySpreadConstraints?.forEach(({ topologyKey, labelSelector }, i) => {
    const at = `${path}.topologySpreadConstraints[${i}]`;
    warnings.push(...nodeLabelWarnings(topologyKey, `${at}.topologyKey`, release));
    if (!labelSelector) unselective.push(at);
  });
  for (const side of ["podAffinity", "podAntiAffinity"] as const) {
    spec.affinity?.[side]?.[REQUIRED]?.forEach(({ labelSelector }, i) => {
      if (!labelSelector) unselective.push(`${path}.affinity.${side}.${REQUIRED}[${i}]`);
    });
    spec.affinity?.[side]?.[PREFERRED]?.forEach(({ podAffinityTerm }, i) => {
      if (!podAffinityTerm.labelSelector)
        unselective.push(`${path}.affinity.${side}.${PREFERRED}[${i}].podAffinityTerm`);
    });
  }
  return release.has("null-selector-warning")
    ? [...warnings, ...unselective.map((at) => `${at}.${NULL_SELECTOR}`)]
    : warnings;
}

function annotationWarnings(
  template: PodTemplateSpec,
  containers: Placed[],
  prefix: string,
  release: Release,
): string[] {
  const { metadata, spec } = template;
  if (!metadata.annotations) return [];
  const when = release.has("seccomp-fields-leave-annotations") ? "a future release" : "v1.25+";
  const status = release.has("seccomp-annotations-ignored")
    ? "non-functional in v1.27+"
    : `deprecated since v1.19, non-functional in ${when}`;
  const oldSeccomp = `${status}; use the "seccompProfile" field instead`;
  const suspects: (readonly [key: string, advice: string])[] = [...DEAD_ANNOTATIONS];
  if (!spec.securityContext?.seccompProfile) suspects.push([SECCOMP_POD_KEY, oldSeccomp]);
  // A Pod's own AppArmor annotations are warned of as they are turned into fields.
  const checksAppArmor = release.has("app-armor-fields") && prefix !== "" && !spec.securityContext?.appArmorProfile;
  for (const [{ name, securityContext }] of containers) {
    if (!securityContext?.seccompProfile) suspects.push([SECCOMP_CONTAINER_PREFIX + name, oldSeccomp]);
    if (checksAppArmor && !securityContext?.appArmorProfile) {
      suspects.push([APP_ARMOR_PREFIX + name, APP_ARMOR_DEPRECATION]);
    }
  }
  return suspects
    .filter(([key]) => getKey(metadata.annotations, key) !== undefined)
    .map(([key, advice]) => `${prefix}metadata.annotations[${key}]: ${advice}`);
}

/** The items whose key an earlier item has too, each with its index. */
function repeats<T>(items: readonly T[] | undefined, keyOf: (item: T) => string): [item: T, index: number][] {
  const found: [T, number][] = [];
  if (!items || items.length < 2) return found;
  const seen = new Set<string>();
  items.forEach((item, i) => (seen.has(keyOf(item)) ? found.push([item, i]) : seen.add(keyOf(item))));
  return found;
}

function listWarnings({ hostAliases, imagePullSecrets, dnsConfig }: PodSpec, path: string, release: Release): string[] {
  const warnings: string[] = [];
  for (const [{ ip }, i] of repeats(hostAliases, (alias) => alias.ip)) {
    warnings.push(`${path}.hostAliases[${i}].ip: duplicate ip ${goQuote(ip)}`);
  }
  for (const [{ name = "" }, i] of repeats(imagePullSecrets, (secret) => secret.name ?? "")) {
    warnings.push(`${path}.imagePullSecrets[${i}].name: duplicate name ${goQuote(name)}`);
  }
  imagePullSecrets?.forEach(({ name }, i) => {
    if (!name) warnings.push(`${path}.imagePullSecrets[${i}].name: invalid empty name ""`);
  });
  dnsConfig?.nameservers?.forEach((ip, i) => {
    warnings.push(...addressWarnings(ip, `${path}.dnsConfig.nameservers[${i}]`, release));
  });
  hostAliases?.forEach(({ ip }, i) => warnings.push(...addressWarnings(ip, `${path}.hostAliases[${i}].ip`, release)));
  return warnings;
}

function byteWarnings(list: ResourceList | undefined, path: string, field: string): string[] {
  const warnings: string[] = [];
  for (const name of ["memory", "ephemeral-storage"]) {
    const text = list?.[name];
    if (isFractional(text)) warnings.push(fractionalBytesWarning(`${path}.${field}[${name}]`, text));
  }
  return warnings;
}

function environmentWarnings({ env }: Container, path: string, release: Release): string[] {
  return repeats(env, (variable) => variable.name).flatMap(([{ name, value = "", valueFrom }, i]) => {
    if (!release.has("hidden-variable-warnings")) return [`${path}.env[${i}].name: duplicate name ${goQuote(name)}`];
    const reference = `$(${name})`;
    if (!valueFrom && value !== reference && value.includes(reference)) return [];
    const risk = release.has("hidden-variable-apply-warning") ? ", which may be dropped when using apply" : "";
    return [`${path}.env[${i}]: hides previous definition of ${goQuote(name)}${risk}`];
  });
}

function portWarnings(containers: Placed[], release: Release): string[] {
  const warnings: string[] = [];
  const byNumber = new Map<string, [port: ContainerPort, path: string][]>();
  const byName = new Map<string, string>();
  for (const [{ ports }, container] of containers) {
    ports?.forEach((port, i) => {
      const { name = "", hostPort = 0, containerPort, protocol, hostIP } = port;
      const at = `${container}.ports[${i}]`;
      if (hostIP && !hostPort) {
        const shown = `{Name:${name} HostPort:0 ContainerPort:${containerPort} Protocol:${protocol} HostIP:${hostIP}}`;
        warnings.push(`${at}: hostIP set without hostPort: ${shown}`);
      }
      const key = `${containerPort}/${protocol}`;
      const rivals = byNumber.get(key) ?? [];
      for (const [rival, rivalPath] of rivals) {
        const clash = clashBetween(port, rival);
        if (clash) warnings.push(`${at}: ${clash} port definition with ${rivalPath}`);
      }
      byNumber.set(key, [...rivals, [port, at]]);

      const first = byName.get(name);
      if (first === undefined) byName.set(name, at);
      else if (name !== "" && release.has("port-name-warning")) {
        const advice = `services and probes that select ports by name will use ${first}`;
        warnings.push(`${at}: duplicate port name ${goQuote(name)} with ${first}, ${advice}`);
      }
    });
  }
  return warnings;
}

function clashBetween(port: ContainerPort, rival: ContainerPort): string | undefined {
  if (port.hostPort === rival.hostPort && port.hostIP === rival.hostIP) return "duplicate";
  if (!port.hostPort || !rival.hostPort) return "overlapping";
  return port.hostPort === rival.hostPort && !port.hostIP !== !rival.hostIP ? "dangerously ambiguous" : undefined;
}
