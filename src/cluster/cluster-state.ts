import type { KubeObject, Manifest } from "../api/manifest.js";
import type { Authorizer } from "../api/request.js";
import type { Release } from "../releases/release.js";
import type { Catalog } from "../schema/catalog.js";

/** Stored objects: decoded, defaulted and prepared, in the version they were written in. Readers never change them. */
export interface ObjectStore {
  /** `namespace` is "" for a cluster-scoped kind. */
  get<T extends object = KubeObject>(groupKind: string, namespace: string, name: string): T | undefined;
  /** In namespace and name order; from every namespace if none is given. */
  list<T extends object = KubeObject>(groupKind: string, namespace?: string): readonly T[];
}

/** What is known to exist. */
export interface ClusterState extends ObjectStore {
  readonly release: Release;
  readonly catalog: Catalog;
  /** The input is the whole cluster: what is missing does not exist. */
  readonly complete: boolean;
  readonly authorize: Authorizer;
  /** What a stored object was read from, which knows its file and line. */
  manifestOf(object: KubeObject): Manifest | undefined;
}
