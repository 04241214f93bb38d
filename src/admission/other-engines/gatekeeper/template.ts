import type { FieldPath } from "../../../api/field-error.js";
import { getKey, isObject, type Json, setKey, valueAt } from "../../../api/json.js";
import type { KubeObject } from "../../../api/manifest.js";
import { remembered } from "../../../api/memo.js";
import { createEnvironment, type Environment } from "../../../cel/environment.js";
import { DYN } from "../../../cel/types.js";
import type { Holdings } from "../../../cluster/holdings.js";
import { compileWith, type PolicySpec } from "../../../policy/compile.js";
import { NAMESPACE, REQUEST } from "../../../policy/declarations.js";
import { Policy } from "../../matching/policy-set.js";
import { shaped } from "../shape.js";
import { compileObstacle, engineRelease, opaquePolicy } from "../verdicts.js";

export interface Template {
  /** Of its Constraints. */
  readonly kind: string;
  readonly policy: Policy;
  readonly obstacle?: string;
  /** The Constraint as expressions see it: with the defaults of the template's schema. */
  withDefaults(constraint: KubeObject): KubeObject;
}

/** Gatekeeper declares these before a template's own variables. */
const PROVIDED = [
  { name: "anyObject", expression: 'request.operation == "DELETE" ? oldObject : object' },
  { name: "params", expression: "params.?spec.?parameters.orValue(dyn(null))" },
];

const environments = new Map<boolean, Environment>();

function environmentOf(seesParams: boolean): Environment {
  return remembered(environments, seesParams, () =>
    createEnvironment({ release: engineRelease(), stored: true }).extend({
      variables: {
        object: DYN,
        oldObject: DYN,
        request: REQUEST,
        namespaceObject: NAMESPACE,
        ...(seesParams && { params: DYN }),
      },
    }),
  );
}

export function templateOf(object: KubeObject, holdings: Holdings): Template {
  const { crd, targets } = shaped(
    valueAt(object, "spec"),
    {
      crd: { spec: { names: { kind: "text" }, validation: { openAPIV3Schema: "any" } } },
      targets: [{ code: [{ engine: "text", source: "any" }] }],
    },
    ["spec"],
  );
  const kind = crd?.spec?.names?.kind ?? "";
  const schema = crd?.spec?.validation?.openAPIV3Schema;

  function withDefaults(constraint: KubeObject): KubeObject {
    const given = valueAt(constraint, "spec", "parameters");
    const parameters = defaulted(given ?? {}, schema);
    if (given == null && Object.keys(parameters ?? {}).length === 0) return constraint;
    return { ...constraint, spec: { ...(isObject(constraint.spec) && constraint.spec), parameters } };
  }

  // Of a template that has both, Gatekeeper runs the CEL and not the Rego.
  const code = targets?.[0]?.code ?? [];
  const index = code.findIndex(({ engine }) => engine === "K8sNativeValidation");
  if (index < 0) {
    return { kind, policy: opaquePolicy(object, holdings), obstacle: "its template is written in Rego", withDefaults };
  }

  const root: FieldPath = ["spec", "targets", 0, "code", index, "source"];
  const named = [{ name: "text", expression: "text" }] as const;
  const source = shaped(
    code[index]?.source,
    {
      failurePolicy: "text",
      // Gatekeeper oddity: the field's name is in the singular, and `matchConditions` is passed over.
      matchCondition: named,
      variables: named,
      validations: [{ expression: "text", message: "text", messageExpression: "text" }],
    },
    root,
  );
  const spec = {
    failurePolicy: source.failurePolicy,
    matchConditions: source.matchCondition,
    variables: [...PROVIDED, ...(source.variables ?? [])],
    validations: source.validations,
  } as PolicySpec;
  const compiled = compileWith(spec, engineRelease(), (role) => environmentOf(role === "variable"), {
    conditionsSeeVariables: true,
    placeOf(list, i) {
      if (list === "variables") return i < PROVIDED.length ? root : [...root, list, i - PROVIDED.length];
      return [...root, list === "matchConditions" ? "matchCondition" : list, i];
    },
  });
  const policy = new Policy(object, holdings, { spec, compiled });
  return { kind, policy, obstacle: compileObstacle(compiled), withDefaults };
}

function defaulted(value: Json, schema: Json | undefined): Json {
  if (Array.isArray(value)) return value.map((item) => defaulted(item, valueAt(schema, "items")));
  const properties = valueAt(schema, "properties");
  if (!isObject(value) || !isObject(properties)) return value;
  const copy = { ...value };
  for (const [name, property] of Object.entries(properties)) {
    const field = getKey(value, name) ?? valueAt(property, "default");
    if (field !== undefined) setKey(copy, name, defaulted(field, property));
  }
  return copy;
}
