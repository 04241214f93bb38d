import type { IDRange, PodSecurityPolicy, PodSecurityPolicySpec } from "../../../api/generated/policy.js";
import type { Labels } from "../../../api/label-selector.js";
import { dns1123SubdomainErrors } from "../../../api/names.js";
import {
  APP_ARMOR_ALLOWED_KEY,
  APP_ARMOR_DEFAULT_KEY,
  SECCOMP_ALLOWED_KEY,
  SECCOMP_DEFAULT_KEY,
} from "../../../api/security-profiles.js";
import { goQuote } from "../../../api/text.js";
import { appArmorNameErrors, seccompNameErrors } from "../../core/pod/validate/profiles.js";
import { csiDriverName } from "../../shared/volume-sources.js";
import type { Field } from "../../toolkit/field.js";
import { backstepErrors } from "../../toolkit/paths.js";

type Spec = Field<PodSecurityPolicySpec>;

const GROUP_RULES = ["MayRunAs", "MustRunAs", "RunAsAny"];
const STRATEGY_RULES = [
  ["runAsUser", ["MustRunAs", "MustRunAsNonRoot", "RunAsAny"]],
  ["runAsGroup", ["MustRunAs", "RunAsAny", "MayRunAs"]],
  ["seLinux", ["MustRunAs", "RunAsAny"]],
  ["supplementalGroups", GROUP_RULES],
  ["fsGroup", GROUP_RULES],
] as const;
const VOLUME_TYPES =
  `* awsElasticBlockStore azureDisk azureFile cephFS cinder configMap csi downwardAPI emptyDir ephemeral
  fc flexVolume flocker gcePersistentDisk gitRepo glusterfs hostPath iscsi nfs persistentVolumeClaim photonPersistentDisk
  portworxVolume projected quobyte rbd scaleIO secret storageos vsphereVolume`.split(/\s+/);
const SYSCTL_PATTERN = /^([a-z0-9]([-_a-z0-9]*[a-z0-9])?\.)*([a-z0-9][-_a-z0-9]*)?[a-z0-9*]$/;
const LONGEST_SYSCTL = 253;

export function validatePodSecurityPolicy(policy: Field<PodSecurityPolicy>): void {
  const spec = policy.at("spec");
  policy.at("metadata").at("annotations").check(profiles);
  strategies(spec);
  capabilities(spec);
  if (spec.value.defaultAllowPrivilegeEscalation && !spec.value.allowPrivilegeEscalation) {
    const detail =
      "Cannot set DefaultAllowPrivilegeEscalation to true without also setting AllowPrivilegeEscalation to true";
    spec.at("defaultAllowPrivilegeEscalation").invalid(detail);
  }
  volumes(spec);
  sysctls(spec);
  runtimeClasses(spec);
}

function profiles(annotations: Field<Labels>): void {
  const listed = (key: string) => {
    const list = annotations.key(key).optional();
    return list.value?.split(",").map((name) => list.holding(name)) ?? [];
  };
  annotations.key(APP_ARMOR_DEFAULT_KEY).matches(appArmorNameErrors);
  for (const name of listed(APP_ARMOR_ALLOWED_KEY)) name.matches(appArmorNameErrors);
  annotations.key(SECCOMP_DEFAULT_KEY).optional().matches(seccompNameErrors);
  for (const name of listed(SECCOMP_ALLOWED_KEY)) if (name.value !== "*") name.matches(seccompNameErrors);
}

function strategies(spec: Spec): void {
  for (const [name, rules] of STRATEGY_RULES) {
    const strategy: Field<{ rule?: string; ranges?: IDRange[] } | undefined> = spec.at(name);
    if (!strategy.isSet) continue;
    const rule = strategy.at("rule").or("").oneOf(rules).value;
    const ranges = strategy.at("ranges").or([]);
    if (name !== "runAsGroup" || rule === "MustRunAs" || rule === "MayRunAs") ranges.each(idRange);
    // Only runAsGroup is checked for this. The others are stored without ranges, and then admit nothing.
    if (name !== "runAsGroup" || !GROUP_RULES.includes(rule)) continue;
    if (rule === "RunAsAny") ranges.optional().invalidIfSet("Ranges must be empty");
    else if (!ranges.isSet) ranges.invalid("must provide at least one range");
  }
}

