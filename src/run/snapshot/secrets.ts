// Taking a Secret's values out of a snapshot, and putting a guess back when its manifest is checked.
import { getKey, isObject, type Json, type JsonObject, valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { goJson } from "../../apply/go-json.js";
import { LAST_APPLIED } from "../../apply/last-applied.js";
import { mapValues, WITHHELD, WITHHELD_DATA } from "../../cluster/snapshot/withheld.js";
import { parseJson } from "../../manifest/parse.js";
import { concealer, secretValuesOf } from "../../report/secrets.js";

function lastApplied(secret: JsonObject): JsonObject | undefined {
  const reading = parseJson(String(valueAt(secret, "metadata", "annotations", LAST_APPLIED)), false);
  return "value" in reading && isObject(reading.value) ? reading.value : undefined;
}

/** These name other objects, and may equal a value by chance. */
const NAMING_ANNOTATIONS = /^(kubernetes\.io\/service-account\.|meta\.helm\.sh\/)/;
/** Tools keep copies of a Secret in annotations: as JSON, zipped, or as a hash. None of those is a few plain words. */
const PLAIN_WORDS = /^(?!.*[A-Za-z\d]{24})[\w .,:/@*-]{0,120}$/;

/** Changes the values of a Secret, and those of the manifest that it was last applied from. */
function rewrite(
  secret: JsonObject,
  data: (field: "data" | "stringData", key: string, isCopy: boolean) => Json,
  annotation: (key: string, value: Json | undefined) => Json | undefined,
  isCopy = false,
): JsonObject {
  const copy = isCopy ? undefined : lastApplied(secret);
  const annotations = mapValues(valueAt(secret, "metadata", "annotations"), (key, value) =>
    key === LAST_APPLIED && copy ? `${goJson(rewrite(copy, data, annotation, true))}\n` : annotation(key, value),
  );
  const valuesOf = (field: "data" | "stringData") =>
    isObject(secret[field]) ? mapValues(secret[field], (key) => data(field, key, isCopy)) : secret[field] && WITHHELD;
  return {
    ...secret,
    metadata: { ...(isObject(secret.metadata) && secret.metadata), annotations },
    data: valuesOf("data"),
    stringData: valuesOf("stringData"),
  };
}

/** The keys stay, with empty values. */
export function withheld(secret: Manifest): Manifest {
  const conceal = concealer(secretValuesOf(secret));
  const isHarmless = (key: string, value: string) =>
    PLAIN_WORDS.test(value) && (NAMING_ANNOTATIONS.test(key) || conceal(value) === value);
  return rewrite(
    secret,
    () => "",
    (key, value) => (isHarmless(key, String(value)) ? value : WITHHELD),
  ) as Manifest;
}

/** The stored Secret, if each value that `manifest` gives is the one that it has. The others get stand-ins. */
export function asIfUnchanged(stored: Manifest, manifest: Manifest): Manifest {
  const given = (field: string, key: string) => valueAt(manifest, field, key) ?? undefined;
  function data(field: string, key: string, isCopy: boolean): Json {
    if (isCopy) return given(field, key) ?? (field === "data" ? WITHHELD_DATA : atob(WITHHELD_DATA));
    const text = given("stringData", key);
    return typeof text === "string" ? base64Of(text) : (given("data", key) ?? WITHHELD_DATA);
  }
  const annotations = manifest.metadata?.annotations;
  return rewrite(stored, data, (key, value) =>
    value === WITHHELD ? (getKey(annotations, key) ?? value) : value,
  ) as Manifest;
}

function base64Of(text: string): string {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));
}
