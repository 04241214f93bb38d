// The cluster as the scheduler sees it before any drain.
import { groupBy } from "../../api/group-by.js";
import type { Labels } from "../../api/label-selector.js";
import { remembered } from "../../api/memo.js";
import { compareText } from "../../api/text.js";
import { flagAt, integerAt, labelsAt, mapAt } from "../../manifest/fields.js";
import { Census, type Cohort, newCohort } from "../../scheduling/census.js";
import { Layout } from "../../scheduling/layout.js";
import type { Demand, Node, Resident } from "../../scheduling/model.js";
import { PodReader, type WrittenSpec } from "../../scheduling/reading/pod.js";
import type { ResourceReader } from "../../scheduling/reading/requests.js";
import { VolumeReader } from "../../scheduling/reading/volumes.js";
import { Scheduler } from "../../scheduling/scheduler.js";
import type { DrainAdmission } from "../admission.js";
import type { Inventory } from "../input/inventory.js";
import type { InputNode } from "../input/nodes.js";
import { isFinished, type Owner, type Pod, workloadOf } from "../model.js";
import { Backlog, type Waiting } from "./backlog.js";
import { PLAIN_COURSE } from "./chance.js";
import { placeAssumed } from "./first-placement.js";
import { ownSpec } from "./replacement-spec.js";
import { type Wish, Wishes } from "./wishes.js";

interface Sources {
  readonly inventory: Inventory;
  readonly admission: DrainAdmission;
  readonly resources: ResourceReader;
  readonly nodes: ReadonlyMap<string, InputNode>;
}

/** The pods of these are all alike. Those of any other controller may each have their own claims. */
const UNIFORM_OWNERS = ["ReplicaSet", "Deployment", "ReplicationController", "DaemonSet", "Job", "CronJob"];

const BUILT_IN_PRIORITIES = [
  ["system-cluster-critical", 2_000_000_000],
  ["system-node-critical", 2_000_001_000],
] as const;

function sameLabels(left: Labels | undefined, right: Labels | undefined): boolean {
  for (const key in left) if (left[key] !== right?.[key]) return false;
  for (const key in right) if (left?.[key] === undefined) return false;
  return true;
}

function cohortsOf(pods: readonly Pod[]): Cohort[] {
  const latest = new Map<Owner | undefined, Cohort>();
  return pods.map(({ owner, namespace, labels }) => {
    let cohort = latest.get(owner);
    if (cohort && sameLabels(cohort.labels, labels)) return cohort;
    cohort = newCohort(namespace, labels);
    if (owner && UNIFORM_OWNERS.includes(owner.kind)) latest.set(owner, cohort);
    return cohort;
  });
}

function writtenSpec(pod: Pod, cohort: Cohort): WrittenSpec {
  const { spec, path } = ownSpec(pod);
  return { spec, path, cohort };
}

function prioritiesOf(inventory: Inventory): (className: string) => number {
  const values = new Map<string, number>(BUILT_IN_PRIORITIES);
  inventory.read("PriorityClass.scheduling.k8s.io", ({ name, manifest }) => {
    const value = integerAt(manifest.value, "value") ?? 0;
    values.set(name, value);
    if (flagAt(manifest.globalDefault, "globalDefault")) values.set("", value);
  });
  return (className) => values.get(className) ?? 0;
}

function namespaceLabelsOf(inventory: Inventory): (name: string) => Record<string, string> {
  const known = new Map<string, Record<string, string>>();
  return (namespace) =>
    remembered(known, namespace, (name) => ({
      ...inventory.readOne("Namespace", "", name, ({ metadata }) => labelsAt(metadata?.labels, "metadata.labels")),
      "kubernetes.io/metadata.name": name,
    }));
}

export class Ground {
  readonly scheduler: Scheduler;
  readonly nodes: ReadonlyMap<string, Node>;
  readonly volumes: VolumeReader;
  /** Assumed pods are on the nodes that they were given here. */
  readonly pods: readonly Pod[];
  readonly backlog: Backlog;

  /** The cohort of each pod that is on no known node. */
  private readonly homeless = new Map<Pod, Cohort>();
  private readonly wishes: Wishes;
  private byWorkload?: Map<string, Pod[]>;

