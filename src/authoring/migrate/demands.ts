// What a PodSecurityPolicy asks of the values that a Pod sets. What it leaves unset is for defaults.ts.
import type { IDRange, PodSecurityPolicy } from "../../api/generated/policy.js";
import {
  APP_ARMOR_ALLOWED_KEY,
  APP_ARMOR_DEFAULT_KEY,
  SECCOMP_ALLOWED_KEY,
  SECCOMP_DEFAULT_KEY,
} from "../../api/security-profiles.js";
import { type IdStrategy, isRanged } from "../../admission/pod-security-policy/rules/id-ranges.js";
import { safeSysctls } from "../../admission/pod-security/checks/sysctls.js";
import { anyOf, quote, strings } from "./cel-text.js";

export interface Demand {
  /** A CEL condition. */
  readonly holds: string;
  /** What the Pod's author is told if it does not. */
  readonly message: string;
}

type Spec = PodSecurityPolicy["spec"];
/** A part of a policy that allows everything demands nothing. */
type Demands = (Demand | false | undefined)[];

const LAST_MINOR_WITH_POLICIES = 24;
const HIGHEST_PORT = 65_535;

/** Of every policy: `allowedProcMountTypes` was behind a gate that never came on. */
export const MASKED_PROC: Demand = {
  holds: "variables.contexts.all(c, c.?procMount.orValue('Default') == 'Default')",
  message: "procMount must be Default",
};

export function demandsOf(policy: PodSecurityPolicy): Demand[] {
  const { spec } = policy;
  return [
    ...privileges(spec),
    ...hostAccess(spec),
    ...volumes(spec),
    ...identities(spec),
    seLinux(spec),
    ...sysctls(spec),
    runtimeClass(spec),
    seccomp(policy),
    appArmor(policy),
    MASKED_PROC,
  ].flatMap((each) => each || []);
}

function oneOf(names: readonly string[]): string {
  return names.filter(Boolean).join(", ") || "none";
}

function within(name: string, ranges: readonly IDRange[]): string {
  return anyOf(
    ranges.map(({ min, max }) => (min === max ? `${name} == ${min}` : `${name} >= ${min} && ${name} <= ${max}`)),
  );
}

function rangesText(ranges: readonly IDRange[]): string {
  return oneOf(ranges.map(({ min, max }) => (min === max ? String(min) : `${min}-${max}`)));
}

function privileges(spec: Spec): Demands {
  const not = (field: string, value: boolean): Demand => ({
    holds: `variables.contexts.all(c, c.?${field} != optional.of(${value}))`,
    message: `${field} must not be ${value}`,
  });
  const capabilities = [...(spec.allowedCapabilities ?? []), ...(spec.defaultAddCapabilities ?? [])];
  return [
    !spec.privileged && not("privileged", true),
    !spec.allowPrivilegeEscalation && not("allowPrivilegeEscalation", true),
    spec.readOnlyRootFilesystem && not("readOnlyRootFilesystem", false),
    !spec.allowedCapabilities?.includes("*") && {
      holds: `variables.contexts.all(c, c.?capabilities.?add.orValue([]).all(name, name in ${strings(capabilities)}))`,
      message: `capabilities that may be added: ${oneOf(capabilities)}`,
    },
  ];
}

function hostAccess(spec: Spec): Demands {
  const { hostPorts = [] } = spec;
  return [
    ...(["hostNetwork", "hostPID", "hostIPC"] as const).map(
      (field) =>
        !spec[field] && { holds: `!object.spec.?${field}.orValue(false)`, message: `${field} must not be true` },
    ),
    !hostPorts.some(({ min, max }) => min <= 1 && max >= HIGHEST_PORT) && {
      holds: `variables.hostPorts.all(ports, ${hostPorts.length > 0 ? `ports.all(p, ${within("p", hostPorts)})` : "size(ports) == 0"})`,
      message: `allowed host ports: ${rangesText(hostPorts)}`,
    },
  ];
}

function volumes({ volumes: allowed = [], allowedHostPaths, allowedFlexVolumes, allowedCSIDrivers }: Spec): Demands {
  const types = allowed.map((type) => (type === "cephFS" ? "cephfs" : type));
  const token = types.includes("secret") || types.includes("projected") ? ["token"] : [];
  const drivers = (type: string, names: string[]): Demand => ({
    holds: `variables.volumes.all(v, !has(v.${type}) || v.${type}.driver in ${strings(names)})`,
    message: `allowed ${type} drivers: ${oneOf(names)}`,
  });
  const under = (variable: string, what: string, paths: NonNullable<typeof allowedHostPaths>): Demand => {
    const prefixes = paths.map(({ pathPrefix = "" }) => (pathPrefix.endsWith("/") ? pathPrefix : `${pathPrefix}/`));
    return {
      holds: `variables.${variable}.all(path, ${anyOf(prefixes.map((prefix) => `path.startsWith(${quote(prefix)})`))})`,
      message: `${what} host paths: ${oneOf(prefixes)}`,
    };
  };
  const writable = allowedHostPaths?.filter(({ readOnly }) => !readOnly) ?? [];
  return [
    !types.includes("*") && {
      holds: `variables.volumeTypes.all(each, each in ${strings([...types, ...token])})`,
      message: `allowed volume types: ${oneOf(types)}`,
    },
    allowedFlexVolumes &&
      drivers(
        "flexVolume",
        allowedFlexVolumes.map(({ driver }) => driver),
      ),
    allowedCSIDrivers &&
      drivers(
        "csi",
        allowedCSIDrivers.map(({ name }) => name),
      ),
    allowedHostPaths && under("hostPaths", "allowed", allowedHostPaths),
    allowedHostPaths && writable.length < allowedHostPaths.length && under("writtenHostPaths", "writable", writable),
  ];
}

