import { idOf, type Scale, type Written } from "../model.js";
import { countAt, mapAt, textAt } from "../../manifest/fields.js";
import type { Inventory } from "./inventory.js";

const AUTOSCALERS = [
  { groupKind: "HorizontalPodAutoscaler.autoscaling", minimum: "minReplicas" },
  { groupKind: "ScaledObject.keda.sh", minimum: "minReplicaCount" },
] as const;

/** Gives a function that finds the least that an autoscaler lets a workload run. Nothing drains at zero, so that is 1. */
export function autoscaledMinimums(inventory: Inventory): (workload: Written) => Scale | undefined {
  const minimums = new Map<string, Scale>();
  for (const { groupKind, minimum } of AUTOSCALERS) {
    inventory.read(groupKind, ({ manifest, namespace, name }) => {
      const spec = mapAt(manifest.spec, "spec");
      const target = mapAt(spec?.scaleTargetRef, "spec.scaleTargetRef");
      const kind = textAt(target?.kind, "spec.scaleTargetRef.kind") ?? "Deployment";
      minimums.set(`${kind} ${namespace}/${textAt(target?.name, "spec.scaleTargetRef.name")}`, {
        replicas: Math.max(1, countAt(spec?.[minimum], `spec.${minimum}`) ?? 1),
        setBy: `spec.${minimum} of ${manifest.kind} ${name}`,
      });
    });
  }
  return (workload) => minimums.get(`${workload.manifest.kind} ${idOf(workload)}`);
}
