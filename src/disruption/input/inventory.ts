import type { Engine } from "../../admission/engine.js";
import { equalJson, isObject } from "../../api/json.js";
import { groupOf, type KubeObject, type Manifest, qualified } from "../../api/manifest.js";
import type { InputError, Note } from "../../api/result.js";
import { STAND_IN_SUFFIX } from "../../api/stand-ins.js";
import { takeIn, unknownFieldsNote } from "../../cluster/intake.js";
import { asStored } from "../../kinds/lifecycle.js";
import { locate, sourceOf } from "../../manifest/source.js";
import type { Written } from "../model.js";
import { Malformed, mapAt, textAt } from "./fields.js";

export const WORKLOAD_KINDS: readonly string[] = [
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
  ...WORKLOAD_KINDS.map((groupKind) => groupKind.replace(/\..*/, "")),
  "Pod",
  "Node",
  "PodDisruptionBudget",
  "HorizontalPodAutoscaler",
]);

/** One kind's objects, by namespace and then by name. */
type Shelf = Map<string, Map<string, Written>>;

/** The input's objects as they are written. Of two with one identity, the last wins. */
export class Inventory {
  readonly errors: InputError[] = [];
  readonly notes: Note[] = [];
  private readonly shelves = new Map<string, Shelf>();
  private readonly rejected = new Set<Manifest>();

  constructor(
    manifests: Iterable<Manifest>,
    readonly engine: Engine,
  ) {
    let last: { manifest: Manifest; shelf: Shelf } | undefined;
    const shelve = (manifest: Manifest): void => {
      if (last?.manifest.kind !== manifest.kind || last.manifest.apiVersion !== manifest.apiVersion) {
        last = { manifest, shelf: this.shelfFor(manifest) };
      }
      if (isNamed(manifest) || ESSENTIAL_KINDS.has(manifest.kind)) this.put(last.shelf, manifest);
    };
    for (const manifest of manifests) this.attempt(manifest, shelve);
  }

  find(groupKind: string, namespace: string, name: string): Written | undefined {
    return this.shelves.get(groupKind)?.get(namespace)?.get(name);
  }

  groupKinds(): string[] {
    return [...this.shelves.keys()];
  }

  /** Reads each object of a kind. One that is malformed is reported and left out. */
  read<T>(groupKind: string, reader: (written: Written) => T): T[] {
    const values: T[] = [];
    for (const named of this.shelves.get(groupKind)?.values() ?? []) {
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

  private shelfFor({ apiVersion, kind }: Manifest): Shelf {
    const availability = this.engine.cluster.catalog.availability(apiVersion, kind);
    const meant = availability.status === "unknown" ? availability.nearMiss?.split(" ")[1] : undefined;
    if ("message" in availability && (ESSENTIAL_KINDS.has(kind) || ESSENTIAL_KINDS.has(meant))) {
      throw new Malformed(availability.message, ["apiVersion"]);
    }
    const groupKind = qualified(kind, groupOf(apiVersion));
    const shelf: Shelf = this.shelves.get(groupKind) ?? new Map();
    this.shelves.set(groupKind, shelf);
    return shelf;
  }

  private put(shelf: Shelf, manifest: Manifest): void {
    const metadata = mapAt(manifest.metadata, "metadata");
    const namespace = textAt(metadata?.namespace, "metadata.namespace") || this.engine.namespace;
    let named = shelf.get(namespace);
    if (named === undefined) shelf.set(namespace, (named = new Map()));
    let name = textAt(metadata?.name, "metadata.name");
    if (!name) {
      const prefix = textAt(metadata?.generateName, "metadata.generateName");
      if (!prefix) throw new Malformed("it has no metadata.name", ["metadata"]);
      // Each gets a name of its own from the server, so none replaces another.
      name = `${prefix}${STAND_IN_SUFFIX}${named.size}`;
    }
    const earlier = named.get(name)?.manifest;
    if (earlier && ESSENTIAL_KINDS.has(manifest.kind) && !equalJson(earlier, manifest)) {
      const message = `The input has differing copies of ${manifest.kind} ${namespace}/${name}, and the last one counts. Supply one cluster's manifests at a time.`;
      this.notes.push({ code: "differing-copies", message, unchecked: true, source: sourceOf(manifest) });
    }
    named.set(name, { namespace, name, manifest });
  }
}

function isNamed({ metadata }: Manifest): boolean {
  return isObject(metadata) && typeof metadata.name === "string" && typeof (metadata.namespace ?? "") === "string";
}