function identities(spec: Spec): Demands {
  function ranged(field: string, ids: string, strategy: IdStrategy): Demand | false {
    const ranges = strategy?.ranges ?? [];
    return (
      isRanged(strategy) && {
        holds: `${ids}.all(id, ${within("id", ranges)})`,
        message: `${field} must be in ${rangesText(ranges)}`,
      }
    );
  }
  return [
    spec.runAsUser.rule === "MustRunAsNonRoot" && {
      holds:
        "!(0 in variables.runAsUsers) && variables.contexts.all(c, c.?runAsNonRoot.or(variables.pod.?runAsNonRoot).orValue(true))",
      message: "runAsUser must not be 0, nor runAsNonRoot false",
    },
    ranged("runAsUser", "variables.runAsUsers", spec.runAsUser),
    ranged("runAsGroup", "variables.runAsGroups", spec.runAsGroup),
    ranged("fsGroup", "[?variables.pod.?fsGroup]", spec.fsGroup),
    ranged("supplementalGroups", "variables.pod.?supplementalGroups.orValue([])", spec.supplementalGroups),
  ];
}

function seLinux({ seLinux: { rule, seLinuxOptions: wanted = {} } }: Spec): Demand | false {
  const fields = ["user", "role", "type", "level"] as const;
  const tests = fields.map((field) => {
    const [found, value] = [`o.?${field}.orValue('')`, wanted[field] ?? ""];
    const start = value.indexOf(":") + 1;
    const categories = value.slice(start).split(",");
    if (field !== "level" || start === 0 || categories.length < 2) return `${found} == ${quote(value)}`;
    // The categories of a level may come in any order.
    return `size(${found}) == ${value.length} && ${found}.startsWith(${quote(value.slice(0, start))}) &&
  sets.equivalent(${found}.substring(${start}).split(','), ${strings(categories)})`;
  });
  return (
    rule === "MustRunAs" && {
      holds: `variables.seLinux.all(o,\n  ${tests.join(" &&\n  ")})`,
      message: `seLinuxOptions must be: ${oneOf(fields.map((field) => (wanted[field] ? `${field} ${wanted[field]}` : "")))}`,
    }
  );
}

function sysctls({ forbiddenSysctls = [], allowedUnsafeSysctls = [] }: Spec): Demands {
  function matches(patterns: readonly string[]): string {
    const names = patterns.filter((each) => !each.endsWith("*"));
    const prefixes = patterns.filter((each) => each.endsWith("*")).map((each) => each.slice(0, -1));
    return anyOf([
      ...prefixes.map((prefix) => `name.startsWith(${quote(prefix)})`),
      ...(names.length > 0 ? [`name in ${strings(names)}`] : []),
    ]);
  }
  return [
    forbiddenSysctls.length > 0 && {
      holds: `!variables.sysctls.exists(name, ${matches(forbiddenSysctls)})`,
      message: `forbidden sysctls: ${oneOf(forbiddenSysctls)}`,
    },
    !allowedUnsafeSysctls.includes("*") && {
      holds: `variables.sysctls.all(name, ${matches([...safeSysctls(LAST_MINOR_WITH_POLICIES), ...allowedUnsafeSysctls])})`,
      message: `allowed unsafe sysctls: ${oneOf(allowedUnsafeSysctls)}`,
    },
  ];
}

function runtimeClass({ runtimeClass: strategy }: Spec): Demand | undefined {
  const names = strategy?.allowedRuntimeClassNames ?? [];
  if (!strategy || names.includes("*")) return undefined;
  return {
    holds: `!has(object.spec.runtimeClassName) || object.spec.runtimeClassName in ${strings(names)}`,
    message: `allowed runtime classes: ${oneOf(names)}`,
  };
}

/** No profile, written '', passes if the one that it stands for does. */
function profiles(variable: string, what: string, listed: readonly string[], unset: string | undefined): Demand {
  const names = listed.filter(Boolean);
  const mayBeUnset = unset !== undefined && listed.includes(unset);
  return {
    holds: `variables.${variable}.all(name, name in ${strings(mayBeUnset ? [...names, ""] : names)})`,
    message: `${mayBeUnset ? `allowed ${what} profiles` : `the ${what} profile must be one of`}: ${oneOf(names)}`,
  };
}

function seccomp({ metadata: { annotations = {} } }: PodSecurityPolicy): Demand | undefined {
  const listed = (annotations[SECCOMP_ALLOWED_KEY] ?? "").split(",");
  if (listed.includes("*")) return undefined;
  const synonyms = ["runtime/default", "docker/default"];
  const spellings = listed.flatMap((name) => (synonyms.includes(name) ? synonyms : name));
  return profiles("seccomp", "seccomp", [...new Set(spellings)], annotations[SECCOMP_DEFAULT_KEY] ?? "");
}

function appArmor({ metadata: { annotations = {} } }: PodSecurityPolicy): Demand | undefined {
  const listed = annotations[APP_ARMOR_ALLOWED_KEY]?.split(",");
  return listed && profiles("appArmor", "AppArmor", listed, annotations[APP_ARMOR_DEFAULT_KEY] || undefined);
}