function idRange(range: Field<IDRange>): void {
  range.at("min").atLeast(0, "min cannot be negative").atMost(range.value.max, "min cannot be greater than max");
  range.at("max").atLeast(0, "max cannot be negative");
}

/** Kubernetes oddity: these paths leave `spec` out. */
function capabilities(placed: Spec): void {
  const spec = placed.shownAs("root");
  const dropped = spec.at("requiredDropCapabilities").optional();
  if (spec.value.allowedCapabilities?.includes("*")) {
    dropped.invalidIfSet("must be empty when all capabilities are allowed by a wildcard");
  }
  const droppedNames = new Set(dropped.value);
  for (const list of ["defaultAddCapabilities", "allowedCapabilities"] as const) {
    const detail = `capability is listed in ${list} and requiredDropCapabilities`;
    spec.at(list).each((capability) => capability.renamed().must((name) => !droppedNames.has(name), detail));
  }
}

/** The repeated steps in the drivers' paths are the server's. */
function volumes(spec: Spec): void {
  spec.at("volumes").each((type) => type.renamed().oneOf(VOLUME_TYPES));
  for (const allowed of spec.at("allowedHostPaths").items()) {
    if (!allowed.at("pathPrefix").renamed().required("is required").matches(backstepErrors).isSet) break;
  }
  spec.at("allowedFlexVolumes").each((flex, i) => {
    flex.renamed("allowedFlexVolumes", i).at("driver").required("must specify a driver");
  });
  spec.at("allowedCSIDrivers").each((driver, i) => csiDriverName(driver.renamed("allowedCSIDriver", i).at("name")));
}

/** Whether a sysctl's name, or a pattern, falls under `pattern`. Only a last `*` is a wildcard. */
export function matchesSysctl(pattern: string, name: string): boolean {
  return pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
}

function sysctls(spec: Spec): void {
  const forbidden = spec.at("forbiddenSysctls").check(sysctlPatterns).items();
  for (const allowed of spec.at("allowedUnsafeSysctls").check(sysctlPatterns).items()) {
    for (const other of forbidden) {
      if (matchesSysctl(other.value, allowed.value)) allowed.invalid(`sysctl overlaps with ${other.value}`);
      else if (matchesSysctl(allowed.value, other.value)) other.invalid(`sysctl overlaps with ${allowed.value}`);
    }
  }
}

function sysctlPatterns(list: Field<string[]>): void {
  const detail = `must have at most ${LONGEST_SYSCTL} characters and match regex ${SYSCTL_PATTERN.source.slice(1, -1)}`;
  list.each((pattern) => {
    if (pattern.value === "") pattern.invalid("empty sysctl not allowed");
    else pattern.must((text) => text.length <= LONGEST_SYSCTL && SYSCTL_PATTERN.test(text), detail);
  });
  if (list.value.length > 1 && list.value.includes("*")) {
    list.shownAs(list, "items").forbidden("if '*' is present, must not specify other sysctls");
  }
}

function runtimeClasses(spec: Spec): void {
  const names = spec.at("runtimeClass").at("allowedRuntimeClassNames");
  const seen = new Set<string>();
  names.each((name) => (name.value === "*" ? name : name.matches(dns1123SubdomainErrors)).unique(seen));
  const fallback = spec.at("runtimeClass").at("defaultRuntimeClassName").matches(dns1123SubdomainErrors).value;
  if (fallback !== undefined && !seen.has(fallback) && !seen.has("*")) {
    names.missing(`default ${goQuote(fallback)} must be allowed`);
  }
  names.must(
    ({ length }) => length < 2 || !seen.has("*"),
    "if '*' is present, must not specify other RuntimeClass names",
  );
}
