// What the suites of other tools have in common.
import type { Observer } from "../../../admission/observer.js";
import { Misfit, type Shape, type Shaped, shaped } from "../../../admission/other-engines/shape.js";
import { changesBetween } from "../../../api/changes.js";
import { type Json, stringifyJson } from "../../../api/json.js";
import type { Manifest, Source } from "../../../api/manifest.js";
import { locate } from "../../../manifest/source.js";
import { SuiteError } from "../suite.js";

/** Each throws a `SuiteError` or a `ReadError` for what cannot be read. */
export interface Files {
  text(file: string): string;
  documents(file: string): Json[];
  /** Of a file, or of the files in a folder. */
  manifests(path: string): Manifest[];
  /** The names of what is in a folder, in order. */
  list(folder: string): { files: string[]; folders: string[] };
}

/** What was expected and what happened instead, a line each; or why that cannot be told. */
export type Judgement = string[] | { readonly notEvaluated: string };

/** One expected result. */
export interface ForeignCase {
  readonly name: string;
  readonly source: Source | undefined;
  run(observer: Observer): Judgement;
}

/** The parts of a document that `shape` names. */
export function fieldsOf<const Of extends Shape>(document: Json | undefined, shape: Of, file: string): Shaped<Of> {
  try {
    return shaped(document, shape);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    const source = typeof document === "object" && document ? locate(document, error.path) : undefined;
    throw new SuiteError(error.message, source ?? { file, line: 1 });
  }
}

export function differencesOf(expected: Json | undefined, actual: Json | undefined): string[] {
  const show = (value: Json | undefined): string => (value === undefined ? "nothing" : stringifyJson(value));
  return changesBetween(expected, actual).map(
    ({ path, before, after }) => `${path}: expected ${show(before)}, got ${show(after)}`,
  );
}
