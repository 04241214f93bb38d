// All that one entry point deploys, to whichever cluster: objects lead to renders, and those to more objects.
import pLimit from "p-limit";
import { join } from "pathe";
import { groupBy } from "../../api/group-by.js";
import { equalJson, listAt } from "../../api/json.js";
import { groupKindOf, type Manifest } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { hasCode } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { sourceOf } from "../../manifest/source.js";
import type { Release } from "../../releases/release.js";
import { renderApplication } from "../argo/application.js";
import { renderApplicationSet } from "../argo/application-set.js";
import { homeNameAmong } from "../argo/destinations.js";
import { textAt, textsAt } from "../fields.js";
import { renderHelmRelease } from "../flux/helm-release.js";
import { renderFluxKustomization } from "../flux/kustomization.js";
import type { Charts } from "../helm/charts.js";
import { type Deployed, HOME, identityOf, nameOf, namespaceOf } from "./deployed.js";
import { RenderFault, Unseen, unseenNote } from "./failures.js";
import { apisOf } from "./kinds.js";
import {
  APPLICATION,
  APPLICATION_SET,
  FLUX_KUSTOMIZATION,
  HELM_RELEASE,
  isRendered,
  referencesOf,
} from "./references.js";
import type { Repository } from "./repository.js";
import { type Renderer, type Scope, WAITS, type Wait, type Workshop } from "./scope.js";
import { Stock, type View } from "./stock.js";
import type { Tools } from "./tools.js";
import { isUnder } from "./tree.js";
import { disclose, isEncrypted } from "./unknown.js";

const RENDERERS = new Map<string, Renderer>([
  [FLUX_KUSTOMIZATION, renderFluxKustomization],
  [HELM_RELEASE, renderHelmRelease],
  [APPLICATION, renderApplication],
  [APPLICATION_SET, renderApplicationSet],
]);

const DEEPEST = 16;
const MOST_RENDERS = 20_000;
/** Enough to keep every core busy. Each holds a copy of its files while it waits. */
const AT_ONCE = 64;

const offeredApis: View<ReadonlySet<string>> = (definitions) => new Set(definitions.flatMap(apisOf).sort());

/** What the user has said of a cluster. */
export interface ClusterFacts {
  readonly release: Release;
  /** Its state from `-p`. */
  given(groupKind: string): readonly Manifest[];
}

export interface Surroundings {
  readonly tools: Tools;
  readonly charts: Charts;
  factsOf(cluster: string): ClusterFacts;
}

interface Task {
  readonly of: Deployed;
  readonly key: string;
  /** The keys of what its `dependsOn` names. */
  readonly dependencies: readonly string[];
  readonly waived: Set<Wait>;
  readonly notes: Note[];
  done?: Promise<unknown>;
}

class NotYet extends Error {
  constructor(readonly what: Wait) {
    super(what);
  }
}

const NOT_ITS_TURN = new NotYet("dependency");

export class Estate {
  readonly objects: Deployed[] = [];
  readonly faults: { target: string; fault: RenderFault }[] = [];
  /** The keys of what was not rendered whole. */
  readonly incomplete: Set<string> = new Set();
  private readonly byKind = new Map<string, Manifest[]>();
  private readonly stocks = new Map<string, Stock>();
  private readonly rendered = new Map<string, Manifest[]>();
  private pending: Task[] = [];
  /** Those of this round. */
  private byKey = new Map<string, Task[]>();
  private renders = 0;
  private home: string | undefined;

  constructor(
    private readonly name: string | undefined,
    private readonly surroundings: Surroundings,
  ) {}

  get homeName(): string {
    const runsArgo = () => [APPLICATION, APPLICATION_SET].some((kind) => this.own(HOME, kind).length > 0);
    return (this.home ??=
      this.name ?? homeNameAmong(this.own(HOME, "Secret")) ?? (runsArgo() ? "in-cluster" : "default"));
  }

  /** The keys of all that deploy others. */
  get deployers(): string[] {
    return [...this.rendered.keys()];
  }

  async grow(seeds: readonly Deployed[], repository: Repository): Promise<void> {
    // An entry point that deploys itself may patch or substitute the rest of it, whose later form is the one to follow.
    const selves = seeds.filter((seed) => deploysItself(seed, repository));
    const later = seeds.filter(
      (seed) => !selves.includes(seed) && selves.some(({ lineage }) => lineage[0] === seed.lineage[0]),
    );
    this.take(seeds, new Set(later));
    await this.renderPending(repository);
    for (const seed of later) if (!this.rendered.has(this.keyOf(HOME, identityOf(seed.manifest)))) this.follow(seed);
    await this.renderPending(repository);
  }

