// A stored format: what one release has written, every later one must read. docs/snapshot.md describes it.
import type { Manifest } from "../../api/manifest.js";

export const SNAPSHOT_VERSION = "kadmit/v1";

/** A snapshot is its head, its schemas, the cluster's objects and its end, in that order. */
export const HEAD = "ClusterSnapshot";
export const SCHEMAS = "ClusterSnapshotSchemas";
/** Without it a file that was cut short would pass for a cluster that has fewer policies. */
export const END = "ClusterSnapshotEnd";

/** A kind as one server serves it in one version. */
export type ServedKind = {
  readonly kind: string;
  /** The plural in URLs. */
  readonly resource: string;
  readonly namespaced: boolean;
  readonly listable?: boolean;
};

/** Why a kind's objects are not there: in one namespace, or anywhere. */
export type Gap = { readonly namespace?: string; readonly cause: string };

/** The cause of a gap that the user asked for. */
export const OMITTED = "it was taken with --omit";

export type RecordedKind = ServedKind & { readonly gaps?: Gap[] };

export type RecordedApi = {
  readonly apiVersion: string;
  readonly kinds?: RecordedKind[];
  /** Why its kinds are not known. */
  readonly unreadable?: string;
};

export type HeadSpec = {
  readonly kubeVersion: string;
  /** That of the kubeconfig's context. */
  readonly defaultNamespace?: string;
  /** Absent if it is of the whole cluster. */
  readonly namespaces?: string[];
  /** Absent if the server did not show them. */
  readonly featureGates?: Record<string, boolean>;
  /** Each group's preferred version first. */
  readonly apis: RecordedApi[];
};

/** The server's OpenAPI for all but its CRDs, with no descriptions. Each value is one line of JSON. */
export type SchemasSpec = {
  /** By API version, and then by path. */
  readonly paths: Record<string, Record<string, string>>;
  readonly types: Record<string, string>;
  /** By API version, why it has none. */
  readonly unreadable?: Record<string, string>;
};

/** In any version of the format, so that a newer one is refused and not passed over. */
export function isPart({ apiVersion, kind }: Manifest, part: string): boolean {
  return kind === part && apiVersion.startsWith("kadmit/");
}

const GAP = String.raw`(?:[\s,{]|#[^\r\n]*[\r\n]|---)*`;
const entry = (key: string, value: string) => String.raw`${GAP}["']?${key}["']?\s*:\s*["']?${value}\b["']?`;
const [VERSION_ENTRY, KIND_ENTRY] = [entry("apiVersion", String.raw`kadmit/\w+`), entry("kind", HEAD)];
const START = new RegExp(`^(?:${VERSION_ENTRY}${KIND_ENTRY}|${KIND_ENTRY}${VERSION_ENTRY})`);

/** Whether a text's first chunk starts a snapshot, in YAML or JSON. It is asked of every file, so it parses nothing. */
export function startsSnapshot(start: string): boolean {
  return START.test(start);
}
