// What a relocation comes to, in the terms of the report.
import { groupBy } from "../../api/group-by.js";
import { remembered } from "../../api/memo.js";
import { compareText } from "../../api/text.js";
import { sourceOf } from "../../manifest/source.js";
import type { Demand, Node } from "../../scheduling/model.js";
import { idOf, type Pod, workloadOf } from "../model.js";
import type { Ending, Move, NodeUse, Pending } from "../report.js";
import type { Ground } from "./ground.js";
import type { Newcomer, Relocation } from "./relocation.js";

const workloadKey = ({ pod }: Newcomer): string => `${pod.namespace} ${workloadOf(pod)}`;

/** The replacements that wait: for a node, or for their turn. */
export function waitingIn({ newcomers }: Relocation): Newcomer[] {
  const waiting: Newcomer[] = [];
  for (const each of newcomers.values()) {
    if (each.isReplacement && (each.state === "pending" || each.state === "queued")) waiting.push(each);
  }
  return waiting;
}

function byWorkload(waiting: readonly Newcomer[]): Newcomer[][] {
  return [...groupBy(waiting, workloadKey)]
    .sort(([left], [right]) => compareText(left, right))
    .map(([, group]) => group);
}

export function shortfallOf(waiting: readonly Newcomer[]): Ending["pending"] {
  return byWorkload(waiting)
    .filter((group) => group.some(({ state }) => state === "pending"))
    .map((group) => {
      const { pod } = group[0] as Newcomer;
      return { namespace: pod.namespace, owner: workloadOf(pod), count: group.length };
    });
}

/** The scheduler's message for each pod whose replacement is pending. The trial must still be under way. */
export function messagesOf(waiting: readonly Newcomer[], { scheduler }: Ground): Map<Pod, string> {
  const known = new Map<Demand, string>();
  const explain = (demand: Demand) => remembered(known, demand, () => scheduler.explain(demand));
  return new Map(
    waiting.flatMap(({ pod, state, demand }) => (state === "pending" && demand ? [[pod, explain(demand)]] : [])),
  );
}

export function pendingOf(relocation: Relocation, messages: ReadonlyMap<Pod, string>, ground: Ground): Pending[] {
  return byWorkload(waitingIn(relocation)).flatMap((group) => {
    const refused = group.filter(({ pod }) => messages.has(pod));
    const queued = group.length - refused.length;
    return [...groupBy(refused, ({ pod }) => messages.get(pod) ?? "")].map(([message, alike], i) => {
      const { pod } = alike[0] as Newcomer;
      const preemptor = alike.find(({ preemptedBy }) => preemptedBy)?.preemptedBy;
      const source = sourceOf((pod.owner?.written ?? pod).manifest);
      return {
        namespace: pod.namespace,
        owner: workloadOf(pod),
        count: alike.length,
        message,
        ...(i === 0 && queued > 0 && { queued }),
        ready: ground.siblingsOf(pod).filter((each) => relocation.isReady(each)).length,
        ...(preemptor && { preemptedBy: idOf(preemptor) }),
        ...(source && { source }),
      };
    });
  });
}

export function movesOf({ newcomers }: Relocation): Move[] {
  return [...newcomers.values()]
    .filter(({ pod }) => pod.node !== "")
    .map(({ pod, round, state, node, preemptedBy }) => ({
      pod: idOf(pod),
      round: Math.max(round, 1),
      from: pod.node,
      replacement: state,
      ...(node && { to: node.name }),
      ...(preemptedBy && { preemptedBy: idOf(preemptedBy) }),
    }));
}

export function useOf({ name, room, state, baseline }: Node): NodeUse {
  const limits = Object.entries({ cpu: room.cpu, memory: room.memory, pods: room.pods });
  return {
    name,
    allocatable: Object.fromEntries(limits.filter(([, limit]) => Number.isFinite(limit))),
    requested: { cpu: state.requested.cpu, memory: state.requested.memory, pods: state.residents.length },
    ...(state.cordoned && { cordoned: true }),
    ...(!baseline && { surge: true }),
  };
}
