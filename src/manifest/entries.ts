import type { FieldPath } from "../api/field-error.js";
import { isObject, type Json, type JsonObject } from "../api/json.js";
import type { Manifest, Source } from "../api/manifest.js";
import type { InputError } from "../api/result.js";
import { MAX_OBJECT_BYTES, TOO_LARGE } from "./limits.js";
import { parseJson, parseYaml } from "./parse.js";
import { exceedsObjectLimit, isNamed, misfitOf } from "./shape.js";
import { type Passage, positionIn, type Repeat, type RepeatedKeyPlace, recordOrigin, sourceOf } from "./source.js";
import { UNRENDERED_TEMPLATE } from "./syntax-problem.js";
import type { Piece } from "./text-window.js";

/** What stands in place of a manifest. It is `foreign` if nothing suggests that it was meant as one. */
export interface Fault {
  readonly manifest?: undefined;
  readonly error: InputError & { source: Source };
  readonly foreign: boolean;
  /** It is not even YAML. */
  readonly unparsed?: true;
}

export type Entry = { readonly manifest: Manifest } | Fault;

export interface Parsed {
  readonly value: Json;
  readonly passage: Passage;
  readonly path: FieldPath;
  readonly line: number;
}

export function parsePiece(piece: Piece, keepText: boolean): Parsed | Fault {
  const { start } = piece;
  if (piece.problem !== undefined) return unreadable(piece, piece.problem, { file: start.file, line: start.line });
  // YAML's scalars are slices of the text that they were parsed from.
  const written = keepText || !piece.json ? detached(piece.text) : piece.text;
  const reading = piece.json ? parseJson(written, piece.json === "odd numbers") : parseYaml(written);
  const { text } = reading;
  const line = start.line + leadingLines(text);
  if ("problem" in reading) {
    const { message, offset } = reading.problem;
    return unreadable(
      piece,
      message,
      offset === undefined ? { file: start.file, line } : positionIn({ start, text }, offset),
    );
  }
  const { value, repeats } = reading;
  const mayHaveAliases = text.includes("&") && text.includes("*");
  const passage: Passage = { start, text: keepText ? text : "", extent: mayHaveAliases ? Infinity : text.length };
  if (repeats?.length) passage.repeatedKeys = placesOf(repeats, { start, text });
  return {
    value: piece.dashed && Array.isArray(value) ? (value[0] ?? null) : value,
    passage,
    path: piece.dashed ? [0] : [],
    line,
  };
}

const MOST_REPEATS = 10;

/** Two objects run together repeat several keys, of which the first says enough. */
function placesOf(repeats: readonly Repeat[], passage: Passage): RepeatedKeyPlace[] {
  const atTop = repeats.find(({ isAtTop }) => isAtTop);
  return [...(atTop ? [atTop] : []), ...repeats.filter(({ isAtTop }) => !isAtTop).slice(0, MOST_REPEATS)].map(
    ({ key, offset, isAtTop }) => ({ key, isAtTop, source: positionIn(passage, offset) }),
  );
}

/** A slice keeps alive the whole chunk that it was cut from; this copy does not. */
function detached(text: string): string {
  return ` ${text}`.slice(1);
}

const BLANK_LINE = /[ \t]*(?:#[^\n]*)?\n/y;

function leadingLines(text: string): number {
  let lines = 0;
  for (BLANK_LINE.lastIndex = 0; BLANK_LINE.test(text); ) lines++;
  return lines;
}

/** Broken YAML is always worth a word, but other tools have their own templates, huge files and dialects of JSON. */
function unreadable({ text, problem, role }: Piece, message: string, source: Source): Fault {
  const excusable = message === UNRENDERED_TEMPLATE || problem !== undefined || /^\s*(?:[{[]|\/[/*])/.test(text);
  const foreign = role === "document" && excusable && !/apiVersion/i.test(text);
  return { error: { message, source }, foreign, unparsed: true };
}

/** An item that names neither takes its kind and version from its list, as the items of a PodList do. */
export function needsListType(value: Json): value is JsonObject {
  return isObject(value) && !value.kind && !value.apiVersion;
}

/** The manifests in one document, or in one item of `list`. */
export function entriesOf(parsed: Parsed, list?: JsonObject): Entry[] {
  const entries: Entry[] = [];
  // A character takes at most six bytes in JSON.
  const mayBeLarge = (parsed.passage.extent ?? Infinity) > MAX_OBJECT_BYTES / 6;

  function fault(path: FieldPath, message: string, foreign: boolean): void {
    const place = {};
    recordOrigin(place, parsed.passage, path, path === parsed.path ? parsed.line : undefined);
    entries.push({ error: { message, source: sourceOf(place) as Source }, foreign });
  }

  function visit(value: Json, path: FieldPath, parent: JsonObject | undefined): void {
    if (typeof parent?.kind === "string" && parent.kind !== "List" && needsListType(value)) {
      value.apiVersion = parent.apiVersion;
      value.kind = parent.kind.replace(/List$/, "");
    }
    if (isObject(value) && typeof value.kind === "string" && value.items !== undefined) {
      // To kubectl, whatever has `items` is a list.
      if (Array.isArray(value.items)) value.items.forEach((item, i) => visit(item, [...path, "items", i], value));
      else if (value.items !== null) fault([...path, "items"], "a List's items must be a list", false);
    } else if (!isObject(value) || !isNamed(value)) {
      const { message, foreign } = misfitOf(value);
      fault(path, message, foreign && parent?.kind === undefined);
    } else if (mayBeLarge && exceedsObjectLimit(value)) {
      fault(path, TOO_LARGE, false);
    } else {
      recordOrigin(value, parsed.passage, path, path === parsed.path ? parsed.line : undefined);
      entries.push({ manifest: value as Manifest });
    }
  }

  if (parsed.value !== null || list) visit(parsed.value, parsed.path, list);
  return entries;
}
