// Values that are encrypted, or that only the cluster has. A stand-in is rendered, and no denial may rest on it.
import { stepsOf } from "../../api/field-error.js";
import { isObject, type Json, mentions, setKey, valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { locate } from "../../manifest/source.js";
import type { Doubt } from "../doubt.js";
import { leavesOf, objectAt, textAt } from "../fields.js";

/** It is valid as a name, a host and a label, and it is base64 too. */
export const STAND_IN = "kadmitunknownval";

const CIPHER = /^ENC\[AES256_GCM,/;

export function isEncrypted(document: Json | undefined): boolean {
  return valueAt(document, "sops", "mac") !== undefined || valueAt(document, "sops", "version") !== undefined;
}

/** Makes a document that SOPS encrypted what it would be in the clear, as far as that shows. */
export function disclose(document: Json): void {
  if (!isObject(document)) return;
  delete document.sops;
  for (const [path, value] of leavesOf(document)) {
    if (typeof value !== "string" || !CIPHER.test(value)) continue;
    const steps = stepsOf(path);
    const key = String(steps.pop());
    setKey(valueAt(document, ...steps) as Record<string, Json>, key, STAND_IN);
  }
}

/** The entries of a ConfigMap or a Secret, as text. */
export function entriesOf(holder: Manifest): Map<string, string> {
  const texts = (field: string) =>
    Object.keys(objectAt(holder, field)).map((key) => [key, textAt(holder, field, key)] as const);
  if (holder.kind !== "Secret") return new Map(texts("data"));
  const all = [...texts("data").map(([key, value]) => [key, fromBase64(value)] as const), ...texts("stringData")];
  return new Map(all.map(([key, value]) => [key, CIPHER.test(value) ? STAND_IN : value]));
}

function fromBase64(text: string): string {
  if (
    text.includes(STAND_IN) ||
    !/^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/.test(text.replace(/\s/g, ""))
  )
    return STAND_IN;
  return new TextDecoder().decode(Uint8Array.from(atob(text), (character) => character.charCodeAt(0)));
}

const UNKNOWN =
  "A value is encrypted, or is not in the repository, so a stand-in was judged in its place. Supply the Secret or ConfigMap that has it, in the clear, with -p.";

/** An object with no stand-in of its own can still meet one, as a policy's param. */
export function standInDoubt(manifest: Manifest): Doubt {
  const holder = mentions(manifest, STAND_IN) && [...leavesOf(manifest)].find(([, value]) => mentions(value, STAND_IN));
  const said = note("value-unknown", UNKNOWN, holder ? locate(manifest, holder[0]) : undefined);
  return {
    note: holder ? said : undefined,
    about({ path, text, isValidation }) {
      const value = path && valueAt(manifest, ...stepsOf(path));
      const isInField = (isValidation || typeof value === "string") && mentions(value, STAND_IN);
      return isInField || text.includes(STAND_IN) ? said : undefined;
    },
  };
}

/** For all that was rendered without some of its settings. */
export function wholeDoubt(message: string): Doubt {
  const said = note("value-unknown", message);
  return { note: said, about: () => said };
}
