// What a drain has to say of where the pods go: what it assumed, and what it does not model.
import { remembered } from "../../api/memo.js";
import { type FixedNoteCode, note, noteWith } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { firstFew } from "../../api/text.js";
import { sourceOf } from "../../manifest/source.js";
import type { DrainableCluster } from "../input/cluster.js";
import { saysItsRoom } from "../input/nodes.js";
import { type Pod, workloadOf } from "../model.js";
import { failuresLeft } from "../placement/controllers.js";
import type { Ground } from "../placement/ground.js";
import type { Newcomer, Relocation } from "../placement/relocation.js";
import type { Drain } from "../report.js";

interface Remark {
  readonly code: FixedNoteCode;
  applies(newcomer: Newcomer, drained: ReadonlySet<string>): boolean;
  message(workloads: string): string;
}

const ABOUT_REPLACEMENTS: readonly Remark[] = [
  {
    code: "other-scheduler",
    applies: ({ wish }) => wish?.otherScheduler !== undefined,
    message: (workloads) =>
      `Only the default scheduler is modelled. The pods that name another are taken to find a node, and to use no room: ${workloads}.`,
  },
  {
    code: "resource-claims-not-modelled",
    applies: ({ wish }) => wish?.claimsDevices === true,
    message: (workloads) =>
      `Resource claims are not modelled, so any node is taken to have the devices for: ${workloads}.`,
  },
  {
    code: "scheduling-gates-assumed",
    applies: ({ wish }) => wish?.isGated === true,
    message: (workloads) =>
      `A new pod waits until a controller lifts its scheduling gates, which is taken to happen at once: ${workloads}.`,
  },
  {
    code: "replacement-returns",
    applies: ({ node }, drained) => node !== undefined && drained.has(node.name),
    message: (workloads) =>
      `A replacement that names its node or tolerates the cordon comes back to the drained node: ${workloads}.`,
  },
  {
    code: "replacement-queued",
    applies: ({ state }) => state === "queued",
    message: (workloads) =>
      `A StatefulSet makes a pod anew only once the pods before it are ready, so evicted pods stay away: ${workloads}.`,
  },
  {
    code: "job-gives-up",
    applies: ({ state, pod }) =>
      state === "none" && pod.healthy && pod.owner !== undefined && (failuresLeft(pod.owner) ?? 1) < 1,
    message: (workloads) => `An eviction counts as a failure, and takes a Job past its backoffLimit: ${workloads}.`,
  },
  {
    code: "pods-preempted",
    applies: ({ preemptedBy }) => preemptedBy !== undefined,
    message: (workloads) =>
      `Replacements of a higher priority push pods off their nodes, whatever their budgets say: ${workloads}.`,
  },
];

const AUTOSCALER_MARK = /^(karpenter\.sh|cluster-autoscaler\.kubernetes\.io)\//;

const nameOf = (pod: Pod): string => `${workloadOf(pod).replace("/", ` ${pod.namespace}/`)}`;
const few = (names: Iterable<string>): string => firstFew([...new Set(names)], (name) => name);

function hasAutoscaler({ sources, pods }: Ground): boolean {
  const marks = [...sources.nodes.values()].flatMap(({ labels, annotations }) =>
    Object.keys({ ...labels, ...annotations }),
  );
  return (
    marks.some((key) => AUTOSCALER_MARK.test(key)) ||
    pods.some(({ name }) => /cluster-autoscaler|^karpenter-/.test(name))
  );
}

export class SchedulingNotes {
  private readonly found = new Map<Remark, Pod[]>();
  private readonly lacking = new Set<string>();

  constructor(private readonly cluster: DrainableCluster) {}

