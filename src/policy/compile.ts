import { type FieldPath, formatPath } from "../api/field-error.js";
import type { MutatingAdmissionPolicySpec, ValidatingAdmissionPolicySpec } from "../api/generated/policy.js";
import { walk } from "../cel/ast.js";
import type { Environment } from "../cel/environment.js";
import { type CelType, DYN, objectType } from "../cel/types.js";
import type { Release } from "../releases/release.js";
import { memoryForOnePolicy } from "./common-texts.js";
import { type Dialect, environmentFor, type Role, variableType } from "./environment.js";
import { compileExpression, type Expression } from "./expression.js";

/** The spec of a policy of either kind. */
export type PolicySpec = Partial<ValidatingAdmissionPolicySpec & MutatingAdmissionPolicySpec>;

/** A policy's expressions. Each list is in step with the policy's own. */
export interface CompiledPolicy {
  readonly conditions: readonly Expression[];
  readonly variables: readonly Expression[];
  readonly validations: readonly Expression[];
  /** One place for each validation. */
  readonly messages: readonly (Expression | undefined)[];
  readonly annotations: readonly Expression[];
  /** The expression that each mutation's `patchType` names, if it has it. */
  readonly mutations: readonly (Expression | undefined)[];
  readonly all: readonly Expression[];
  /** Of variables that share a name, the last. */
  readonly variablesByName: ReadonlyMap<string, Expression>;
  readonly variablesType: CelType;
}

/** Validation and evaluation share one compilation. A spec must not change once it has been compiled. */
const compiledSpecs = new WeakMap<PolicySpec, Dialect & { readonly compiled: CompiledPolicy }>();

export function compilePolicy(spec: PolicySpec, { release, stored = false }: Dialect): CompiledPolicy {
  const known = compiledSpecs.get(spec);
  if (known?.release === release && known.stored === stored) return known.compiled;
  const compiled = compileWith(spec, release, (role) =>
    environmentFor(role, spec.paramKind != null, { release, stored }),
  );
  compiledSpecs.set(spec, { release, stored, compiled });
  return compiled;
}

/** How another engine's policies differ from the server's. */
export interface Variant {
  /** Where an item of one of the spec's lists is written. */
  placeOf?(list: string, index: number): FieldPath;
  readonly conditionsSeeVariables?: boolean;
  readonly variablesKeepTypes?: boolean;
  readonly takesAnyResult?: boolean;
}

/** Compiles in environments of the caller's making. */
export function compileWith(
  spec: PolicySpec,
  release: Release,
  environmentOf: (role: Role) => Environment,
  { placeOf, conditionsSeeVariables = false, variablesKeepTypes = false, takesAnyResult = false }: Variant = {},
): CompiledPolicy {
  const declared = new Map<string, CelType>();
  const variablesType = objectType("kubernetes.variables", declared);
  const variablesByName = new Map<string, Expression>();
  const all: Expression[] = [];
  const remembering = memoryForOnePolicy();

  function compile(
    role: Role,
    source: string | undefined,
    list: string,
    index: number,
    ...fields: string[]
  ): Expression {
    const place = placeOf?.(list, index);
    const seesVariables =
      (role !== "condition" || conditionsSeeVariables) && Boolean(spec.variables?.length || spec.mutations?.length);
    const base = environmentOf(role);
    const environment =
      seesVariables && source?.includes("variables") ? base.extend({ variables: { variables: variablesType } }) : base;
    const written = {
      role,
      source: source ?? "",
      path: [...(place ?? ["spec", list, index]), ...fields],
      rule: place ? formatPath(place) : `spec.${list}[${index}]`,
    };
    const expression = compileExpression(written, remembering(environment), release, takesAnyResult);
    all.push(expression);
    return expression;
  }

  const { matchConditions, validations, auditAnnotations, mutations } = spec;
  const compileConditions = () =>
    (matchConditions ?? []).map((each, i) => compile("condition", each.expression, "matchConditions", i, "expression"));
  const conditions = conditionsSeeVariables ? undefined : compileConditions();
  return {
    // Each variable is declared once it is compiled, so it can use only those before it.
    variables: (spec.variables ?? []).map((each, i) => {
      const expression = compile("variable", each.expression, "variables", i, "expression");
      const type = expression.program?.type ?? DYN;
      declared.set(each.name, variablesKeepTypes ? type : variableType(type));
      variablesByName.set(each.name, expression);
      return expression;
    }),
    conditions: conditions ?? compileConditions(),
    validations: (validations ?? []).map((each, i) =>
      compile("validation", each.expression, "validations", i, "expression"),
    ),
    messages: (validations ?? []).map(({ messageExpression }, i) =>
      messageExpression ? compile("message", messageExpression, "validations", i, "messageExpression") : undefined,
    ),
    annotations: (auditAnnotations ?? []).map((each, i) =>
      compile("annotation", each.valueExpression, "auditAnnotations", i, "valueExpression"),
    ),
    mutations: (mutations ?? []).map((each, i) => {
      const role = each.patchType === "JSONPatch" ? "jsonPatch" : "applyConfiguration";
      return each[role] && compile(role, each[role].expression, "mutations", i, role, "expression");
    }),
    all,
    variablesByName,
    variablesType,
  };
}

/** Every name that the policy selects or spells out as a string: a generous answer to "could it read this field?". */
export function namesMentioned({ all }: CompiledPolicy): Set<string> {
  const names = new Set<string>();
  for (const { program } of all) {
    if (!program) continue;
    walk(program.ast, (node) => {
      if (node.kind === "select" || node.kind === "has") names.add(node.field);
      else if (node.kind === "literal" && typeof node.value === "string") names.add(node.value);
    });
  }
  return names;
}
