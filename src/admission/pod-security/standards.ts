import type { PodTemplateSpec } from "../../api/generated/built-in.js";
import { containersOf } from "../../api/pod.js";
import type { Release } from "../../releases/release.js";
import type { Check, Inspection, PodView, Violation } from "./check.js";
import { allowPrivilegeEscalation } from "./checks/allow-privilege-escalation.js";
import { appArmorProfile } from "./checks/app-armor-profile.js";
import { capabilitiesBaseline } from "./checks/capabilities-baseline.js";
import { capabilitiesRestricted } from "./checks/capabilities-restricted.js";
import { hostNamespaces } from "./checks/host-namespaces.js";
import { hostPathVolumes } from "./checks/host-path-volumes.js";
import { hostPorts } from "./checks/host-ports.js";
import { hostProbes } from "./checks/host-probes.js";
import { privileged } from "./checks/privileged.js";
import { procMountBaseline, procMountRestricted } from "./checks/proc-mount.js";
import { restrictedVolumes } from "./checks/restricted-volumes.js";
import { runAsNonRoot } from "./checks/run-as-non-root.js";
import { runAsUser } from "./checks/run-as-user.js";
import { seLinuxOptions } from "./checks/se-linux-options.js";
import { seccompBaseline } from "./checks/seccomp-baseline.js";
import { seccompRestricted } from "./checks/seccomp-restricted.js";
import { sysctls } from "./checks/sysctls.js";
import { windowsHostProcess } from "./checks/windows-host-process.js";
import type { Standard } from "./labels.js";

// Both lists are in the order in which the server reports violations.
const BASELINE: readonly Check[] = [
  appArmorProfile,
  capabilitiesBaseline,
  hostNamespaces,
  hostPathVolumes,
  hostPorts,
  hostProbes,
  privileged,
  procMountBaseline,
  seLinuxOptions,
  seccompBaseline,
  sysctls,
  windowsHostProcess,
];
const RESTRICTED: readonly Check[] = [
  allowPrivilegeEscalation,
  capabilitiesRestricted,
  procMountRestricted,
  restrictedVolumes,
  runAsNonRoot,
  runAsUser,
  seccompRestricted,
];

export function viewOf({ metadata, spec }: PodTemplateSpec, release: Release): PodView {
  return { metadata, spec, containers: containersOf(spec), release };
}

export function violationsOf(pod: PodView, { level, version }: Standard): Violation[] {
  if (level === "privileged") return [];
  // A server knows no version of the standard that is newer than itself.
  const known = Math.min(version === "latest" ? Infinity : version, latestStandard(pod));
  const restricted = level === "restricted" ? RESTRICTED.filter((check) => revisionOf(check, known)) : [];
  const baseline = BASELINE.filter((check) => !restricted.some(({ replaces }) => replaces === check));
  return [...baseline, ...restricted].flatMap((check) => revisionOf(check, known)?.(pod) ?? []);
}

/** Whether any labels at all could make the server object to this Pod. */
export function violatesSomeStandard(pod: PodView): boolean {
  const fails = (check: Check) =>
    check.revisions.some(({ since, inspect }) => since <= latestStandard(pod) && inspect(pod));
  return RESTRICTED.some(fails) || BASELINE.some(fails);
}

/** Each release brings a version of the standard, with its own number. */
const latestStandard = (pod: PodView): number => pod.release.minor;

function revisionOf(check: Check, version: number): Inspection | undefined {
  return check.revisions.findLast(({ since }) => since <= version)?.inspect;
}
