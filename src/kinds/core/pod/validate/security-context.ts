import type { PodSecurityContext, PodSpec, SecurityContext } from "../../../../api/generated/built-in.js";
import type { Field } from "../../../toolkit/field.js";
import { windowsOptions } from "./operating-system.js";
import { appArmorProfile, seccompProfile } from "./profiles.js";
import { type PodScope, storedContainerHas } from "./scope.js";

const SYSCTL_SEGMENT = "[a-z0-9]([-_a-z0-9]*[a-z0-9])?";
const SYSCTL_FORMAT = `^(${SYSCTL_SEGMENT}[\\./])*${SYSCTL_SEGMENT}$`;
const SYSCTL_NAME = new RegExp(SYSCTL_FORMAT);
const IPC_SYSCTL = /^(?:kernel\.(?:sem|shm(?:all|max|mni|_rmid_forced)?|msg(?:max|mnb|mni)?)$|fs\.mqueue\.)/;

function id(field: Field<number | undefined>): void {
  field.between(0, 2 ** 31 - 1);
}

function eitherLevel(context: Field<SecurityContext | PodSecurityContext>): void {
  id(context.at("runAsUser"));
  id(context.at("runAsGroup"));
  context.at("seccompProfile").check(seccompProfile);
  context.at("appArmorProfile").check(appArmorProfile);
  context.at("windowsOptions").check(windowsOptions);
}

export function containerSecurityContext(context: Field<SecurityContext>, spec: PodSpec): void {
  const { allowPrivilegeEscalation, privileged, capabilities, procMount } = context.value;
  eitherLevel(context);
  context.at("procMount").oneOf(["Default", "Unmasked"]);
  if (procMount === "Unmasked" && spec.hostUsers !== false && context.release.has("unmasked-needs-user-namespace")) {
    context.at("procMount").invalid("`hostUsers` must be false to use `Unmasked`");
  }
  if (allowPrivilegeEscalation !== false) return;
  const cannot = "cannot set `allowPrivilegeEscalation` to false and";
  if (privileged) context.invalid(`${cannot} \`privileged\` to true`);
  // Kubernetes oddity: the usual spelling, SYS_ADMIN, passes.
  if (capabilities?.add?.includes("CAP_SYS_ADMIN")) context.invalid(`${cannot} \`capabilities.Add\` CAP_SYS_ADMIN`);
}

export function podSecurityContext(context: Field<PodSecurityContext>, spec: Field<PodSpec>): void {
  const { release } = context;
  eitherLevel(context);
  id(context.at("fsGroup"));
  context.at("supplementalGroups").each(id);
  context.at("fsGroupChangePolicy").oneOf(["Always", "OnRootMismatch"]);
  context.at("supplementalGroupsPolicy").oneOf(["Merge", "Strict"]);
  context.at("seLinuxChangePolicy").check((policy) => {
    policy.oneOf(
      release.has("SELinuxMount") || policy.stored !== undefined ? ["MountOption", "Recursive"] : ["Recursive"],
    );
  });
  if (spec.value.shareProcessNamespace && spec.value.hostPID) {
    const shared = spec.at("shareProcessNamespace").shownAs(context, "shareProcessNamespace");
    shared.invalid("ShareProcessNamespace and HostPID cannot both be enabled");
  }
  if (!context.value.sysctls) return;

  const seen = new Set<string>();
  context.at("sysctls").each((sysctl) => {
    const name = sysctl.at("name");
    if (name.value.length <= 253 && SYSCTL_NAME.test(name.value)) name.unique(seen);
    else name.required().invalidIfSet(`must have at most 253 characters and match regex ${SYSCTL_FORMAT}`);
  });
  if (release.has("host-sysctls-refused")) spec.ratchet(hostSysctls);
}

/** A Pod may not tune a namespace that it shares with its node. */
function hostSysctls(spec: Field<PodSpec>): void {
  spec
    .at("securityContext")
    .at("sysctls")
    .each((sysctl) => {
      const name = sysctl.at("name");
      // A name with a slash before its first dot has the two in each other's places.
      const dotted = /^[^.]*\//.test(name.value)
        ? name.value.replace(/[./]/g, (c) => (c === "." ? "/" : "."))
        : name.value;
      const [start = ""] = dotted.split("*");
      if (spec.value.hostNetwork && start.startsWith("net."))
        name.invalid("may not be specified when 'hostNetwork' is true");
      if (spec.value.hostIPC && IPC_SYSCTL.test(start)) name.invalid("may not be specified when 'hostIPC' is true");
    });
}

/** What a Pod with a user namespace of its own cannot have. */
export function hostUsers(scope: PodScope): void {
  const { spec } = scope;
  const { release, stored } = spec;
  if (spec.value.hostUsers !== false) return;
  const detail = "when `hostUsers` is false";
  const wasSo = stored?.hostUsers === false;
  const mayShareNetwork = release.has("UserNamespacesHostNetworkSupport") || (wasSo && stored.hostNetwork);
  if (!mayShareNetwork) spec.at("hostNetwork").absent(detail);
  // Kubernetes oddity: these two go by their names in Go.
  spec.at("hostPID").renamed("HostPID").absent(detail);
  spec.at("hostIPC").renamed("HostIPC").absent(detail);
  if (!release.has("user-namespaces-without-devices")) return;
  if (wasSo && storedContainerHas(scope, ({ volumeDevices }) => volumeDevices !== undefined)) return;
  for (const container of scope.containers) container.at("volumeDevices").absent(detail);
}
