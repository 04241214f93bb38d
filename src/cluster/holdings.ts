import { groupBy } from "../api/group-by.js";
import type { JsonObject } from "../api/json.js";
import { groupKindOf, groupOf, type KubeObject, type Manifest, qualified } from "../api/manifest.js";
import { remembered } from "../api/memo.js";
import type { Authorizer } from "../api/request.js";
import type { Release } from "../releases/release.js";
import { type Availability, type Catalog, createCatalog } from "../schema/catalog.js";
import type { SchemaFinder } from "../schema/custom/from-json-schema.js";
import type { Kind } from "../schema/kind.js";
import { builtInObjects } from "./built-in-objects.js";
import type { ObjectStore } from "./cluster-state.js";
import { pluralInRules } from "./guess-kind.js";
import { isFromCluster, type Loaded, load, type Origin, type Written } from "./load.js";
import { type Known, kindIn } from "./needs.js";
import { isAdmissionPolicy, POLICY_KINDS } from "./policy-kinds.js";
import { createAuthorizer } from "./rbac/authorizer.js";
import { Table } from "./table.js";

export const DEFINITIONS = "CustomResourceDefinition.apiextensions.k8s.io";

export interface HoldingsOptions {
  readonly release: Release;
  /** For the objects that name none. */
  readonly namespace: string;
  readonly openApi?: readonly JsonObject[];
  readonly findSchema?: SchemaFinder;
}

interface Entry extends Written {
  readonly layer: number;
  /** Kept for the layers above, where it holds as long as its kind means the same. */
  loaded?: { readonly as: Kind | undefined; readonly result: Loaded };
}

const entries = new WeakMap<object, Entry>();

/**
 * A cluster's objects, in layers of which the later wins. They never change, so runs can share them. A kind is decoded
 * when it is first read, so a snapshot's Pods cost nothing.
 */
export class Holdings implements ObjectStore {
  readonly release: Release;
  readonly authorize: Authorizer;
  private ownCatalog: Catalog | undefined;
  private readonly tables = new Map<string, Table>();
  private readonly plurals = new Map<string, string | undefined>();

  private constructor(
    private readonly options: HoldingsOptions,
    private readonly byKind: ReadonlyMap<string, readonly Entry[]>,
    private readonly layer: number,
    /** A lower layer that has the same CRDs. */
    private readonly definer: Holdings | undefined,
  ) {
    this.release = options.release;
    this.authorize = createAuthorizer(this, this.release);
  }

  /** What every cluster has from its first second. */
  static builtIn(options: HoldingsOptions): Holdings {
    return new Holdings(options, new Map(), 0, undefined).with("built-in", builtInObjects());
  }

  with(origin: Origin, manifests: readonly Manifest[]): Holdings {
    if (manifests.length === 0) return this;
    const layer = this.layer + 1;
    const added = groupBy(manifests, ({ kind }) => kind);
    const byKind = new Map(this.byKind);
    for (const [kind, alike] of added) {
      byKind.set(kind, [...(byKind.get(kind) ?? []), ...alike.map((manifest) => ({ manifest, origin, layer }))]);
    }
    return new Holdings(this.options, byKind, layer, added.has(kindIn(DEFINITIONS)) ? undefined : this);
  }

  get catalog(): Catalog {
    const { release, openApi } = this.options;
    return (this.ownCatalog ??=
      this.definer?.catalog ?? createCatalog(release, this.manifestsOf(DEFINITIONS), openApi));
  }

  get<T extends object = KubeObject>(groupKind: string, namespace: string, name: string): T | undefined {
    return this.table(groupKind).get(namespace, name) as T | undefined;
  }

  list<T extends object = KubeObject>(groupKind: string, namespace?: string): readonly T[] {
    return this.table(groupKind).list(namespace) as readonly T[];
  }

  /** Every copy of the objects whose kind has this name, in any group. */
  written(kind: string): readonly Written[] {
    return this.byKind.get(kind) ?? [];
  }

