// A CRD's x-kubernetes-validations, arranged along its schema and compiled when first needed.
import type { FieldPath } from "../../api/field-error.js";
import { createEnvironment, type Environment, type Program } from "../../cel/environment.js";
import { BOOL, type CelType, optionalOf, STRING, sameType } from "../../cel/types.js";
import type { Release } from "../../releases/release.js";
import { ruleTypeOf } from "../cel-type.js";
import type { Schema } from "../schema.js";
import { propsOf, ruleSchema, type SchemaProps, type ValidationRule } from "./schema.js";

export interface CompiledRule {
  readonly rule: ValidationRule;
  /** A string says, in the server's words, why it does not compile. */
  readonly program: Program | string;
  readonly message: Program | string | undefined;
  readonly usesOldSelf: boolean;
  /** Where a failure is reported, from the rule's own place; undefined if `fieldPath` names no field. */
  readonly fieldPath: FieldPath | undefined;
}

/** A place in the schema that has rules, or has some below it. */
export interface RuleNode {
  readonly schema: Schema;
  readonly rules: () => readonly CompiledRule[];
  readonly properties: ReadonlyMap<string, RuleNode>;
  readonly values: RuleNode | undefined;
  readonly items: RuleNode | undefined;
}

export interface RuleOptions {
  readonly release: Release;
  /** False for a CRD that is being created, which may not use the newest libraries yet. */
  readonly stored: boolean;
}

const STEP = /\.([^.[\]]+)|\['((?:[^'\\]|\\[abfnrtv'\\])*)'\]/gy;
const UNESCAPED: Readonly<Record<string, string>> = {
  a: "\u0007",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

function parseFieldPath(text: string, from: Schema): FieldPath | undefined {
  const steps = [...text.matchAll(STEP)];
  if (steps.map(([whole]) => whole).join("") !== text) return undefined;
  let schema: Schema | undefined = from;
  const path = steps.map(([, plain, quoted = ""]) => {
    const name = plain ?? quoted.replace(/\\(.)/g, (_, letter: string) => UNESCAPED[letter] ?? letter);
    const properties: Schema["properties"] = schema?.properties;
    schema = properties ? properties.get(name) : schema?.values;
    return properties ? name : { key: name };
  });
  return schema && path;
}

function compile(environment: Environment, source: string, wanted: CelType): Program | string {
  const isRule = wanted === BOOL;
  const compiled = environment.compile(source);
  if (compiled.program === undefined && compiled.stage === "check") {
    return `${isRule ? "" : "messageExpression "}compilation failed: ${compiled.message}`;
  }
  const type = compiled.program === undefined ? compiled.type : compiled.program.type;
  if (type && !sameType(type, wanted)) {
    return isRule ? "cel expression must evaluate to a bool" : "messageExpression must evaluate to a string";
  }
  return compiled.program ?? `${isRule ? "program" : "messageExpression"} instantiation failed: ${compiled.message}`;
}

function compileRules(
  rules: readonly ValidationRule[],
  schema: Schema,
  base: Environment,
  release: Release,
): CompiledRule[] {
  const self = ruleTypeOf(schema, "selfType", release);
  return rules.map((rule) => {
    const fieldPath = parseFieldPath(rule.fieldPath ?? "", schema);
    if (self === undefined) {
      return { rule, program: "a rule needs a schema with a type", message: undefined, usesOldSelf: false, fieldPath };
    }
    const withSelf = base.extend({ variables: { self } });
    const environment = withSelf.extend({ variables: { oldSelf: rule.optionalOldSelf ? optionalOf(self) : self } });
    return {
      rule,
      program: compile(environment, rule.rule, BOOL),
      message: rule.messageExpression ? compile(environment, rule.messageExpression, STRING) : undefined,
      usesOldSelf: rule.rule.includes("oldSelf") && withSelf.compile(rule.rule).program === undefined,
      fieldPath,
    };
  });
}

/** Undefined if the schema has no rules. */
export function ruleTree(root: SchemaProps, { release, stored }: RuleOptions): RuleNode | undefined {
  let base: Environment | undefined;

  function nodeAt(schema: Schema | undefined): RuleNode | undefined {
    if (schema === undefined) return undefined;
    const properties = new Map<string, RuleNode>();
    for (const [key, property] of schema.properties ?? []) {
      const node = nodeAt(property);
      if (node) properties.set(key, node);
    }
    const values = nodeAt(schema.values);
    const items = nodeAt(schema.items);
    const written = propsOf(schema)["x-kubernetes-validations"] ?? [];
    if (written.length === 0 && properties.size === 0 && !values && !items) return undefined;

    let compiled: CompiledRule[] | undefined;
    const rules = () => {
      base ??= createEnvironment({ release, stored, strictCost: true });
      compiled ??= compileRules(written, schema, base, release);
      return compiled;
    };
    return { schema, rules, properties, values, items };
  }

  return nodeAt(!release.has("CustomResourceValidationExpressions") ? undefined : ruleSchema(root));
}
