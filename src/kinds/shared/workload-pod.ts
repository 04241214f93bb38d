// The first Pod that a workload's controller would create.
import type {
  CronJob,
  DaemonSet,
  Job,
  ObjectMeta,
  PodSpec,
  StatefulSet,
  Volume,
} from "../../api/generated/built-in.js";
import { groupOf, type KubeObject, type Manifest, qualified } from "../../api/manifest.js";
import { podTemplateOf } from "../../api/pod.js";
import { serviceAccountUser, type UserInfo } from "../../api/request.js";
import { STAND_IN_TIME, STAND_IN_UID } from "../../api/stand-ins.js";
import type { Release } from "../../releases/release.js";
import { TEMPLATE_GENERATION } from "../apps/daemon-set.js";
import { generatedJobLabels } from "../batch/job/labels.js";
import { putToleration } from "../core/pod/tolerations.js";

/** A controller hashes a dump of the template's Go structs, which differs from one release to the next. */
const STAND_IN_HASH = "xxxxxxxxxx";
const STAND_IN_NODE = "node-xxxxx";
const COMPLETION_INDEX = "batch.kubernetes.io/job-completion-index";

/** A Pod in the making. Its parts are the template's until they are replaced, so none is changed in place. */
interface Draft {
  readonly metadata: ObjectMeta;
  readonly spec: PodSpec;
}

interface Controller {
  /** Its ServiceAccount in kube-system. */
  readonly account: string;
  /** The object between the workload and its Pods, if there is one. */
  ownerOf?(name: string): { apiVersion: string; kind: string; name: string };
  finish?(pod: Draft, workload: KubeObject, owner: string, release: Release): void;
}

const CONTROLLERS = new Map<string, Controller>([
  [
    "Deployment.apps",
    {
      account: "replicaset-controller",
      ownerOf: (name) => ({ apiVersion: "apps/v1", kind: "ReplicaSet", name: `${name}-${STAND_IN_HASH}` }),
      finish: (pod) => label(pod, { "pod-template-hash": STAND_IN_HASH }),
    },
  ],
  ["ReplicaSet.apps", { account: "replicaset-controller" }],
  ["ReplicationController", { account: "replication-controller" }],
  ["StatefulSet.apps", { account: "statefulset-controller", finish: finishStatefulPod }],
  ["DaemonSet.apps", { account: "daemon-set-controller", finish: finishDaemonPod }],
  ["Job.batch", { account: "job-controller", finish: finishJobPod }],
  [
    "CronJob.batch",
    {
      account: "job-controller",
      // A Job is named for the minute that it is due in.
      ownerOf: (name) => ({
        apiVersion: "batch/v1",
        kind: "Job",
        name: `${name}-${Date.parse(STAND_IN_TIME) / 60_000}`,
      }),
      finish: finishCronPod,
    },
  ],
]);

/** The Pod of a prepared workload, and the user who would ask for it. Undefined for any other object. */
export function podOf(workload: KubeObject, release: Release): { pod: Manifest; user: UserInfo } | undefined {
  const { apiVersion, kind, metadata } = workload;
  const controller = CONTROLLERS.get(qualified(kind, groupOf(apiVersion)));
  const template = controller && podTemplateOf(workload);
  if (!template) return undefined;

  const name = metadata.name ?? "";
  const owner = controller.ownerOf?.(name) ?? { apiVersion, kind, name };
  const uid = (!controller.ownerOf && metadata.uid) || STAND_IN_UID;
  const { labels, annotations, finalizers } = template.metadata;
  const pod: Draft = {
    metadata: {
      generateName: `${owner.name}-`,
      namespace: metadata.namespace,
      labels,
      annotations,
      finalizers,
      ownerReferences: [{ ...owner, uid, controller: true, blockOwnerDeletion: true }],
    },
    spec: { ...template.spec },
  };
  controller.finish?.(pod, workload, owner.name, release);
  return {
    pod: { apiVersion: "v1", kind: "Pod", ...pod },
    user: serviceAccountUser("kube-system", controller.account),
  };
}

function label({ metadata }: Draft, labels: Record<string, string>): void {
  metadata.labels = { ...metadata.labels, ...labels };
}

