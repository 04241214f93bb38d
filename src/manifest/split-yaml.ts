import { MIB } from "./limits.js";
import { splitJson } from "./split-json.js";
import { type Piece, type TextWindow, tooLong } from "./text-window.js";

const DOCUMENT_END = /\n(?:---|\.\.\.\s)/;
const BLOCK_ITEMS = /^(items: *(?:#.*)?\n(?: *(?:#.*)?\n){0,100})( *)-\s/m;
const ANCHOR = /[\s[{,]&[\w-]+\s/;
/** A shorter List is parsed whole, which is exact however it is laid out. */
const SPLIT_ABOVE = MIB;
const BAD_SEPARATOR = "kubectl allows only a comment after --- on its line";

/** Cuts at `---` lines before any parsing, as kubectl does. */
export function* splitYaml(window: TextWindow, splitLists: boolean): Generator<Piece> {
  for (let next = window.peek(4); next !== ""; next = window.peek(4)) {
    const start = window.position();
    const isSeparator = next.startsWith("---");
    // kubectl reads nothing between `...` and the next `---`.
    const isEnding = /^\.\.\.\s/.test(next);
    const end = window.find(isSeparator ? /\n/ : isEnding ? /\n---/ : DOCUMENT_END);
    const items = splitLists && !isSeparator && !isEnding ? itemsToSplit(window.text, end) : null;
    if (items) {
      if (!(yield* splitItems(window, items))) return;
    } else if (end === undefined) {
      // It may be a List in JSON, which is read item by item.
      if (splitLists && !(yield* splitJson(window, splitLists))) return;
      if (window.position().line === start.line && window.position().column === start.column)
        return yield tooLong(window);
    } else {
      const text = window.take(end + 1);
      if (!isSeparator && !isEnding) yield { role: "document", text, start };
      else if (isSeparator && !/^---\s*(?:#|$)/.test(text)) {
        yield { role: "document", text, start, problem: BAD_SEPARATOR };
      }
    }
  }
}

function itemsToSplit(text: string, end: number | undefined): RegExpExecArray | null {
  if (end !== undefined && (end <= SPLIT_ABOVE || needsWhole(text.slice(0, end)))) return null;
  return BLOCK_ITEMS.exec(text.slice(0, SPLIT_ABOVE));
}

/** Anchors reach from one item to another, and a second `items` takes the place of the first. */
function needsWhole(list: string): boolean {
  return ANCHOR.test(list) || (list.match(/^items:/gm) ?? []).length > 1;
}

/** Returns whether the rest of the file can be read. */
function* splitItems(window: TextWindow, items: RegExpExecArray): Generator<Piece, boolean> {
  const [, opening = "", indent = ""] = items;
  const itemStart = new RegExp(`^${indent}-\\s`);
  const itemEnd = new RegExp(`\\n(?:${indent}-\\s|---|\\.\\.\\.\\s|["']?\\w+["']? *:\\s)`);
  yield { role: "head", start: window.position(), text: window.take(items.index + opening.length) };
  for (;;) {
    const next = window.peek(indent.length + 4);
    const isItem = itemStart.test(next);
    const end = DOCUMENT_END.test(`\n${next.slice(0, 4)}`) ? -1 : window.find(isItem ? itemEnd : DOCUMENT_END);
    if (end === undefined) {
      yield tooLong(window);
      return false;
    }
    yield { role: isItem ? "item" : "tail", dashed: isItem, start: window.position(), text: window.take(end + 1) };
    if (!isItem) return true;
  }
}
