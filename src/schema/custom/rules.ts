// Runs a CRD's x-kubernetes-validations on one object.
import {
  duplicate,
  type FieldError,
  type FieldPath,
  forbiddenField,
  formatPath,
  invalid,
  required,
} from "../../api/field-error.js";
import { getKey, isObject, type Json } from "../../api/json.js";
import { byteLength, goQuote } from "../../api/text.js";
import type { Bindings, Evaluation, Program } from "../../cel/environment.js";
import { CelError, NONE, Optional, type Value } from "../../cel/values.js";
import { type Correlation, oldItemFinder } from "./correlation.js";
import type { CompiledRule, RuleNode } from "./rule-tree.js";
import { ruleValueOf } from "./rule-values.js";
import { propsOf, type ValidationRule } from "./schema.js";

/** What all the rules of one object may cost together. */
const COST_BUDGET = 10_000_000;
const MAX_MESSAGE_BYTES = 5 * 1024;
const NO_FURTHER = "no further validation rules will be run";

interface RuleOutcome {
  readonly errors: FieldError[];
  /** Failures of values that the update did not change. The server only warns of them. */
  readonly ratcheted: FieldError[];
}

interface Run extends RuleOutcome {
  /** Below zero once the run has been stopped. */
  budget: number;
}

interface Place {
  readonly path: FieldPath;
  readonly value: Json | undefined;
  readonly old: Json | undefined;
  readonly correlation: Correlation | undefined;
  /** Where the value has no old counterpart of its own, the nearest thing around it that has. */
  readonly enclosing: Correlation | undefined;
}

const describe = ({ message, rule }: ValidationRule) => (message || rule).trim();

function failure({ reason }: ValidationRule, path: FieldPath, type: string, message: string): FieldError {
  if (reason === "FieldValueForbidden") return forbiddenField(path, message);
  if (reason === "FieldValueRequired") return required(path, message);
  return reason === "FieldValueDuplicate" ? duplicate(path, type) : invalid(path, type, message);
}

/** Undefined if the budget does not cover it. */
function evaluate(program: Program, bindings: Bindings, run: Run): Evaluation | undefined {
  const evaluation = program.evaluate(bindings);
  const covered = evaluation.cost <= run.budget;
  run.budget = covered && !evaluation.overLimit ? run.budget - evaluation.cost : -1;
  return covered ? evaluation : undefined;
}

function evaluationError({ message }: CelError, overLimit: boolean, rule: ValidationRule): string {
  if (overLimit) return `'${message}': ${NO_FURTHER} due to call cost exceeds limit for rule: ${describe(rule)}`;
  if (!message.startsWith("no such overload")) return `${message} evaluating rule: ${describe(rule)}`;
  return `'${message}': call arguments did not match a supported operator, function or macro signature for rule: ${describe(rule)}`;
}

function failureOf(
  { rule, message }: CompiledRule,
  path: FieldPath,
  type: string,
  bindings: Bindings,
  run: Run,
): FieldError {
  const fallback = rule.message ? rule.message.trim() : `failed rule: ${describe(rule)}`;
  if (typeof message !== "object") return failure(rule, path, type, fallback);
  const evaluation = evaluate(message, bindings, run);
  if (evaluation === undefined) {
    return invalid(path, type, `messageExpression evaluation failed due to running out of cost budget, ${NO_FURTHER}`);
  }
  if (evaluation.overLimit) {
    return invalid(
      path,
      type,
      `${NO_FURTHER} due to call cost exceeds limit for messageExpression: ${goQuote(message.source)}`,
    );
  }
  const text = typeof evaluation.value === "string" ? evaluation.value.trim() : "";
  const usable = text !== "" && !text.includes("\n") && byteLength(text) <= MAX_MESSAGE_BYTES;
  return failure(rule, path, type, usable ? text : fallback);
}

function runOwnRules(node: RuleNode, place: Place, value: Json, run: Run): void {
  const rules = node.rules();
  if (rules.length === 0) return;
  const type = propsOf(node.schema).type ?? "";
  const fault = (detail: string) => run.errors.push(invalid(place.path, type, detail));
  const self = ruleValueOf(node.schema, value);
  const oldSelf =
    place.old != null && rules.some((each) => each.usesOldSelf) ? ruleValueOf(node.schema, place.old) : undefined;
  // A value that does not fit its schema is an error wherever a rule reads it.
  const bindings = { self, oldSelf } as Bindings;

  for (const compiled of rules) {
    const { rule, program, usesOldSelf } = compiled;
    if (run.budget < 0) return;
    if (typeof program === "string") {
      fault(`rule compile error: ${program}`);
      continue;
    }
    if (usesOldSelf && oldSelf === undefined && !rule.optionalOldSelf) continue;
    // cel-go oddity: a map or a list in an optional comes out as plain JSON, without the types of its schema.
    const optional =
      oldSelf === undefined ? NONE : new Optional((typeof place.old === "object" ? place.old : oldSelf) as Value);
    const evaluation = evaluate(program, rule.optionalOldSelf ? { ...bindings, oldSelf: optional } : bindings, run);
    if (evaluation === undefined) {
      fault(`validation failed due to running out of cost budget, ${NO_FURTHER}`);
    } else if (evaluation.value instanceof CelError) {
      fault(evaluationError(evaluation.value, evaluation.overLimit, rule));
    } else if (evaluation.value !== true) {
      // Kubernetes oddity: `fieldPath` is joined on with a dot, so a map's key comes out as `spec.[a]`.
      const below = (compiled.fieldPath ?? []).map((step, index) => (index === 0 ? formatPath([step]) : step));
      const error = failureOf(compiled, [...place.path, ...below], type, bindings, run);
      const ratcheted = !usesOldSelf && (place.correlation ?? place.enclosing)?.unchanged;
      (ratcheted ? run.ratcheted : run.errors).push(error);
    }
  }
}

function runNode(node: RuleNode, place: Place, run: Run): void {
  const { path, value, old, correlation } = place;
  if (value == null || run.budget < 0) return;
  runOwnRules(node, place, value, run);

  const enclosing = correlation ?? place.enclosing;
  if (Array.isArray(value) && node.items) {
    const oldItem = oldItemFinder(propsOf(node.schema), old);
    for (const [index, item] of value.entries()) {
      const below = { path: [...path, index], value: item, old: oldItem(item) };
      runNode(node.items, { ...below, correlation: correlation?.item(index), enclosing }, run);
    }
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) {
      const property = node.properties.get(key);
      const child = property ?? node.values;
      if (child === undefined) continue;
      const below = {
        path: [...path, property ? key : { key }],
        value: value[key],
        old: isObject(old) ? getKey(old, key) : undefined,
      };
      if (correlation?.isTypeField(key))
        runNode(child, { ...below, correlation: undefined, enclosing: undefined }, run);
      else runNode(child, { ...below, correlation: correlation?.field(key), enclosing }, run);
    }
  }
}

export function runRules(
  root: RuleNode,
  object: Json,
  old: Json | undefined,
  correlation: Correlation | undefined,
): RuleOutcome {
  const run: Run = { errors: [], ratcheted: [], budget: COST_BUDGET };
  runNode(root, { path: [], value: object, old, correlation, enclosing: undefined }, run);
  return run;
}
