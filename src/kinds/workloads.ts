import type {
  DaemonSet,
  Deployment,
  ObjectMeta,
  PodTemplate,
  PodTemplateSpec,
  ReplicaSet,
  ReplicationController,
  StatefulSet,
  StatefulSetSpec,
} from "../api/generated/built-in.js";
import { equalJson } from "../api/json.js";
import type { KubeObject } from "../api/manifest.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../api/names.js";
import { podTemplateOf, podTemplatePath } from "../api/pod.js";
import type { Release } from "../releases/release.js";
import { copyField } from "./fields.js";
import { dropGated, type GatedField, gated } from "./gates.js";
import { defaultPodTemplate } from "./pod/defaults.js";
import { dropGatedPodFields } from "./pod/gated-fields.js";
import { claimSpecWarnings } from "./pod/volume-warnings.js";
import { podTemplateWarnings } from "./pod/warnings.js";
import { defaultClaim } from "./storage.js";
import type { Context, Strategy } from "./strategy.js";

export const TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

/** Adds what the server does for the pod template of any kind to what it does for one kind alone. */
export function workload<T extends KubeObject>(own: Strategy<T>): Strategy<T> {
  return {
    generation: ["spec"],
    ...own,
    defaults(object, release) {
      own.defaults?.(object, release);
      const template = podTemplateOf(object);
      if (template) defaultTemplate(template, release);
    },
    prepare(object, context) {
      const template = podTemplateOf(object);
      const stored = context.oldObject && podTemplateOf(context.oldObject);
      if (template) dropGatedPodFields(template.spec, stored?.spec, context.release);
      own.prepare?.(object, context);
    },
    warnings: (object, context) => [...(own.warnings?.(object, context) ?? []), ...templateWarnings(object, context)],
  };
}

function templateWarnings(object: KubeObject, { release, oldObject }: Context): string[] {
  let template = podTemplateOf(object);
  let prefix = `${podTemplatePath(object)?.join(".")}.`;
  if (!template || object.metadata.generation === oldObject?.metadata.generation) return [];
  if (object.kind === "DaemonSet" && oldObject && equalJson(template, podTemplateOf(oldObject))) return [];
  if (object.kind === "ReplicationController") {
    // Kubernetes oddities: an update is warned of the template that it replaces, and old releases name a wrong path.
    if (oldObject) template = podTemplateOf(oldObject) ?? template;
    else if (!release.has("replication-controller-warning-path")) prefix = "template.";
  }
  return podTemplateWarnings(template, prefix, release);
}

function defaultTemplate(template: PodTemplateSpec, release: Release): void {
  defaultPodTemplate(template, release);
  const { hostNetwork, containers = [], initContainers = [] } = template.spec;
  // From 1.28 only the Pod itself gets these.
  if (release.has("host-ports-only-on-pods") || !hostNetwork) return;
  for (const port of [...containers, ...initContainers].flatMap(({ ports }) => ports ?? [])) {
    if (port.containerPort) port.hostPort ??= port.containerPort;
  }
}

/** For the kinds whose name becomes part of their Pods' names. */
export function podNameWarnings({ metadata }: { metadata: ObjectMeta }, { release, oldObject }: Context): string[] {
  const complaints = oldObject || !release.has("pod-name-warnings") ? [] : dns1123LabelErrors(metadata.name ?? "");
  if (complaints.length === 0) return [];
  return [
    `metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [${complaints.join(" ")}]`,
  ];
}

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

export const replicaSetStrategy: Strategy<ReplicaSet> = workload<ReplicaSet>({
  defaults({ spec }) {
    spec.replicas ??= 1;
  },
  newStatus: () => ({ replicas: 0 }),
  warnings: podNameWarnings,
});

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

export const daemonSetStrategy: Strategy<DaemonSet> = workload<DaemonSet>({
  defaults({ metadata, spec }) {
    const update = spec.updateStrategy;
    if ((update.type ??= "RollingUpdate") === "RollingUpdate") {
      update.rollingUpdate = { maxUnavailable: 1, maxSurge: 0, ...update.rollingUpdate };
    } else if (update.rollingUpdate) {
      update.rollingUpdate = { maxUnavailable: 0, maxSurge: 0, ...update.rollingUpdate };
    }
    spec.revisionHistoryLimit ??= 10;
    // A field of the server's own form of a DaemonSet, which apps/v1 shows as an annotation.
    (metadata.annotations ??= {})[TEMPLATE_GENERATION] ??= "0";
  },
  newStatus: () => ({ currentNumberScheduled: 0, numberMisscheduled: 0, desiredNumberScheduled: 0, numberReady: 0 }),
  prepare(set, { oldObject }) {
    const counted = Number((oldObject ?? set).metadata.annotations?.[TEMPLATE_GENERATION]) || 0;
    const raise = oldObject && equalJson(set.spec.template, oldObject.spec.template) ? 0 : 1;
    (set.metadata.annotations ??= {})[TEMPLATE_GENERATION] = String(oldObject ? counted + raise : Math.max(counted, 1));
  },
});

const STATEFUL_SET_FIELDS: readonly GatedField<StatefulSetSpec>[] = [
  gated("StatefulSetAutoDeletePVC", "persistentVolumeClaimRetentionPolicy", (spec) => [spec]),
  gated("MaxUnavailableStatefulSet", "maxUnavailable", (spec) => [spec.updateStrategy.rollingUpdate]),
];

export const statefulSetStrategy: Strategy<StatefulSet> = workload<StatefulSet>({
  defaults({ spec }, release) {
    spec.replicas ??= 1;
    spec.podManagementPolicy ??= "OrderedReady";
    const update = spec.updateStrategy;
    // Kubernetes oddity: one that names the type gets no `rollingUpdate`, and so no partition.
    if (update.type === undefined) update.rollingUpdate ??= {};
    update.type ??= "RollingUpdate";
    if (update.rollingUpdate) update.rollingUpdate.partition ??= 0;
    spec.revisionHistoryLimit ??= 10;
    if (release.has("StatefulSetAutoDeletePVC")) {
      const policy = spec.persistentVolumeClaimRetentionPolicy;
      spec.persistentVolumeClaimRetentionPolicy = { whenDeleted: "Retain", whenScaled: "Retain", ...policy };
    }
    for (const claim of spec.volumeClaimTemplates ?? []) {
      claim.apiVersion = "v1";
      claim.kind = "PersistentVolumeClaim";
      defaultClaim(claim);
    }
  },
  newStatus: () => ({ replicas: 0, availableReplicas: 0 }),
  prepare: ({ spec }, { release, oldObject }) => dropGated(STATEFUL_SET_FIELDS, spec, oldObject?.spec, release),
  nameRule: (name, release) =>
    release.has("stateful-set-name-is-label") ? dns1123LabelErrors(name) : dns1123SubdomainErrors(name),
  warnings({ spec }, { release, oldObject }) {
    // Kubernetes oddity: neither path is the field's own.
    const warnings = (spec.volumeClaimTemplates ?? []).flatMap((claim, i) =>
      claimSpecWarnings(claim.spec, `spec.volumeClaimTemplates[${i}]${oldObject ? ".Spec" : ""}`, release),
    );
    if (release.has("negative-history-limit-warning") && (spec.revisionHistoryLimit ?? 0) < 0) {
      warnings.push(
        "spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended",
      );
    }
    return warnings;
  },
});

export const podTemplateStrategy: Strategy<PodTemplate> = workload<PodTemplate>({ generation: ["template"] });
