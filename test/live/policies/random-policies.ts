// Random policies and bindings. Each field is mostly sound, so that many objects have one fault or none.
import type { Json, JsonObject } from "../../../src/api/json.js";
import type { Dice } from "./dice.js";

interface Draw extends Dice {
  field<T>(sound: readonly T[], spoilt: readonly T[]): T;
}

const LONG = "x".repeat(64);
const UNSOUND_EXPRESSIONS = [
  undefined,
  "",
  " \n",
  "1 +",
  " nope\n",
  "\n 1 ",
  "object.x",
  "variables.z",
  "'a'.find('(')",
];
const USES = [
  "params.x == 1",
  "variables.a == 1",
  "authorizer.path('/').check('get').allowed()",
  "[1].all(i, v, i < v)",
];

function selector({ field, maybe }: Draw): JsonObject {
  const requirement = field<JsonObject>(
    [
      { key: "a", operator: "In", values: ["b"] },
      { key: "example.com/a", operator: "Exists" },
    ],
    [
      {},
      { key: "a", operator: "NotIn" },
      { key: "a b", operator: "Exists", values: ["-"] },
      { key: "a", operator: "Is" },
    ],
  );
  return {
    matchLabels: maybe(field<JsonObject>([{}, { a: "b" }], [{ "/a": "b" }, { a: LONG }])),
    matchExpressions: maybe([requirement]),
  };
}

function rule({ field, some }: Draw): JsonObject {
  const resources = ["pods", "*", "*/*", "pods/*", "pods/log", "*/log", "", "a/b/c", "/"];
  return {
    apiGroups: field([[""], ["*"], ["apps", "Odd Group"]], [undefined, [], ["*", ""]]),
    apiVersions: field([["v1"], ["*"]], [undefined, [""], ["v1", "*"]]),
    operations: field(
      [["CREATE"], ["*"], ["UPDATE", "CONNECT", "UPDATE"]],
      [undefined, ["DELETE"], ["*", "create"], [""]],
    ),
    resources: field(
      [["pods"], ["*", "pods/log"], ["pods", "*"]],
      [undefined, some(resources), some(resources).slice(0, 2)],
    ),
    resourceNames: field([undefined, [], ["a", ""]], [["a", "a"], [".."], ["a/%"]]),
    scope: field([undefined, "*", "Cluster"], ["", "cluster"]),
  };
}

function matchResources(draw: Draw): JsonObject {
  const { field, maybe, several } = draw;
  return {
    resourceRules: field([several(1, 2, () => rule(draw))], [undefined, []]),
    excludeResourceRules: maybe([rule(draw)], 25),
    matchPolicy: field([undefined, "Exact"], ["", "exact"]),
    namespaceSelector: maybe(selector(draw), 25),
    objectSelector: maybe(selector(draw), 25),
  };
}

function policy(draw: Draw): JsonObject {
  const { field, maybe, several } = draw;
  const condition = (i: number) => ({
    name: field([`c${i}`, `example.com/c${i}`], [undefined, "c0", "a b", "a/b/c", LONG]),
    expression: field(["true", " has(object.spec)\n"], [...UNSOUND_EXPRESSIONS, ...USES]),
  });
  const variable = (i: number) => ({
    name: field(["a", "a", `_v${i}`], [undefined, " ", "in", "1a", "a-b", "a\n"]),
    expression: field(["1", "object.spec"], [...UNSOUND_EXPRESSIONS, ...USES, "'text'", "Object{}"]),
  });
  const paramKind = {
    apiVersion: field(["v1", "example.com/v1", "/v1"], [undefined, "/", "apps/", "a/b/c", "A_/1", `a/${LONG}_`]),
    kind: field(["ConfigMap", "my-kind"], [undefined, "1Kind", `${LONG}.`]),
  };
  return {
    failurePolicy: field([undefined, "Fail", "Ignore"], ["", "ignore"]),
    paramKind: maybe(paramKind),
    matchConstraints: field([matchResources(draw)], [undefined, {}]),
    matchConditions: maybe(several(0, 2, condition)),
    variables: maybe(several(0, 3, variable)),
  };
}

