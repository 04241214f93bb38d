// Checks a value against a CRD's OpenAPI schema.
import { formatPath, invalid, required } from "../../api/field-error.js";
import { getKey, isObject, type Json, type JsonObject } from "../../api/json.js";
import { counted, goQuote } from "../../api/text.js";
import type { Release } from "../../releases/release.js";
import { type Correlation, fieldProps } from "./correlation.js";
import { formatCheck } from "./formats.js";
import {
  enumError,
  formatError,
  inBody,
  numberErrors,
  type SchemaError,
  stringError,
  typeError,
} from "./scalar-constraints.js";
import type { SchemaProps } from "./schema.js";

interface Outcome {
  readonly errors: SchemaError[];
  /** How many checks were made, as the server counts them. Of alternatives that all fail, it reports the busiest. */
  checks: number;
}

interface Walk extends Outcome {
  readonly path: (string | number)[];
  readonly release: Release;
}

function report(walk: Walk, error: SchemaError | undefined): void {
  if (error !== undefined) walk.errors.push(error);
}

function tooMany(walk: Walk, size: number, limit: number | undefined): void {
  if (limit === undefined || size <= limit) return;
  report(walk, {
    type: "Too many",
    path: [...walk.path],
    value: size,
    detail: `must have at most ${counted(limit, "item")}`,
  });
}

function checkAlternatives(props: SchemaProps, value: Json, walk: Walk, correlation: Correlation | undefined): void {
  const { anyOf = [], oneOf = [], allOf = [], not } = props;
  const passes = ({ errors }: Outcome) => errors.length === 0;
  const busiest = (outcomes: Outcome[]) => outcomes.reduce((best, next) => (next.checks > best.checks ? next : best));
  const complain = (text: string) => report(walk, invalid([], "", `${goQuote(formatPath(walk.path))} ${text}`));

  function attempt(alternative: SchemaProps): Outcome {
    const trial: Walk = { ...walk, errors: [], checks: 0 };
    checkValue(alternative, value, trial, correlation);
    return trial;
  }

  function adopt({ errors, checks }: Outcome): void {
    for (const error of errors) report(walk, error);
    walk.checks += checks;
  }

  if (anyOf.length > 0) {
    const outcomes = anyOf.map(attempt);
    if (!outcomes.some(passes)) complain("must validate at least one schema (anyOf)");
    adopt(outcomes.find(passes) ?? busiest(outcomes));
  }
  if (oneOf.length > 0) {
    const outcomes = oneOf.map(attempt);
    const valid = outcomes.filter(passes);
    const found = valid.length === 0 ? "none valid" : `${valid.length} valid alternatives`;
    if (valid.length !== 1) complain(`must validate one and only one schema (oneOf). Found ${found}`);
    if (valid.length <= 1) adopt(valid[0] ?? busiest(outcomes));
  }
  const all = allOf.map(attempt);
  all.forEach(adopt);
  if (!all.every(passes))
    complain(`must validate all the schemas (allOf)${all.some(passes) ? "" : ". None validated"}`);
  if (not && passes(attempt(not))) complain("must not validate the schema (not)");
}

function checkChild(
  props: SchemaProps,
  step: string | number,
  value: Json,
  walk: Walk,
  correlation?: Correlation,
): void {
  walk.path.push(step);
  checkOrRatchet(props, value, walk, correlation);
  walk.path.pop();
}

function checkList(props: SchemaProps, list: Json[], walk: Walk, correlation: Correlation | undefined): void {
  const { items, minItems = 0 } = props;
  if (items) list.forEach((item, index) => checkChild(items, index, item, walk, correlation?.item(index)));
  if (list.length < minItems) report(walk, inBody(walk.path, list.length, `should have at least ${minItems} items`));
  tooMany(walk, list.length, props.maxItems);
}

function checkObject(props: SchemaProps, object: JsonObject, walk: Walk, correlation: Correlation | undefined): void {
  const { path } = walk;
  const { minProperties = 0 } = props;
  const keys = Object.keys(object);
  if (keys.length < minProperties)
    report(walk, inBody(path, keys.length, `should have at least ${minProperties} properties`));
  tooMany(walk, keys.length, props.maxProperties);
  for (const key of keys) {
    const field = fieldProps(props, key);
    if (field !== undefined) {
      checkChild(
        field,
        key,
        object[key] ?? null,
        walk,
        correlation?.isTypeField(key) ? undefined : correlation?.field(key),
      );
    } else if (props.additionalProperties === false) {
      report(walk, invalid([...path], key, `${formatPath(path)}.${key} in body is a forbidden property`));
    }
  }
  for (const key of props.required ?? []) if (getKey(object, key) === undefined) report(walk, required([...path, key]));
}

function checkValue(props: SchemaProps, value: Json, walk: Walk, correlation: Correlation | undefined): void {
  const { path, release } = walk;
  const wrongType = typeError(props, value, path, release);
  report(walk, wrongType);
  if (value === null) {
    walk.checks += wrongType ? 0 : 1;
    report(walk, enumError(props, value, path));
    return;
  }

  const hasFormat = formatCheck(props.format, release) !== undefined;
  walk.checks += 4;
  if (props.type || props["x-kubernetes-int-or-string"] || hasFormat) walk.checks += wrongType ? 1 : 2;
  if (props.anyOf || props.oneOf || props.allOf || props.not) checkAlternatives(props, value, walk, correlation);
  if (typeof value === "string") {
    walk.checks += hasFormat ? 2 : 1;
    report(walk, stringError(props, value, path));
    report(walk, formatError(props, value, path, release));
  } else if (typeof value === "number" || typeof value === "bigint") {
    walk.checks += 2;
    walk.errors.push(...numberErrors(props, value, path, release));
  } else if (Array.isArray(value)) {
    walk.checks += 2;
    checkList(props, value, walk, correlation);
  }
  report(walk, enumError(props, value, path));
  if (isObject(value)) {
    walk.checks += 1;
    checkObject(props, value, walk, correlation);
  }
}

function checkOrRatchet(props: SchemaProps, value: Json, walk: Walk, correlation: Correlation | undefined): void {
  const before = walk.errors.length;
  checkValue(props, value, walk, correlation);
  if (walk.errors.length > before && correlation?.unchanged) walk.errors.length = before;
}

/** Paths start at `value`. With a `correlation`, what has not changed is not faulted. */
export function constraintErrors(
  props: SchemaProps,
  value: Json,
  release: Release,
  correlation?: Correlation,
): SchemaError[] {
  const walk: Walk = { errors: [], checks: 0, path: [], release };
  checkOrRatchet(props, value, walk, correlation);
  return walk.errors;
}
