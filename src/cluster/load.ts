// Makes a manifest an object that a cluster holds.
import type { KubeObject, Manifest } from "../api/manifest.js";
import { invalidObject, type Refusal } from "../api/refusal.js";
import type { InputError, Note } from "../api/result.js";
import { applyDefaults, asStored, validate } from "../kinds/lifecycle.js";
import { locate, sourceOf } from "../manifest/source.js";
import type { Release } from "../releases/release.js";
import type { Availability, Catalog } from "../schema/catalog.js";
import { gateNote, takeIn, unknownFieldsNote } from "./intake.js";
import { POLICY_KINDS } from "./policy-kinds.js";

/** Where an object comes from, the weakest first. */
export type Origin = "built-in" | "live" | "given" | "checked";

export interface Written {
  readonly manifest: Manifest;
  readonly origin: Origin;
}

export type Loaded =
  | { readonly object: KubeObject; readonly notes: readonly Note[] }
  | { readonly object?: undefined; readonly error: InputError };

interface Setting {
  readonly release: Release;
  readonly catalog: Catalog;
  /** For an object that names none. */
  readonly namespace: string;
}

/** It was read from a cluster, so it need not meet the rules for a new object. */
export function isFromCluster({ manifest, origin }: Written): boolean {
  return origin !== "checked" && Boolean(manifest.metadata?.uid);
}

export function load(
  written: Written,
  resolved: Exclude<Availability, { status: "custom" }>,
  { release, catalog, namespace }: Setting,
): Loaded {
  const { manifest, origin } = written;
  if (resolved.status !== "served") return refused(manifest, resolved);
  const { kind, gate } = resolved;
  const isPolicy = kind.origin === "built-in" && POLICY_KINDS.has(kind.kind);
  const lenient = origin !== "checked" && (!isPolicy || isFromCluster(written));
  const intake = takeIn(kind, manifest, { release, namespace, lenient, held: true });
  if (intake.refusal) return refused(manifest, intake.refusal);

  const { object } = intake;
  applyDefaults(kind, object, release);
  asStored(kind, object, release);
  if (!isPolicy) return { object, notes: [] };
  const oldObject = isFromCluster(written) ? object : undefined;
  const errors = validate(kind, object, { release, oldObject, subresource: "", catalog });
  if (errors.length > 0) return refused(manifest, invalidObject(kind, object.metadata.name ?? "", errors));
  const notes = origin === "given" && gate ? [gateNote(kind, gate)] : [];
  if (origin !== "checked" && intake.unknownFields.length > 0) {
    notes.push({ ...unknownFieldsNote(intake.unknownFields, release), source: sourceOf(manifest) });
  }
  return { object, notes };
}

function refused(manifest: Manifest, { message, causes }: Pick<Refusal, "message" | "causes">): Loaded {
  return { error: { message, source: locate(manifest, causes?.[0]?.path ?? []) } };
}
