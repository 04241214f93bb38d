import type { Engine } from "../admission/engine.js";
import type { Manifest } from "../api/manifest.js";
import type { InputError, Note } from "../api/result.js";
import { closest } from "../api/suggest.js";
import { compareText } from "../api/text.js";
import { DrainAdmission } from "./admission.js";
import { Blockers } from "./blockers.js";
import { statusOf } from "./budget-status.js";
import type { EvictionRefusal } from "./eviction.js";
import { type DrainableCluster, readCluster } from "./input/cluster.js";
import { Inventory } from "./input/inventory.js";
import { compareNamed, idOf, type Pod, staysOnNode } from "./model.js";
import { assumedPodsNote, budgetNotes, CAPACITY_NOTE, podNotes, refusedReplacementNotes } from "./notes.js";
import type { Drain, DrainReport, Eviction } from "./report.js";
import { runRounds } from "./rounds.js";

/** Notes of the engine's on which policies met the checked manifests, of which a drain has none. */
const ABOUT_CHECKING = ["no-policy-matched", "update-only-policy"];

/** Drains `nodes` together or, if none is named, each node on its own. `engine` must have been made from `manifests`. */
export function drain(manifests: Iterable<Manifest>, engine: Engine, nodes: readonly string[] = []): DrainReport {
  const inventory = new Inventory(manifests, engine);
  const cluster = readCluster(inventory, nodes);
  const { budgets, assumedNode } = cluster;
  const mistakes = requestErrors(cluster, nodes);
  const { drains, evictions, notes } = runDrains(inventory, cluster, mistakes.length > 0 ? [] : plan(cluster, nodes));
  return {
    kubeVersion: engine.kubeVersion,
    budgets: budgets.map((budget) => ({ namespace: budget.namespace, name: budget.name, status: statusOf(budget) })),
    evictions,
    drains,
    notes: [
      ...inventory.notes,
      ...budgets.flatMap((budget) => budgetNotes(budget, assumedNode === undefined)),
      ...notes,
      ...engine.runNotes().filter(({ code }) => !ABOUT_CHECKING.includes(code)),
    ],
    errors: [...engine.errors, ...inventory.errors.filter((error) => !isSaid(error, engine.errors)), ...mistakes],
  };
}

function isSaid({ message, source }: InputError, said: readonly InputError[]): boolean {
  return said.some((each) => each.source?.file === source?.file && message.endsWith(each.message));
}

function requestErrors({ podsByNode, assumedNode }: DrainableCluster, nodes: readonly string[]): InputError[] {
  if (assumedNode !== undefined && !podsByNode.get(assumedNode)?.length) {
    return [{ message: "nothing to drain: the input has no Pod on a node, and no workload with replicas" }];
  }
  return nodes
    .filter((node) => !podsByNode.has(node))
    .map((node) => {
      const guess = closest(node, [...podsByNode.keys()]);
      const hint = guess ? `; did you mean "${guess}"?` : assumedNode ? "; with manifests alone, name no node" : "";
      return { message: `no Node or Pod in the input names the node "${node}"${hint}` };
    });
}

/** The nodes of each drain. */
function plan({ podsByNode, assumedNode }: DrainableCluster, nodes: readonly string[]): string[][] {
  if (nodes.length > 0) return [[...new Set(nodes)]];
  return assumedNode === undefined ? [...podsByNode.keys()].sort(compareText).map((node) => [node]) : [[assumedNode]];
}

function evictionOf({ namespace, name, node }: Pod, refusal: EvictionRefusal | undefined): Eviction {
  if (refusal === undefined) return { namespace, name, node, allowed: true };
  return { namespace, name, node, allowed: false, code: refusal.code, message: refusal.message };
}

function runDrains(
  inventory: Inventory,
  { podsByNode, assumedNode }: DrainableCluster,
  planned: readonly string[][],
): { drains: Drain[]; evictions: Eviction[]; notes: Note[] } {
  if (planned.length === 0) return { drains: [], evictions: [], notes: [] };
  const admission = new DrainAdmission(inventory);
  const blockers = new Blockers(admission, inventory.engine.cluster.release);
  const evictions: Eviction[] = [];
  const [present, evicted]: [Pod[], Pod[]] = [[], []];

  const drains = planned.map((nodes): Drain => {
    const pods: Pod[] = [];
    for (const node of nodes) {
      for (const pod of podsByNode.get(node) ?? []) {
        present.push(pod);
        if (!staysOnNode(pod)) pods.push(pod);
      }
    }
    const { refusals, timeline, stuck } = runRounds(pods.sort(compareNamed), admission);
    pods.forEach((pod, i) => evictions.push(evictionOf(pod, refusals[i])));
    for (const round of timeline) for (const pod of round) evicted.push(pod);
    return {
      nodes,
      completes: stuck.length === 0,
      rounds: timeline.length,
      timeline: timeline.map((round) => round.map(idOf)),
      blockers: blockers.of(stuck, pods),
    };
  });

  const notes = [
    ...refusedReplacementNotes(evicted, admission),
    ...admission.notes.values(),
    ...podNotes(present),
    ...(assumedNode === undefined ? [] : [assumedPodsNote(assumedNode)]),
    { ...CAPACITY_NOTE },
  ];
  return { drains, evictions, notes };
}
