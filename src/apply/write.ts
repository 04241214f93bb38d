// What the ways of applying have in common: each turns a manifest and the stored object into a write, or stops.
import type { FieldPath } from "../api/field-error.js";
import type { KubeObject, Manifest } from "../api/manifest.js";
import type { Refusal } from "../api/refusal.js";
import { conflict, VERSION_PATH, versionStale } from "../kinds/resource-version.js";
import type { Release } from "../releases/release.js";
import type { Kind } from "../schema/kind.js";

/** Where a manifest goes. */
export interface Target {
  readonly kind: Kind;
  readonly release: Release;
  /** As the server would give it out, in the version of `kind`. */
  readonly stored: KubeObject | undefined;
}

/** A request that reaches admission. */
export interface Write {
  /** The whole object, after any merge. */
  readonly body: Manifest;
  /** Its field manager. Absent where no bookkeeping is done. */
  readonly manager?: string;
  /** What the server does to the object between its defaults and admission. */
  finish?(object: KubeObject): void;
  /** The server's words for a body that cannot be decoded, if they are not those of a CREATE. */
  undecodable?(refusal: Refusal): Refusal;
}

/** A refusal that comes before admission. kubectl's own has no code. */
export interface Stop {
  readonly by: "kubectl" | "Apply";
  readonly code?: number;
  readonly reason?: string;
  readonly message: string;
  /** The fields at fault, as paths in the manifest. */
  readonly faults: readonly { readonly message: string; readonly path: FieldPath }[];
  /** Another manager owns those fields. */
  readonly isConflict?: boolean;
}

export function isStop(step: Write | Stop): step is Stop {
  return "by" in step;
}

export function stoppedByKubectl(message: string, path: FieldPath): Stop {
  return { by: "kubectl", message, faults: [{ message, path }] };
}

export function stoppedByServer({ code, reason, message }: Refusal, path: FieldPath): Stop {
  return { by: "Apply", code, reason: reason || undefined, message, faults: [{ message, path }] };
}

export function cannotBeFulfilled(kind: Kind, name: string, why: string, field: string): Stop {
  return stoppedByServer(conflict(kind, name, why), ["metadata", field]);
}

/** A manifest that was saved from a cluster may insist on the `resourceVersion` that it had then. */
export function staleVersion({ kind, stored }: Target, { metadata }: Manifest): Stop | undefined {
  const [wanted, actual] = [metadata?.resourceVersion, stored?.metadata.resourceVersion];
  if (!wanted || !actual || wanted === actual) return undefined;
  return stoppedByServer(versionStale(kind, metadata?.name ?? ""), VERSION_PATH);
}
