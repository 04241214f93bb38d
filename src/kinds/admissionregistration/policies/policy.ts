// What validating and mutating policies have in common.
import { required } from "../../../api/field-error.js";
import { qualifiedNameErrors } from "../../../api/names.js";
import { trimSpace } from "../../../cel/text.js";
import { type CompiledPolicy, compilePolicy, type PolicySpec } from "../../../policy/compile.js";
import type { Expression } from "../../../policy/expression.js";
import type { Field } from "../../toolkit/field.js";
import { matchResources, mutableOperations } from "../match-resources.js";
import { expressionCheck } from "./expressions.js";
import { paramKind } from "./params.js";

/** A policy under validation. */
export interface Submission {
  readonly spec: Field<PolicySpec>;
  readonly compiled: CompiledPolicy;
  /** Reports an expression that does not compile. */
  compiles(expression: Expression | undefined): void;
  /** The same, for one that must be there. */
  expression(expression: Expression | undefined, ifBlank?: string): void;
}

const RESERVED_WORD =
  /^(?:true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;

export function submissionOf(spec: Field<PolicySpec>): Submission {
  const { value, stored, release } = spec;
  const errorsOf = expressionCheck(value, stored, release);
  return {
    spec,
    compiled: compilePolicy(value, { release }),
    compiles: (expression) => spec.report(errorsOf(expression)),
    expression(expression, ifBlank) {
      const isBlank = expression && trimSpace(expression.source) === "";
      spec.report(isBlank ? [required(expression.path, ifBlank)] : errorsOf(expression));
    },
  };
}

export function anyPolicy({ spec, compiled, expression }: Submission, mutates: boolean = false): void {
  spec.at("failurePolicy").oneOf(["Fail", "Ignore"]);
  spec.at("paramKind").check(paramKind);
  const match = spec.at("matchConstraints").required().check(matchResources);
  if (match.isSet) match.at("resourceRules").required();
  if (mutates) match.check(mutableOperations);

  const names = new Set<string>();
  spec
    .at("matchConditions")
    .maxItems(64)
    .each((condition, i) => {
      expression(compiled.conditions[i]);
      condition.at("name").required().matches(qualifiedNameErrors).unique(names);
    });
  // Kubernetes oddity: a name may be repeated.
  spec.at("variables").each((variable, i) => {
    variableName(variable.at("name"));
    expression(compiled.variables[i], "expression is not specified");
  });
}

function variableName(name: Field<string>): void {
  if (trimSpace(name.value) === "") return name.missing("name is not specified");
  const detail = `${name.release.has("terser-policy-messages") ? "must be" : "name is not"} a valid CEL identifier`;
  name.must((text) => /^[_a-zA-Z]\w*$/.test(text) && !RESERVED_WORD.test(text), detail);
}
