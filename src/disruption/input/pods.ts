import type { JsonObject } from "../../api/json.js";
import { isFinished, type Pod, type Written } from "../model.js";
import type { BudgetIndex } from "./budget-index.js";
import { controllerOf, labelsAt, listAt, mapAt, mapsAt, textAt, textsAt } from "../../manifest/fields.js";
import type { NodeHealth } from "./nodes.js";
import type { FindOwner } from "./owners.js";

const CONDITION_FIELDS = ["type", "status"];

/** The controller manager takes these off by itself. */
const PASSING_FINALIZERS = ["batch.kubernetes.io/job-tracking", "foregroundDeletion", "orphan"];

/** The finalizers that only some other controller can take off. */
export function foreignFinalizers(metadata: JsonObject | undefined): string[] {
  return (
    textsAt(metadata?.finalizers, "metadata.finalizers")?.filter((each) => !PASSING_FINALIZERS.includes(each)) ?? []
  );
}

const isReadiness = (condition: JsonObject): boolean => condition.type === "Ready";
const isEmptyDir = (volume: JsonObject): boolean => volume.emptyDir != null;

export function graceOf(spec: JsonObject | undefined): number | undefined {
  const seconds = spec?.terminationGracePeriodSeconds;
  return seconds == null ? undefined : Number(seconds);
}

export function hasEmptyDir(spec: JsonObject | undefined, path: string): boolean {
  return mapsAt(spec?.volumes, path)?.some(isEmptyDir) ?? false;
}

export function readPod(
  { namespace, name, manifest }: Written,
  findOwner: FindOwner,
  budgetsOf: BudgetIndex,
  downNodes: ReadonlyMap<string, NodeHealth>,
): Pod {
  const metadata: JsonObject = manifest.metadata ?? {};
  const spec = mapAt(manifest.spec, "spec");
  const status = mapAt(manifest.status, "status");
  const labels = labelsAt(metadata.labels, "metadata.labels");
  const annotations = mapAt(metadata.annotations, "metadata.annotations");
  const graceSeconds = graceOf(spec);
  const controller = controllerOf(metadata);
  const phase = textAt(status?.phase, "status.phase") || undefined;
  const ready = mapsAt(status?.conditions, "status.conditions", CONDITION_FIELDS)?.find(isReadiness)?.status === "True";
  const terminating = textAt(metadata.deletionTimestamp, "metadata.deletionTimestamp") !== undefined;
  const hasFinalizers = Boolean(listAt(metadata.finalizers, "metadata.finalizers")?.length);
  const node = textAt(spec?.nodeName, "spec.nodeName") ?? "";
  const health = downNodes.get(node);
  // Only its kubelet can confirm that a pod has stopped, unless there is nothing to stop or no time to do it in.
  const needsKubelet = !isFinished(phase) && graceSeconds !== 0;
  const isHeldByFinalizer = hasFinalizers && foreignFinalizers(metadata).length > 0;
  return {
    namespace,
    name,
    manifest,
    node,
    labels,
    annotations,
    owner: controller && findOwner(namespace, controller),
    phase,
    healthy: ready && !terminating,
    terminating,
    mirror: annotations?.["kubernetes.io/config.mirror"] !== undefined,
    hasEmptyDir: hasEmptyDir(spec, "spec.volumes"),
    vanishes: !terminating && !hasFinalizers && !needsKubelet,
    isStranded: health !== undefined && !terminating && !isFinished(phase),
    heldBy: health === "down" && needsKubelet ? "node" : isHeldByFinalizer ? "finalizer" : undefined,
    graceSeconds,
    startTime: textAt(status?.startTime, "status.startTime"),
    resident: undefined,
    budgets: budgetsOf(namespace, labels),
  };
}
