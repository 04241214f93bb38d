// What validating and mutating policies have in common.
import { type FieldError, invalid, required } from "../../api/field-error.js";
import { qualifiedNameErrors } from "../../api/names.js";
import type { Release } from "../../releases/release.js";
import { type CompiledPolicy, compilePolicy, type PolicySpec } from "../compile.js";
import type { Expression } from "../expression.js";
import { choiceErrors, nameErrors, repeatCheck, trimSpace } from "./checks.js";
import { type ExpressionCheck, expressionCheck } from "./expressions.js";
import { matchResourcesErrors } from "./match-resources.js";
import { paramKindErrors } from "./params.js";

/** A policy under validation. */
export interface Submission {
  readonly spec: PolicySpec;
  readonly release: Release;
  readonly compiled: CompiledPolicy;
  readonly compileErrors: ExpressionCheck;
}

export const MATCH_CONSTRAINTS: readonly string[] = ["spec", "matchConstraints"];

const MAX_CONDITIONS = 64;
const RESERVED_WORD =
  /^(?:true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;

/** `oldSpec` is the stored one, on an update. */
export function submissionOf(spec: PolicySpec, oldSpec: PolicySpec | undefined, release: Release): Submission {
  return {
    spec,
    release,
    compiled: compilePolicy(spec, { release }),
    compileErrors: expressionCheck(spec, oldSpec, release),
  };
}

/** For an expression that must be there. */
export function expressionErrors(
  { compileErrors }: Submission,
  expression: Expression | undefined,
  ifBlank?: string,
): FieldError[] {
  return expression && trimSpace(expression.source) === ""
    ? [required(expression.path, ifBlank)]
    : compileErrors(expression);
}

export function constraintErrors({ spec: { failurePolicy, paramKind, matchConstraints } }: Submission): FieldError[] {
  return [
    ...choiceErrors(["spec", "failurePolicy"], failurePolicy, ["Fail", "Ignore"]),
    ...paramKindErrors(paramKind),
    ...matchResourcesErrors(matchConstraints, MATCH_CONSTRAINTS),
    ...(matchConstraints?.resourceRules?.length
      ? []
      : [required(matchConstraints ? [...MATCH_CONSTRAINTS, "resourceRules"] : MATCH_CONSTRAINTS)]),
  ];
}

export function conditionErrors(submission: Submission): FieldError[] {
  const { spec, compiled } = submission;
  const conditions = spec.matchConditions ?? [];
  const path = ["spec", "matchConditions"];
  const repeated = repeatCheck();
  const errors = conditions.flatMap(({ name }, i) => {
    const namePath = [...path, i, "name"];
    return [
      ...expressionErrors(submission, compiled.conditions[i]),
      ...(name
        ? [...nameErrors(namePath, name, qualifiedNameErrors), ...repeated(namePath, name)]
        : [required(namePath)]),
    ];
  });
  if (conditions.length <= MAX_CONDITIONS) return errors;
  return [
    { type: "Too many", path, value: conditions.length, detail: `must have at most ${MAX_CONDITIONS} items` },
    ...errors,
  ];
}

/** Kubernetes oddity: a name may be repeated. */
export function variableErrors(submission: Submission): FieldError[] {
  return (submission.spec.variables ?? []).flatMap(({ name }, i) => [
    ...variableNameErrors(name, i, submission.release),
    ...expressionErrors(submission, submission.compiled.variables[i], "expression is not specified"),
  ]);
}

function variableNameErrors(name: string, index: number, release: Release): FieldError[] {
  if (/^[_a-zA-Z]\w*$/.test(name) && !RESERVED_WORD.test(name)) return [];
  const path = ["spec", "variables", index, "name"];
  if (trimSpace(name) === "") return [required(path, "name is not specified")];
  return [
    invalid(path, name, `${!release.has("terser-policy-messages") ? "name is not" : "must be"} a valid CEL identifier`),
  ];
}
