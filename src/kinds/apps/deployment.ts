import type { Deployment } from "../../api/generated/built-in.js";
import { copyField } from "../shared/fields.js";
import { podNameWarnings, workload } from "../shared/workload.js";
import type { Strategy } from "../strategy.js";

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
  warnings: podNameWarnings,
});
