import { isObject, type Json, type JsonObject } from "../api/json.js";
import { byteLength } from "../api/text.js";
import { MAX_OBJECT_BYTES } from "./limits.js";

/** Why a value is no manifest. It is `foreign` if nothing suggests that it was meant as one. */
export interface Misfit {
  readonly message: string;
  readonly foreign: boolean;
}

const NO_NAMES = "not a manifest: it has no apiVersion and kind";
const NAMING_FIELDS = ["apiVersion", "kind"] as const;

export function isNamed(value: JsonObject): boolean {
  return isText(value.apiVersion) && isText(value.kind);
}

function isText(value: Json | undefined): boolean {
  return typeof value === "string" && value !== "";
}

export function misfitOf(value: Json): Misfit {
  if (Array.isArray(value)) {
    return value.some((item) => isObject(item) && isNamed(item))
      ? { message: "kubectl does not read a bare list; make it the items of a `kind: List`", foreign: false }
      : { message: "not a manifest: this is a list, not an object with apiVersion and kind", foreign: true };
  }
  if (!isObject(value)) return { message: NO_NAMES, foreign: true };

  const spelling = (field: string) =>
    Object.keys(value).find((key) => key.trim().toLowerCase() === field.toLowerCase());
  const signs = [...NAMING_FIELDS, "metadata", "spec"].filter(spelling);
  const foreign = signs.length < 2;
  if (!NAMING_FIELDS.some(spelling)) return { message: NO_NAMES, foreign: true };
  const faults = NAMING_FIELDS.filter((field) => !isText(value[field])).map((field) => {
    const written = spelling(field);
    if (written === undefined) return `it has no ${field}`;
    return written === field ? `its ${field} is empty or not text` : `"${written}" must be written "${field}"`;
  });
  return { message: `not a manifest: ${faults.join(", and ")}`, foreign };
}

/** Whether the value is too large as JSON. Stops counting at the limit, since aliases can make it vast. */
export function exceedsObjectLimit(root: Json): boolean {
  let bytes = 0;
  function exceeds(value: Json | undefined): boolean {
    if (typeof value === "string") bytes += byteLength(JSON.stringify(value));
    else if (typeof value !== "object" || value === null) bytes += String(value).length;
    else {
      const parts = Array.isArray(value) ? value : Object.entries(value).flat();
      bytes += Math.max(2, parts.length + 1);
      if (parts.some(exceeds)) return true;
    }
    return bytes > MAX_OBJECT_BYTES;
  }
  return exceeds(root);
}
