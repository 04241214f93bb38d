import type { RoleBinding, Subject } from "../../api/generated/built-in.js";
import { dns1123SubdomainErrors, pathSegmentErrors } from "../../api/names.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";

const RBAC = "rbac.authorization.k8s.io";

export const roleBindingStrategy: Strategy<RoleBinding> = {
  defaults({ roleRef, subjects = [] }) {
    roleRef.apiGroup ||= RBAC;
    for (const subject of subjects) if (subject.kind === "User" || subject.kind === "Group") subject.apiGroup ??= RBAC;
  },
  nameRule: pathSegmentErrors,
  validate(binding) {
    const namespaced = binding.value.kind === "RoleBinding";
    const role = binding.at("roleRef");
    role.at("apiGroup").oneOf([RBAC]);
    role.at("kind").oneOf(namespaced ? ["Role", "ClusterRole"] : ["ClusterRole"]);
    role.at("name").required().matches(pathSegmentErrors);
    binding.at("subjects").each((subject) => bindingSubject(subject, namespaced));
    role.immutable("cannot change roleRef");
  },
};

function bindingSubject(subject: Field<Subject>, namespaced: boolean): void {
  const { value: kind } = subject.at("kind").oneOf(["ServiceAccount", "User", "Group"]);
  const name = subject.at("name").required();
  if (kind === "User" || kind === "Group") subject.at("apiGroup").oneOf([RBAC]);
  if (kind !== "ServiceAccount") return;
  name.matches(dns1123SubdomainErrors);
  subject.at("apiGroup").oneOf([""]);
  if (!namespaced) subject.at("namespace").required();
}
