import {
  duplicate,
  type FieldError,
  type FieldPath,
  forbiddenField,
  invalid,
  required,
  unsupported,
} from "../../api/field-error.js";
import type { IDRange, PodSecurityPolicy, PodSecurityPolicySpec } from "../../api/generated/policy.js";
import { dns1123SubdomainErrors } from "../../api/names.js";
import {
  APP_ARMOR_ALLOWED_KEY,
  APP_ARMOR_DEFAULT_KEY,
  SECCOMP_ALLOWED_KEY,
  SECCOMP_DEFAULT_KEY,
} from "../../api/security-profiles.js";
import { byteLength, goQuote } from "../../api/text.js";
import type { Strategy } from "../strategy.js";

export const podSecurityPolicyStrategy: Strategy<PodSecurityPolicy> = {
  defaults({ spec }) {
    spec.allowPrivilegeEscalation ??= true;
  },
  prepare({ spec }, { oldObject }) {
    // The ProcMountType gate is off by default in every release that has this kind.
    if (oldObject?.spec.allowedProcMountTypes === undefined) delete spec.allowedProcMountTypes;
  },
  validate(policy) {
    const { metadata, spec } = policy.value;
    policy.report([
      ...profileErrors(metadata.annotations ?? {}),
      ...strategyErrors(spec),
      ...capabilityErrors(spec),
      ...escalationErrors(spec),
      ...volumeErrors(spec),
      ...sysctlErrors(spec),
      ...runtimeClassErrors(spec),
    ]);
  },
};

function profileErrors(annotations: Readonly<Record<string, string>>): FieldError[] {
  const faults = (key: string, profiles: string[], check: (profile: string) => string[]) =>
    profiles.flatMap((profile) =>
      check(profile).map((fault) => invalid(["metadata", "annotations", { key }], profile, fault)),
    );
  const one = (key: string) => (annotations[key] ? [annotations[key]] : []);
  const list = (key: string) => one(key).flatMap((text) => text.split(","));
  return [
    ...faults(APP_ARMOR_DEFAULT_KEY, one(APP_ARMOR_DEFAULT_KEY), appArmorFaults),
    ...faults(APP_ARMOR_ALLOWED_KEY, list(APP_ARMOR_ALLOWED_KEY), appArmorFaults),
    ...faults(SECCOMP_DEFAULT_KEY, one(SECCOMP_DEFAULT_KEY), seccompFaults),
    ...faults(SECCOMP_ALLOWED_KEY, list(SECCOMP_ALLOWED_KEY), (profile) =>
      profile === "*" ? [] : seccompFaults(profile),
    ),
  ];
}

function appArmorFaults(profile: string): string[] {
  const known = ["", "runtime/default", "unconfined"].includes(profile) || profile.startsWith("localhost/");
  return known ? [] : [`invalid AppArmor profile name: ${goQuote(profile)}`];
}

function seccompFaults(profile: string): string[] {
  if (["runtime/default", "docker/default", "unconfined"].includes(profile)) return [];
  if (!profile.startsWith("localhost/")) return ["must be a valid seccomp profile"];
  return [...(profile.startsWith("localhost//") ? ["must be a relative path"] : []), ...backstepFaults(profile)];
}

function backstepFaults(path: string): string[] {
  return path.split("/").includes("..") ? ["must not contain '..'"] : [];
}

const GROUP_RULES = ["MayRunAs", "MustRunAs", "RunAsAny"];
const STRATEGY_RULES = [
  ["runAsUser", ["MustRunAs", "MustRunAsNonRoot", "RunAsAny"]],
  ["runAsGroup", ["MustRunAs", "RunAsAny", "MayRunAs"]],
  ["seLinux", ["MustRunAs", "RunAsAny"]],
  ["supplementalGroups", GROUP_RULES],
  ["fsGroup", GROUP_RULES],
] as const;

