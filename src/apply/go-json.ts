import { isObject, type Json } from "../api/json.js";
import { compareText } from "../api/text.js";

/** JSON as Go writes it: keys in order, and the characters that mean something in HTML escaped. */
export function goJson(value: Json | undefined): string {
  if (typeof value === "string") {
    const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, escape);
  }
  if (Array.isArray(value)) return `[${value.map(goJson).join(",")}]`;
  if (!isObject(value)) return String(value ?? null);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const fields = keys.sort(compareText).map((key) => `${goJson(key)}:${goJson(value[key])}`);
  return `{${fields.join(",")}}`;
}
