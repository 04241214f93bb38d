// What a drain has to say of the drained nodes and their pods, besides its verdict.
import { groupBy } from "../../api/group-by.js";

import type { Manifest } from "../../api/manifest.js";
import { type FixedNoteCode, note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { counted, firstFew } from "../../api/text.js";
import { sourceOf } from "../../manifest/source.js";
import type { DrainAdmission } from "../admission.js";
import type { InputNode } from "../input/nodes.js";
import { idOf, isFinished, type Pod, staysOnNode } from "../model.js";

interface Remark<T> {
  readonly code: FixedNoteCode;
  applies(subject: T): boolean;
  message(names: string, found: readonly T[]): string;
}

/** The cluster autoscaler gives a pod this long to stop, and upgrade tools not much longer. */
const LONG_GRACE_SECONDS = 600;

const needsFlag = (flag: string, what: string) => (pods: string) => `kubectl drain needs ${flag} for ${what}: ${pods}.`;
const isEvicted = (pod: Pod): boolean => !staysOnNode(pod) && !isFinished(pod.phase);
const graceOf = ({ graceSeconds = 0 }: Pod): number => graceSeconds;

function stops<T extends Pod | InputNode>(tool: string, key: string, value: string, what: string): Remark<T> {
  return {
    code: "stops-autoscaler",
    applies: ({ annotations }) => annotations !== undefined && String(annotations[key]) === value,
    message: (names) => `${tool} will not drain ${what} ${key}: "${value}", though kubectl drain does: ${names}.`,
  };
}

function whileRunning(remark: Remark<Pod>): Remark<Pod> {
  return { ...remark, applies: (pod) => !isFinished(pod.phase) && !pod.terminating && remark.applies(pod) };
}

const ABOUT_PODS: readonly Remark<Pod>[] = [
  {
    code: "needs-force",
    applies: (pod) => !pod.owner && !pod.mirror && !isFinished(pod.phase),
    message: needsFlag("--force", "pods that have no controller, and nothing will replace them"),
  },
  {
    code: "needs-delete-emptydir-data",
    applies: (pod) => pod.hasEmptyDir && isEvicted(pod),
    message: needsFlag("--delete-emptydir-data", "pods that have an emptyDir volume"),
  },
  {
    code: "needs-ignore-daemonsets",
    applies: (pod) => pod.owner?.kind === "DaemonSet" && !isFinished(pod.phase),
    message: needsFlag("--ignore-daemonsets", "the pods of DaemonSets, which stay"),
  },
  {
    code: "pod-without-status",
    applies: (pod) => pod.phase === undefined,
    message: (pods) =>
      `A pod with no status.phase counts as Pending, which no budget protects: ${pods}. A pod with a nodeName makes the input a snapshot, so supply the status that kubectl get prints.`,
  },
  {
    code: "long-grace-period",
    applies: (pod) => graceOf(pod) > LONG_GRACE_SECONDS && isEvicted(pod),
    message(pods, found) {
      const seconds = found.reduce((longest, pod) => Math.max(longest, graceOf(pod)), 0);
      const time = seconds < 7200 ? `${Math.round(seconds / 60)} minutes` : `${Math.round(seconds / 3600)} hours`;
      return `The drain can wait ${time} for a pod to stop (terminationGracePeriodSeconds: ${seconds}), which may outlast an upgrade's timeout: ${pods}.`;
    },
  },
  whileRunning(stops("Karpenter", "karpenter.sh/do-not-disrupt", "true", "the node of a pod with")),
  whileRunning(stops("Karpenter before v1", "karpenter.sh/do-not-evict", "true", "the node of a pod with")),
  whileRunning(
    stops(
      "The cluster autoscaler",
      "cluster-autoscaler.kubernetes.io/safe-to-evict",
      "false",
      "the node of a pod with",
    ),
  ),
];

const ABOUT_NODES: readonly Remark<InputNode>[] = [
  stops("Karpenter", "karpenter.sh/do-not-disrupt", "true", "a node with"),
  stops("The cluster autoscaler", "cluster-autoscaler.kubernetes.io/scale-down-disabled", "true", "a node with"),
];

function notesOn<T extends { manifest: Manifest }>(
  subjects: readonly T[],
  remarks: readonly Remark<T>[],
  nameOf: (subject: T) => string,
): Note[] {
  const findings = remarks.map((remark) => ({ ...remark, found: [] as T[] }));
  // One pass, since going through the pods of a large cluster costs more than all the tests on them.
  for (const subject of subjects) for (const { applies, found } of findings) if (applies(subject)) found.push(subject);
  return findings.flatMap(({ code, message, found }) => {
    return found[0] ? note(code, message(firstFew(found, nameOf), found), sourceOf(found[0].manifest)) : [];
  });
}

/** `pods` are all those on the drained nodes. */
export function podNotes(pods: readonly Pod[]): Note[] {
  return notesOn(pods, ABOUT_PODS, idOf);
}

export function nodeNotes(drained: readonly InputNode[]): Note[] {
  return notesOn(drained, ABOUT_NODES, ({ name }) => name);
}

/** A drain can finish and still leave a workload without its pods. */
export function refusedReplacementNotes(evicted: readonly Pod[], admission: DrainAdmission): Note[] {
  const awaited = evicted.filter(
    (pod) => pod.owner && !isFinished(pod.phase) && admission.hasRulesForPodsIn(pod.namespace),
  );
  return [...groupBy(awaited, ({ owner }) => owner)].flatMap(([owner, pods]) => {
    const [pod] = pods;
    const refusal = pod && admission.replacementRefusal(pod);
    if (!owner || !refusal) return [];
    const message = `${owner.kind} ${pod.namespace}/${owner.name} loses ${counted(pods.length, "pod")} for good, since a replacement is refused: ${refusal}`;
    return note("replacement-refused", message, sourceOf((owner.written ?? pod).manifest));
  });
}
