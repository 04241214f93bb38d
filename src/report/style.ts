// What every report for people shares: colours, and users' text made harmless.
import picocolors from "picocolors";
import type { Source } from "../api/manifest.js";

export type Style = Pick<
  ReturnType<typeof picocolors.createColors>,
  "bold" | "dim" | "red" | "green" | "yellow" | "cyan"
>;

export function createStyle(colour: boolean): Style {
  return picocolors.createColors(colour);
}

/** Controls, line separators, the marks that reorder text, and what is not a character. Tabs and line feeds aside. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

export function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text that a terminal will show and not obey. It keeps its lines. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeUnit);
}

/** The same on one line, for names and paths. */
export function inline(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}

/** A message whose later lines are indented behind a bar, so that none can pass for a line of ours or a CI command. */
export function hanging(text: string, indent: number): string {
  return printable(text.trimEnd()).replaceAll("\n", `\n${" ".repeat(indent)}│ `);
}

/** `file:line` or `file:line:column`, which editors and terminals make a link of. */
export function place({ file, line, column }: Source): string {
  return `${inline(file)}:${line}${column === undefined ? "" : `:${column}`}`;
}

/** A line of a user's file, from `sourceLine`, with a caret under the column. Each line given starts with `indent`. */
export function snippet(text: string, { line, column = 1 }: Source, style: Style, indent = "  "): string {
  const from = Math.max(0, column - 1 - 80);
  const before = (from > 0 ? "…" : "") + inline(text.slice(from, column - 1));
  const after = inline(text.slice(column - 1, from + 120)) + (text.length > from + 120 ? "…" : "");
  const gutter = " ".repeat(String(line).length);
  return (
    `${indent}${style.dim(`${line} │`)} ${before}${after}\n` +
    `${indent}${style.dim(`${gutter} │`)} ${before.replace(/[^\t]/gu, " ")}${style.red("^")}\n`
  );
}
