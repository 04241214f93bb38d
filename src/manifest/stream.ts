import { isObject, type JsonObject, valueAt } from "../api/json.js";
import { type Entry, entriesOf, needsListType, type Parsed, parsePiece } from "./entries.js";
import { splitJson } from "./split-json.js";
import { splitYaml } from "./split-yaml.js";
import { type Piece, TextWindow } from "./text-window.js";

export interface StreamOptions {
  readonly file: string;
  /** Parse only the documents that may hold one of these kinds. Others may come too; faults may be missed. */
  readonly kinds?: ReadonlySet<string>;
  /** A kind whose documents are parsed too, but not remembered. */
  readonly also?: string;
  /** Filled with the documents that held one of `kinds`, so that a later pass over this text need not parse them. */
  readonly memory?: Map<number, Parsed>;
  /** How much of the text to keep for `locate`. Objects beyond it know only their first line. */
  readonly keepText?: number;
}

export function* piecesOf(chunks: Iterable<string>, file: string, splitLists: boolean): Generator<Piece> {
  const window = new TextWindow(chunks, file);
  try {
    if (yield* splitJson(window, splitLists)) yield* splitYaml(window, splitLists);
  } finally {
    window.close();
  }
}

/** Every manifest in a text of any length, and every fault, in order. Holds one document or List item at a time. */
export function* streamEntries(chunks: Iterable<string>, options: StreamOptions): Generator<Entry> {
  const { kinds, also, memory, keepText = Infinity } = options;
  const mention = kinds && mentionOf(also ? [...kinds, also] : kinds);
  let list: JsonObject = {};
  /** Items of a List that gives their kind only after them. */
  let waiting: [ordinal: number, item: Parsed][] = [];
  let ordinal = 0;
  let length = 0;

  function remembered(at: number, parsed: Parsed, parent: JsonObject | undefined): Entry[] {
    const entries = entriesOf(parsed, parent);
    if (kinds && entries.some(({ manifest }) => manifest && kinds.has(manifest.kind))) memory?.set(at, parsed);
    return entries;
  }

  for (const piece of piecesOf(chunks, options.file, true)) {
    ordinal++;
    length += piece.text.length;
    if (mention && !mayHold(piece, mention, list)) continue;
    const parsed = memory?.get(ordinal) ?? parsePiece(piece, length <= keepText);
    if ("error" in parsed) {
      yield parsed;
      continue;
    }
    if (piece.role === "head") {
      list = isObject(parsed.value) ? parsed.value : {};
    } else if (piece.role === "tail") {
      list = { ...list, ...(isObject(parsed.value) ? parsed.value : {}), items: [] };
      for (const [at, item] of waiting) yield* remembered(at, item, list);
      waiting = [];
      yield* entriesOf({ ...parsed, value: list });
      if (valueAt(parsed.value, "items", 0) !== undefined) yield secondItems(piece);
    } else if (piece.role === "item" && (waiting.length > 0 || (needsListType(parsed.value) && !isTyped(list)))) {
      waiting.push([ordinal, parsed]);
    } else {
      yield* remembered(ordinal, parsed, piece.role === "item" ? list : undefined);
    }
  }
}

/** The first items have been given already, so kubectl's reading, in which only the last count, cannot be had. */
function secondItems({ start: { file, line } }: Piece): Entry {
  const message = 'the key "items" stands twice in this List, and kubectl keeps only the last. Is a --- missing?';
  return { error: { message, source: { file, line } }, foreign: false };
}

function isTyped(list: JsonObject): boolean {
  return list.kind !== undefined && list.apiVersion !== undefined;
}

/**
 * Matches every text that can hold an object of one of the kinds. Its name must stand there as a whole scalar, unless
 * an escape or a tag hides it.
 */
function mentionOf(kinds: Iterable<string>): RegExp {
  const names = [...kinds].map((kind) => kind.replace(/\W/g, ".")).join("|");
  return new RegExp(String.raw`\b(?:${names})(?:List)?\b|\\(?:x|u00|U000000)(?:3\d|[4-7])|\\\n|![!<]`);
}

const NAMES_ITSELF = /^\s*(?:- +|\{\s*")(?:apiVersion|kind)"?: *"?(?!null|no?\b|off|false)[a-z]/i;

const BLOCK_AT_MARGIN = /^(?:#.*\n|\n)*[a-z]\w*:\s/;
const MAY_GIVE_TYPE = /(?<![^\n\u0085])(?:kind|apiVersion|items|[^a-z#\n -])[^\n]*/g;
const PLAIN_TYPE = /^(?:kind|apiVersion): [\w./-]+$/;

/** The lines with a document's kind and version, if they are plainly written and it is no List. */
function plainTypeOf(text: string): string | undefined {
  const lines = BLOCK_AT_MARGIN.test(text) ? text.match(MAY_GIVE_TYPE) : null;
  return lines?.every((line) => PLAIN_TYPE.test(line)) ? lines.join("\n") : undefined;
}

function mayHold({ role, text }: Piece, mention: RegExp, list: JsonObject): boolean {
  if (role === "document") return mention.test(text) && mention.test(plainTypeOf(text) ?? text);
  if (role === "head" || role === "tail" || mention.test(text)) return true;
  if (NAMES_ITSELF.test(text)) return false;
  return typeof list.kind !== "string" || mention.test(list.kind);
}
