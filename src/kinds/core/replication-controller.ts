import type { ReplicationController } from "../../api/generated/built-in.js";
import { runsForever, selectsTemplate, sharedDisks } from "../shared/replicated-pods.js";
import { podNameWarnings, workload } from "../shared/workload.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";
import { podTemplate } from "./pod/validate/template.js";

export const replicationControllerStrategy: Strategy<ReplicationController> = workload<ReplicationController>({
  defaults({ metadata, spec }) {
    spec.replicas ??= 1;
    const labels = spec.template?.metadata.labels;
    if (!labels) return;
    spec.selector ??= { ...labels };
    metadata.labels ??= { ...labels };
  },
  newStatus: () => ({ replicas: 0 }),
  validate(controller) {
    const spec = controller.at("spec");
    const { replicas = 1, selector } = spec.value;
    spec.at("replicas").atLeast(0);
    spec.at("minReadySeconds").atLeast(0);
    spec.at("selector").required();
    const template = spec.at("template").required().check(podTemplate).check(runsForever, "ReplicationController");
    template.check(selectsTemplate, { matchLabels: selector });
    if (replicas > 1) template.check(sharedDisks);
    nonConvertibleFields(controller);
  },
  warnings: podNameWarnings,
});

/** Such an annotation stands for a ReplicaSet's field that this kind cannot hold. Only the stored ones count. */
function nonConvertibleFields(controller: Field<ReplicationController>): void {
  const annotations = controller.at("metadata").at("annotations");
  for (const [key, value] of Object.entries(annotations.stored ?? {})) {
    const [prefix = "", field] = key.split("/");
    if (!prefix.startsWith("non-convertible.kubernetes.io") || field === undefined) continue;
    if (field.includes("selector"))
      controller.at("spec").at("selector").immutable("cannot update non-convertible selector");
    else annotations.key(key).shownAs("root", field).fail("Not found", value, "unknown non-convertible field");
  }
}
