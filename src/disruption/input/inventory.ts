import type { Engine } from "../../admission/engine.js";
import { equalJson, isObject } from "../../api/json.js";
import { groupOf, type KubeObject, type Manifest, qualified } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { note } from "../../api/notes/catalogue.js";
import type { InputError, Note } from "../../api/result.js";
import { STAND_IN_SUFFIX } from "../../api/stand-ins.js";
import type { Holdings } from "../../cluster/holdings.js";
import { kindIn } from "../../cluster/needs.js";
import { takeIn, unknownFieldsNote } from "../../cluster/intake.js";
import { asStored } from "../../kinds/lifecycle.js";
import { locate, sourceOf } from "../../manifest/source.js";
import type { ReadObject } from "../../scheduling/reading/volumes.js";
import type { Written } from "../model.js";
import type { DrainKind, WorkloadKind } from "../reads.js";
import { Malformed, mapAt, textAt } from "../../manifest/fields.js";

export const WORKLOAD_KINDS: readonly WorkloadKind[] = [
  "Deployment.apps",
  "ReplicaSet.apps",
  "StatefulSet.apps",
  "ReplicationController",
  "DaemonSet.apps",
  "Job.batch",
  "CronJob.batch",
];

/** A mistake in one of these would change the answer. Other kinds matter only as a pod's owner. */
const ESSENTIAL_KINDS: ReadonlySet<string | undefined> = new Set([
  ...WORKLOAD_KINDS.map((groupKind) => kindIn(groupKind)),
  "Pod",
  "Node",
  "PodDisruptionBudget",
  "HorizontalPodAutoscaler",
]);

/** One kind's objects, by namespace and then by name. */
type Shelf = Map<string, Map<string, Written & { readonly isLive: boolean }>>;

interface Place {
  readonly shelf: Shelf;
  readonly isNamespaced: boolean;
}

/**
 * The store's objects as they are written, by name. A snapshot has too many Pods to decode, so a drain reads the few
 * fields that it needs, and this keeps what is wrong with those. Of two objects with one identity, the last wins.
 */
export class Inventory {
  readonly errors: InputError[] = [];
  readonly notes: Note[] = [];
  private readonly shelves = new Map<string, Shelf>();
  private readonly shelvedKinds = new Set<string>();
  private readonly rejected = new Set<Manifest>();

  constructor(
    readonly engine: Engine,
    private readonly holdings: Holdings = engine.cluster.holdings,
  ) {
    // A misspelt kind may be meant for one that matters, so any that is not built in is looked at too.
    for (const kind of holdings.kinds()) {
      const apiVersion = holdings.written(kind)[0]?.manifest.apiVersion ?? "";
      if (ESSENTIAL_KINDS.has(kind) || holdings.catalog.find(apiVersion, kind)?.origin !== "built-in")
        this.shelve(kind);
    }
  }

  /** A pod's controller, which may be of any kind. */
  findController(groupKind: string, namespace: string, name: string): Written | undefined {
    return this.shelfOf(groupKind)?.get(namespace)?.get(name);
  }

  /** Reads one object, if the store has it. */
  readonly readOne: ReadObject<DrainKind> = (groupKind, namespace, name, reader) => {
    const found = this.shelfOf(groupKind)?.get(namespace)?.get(name);
    return found && this.attempt(found.manifest, reader);
  };

  /** Reads each object of a kind. One that is malformed is reported and left out. */
  read<T>(groupKind: DrainKind, reader: (written: Written) => T): T[] {
    return this.readShelf(this.shelfOf(groupKind), reader);
  }

  /** The same for every kind that may run pods for good: the built-in workloads but for jobs, and all custom kinds. */
  readServices<T>(reader: (written: Written) => T): T[] {
    const shelves = [...this.shelves].filter(([groupKind]) => !groupKind.endsWith(".batch") && groupKind !== "Pod");
    return shelves.flatMap(([, shelf]) => this.readShelf(shelf, reader));
  }

  /** Undefined if the manifest is malformed, which is then reported. */
  attempt<T>(manifest: Manifest, reader: (manifest: Manifest) => T): T | undefined {
    try {
      return reader(manifest);
    } catch (error) {
      this.reject(manifest, error);
      return undefined;
    }
  }

