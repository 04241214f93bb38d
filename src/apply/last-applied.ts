// The annotation in which client-side apply remembers the manifest.
import { isObject, type JsonObject, valueAt } from "../api/json.js";
import type { Manifest } from "../api/manifest.js";
import { byteLength } from "../api/text.js";
import { MAX_DEPTH } from "../manifest/limits.js";
import { goJson } from "./go-json.js";

export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
export const ANNOTATIONS_LIMIT: number = 256 * 1024;

export function lastAppliedText(object: JsonObject | undefined): string | undefined {
  const text = valueAt(object, "metadata", "annotations", LAST_APPLIED);
  return typeof text === "string" && text !== "" ? text : undefined;
}

/** The manifest in the annotation: `{}` if there is none, and undefined if it is not a JSON object that could be one. */
export function lastApplied(object: JsonObject): JsonObject | undefined {
  try {
    const parsed: unknown = JSON.parse(lastAppliedText(object) ?? "{}");
    return isObject(parsed) && fitsDepth(parsed, MAX_DEPTH) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

function fitsDepth(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return room > 0 && Object.values(value).every((child) => fitsDepth(child, room - 1));
}

function otherAnnotations({ metadata }: Manifest): Record<string, string> {
  const entries = Object.entries(metadata?.annotations ?? {}).filter(([key]) => key !== LAST_APPLIED);
  return Object.fromEntries(entries.map(([key, value]) => [key, value ?? ""]));
}

function withAnnotations(manifest: Manifest, annotations: Record<string, string> | undefined): Manifest {
  return { ...manifest, metadata: { ...manifest.metadata, annotations } };
}

/** The manifest as kubectl sends it: with itself in the annotation, where it always has `annotations`. */
export function annotated(manifest: Manifest): Manifest {
  const others = otherAnnotations(manifest);
  return withAnnotations(manifest, { ...others, [LAST_APPLIED]: `${goJson(withAnnotations(manifest, others))}\n` });
}

/** The annotation as the server writes it, which has `annotations` only if the manifest does. */
export function serverAnnotation(manifest: Manifest): string {
  return `${goJson(withAnnotations(manifest, manifest.metadata?.annotations ? otherAnnotations(manifest) : undefined))}\n`;
}

export function annotationsFit(annotations: Readonly<Record<string, string>> = {}): boolean {
  return byteLength(Object.entries(annotations).flat().join("")) <= ANNOTATIONS_LIMIT;
}