  /** Goes in rounds, whose results are taken in a fixed order, so that no answer depends on which program was faster. */
  private async renderPending(repository: Repository): Promise<void> {
    const limit = pLimit(AT_ONCE);
    while (this.pending.length > 0) {
      const round = this.pending;
      this.byKey = groupBy(round, ({ key }) => key);
      const ready = round.filter((task) => task.waived.has("dependency") || !this.awaitedBy(task));
      const tried = new Map(
        await limit.map(ready, async (task) => [task, await this.attempt(task, repository)] as const),
      );
      const outcomes = round.map((task) => tried.get(task) ?? NOT_ITS_TURN);
      this.pending = round.filter((_, i) => outcomes[i] instanceof NotYet);
      if (this.pending.length === round.length) this.waive(round, outcomes as NotYet[]);
      round.forEach((task, i) => {
        const outcome = outcomes[i];
        if (Array.isArray(outcome)) this.take(outcome);
        else if (outcome instanceof RenderFault) this.fail(task, outcome);
      });
    }
  }

  /** `waitForApis` is called if one that a chart asks about is missing. */
  workshop(target: string, note: (note: Note) => void, waitForApis: () => void = () => {}): Workshop {
    const { tools, charts, factsOf } = this.surroundings;
    const { release } = factsOf(target || this.homeName);
    const customApis = (wanted: readonly string[]): string[] => {
      const apis = this.stock(target, "CustomResourceDefinition.apiextensions.k8s.io").view(offeredApis);
      if (wanted.some((api) => !apis.has(api))) waitForApis();
      return [...apis];
    };
    return { tools, charts, release, note, customApis };
  }

  private keyOf(target: string, identity: string): string {
    return `${target || this.name} ${identity}`;
  }

  private own(target: string, groupKind: string): readonly Manifest[] {
    return this.byKind.get(`${target} ${groupKind}`) ?? [];
  }

  private stock(target: string, groupKind: string): Stock {
    const cluster = target || this.homeName;
    const make = () => new Stock(this.own(target, groupKind), this.surroundings.factsOf(cluster).given(groupKind));
    return remembered(this.stocks, `${target} ${groupKind}`, make);
  }

  private take(objects: readonly Deployed[], postponed?: ReadonlySet<Deployed>): void {
    for (const object of objects) {
      const { manifest, target } = object;
      if (isEncrypted(manifest)) disclose(manifest);
      this.objects.push(object);
      const kind = `${target} ${groupKindOf(manifest)}`;
      remembered(this.byKind, kind, () => []).push(manifest);
      this.stocks.delete(kind);
      // These can give the entry point's cluster another name, and with it another state.
      if (target === HOME && (manifest.kind === "Secret" || isRendered(manifest))) this.forgetHome();
      if (!postponed?.has(object)) this.follow(object);
    }
  }

  private forgetHome(): void {
    this.home = undefined;
    this.stocks.clear();
  }

  private follow(object: Deployed): void {
    const { manifest, target, lineage } = object;
    if (!isRendered(manifest)) return;
    // Both tools commonly manage the very object that deploys them.
    const key = this.keyOf(target, identityOf(manifest));
    const namesakes = this.rendered.get(key) ?? [];
    if (lineage.includes(key) || namesakes.some(({ spec }) => equalJson(spec, manifest.spec))) return;
    this.rendered.set(key, [...namesakes, manifest]);
    const dependencies = listAt(manifest, "spec", "dependsOn").map((each) => {
      const namespace = textAt(each, "namespace") || namespaceOf(manifest);
      return this.keyOf(target, `${groupKindOf(manifest)} ${namespace}/${textAt(each, "name")}`);
    });
    const task = { of: object, key, dependencies, waived: new Set<Wait>(), notes: [] };
    if (lineage.length > DEEPEST) {
      this.fail(task, new RenderFault(`it is deployed through more than ${DEEPEST} others. Do they form a cycle?`));
    } else if (++this.renders <= MOST_RENDERS) this.pending.push(task);
    else if (this.renders === MOST_RENDERS + 1) {
      this.fail(task, new RenderFault(`there are more than ${MOST_RENDERS} things to render. Do they form a cycle?`));
    }
  }

