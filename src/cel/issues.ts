import { byteLength } from "../api/text.js";
import type { Node, Range } from "./ast.js";
import type { CelType } from "./types.js";

export interface Issue extends Range {
  /** The server's words. */
  readonly message: string;
  /** Where the server's caret points, or -1 for an issue with the whole source. */
  readonly at: number;
  /** For an undefined field: the type that lacks it, and its name. */
  readonly undefinedField?: { readonly owner: CelType; readonly name: string };
}

export type Place = Range & { readonly at: number };

const MAX_REPORTED_ISSUES = 100;
const MAX_SNIPPET_BYTES = 16_384;

export function issueAt({ start, end, at }: Place, message: string): Issue {
  return { message, start, end, at };
}

export function wholeSourceIssue(source: string, message: string): Issue {
  return { message, start: 0, end: source.length, at: -1 };
}

/** The target of `optMap` stands twice in the server's expansion, so what is wrong with it is reported twice. */
export function withRepeats(found: readonly Issue[], nodes: readonly Node[]): Issue[] {
  const issues = [...found];
  for (const node of nodes) {
    if (node.kind !== "macro" || !node.name.startsWith("opt") || issues.length > MAX_REPORTED_ISSUES) continue;
    issues.push(...issues.filter(({ at }) => at >= node.target.start && at < node.target.end));
  }
  return issues;
}

/** The issues that the server reports, in its order, and its text for them. */
export function reportIssues(source: string, found: readonly Issue[]): { issues: Issue[]; message: string } {
  const issues = found.slice(0, MAX_REPORTED_ISSUES).sort((left, right) => left.at - right.at);
  const parts = issues.map((issue) => describe(source, issue));
  if (found.length > issues.length) parts.push(`${found.length - issues.length} more errors were truncated`);
  return { issues, message: parts.join("\n") };
}

function describe(source: string, { at, message }: Issue): string {
  if (at < 0) return `ERROR: <input>:-1:0: ${message}`;
  const linesBefore = source.slice(0, at).split("\n");
  const before = linesBefore.at(-1) ?? "";
  const [after = ""] = source.slice(at).split("\n", 1);
  const heading = `ERROR: <input>:${linesBefore.length}:${[...before].length + 1}: ${message}`;
  if (source === "" || byteLength(before + after) > MAX_SNIPPET_BYTES) return heading;
  const dots = before.replace(/./gsu, (character) => (isWide(character) ? "．" : "."));
  return `${heading}\n | ${(before + after).replaceAll("\t", " ")}\n | ${dots}${isWide(after) ? "＾" : "^"}`;
}

/** cel-go takes every character outside ASCII to be two columns wide. */
function isWide(text: string): boolean {
  return text.charCodeAt(0) > 0x7f;
}
