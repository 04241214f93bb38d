// A drain as pictures: one before it, one after each eviction, and one of how it ends.
import type { Drain, DrainReport, Move, NodeUse } from "../../../src/disruption/report.js";

export type PodState = "stays" | "evicted" | "arrived" | "blocked" | "pending";

export interface PodPicture {
  /** `namespace/name`. */
  readonly name: string;
  readonly state: PodState;
  /** This picture's step is about it. */
  readonly isCurrent: boolean;
}

export interface NodePicture {
  readonly name: string;
  readonly isDrained: boolean;
  readonly before?: NodeUse;
  readonly after?: NodeUse;
  readonly pods: readonly PodPicture[];
  /** The pods that the drain does not touch, whose names the report does not have. */
  readonly others: number;
}

export interface Frame {
  readonly caption: string;
  readonly nodes: readonly NodePicture[];
  /** The replacements that have no node. */
  readonly homeless: readonly PodPicture[];
}

type Step = Omit<Move, "replacement"> & Partial<Move>;

/** Where scheduling is not modelled there are no moves, only who leaves in which round. */
export function stepsOf(report: DrainReport, drain: Drain): Step[] {
  const homes = homesIn(report);
  return (
    drain.moves ??
    drain.timeline.flatMap((pods, i) => pods.map((pod) => ({ pod, round: i + 1, from: homes.get(pod) ?? "" })))
  );
}

function homesIn({ evictions }: DrainReport): Map<string, string> {
  return new Map(evictions.map(({ namespace, name, node }) => [`${namespace}/${name}`, node]));
}

/** `index` counts the evictions that are done. One more than there are is the ending. */
export function frameOf(report: DrainReport, drain: Drain, index: number): Frame {
  const steps = stepsOf(report, drain);
  const [done, current] = [steps.slice(0, index), steps[index - 1]];
  const homes = new Map([...homesIn(report)].filter(([, node]) => drain.nodes.includes(node)));
  for (const { pod, from } of steps) if (!homes.has(pod)) homes.set(pod, from);
  const gone = new Set(done.map(({ pod }) => pod));
  const blocked = new Set(index > steps.length ? drain.blockers.map(({ pod }) => pod) : []);
  const picture = (name: string, state: PodState): PodPicture => ({ name, state, isCurrent: name === current?.pod });

  const pods = new Map<string, PodPicture[]>();
  const put = (node: string, pod: PodPicture) => pods.get(node)?.push(pod) ?? pods.set(node, [pod]);
  for (const [pod, node] of homes)
    put(node, picture(pod, blocked.has(pod) ? "blocked" : gone.has(pod) ? "evicted" : "stays"));
  for (const { pod, to } of done) if (to !== undefined) put(to, picture(pod, "arrived"));

  const byName = (uses: readonly NodeUse[] = []) => new Map(uses.map((use) => [use.name, use]));
  const [before, after] = [byName(report.nodes), byName(drain.after)];
  return {
    caption: current ? captionOf(current) : index === 0 ? "Before the drain." : "How it ends.",
    nodes: [...new Set([...drain.nodes, ...after.keys(), ...before.keys()])].map((name) => {
      const own = pods.get(name) ?? [];
      const named = own.filter(({ state }) => state !== "arrived").length;
      return {
        name,
        isDrained: drain.nodes.includes(name),
        before: before.get(name),
        after: after.get(name),
        pods: own,
        others: Math.max(0, (before.get(name)?.requested.pods ?? 0) - named),
      };
    }),
    homeless: done.flatMap(({ pod, replacement }) =>
      replacement === "pending" || replacement === "queued" ? picture(pod, "pending") : [],
    ),
  };
}

function captionOf({ pod, round, from, replacement, to, preemptedBy }: Step): string {
  const fates = {
    placed: ` Its replacement goes to ${to}.`,
    pending: " No node can take its replacement.",
    queued: " Its replacement waits for an earlier pod.",
    none: " Nothing replaces it.",
    unknown: " Its replacement is up to another scheduler.",
  };
  const event = preemptedBy ? `is preempted on ${from} for ${preemptedBy}` : `is evicted from ${from}`;
  return `Round ${round}: ${pod} ${event}.${replacement ? fates[replacement] : ""}`;
}
