import type { Namespace } from "../../api/generated/built-in.js";
import { dns1123LabelErrors, qualifiedNameErrors } from "../../api/names.js";
import { STANDARD_FINALIZERS } from "../metadata.js";
import { copyField } from "../shared/fields.js";
import type { Strategy } from "../strategy.js";

function labelWithName({ metadata }: Namespace): void {
  if (metadata.name) (metadata.labels ??= {})["kubernetes.io/metadata.name"] = metadata.name;
}

export const namespaceStrategy: Strategy<Namespace> = {
  defaults(namespace) {
    labelWithName(namespace);
    namespace.status.phase ??= "Active";
  },
  newStatus: () => ({ phase: "Active" }),
  prepare(namespace, { oldObject, subresource }) {
    const { spec } = namespace;
    // A generated name becomes the label only once it has passed validation.
    if (dns1123LabelErrors(namespace.metadata.name ?? "").length === 0) labelWithName(namespace);
    if (subresource === "finalize") return;
    if (oldObject) copyField(spec, oldObject.spec, "finalizers");
    else if (!spec.finalizers?.includes("kubernetes")) (spec.finalizers ??= []).push("kubernetes");
  },
  nameRule: dns1123LabelErrors,
  validate(namespace) {
    namespace
      .at("spec")
      .at("finalizers")
      .each((finalizer) =>
        finalizer
          .renamed()
          .matches(qualifiedNameErrors)
          .must(
            (name) => name.includes("/") || STANDARD_FINALIZERS.includes(name),
            "name is neither a standard finalizer name nor is it fully qualified",
          ),
      );
  },
};
