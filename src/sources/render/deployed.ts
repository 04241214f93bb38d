import type { Sending } from "../../admission/sending/sending.js";
import { isObject, type JsonObject } from "../../api/json.js";
import { groupKindOf, type Manifest } from "../../api/manifest.js";
import type { Note } from "../../api/result.js";
import type { Doubt } from "../doubt.js";
import { objectAt, textAt } from "../fields.js";

/** How a tool treats one object. */
export interface Handling extends Sending {
  /**
   * What becomes of one that exists: it is left alone, always deleted and made anew, or made anew only if the server
   * refuses its update as invalid. By default it is updated.
   */
  readonly existing?: "kept" | "recreated" | "forced";
  /** It is deleted when its manifest goes. */
  readonly isPruned: boolean;
  /** It is an Application whose objects are deleted with it, whatever its finalizers. */
  readonly cascades?: boolean;
  /** The user is a controller that its installation has given every right. */
  readonly isAdmin?: boolean;
}

/** One object on its way to a cluster. */
export interface Deployed {
  readonly manifest: Manifest;
  /** The cluster's name, or `HOME`. */
  readonly target: string;
  /** Absent where no tool is known to send it. */
  readonly handling?: Handling;
  /** A Namespace that a tool makes only if no manifest has it. */
  readonly isFallback?: boolean;
  readonly notes: Note[];
  readonly doubts: Doubt[];
  /** The keys of what deploys it, from the entry point down. */
  readonly lineage: readonly string[];
  /** Those among them that leave it in place when they are removed. */
  readonly orphaners?: readonly string[];
}

/** The cluster of the entry point. */
export const HOME = "";

export function nameOf(manifest: Manifest): string {
  return textAt(manifest, "metadata", "name");
}

export function namespaceOf(manifest: Manifest): string {
  return textAt(manifest, "metadata", "namespace");
}

export function identityOf(manifest: Manifest): string {
  return `${groupKindOf(manifest)} ${namespaceOf(manifest)}/${nameOf(manifest)}`;
}

export function annotationOf(manifest: Manifest, key: string): string {
  return textAt(manifest, "metadata", "annotations", key);
}

/** Leaves metadata of the wrong type as it is, for the server to refuse. */
export function addMetadata(manifest: Manifest, additions: JsonObject): void {
  const metadata: unknown = manifest.metadata;
  if (!isObject(metadata)) return;
  for (const field of ["labels", "annotations"]) {
    const added = objectAt(additions, field);
    if (Object.keys(added).length > 0 && isObject(metadata[field] ?? {})) {
      metadata[field] = { ...objectAt(metadata, field), ...added };
    }
  }
}

/** A stable sort by rank, in which the kinds that others need come first. */
export function inSendingOrder(
  manifests: readonly Manifest[],
  rankOf: (manifest: Manifest) => number = () => 0,
): Manifest[] {
  const urgency = ({ kind }: Manifest) => ["Namespace", "CustomResourceDefinition"].indexOf(kind);
  return manifests.toSorted((left, right) => rankOf(left) - rankOf(right) || urgency(right) - urgency(left));
}
