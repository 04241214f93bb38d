import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createCluster, type JsonObject, type Manifest } from "../../src/index.js";
import { compareAdmission } from "../../tools/control-plane/differential.js";
import { type CaseRequest, seeded, type Server, startServer, withPolicies } from "../../tools/control-plane/index.js";
import { bound, configMap, deployment, namespace, pod, rule } from "../admission/manifests.js";

let server: Server;
beforeAll(async () => {
  server = await startServer({ version: process.env.KADMIT_RELEASE ?? "1.34" });
});
afterAll(() => server?.stop());

const NAMESPACES = [namespace("red", { team: "a" }), namespace("blue", { team: "b", tier: "a" })];
const PARAMS = ["red", "blue"].flatMap((home) =>
  ["a", "b"].map((team) => ({
    ...configMap("", home, { want: team }),
    metadata: { name: `want-${team}`, namespace: home, labels: { team } },
  })),
);

const some = <T>(...values: T[]): fc.Arbitrary<T[]> => fc.subarray(values, { minLength: 1 });
const optional = (fields: Record<string, fc.Arbitrary<unknown>>, ...requiredKeys: string[]): fc.Arbitrary<JsonObject> =>
  fc.record(fields, { requiredKeys, noNullPrototype: true }) as fc.Arbitrary<JsonObject>;
const anyOr = (...values: string[]): fc.Arbitrary<string[]> => fc.oneof(fc.constant<string[]>(["*"]), some(...values));

const labels = fc.dictionary(fc.constantFrom("team", "tier"), fc.constantFrom("a", "b"), { noNullPrototype: true });
const selectors = fc.oneof(
  optional({ matchLabels: labels }),
  fc
    .tuple(
      fc.constantFrom("team", "tier", "kubernetes.io/metadata.name"),
      fc.constantFrom("In", "NotIn", "Exists", "DoesNotExist"),
      some("a", "b", "red"),
    )
    .map(([key, operator, values]) => ({
      matchExpressions: [{ key, operator, ...(operator.endsWith("In") && { values }) }],
    })),
);

const RESOURCES = [
  "configmaps",
  "pods",
  "pods/status",
  "deployments/*",
  "namespaces",
  "clusterroles",
  "horizontalpodautoscalers",
];
const rules = fc.array(
  optional(
    {
      // Leases are left out, since they are how a test learns that its policies have loaded.
      apiGroups: fc.oneof(
        fc.constant(["", "apps", "autoscaling", "rbac.authorization.k8s.io"]),
        some("", "apps", "autoscaling"),
      ),
      apiVersions: anyOr("v1", "v2"),
      operations: anyOr("CREATE", "UPDATE", "DELETE"),
      resources: fc.oneof(anyOr(...RESOURCES), fc.constantFrom(["*/*"], ["*/status"])),
      scope: fc.constantFrom("*", "Cluster", "Namespaced"),
      resourceNames: some("x0", "x1", "x2", "x3"),
    },
    "apiGroups",
    "apiVersions",
    "operations",
    "resources",
  ),
  { minLength: 1, maxLength: 3 },
);
const criteria = {
  resourceRules: rules,
  excludeResourceRules: rules.map((each) => each.slice(0, 1)),
  namespaceSelector: selectors,
  objectSelector: selectors,
  matchPolicy: fc.constantFrom("Exact", "Equivalent"),
};

const CONDITIONS = [
  "true",
  "object.metadata.labels.team == 'a'",
  "oldObject == null || has(oldObject.metadata.labels)",
  "request.namespace != 'red'",
  "request.resource.version == request.kind.version",
  "namespaceObject == null",
  "authorizer.requestResource.check('get').allowed()",
];
const CHECKS = [
  ...CONDITIONS,
  "false",
  "variables.team == 'b'",
  "namespaceObject.metadata.labels.team == variables.team",
];
const MESSAGES = [
  "'t=' + variables.team",
  "request.resource.version + request.requestKind.version + request.operation",
  "' '",
  "'v=' + object.apiVersion",
];

function policies(hasParams: boolean): fc.Arbitrary<[JsonObject, JsonObject]> {
  const expression = fc.constantFrom(
    ...CHECKS,
    ...(hasParams ? ["params.data.want == variables.team", "params == null"] : []),
  );
  const validation = optional(
    {
      expression,
      message: fc.constant("no"),
      messageExpression: fc.constantFrom(...MESSAGES),
      reason: fc.constantFrom("Forbidden", "RequestEntityTooLarge"),
    },
    "expression",
  );
  const spec = optional(
    {
      matchConstraints: optional(criteria, "resourceRules"),
      variables: fc.constant([{ name: "team", expression: "object.metadata.labels.team" }]),
      validations: fc.array(validation, { minLength: 1, maxLength: 2 }),
      matchConditions: some(...CONDITIONS).map((each) =>
        each.slice(0, 2).map((expression, i) => ({ name: `c${i}`, expression })),
      ),
      failurePolicy: fc.constantFrom("Fail", "Ignore"),
    },
    "matchConstraints",
    "variables",
    "validations",
  ).map((each) => (hasParams ? { ...each, paramKind: { apiVersion: "v1", kind: "ConfigMap" } } : each));
  const found = { parameterNotFoundAction: fc.constant("Allow"), namespace: fc.constantFrom("red", "blue") };
  const paramRef = fc.oneof(
    optional({ ...found, name: fc.constantFrom("want-a", "absent") }, "parameterNotFoundAction", "namespace", "name"),
    optional({ ...found, selector: selectors }, "parameterNotFoundAction", "namespace", "selector"),
  );
  return fc.tuple(spec, optional({ matchResources: optional(criteria), paramRef }));
}

