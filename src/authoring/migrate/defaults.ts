// What a PodSecurityPolicy sets where a Pod has left it unset.
import { defaultId } from "../../admission/pod-security-policy/rules/id-ranges.js";
import type { PodSecurityPolicy } from "../../api/generated/policy.js";
import {
  APP_ARMOR_DEFAULT_KEY,
  APP_ARMOR_PREFIX,
  SECCOMP_DEFAULT_KEY,
  SECCOMP_POD_KEY,
} from "../../api/security-profiles.js";
import { anyOf, indent, quote, strings } from "./cel-text.js";

export interface Default {
  /** A CEL condition: the Pod is yet to get it. */
  readonly isDue: string;
  /** What the Pod's author is told where it is too late for a default. */
  readonly message: string;
  /** CEL that gives a list of JSON patches, which is empty unless it is due. */
  readonly patches: string;
  /** For a default of containers: whether the one with the security context `c` is yet to get it. */
  readonly isDueIn?: string;
}

type Spec = PodSecurityPolicy["spec"];

export function add(path: string, value: string): string {
  const line = `JSONPatch{op: 'add', path: ${path}, value: ${value}}`;
  return line.includes("\n") ? `JSONPatch{op: 'add', path: ${path},\n  value: ${value}}` : line;
}

export function annotationPath(key: string): string {
  return quote(`/metadata/annotations/${key.replaceAll("/", "~1")}`);
}

/** A patch for each container whose security context `c` meets the condition. `i` is its index. */
export function forContainers(condition: string, field: string, value: string): string {
  const patch = add(`variables.paths[i] + '/securityContext${field}'`, value);
  return `variables.contexts.transformList(i, c, ${condition},\n${indent(patch)})`;
}

function ofPod(field: string, isDue: string, path: string, value: string): Default {
  return { isDue, message: `${field} must be set`, patches: `(${isDue} ?\n${indent(`[${add(path, value)}]`)} : [])` };
}

function ofPodContext(field: string, value: string | number | undefined): Default | undefined {
  if (value === undefined) return undefined;
  return ofPod(field, `!has(variables.pod.${field})`, `'/spec/securityContext/${field}'`, String(value));
}

/** `unless` are the fields of which any one makes the default needless. */
function ofContainers(
  field: string,
  value: number | boolean | undefined,
  unless: readonly string[],
): Default | undefined {
  if (value === undefined) return undefined;
  const isDueIn = unless.map((each) => `!has(${each})`).join(" && ");
  return {
    isDueIn,
    isDue: `variables.contexts.exists(c, ${isDueIn})`,
    message: `${field} must be set`,
    patches: forContainers(isDueIn, `/${field}`, String(value)),
  };
}

export function defaultsOf({ spec, metadata: { annotations = {} } }: PodSecurityPolicy): Default[] {
  const inherited = (field: string): string[] => [`c.${field}`, `variables.pod.${field}`];
  const escalation = spec.allowPrivilegeEscalation ? spec.defaultAllowPrivilegeEscalation : false;
  const [group, runtime] = [defaultId(spec.supplementalGroups), spec.runtimeClass?.defaultRuntimeClassName];
  const [seccomp, appArmor] = [annotations[SECCOMP_DEFAULT_KEY], annotations[APP_ARMOR_DEFAULT_KEY]];
  const isNonRoot = spec.runAsUser.rule === "MustRunAsNonRoot";
  return [
    ofPodContext("fsGroup", defaultId(spec.fsGroup)),
    ofPodContext("supplementalGroups", group === undefined ? undefined : `[${group}]`),
    ofPodContext("seLinuxOptions", seLinuxOptions(spec)),
    runtime &&
      ofPod("runtimeClassName", "!has(object.spec.runtimeClassName)", "'/spec/runtimeClassName'", quote(runtime)),
    seccomp && ofPod("seccompProfile", "variables.podSeccomp == ''", annotationPath(SECCOMP_POD_KEY), quote(seccomp)),
    appArmor && appArmorProfile(appArmor),
    ofContainers("runAsUser", defaultId(spec.runAsUser), inherited("runAsUser")),
    ofContainers("runAsNonRoot", isNonRoot || undefined, [...inherited("runAsNonRoot"), ...inherited("runAsUser")]),
    ofContainers("runAsGroup", defaultId(spec.runAsGroup), inherited("runAsGroup")),
    ofContainers("allowPrivilegeEscalation", escalation, ["c.allowPrivilegeEscalation"]),
    ofContainers("readOnlyRootFilesystem", spec.readOnlyRootFilesystem || undefined, ["c.readOnlyRootFilesystem"]),
    capabilities(spec),
  ].flatMap((each) => each || []);
}

function seLinuxOptions({ seLinux }: Spec): string | undefined {
  const entries = Object.entries(seLinux.seLinuxOptions ?? {}).map(([key, value]) => `'${key}': ${quote(value ?? "")}`);
  return seLinux.rule === "MustRunAs" ? `{${entries.join(", ")}}` : undefined;
}

/** The server makes the field from the annotation, except on Windows, where it would refuse the field. */
function appArmorProfile(profile: string): Default {
  const path = `${annotationPath(APP_ARMOR_PREFIX)} + variables.containers[i].name`;
  return {
    isDue: "'' in variables.appArmor",
    message: "appArmorProfile must be set",
    patches: `variables.appArmor.transformList(i, name, name == '',\n${indent(add(path, quote(profile)))})`,
  };
}

function capabilities({
  defaultAddCapabilities: adds = [],
  requiredDropCapabilities: drops = [],
}: Spec): Default | undefined {
  if (adds.length + drops.length === 0) return undefined;
  const [added, dropped] = ["c.?capabilities.?add.orValue([])", "c.?capabilities.?drop.orValue([])"];
  const parts = [
    { names: adds, among: `${added} + ${dropped}`, verb: "add or drop" },
    { names: drops, among: dropped, verb: "drop" },
  ].filter(({ names }) => names.length > 0);
  const isDueIn = anyOf(parts.map(({ names, among }) => `!sets.contains(${among}, ${strings(names)})`));
  const value = `{
    'add': dyn(${added}${adds.length > 0 ? ` + ${strings(adds)}.filter(name, !(name in ${dropped}))` : ""}),
    'drop': dyn(${dropped}${drops.length > 0 ? ` + ${strings(drops)}` : ""})
  }.transformMap(key, names,
    // Sorted, and each name once. Not every release has sort().
    [names.map(a, size(names.filter(b, b < a)))].map(ranks,
      names.transformList(n, name, n in ranks, names[ranks.indexOf(n)]))[0])`;
  return {
    isDueIn,
    isDue: `variables.contexts.exists(c, ${isDueIn})`,
    message: `each container must ${parts.map(({ names, verb }) => `${verb} ${names.join(", ")}`).join(" and ")}`,
    patches: forContainers(isDueIn, "/capabilities", value),
  };
}