  observe({ newcomers }: Relocation, drained: ReadonlySet<string>): void {
    for (const newcomer of newcomers.values()) {
      if (!newcomer.isReplacement) continue;
      for (const remark of ABOUT_REPLACEMENTS) {
        if (remark.applies(newcomer, drained)) remembered(this.found, remark, () => []).push(newcomer.pod);
      }
      // The claims of pods that are only assumed have yet to be made.
      for (const volume of this.cluster.isSnapshot ? (newcomer.demand?.volumes ?? []) : []) {
        const what = this.cluster.ground?.volumes.lacking.get(volume);
        if (what) this.lacking.add(what);
      }
    }
  }

  notes(drains: readonly Drain[]): Note[] {
    const { ground, assumedNode } = this.cluster;
    if (ground) return [...this.onInput(ground), ...this.onReplacements(), ...onEndings(drains, ground)];
    const assumed = `No Pod in the input is on a node, so each workload runs its declared replicas, all ready, on ${assumedNode}.`;
    return [
      ...(assumedNode === undefined ? [] : [note("pods-assumed", assumed)]),
      note(
        "capacity-not-modelled",
        "Scheduling is not modelled: every replacement pod is taken to find room on another node.",
      ),
    ];
  }

  private onInput(ground: Ground): Note[] {
    const { nodes, podsByNode, isSnapshot } = this.cluster;
    const notes: Note[] = [];
    const add = (code: FixedNoteCode, names: readonly string[], message: (names: string) => string): void => {
      if (names.length > 0) notes.push(note(code, message(few(names))));
    };
    if (!isSnapshot) {
      const placed =
        "No Pod in the input is on a node, so each workload's declared replicas were first scheduled onto the Nodes. A real cluster may have placed them otherwise.";
      notes.push(note("pods-assumed", placed));
      for (const { demand, pods } of ground.backlog.all) {
        const [pod] = pods as [Pod];
        const message = `Even before a drain, no node takes ${pods.length} of the pods of ${nameOf(pod)}: ${ground.scheduler.explain(demand)}`;
        notes.push(note("pods-not-placed", message, sourceOf(pod.manifest)));
      }
    }
    add(
      "node-missing",
      [...podsByNode.keys()].filter((name) => !nodes.has(name)),
      (names) =>
        `Pods run on nodes that have no Node in the input, and no replacement goes there: ${names}. Supply all the Nodes.`,
    );
    add(
      "node-room-unknown",
      [...nodes.values()].filter((node) => !saysItsRoom(node)).map(({ name }) => name),
      (names) => `A Node with no status.allocatable is taken to have room for anything: ${names}.`,
    );
    add(
      "volume-missing",
      [...this.lacking],
      (names) =>
        `A volume is taken to be within reach of every node, since the input lacks ${names}. Supply the claims and their PersistentVolumes.`,
    );
    return notes;
  }

  private onReplacements(): Note[] {
    return ABOUT_REPLACEMENTS.flatMap((remark) => {
      const pods = this.found.get(remark) ?? [];
      return pods[0] ? note(remark.code, remark.message(few(pods.map(nameOf))), sourceOf(pods[0].manifest)) : [];
    });
  }
}

function onEndings(drains: readonly Drain[], ground: Ground): Note[] {
  const notes: Note[] = [];
  const tied = drains.filter(({ otherEndings }) => otherEndings).flatMap(({ nodes }) => nodes);
  if (tied.length > 0) {
    notes.push(
      note(
        "outcome-hangs-on-tie",
        `The outcome hangs on a tie: on the order of the evictions, or on which of equal nodes the scheduler picks. It can end otherwise for ${few(tied)}.`,
      ),
    );
  }
  if (drains.some(({ pending }) => pending.length > 0)) {
    const unchecked = hasAutoscaler(ground);
    const message = unchecked
      ? "This cluster seems to have a node autoscaler, which is not modelled. It may add a node for the pending pods; a surge stands in for that."
      : "A node autoscaler is not modelled: no node is added for the pending pods.";
    notes.push(noteWith("autoscaler-not-modelled", message, { unchecked }));
  }
  return notes;
}
