// `spec.os`, and the options that only Windows has.
import type { WindowsSecurityContextOptions } from "../../../../api/generated/built-in.js";
import { dns1123SubdomainErrors } from "../../../../api/names.js";
import { byteLength } from "../../../../api/text.js";
import type { Field } from "../../../toolkit/field.js";
import { membersSet } from "../../../toolkit/members.js";
import type { PodScope } from "./scope.js";

const LINUX_ONLY = ["appArmorProfile", "seLinuxOptions", "seccompProfile", "runAsUser", "runAsGroup"] as const;
const LINUX_ONLY_IN_SPEC = ["hostUsers", "hostPID", "hostIPC", "shareProcessNamespace"] as const;
const LINUX_ONLY_IN_POD = [
  ...LINUX_ONLY,
  "fsGroup",
  "fsGroupChangePolicy",
  "sysctls",
  "supplementalGroups",
  "supplementalGroupsPolicy",
  "seLinuxChangePolicy",
] as const;
const LINUX_ONLY_IN_CONTAINER = [
  ...LINUX_ONLY,
  "capabilities",
  "readOnlyRootFilesystem",
  "privileged",
  "allowPrivilegeEscalation",
  "procMount",
] as const;

const NOT_ON_WINDOWS = "cannot be set for a windows pod";
const NET_BIOS_NAME = /^(?!\.)[^\\/:*?"<>|]{1,15}$/u;
const DOMAIN_LABEL = /^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/i;

export function operatingSystem(scope: PodScope): void {
  const { spec, containers } = scope;
  hostProcesses(scope);
  const os = spec.at("os");
  if (!os.value) return;
  os.at("name").required().renamed().oneOf(["linux", "windows"]);
  if (os.value.name === "linux") {
    const detail = "windows options cannot be set for a linux pod";
    spec.at("securityContext").at("windowsOptions").absent(detail);
    for (const container of containers) container.at("securityContext").at("windowsOptions").absent(detail);
  } else if (os.value.name === "windows") {
    notOnWindows(spec, LINUX_ONLY_IN_SPEC);
    notOnWindows(spec.at("securityContext").or({}), LINUX_ONLY_IN_POD);
    // Kubernetes oddity: of its lists, only this one may not even be empty.
    const groups = spec.at("securityContext").at("supplementalGroups");
    if (groups.isSentEmpty) groups.forbidden(NOT_ON_WINDOWS);
    for (const container of containers) notOnWindows(container.at("securityContext").or({}), LINUX_ONLY_IN_CONTAINER);
  }
}

function notOnWindows<T extends object>(struct: Field<T>, names: readonly (keyof T & string)[]): void {
  for (const name of membersSet(struct, names)) struct.at(name).forbidden(NOT_ON_WINDOWS);
}

/** Containers that run as processes of a Windows node: all of a Pod's, or none. */
function hostProcesses({ spec, containers }: PodScope): void {
  const ofPod = spec.value.securityContext?.windowsOptions?.hostProcess;
  let count = 0;
  for (const container of containers) {
    const own = container.value.securityContext?.windowsOptions?.hostProcess;
    if (own ?? ofPod) count++;
    if (own === undefined || ofPod === undefined || own === ofPod) continue;
    const field = container.at("securityContext").at("windowsOptions").at("hostProcess");
    field.invalid(`pod hostProcess value must be identical if both are specified, was ${ofPod}`);
  }
  if (count === 0) return;
  if (count < containers.length) {
    spec.invalid("If pod contains any hostProcess containers then all containers must be HostProcess containers", "");
  }
  if (!spec.value.hostNetwork) {
    spec.at("hostNetwork").invalid("hostNetwork must be true if pod contains any hostProcess containers", false);
  }
}

export function windowsOptions(options: Field<WindowsSecurityContextOptions>): void {
  options.at("gmsaCredentialSpecName").matches(dns1123SubdomainErrors);
  options
    .at("gmsaCredentialSpec")
    .must((text) => text !== "", "gmsaCredentialSpec cannot be an empty string")
    .must((text) => byteLength(text) <= 64 * 1024, "gmsaCredentialSpec size must be under 64 KiB");
  options.at("runAsUserName").matches(userNameErrors);
}

/** `USER` or `DOMAIN\USER`. */
function userNameErrors(name: string): string[] {
  const parts = name.split("\\");
  if (name === "") return ["runAsUserName cannot be an empty string"];
  if (/(?=\p{ASCII})\p{Cc}/u.test(name)) return ["runAsUserName cannot contain control characters"];
  if (parts.length > 2) return ["runAsUserName cannot contain more than one backslash"];
  const [user = "", domain] = parts.reverse();
  const isDomain = (text: string) =>
    NET_BIOS_NAME.test(text) || text.split(".").every((label) => DOMAIN_LABEL.test(label));
  const faults: [found: boolean, complaint: string][] = [
    [byteLength(domain ?? "") >= 256, "Domain length must be under 256 characters"],
    [domain !== undefined && !isDomain(domain), "Domain doesn't match the NetBios nor the DNS format"],
    [user === "", "User cannot be empty"],
    [byteLength(user) > 104, "User length must not be longer than 104 characters"],
    [/^[. ]+$/.test(user), "User cannot contain only periods or spaces"],
    [/["/:;|=,+*?<>@[\]]/.test(user), 'User cannot contain the following characters: "/\\:;|=,+*?<>@[]'],
  ];
  return faults.filter(([found]) => found).map(([, complaint]) => `runAsUserName's ${complaint}`);
}
