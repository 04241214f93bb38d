// The pods that a repository's manifests would run.
import { isObject, type JsonObject, valueAt } from "../../api/json.js";
import type { Labels } from "../../api/label-selector.js";
import type { KubeObject } from "../../api/manifest.js";
import { podTemplatePath } from "../../api/pod.js";
import type { Budget, Pod, Written } from "../model.js";
import { autoscaledMinimums } from "./autoscalers.js";
import type { BudgetIndex } from "./budget-index.js";
import { controllerOf, countAt, labelsAt, Malformed, mapAt } from "../../manifest/fields.js";
import { type Inventory, WORKLOAD_KINDS } from "./inventory.js";
import { groupKindOf } from "../reads.js";
import { declaredScale } from "./owners.js";
import { graceOf, hasEmptyDir } from "./pods.js";

/** The most that Kubernetes documents for one cluster. */
const MOST_PODS = 150_000;
const BATCH_KINDS = ["Job.batch", "CronJob.batch"] as const;
const RUNNING = {
  phase: "Running",
  healthy: true,
  terminating: false,
  mirror: false,
  vanishes: false,
  isStranded: false,
  heldBy: undefined,
  startTime: undefined,
  resident: undefined,
} as const;

/** A hook's pods are there during a release or a test only, and must not pass for replicas. */
function isHook({ manifest }: Written): boolean {
  const annotations = mapAt(manifest.metadata?.annotations, "metadata.annotations");
  return annotations?.["helm.sh/hook"] !== undefined || annotations?.["argocd.argoproj.io/hook"] !== undefined;
}

/** The labels that a controller adds to its template's, where a selector could know them beforehand. */
function addedLabels({ manifest, name }: Written, podName: string, index: number): Labels | undefined {
  if (manifest.kind === "Job") return { "job-name": name, "batch.kubernetes.io/job-name": name };
  if (manifest.kind !== "StatefulSet") return undefined;
  return { "statefulset.kubernetes.io/pod-name": podName, "apps.kubernetes.io/pod-index": String(index) };
}

function jobSpecOf(workload: KubeObject): JsonObject | undefined {
  const spec = workload.kind === "CronJob" ? valueAt(workload, "spec", "jobTemplate", "spec") : workload.spec;
  return isObject(spec) ? spec : undefined;
}

function podsAtOnce(workload: KubeObject): number {
  const spec = jobSpecOf(workload);
  const parallelism = countAt(spec?.parallelism, "spec.parallelism") ?? 1;
  return Math.min(parallelism, countAt(spec?.completions, "spec.completions") ?? parallelism);
}

/** Each workload's declared pods and each bare Pod, all ready on `node`. A DaemonSet gets `daemons` pods. */
export function assumePods(
  inventory: Inventory,
  bare: readonly Pod[],
  { node, daemons }: { node: string; daemons: number },
  budgetsOf: BudgetIndex,
): Pod[] {
  const { catalog } = inventory.engine.cluster;
  const minimumOf = autoscaledMinimums(inventory);
  let room = MOST_PODS;

  function podsOf(written: Written, workload: KubeObject): Pod[] {
    const { namespace, manifest } = written;
    const steps = podTemplatePath(workload) ?? ["spec", "template"];
    const path = steps.join(".");
    const template = mapAt(valueAt(workload, ...steps), path);
    const labels = labelsAt(valueAt(template, "metadata", "labels"), `${path}.metadata.labels`);
    const annotations = mapAt(valueAt(template, "metadata", "annotations"), `${path}.metadata.annotations`);
    const spec = mapAt(template?.spec, `${path}.spec`);
    const common = {
      ...RUNNING,
      annotations,
      graceSeconds: graceOf(spec),
      hasEmptyDir: hasEmptyDir(spec, `${path}.spec.volumes`),
    };
    const scale = minimumOf(written) ?? declaredScale(inventory, written);
    const count =
      manifest.kind === "DaemonSet" ? daemons : typeof scale === "string" ? podsAtOnce(workload) : scale.replicas;
    if (count > room) throw new Malformed(`its pods make more than ${MOST_PODS} in all, which is the limit`, ["spec"]);
    room -= count;

    const owner = { kind: manifest.kind, name: written.name, written, scale };
    const first = countAt(valueAt(workload, "spec", "ordinals", "start"), "spec.ordinals.start") ?? 0;
    return Array.from({ length: count }, (_, i) => {
      const name = `${written.name}-${first + i}`;
      const added = addedLabels(written, name, first + i);
      const own = added ? { ...labels, ...added } : labels;
      const budgets = budgetsOf(namespace, own);
      return { namespace, name, manifest, node, labels: own, owner, ...common, budgets };
    });
  }

  /** A built-in workload, or a custom one with a scale and a pod template. */
  function isWorkload({ manifest }: Written): boolean {
    if (WORKLOAD_KINDS.some((each) => each === groupKindOf(manifest))) return true;
    const scaled = catalog.find(manifest.apiVersion, manifest.kind)?.definition?.scale !== undefined;
    return scaled && isObject(valueAt(manifest, "spec", "template"));
  }

  /** A workload that another one controls runs that one's pods, and none besides. */
  function runsPods(written: Written): boolean {
    if (!isWorkload(written) || isHook(written)) return false;
    const controller = controllerOf(written.manifest.metadata);
    const parent = controller && inventory.findController(groupKindOf(controller), written.namespace, controller.name);
    return !parent || !isWorkload(parent);
  }

  const lasting = inventory
    .readServices((each) => (runsPods(each) ? podsOf(each, inventory.decode(each)) : []))
    .flat()
    .concat(bare.filter((pod) => !pod.owner && !isHook(pod)).map((pod) => ({ ...pod, ...RUNNING, node })));

  // A job's pods must not make up the numbers of a workload that shares their budget, since they finish. Finished, they
  // still stop a budget that goes by scale from being computed, for as long as they are kept.
  const shared = new Set<Budget>(lasting.flatMap(({ budgets }) => budgets));
  const ofJobs = BATCH_KINDS.flatMap((groupKind) =>
    inventory.read(groupKind, (written) => {
      if (!runsPods(written)) return [];
      const workload = inventory.decode(written);
      const pods = podsOf(written, workload);
      if (!pods[0]?.budgets.some((budget) => shared.has(budget))) return pods;
      if (jobSpecOf(workload)?.ttlSecondsAfterFinished !== undefined) return [];
      return pods.map((pod) => ({ ...pod, node: "", phase: "Succeeded", healthy: false }));
    }),
  );
  return lasting.concat(ofJobs.flat());
}
