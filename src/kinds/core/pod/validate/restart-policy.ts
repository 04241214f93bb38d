// A container's own restart policy, and its rules.
import type { Container, PodSpec } from "../../../../api/generated/built-in.js";
import type { Field } from "../../../toolkit/field.js";
import { type PodScope, storedContainerHas } from "./scope.js";

const RESTART_ALL = "RestartAllContainers";

function usesRestartRules({ containers, initContainers = [] }: PodSpec): boolean {
  return (
    (containers ?? []).some(({ restartPolicy }) => restartPolicy !== undefined) ||
    initContainers.some(
      ({ restartPolicy = "Always", restartPolicyRules }) => restartPolicy !== "Always" || restartPolicyRules,
    )
  );
}

function allowsRules({ spec }: PodScope): boolean {
  return spec.release.has("ContainerRestartRules") || (spec.stored !== undefined && usesRestartRules(spec.stored));
}

function allowsRestartAll(scope: PodScope): boolean {
  return (
    scope.spec.release.has("RestartAllContainersOnContainerExits") ||
    storedContainerHas(scope, ({ restartPolicyRules = [] }) =>
      restartPolicyRules.some(({ action }) => action === RESTART_ALL),
    )
  );
}

export function regularRestartPolicy(container: Field<Container>, scope: PodScope): void {
  if (allowsRules(scope)) policyWithRules(container, scope);
  else container.at("restartPolicy").check((policy) => policy.forbidden("may not be set for non-init containers"));
}

export function initRestartPolicy(container: Field<Container>, scope: PodScope): void {
  const policy = container.at("restartPolicy");
  if (policy.value === undefined && !container.release.has("init-restart-rules-need-policy")) return;
  if (!allowsRules(scope)) policy.oneOf(["Always"]);
  else if (policy.value !== "Always" || allowsRestartAll(scope)) policyWithRules(container, scope);
  else {
    const detail = "restartPolicyRules are not allowed for init containers with restart policy Always";
    container.at("restartPolicyRules").absent(detail);
  }
}

function policyWithRules(container: Field<Container>, scope: PodScope): void {
  const policy = container.at("restartPolicy").oneOf(["Always", "Never", "OnFailure"]);
  const rules = container.at("restartPolicyRules");
  if (!rules.isSet) return;
  if (policy.value === undefined) policy.missing("must specify restartPolicy when restart rules are used");
  atMost(rules, 20);
  const actions = allowsRestartAll(scope) ? ["Restart", RESTART_ALL] : ["Restart"];
  rules.each((rule) => {
    rule.at("action").or("").oneOf(actions);
    const codes = rule.at("exitCodes").required("must be specified");
    if (codes.isSet) codes.at("operator").or("").oneOf(["In", "NotIn"]);
    atMost(codes.at("values"), 255);
  });
}

/** Kubernetes oddity: too many items were at first reported as too many bytes. */
function atMost(list: Field<readonly unknown[] | undefined>, limit: number): void {
  if (list.release.has("restart-rules-counted")) list.maxItems(limit);
  else if (list.value && list.value.length > limit) list.tooLong(limit);
}