  constructor(
    readonly sources: Sources,
    pods: readonly Pod[],
    isSnapshot: boolean,
  ) {
    const { inventory, resources, nodes } = sources;
    const cohorts = cohortsOf(pods);
    const layout = new Layout(
      new Census(new Set(cohorts), namespaceLabelsOf(inventory)),
      inventory.engine.cluster.release,
    );
    const inOrder = [...nodes.values()].sort((left, right) => compareText(left.name, right.name));
    this.nodes = new Map(inOrder.map((facts) => [facts.name, layout.addNode(facts)]));
    this.volumes = new VolumeReader(inventory.readOne);
    const reader = new PodReader(layout, resources, this.volumes, prioritiesOf(inventory));
    this.wishes = new Wishes(reader, sources);

    this.house(pods, cohorts, reader, layout);
    this.scheduler = new Scheduler(layout);
    this.pods = isSnapshot ? pods : this.placeAssumed(pods);
    this.backlog = this.admitWaiting(isSnapshot);
  }

  /** Of the pod that would replace this one. */
  wishOf(pod: Pod): Wish | undefined {
    const cohort = pod.resident?.cohort ?? this.homeless.get(pod);
    return cohort && this.wishes.ofReplacement(pod, cohort);
  }

  /** Whether the replacements of these pods too would find nodes, as things stand in the trial that is under way. */
  hasRoomFor(pods: readonly Pod[]): boolean {
    const { scheduler } = this;
    return scheduler.layout.trial(() =>
      pods.every((pod) => {
        const demand = this.wishOf(pod)?.demand;
        if (pod.resident) scheduler.layout.remove(pod.resident);
        const placement = demand && scheduler.choose(demand, PLAIN_COURSE);
        return placement && scheduler.bind(demand, placement.node, pod);
      }),
    );
  }

  /** The pods of the same workload, itself among them. */
  siblingsOf(pod: Pod): readonly Pod[] {
    const keyOf = (each: Pod) => `${each.namespace} ${workloadOf(each)}`;
    this.byWorkload ??= groupBy(this.pods, keyOf);
    return this.byWorkload.get(keyOf(pod)) ?? [];
  }

  private house(pods: readonly Pod[], cohorts: readonly Cohort[], reader: PodReader, layout: Layout): void {
    const byNode = layout.nodes.map((): Resident[] => []);
    pods.forEach((pod, i) => {
      const [cohort, node] = [cohorts[i] as Cohort, this.nodes.get(pod.node)];
      const footprint =
        node &&
        !isFinished(pod.phase) &&
        this.sources.inventory.attempt(pod.manifest, ({ status }) =>
          reader.footprint(writtenSpec(pod, cohort), mapAt(status, "status")),
        );
      if (!footprint) return void this.homeless.set(pod, cohort);
      pod.resident = { cohort, footprint, node, terminating: pod.terminating, tenant: pod, slot: 0 };
      byNode[node.index]?.push(pod.resident);
    });
    for (const node of layout.nodes) layout.populate(node, byNode[node.index] ?? []);
  }

  private placeAssumed(pods: readonly Pod[]): Pod[] {
    const placed = placeAssumed(pods, this.scheduler, (pod) => this.wishOf(pod));
    for (const { pod, was } of placed) if (!pod.resident) this.homeless.set(pod, this.homeless.get(was) as Cohort);
    return placed.map(({ pod }) => pod);
  }

  /** A pod that waits and fits is about to be scheduled, so it takes its room. The others make the backlog. */
  private admitWaiting(isSnapshot: boolean): Backlog {
    const { scheduler } = this;
    const wishes = new Map<Cohort, Wish | undefined>();
    const backlog = new Map<Demand, Waiting>();
    for (const pod of this.pods) {
      if (pod.node !== "" || pod.terminating || (pod.phase ?? "Pending") !== "Pending") continue;
      const cohort = this.homeless.get(pod) as Cohort;
      const read = () => (isSnapshot ? this.wishes.own(pod, cohort) : this.wishOf(pod));
      const wish = pod.owner?.kind === "DaemonSet" ? read() : remembered(wishes, cohort, read);
      if (!wish || wish.isGated || wish.otherScheduler) continue;
      const { demand } = wish;
      const node = backlog.has(demand) ? undefined : scheduler.choose(demand, PLAIN_COURSE)?.node;
      if (node) pod.resident = scheduler.bind(demand, node, pod);
      else remembered(backlog, demand, () => ({ demand, pods: [] })).pods.push(pod);
    }
    scheduler.commit();
    return new Backlog([...backlog.values()], scheduler);
  }
}
