import { describe, expect, test } from "vitest";
import { bound, found, rulesFor, validating } from "./helpers.js";

const BOTH = "/pods apps/deployments";

describe("on Pods", () => {
  test.for([
    ["object.spec.hostNetwrok == true", "undefined-field hostNetwrok hostNetwork"],
    ["!has(object.spec.hostNetwrok)", "undefined-field hostNetwrok hostNetwork"],
    ["object.spec.?hostNetwrok.orValue(false) == false", "undefined-field hostNetwrok hostNetwork"],
    ["object.spec['hostNetwrok'] == true", "undefined-field hostNetwrok hostNetwork"],
    ["object.spec.containers.all(c, c.imag != '')", "undefined-field imag image"],
    ["object.spec.containers.filter(c, true).map(c, c.resources).all(r, has(r.limit))", "undefined-field limit limits"],
    ["object.spec.containers.all(i, c, c.nme != '')", "undefined-field nme name"],
    ["object.spec.terminationGracePeriodSeconds == '30'", "type-mismatch =="],
    ["object.spec.containers.all(c, c.image > 1)", "type-mismatch >"],
    ["object.spec.containers.image == 'a'", "type-mismatch ."],
    ["object.spec.dnsPolicy.all(x, true)", "type-mismatch ("],
    ["object.spec.dnsPolicy && true", "type-mismatch &&"],
    ["object.spec.hostNetwork == false", "unguarded-field hostNetwork"],
    ["object.spec.volumes.size() > 0", "unguarded-field volumes"],
    ["object.spec.containers.all(c, has(c.securityContext.privileged))", "unguarded-field securityContext"],
    ["has(object.metadata.labels) && object.metadata.labels['team'] != ''", "unguarded-field team"],
    ["has(object.spec.hostPID) || object.spec.hostPID", "unguarded-field hostPID"],
    ["has(object.spec.hostPID) ? true : object.spec.hostPID == true", "unguarded-field hostPID"],
    ["request.subResource != 'status'", "unguarded-field subResource"],
    ["namespaceObject.metadata.labels.tier == 'a'", "unguarded-field tier"],
    ["object.spec.dnsPolicy == oldObject.spec.dnsPolicy", "null-object oldObject"],
  ] as const)("%s", ([expression, wanted]) => {
    expect(found(...validating("/pods", expression))).toEqual([wanted]);
  });

  test.for([
    "object.spec.containers.all(c, c.imagePullPolicy == 'Always' && c.image != '' && !has(c.resources.limits))",
    "object.metadata.name != object.metadata.namespace && object.spec.serviceAccountName != 'default'",
    "!has(object.spec.hostNetwork) || !object.spec.hostNetwork",
    "object.spec.hostNetwork == false || !has(object.spec.hostNetwork)",
    "has(object.spec.hostPID) ? !object.spec.hostPID : true",
    "!(has(object.spec.hostPID) && object.spec.hostPID)",
    "object.spec.?hostPID.hasValue() && object.spec.hostPID",
    "object.spec.?volumes.orValue([]).all(v, !has(v.hostPath) || v.hostPath.path == '/tmp')",
    "has(object.metadata.labels) && 'team' in object.metadata.labels && object.metadata.labels.team != ''",
    "object.metadata.?labels.team.orValue('') != ''",
    "object.spec.containers.filter(c, has(c.ports)).all(c, c.ports.size() < 3)",
    "object.spec.containers.all(c, has(c.env)) && object.spec.containers.all(c, c.env.size() > 0)",
    "(object.spec.containers + object.spec.?ephemeralContainers.orValue([])).all(c, !has(c.targetContainerName))",
    "object.spec.terminationGracePeriodSeconds < 30.5 && object.spec.securityContext != null",
    "oldObject == null || object.spec.dnsPolicy == oldObject.spec.dnsPolicy",
    "request.operation != 'UPDATE' || object.spec.dnsPolicy == oldObject.spec.dnsPolicy",
    "namespaceObject.metadata.labels['kubernetes.io/metadata.name'] != 'a'",
  ])("is content with %s", (expression) => {
    expect(found(...validating("/pods", expression))).toEqual([]);
  });
});

