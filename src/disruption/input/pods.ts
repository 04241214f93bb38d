import type { JsonObject } from "../../api/json.js";
import { isFinished, type Pod, type Written } from "../model.js";
import type { BudgetIndex } from "./budget-index.js";
import { controllerOf, labelsAt, listAt, mapAt, mapsAt, textAt } from "./fields.js";
import type { FindOwner } from "./owners.js";

const CONDITION_FIELDS = ["type", "status"];

const isReadiness = (condition: JsonObject): boolean => condition.type === "Ready";
const isEmptyDir = (volume: JsonObject): boolean => volume.emptyDir != null;

export function hasEmptyDir(spec: JsonObject | undefined, path: string): boolean {
  return mapsAt(spec?.volumes, path)?.some(isEmptyDir) ?? false;
}

export function readPod({ namespace, name, manifest }: Written, findOwner: FindOwner, budgetsOf: BudgetIndex): Pod {
  const metadata: JsonObject = manifest.metadata ?? {};
  const spec = mapAt(manifest.spec, "spec");
  const status = mapAt(manifest.status, "status");
  const labels = labelsAt(metadata.labels, "metadata.labels");
  const controller = controllerOf(metadata);
  const phase = textAt(status?.phase, "status.phase") || undefined;
  const ready = mapsAt(status?.conditions, "status.conditions", CONDITION_FIELDS)?.find(isReadiness)?.status === "True";
  const terminating = textAt(metadata.deletionTimestamp, "metadata.deletionTimestamp") !== undefined;
  const lingers = terminating || Boolean(listAt(metadata.finalizers, "metadata.finalizers")?.length);
  return {
    namespace,
    name,
    manifest,
    node: textAt(spec?.nodeName, "spec.nodeName") ?? "",
    owner: controller && findOwner(namespace, controller),
    phase,
    healthy: ready && !terminating,
    terminating,
    mirror: mapAt(metadata.annotations, "metadata.annotations")?.["kubernetes.io/config.mirror"] !== undefined,
    hasEmptyDir: hasEmptyDir(spec, "spec.volumes"),
    vanishes: !lingers && (isFinished(phase) || spec?.terminationGracePeriodSeconds === 0),
    budgets: budgetsOf(namespace, labels),
  };
}
