// A CRD's x-kubernetes-validations, arranged along its schema and compiled when first needed.
import type { FieldPath } from "../../api/field-error.js";
import { walk } from "../../cel/ast.js";
import { createEnvironment, type Environment, type Program } from "../../cel/environment.js";
import { BOOL, type CelType, optionalOf, STRING, sameType } from "../../cel/types.js";
import type { Release } from "../../releases/release.js";
import { ruleTypeOf } from "../cel-type.js";
import type { Schema } from "../schema.js";
import { followPath } from "./props-path.js";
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

const environments = new WeakMap<Release, Map<boolean, Environment>>();

function environmentOf(release: Release, stored: boolean): Environment {
  const known = environments.get(release) ?? new Map<boolean, Environment>();
  const environment = known.get(stored) ?? createEnvironment({ release, stored, strictCost: true });
  environments.set(release, known.set(stored, environment));
  return environment;
}

function readsOldSelf(program: Program | string): boolean {
  let found = false;
  if (typeof program === "object")
    walk(program.ast, (node) => (found ||= node.kind === "identifier" && node.name === "oldSelf"));
  return found;
}

/** The rules of one node. An expression that is not stored yet may not use the newest libraries. */
export function compileRules(
  schema: Schema,
  release: Release,
  isStored: (source: string) => boolean = () => true,
): CompiledRule[] {
  const props = propsOf(schema);
  const self = ruleTypeOf(schema, "selfType", release);
  const rules = (props["x-kubernetes-validations"] ?? []).filter(({ rule }) => !self || rule.trim() !== "");
  return rules.map((rule) => {
    const found = followPath(rule.fieldPath ?? "", props);
    const fieldPath = typeof found === "string" ? undefined : found.path;
    if (self === undefined) {
      return { rule, program: "a rule needs a schema with a type", message: undefined, usesOldSelf: false, fieldPath };
    }
    const variables = { self, oldSelf: rule.optionalOldSelf ? optionalOf(self) : self };
    const compiled = (source: string, wanted: CelType) =>
      compile(environmentOf(release, isStored(source)).extend({ variables }), source, wanted);
    const program = compiled(rule.rule, BOOL);
    const message = rule.messageExpression ? compiled(rule.messageExpression, STRING) : undefined;
    return { rule, program, message, usesOldSelf: readsOldSelf(program), fieldPath };
  });
}

/** Undefined if the schema has no rules. `isResource` is false for a part of a CRD's schema. */
export function ruleTree(root: SchemaProps, release: Release, isResource: boolean = true): RuleNode | undefined {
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
    const rules = () => (compiled ??= compileRules(schema, release));
    return { schema, rules, properties, values, items };
  }

  return release.has("CustomResourceValidationExpressions") ? nodeAt(ruleSchema(root, isResource)) : undefined;
}
