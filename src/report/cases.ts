// The shape that the CI formats are written from, whichever command found the problems.
import type { Source } from "../api/manifest.js";
import type { InputError, Note } from "../api/result.js";

export interface Problem {
  /** An `error` fails its case. */
  readonly level: "error" | "warning" | "note";
  /** A stable name for what found it: a policy, a plugin, a lint rule or a note's code. */
  readonly rule: string;
  readonly message: string;
  /** Where to look, if that is more exact than the case's own place. */
  readonly source?: Source;
  /** The text of that line. */
  readonly sourceText?: string;
  /** The same from run to run, whatever its line and its words. Its case, rule and message by default. */
  readonly identity?: string;
  /** A second place, such as the policy's line. */
  readonly related?: { readonly source: Source; readonly message: string };
}

/** One thing that was judged: a manifest, a policy, a test case or a drain. */
export interface Case {
  readonly name: string;
  /** The clusters that have it, where a run has several. */
  readonly cluster?: string;
  /** What it is listed under; its file by default. */
  readonly suite?: string;
  readonly source?: Source;
  readonly problems: readonly Problem[];
  /** It was not judged: by choice, or because it could not be read. Its problems say why. */
  readonly unjudged?: "skipped" | "broken";
}

/** Each call returns the text to print next. */
export interface CaseWriter {
  add(judged: Case): string;
  end(): string;
}

export interface Tool {
  /** Such as `check`. */
  readonly command: string;
  readonly version: string;
}

export function caseOfError({ message, source, cluster }: InputError): Case {
  const problems = [{ level: "error", rule: "input", message }] as const;
  return { name: source ? `${source.file}:${source.line}` : "input", cluster, source, problems, unjudged: "broken" };
}

export function caseOfNote({ code, message, source, cluster }: Note, fails = false): Case {
  const problems = [{ level: fails ? "error" : "note", rule: code, message }] as const;
  return { name: source ? `${source.file}:${source.line}` : code, cluster, source, problems, unjudged: "skipped" };
}

/** Standard input and a command's output are named in angle brackets. */
export function isInFile(source: Source | undefined): source is Source {
  return source !== undefined && !/^<.*>$/.test(source.file);
}

export function titleOf({ name, cluster }: Case): string {
  return cluster ? `${name} (${cluster})` : name;
}

/** The message with the name of its case, for formats that show problems on their own. */
export function standalone(judged: Case, { message }: Problem): string {
  return judged.unjudged
    ? `${judged.cluster ? `(${judged.cluster}) ` : ""}${message}`
    : `${titleOf(judged)}: ${message}`;
}