const autoscaler = (version: string): Manifest => ({
  apiVersion: `autoscaling/${version}`,
  kind: "HorizontalPodAutoscaler",
  spec: { maxReplicas: 3, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" } },
});
const SUBJECTS: Manifest[] = [
  configMap(""),
  pod(""),
  deployment("web"),
  namespace(""),
  { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole" },
  autoscaler("v1"),
  autoscaler("v2"),
];

const requests: fc.Arbitrary<CaseRequest> = fc
  .tuple(
    fc.constantFrom(...SUBJECTS),
    fc.nat(3),
    fc.constantFrom("red", "blue"),
    labels,
    fc.constantFrom("CREATE", "UPDATE", "DELETE", "status"),
  )
  .map(([subject, index, home, written, verb]) => {
    const clusterScoped = ["Namespace", "ClusterRole"].includes(subject.kind);
    // Stored objects are shared by name, so their labels follow from it, and the two autoscalers never meet.
    const name = verb === "CREATE" ? `x${index % 2}` : `x${subject.apiVersion.endsWith("v2") ? 4 : 2 + (index % 2)}`;
    const metadata = { name, ...(!clusterScoped && { namespace: home }) };
    const title = `${verb} ${subject.apiVersion} ${subject.kind} ${home}/${name} ${JSON.stringify(written)}`;
    if (verb === "CREATE") return { name: title, object: { ...subject, metadata: { ...metadata, labels: written } } };
    const existing = { ...subject, metadata: { ...metadata, ...(name === "x2" && { labels: { team: "a" } }) } };
    if (verb === "DELETE") return { name: title, operation: verb, existing };
    const subresource = verb === "status" && "spec" in subject ? "status" : undefined;
    return { name: title, operation: "UPDATE", existing, subresource, patch: { metadata: { labels: written } } };
  });

test("random policies, bindings and params match and decide as on the server", async () => {
  const rounds = fc.tuple(
    fc.array(fc.boolean().chain(policies), { minLength: 14, maxLength: 14 }),
    fc.array(requests, { minLength: 200, maxLength: 200 }),
  );
  let warned = 0;
  for (const [specs, asked] of fc.sample(rounds, seeded(2))) {
    const setup = specs.flatMap(([spec, binding], i) => {
      // Which of several denials is reported is random, so one policy denies, and it takes one param at most.
      const denies = i === 0;
      const { paramRef, ...others } = binding;
      return bound(`p${i}`, {}, "", spec, {
        ...(denies ? others : binding),
        validationActions: [denies ? "Deny" : "Warn"],
      });
    });
    const { differences, recorded } = await compareAdmission(server, {
      setup: [...NAMESPACES, ...PARAMS, ...setup],
      requests: asked,
      keepObjects: false,
    });
    expect(differences).toEqual([]);
    warned += recorded.requests.filter(({ answer }) => answer.warnings.length > 0).length;
  }
  expect(warned).toBeGreaterThan(40);
});

test("a policy sees subresources and connections as on the server", async () => {
  const pods = "/api/v1/namespaces/default/pods";
  const deployments = "/apis/apps/v1/namespaces/default/deployments";
  await server.call("POST", "/api/v1/namespaces/default/serviceaccounts", { body: { metadata: { name: "default" } } });
  await server.call("POST", pods, { body: pod("web") });
  await server.call("POST", deployments, { body: deployment("web") });
  const scale = (await server.call("GET", `${deployments}/web/scale`)).body as Manifest;
  const scaled = { ...scale, spec: { replicas: 3 } };
  const eviction = { apiVersion: "policy/v1", kind: "Eviction", metadata: { name: "web", namespace: "default" } };

  const messageExpression =
    "'%s %s %s'.format([dyn(request), dyn(object.?spec.orValue(object.?command.orValue(0))), dyn(object.kind)])";
  const on = {
    ...rule("", "pods/exec", ["*"]),
    apiGroups: ["", "apps"],
    resources: ["pods/exec", "pods/eviction", "deployments/scale"],
  };
  const setup = bound("show", on, "", { validations: [{ expression: "false", messageExpression }] });
  const cluster = createCluster(setup);
  const query = "?dryRun=All&fieldValidation=Strict";

  await withPolicies(server, setup, async () => {
    const onServer = [
      await server.call("POST", `${pods}/web/exec?command=ls&stdout=true`),
      await server.call("POST", `${pods}/web/eviction${query}`, { body: eviction }),
      await server.call("PUT", `${deployments}/web/scale${query}`, { body: scaled }),
    ];
    const exec = { apiVersion: "v1", kind: "PodExecOptions", command: ["ls"], stdout: true };
    const resource = { group: "apps", version: "v1", resource: "deployments" };
    const offline = [
      cluster.admit({ operation: "CONNECT", object: exec, name: "web" }),
      cluster.admit({ object: eviction, dryRun: true }),
      cluster.admit({
        operation: "UPDATE",
        object: scaled,
        oldObject: scale,
        resource,
        subResource: "scale",
        dryRun: true,
      }),
    ];
    expect(offline.map(({ message }) => message)).toEqual(onServer.map(({ body }) => body.message));
    expect(offline[0]?.message).toContain('"subResource":"exec"');
  });
});
