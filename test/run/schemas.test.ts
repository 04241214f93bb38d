import { expect, test } from "vitest";
import { type CheckReport, memoryHost, runCheck } from "../../src/index.js";

const SPEC = {
  type: "object",
  additionalProperties: false,
  required: ["size"],
  "x-kubernetes-validations": [{ rule: "self.size < 10", message: "too large" }],
  properties: {
    size: { type: "integer" },
    colour: { type: ["string", "null"], default: "red" },
    port: { oneOf: [{ type: "string" }, { type: "integer" }] },
    labels: { type: "object", additionalProperties: { type: "string" } },
    other: { $ref: "#/definitions/other" },
  },
};
const SCHEMA = JSON.stringify({
  $schema: "http://json-schema.org/schema#",
  properties: { spec: SPEC },
  type: "object",
});

function check(spec: object, schema = SCHEMA, apiVersion = "example.com/v1"): Promise<CheckReport> {
  const host = memoryHost({
    "catalog/example.com/widget_v1.json": schema,
    "widget.json": JSON.stringify({ apiVersion, kind: "Widget", metadata: { name: "a" }, spec }),
  });
  return runCheck({ paths: ["widget.json"], schemas: ["catalog"], showObjects: true }, host);
}

test("a kind with a JSON schema is defaulted and fully checked", async () => {
  const spec = { size: 1, port: "http", labels: { a: "b" }, other: { any: ["thing"] } };
  expect((await check(spec)).results).toMatchObject([
    { allowed: true, notes: [], object: { spec: { ...spec, colour: "red" } } },
  ]);
});

test.for([
  [{}, "spec.size: Required value"],
  [{ size: 10 }, "too large"],
  [{ size: 1, sise: 1 }, 'unknown field "spec.sise"'],
  [{ size: 1, port: true }, "spec.port"],
  [{ size: 1, labels: { a: 1 } }, "spec.labels.a"],
] as const)("%j is refused", async ([spec, message]) => {
  expect((await check(spec)).results[0]?.message).toContain(message);
});

test("another version has no schema", async () => {
  expect((await check({}, SCHEMA, "example.com/v2")).results[0]?.notes).toMatchObject([{ code: "crd-missing" }]);
});

test("a schema that cannot be read or used is named", async () => {
  const source = { file: "catalog/example.com/widget_v1.json" };
  expect((await check({}, '{"type": [')).errors).toMatchObject([{ source }]);
  expect((await check({}, '{"required": 1}')).notes[0]).toMatchObject({ code: "crd-unusable", source });
});
