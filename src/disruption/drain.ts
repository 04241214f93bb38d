import type { Engine } from "../admission/engine.js";
import { hasCode } from "../api/notes/catalogue.js";
import type { InputError, Note } from "../api/result.js";
import { DrainAdmission } from "./admission.js";
import { otherEndings, smallestSurge } from "./alternatives.js";
import { Blockers } from "./blockers.js";
import { statusOf } from "./budget-status.js";
import type { EvictionRefusal } from "./eviction.js";
import { type DrainableCluster, readCluster } from "./input/cluster.js";
import { Inventory } from "./input/inventory.js";
import { compareNamed, idOf, type Pod, staysOnNode } from "./model.js";
import { budgetNotes } from "./notes/budgets.js";
import { nodeNotes, podNotes, refusedReplacementNotes } from "./notes/pods.js";
import { SchedulingNotes } from "./notes/scheduling.js";
import { messagesOf, movesOf, pendingOf, useOf } from "./placement/summary.js";
import { checkRequest, plan } from "./plan.js";
import type { Drain, DrainOptions, DrainReport, Eviction } from "./report.js";
import { Simulation } from "./simulation.js";

/** Notes of the engine's on which policies met the checked manifests, of which a drain has none. */
const isAboutChecking = hasCode("no-policy-matched", "update-only-policy");
/** How many drains keep their moves and nodes. Each is as large as its node's pods. */
const MOST_PICTURES = 100;

/** Drains `nodes` together or, if none is named, each node on its own. */
export function drain(engine: Engine, nodes: readonly string[] = [], options: DrainOptions = {}): DrainReport {
  checkRequest(nodes, options);
  const inventory = new Inventory(engine);
  const admission = new DrainAdmission(inventory);
  const cluster = readCluster(inventory, nodes, admission);
  const { budgets, isSnapshot, ground } = cluster;
  const planned = plan(cluster, nodes, options);
  const blockers = new Blockers(cluster.nodes, engine.cluster.release);
  const { drains, evictions, notes } = runDrains(planned.drains, {
    cluster,
    admission,
    blockers,
    surge: options.surge ?? 0,
  });
  return {
    kubeVersion: engine.kubeVersion,
    budgets: budgets.map((budget) => ({ namespace: budget.namespace, name: budget.name, status: statusOf(budget) })),
    nodes: ground?.scheduler.layout.nodes.map(useOf) ?? [],
    evictions,
    drains,
    notes: [
      ...inventory.notes,
      ...budgets.flatMap((budget) => budgetNotes(budget, isSnapshot)),
      ...notes,
      ...engine.runNotes().filter((each) => !isAboutChecking(each)),
    ],
    errors: [...engine.errors, ...inventory.errors.filter((error) => !isSaid(error, engine.errors)), ...planned.errors],
  };
}

function isSaid({ message, source }: InputError, said: readonly InputError[]): boolean {
  return said.some((each) => each.source?.file === source?.file && message.endsWith(each.message));
}

function evictionOf({ namespace, name, node }: Pod, refusal: EvictionRefusal | undefined): Eviction {
  if (refusal === undefined) return { namespace, name, node, allowed: true };
  return { namespace, name, node, allowed: false, code: refusal.code, message: refusal.message };
}

interface Setting {
  readonly cluster: DrainableCluster;
  readonly admission: DrainAdmission;
  readonly blockers: Blockers;
  readonly surge: number;
}

function runDrains(
  planned: readonly string[][],
  { cluster, admission, blockers, surge }: Setting,
): { drains: Drain[]; evictions: Eviction[]; notes: Note[] } {
  if (planned.length === 0) return { drains: [], evictions: [], notes: [] };
  const { podsByNode, ground } = cluster;
  const scheduling = new SchedulingNotes(cluster);
  const evictions: Eviction[] = [];
  const [present, evicted]: [Pod[], Pod[]] = [[], []];
  let pictures = 0;

  const drains = planned.map((nodes): Drain => {
    const onNodes = nodes.flatMap((node) => podsByNode.get(node) ?? []);
    const pods = onNodes.filter((pod) => !staysOnNode(pod)).sort(compareNamed);
    const simulation = new Simulation(nodes, pods, surge, admission, ground);
    let messages = new Map<Pod, string>();
    let hasRoom = !ground;
    let picture: Pick<Drain, "moves" | "after"> | undefined;
    const outcome = simulation.run({}, ({ relocation, stuck, waiting }) => {
      if (!ground || !relocation) return;
      messages = messagesOf(waiting, ground);
      const isWanted = planned.length <= MOST_PICTURES || stuck.length + waiting.length > 0;
      if (isWanted && ++pictures <= MOST_PICTURES)
        picture = { moves: movesOf(relocation), after: ground.scheduler.layout.changed.map(useOf) };
      // In a large cluster, going on from here stands in for running the whole drain again with each fix.
      const kept = stuck.filter(({ refusal }) => refusal).map(({ pod }) => pod);
      hasRoom = ground.scheduler.samples && waiting.length === 0 && ground.hasRoomFor(kept);
    });
    const { refusals, timeline, stuck, relocation } = outcome;
    const [enough, others] = [smallestSurge(simulation, outcome), otherEndings(simulation, outcome)];

    for (const pod of onNodes) present.push(pod);
    pods.forEach((pod, i) => evictions.push(evictionOf(pod, refusals[i])));
    for (const round of timeline) for (const pod of round) evicted.push(pod);
    if (relocation) scheduling.observe(relocation, new Set(nodes));
    return {
      nodes,
      completes: stuck.length === 0,
      rounds: timeline.length,
      timeline: timeline.map((round) => round.map(idOf)),
      blockers: blockers.of({ simulation, outcome, admission, messages, hasRoom, smallestSurge: enough }),
      pending: ground && relocation && messages.size > 0 ? pendingOf(relocation, messages, ground) : [],
      ...(enough && { smallestSurge: enough }),
      ...(others.length > 0 && { otherEndings: others }),
      ...picture,
    };
  });

  const notes = [
    ...refusedReplacementNotes(evicted, admission),
    ...admission.notes.values(),
    ...admission.quotaNotes(evicted),
    ...podNotes(present),
    ...nodeNotes(planned.flat().flatMap((name) => cluster.nodes.get(name) ?? [])),
    ...scheduling.notes(drains),
  ];
  return { drains, evictions, notes };
}