function strategyErrors(spec: PodSecurityPolicySpec): FieldError[] {
  const errors: FieldError[] = [];
  for (const [field, rules] of STRATEGY_RULES) {
    const strategy: { rule?: string; ranges?: IDRange[] } | undefined = spec[field];
    if (strategy === undefined) continue;
    const { rule = "", ranges = [] } = strategy;
    const path = ["spec", field, "ranges"];
    if (!rules.some((each) => each === rule)) errors.push(unsupported(["spec", field, "rule"], rule, rules));
    // Only runAsGroup is checked for this. The others are stored without ranges, and then admit nothing.
    if (
      field === "runAsGroup" &&
      (rule === "RunAsAny" ? ranges.length > 0 : GROUP_RULES.includes(rule) && ranges.length === 0)
    ) {
      errors.push(
        invalid(path, ranges, rule === "RunAsAny" ? "Ranges must be empty" : "must provide at least one range"),
      );
    }
    errors.push(...ranges.flatMap((range, i) => rangeErrors(range, [...path, i])));
  }
  return errors;
}

function rangeErrors({ min, max }: IDRange, path: FieldPath): FieldError[] {
  const errors: FieldError[] = [];
  if (min < 0) errors.push(invalid([...path, "min"], min, "min cannot be negative"));
  if (max < 0) errors.push(invalid([...path, "max"], max, "max cannot be negative"));
  if (min > max) errors.push(invalid([...path, "min"], min, "min cannot be greater than max"));
  return errors;
}

/** The server leaves `spec` out of these paths. */
function capabilityErrors(spec: PodSecurityPolicySpec): FieldError[] {
  const { requiredDropCapabilities: dropped = [] } = spec;
  const errors = (["defaultAddCapabilities", "allowedCapabilities"] as const).flatMap((field) =>
    (spec[field] ?? [])
      .filter((capability) => dropped.includes(capability))
      .map((capability) =>
        invalid([field], capability, `capability is listed in ${field} and requiredDropCapabilities`),
      ),
  );
  if (dropped.length > 0 && spec.allowedCapabilities?.includes("*")) {
    errors.unshift(
      invalid(["requiredDropCapabilities"], dropped, "must be empty when all capabilities are allowed by a wildcard"),
    );
  }
  return errors;
}

function escalationErrors(spec: PodSecurityPolicySpec): FieldError[] {
  if (!spec.defaultAllowPrivilegeEscalation || spec.allowPrivilegeEscalation) return [];
  const detail =
    "Cannot set DefaultAllowPrivilegeEscalation to true without also setting AllowPrivilegeEscalation to true";
  return [invalid(["spec", "defaultAllowPrivilegeEscalation"], true, detail)];
}

const VOLUME_TYPES = [
  "*",
  "awsElasticBlockStore",
  "azureDisk",
  "azureFile",
  "cephFS",
  "cinder",
  "configMap",
  "csi",
  "downwardAPI",
  "emptyDir",
  "ephemeral",
  "fc",
  "flexVolume",
  "flocker",
  "gcePersistentDisk",
  "gitRepo",
  "glusterfs",
  "hostPath",
  "iscsi",
  "nfs",
  "persistentVolumeClaim",
  "photonPersistentDisk",
  "portworxVolume",
  "projected",
  "quobyte",
  "rbd",
  "scaleIO",
  "secret",
  "storageos",
  "vsphereVolume",
];

/** The repeated steps in the drivers' paths are the server's. */
function volumeErrors(spec: PodSecurityPolicySpec): FieldError[] {
  const errors = (spec.volumes ?? [])
    .filter((type) => !VOLUME_TYPES.includes(type))
    .map((type) => unsupported(["spec", "volumes"], type, VOLUME_TYPES));
  for (const [i, { pathPrefix }] of (spec.allowedHostPaths ?? []).entries()) {
    const path = ["spec", "allowedHostPaths", i];
    if (!pathPrefix) {
      errors.push(required(path, "is required"));
      break;
    }
    errors.push(...backstepFaults(pathPrefix).map((fault) => invalid(path, pathPrefix, fault)));
  }
  for (const [i, { driver }] of (spec.allowedFlexVolumes ?? []).entries()) {
    const path = ["spec", "allowedFlexVolumes", "allowedFlexVolumes", i, "driver"];
    if (!driver) errors.push(required(path, "must specify a driver"));
  }
  for (const [i, { name }] of (spec.allowedCSIDrivers ?? []).entries()) {
    const path = ["spec", "allowedCSIDrivers", "allowedCSIDriver", i, "name"];
    if (!name) errors.push(required(path));
    if (byteLength(name) > 63) errors.push({ type: "Too long", path, detail: "must have at most 63 bytes" });
    errors.push(...dns1123SubdomainErrors(name.toLowerCase()).map((fault) => invalid(path, name, fault)));
  }
  return errors;
}

