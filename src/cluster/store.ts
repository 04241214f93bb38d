import { equalJson, type JsonObject } from "../api/json.js";
import { groupOf, type KubeObject, type Manifest, qualified } from "../api/manifest.js";
import { invalidObject, type Refusal } from "../api/refusal.js";
import type { Authorizer } from "../api/request.js";
import type { InputError, Note } from "../api/result.js";
import { compareText } from "../api/text.js";
import { applyDefaults, asStored, validate } from "../kinds/lifecycle.js";
import { locate, sourceOf } from "../manifest/source.js";
import type { Release } from "../releases/release.js";
import { type Availability, type Catalog, createCatalog } from "../schema/catalog.js";
import type { Kind } from "../schema/kind.js";
import { bareNamespace, builtInObjects, defaultServiceAccount } from "./built-in-objects.js";
import type { ClusterState } from "./cluster-state.js";
import { pluralInRules } from "./guess-kind.js";
import { gateNote, takeIn, unknownFieldsNote } from "./intake.js";
import { createAuthorizer } from "./rbac/authorizer.js";
import { isAdmissionPolicy, POLICY_KINDS, STATE_KINDS } from "./state-kinds.js";

/** Where an object comes from, the weakest first. */
const ORIGINS = ["built-in", "live", "given", "checked"] as const;
type Origin = (typeof ORIGINS)[number];

export interface StoreOptions {
  readonly release: Release;
  readonly complete: boolean;
  /** For the objects that name none. */
  readonly namespace: string;
  readonly openApi?: readonly JsonObject[];
}

interface Entry {
  readonly manifest: Manifest;
  readonly origin: Origin;
  /** Another manifest of the same standing describes the same object otherwise. */
  rival?: Manifest;
}

/** One kind's objects, by namespace and name, each in order. */
type Table = Map<string, Map<string, KubeObject>>;

/** The cluster's objects. A kind is decoded when it is first read, so a snapshot's Pods cost nothing. */
export class Store implements ClusterState {
  readonly release: Release;
  readonly complete: boolean;
  readonly catalog: Catalog;
  readonly authorize: Authorizer;
  /** Objects that the cluster could not hold. A checked one is left out in silence, since its own result says why. */
  readonly errors: InputError[] = [];
  readonly notes: Note[] = [];
  /** The kinds, by name, of which some object has differing copies. */
  readonly disputedKinds: Set<string> = new Set();
  private readonly written = new Map<string, Entry[]>();
  private readonly tables = new Map<string, Table>();
  private readonly lists = new Map<Table | Map<string, KubeObject>, KubeObject[]>();
  private readonly entries = new Map<object, Entry>();
  private readonly implied = new Map<string, KubeObject>();
  private readonly plurals = new Map<string, string | undefined>();

  constructor(
    manifests: Partial<Record<Origin, Iterable<Manifest>>>,
    private readonly options: StoreOptions,
  ) {
    this.release = options.release;
    this.complete = options.complete;
    for (const origin of ORIGINS) {
      for (const manifest of origin === "built-in" ? builtInObjects() : (manifests[origin] ?? [])) {
        const known = this.written.get(manifest.kind);
        if (known) known.push({ manifest, origin });
        else this.written.set(manifest.kind, [{ manifest, origin }]);
      }
    }
    const crds = this.writtenAs("CustomResourceDefinition.apiextensions.k8s.io");
    this.catalog = createCatalog(
      this.release,
      crds.map(({ manifest }) => manifest),
      options.openApi,
    );
    for (const { crd, message } of this.catalog.problems) {
      const entry = crds.find(({ manifest }) => manifest === crd);
      if (entry?.origin === "given") this.errors.push({ message, source: sourceOf(crd) });
      else this.notes.push({ code: "crd-unusable", message, unchecked: true, source: sourceOf(crd) });
    }
    this.authorize = createAuthorizer(this, this.release);
    this.loadState();
  }

  /** Reads all that admission might, so that its errors are known before the first request. */
  private loadState(): void {
    for (const kind of STATE_KINDS) {
      const entries = this.written.get(kind) ?? [];
      // A CRD is large and is read by the catalog; it has to be decoded only to tell whether its copies differ.
      const names = new Set(entries.map(({ manifest }) => manifest.metadata?.name));
      if (kind === "CustomResourceDefinition" && names.size === entries.length) continue;
      for (const { manifest } of entries) this.table(qualified(kind, groupOf(manifest.apiVersion)));
    }
  }

  get<T extends object = KubeObject>(groupKind: string, namespace: string, name: string): T | undefined {
    const found = this.table(groupKind).get(namespace)?.get(name);
    if (found || groupKind !== "ServiceAccount" || name !== "default") return found as T | undefined;
    return this.imply(defaultServiceAccount(namespace), namespace) as T;
  }

  list<T extends object = KubeObject>(groupKind: string, namespace?: string): readonly T[] {
    const table = this.table(groupKind);
    const part = namespace === undefined ? table : table.get(namespace);
    if (!part) return [];
    let objects = this.lists.get(part);
    if (!objects) {
      objects = [...table.values()]
        .filter((each) => part === table || part === each)
        .flatMap((each) => [...each.values()]);
      const key = ({ metadata }: KubeObject): string => `${metadata.namespace} ${metadata.name}`;
      this.lists.set(
        part,
        objects.sort((left, right) => compareText(key(left), key(right))),
      );
    }
    return objects as T[];
  }

  /** What stands in for a Namespace that was not given: it has no labels but its name. */
  assumedNamespace(name: string): KubeObject {
    return this.imply(bareNamespace(name), name);
  }