describe("on several kinds", () => {
  test.for([
    "object.kind != 'Deployment' || object.spec.replicas < 5",
    "['Deployment', 'Job'].all(kind, object.kind != kind) || object.spec.replicas < 5",
    "request.resource.resource == 'pods' ? size(object.spec.containers) < 5 : object.spec.replicas < 5",
    "!has(object.spec.template) || size(object.spec.template.spec.containers) < 5",
  ])("follows %s", (expression) => {
    expect(found(...validating(BOTH, expression))).toEqual([]);
  });

  test("finds a field that one of them lacks", () => {
    expect(found(...validating(BOTH, "object.spec.replicas < 5"))).toEqual(["undefined-field replicas"]);
  });

  test("finds a slip in the branch for one of them", () => {
    expect(found(...validating(BOTH, "object.kind != 'Pod' || !has(object.spec.hostPid)"))).toEqual([
      "undefined-field hostPid hostPID",
    ]);
  });

  test("follows types through variables", () => {
    const variables = [{ name: "pod", expression: "object.kind == 'Pod' ? object.spec : object.spec.template.spec" }];
    expect(found(...validating(BOTH, "variables.pod.containers.all(c, c.imge != '')", { variables }))).toEqual([
      "undefined-field imge image",
    ]);
  });

  test("leaves room for custom kinds under a wildcard, but knows their metadata", () => {
    expect(found(...validating("*/*", "!has(object.whatever) && !has(object.metadata.lables)"))).toEqual([
      "undefined-field lables labels",
    ]);
  });
});

test("match conditions, selectors and earlier validations are guards", () => {
  const matchConditions = [{ name: "set", expression: "has(object.spec.hostPID)" }];
  expect(found(...validating("/pods", "object.spec.hostPID == false", { matchConditions }))).toEqual([]);

  const spec = { ...rulesFor("/pods"), validations: [{ expression: "object.metadata.labels.team != 'a'" }] };
  const matchResources = { objectSelector: { matchExpressions: [{ key: "team", operator: "Exists" }] } };
  expect(found(...bound("Validating", spec, { matchResources }))).toEqual([]);

  const validations = [{ expression: "has(object.spec.hostPID)" }, { expression: "object.spec.hostPID == false" }];
  expect(found(...bound("Validating", { ...spec, validations }))).toEqual([]);
});

test("params and custom resources are held to their schemas", () => {
  const paramKind = { apiVersion: "v1", kind: "ConfigMap" };
  expect(found(...validating("/pods", "params.data.max != params.dta.min", { paramKind }))).toEqual([
    "undefined-field dta data",
  ]);

  const properties = { size: { type: "integer" }, tier: { type: "string", default: "a" }, owner: { type: "string" } };
  const openAPIV3Schema = { type: "object", properties: { spec: { type: "object", required: ["size"], properties } } };
  const crd = {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "widgets.example.com" },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Widget", plural: "widgets" },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  };
  const policy = validating(
    "example.com/widgets",
    "object.spec.size > 0 && object.spec.tier != object.spec.owner && object.spec.sise < 9",
  );
  expect(found(crd, ...policy)).toEqual(["unguarded-field owner", "undefined-field sise size"]);
  expect(found(...policy)).toEqual([]);
});

test.for([
  ["Object{spec: Object.spec{tolerations: []}}", "atomic-field tolerations"],
  [
    "Object{spec: Object.spec{containers: object.spec.containers.map(c, Object.spec.containers{name: c.name, args: []})}}",
    "atomic-field args",
  ],
  ["Object{spec: Object.spec{hostNetwrok: true}}", "undefined-field hostNetwrok hostNetwork"],
  ["Object{spec: Object.spec{priority: 'high'}}", "type-mismatch high"],
  ["Object{spec: Object.metadata{}}", "wrong-type-name Object"],
  ["Object{metadata: Object.metadata{labels: {'team': object.metadata.nam}}}", "undefined-field nam name"],
  ["Object{metadata: Object.metadata{labels: {'team': 'a'}}}", undefined],
  ["[JSONPatch{op: 'add', path: '/spec/toleration/-', value: {}}]", "undefined-field / tolerations"],
  ["[JSONPatch{op: 'add', path: '/spec/tolerations', value: [{'kee': 'a'}]}]", "undefined-field kee key"],
  ["[JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey('a/b'), value: 'c'}]", undefined],
] as const)("the mutation %s", ([expression, wanted]) => {
  const mutation = expression.startsWith("[")
    ? { patchType: "JSONPatch", jsonPatch: { expression } }
    : { patchType: "ApplyConfiguration", applyConfiguration: { expression } };
  expect(found(...bound("Mutating", { ...rulesFor("/pods"), mutations: [mutation] }))).toEqual(wanted ? [wanted] : []);
});