const SYSCTL_PATTERN = /^([a-z0-9]([-_a-z0-9]*[a-z0-9])?\.)*([a-z0-9][-_a-z0-9]*)?[a-z0-9*]$/;
const LONGEST_SYSCTL = 253;

/** Whether a sysctl's name, or a pattern, falls under `pattern`. Only a last `*` is a wildcard. */
export function matchesSysctl(pattern: string, name: string): boolean {
  return pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
}

function sysctlErrors({ allowedUnsafeSysctls = [], forbiddenSysctls = [] }: PodSecurityPolicySpec): FieldError[] {
  const allowedPath = ["spec", "allowedUnsafeSysctls"];
  const forbiddenPath = ["spec", "forbiddenSysctls"];
  const overlaps = allowedUnsafeSysctls.flatMap((allowed, i) =>
    forbiddenSysctls.flatMap((forbidden, j) => {
      if (matchesSysctl(forbidden, allowed))
        return invalid([...allowedPath, i], allowed, `sysctl overlaps with ${forbidden}`);
      if (matchesSysctl(allowed, forbidden))
        return invalid([...forbiddenPath, j], forbidden, `sysctl overlaps with ${allowed}`);
      return [];
    }),
  );
  return [
    ...sysctlListErrors(allowedUnsafeSysctls, allowedPath),
    ...sysctlListErrors(forbiddenSysctls, forbiddenPath),
    ...overlaps,
  ];
}

function sysctlListErrors(patterns: readonly string[], path: FieldPath): FieldError[] {
  const errors = patterns.flatMap((pattern, i) => {
    if (pattern === "") return invalid([...path, i], pattern, "empty sysctl not allowed");
    if (pattern.length <= LONGEST_SYSCTL && SYSCTL_PATTERN.test(pattern)) return [];
    const detail = `must have at most ${LONGEST_SYSCTL} characters and match regex ${SYSCTL_PATTERN.source.slice(1, -1)}`;
    return invalid([...path, i], pattern, detail);
  });
  if (patterns.length > 1 && patterns.includes("*")) {
    errors.push(forbiddenField([...path, "items"], "if '*' is present, must not specify other sysctls"));
  }
  return errors;
}

function runtimeClassErrors({ runtimeClass }: PodSecurityPolicySpec): FieldError[] {
  if (runtimeClass === undefined) return [];
  const { defaultRuntimeClassName: fallback } = runtimeClass;
  const names = runtimeClass.allowedRuntimeClassNames ?? [];
  const path = ["spec", "runtimeClass", "allowedRuntimeClassNames"];
  const nameErrors = (name: string, at: FieldPath) =>
    dns1123SubdomainErrors(name).map((fault) => invalid(at, name, fault));

  const errors = names.flatMap((name, i) => [
    ...(name === "*" ? [] : nameErrors(name, [...path, i])),
    ...(names.indexOf(name) < i ? [duplicate([...path, i], name)] : []),
  ]);
  if (fallback !== undefined) {
    errors.push(...nameErrors(fallback, ["spec", "runtimeClass", "defaultRuntimeClassName"]));
    if (!names.includes(fallback) && !names.includes("*"))
      errors.push(required(path, `default ${goQuote(fallback)} must be allowed`));
  }
  if (names.length > 1 && names.includes("*")) {
    errors.push(invalid(path, names, "if '*' is present, must not specify other RuntimeClass names"));
  }
  return errors;
}
