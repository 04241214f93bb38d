// Regular, init and ephemeral containers.
import type { Container, ContainerPort, EphemeralContainer } from "../../../../api/generated/built-in.js";
import { dns1123LabelErrors, portNameErrors } from "../../../../api/names.js";
import { trimSpace } from "../../../../cel/text.js";
import type { Field } from "../../../toolkit/field.js";
import { membersSet } from "../../../toolkit/members.js";
import { portNumber } from "../../../toolkit/numbers.js";
import { environment } from "./environment.js";
import { mountsAndDevices } from "./mounts.js";
import { HOOKS_AND_PROBES, hooksAndProbes } from "./probes.js";
import { containerResources } from "./resources.js";
import { initRestartPolicy, regularRestartPolicy } from "./restart-policy.js";
import type { PodScope } from "./scope.js";
import { containerSecurityContext } from "./security-context.js";

const NOT_EPHEMERAL = ["ports", "resizePolicy", "restartPolicy", "restartPolicyRules", ...HOOKS_AND_PROBES] as const;

export const PULL_POLICIES: readonly string[] = ["Always", "IfNotPresent", "Never"];

export function containerLists(scope: PodScope): void {
  const { spec } = scope;
  const names = new Set<string>();
  const hostPorts = new Set<string>();
  const regular = spec.at("containers").required();
  regular.each((container) => {
    anyContainer(container, scope);
    container.at("name").unique(names);
    hooksAndProbes(container, spec.value);
    regularRestartPolicy(container, scope);
    uniqueHostPorts(container, hostPorts);
  });
  spec.at("initContainers").each((container) => initContainer(container, names, scope));
  spec.at("ephemeralContainers").check((list) => {
    for (const { name } of spec.value.initContainers ?? []) names.add(name);
    const targets = new Set(names);
    list.each((container) => ephemeralContainer(container, names, targets, scope));
  });
}

/** A template may have such an image, though no Pod can be made from it. */
export function unpaddedImage(container: Field<Container>): void {
  container.at("image").must((image) => image === trimSpace(image), "must not have leading or trailing whitespace");
}

function anyContainer(container: Field<Container>, scope: PodScope): void {
  container.at("name").required().matches(dns1123LabelErrors);
  container.at("image").required();
  container.at("imagePullPolicy").oneOf(PULL_POLICIES);
  const policy = container.at("terminationMessagePolicy");
  const policies = ["File", "FallbackToLogsOnError"];
  if (container.release.has("containers-checked-alike")) policy.oneOf(policies);
  else policy.must((text) => policies.includes(text), "must be 'File' or 'FallbackToLogsOnError'");
  container.at("ports").check(ports);
  environment(container, scope);
  mountsAndDevices(container, scope.volumes);
  containerResources(container, scope);
  container.at("securityContext").check(containerSecurityContext, scope.spec.value);
}

function ports(list: Field<ContainerPort[]>): void {
  const names = new Set<string>();
  list.each((port) => {
    const name = port.at("name");
    const known = port.errorCount;
    if (name.matches(portNameErrors).errorCount === known) name.unique(names);
    if (port.value.containerPort === 0) port.at("containerPort").missing();
    else portNumber(port.at("containerPort"));
    port.at("hostPort").check(portNumber);
    port.at("protocol").oneOf(["SCTP", "TCP", "UDP"]);
  });
}

function uniqueHostPorts(container: Field<Container>, seen: Set<string>): void {
  container.at("ports").each((port) => {
    const { protocol, hostIP = "", hostPort } = port.value;
    if (hostPort) port.at("hostPort").holding(`${protocol}/${hostIP}/${hostPort}`).unique(seen);
  });
}

function initContainer(container: Field<Container>, names: Set<string>, scope: PodScope): void {
  const { release } = container;
  const isSidecar = container.value.restartPolicy === "Always";
  const checkedAlike = release.has("containers-checked-alike");
  anyContainer(container, scope);
  initRestartPolicy(container, scope);
  if (container.value.name !== "" || names.has("")) container.at("name").unique(names);
  // They run one at a time. Kubernetes oddity: the error always names the first of them.
  if (container.value.ports) uniqueHostPorts(container.renamed(0), new Set());

  if (isSidecar || !checkedAlike) hooksAndProbes(container, scope.spec.value);
  for (const name of isSidecar ? [] : HOOKS_AND_PROBES) {
    if (checkedAlike) container.at(name).absent("may not be set for init containers without restartPolicy=Always");
    else container.at(name).invalidIfSet("must not be set for init containers");
  }
  container.at("resizePolicy").check((policies) => {
    if (!release.has("sidecars-resized")) policies.invalid("must not be set for init containers");
    if (isSidecar || !release.has("init-resize-never-restarts")) return;
    if (scope.spec.stored?.initContainers?.some(restartsToResize)) return;
    const detail = "must not be set to 'RestartContainer' for non-sidecar initContainers";
    policies.each((policy) => policy.at("restartPolicy").must((text) => text !== "RestartContainer", detail));
  });
}

export function restartsToResize({ restartPolicy, resizePolicy = [] }: Container): boolean {
  return restartPolicy !== "Always" && resizePolicy.some((policy) => policy.restartPolicy === "RestartContainer");
}

function ephemeralContainer(
  container: Field<EphemeralContainer>,
  names: Set<string>,
  targets: ReadonlySet<string>,
  scope: PodScope,
): void {
  const { name, targetContainerName: target, resources } = container.value;
  const checkedAlike = container.release.has("containers-checked-alike");
  if (target && !(checkedAlike ? targets : names).has(target)) container.at("targetContainerName").notFound();
  if (!checkedAlike && name === "") return container.missing("ephemeralContainer requires a name");

  // Kubernetes oddity: it was once checked as the only item in a list of regular containers.
  const asRegular = checkedAlike ? container : container.shownAs(container, 0);
  anyContainer(asRegular, scope);
  unpaddedImage(asRegular);
  if (!checkedAlike) hooksAndProbes(asRegular, scope.spec.value);
  container.at("name").unique(names);

  const detail = "cannot be set for an Ephemeral Container";
  for (const field of membersSet(container, NOT_EPHEMERAL)) container.at(field).forbidden(detail);
  // Kubernetes oddity: an empty list or map counts as set.
  for (const field of NOT_EPHEMERAL) if (container.at(field).isSentEmpty) container.at(field).forbidden(detail);
  const hasEmptyPart = (["limits", "requests", "claims"] as const).some(
    (part) => container.at("resources").at(part).isSentEmpty,
  );
  if (Object.keys(resources).length > 0 || hasEmptyPart) container.at("resources").forbidden(detail);
  container.at("volumeMounts").each((mount) => {
    mount.at("subPath").absent(detail);
    mount.at("subPathExpr").absent(detail);
  });
}