  /** The object as the server would hold it. It may come from a newer cluster, so a field need not be known. */
  decode(
    { manifest, namespace }: Written,
    { noteUnknownFields = false }: { noteUnknownFields?: boolean } = {},
  ): KubeObject {
    const { cluster } = this.engine;
    const { release } = cluster;
    const resolved = cluster.resolve(manifest);
    if (resolved.status !== "served") throw new Malformed(resolved.message, ["apiVersion"]);
    const intake = takeIn(resolved.kind, manifest, { release, namespace, lenient: true });
    if (intake.refusal) throw new Malformed(intake.refusal.message, intake.refusal.causes?.[0]?.path);
    if (noteUnknownFields && intake.unknownFields.length > 0) {
      this.notes.push({ ...unknownFieldsNote(intake.unknownFields, release), source: sourceOf(manifest) });
    }
    return asStored(resolved.kind, intake.object, release);
  }

  private reject(manifest: Manifest, error: unknown): void {
    if (!(error instanceof Malformed)) throw error;
    if (this.rejected.has(manifest)) return;
    this.rejected.add(manifest);
    const unrendered = this.engine.needsRendering(manifest, "kadmit drain -f -");
    const subject = isNamed(manifest) ? `${manifest.kind} ${manifest.metadata?.name}` : manifest.kind;
    if (unrendered) this.notes.push(unrendered);
    else this.errors.push({ message: `${subject}: ${error.message}`, source: locate(manifest, error.path) });
  }

  private readShelf<T>(shelf: Shelf | undefined, reader: (written: Written) => T): T[] {
    const values: T[] = [];
    for (const named of shelf?.values() ?? []) {
      for (const written of named.values()) {
        try {
          values.push(reader(written));
        } catch (error) {
          this.reject(written.manifest, error);
        }
      }
    }
    return values;
  }

  private shelfOf(groupKind: string): Shelf | undefined {
    if (!this.shelves.has(groupKind)) this.shelve(kindIn(groupKind));
    return this.shelves.get(groupKind);
  }

  private shelve(kind: string): void {
    if (this.shelvedKinds.has(kind)) return;
    this.shelvedKinds.add(kind);
    const places = new Map<string, Place>();
    for (const { manifest, origin } of this.holdings.written(kind)) {
      this.attempt(manifest, () => {
        const place = remembered(places, manifest.apiVersion, () => this.placeFor(manifest));
        if (isNamed(manifest) || ESSENTIAL_KINDS.has(kind)) this.put(place, manifest, origin === "live");
      });
    }
  }

  private placeFor({ apiVersion, kind }: Manifest): Place {
    const availability = this.engine.cluster.catalog.availability(apiVersion, kind);
    const meant = availability.status === "unknown" ? availability.nearMiss?.split(" ")[1] : undefined;
    if ("message" in availability && (ESSENTIAL_KINDS.has(kind) || ESSENTIAL_KINDS.has(meant))) {
      throw new Malformed(availability.message, ["apiVersion"]);
    }
    const shelf = remembered(this.shelves, qualified(kind, groupOf(apiVersion)), (): Shelf => new Map());
    return { shelf, isNamespaced: availability.status !== "served" || availability.kind.namespaced };
  }

  private put({ shelf, isNamespaced }: Place, manifest: Manifest, isLive: boolean): void {
    const metadata = mapAt(manifest.metadata, "metadata");
    const namespace = isNamespaced ? textAt(metadata?.namespace, "metadata.namespace") || this.engine.namespace : "";
    const named = remembered(shelf, namespace, () => new Map());
    let name = textAt(metadata?.name, "metadata.name");
    if (!name) {
      const prefix = textAt(metadata?.generateName, "metadata.generateName");
      if (!prefix) throw new Malformed("it has no metadata.name", ["metadata"]);
      // Each gets a name of its own from the server, so none replaces another.
      name = `${prefix}${STAND_IN_SUFFIX}${named.size}`;
    }
    const earlier = named.get(name);
    // A file is meant to take the place of what a running cluster has.
    if (earlier && !earlier.isLive && ESSENTIAL_KINDS.has(manifest.kind) && !equalJson(earlier.manifest, manifest)) {
      const message = `The input has differing copies of ${manifest.kind} ${namespace && `${namespace}/`}${name}, and the last one counts. Supply one cluster's manifests at a time.`;
      this.notes.push(note("differing-copies", message, sourceOf(manifest)));
    }
    named.set(name, { namespace, name, manifest, isLive });
  }
}

function isNamed({ metadata }: Manifest): boolean {
  return isObject(metadata) && typeof metadata.name === "string" && typeof (metadata.namespace ?? "") === "string";
}
