// What a run asks of a running cluster. src/live answers it.
import type { JsonObject } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import type { InputError, Note } from "../../api/result.js";

/** A kind by its group and name, in the version that the server prefers; or in one version. */
export type KindName = { readonly kind: string } & ({ readonly group: string } | { readonly apiVersion: string });

/** A kind as one server serves it in one version. */
export interface ServedResource {
  readonly apiVersion: string;
  readonly kind: string;
  /** The plural in URLs. */
  readonly resource: string;
  readonly namespaced: boolean;
  readonly listable?: boolean;
}

export interface ListOptions {
  /** All of them by default. */
  readonly namespaces?: ReadonlySet<string>;
  readonly fieldSelector?: string;
  /** The run means nothing without it, so a failure is an error and not a note. */
  readonly vital?: boolean;
}

/** One run's reading of a cluster. Whatever the server refuses is put on record, and never passes for empty. */
export interface ClusterSource {
  readonly missedNothing: boolean;
  readonly problems: { notes: Note[]; errors: InputError[] };
  version(): Promise<string>;
  /** The served API versions of the groups that pass, each group's preferred one first. */
  apiVersions(isWanted: (group: string) => boolean): Promise<string[]>;
  resourcesIn(apiVersion: string): Promise<ServedResource[]>;
  /** Undefined if the server has no such kind. */
  served(name: KindName): Promise<ServedResource | undefined>;
  schemas(apiVersions: Iterable<string>): Promise<JsonObject[]>;
  /** One object, or none. With `ifRefused`, that is the answer to a failure, which is not put on record. */
  get(kind: KindName, namespace: string | undefined, name: string, ifRefused?: Manifest[]): Promise<Manifest[]>;
  /** The cluster-wide objects of these names, and perhaps others. */
  named(kind: KindName, names: ReadonlySet<string> | undefined): Promise<Manifest[]>;
  list(kind: KindName, options?: ListOptions): Promise<Manifest[]>;
  pages(kind: KindName, options?: ListOptions): AsyncIterable<Manifest[]>;
}

/** What `liveCluster` of `kadmit/node` gives. Its members are no part of the public API. */
export interface LiveCluster {
  /** `namespace` is that of the kubeconfig's context. */
  open(): Promise<{ source: ClusterSource; namespace: string | undefined }>;
}
