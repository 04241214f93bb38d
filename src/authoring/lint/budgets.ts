import type { Engine } from "../../admission/engine.js";
import type { PodDisruptionBudgetSpec } from "../../api/generated/policy.js";
import type { Manifest } from "../../api/manifest.js";
import { counted } from "../../api/text.js";
import { cannotBeComputed, countsOf, neverAllowsEviction } from "../../disruption/budget-status.js";
import { readCluster } from "../../disruption/input/cluster.js";
import { Inventory } from "../../disruption/input/inventory.js";
import type { Tally } from "../../disruption/model.js";
import type { Remark } from "./diagnostic.js";

/** The pods that each budget selects among those that the input has or would run. */
export function tallyBudgets(manifests: readonly Manifest[], engine: Engine): Map<Manifest, Tally> {
  const { budgets } = readCluster(new Inventory(engine, engine.cluster.holdings.with("checked", manifests)), []);
  return new Map(budgets.map(({ manifest, tally }) => [manifest, tally]));
}

export function impossibleBudget(spec: PodDisruptionBudgetSpec, tally: Tally | undefined): Remark[] {
  const field = (["maxUnavailable", "minAvailable"] as const).find((name) => spec[name] !== undefined);
  const amount = field ? `${field}: ${spec[field]}` : "neither minAvailable nor maxUnavailable";
  const remark = (why: string, help: string): Remark[] => {
    const message = `this budget can never allow an eviction: ${why}`;
    return [{ code: "never-evicts", message, help, path: field ? ["spec", field] : ["spec"] }];
  };
  if (neverAllowsEviction(spec)) return remark(`it has ${amount}`, "maxUnavailable: 1 lets a drain go on");
  if (!tally || tally.pods === 0) return [];
  if (cannotBeComputed(spec, tally)) {
    return remark(`${amount} goes by replicas, and a pod's owner has none`, "use a whole number in minAvailable");
  }
  // A snapshot may hold fewer pods than its workloads declare.
  const pods = Math.max(tally.pods, tally.replicas);
  if (countsOf(spec, { ...tally, pods, healthy: pods }).disruptionsAllowed > 0) return [];
  return remark(`it has ${amount} and selects ${counted(pods, "pod")}`, "add replicas, or use maxUnavailable: 1");
}
