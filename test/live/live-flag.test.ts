// `--live`, against a real API server.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import type { DrainReport } from "../../src/index.js";
import { type Server, startServer } from "../../tools/control-plane/index.js";
import { createInstallation } from "../../tools/control-plane/installation.js";
import { checkJson, folderWith, kadmit } from "../cli/kadmit.js";
import { configMap, deployment, documents, policy, replicaLimit } from "../cli/manifests.js";

const RBAC = "rbac.authorization.k8s.io";
const MAPS_TO_PAGE = 520;
let server: Server;

const named = (apiVersion: string, kind: string, name: string, namespace?: string): Manifest => ({
  apiVersion,
  kind,
  metadata: { name, namespace },
});
const inShop = (object: JsonObject): JsonObject => ({
  ...object,
  metadata: { ...(object.metadata as JsonObject), namespace: "shop" },
});

const WIDGETS: Manifest = {
  ...named("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com"),
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Widget", plural: "widgets" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", properties: { size: { type: "integer", minimum: 1 } } } },
      },
    ],
  },
};

function runningPod(name: string, nodeName: string): Manifest {
  const ownerReferences = [{ apiVersion: "apps/v1", kind: "StatefulSet", name: "db", uid: "", controller: true }];
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name, namespace: "shop", labels: { app: "db" }, ownerReferences },
    spec: { nodeName, containers: [{ name: "db", image: "db:1" }] },
    status: { phase: "Running", conditions: [{ type: "Ready", status: "True" }] },
  };
}

beforeAll(async () => {
  server = await startServer();
  const installation = createInstallation(server);
  const shrinks = [
    { expression: "oldObject.spec.replicas - object.spec.replicas <= int(params.data.step)", message: "shrink slowly" },
  ];
  const objects = [
    WIDGETS,
    named("v1", "Namespace", "shop"),
    named("v1", "Node", "node-a"),
    deployment("web", 8, "shop"),
    deployment("cart", 2, "shop"),
    { ...deployment("db", 2, "shop"), kind: "StatefulSet" },
    runningPod("db-0", "node-a"),
    runningPod("db-1", "node-b"),
    {
      ...named("policy/v1", "PodDisruptionBudget", "db", "shop"),
      spec: { minAvailable: "100%", selector: { matchLabels: { app: "db" } } },
    },
    { ...named("example.com/v1", "Widget", "vast", "shop"), size: 2n ** 63n - 1n },
    configMap("limits", { step: "1" }),
    ...policy("shrink", shrinks, {
      resource: "deployments",
      operations: ["UPDATE"],
      spec: { paramKind: { apiVersion: "v1", kind: "ConfigMap" } },
      binding: { paramRef: { name: "limits", namespace: "default", parameterNotFoundAction: "Deny" } },
    }),
  ];
  for (const object of objects) await installation.add(object as Manifest);
  await Promise.all(
    Array.from({ length: MAPS_TO_PAGE }, (_, i) => server.create(inShop(configMap(`map-${i}`)) as Manifest)),
  );
});
afterAll(() => server.stop());

function check(files: Record<string, object[]>, args: string[], kubeconfig = server.kubeconfig) {
  const cwd = folderWith(
    Object.fromEntries(Object.entries(files).map(([name, objects]) => [name, documents(...objects)])),
  );
  const report = checkJson(["--live", "--kubeconfig", kubeconfig, ...args], { cwd });
  return {
    ...report,
    answers: report.results.map(({ operation, name, allowed }) => `${operation} ${name} ${allowed}`),
  };
}

/** A kubeconfig of a ServiceAccount that may read everything but `withheld`. */
async function readerWithout(withheld: string): Promise<string> {
  const name = `without-${withheld}`;
  const resources = [
    ...["validating", "mutating"].flatMap((type) =>
      ["admissionpolicies", "admissionpolicybindings", "webhookconfigurations"].map((end) => type + end),
    ),
    ..."namespaces configmaps deployments serviceaccounts limitranges resourcequotas priorityclasses runtimeclasses".split(
      " ",
    ),
  ].filter((resource) => resource !== withheld);
  await server.create(named("v1", "ServiceAccount", name));
  await server.create({
    ...named(`${RBAC}/v1`, "ClusterRole", name),
    rules: [{ apiGroups: ["*"], resources, verbs: ["get", "list"] }],
  });
  await server.create({
    ...named(`${RBAC}/v1`, "ClusterRoleBinding", name),
    roleRef: { apiGroup: RBAC, kind: "ClusterRole", name },
    subjects: [{ kind: "ServiceAccount", name, namespace: "default" }],
  });
  const path = `/api/v1/namespaces/default/serviceaccounts/${name}/token`;
  const { status } = await server.demand<{ status: { token: string } }>("POST", path, { body: { spec: {} } });
  return join(
    folderWith({ config: readFileSync(server.kubeconfig, "utf8").replace(server.token, status.token) }),
    "config",
  );
}