  /** The kind of a manifest, guessed if it is a custom one with no CRD at hand. */
  resolve(manifest: Manifest): Exclude<Availability, { status: "custom" }> {
    const { apiVersion, kind } = manifest;
    const availability = this.catalog.availability(apiVersion, kind);
    if (availability.status !== "custom") return availability;
    const groupKind = qualified(kind, groupOf(apiVersion));
    if (!this.plurals.has(groupKind)) {
      const all = [...POLICY_KINDS].flatMap((each) => this.written.get(each) ?? []).map((entry) => entry.manifest);
      this.plurals.set(groupKind, pluralInRules(manifest, all.filter(isAdmissionPolicy)));
    }
    const hints = { resource: this.plurals.get(groupKind), namespaced: Boolean(manifest.metadata?.namespace) };
    return { status: "served", kind: this.catalog.guess(apiVersion, kind, hints) };
  }

  /** A kind that is served, or that an object of it proves to exist. */
  knownKind(apiVersion: string, kind: string): Kind | undefined {
    const examples = this.manifestsOf(qualified(kind, groupOf(apiVersion)));
    const example = examples.find(({ metadata }) => metadata?.namespace) ?? examples[0];
    const resolved = this.resolve({ ...example, apiVersion, kind });
    return resolved.status === "served" && (example || resolved.kind.origin !== "guessed") ? resolved.kind : undefined;
  }

  manifestOf(object: KubeObject): Manifest | undefined {
    return this.entries.get(object)?.manifest;
  }

  /** Every copy of a kind's objects, as written. */
  manifestsOf(groupKind: string): Manifest[] {
    return this.writtenAs(groupKind).map(({ manifest }) => manifest);
  }

  /** The manifest that lost to this object's, if they differ and neither has a better claim. */
  rivalOf(object: object): Manifest | undefined {
    return this.entries.get(object)?.rival;
  }

  /** It was read from a cluster, so it need not meet the rules for a new object. */
  wasStored(object: KubeObject): boolean {
    const entry = this.entries.get(object);
    return entry !== undefined && isFromCluster(entry);
  }

  private writtenAs(groupKind: string): Entry[] {
    const entries = this.written.get(groupKind.replace(/\..*/, "")) ?? [];
    return entries.filter(({ manifest }) => qualified(manifest.kind, groupOf(manifest.apiVersion)) === groupKind);
  }

  private table(groupKind: string): Table {
    let table = this.tables.get(groupKind);
    if (table) return table;
    this.tables.set(groupKind, (table = new Map()));
    for (const entry of this.writtenAs(groupKind)) {
      const loaded = this.load(entry);
      if (loaded.object) this.put(table, loaded.object, entry);
      else if (entry.origin !== "checked") this.errors.push(errorOf(entry.manifest, loaded.refusal));
    }
    return table;
  }

  private put(table: Table, object: KubeObject, entry: Entry): void {
    const { namespace = "", name = "" } = object.metadata;
    let named = table.get(namespace);
    if (!named) table.set(namespace, (named = new Map()));
    const earlier = named.get(name);
    const other = earlier && this.entries.get(earlier);
    if (other?.origin === entry.origin) entry.rival = equalJson(earlier, object) ? other.rival : other.manifest;
    if (entry.rival) this.disputedKinds.add(object.kind);
    named.set(name, object);
    this.entries.set(object, entry);
  }

  private load(
    entry: Entry,
  ): { object: KubeObject } | { object?: undefined; refusal: Pick<Refusal, "message" | "causes"> } {
    const { manifest, origin } = entry;
    const resolved = this.resolve(manifest);
    if (resolved.status !== "served") return { refusal: resolved };
    const { kind, gate } = resolved;
    const { release } = this;
    const isPolicy = kind.origin === "built-in" && POLICY_KINDS.has(kind.kind);
    const lenient = origin !== "checked" && (!isPolicy || isFromCluster(entry));
    const intake = takeIn(kind, manifest, { release, namespace: this.options.namespace, lenient, held: true });
    if (intake.refusal) return intake;

    const { object } = intake;
    applyDefaults(kind, object, release);
    asStored(kind, object, release);
    if (!isPolicy) return { object };
    const oldObject = isFromCluster(entry) ? object : undefined;
    const errors = validate(kind, object, { release, oldObject, subresource: "", catalog: this.catalog });
    if (errors.length > 0) return { refusal: invalidObject(kind, object.metadata.name ?? "", errors) };
    if (origin === "given" && gate) this.notes.push(gateNote(kind, gate));
    if (origin !== "checked" && intake.unknownFields.length > 0) {
      this.notes.push({ ...unknownFieldsNote(intake.unknownFields, release), source: sourceOf(manifest) });
    }
    return { object };
  }

  /** An object that exists without having been given, one for each `key`. */
  private imply(manifest: Manifest, key: string): KubeObject {
    let object = this.implied.get(`${manifest.kind} ${key}`);
    if (!object) {
      const loaded = this.load({ manifest, origin: "built-in" });
      if (!loaded.object) throw new Error(loaded.refusal.message);
      this.implied.set(`${manifest.kind} ${key}`, (object = loaded.object));
    }
    return object;
  }
}

function isFromCluster({ manifest, origin }: Entry): boolean {
  return origin !== "checked" && Boolean(manifest.metadata?.uid);
}

function errorOf(manifest: Manifest, { message, causes }: Pick<Refusal, "message" | "causes">): InputError {
  return { message, source: locate(manifest, causes?.[0]?.path ?? []) };
}