  /** The names of the kinds that it has objects of. */
  kinds(): string[] {
    return [...this.byKind.keys()];
  }

  /** The same as manifests alone. */
  readonly held: Known["held"] = (kind) => this.written(kind).map(({ manifest }) => manifest);

  /** Every copy of a kind's objects, as written. */
  manifestsOf(groupKind: string): Manifest[] {
    return this.entriesOf(groupKind).map(({ manifest }) => manifest);
  }

  manifestOf(object: KubeObject): Manifest | undefined {
    return entries.get(object)?.manifest;
  }

  /** It was read from a cluster, so it need not meet the rules for a new object. */
  wasStored(object: KubeObject): boolean {
    const entry = entries.get(object);
    return entry !== undefined && isFromCluster(entry);
  }

  /** The kind of a manifest, guessed if it is a custom one with no CRD at hand. */
  resolve(manifest: Manifest): Exclude<Availability, { status: "custom" }> {
    const { apiVersion, kind } = manifest;
    const availability = this.catalog.availability(apiVersion, kind);
    if (availability.status !== "custom") return availability;
    const groupKind = qualified(kind, groupOf(apiVersion));
    if (!this.plurals.has(groupKind)) {
      const all = [...POLICY_KINDS].flatMap((each) => this.written(each)).map((entry) => entry.manifest);
      this.plurals.set(groupKind, pluralInRules(manifest, all.filter(isAdmissionPolicy)));
    }
    const hints = { resource: this.plurals.get(groupKind), namespaced: Boolean(manifest.metadata?.namespace) };
    return { status: "served", kind: this.catalog.guess(apiVersion, kind, hints, this.options.findSchema) };
  }

  /** A kind that is served, or that an object of it proves to exist. */
  knownKind(apiVersion: string, kind: string): Kind | undefined {
    const examples = this.manifestsOf(qualified(kind, groupOf(apiVersion)));
    const example = examples.find(({ metadata }) => metadata?.namespace) ?? examples[0];
    const resolved = this.resolve({ ...example, apiVersion, kind });
    return resolved.status === "served" && (example || resolved.kind.origin !== "guessed") ? resolved.kind : undefined;
  }

  table(groupKind: string): Table {
    return remembered(this.tables, groupKind, () => {
      const { definer } = this;
      // Policies count too, since their rules give a kind with no CRD its plural.
      const isAsBelow = (kind: string): boolean => definer?.byKind.get(kind) === this.byKind.get(kind);
      return definer && [kindIn(groupKind), ...POLICY_KINDS].every(isAsBelow)
        ? definer.table(groupKind)
        : this.tableOf(groupKind);
    });
  }

  private tableOf(groupKind: string): Table {
    const table = new Table();
    for (const entry of this.entriesOf(groupKind)) {
      const loaded = this.loaded(entry);
      if (loaded.object) {
        table.put(loaded.object, entry.layer);
        table.notes.push(...loaded.notes);
        // What is wrong with a checked object, its own result says.
      } else if (entry.origin !== "checked") table.errors.push(loaded.error);
    }
    return table;
  }

  /** An object as a cluster would hold it, though it is not among these. */
  implied(manifest: Manifest): KubeObject {
    const loaded = this.loaded({ manifest, origin: "built-in", layer: 0 });
    if (!loaded.object) throw new Error(loaded.error.message);
    return loaded.object;
  }

  private entriesOf(groupKind: string): Entry[] {
    const alike = this.byKind.get(kindIn(groupKind)) ?? [];
    return alike.filter(({ manifest }) => groupKindOf(manifest) === groupKind);
  }

  private loaded(entry: Entry): Loaded {
    const resolved = this.resolve(entry.manifest);
    const kind = resolved.status === "served" ? resolved.kind : undefined;
    if (kind && entry.loaded && (kind.origin === "built-in" || entry.loaded.as === kind)) return entry.loaded.result;
    const result = load(entry, resolved, { ...this.options, catalog: this.catalog });
    entry.loaded = { as: kind, result };
    if (result.object) entries.set(result.object, entry);
    return result;
  }
}
