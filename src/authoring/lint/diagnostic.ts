import type { FieldPath } from "../../api/field-error.js";
import type { Manifest, Source } from "../../api/manifest.js";
import type { InputError, Note } from "../../api/result.js";
import { locate, sourceLine } from "../../manifest/source.js";

/** Something that is wrong with one policy, binding or budget. The server refuses an object that has an `error`. */
export interface Diagnostic {
  severity: "error" | "warning";
  /** A stable name for the kind of mistake, such as `undefined-field`. */
  code: string;
  message: string;
  help?: string;
  source?: Source;
  /** The line of the file that `source` points into. */
  line?: string;
}

export interface LintResult {
  /** Where a run has clusters, those that have this very result, with commas between. */
  cluster?: string;
  source?: Source;
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
  diagnostics: Diagnostic[];
}

export interface LintReport {
  kubeVersion: string;
  results: LintResult[];
  notes: Note[];
  errors: InputError[];
  summary: { linted: number; errors: number; warnings: number };
}

/** A diagnostic that is yet to be placed in its file. */
export interface Remark extends Pick<Diagnostic, "code" | "message" | "help"> {
  readonly path: FieldPath;
  /** Into the text of the field at `path`. */
  readonly offset?: number;
}

export function diagnosticOf(manifest: Manifest, severity: Diagnostic["severity"], remark: Remark): Diagnostic {
  const { code, message, help, path, offset } = remark;
  const source = locate(manifest, path, offset);
  return { severity, code, message, help, source, line: source && sourceLine(manifest, source.line) };
}

export function didYouMean(guess: string | undefined): string | undefined {
  return guess === undefined ? undefined : `did you mean '${guess}'?`;
}
