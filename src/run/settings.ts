// What runs have in common. Each setting is the flag of the same name.
import type { ClusterOptions } from "../admission/control-plane.js";
import type { RenderOptions } from "../sources/render/tools.js";
import type { LiveCluster } from "./remote/cluster-api.js";

export interface RunSettings extends ClusterOptions, RenderOptions {
  /** Files and folders to judge, or `-` for standard input. */
  paths?: readonly string[];
  /** Files and folders with what the cluster holds already. */
  policies?: readonly string[];
  /** Folders of JSON schemas, laid out as the public CRDs catalog is, for the kinds that have no CRD. */
  schemas?: readonly string[];
  /** Each is `NAME=PATH`, a cluster's entry point, or `NAME`, to judge only that one of those that are found. */
  cluster?: readonly string[];
  /** A git ref. What has changed since is judged as updates and deletions, and what failed there fails no run. */
  since?: string;
  /** With `since`, fail also for what failed there. */
  failOnExisting?: boolean;
  /** A kadmit.yaml. With no paths, that of the current folder is read. These settings win over it. */
  config?: string;
}

export interface LiveSettings {
  /** A running cluster, whose state the files win over. */
  live?: LiveCluster;
}

export function hasInput({ paths = [], kustomize = [], cluster = [] }: RunSettings): boolean {
  return paths.length + kustomize.length > 0 || cluster.some((each) => each.includes("="));
}
