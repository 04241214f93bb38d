import type { KubeObject, Manifest } from "../api/manifest.js";
import { note } from "../api/notes/catalogue.js";
import type { Authorizer } from "../api/request.js";
import type { InputError, Note } from "../api/result.js";
import { sourceOf } from "../manifest/source.js";
import type { Release } from "../releases/release.js";
import type { Catalog } from "../schema/catalog.js";
import { bareNamespace, defaultServiceAccount } from "./built-in-objects.js";
import type { ClusterState } from "./cluster-state.js";
import { DEFINITIONS, type Holdings } from "./holdings.js";
import { kindIn } from "./needs.js";
import type { Table } from "./table.js";

/** The cluster as one run sees it. What is wrong with the objects that the run reads is kept here, and ends with it. */
export class Store implements ClusterState {
  readonly release: Release;
  readonly catalog: Catalog;
  readonly authorize: Authorizer;
  /** Objects that the cluster could not hold. */
  readonly errors: InputError[] = [];
  readonly notes: Note[] = [];
  /** The kinds, by name, of which some object has differing copies. */
  readonly disputedKinds: Set<string> = new Set();
  private readonly tables = new Map<string, Table>();
  private readonly implied = new Map<string, KubeObject>();

  /** The kinds in `readAtOnce` are loaded now, so that their errors are known before the first request. */
  constructor(
    readonly holdings: Holdings,
    readonly complete: boolean,
    readAtOnce: readonly string[],
  ) {
    this.release = holdings.release;
    this.catalog = holdings.catalog;
    this.authorize = holdings.authorize;
    const definitions = holdings.written(kindIn(DEFINITIONS));
    for (const { crd, message } of this.catalog.problems) {
      const isGiven = definitions.some(({ manifest, origin }) => manifest === crd && origin === "given");
      if (isGiven) this.errors.push({ message, source: sourceOf(crd) });
      else this.notes.push(note("crd-unusable", message, sourceOf(crd)));
    }
    // A CRD is large and is read by the catalog; it has to be decoded only to tell whether its copies differ.
    const hasCopies = new Set(definitions.map(({ manifest }) => manifest.metadata?.name)).size < definitions.length;
    for (const groupKind of readAtOnce) if (groupKind !== DEFINITIONS || hasCopies) this.table(groupKind);
  }

  get<T extends object = KubeObject>(groupKind: string, namespace: string, name: string): T | undefined {
    const found = this.table(groupKind).get(namespace, name);
    if (found || groupKind !== "ServiceAccount" || name !== "default") return found as T | undefined;
    return this.imply(defaultServiceAccount(namespace), namespace) as T;
  }

  list<T extends object = KubeObject>(groupKind: string, namespace?: string): readonly T[] {
    return this.table(groupKind).list(namespace) as readonly T[];
  }

  /** What stands in for a Namespace that was not given: it has no labels but its name. */
  assumedNamespace(name: string): KubeObject {
    return this.imply(bareNamespace(name), name);
  }

  resolve(manifest: Manifest): ReturnType<Holdings["resolve"]> {
    return this.holdings.resolve(manifest);
  }

  manifestOf(object: KubeObject): Manifest | undefined {
    return this.holdings.manifestOf(object);
  }

  /** The manifest that lost to this object's, if they differ and neither has a better claim. */
  rivalOf(object: object): Manifest | undefined {
    for (const { rivals } of this.tables.values()) {
      const rival = rivals.get(object);
      if (rival) return this.manifestOf(rival);
    }
    return undefined;
  }

  private table(groupKind: string): Table {
    let table = this.tables.get(groupKind);
    if (table) return table;
    this.tables.set(groupKind, (table = this.holdings.table(groupKind)));
    for (const error of table.errors) this.errors.push({ ...error });
    for (const remark of table.notes) this.notes.push({ ...remark });
    if (table.rivals.size > 0) this.disputedKinds.add(kindIn(groupKind));
    return table;
  }

  /** An object that exists without having been given, one for each `key`. */
  private imply(manifest: Manifest, key: string): KubeObject {
    let object = this.implied.get(`${manifest.kind} ${key}`);
    if (!object) this.implied.set(`${manifest.kind} ${key}`, (object = this.holdings.implied(manifest)));
    return object;
  }
}
