// Keeps Secrets' values out of reports. A policy's message, a decoding error or a mutation could each show one.
import { isObject, type Json, type JsonObject, valueAt } from "../api/json.js";
import type { AdmissionResult, Change } from "../api/result.js";
import { goQuote } from "../api/text.js";
import { goJson } from "../apply/go-json.js";
import { lastApplied, lastAppliedText } from "../apply/last-applied.js";

const HIDDEN = "<hidden>";
const SECRET_PATH = /^(?:data|stringData)(?:$|[.[])|last-applied-configuration/;
/** A shorter value is hidden only where it stands as a word, or a password of "a" would leave nothing to read. */
const LONG_ENOUGH = 6;

/** The values of the Secrets that a document is or, as an AdmissionReview, holds: as written, encoded and decoded. */
export function secretValuesOf(document: JsonObject): string[] {
  if (document.kind === "AdmissionReview") {
    const objects = [valueAt(document, "request", "object"), valueAt(document, "request", "oldObject")];
    return objects.filter(isObject).flatMap(secretValuesOf);
  }
  if (document.kind !== "Secret") return [];
  // The annotation may hold values that the Secret no longer has.
  const last = lastApplied(document);
  const written = [document.data, document.stringData, lastAppliedText(document), last?.data, last?.stringData];
  return written.flatMap(leavesOf).flatMap(formsOf);
}

function leavesOf(value: Json | undefined): string[] {
  if (value === undefined || value === null) return [];
  return typeof value === "object" ? Object.values(value).flatMap(leavesOf) : [String(value)];
}

function formsOf(value: string): string[] {
  const digits = value.replace(/\s+/g, "");
  const isBase64 = digits.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(digits);
  const decoded = isBase64 ? new TextDecoder().decode(Uint8Array.from(atob(digits), (byte) => byte.charCodeAt(0))) : "";
  const encoded = btoa(Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join(""));
  // The server folds the blanks of a warning, and messages quote what they show.
  const shown = (text: string) => [
    text,
    ...text.split("\n"),
    goQuote(text).slice(1, -1),
    JSON.stringify(text).slice(1, -1),
  ];
  const annotated = goJson(value).slice(1, -1);
  return [...shown(value), ...shown(annotated), ...shown(decoded), encoded, isBase64 ? digits : ""]
    .map((form) => form.trim())
    .filter(Boolean);
}

/** A function that hides the values wherever they stand in a text. */
export function concealer(values: readonly string[]): (text: string) => string {
  return (text) => {
    const longestFirst = values
      .filter((value) => text.includes(value))
      .sort((left, right) => right.length - left.length);
    let parts = [text];
    for (const value of new Set(longestFirst)) parts = parts.flatMap((part) => cutAt(part, value));
    return parts.join(HIDDEN);
  };
}

function cutAt(text: string, value: string): string[] {
  if (value.length >= LONG_ENOUGH) return text.split(value);
  return text.split(new RegExp(`(?<![A-Za-z\\d])${value.replace(/[^\w]/g, "\\$&")}(?![A-Za-z\\d])`));
}

/** The result without `values`, and without any value that a mutation gave to a Secret. */
export function withoutSecrets(result: AdmissionResult, values: readonly string[]): AdmissionResult {
  const isSecret = result.kind === "Secret";
  const { message, warnings, notes, findings } = result;
  const saysNothing = message === undefined && warnings.length + notes.length + findings.length === 0;
  if (saysNothing || (!isSecret && values.length === 0)) return result;
  const isSecretChange = ({ path }: Change) => isSecret && SECRET_PATH.test(path);
  const changed = result.findings.flatMap(({ changes }) => changes?.filter(isSecretChange) ?? []);
  const conceal = concealer([...values, ...changed.flatMap(({ after }) => leavesOf(after)).flatMap(formsOf)]);

  function concealChange(change: Change): Change {
    const hide = isSecretChange(change) ? () => HIDDEN : conceal;
    return { ...change, before: mapLeaves(change.before, hide), after: mapLeaves(change.after, hide) };
  }

  return {
    ...result,
    message: result.message && conceal(result.message),
    warnings: result.warnings.map(conceal),
    notes: result.notes.map((note) => ({ ...note, message: conceal(note.message) })),
    findings: result.findings.map((finding) => ({
      ...finding,
      message: conceal(finding.message),
      sourceText: finding.sourceText && conceal(finding.sourceText),
      changes: finding.changes?.map(concealChange),
    })),
  };
}

function mapLeaves(value: Json | undefined, map: (text: string) => string): Json | undefined {
  if (typeof value === "string") return map(value);
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, map) ?? null);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, mapLeaves(child, map)]));
}
