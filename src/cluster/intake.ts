import { type FieldPath, formatPath } from "../api/field-error.js";
import type { KubeObject, Manifest } from "../api/manifest.js";
import { note, noteWith } from "../api/notes/catalogue.js";
import type { Refusal } from "../api/refusal.js";
import type { Note } from "../api/result.js";
import { conversionFault } from "../kinds/lifecycle.js";
import type { Release } from "../releases/release.js";
import { cannotBeHandled, decode, decodeHeld, nearMissOf, unknownFieldsRefusal } from "../schema/decode.js";
import type { Kind } from "../schema/kind.js";

export type Intake =
  | { readonly object: KubeObject; readonly unknownFields: readonly FieldPath[]; readonly refusal?: undefined }
  | { readonly refusal: Refusal };

interface IntakeOptions {
  readonly release: Release;
  readonly namespace: string;
  /** The object may come from a newer cluster, which might know its unknown fields. */
  readonly lenient?: boolean;
  /** The cluster holds it already. */
  readonly held?: boolean;
}

/**
 * Decodes a manifest and puts it in its namespace. An unknown field refuses it, unless the release would drop the
 * field, or might know it.
 */
export function takeIn(kind: Kind, manifest: Manifest, { release, namespace, lenient, held }: IntakeOptions): Intake {
  const decoded = (held ? decodeHeld : decode)(kind, manifest);
  if (decoded.refusal) return decoded;
  const { object, unknownFields } = decoded;
  if (unknownFields.length > 0 && release.has("ServerSideFieldValidation")) {
    const mayBeNew = lenient || (release.isUnknown && kind.origin === "built-in");
    const mistakes = mayBeNew ? unknownFields.filter((path) => nearMissOf(kind, path)) : unknownFields;
    if (mistakes.length > 0) return { refusal: unknownFieldsRefusal(kind, mistakes) };
  }
  const fault = held ? undefined : conversionFault(kind, object);
  if (fault) return { refusal: cannotBeHandled(kind, fault) };
  if (kind.namespaced) object.metadata.namespace ||= namespace;
  else if (object.metadata.namespace !== undefined) delete object.metadata.namespace;
  return decoded;
}

/** Says what became of the unknown fields that did not refuse an object. */
export function unknownFieldsNote(paths: readonly FieldPath[], release: Release): Note {
  const fields = paths.map(formatPath).join(", ");
  const dropped = !release.has("ServerSideFieldValidation");
  const message = dropped
    ? `Kubernetes ${release.name} drops unknown fields without a word: ${fields}.`
    : `These fields are not known to kadmit and were left out, though a newer release may have them: ${fields}.`;
  return noteWith("unknown-field", message, { unchecked: !dropped });
}

export function gateNote({ apiVersion, kind }: Kind, gate: string): Note {
  const message = `${kind} in ${apiVersion} is off by default in this release; the API server needs ${gate}.`;
  return note("off-by-default", message);
}
