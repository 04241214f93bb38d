import { mergePatch } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { inheritSource } from "../../manifest/source.js";
import { type Reference, SuiteError } from "./suite.js";

/** The manifests under a path as the suite has it. */
export type Reader = (path: string) => readonly Manifest[];

export function resolveAll(reference: Reference, read: Reader): readonly Manifest[] {
  if (reference.from === undefined) return [reference.manifest];
  const { from, kind, name, patch, source } = reference;
  const found = read(from).filter(
    (each) => (kind ?? each.kind) === each.kind && (name === undefined || name === each.metadata?.name),
  );
  if (found.length === 0)
    throw new SuiteError(`${from} holds no ${kind ?? "manifest"}${name ? ` named "${name}"` : ""}`, source);
  if (!patch) return found;
  return found.map((manifest) => {
    const patched = mergePatch(manifest, patch) as Manifest;
    if (typeof patched.apiVersion !== "string" || typeof patched.kind !== "string") {
      throw new SuiteError("the patch leaves the object without an apiVersion or a kind", source);
    }
    inheritSource(patched, manifest);
    return patched;
  });
}

export function resolveOne(reference: Reference | undefined, read: Reader): Manifest | undefined {
  const found = reference ? resolveAll(reference, read) : [];
  if (found.length <= 1 || reference?.from === undefined) return found[0];
  const advice = `choose one with { from: ${reference.from}, kind: …, name: … }`;
  throw new SuiteError(`${reference.from} holds ${found.length} manifests; ${advice}`, reference.source);
}
