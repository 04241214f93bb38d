import type { Deployment, DeploymentStrategy } from "../../api/generated/built-in.js";
import { copyField } from "../shared/fields.js";
import { isZero, replicaSetSpec } from "../shared/replicated-pods.js";
import { podNameWarnings, workload } from "../shared/workload.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";
import { atMostAll, countOrPercent } from "../toolkit/numbers.js";

export const deploymentStrategy: Strategy<Deployment> = workload<Deployment>({
  defaults({ spec }) {
    spec.replicas ??= 1;
    if ((spec.strategy.type ??= "RollingUpdate") === "RollingUpdate") {
      spec.strategy.rollingUpdate = { maxUnavailable: "25%", maxSurge: "25%", ...spec.strategy.rollingUpdate };
    }
    spec.revisionHistoryLimit ??= 10;
    spec.progressDeadlineSeconds ??= 600;
  },
  newStatus: () => ({}),
  // Annotations count because they are copied to the ReplicaSets.
  generation: ["spec", "metadata.annotations"],
  prepareStatus: (deployment, stored) => copyField(deployment.metadata, stored.metadata, "labels"),
  validate(deployment) {
    const spec = deployment.at("spec").check(replicaSetSpec);
    strategy(spec.at("strategy"));
    spec.at("revisionHistoryLimit").atLeast(0);
    const soonest = (spec.value.minReadySeconds ?? 0) + 1;
    spec.at("progressDeadlineSeconds").atLeast(0).atLeast(soonest, "must be greater than minReadySeconds");
  },
  warnings: podNameWarnings,
});

function strategy(field: Field<DeploymentStrategy>): void {
  const { type, rollingUpdate } = field.value;
  const rolling = field.at("rollingUpdate");
  field.at("type").renamed().oneOf(["Recreate", "RollingUpdate"]);
  if (type === "Recreate") rolling.absent("may not be specified when strategy `type` is 'Recreate'");
  if (type !== "RollingUpdate") return;
  const unavailable = rolling.at("maxUnavailable").check(countOrPercent).check(atMostAll);
  rolling.at("maxSurge").check(countOrPercent);
  if (isZero(unavailable.value) && isZero(rollingUpdate?.maxSurge))
    unavailable.invalid("may not be 0 when `maxSurge` is 0");
}
