import type { FieldPath } from "../api/field-error.js";
import type { Environment, Issue, Program } from "../cel/environment.js";
import { BOOL, type CelType, formatType, listOf, NULL, STRING, sameType } from "../cel/types.js";
import type { Release } from "../releases/release.js";
import { JSON_PATCH, OBJECT } from "./declarations.js";
import type { Role } from "./environment.js";

/** Why the server refuses an expression. */
export interface CompileProblem {
  readonly type: "Invalid value" | "Internal error";
  /** The server's words. */
  readonly detail: string;
  /** Places in the expression; none if it is only of the wrong type. */
  readonly issues: readonly Issue[];
}

/** One expression where it stands in a policy. */
export interface WrittenExpression {
  readonly role: Role;
  readonly source: string;
  readonly path: FieldPath;
  /** The part of the policy that it belongs to, as findings name it: `spec.validations[1]`. */
  readonly rule: string;
}

export type Expression = WrittenExpression &
  (
    | { readonly program: Program; readonly problem?: undefined }
    | { readonly program?: undefined; readonly problem: CompileProblem }
  );

const RESULT_TYPES: Record<Role, readonly CelType[] | undefined> = {
  condition: [BOOL],
  variable: undefined,
  validation: [BOOL],
  message: [STRING],
  annotation: [STRING, NULL],
  applyConfiguration: [OBJECT],
  jsonPatch: [listOf(JSON_PATCH)],
};

export function compileExpression(
  written: WrittenExpression,
  environment: Pick<Environment, "compile">,
  release: Release,
  takesAnyResult: boolean = false,
): Expression {
  const compiled = environment.compile(written.source);
  const type = compiled.program ? compiled.program.type : compiled.type;
  const mismatch = type && !takesAnyResult && describeMismatch(RESULT_TYPES[written.role], type, release);
  if (mismatch) return { ...written, problem: { type: "Invalid value", detail: mismatch, issues: [] } };
  if (compiled.program) return { ...written, program: compiled.program };

  const { stage, message, issues } = compiled;
  return stage === "check"
    ? { ...written, problem: { type: "Invalid value", detail: `compilation failed: ${message}`, issues } }
    : { ...written, problem: { type: "Internal error", detail: `program instantiation failed: ${message}`, issues } };
}

function describeMismatch(wanted: readonly CelType[] | undefined, got: CelType, release: Release): string | undefined {
  if (!wanted || wanted.some((type) => sameType(got, type))) return undefined;
  const names = wanted.map(formatType).join(" ");
  const actual = release.has("policy-error-names-wrong-type") ? ` but got ${formatType(got)}` : "";
  return `must evaluate to ${wanted.length === 1 ? names : `one of [${names}]`}${actual}`;
}