  private fail({ of: { manifest, target }, key }: Task, { message, source }: RenderFault): void {
    this.incomplete.add(key);
    const subject = `${manifest.kind} ${nameOf(manifest)}`;
    this.faults.push({ target, fault: new RenderFault(`${subject}: ${message}`, source ?? sourceOf(manifest)) });
  }

  private async attempt(task: Task, repository: Repository): Promise<Deployed[] | NotYet | RenderFault> {
    const { of, key, waived, notes } = task;
    const { target } = of;
    const note = (each: Note) => void notes.push(each);
    const waitFor = (what: Wait): void => {
      if (!waived.has(what)) throw new NotYet(what);
    };
    const scope: Scope = {
      repository,
      target,
      note,
      waitFor,
      all: (groupKind, view) => this.stock(target, groupKind).view(view),
      once: <Result>(work: () => Promise<Result>) => (task.done ??= work()) as Promise<Result>,
      workshopFor: (to) => this.workshop(to, note, () => waitFor("APIs")),
      find: (groupKind, namespace, name, what) =>
        this.stock(target, groupKind).find(namespace, name) ?? void (what && waitFor(what)),
    };
    try {
      const outputs = (await RENDERERS.get(groupKindOf(of.manifest))?.(of.manifest, scope)) ?? [];
      const lineage = [...of.lineage, key];
      const orphaners = [...(of.orphaners ?? []), ...(leavesItsObjects(of) ? [key] : [])];
      this.record(task, notes);
      return outputs.map(({ doubt, ...output }) => ({
        ...output,
        lineage,
        orphaners,
        notes: [],
        doubts: doubt ? [doubt] : [],
      }));
    } catch (error) {
      // The files at hand prove no fault of another revision.
      const isExcused = error instanceof RenderFault && notes.some(hasCode("revision-pinned"));
      if (error instanceof NotYet || (error instanceof RenderFault && !isExcused)) return error;
      if (!(error instanceof Unseen || error instanceof RenderFault)) throw error;
      this.record(task, [
        ...notes,
        unseenNote(
          isExcused ? `Another revision could not be rendered from the files at hand: ${error.message}` : error.message,
        ),
      ]);
      return [];
    }
  }

  private record({ of, key }: Task, notes: readonly Note[]): void {
    of.notes.push(...new Map(notes.map((each) => [each.message, each])).values());
    if (notes.some(({ unchecked }) => unchecked)) this.incomplete.add(key);
  }

  /** The first that a Flux object's `dependsOn` names, of those that are not rendered yet. */
  private awaitedBy({ dependencies }: Task): Task | undefined {
    const key = dependencies.find((each) => this.byKey.has(each));
    return key === undefined ? undefined : this.byKey.get(key)?.[0];
  }

  private waive(tasks: readonly Task[], waits: readonly NotYet[]): void {
    const first = WAITS.find((what) => waits.some((each) => each.what === what));
    if (first !== "dependency") {
      for (const [i, task] of tasks.entries()) if (first && waits[i]?.what === first) task.waived.add(first);
      return;
    }
    const chain: Task[] = [];
    let task = tasks[0];
    for (; task && !chain.includes(task); task = this.awaitedBy(task)) chain.push(task);
    if (!task) return;
    const names = [...chain.slice(chain.indexOf(task)), task].map(({ of }) => nameOf(of.manifest));
    this.fail(task, new RenderFault(`dependsOn forms a cycle, so none of these is ever applied: ${names.join(" → ")}`));
    task.waived.add("dependency");
  }
}

/** Argo CD deletes an Application's objects with it only if it has the finalizer. */
function leavesItsObjects({ manifest, handling }: Deployed): boolean {
  if (handling?.isPruned === false || textAt(manifest, "spec", "deletionPolicy") === "Orphan") return true;
  const finalizers = textsAt(manifest, "metadata", "finalizers");
  return (
    groupKindOf(manifest) === APPLICATION &&
    !handling?.cascades &&
    !finalizers.some((each) => each.startsWith("resources-finalizer."))
  );
}

function deploysItself({ manifest, lineage: [entry] }: Deployed, { folder, own }: Repository): boolean {
  return (
    entry !== undefined &&
    referencesOf(manifest).some(({ source, path }) => own.has(source) && isUnder(join(folder, path), entry))
  );
}
