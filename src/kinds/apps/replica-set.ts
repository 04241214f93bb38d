import type { ReplicaSet } from "../../api/generated/built-in.js";
import { replicaSetSpec } from "../shared/replicated-pods.js";
import { podNameWarnings, workload } from "../shared/workload.js";
import type { Strategy } from "../strategy.js";

export const replicaSetStrategy: Strategy<ReplicaSet> = workload<ReplicaSet>({
  defaults({ spec }) {
    spec.replicas ??= 1;
  },
  newStatus: () => ({ replicas: 0 }),
  validate: (set) => replicaSetSpec(set.at("spec")),
  warnings: podNameWarnings,
});
