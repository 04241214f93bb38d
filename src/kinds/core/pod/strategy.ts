import type { LabelSelector, Pod, PodSpec, PodStatus } from "../../../api/generated/built-in.js";
import { cloneJson, getKey, type JsonObject } from "../../../api/json.js";
import { dns1123LabelErrors } from "../../../api/names.js";
import { STAND_IN_TIME } from "../../../api/stand-ins.js";
import type { Release } from "../../../releases/release.js";
import { copyField, keepMetadata } from "../../shared/fields.js";
import { fillResources } from "../../shared/resource-list.js";
import type { Strategy } from "../../strategy.js";
import { sameValue } from "../../toolkit/equality.js";
import { defaultPodTemplate } from "./defaults.js";
import { dropGatedPodFields, podAffinityTermsOf } from "./gated-fields.js";
import { syncAppArmor, syncSeccomp } from "./profiles.js";
import { completePodLevelResources, defaultPodLevelResources, qosClassOf } from "./resources.js";
import { validatePod } from "./validate/pod.js";
import { podTemplateWarnings } from "./warnings.js";

export const podStrategy: Strategy<Pod> = {
  defaults(pod, release) {
    const { spec } = pod;
    for (const { resources, ports } of [...(spec.containers ?? []), ...(spec.initContainers ?? [])]) {
      fillResources(resources, "requests", resources.limits);
      for (const port of (spec.hostNetwork && ports) || [])
        if (port.containerPort) port.hostPort ??= port.containerPort;
    }
    if (spec.resources && release.has("PodLevelResources") && !release.has("PodLevelResourcesFixDefaulting")) {
      defaultPodLevelResources(spec, spec.resources);
    }
    spec.enableServiceLinks ??= true;
    if (release.has("negative-grace-period-mended") && (spec.terminationGracePeriodSeconds ?? 0) < 0)
      spec.terminationGracePeriodSeconds = 1;
    defaultPodTemplate(pod, release);
    alignAddresses(pod.status);
  },

  newStatus({ spec }, release) {
    const status: JsonObject = { phase: "Pending", qosClass: qosClassOf(spec, release) };
    if (spec.schedulingGates) {
      const message = "Scheduling is blocked due to non-empty scheduling gates";
      const times = {
        lastProbeTime: null,
        lastTransitionTime: release.has("scheduling-gated-time") ? STAND_IN_TIME : null,
      };
      status.conditions = [{ type: "PodScheduled", status: "False", ...times, reason: "SchedulingGated", message }];
    }
    return status;
  },

  prepare(pod, context) {
    const { release, oldObject, subresource, warn } = context;
    if (oldObject && subresource !== "") keepAllBut(subresource, pod, oldObject, release);
    const defaultsLate = release.has("PodLevelResourcesFixDefaulting");
    // A client that does not know the field may have left it out.
    if (defaultsLate && oldObject && !pod.spec.resources) copyField(pod.spec, oldObject.spec, "resources");
    dropGatedPodFields(pod.spec, oldObject?.spec, context);
    if (release.has("pod-generation") && !sameValue(pod.spec, oldObject?.spec)) {
      pod.metadata.generation = (oldObject?.metadata.generation ?? 0) + 1;
    }
    if (oldObject) return;
    mergeLabelKeys(pod, release);
    syncSeccomp(pod, release);
    syncAppArmor(pod, release, warn);
    if (!defaultsLate || !pod.spec.resources) return;
    completePodLevelResources(pod.spec, pod.spec.resources);
    pod.status.qosClass = qosClassOf(pod.spec, release);
  },

  prepareStatus(pod, stored, release) {
    copyField(pod.metadata, stored.metadata, "ownerReferences");
    if (release.has("qos-class-kept") && pod.status.qosClass === undefined)
      copyField(pod.status, stored.status, "qosClass");
  },

  validate: validatePod,

  // A Pod's spec can hardly change, so the server says nothing on an update.
  warnings(pod, { release, oldObject }) {
    if (oldObject) return [];
    const complaints = release.has("pod-name-warnings") ? dns1123LabelErrors(pod.metadata.name ?? "") : [];
    const ofName = `metadata.name: this is used in the Pod's hostname, which can result in surprising behavior; a DNS label is recommended: [${complaints.join(" ")}]`;
    return [...(complaints.length > 0 ? [ofName] : []), ...podTemplateWarnings(pod, "", release)];
  },
};

/** The server holds one list of addresses. Where the single `podIP` disagrees with it, `podIP` wins. */
function alignAddresses(status: PodStatus): void {
  const first = status.podIPs?.[0]?.ip;
  if (status.podIP === undefined && first) status.podIP = first;
  else if (status.podIP !== undefined && status.podIP !== first) status.podIPs = [{ ip: status.podIP }];
}

/** `ephemeralcontainers` and `resize` take their own fields from the request, and all else from the stored Pod. */
function keepAllBut(subresource: string, pod: Pod, stored: Pod, release: Release): void {
  const sent = pod.spec;
  const spec: PodSpec = cloneJson(stored.spec);
  if (subresource === "ephemeralcontainers") copyField(spec, sent, "ephemeralContainers");
  else {
    // Containers that do not line up with the stored ones are left as they are, for validation to refuse.
    const lists = ["containers", "initContainers"] as const;
    if (lists.some((list) => sent[list]?.length !== spec[list]?.length)) return;
    for (const list of lists) {
      if (spec[list]?.some(({ name }, i) => name !== sent[list]?.[i]?.name)) copyField(spec, sent, list);
      spec[list]?.forEach((container, i) => {
        const resized = sent[list]?.[i] ?? container;
        copyField(container, resized, "resources");
        copyField(container, resized, "resizePolicy");
      });
    }
    if (release.has("InPlacePodLevelResourcesVerticalScaling")) copyField(spec, sent, "resources");
  }
  pod.spec = spec;
  keepMetadata(pod, stored);
}

/** Each `matchLabelKeys` entry becomes a requirement on the value that this Pod has for that label. */
function mergeLabelKeys({ metadata, spec }: Pod, release: Release): void {
  function merge(selector: LabelSelector | undefined, keys: string[] | undefined, operator: string): void {
    for (const key of keys ?? []) {
      const value = getKey(metadata.labels, key);
      if (selector && value !== undefined) (selector.matchExpressions ??= []).push({ key, operator, values: [value] });
    }
  }
  for (const term of spec.affinity ? podAffinityTermsOf(spec) : []) {
    merge(term.labelSelector, term.matchLabelKeys, "In");
    merge(term.labelSelector, term.mismatchLabelKeys, "NotIn");
  }
  if (!release.has("MatchLabelKeysInPodTopologySpreadSelectorMerge")) return;
  for (const spread of spec.topologySpreadConstraints ?? []) merge(spread.labelSelector, spread.matchLabelKeys, "In");
}
