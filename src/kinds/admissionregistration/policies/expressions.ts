import type { FieldError } from "../../../api/field-error.js";
import { cloneJson, isObject, valueAt } from "../../../api/json.js";
import type { Issue } from "../../../cel/environment.js";
import { trimSpace } from "../../../cel/text.js";
import type { Release } from "../../../releases/release.js";
import { compilePolicy, type PolicySpec } from "../../../policy/compile.js";
import type { Role } from "../../../policy/environment.js";
import type { Expression } from "../../../policy/expression.js";

interface CompileError extends FieldError {
  readonly issues: readonly Issue[];
}

/** What is wrong with one of a policy's compiled expressions. */
export type ExpressionCheck = (expression: Expression | undefined) => FieldError[];

/** Kubernetes oddity: these are trimmed before they are checked, which moves the lines and columns of their errors. */
const TRIMMED_ROLES: readonly Role[] = ["condition", "annotation", "applyConfiguration", "jsonPatch"];

/** The places at fault in an expression that does not compile, as offsets into the field's text; else none. */
export function issuesOf(error: FieldError): readonly Issue[] {
  return (error as Partial<CompileError>).issues ?? [];
}

/** On an update, an expression that `oldSpec` already has may use libraries that a new one may not yet. */
export function expressionCheck(spec: PolicySpec, oldSpec: PolicySpec | undefined, release: Release): ExpressionCheck {
  function isStored({ role, source }: Expression): boolean {
    const olds = oldSpec ? compilePolicy(oldSpec, { release, stored: true }).all : [];
    return olds.some((old) => old.role === role && old.source === source);
  }

  /** The same expression in a copy of the policy, which keeps the shared compilation as it is. */
  function recompiled({ path }: Expression, source: string, stored: boolean): Expression | undefined {
    const copy = cloneJson(spec);
    const steps = path.slice(1).filter((step) => typeof step !== "object");
    const owner = valueAt(copy, ...steps.slice(0, -1));
    if (isObject(owner)) owner[String(steps.at(-1))] = source;
    return compilePolicy(copy, { release, stored }).all.find((each) => each.path.join() === path.join());
  }

  return (expression) => {
    if (!expression?.problem) return [];
    const { role, source, path, problem } = expression;
    const stored = isStored(expression);
    if (stored && recompiled(expression, source, true)?.program) return [];
    const checked = TRIMMED_ROLES.includes(role) ? trimSpace(source) : source;
    const { type, detail } = (checked !== source && recompiled(expression, checked, stored)?.problem) || problem;
    const value = type === "Internal error" ? undefined : role === "annotation" ? source : checked;
    const error: CompileError = { type, path, value, detail, issues: problem.issues };
    return [error];
  };
}
