// What a drain needs to know of a cluster.
import type { PodDisruptionBudget, PodDisruptionBudgetSpec } from "../api/generated/policy.js";
import type { JsonObject } from "../api/json.js";
import type { Labels } from "../api/label-selector.js";
import type { Manifest } from "../api/manifest.js";
import { compareText } from "../api/text.js";
import type { Resident } from "../scheduling/model.js";

export interface Named {
  readonly namespace: string;
  readonly name: string;
}

/** An object of the input, with its namespace filled in. */
export interface Written extends Named {
  readonly manifest: Manifest;
}

/** The declared size of one workload. All the pods that count toward it share one instance. */
export interface Scale {
  readonly replicas: number;
  /** Where that number is set, such as `spec.replicas of Deployment web`. */
  readonly setBy: string;
}

/** The controller of a pod. All its pods share one instance. */
export interface Owner {
  readonly kind: string;
  readonly name: string;
  /** Undefined if the input does not hold it. */
  readonly written?: Written;
  /** Its scale, or why it has none, in words that follow its kind and name. */
  readonly scale: Scale | string;
  /** What would have to be in the input for its scale to be certain. */
  readonly lacks?: string;
  /** The Deployment of a ReplicaSet. */
  readonly deployment?: string;
}

/** For a pod that is only assumed, `manifest` is its workload. */
export interface Pod extends Written {
  /** "" if it is on none. */
  readonly node: string;
  readonly labels: Labels | undefined;
  readonly annotations: JsonObject | undefined;
  readonly owner: Owner | undefined;
  readonly phase: string | undefined;
  /** Ready, and not terminating. */
  readonly healthy: boolean;
  readonly terminating: boolean;
  readonly mirror: boolean;
  readonly hasEmptyDir: boolean;
  /** An eviction removes it there and then. Any other pod stays, terminating, until the round is over. */
  readonly vanishes: boolean;
  /** Its node's kubelet is not answering, so whether it is ready says nothing of its replacement. */
  readonly isStranded: boolean;
  /** What keeps it terminating for ever once it is evicted. */
  readonly heldBy: "finalizer" | "node" | undefined;
  readonly graceSeconds: number | undefined;
  readonly startTime: string | undefined;
  /** Where the scheduler has it before any drain. One that has yet to be scheduled is where it would go. */
  resident: Resident | undefined;
  /** The budgets that select it, in name order. */
  readonly budgets: readonly Budget[];
}

/** The counts from which a budget's status follows. */
export interface Tally {
  pods: number;
  healthy: number;
  /** The sum of the scales of the pods' owners, each once. */
  replicas: number;
  /** Pods whose owner has no scale. */
  withoutScale: number;
}

export interface Budget extends Written {
  /** With the selector as policy/v1 has it. */
  readonly spec: PodDisruptionBudgetSpec;
  /** The object as the server holds it, with any status that it came with. */
  readonly stored: PodDisruptionBudget;
  /** Evictions consult it. On old releases they pass over a budget with an empty selector. */
  readonly guards: boolean;
  readonly pods: Pod[];
  readonly tally: Tally;
  readonly podsPerScale: Map<Scale, number>;
}

export function idOf({ namespace, name }: Named): string {
  return `${namespace}/${name}`;
}

export function compareNamed(left: Named, right: Named): number {
  return compareText(left.namespace, right.namespace) || compareText(left.name, right.name);
}

export function isFinished(phase: string | undefined): boolean {
  return phase === "Succeeded" || phase === "Failed";
}

/** A drain leaves mirror pods and DaemonSet pods where they are. */
export function staysOnNode(pod: Pod): boolean {
  return pod.mirror || pod.owner?.kind === "DaemonSet";
}

/** Whether its replacement becomes ready once it runs. That of a pod which fails by itself does not. */
export function isSound(pod: Pod): boolean {
  return pod.healthy || pod.isStranded;
}

/** What users call the pod's controller, such as `Deployment/web`. */
export function workloadOf({ owner, labels, name }: Pod): string {
  if (owner === undefined) return `Pod/${name}`;
  const suffix = `-${labels?.["pod-template-hash"]}`;
  const isOfDeployment = !owner.written && owner.kind === "ReplicaSet" && owner.name.endsWith(suffix);
  const deployment = isOfDeployment ? owner.name.slice(0, -suffix.length) : owner.deployment;
  return deployment === undefined ? `${owner.kind}/${owner.name}` : `Deployment/${deployment}`;
}
