import type { Source } from "../api/manifest.js";
import { MAX_DOCUMENT_LENGTH, TOO_LONG } from "./limits.js";

/** A stretch of a file that can be parsed on its own. */
export interface Piece {
  /** A List comes as its head, its items and its tail, where head and tail are each made a whole document. */
  readonly role: "document" | "head" | "item" | "tail";
  readonly text: string;
  readonly start: Required<Source>;
  /** It looks like JSON, whose numbers `JSON.parse` would read exactly, or would not. */
  readonly json?: "plain" | "odd numbers";
  /** The text is a YAML list, with the item as its one entry. */
  readonly dashed?: boolean;
  /** Why it cannot be parsed, where splitting has shown that already. */
  readonly problem?: string;
}

export function tooLong(window: TextWindow): Piece {
  return { role: "document", text: window.text, start: window.position(), problem: TOO_LONG };
}

/** The unread part of a text that arrives in chunks. Every line ends in a line feed, the last one too. */
export class TextWindow {
  text = "";
  private line = 1;
  private column = 1;
  private last = "";
  private ended = false;
  private readonly chunks: Iterator<string>;

  constructor(
    chunks: Iterable<string>,
    private readonly file: string,
  ) {
    this.chunks = chunks[Symbol.iterator]();
  }

  /** Where the unread text starts. */
  position(): Required<Source> {
    return { file: this.file, line: this.line, column: this.column };
  }

  /** Reads on until the text has doubled, so that looking through it again and again stays linear. */
  extend(): boolean {
    const before = this.text.length;
    const parts = [this.text];
    for (let length = before; !this.ended && length <= 2 * before; ) {
      const part = this.nextChunk();
      parts.push(part);
      length += part.length;
    }
    this.text = parts.join("");
    return this.text.length > before;
  }

  private nextChunk(): string {
    const next = this.chunks.next();
    if (next.done) {
      this.ended = true;
      return this.last === "\n" || this.last === "\r" ? "" : "\n";
    }
    let chunk = next.value;
    const dropped = this.last === "" ? "\uFEFF" : this.last === "\r" ? "\n" : undefined;
    this.last = chunk.at(-1) ?? this.last;
    if (dropped !== undefined && chunk.startsWith(dropped)) chunk = chunk.slice(1);
    return chunk.includes("\r") ? chunk.replace(/\r\n?/g, "\n") : chunk;
  }

  /** The next characters, or as many as are left. */
  peek(length: number): string {
    while (this.text.length < length && this.extend());
    return this.text.slice(0, length);
  }

  /** Where `pattern` next matches, or else where the text ends; undefined if that is beyond a document's limit. */
  find(pattern: RegExp): number | undefined {
    for (;;) {
      const found = this.text.search(pattern);
      if ((found < 0 ? this.text.length : found) > MAX_DOCUMENT_LENGTH) return undefined;
      if (found >= 0) return found;
      if (!this.extend()) return this.text.length;
    }
  }

  take(length: number): string {
    const taken = this.text.slice(0, length);
    this.text = this.text.slice(length);
    let lastBreak = -1;
    for (let at = taken.indexOf("\n"); at >= 0; at = taken.indexOf("\n", at + 1)) {
      this.line++;
      lastBreak = at;
    }
    this.column = lastBreak < 0 ? this.column + taken.length : taken.length - lastBreak;
    return taken;
  }

  /** Lets the source of the chunks close its file. */
  close(): void {
    this.chunks.return?.();
  }
}
