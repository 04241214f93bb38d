import { MAX_DEPTH, MAX_DOCUMENT_LENGTH, TOO_DEEP } from "./limits.js";
import { type Piece, type TextWindow, tooLong } from "./text-window.js";

const JSON_OBJECT = /^\{\s*["}]/;
const ITEMS_KEY = /[{,]\s*"items"\s*:\s*$/;
/** A number that `JSON.parse` would round, or hold as another type than the server does. */
const INEXACT_NUMBER = /\d{16}|[eE]|^-0/;

/**
 * Cuts JSON objects that follow one another, and a List's items, without parsing them. Stops where the text is not
 * JSON, and returns whether the rest can be read as YAML.
 */
export function* splitJson(window: TextWindow, splitLists: boolean): Generator<Piece, boolean> {
  for (;;) {
    const blank = window.find(/[^ \t\n]/) ?? 0;
    if (!JSON_OBJECT.test(window.peek(blank + 256).slice(blank))) return true;
    window.take(blank);
    const extent = measure(window, splitLists ? "document" : "item");
    if (extent === "too long") break;
    if (extent === "unfinished" || extent.yamlOnly) return true;
    const start = window.position();
    const text = window.take(extent.end);
    if (!extent.opensItems) yield { role: "document", text, start, ...traitsOf(extent) };
    else {
      yield { role: "head", text: `${text}]}`, start, ...traitsOf(extent) };
      if (!(yield* splitItems(window))) return false;
    }
  }
  yield tooLong(window);
  return false;
}

function* splitItems(window: TextWindow): Generator<Piece, boolean> {
  for (let separated = true; ; ) {
    window.take(window.find(/[^ \t\n]/) ?? 0);
    const next = window.peek(1);
    if (next === "," && !separated) {
      window.take(1);
      separated = true;
      continue;
    }
    const start = window.position();
    const role = next === "]" ? "tail" : "item";
    const extent = measure(window, role);
    if (extent === "too long") yield tooLong(window);
    else if (extent === "unfinished") yield broken(window, "the List is cut short: a quote or bracket is never closed");
    else if (role === "item" && (!separated || extent.end === 0)) {
      yield broken(window, "the List's items are not valid JSON: a comma is missing or misplaced");
    } else {
      const text = window.take(extent.end);
      yield { role, text: role === "tail" ? `{"items":[${text}` : text, start, ...traitsOf(extent) };
      if (role === "tail") return true;
      separated = false;
      continue;
    }
    return false;
  }
}

function broken(window: TextWindow, problem: string): Piece {
  return { role: "item", text: window.text, start: window.position(), problem };
}

interface Extent {
  end: number;
  /** It stops just inside a List's `"items": [`. */
  opensItems: boolean;
  tooDeep: boolean;
  oddNumbers: boolean;
  /** It has a comment or single quotes, in which brackets mean nothing. */
  yamlOnly: boolean;
}

function traitsOf({ tooDeep, oddNumbers }: Extent): Pick<Piece, "json" | "problem"> {
  return { json: oddNumbers ? "odd numbers" : "plain", problem: tooDeep ? TOO_DEEP : undefined };
}

type Part = "document" | "item" | "tail";

function measure(window: TextWindow, part: Part): Extent | "unfinished" | "too long" {
  for (;;) {
    const extent = scan(window.text, part);
    if ((extent?.end ?? window.text.length) > MAX_DOCUMENT_LENGTH) return "too long";
    if (extent) return extent;
    if (!window.extend()) return "unfinished";
  }
}

function scan(text: string, part: Part): Extent | undefined {
  const extent = { end: 0, opensItems: false, tooDeep: false, oddNumbers: false, yamlOnly: false };
  let depth = part === "tail" ? 2 : 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code <= 0x20) continue;
    if (code === 0x22) {
      i = closingQuote(text, i);
    } else if (code === 0x7b || code === 0x5b) {
      if (++depth > MAX_DEPTH) extent.tooDeep = true;
      if (depth === 2 && code === 0x5b && part === "document" && ITEMS_KEY.test(text.slice(Math.max(0, i - 64), i))) {
        return { ...extent, end: i + 1, opensItems: true };
      }
    } else if (code === 0x7d || code === 0x5d) {
      if (--depth <= 0) return { ...extent, end: depth === 0 ? i + 1 : i };
    } else if (code === 0x2c) {
      if (depth === 0) return { ...extent, end: i };
    } else if (code === 0x2d || (code >= 0x30 && code <= 0x39)) {
      const first = i;
      while (continuesNumber(text.charCodeAt(i + 1))) i++;
      if (i > first && INEXACT_NUMBER.test(text.slice(first, i + 1))) extent.oddNumbers = true;
    } else if (code === 0x23 || code === 0x27) {
      extent.yamlOnly = true;
    }
  }
  return undefined;
}

function continuesNumber(code: number): boolean {
  return (code >= 0x30 && code <= 0x39) || code === 0x2e || (code | 0x20) === 0x65;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) === 0x5c) before--;
    if ((at - before) % 2 === 1) return at;
  }
  return text.length;
}