describe("check --live", () => {
  test("judges what exists as an update, under the cluster's policies, params and CRDs", () => {
    const widget = { ...named("example.com/v1", "Widget", "tiny", "shop"), size: 0 };
    const objects = [
      deployment("web", 2, "shop"),
      deployment("cart", 1, "shop"),
      deployment("new", 1, "shop"),
      deployment("lost", 1, "nowhere"),
      widget,
    ];
    const { answers, results, code, summary, kubeVersion } = check({ "a.yaml": objects }, ["a.yaml", "--no-pods"]);
    expect(answers).toEqual([
      "UPDATE web false",
      "UPDATE cart true",
      "CREATE new true",
      "CREATE lost false",
      "CREATE tiny false",
    ]);
    expect(results[0]?.message).toContain("shrink slowly");
    expect(results[3]?.message).toBe('namespaces "nowhere" not found');
    expect({ code, kubeVersion, unchecked: summary.unchecked }).toEqual({
      code: 1,
      kubeVersion: server.kubeVersion,
      unchecked: 0,
    });
  });

  test("files win over the cluster", () => {
    const files = { "p.yaml": [configMap("limits", { step: "9" })], "a.yaml": [deployment("web", 2, "shop")] };
    expect(check(files, ["-p", "p.yaml", "a.yaml", "--no-pods"]).answers).toEqual(["UPDATE web true"]);
  });

  test("with -p alone, audits what runs", () => {
    expect(check({ "p.yaml": replicaLimit() }, ["-p", "p.yaml", "--no-pods"]).answers).toEqual([
      "UPDATE cart true",
      "UPDATE web false",
    ]);
  });

  test("an audit makes objects anew for a policy that sees no updates, and minds workloads' Pods", () => {
    const noDatabases = policy("p", [{ expression: "object.metadata.labels.app != 'db'" }], {
      resource: "pods",
      operations: ["CREATE"],
    });
    const { results } = check({ "p.yaml": noDatabases }, ["-p", "p.yaml"]);
    expect(results.filter(({ allowed }) => !allowed).map(({ name, podOf }) => podOf?.kind ?? name)).toEqual([
      "db-0",
      "db-1",
      "StatefulSet",
    ]);
  });

  test("an audit reads every page, and every digit", () => {
    const ofMaps = check({ "p.yaml": policy("p", [{ expression: "true" }], { resource: "configmaps" }) }, [
      "-p",
      "p.yaml",
      "-n",
      "shop",
    ]);
    expect(ofMaps.summary.checked).toBe(MAPS_TO_PAGE);
    const exact = policy("p", [{ expression: "object.size % 10 == 7" }], { resource: "widgets" });
    expect(check({ "p.yaml": exact }, ["-p", "p.yaml"]).answers).toEqual(["UPDATE vast true"]);
  });

  test("a kind that the user may not list is named, and the run is unchecked", async () => {
    const kubeconfig = await readerWithout("limitranges");
    const { notes, errors, answers, code } = check(
      { "a.yaml": [deployment("cart", 2, "shop")] },
      ["a.yaml", "--no-pods", "--fail-on", "unchecked"],
      kubeconfig,
    );
    expect({ errors, answers, code }).toEqual({ errors: [], answers: ["UPDATE cart true"], code: 1 });
    expect(notes.filter(({ unchecked }) => unchecked)).toMatchObject([
      { code: "live-unreadable", message: expect.stringContaining("limitranges in namespace shop") },
    ]);
  });

  test("without the policies there is no answer", async () => {
    const { errors, code } = check(
      { "a.yaml": [deployment("web", 2, "shop")] },
      ["a.yaml"],
      await readerWithout("validatingadmissionpolicies"),
    );
    expect(code).toBe(2);
    expect(errors).toMatchObject([{ message: expect.stringContaining("could not read validatingadmissionpolicies") }]);
  });

  test("a context that does not exist is a plain error", () => {
    const { code, stderr } = kadmit([
      "check",
      "--live",
      "--kubeconfig",
      server.kubeconfig,
      "--context",
      "other",
      "examples/check/manifests",
    ]);
    expect({ code, stderr }).toEqual({
      code: 2,
      stderr: 'kadmit: the kubeconfig has no context "other"; it has test\n',
    });
  });
});

describe("drain --live", () => {
  function drain(...args: string[]): DrainReport {
    return JSON.parse(
      kadmit(["drain", "--live", "-o", "json", ...args], { env: { KUBECONFIG: server.kubeconfig } }).stdout,
    );
  }

  test("counts a budget's pods on every node, and their owner's replicas", () => {
    const { budgets, drains, errors, notes } = drain("node-a");
    expect(errors).toEqual([]);
    expect(notes.map(({ code }) => code)).not.toContain("owner-missing");
    expect(budgets).toMatchObject([
      { name: "db", status: { expectedPods: 2, currentHealthy: 2, disruptionsAllowed: 0 } },
    ]);
    expect(drains).toMatchObject([{ nodes: ["node-a"], completes: false, blockers: [{ pod: "shop/db-0" }] }]);
  });

  test("tries a budget from a file in place of the cluster's", () => {
    const relaxed = {
      ...named("policy/v1", "PodDisruptionBudget", "db", "shop"),
      spec: { maxUnavailable: 1, selector: { matchLabels: { app: "db" } } },
    };
    const { drains, notes } = drain("-f", folderWith({ "budget.yaml": documents(relaxed) }));
    expect(drains.map(({ nodes, completes }) => `${nodes} ${completes}`)).toEqual(["node-a true", "node-b true"]);
    expect(notes.filter(({ unchecked }) => unchecked)).toEqual([]);
  });
});
