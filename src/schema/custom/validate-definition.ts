// Why a server would refuse a CRD. Its estimate of what the rules may cost is not made here.
import { type FieldError, type FieldPath, formatPath, invalid, required, unsupported } from "../../api/field-error.js";
import type { KubeObject } from "../../api/manifest.js";
import type { Release } from "../../releases/release.js";
import { startDecoding } from "../decoding.js";
import { ANY, type Schema } from "../schema.js";
import { constraintErrors } from "./constraints.js";
import { decodeCustomValue } from "./decode.js";
import { type DefinitionSpec, schemasOf, specErrors } from "./definition.js";
import { type CompiledRule, type RuleNode, ruleTree } from "./rule-tree.js";
import { runRules } from "./rules.js";
import { patternOf } from "./scalar-constraints.js";
import { customSchema, propsOf, type SchemaProps } from "./schema.js";
import { alternativesOf, childrenOf } from "./structure.js";

const REASONS = ["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"];

const under = (path: FieldPath) => (error: FieldError) => ({ ...error, path: [...path, ...error.path] });

function* patternErrors(props: SchemaProps, path: FieldPath): Iterable<FieldError> {
  const pattern = props.pattern ? patternOf(props) : undefined;
  if (typeof pattern === "string") {
    yield invalid([...path, "pattern"], props.pattern, `must be a valid regular expression, but isn't: ${pattern}`);
  }
  for (const [part, at] of [...childrenOf(props, path), ...alternativesOf(props, path)]) yield* patternErrors(part, at);
}

/** Kubernetes oddity: the defaults of a map's values go unchecked. */
function* defaultErrors(
  schema: Schema,
  rules: RuleNode | undefined,
  path: FieldPath,
  release: Release,
): Iterable<FieldError> {
  if (schema.default !== undefined) {
    const at = [...path, "default"];
    const decoding = startDecoding();
    decodeCustomValue(schema, schema.default, decoding);
    if (decoding.unknownFields.length > 0) yield invalid(at, schema.default, "must not have unknown fields");
    let errors: FieldError[] = [...decoding.errors, ...constraintErrors(propsOf(schema), schema.default, release)];
    for (const old of [schema.default, undefined]) {
      if (rules && errors.length === 0) errors = runRules(rules, schema.default, old, undefined).errors;
    }
    yield* errors.map(under(at));
  }
  if (schema.items) yield* defaultErrors(schema.items, rules?.items, [...path, "items"], release);
  for (const [key, field] of schema.properties ?? []) {
    yield* defaultErrors(field, rules?.properties.get(key), [...path, "properties", { key }], release);
  }
}

/** `unkeyedList` is the outermost list around the rule whose items have no keys. */
function* ruleErrors(compiled: CompiledRule, unkeyedList: FieldPath | undefined): Iterable<FieldError> {
  const { rule, program, message, usesOldSelf, fieldPath } = compiled;
  if (rule.rule.trim() === "") yield required(["rule"], "rule is not specified");
  else if (typeof program === "string") yield invalid(["rule"], rule.rule, program);
  else if (usesOldSelf && unkeyedList) {
    const detail = `oldSelf cannot be used on the uncorrelatable portion of the schema within ${formatPath(unkeyedList)}`;
    yield invalid(["rule"], rule.rule, detail);
  } else if (!usesOldSelf && rule.optionalOldSelf !== undefined) {
    yield invalid(["optionalOldSelf"], rule.optionalOldSelf, "may not be set if oldSelf is not used in rule");
  }
  if (typeof message === "string") yield invalid(["messageExpression"], rule.messageExpression, message);
  if (rule.message?.trim().includes("\n")) yield invalid(["message"], rule.message, "must not contain line breaks");
  if (!rule.message && rule.rule.trim().includes("\n")) {
    yield required(["message"], "message must be specified if rule contains line breaks");
  }
  if (rule.reason !== undefined && !REASONS.includes(rule.reason)) yield unsupported(["reason"], rule.reason, REASONS);
  if (fieldPath === undefined) yield invalid(["fieldPath"], rule.fieldPath, "must be a valid path");
}

function* nodeRuleErrors(node: RuleNode, path: FieldPath, unkeyedList?: FieldPath): Iterable<FieldError> {
  for (const [index, rule] of node.rules().entries()) {
    yield* Array.from(ruleErrors(rule, unkeyedList), under([...path, "x-kubernetes-validations", index]));
  }
  for (const [key, field] of node.properties)
    yield* nodeRuleErrors(field, [...path, "properties", { key }], unkeyedList);
  if (node.values) yield* nodeRuleErrors(node.values, [...path, "additionalProperties"], unkeyedList);
  if (node.items) {
    yield* nodeRuleErrors(
      node.items,
      [...path, "items"],
      unkeyedList ?? (node.schema.listType === "map" ? undefined : path),
    );
  }
}

/** `crd` is decoded. On an update its rules may use the newest libraries, which a server allows only those that it has stored. */
export function validateDefinition(crd: KubeObject, release: Release, isUpdate: boolean): FieldError[] {
  const spec = crd.spec as DefinitionSpec;
  const unusable = specErrors(spec);
  if (unusable.length > 0) return unusable;
  return schemasOf(spec).flatMap(([root, path]) => {
    const rules = ruleTree(root, { release, stored: isUpdate });
    const errors = [...patternErrors(root, path), ...(rules ? nodeRuleErrors(rules, path) : [])];
    return errors.length > 0 ? errors : [...defaultErrors(customSchema(root, ANY, false), rules, path, release)];
  });
}
