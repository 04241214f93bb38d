// What a run asks of a cluster. A running one answers through src/live, and a snapshot from memory.
import type { JsonObject } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import type { ServedKind } from "../../cluster/snapshot/format.js";

export type ServedResource = ServedKind & {
  readonly apiVersion: string;
  /** A snapshot was asked to leave its objects out. */
  readonly isOmitted?: boolean;
};

/** The cluster would not show one thing. The run goes on, and says so. */
export class RefusedError extends Error {}

export interface Selection {
  /** All of them by default. */
  readonly namespace?: string;
  /** Such as `spec.nodeName=a`, with one field. */
  readonly fieldSelector?: string;
}

export interface ClusterApi {
  /** Such as `the cluster`, for messages. */
  readonly title: string;
  /** That of the kubeconfig's context. */
  readonly namespace?: string;
  version(): Promise<string>;
  /** Undefined if they are not shown. */
  gates(): Promise<Record<string, boolean> | undefined>;
  /** Each group's preferred version first. */
  apiVersions(): Promise<string[]>;
  // These four may throw `RefusedError`.
  resources(apiVersion: string): Promise<ServedResource[]>;
  openApi(apiVersion: string): Promise<JsonObject | undefined>;
  get(served: ServedResource, namespace: string | undefined, name: string): Promise<Manifest | undefined>;
  pages(served: ServedResource, selection: Selection): AsyncIterable<Manifest[]>;
}

/** What `liveCluster` of `kadmit/node` gives. Its members are no part of the public API. */
export interface LiveCluster {
  open(): Promise<ClusterApi>;
}