function validatingPolicy(draw: Draw): JsonObject {
  const { field, maybe, several } = draw;
  const texts = [...UNSOUND_EXPRESSIONS, ...USES.map((use) => `string(${use})`), "null"];
  const validation = () => ({
    expression: field(["true", "object.x == 1\n"], [...UNSOUND_EXPRESSIONS, ...USES]),
    message: field([undefined, "no", "\nno\n", "\ufeff"], [" ", "\u0085", "a\nb", "a\rb"]),
    messageExpression: field([undefined, "'no'"], texts),
    reason: field([undefined, "Forbidden"], ["", "Unauthorized"]),
  });
  const annotation = (i: number) => ({
    key: field([`k${i}`], [undefined, "k0", "a/b", "-", LONG]),
    valueExpression: field(["'a'", " null "], [...texts, `'${"é".repeat(2560)}'`]),
  });
  return {
    ...policy(draw),
    validations: field([several(1, 2, validation)], [undefined, []]),
    auditAnnotations: maybe(several(0, 2, annotation)),
  };
}

function mutatingPolicy(draw: Draw): JsonObject {
  const { field, pick, several } = draw;
  const apply = (value: string) => `Object{spec: Object.spec{x: ${value}}}`;
  const patch = (value: string) => `[JSONPatch{op: "add", path: jsonpatch.escapeKey("a"), value: ${value}}]`;
  const body = (write: typeof apply) => ({
    expression: field(
      [write("1"), `\n${write("object.x")} `],
      [...UNSOUND_EXPRESSIONS, ...USES.map(write), apply("1"), patch("1"), "[]"],
    ),
  });
  const mutation = () => {
    const [applyConfiguration, jsonPatch] = [body(apply), body(patch)];
    const patchType = pick([undefined, "JSONPatch", "ApplyConfiguration", "Merge"]);
    return field<JsonObject>(
      [
        { patchType: "ApplyConfiguration", applyConfiguration },
        { patchType: "JSONPatch", jsonPatch },
      ],
      [{ patchType }, { patchType, jsonPatch }, { patchType, applyConfiguration, jsonPatch }],
    );
  };
  return {
    ...policy(draw),
    mutations: field([several(1, 2, mutation)], [undefined, []]),
    reinvocationPolicy: field(["Never", "IfNeeded"], [undefined, "Always"]),
  };
}

function binding(draw: Draw): JsonObject {
  const { field, maybe } = draw;
  const paramRef = {
    ...field<JsonObject>(
      [{ name: "p" }, { selector: selector(draw) }],
      [{}, { name: "." }, { name: "a/b", selector: selector(draw) }],
    ),
    namespace: maybe("Any Thing"),
    parameterNotFoundAction: field(["Allow", "Deny"], [undefined, undefined, "", "deny"]),
  };
  return {
    policyName: field(["p", "a.b"], [undefined, "P", "p-", LONG.repeat(4)]),
    paramRef: maybe(paramRef),
    matchResources: maybe(matchResources(draw)),
  };
}

function validatingBinding(draw: Draw): JsonObject {
  const spoilt = [undefined, [], ["Warn", "Deny"], ["Audit", "Audit"], ["", "deny", ""]];
  return { ...binding(draw), validationActions: draw.field<Json | undefined>([["Deny"], ["Warn", "Audit"]], spoilt) };
}

const SPECS = {
  ValidatingAdmissionPolicy: validatingPolicy,
  ValidatingAdmissionPolicyBinding: validatingBinding,
  MutatingAdmissionPolicy: mutatingPolicy,
  MutatingAdmissionPolicyBinding: binding,
};

export type PolicyKind = keyof typeof SPECS;

/** `faultRate` is the share of fields, in percent, that are spoilt. */
export function randomSpec(dice: Dice, kind: PolicyKind, faultRate: number): JsonObject {
  return SPECS[kind]({ ...dice, field: (sound, spoilt) => dice.pick(dice.chance(faultRate) ? spoilt : sound) });
}

export function randomStatus({ maybe, pick, several }: Dice): JsonObject {
  const condition = () => ({
    type: pick(["Ready", "Ready", "example.com/Checked", "not ready"]),
    status: pick(["True", "Unknown", "False", "true"]),
    reason: pick(["Fine", "A,B", "Fine", "", "1st", "R".repeat(1025)]),
    observedGeneration: maybe(pick([1, 1, -1])),
    lastTransitionTime: maybe("2024-01-01T00:00:00Z", 90),
  });
  const warning = () => ({ fieldRef: pick(["spec.validations[0].expression", " "]), warning: maybe("odd", 80) });
  return { conditions: several(0, 2, condition), typeChecking: maybe({ expressionWarnings: several(0, 2, warning) }) };
}
