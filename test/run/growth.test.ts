import { expect, test } from "vitest";
import { createCluster, type Manifest, readManifests } from "../../src/index.js";

test("a long JSON List after --- is read item by item, and so is what follows it", () => {
  const item = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" }, data: { text: "x".repeat(1_000_000) } };
  const list = JSON.stringify({ apiVersion: "v1", items: Array(9).fill(item), kind: "List" }, null, 1);
  const kinds = readManifests(`---\n${list}\n---\napiVersion: v1\nkind: Secret\n`).map(({ kind }) => kind);
  expect(kinds).toEqual([...Array(9).fill("ConfigMap"), "Secret"]);
});

test("mutations that double an object again and again are refused at the limit", () => {
  const mutations = Array.from({ length: 26 }, (_, i) => ({
    patchType: "JSONPatch",
    jsonPatch: { expression: `[JSONPatch{op: "add", path: "/spec/k${i}", value: object.spec}]` },
  }));
  const resourceRules = [
    { apiGroups: ["example.com"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["widgets"] },
  ];
  const policy: Manifest = {
    apiVersion: "admissionregistration.k8s.io/v1beta1",
    kind: "MutatingAdmissionPolicy",
    metadata: { name: "double" },
    spec: { matchConstraints: { resourceRules }, reinvocationPolicy: "Never", mutations },
  };
  const widget = {
    apiVersion: "example.com/v1",
    kind: "Widget",
    metadata: { name: "w" },
    spec: { text: "x".repeat(5000) },
  };
  expect(createCluster([policy], { assumeBindings: true }).admit(widget)).toMatchObject({
    allowed: false,
    code: 413,
    message: expect.stringContaining("limit of 3 MiB"),
  });
});
