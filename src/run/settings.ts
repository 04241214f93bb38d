// What runs have in common. Each setting is the flag of the same name.
import type { ClusterOptions } from "../admission/control-plane.js";
import type { SourceOptions } from "../sources/find.js";
import type { LiveCluster } from "./remote/cluster-api.js";

export interface RunSettings extends ClusterOptions, SourceOptions {
  /** Files and folders to judge, or `-` for standard input. */
  paths?: readonly string[];
  /** Files and folders with what the cluster holds already. */
  policies?: readonly string[];
  /** Folders of JSON schemas, laid out as the public CRDs catalog is, for the kinds that have no CRD. */
  schemas?: readonly string[];
}

export interface LiveSettings {
  /** A running cluster, whose state the files win over. */
  live?: LiveCluster;
}

export function hasInput({ paths = [], kustomize = [] }: RunSettings): boolean {
  return paths.length + kustomize.length > 0;
}
