import type { ReplicationController } from "../../api/generated/built-in.js";
import { podNameWarnings, workload } from "../shared/workload.js";
import type { Strategy } from "../strategy.js";

export const replicationControllerStrategy: Strategy<ReplicationController> = workload<ReplicationController>({
  defaults({ metadata, spec }) {
    spec.replicas ??= 1;
    const labels = spec.template?.metadata.labels;
    if (!labels) return;
    spec.selector ??= { ...labels };
    metadata.labels ??= { ...labels };
  },
  newStatus: () => ({ replicas: 0 }),
  warnings: podNameWarnings,
});