function finishStatefulPod(pod: Draft, set: StatefulSet, owner: string, release: Release): void {
  const { ordinals, serviceName, volumeClaimTemplates = [] } = set.spec;
  const ordinal = String(ordinals?.start ?? 0);
  const name = `${owner}-${ordinal}`;
  pod.metadata.name = name;
  label(pod, { "controller-revision-hash": `${owner}-${STAND_IN_HASH}`, "statefulset.kubernetes.io/pod-name": name });
  if (release.has("stateful-pod-index-label")) label(pod, { "apps.kubernetes.io/pod-index": ordinal });
  pod.spec.hostname = name;
  pod.spec.subdomain = serviceName;

  const claims = volumeClaimTemplates.map(
    ({ metadata: { name: claim = "" } }): Volume => ({
      name: claim,
      persistentVolumeClaim: { claimName: `${claim}-${name}` },
    }),
  );
  const others = (pod.spec.volumes ?? []).filter((volume) => !claims.some((claim) => claim.name === volume.name));
  pod.spec.volumes = [...claims, ...others];
}

function finishDaemonPod(pod: Draft, set: DaemonSet): void {
  const { spec } = pod;
  const generation = set.metadata.annotations?.[TEMPLATE_GENERATION] ?? "1";
  label(pod, { "controller-revision-hash": STAND_IN_HASH, "pod-template-generation": generation });

  spec.tolerations = spec.tolerations?.map((toleration) => ({ ...toleration }));
  const unschedulable = ["disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"];
  if (spec.hostNetwork) unschedulable.push("network-unavailable");
  for (const taint of ["not-ready", "unreachable"]) putToleration(spec, `node.kubernetes.io/${taint}`, "NoExecute");
  for (const taint of unschedulable) putToleration(spec, `node.kubernetes.io/${taint}`, "NoSchedule");

  // The controller has chosen the node already, so this takes the place of the template's own terms.
  const node = { key: "metadata.name", operator: "In", values: [spec.nodeName ?? STAND_IN_NODE] };
  const requiredDuringSchedulingIgnoredDuringExecution = { nodeSelectorTerms: [{ matchFields: [node] }] };
  const nodeAffinity = { ...spec.affinity?.nodeAffinity, requiredDuringSchedulingIgnoredDuringExecution };
  spec.affinity = { ...spec.affinity, nodeAffinity };
}

function finishCronPod(pod: Draft, cronJob: CronJob, owner: string, release: Release): void {
  const { spec } = cronJob.spec.jobTemplate;
  if (!spec.manualSelector) label(pod, { ...generatedJobLabels(owner, STAND_IN_UID, release), ...pod.metadata.labels });
  finishJobPod(pod, { ...cronJob, spec, status: {} }, owner, release);
}

function finishJobPod(pod: Draft, job: Job, owner: string, release: Release): void {
  const { metadata, spec } = pod;
  if (release.has("JobTrackingWithFinalizers"))
    metadata.finalizers = [...new Set(metadata.finalizers).add("batch.kubernetes.io/job-tracking")];
  if (job.spec.completionMode !== "Indexed") return;

  metadata.generateName = `${owner.slice(0, 55)}-0-`;
  spec.hostname = `${owner}-0`;
  metadata.annotations = { ...metadata.annotations, [COMPLETION_INDEX]: "0" };
  if (job.spec.backoffLimitPerIndex !== undefined)
    metadata.annotations["batch.kubernetes.io/job-index-failure-count"] = "0";
  if (release.has("job-completion-index-label")) label(pod, { [COMPLETION_INDEX]: "0" });

  const fieldPath = `metadata.${release.has("job-completion-index-label") ? "labels" : "annotations"}['${COMPLETION_INDEX}']`;
  const index = { name: "JOB_COMPLETION_INDEX", valueFrom: { fieldRef: { fieldPath } } };
  for (const list of ["initContainers", "containers"] as const) {
    spec[list] = spec[list]?.map((container) => {
      const { env = [] } = container;
      return env.some(({ name }) => name === index.name) ? container : { ...container, env: [...env, index] };
    });
  }
}
