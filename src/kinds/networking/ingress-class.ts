import type { IngressClass, IngressClassParametersReference } from "../../api/generated/built-in.js";
import { dns1123LabelErrors } from "../../api/names.js";
import { localReference } from "../shared/references.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";
import { domainPrefixedPath } from "../toolkit/paths.js";

export const ingressClassStrategy: Strategy<IngressClass> = {
  defaults({ spec }) {
    if (spec.parameters) spec.parameters.scope ??= "Cluster";
  },
  generation: ["spec"],
  validate(ingressClass) {
    const spec = ingressClass.at("spec");
    spec.at("controller").or("").immutable().maxBytes(250).check(domainPrefixedPath);
    spec.at("parameters").check(classParameters);
  },
};

function classParameters(parameters: Field<IngressClassParametersReference>): void {
  localReference(parameters);
  const { value: scope } = parameters.at("scope").oneOf(["Cluster", "Namespace"]);
  const namespace = parameters.at("namespace");
  if (scope === "Cluster" && namespace.value !== undefined)
    namespace.forbidden("`parameters.scope` is set to 'Cluster'");
  if (scope !== "Namespace") return;
  if (namespace.value === undefined) namespace.missing("`parameters.scope` is set to 'Namespace'");
  namespace.matches(dns1123LabelErrors);
}
