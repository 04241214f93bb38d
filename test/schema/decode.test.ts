import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatPath } from "../../src/api/field-error.js";
import { cloneJson, type Json, type JsonObject, valueAt } from "../../src/api/json.js";
import { decode, nearMissOf, throughStorage } from "../../src/schema/decode.js";
import type { Schema } from "../../src/schema/schema.js";
import { catalogOf, decoded, kindIn, widgetKind } from "./helpers.js";

const catalog = catalogOf("1.34");
const pod = kindIn(catalog, "v1", "Pod");

describe("built-in kinds", () => {
  test("zeros vanish unless the field is a pointer or always written", () => {
    const spec = {
      hostNetwork: false,
      hostUsers: false,
      priority: 0,
      nodeName: "",
      volumes: [],
      nodeSelector: {},
      affinity: {},
    };
    expect(decoded(pod, { spec })).toEqual({
      apiVersion: "v1",
      kind: "Pod",
      metadata: {},
      spec: { hostUsers: false, priority: 0, affinity: {}, containers: null },
      status: {},
    });
  });

  test("a null item or map value is its type's zero", () => {
    const { spec } = decoded(pod, { spec: { containers: [null], nodeSelector: { a: null }, overhead: { cpu: null } } });
    expect(spec).toEqual({
      containers: [{ name: "", resources: {} }],
      nodeSelector: { a: "" },
      overhead: { cpu: "0" },
    });
  });

  test("an empty list that is always written is null only after storage", () => {
    const role = kindIn(catalog, "rbac.authorization.k8s.io/v1", "Role");
    const object = decoded(role, { rules: [] });
    expect([object.rules, throughStorage(role, object).rules]).toEqual([[], null]);
  });

  test("an unset creation time is null before 1.34", () => {
    expect(decoded(kindIn(catalogOf("1.33"), "v1", "Pod"), {}).metadata).toEqual({ creationTimestamp: null });
  });

  const scalars: [string, string, string[], [Json, Json | undefined][]][] = [
    [
      "v1",
      "Pod",
      ["spec", "overhead", "cpu"],
      [
        [0.5, "500m"],
        [" 1000 ", "1k"],
        ["1024Mi", "1Gi"],
        ["1gb", undefined],
        [true, undefined],
      ],
    ],
    [
      "v1",
      "Pod",
      ["spec", "priority"],
      [
        [2 ** 31 - 1, 2 ** 31 - 1],
        [2 ** 31, undefined],
        [1.5, undefined],
        ["1", undefined],
      ],
    ],
    [
      "v1",
      "Pod",
      ["spec", "activeDeadlineSeconds"],
      [
        [2n ** 63n - 1n, 2n ** 63n - 1n],
        [1e18, 10n ** 18n],
        [2 ** 63, undefined],
      ],
    ],
    [
      "v1",
      "Pod",
      ["status", "startTime"],
      [
        ["2024-03-01T01:30:00.9+02:00", "2024-02-29T23:30:00Z"],
        ["2023-02-29T00:00:00Z", undefined],
        ["", undefined],
      ],
    ],
    [
      "v1",
      "Event",
      ["eventTime"],
      [
        ["2024-01-01T00:00:00.000001Z", "2024-01-01T00:00:00.000001Z"],
        ["2024-01-01T00:00:00Z", undefined],
      ],
    ],
    [
      "v1",
      "Secret",
      ["data", "a"],
      [
        ["aG\nl=", "aGk="],
        [[104, 105], "aGk="],
        ["aGk", undefined],
        ["a-_k", undefined],
      ],
    ],
    [
      "policy/v1",
      "PodDisruptionBudget",
      ["spec", "minAvailable"],
      [
        ["1", "1"],
        [0, 0],
        [0.5, undefined],
      ],
    ],
    [
      "apps/v1",
      "ControllerRevision",
      ["data"],
      [
        [
          { a: [null], b: false },
          { a: [null], b: false },
        ],
      ],
    ],
  ];

  test.each(scalars)("%s %s: %s", (apiVersion, name, path, pairs) => {
    for (const [given, expected] of pairs) {
      const fields = path.reduceRight<Json>((inner, key) => ({ [key]: inner }), given) as JsonObject;
      const result = decode(kindIn(catalog, apiVersion, name), fields);
      expect(result.refusal ? undefined : valueAt(result.object, ...path)).toEqual(expected);
    }
  });

  test("every wrong type is named, and a secret's bytes are not shown", () => {
    const { refusal } = decode(kindIn(catalog, "v1", "Secret"), { data: { password: "hunter2" }, immutable: "yes" });
    expect(refusal).toMatchObject({
      code: 400,
      message:
        'Secret in version "v1" cannot be handled as a Secret: data.password: Invalid value: must be base64, ' +
        'immutable: Invalid value: "yes": must be true or false, not a string',
    });
  });

  test("unknown fields are listed in document order, with their near misses", () => {
    const result = decode(pod, { spec: { zone: null, containers: [{ imagePullPolicyy: "Never" }] }, Status: {} });
    const paths = result.refusal ? [] : result.unknownFields;
    expect(paths.map(formatPath)).toEqual(["spec.zone", "spec.containers[0].imagePullPolicyy", "Status"]);
    expect(paths.map((path) => nearMissOf(pod, path))).toEqual([undefined, "imagePullPolicy", "status"]);
  });

  test("the options of a CONNECT have no metadata of their own", () => {
    const object = decoded(kindIn(catalog, "v1", "PodExecOptions"), { command: ["sh"], tty: false });
    expect([Object.keys(object), object.metadata.name]).toEqual([["apiVersion", "kind", "command"], undefined]);
  });

  test("__proto__ and constructor are ordinary keys", () => {
    const result = decode(pod, JSON.parse('{"metadata":{"labels":{"__proto__":"a"}},"constructor":1,"__proto__":{}}'));
    expect(result.refusal ?? [Object.keys(result.object.metadata.labels ?? {}), result.unknownFields]).toEqual([
      ["__proto__"],
      [["constructor"], ["__proto__"]],
    ]);
  });

  function arbitraryFor(schema: Schema, depth: number): fc.Arbitrary<Json> {
    const leaf = fc.constantFrom<Json>(null, "", "1Gi", 0, 7, false, [], {});
    const inner = schema.items ?? schema.values;
    if (depth === 0) return leaf;
    if (inner) return arbitraryFor(inner, depth - 1).map((value) => (schema.items ? [value] : { key: value }));
    const fields = [...(schema.properties ?? [])];
    if (fields.length === 0) return leaf;
    return fc
      .constantFrom(...fields)
      .chain(([key, field]) => arbitraryFor(field, depth - 1).map((value) => ({ [key]: value })));
  }

  test("decoding leaves its input alone, and decoding again changes nothing", () => {
    const cases = fc
      .constantFrom(...catalog.kinds())
      .chain((kind) => fc.tuple(fc.constant(kind), arbitraryFor(kind.schema, 7)));
    let accepted = 0;
    for (const [kind, value] of fc.sample(cases, { seed: 1, numRuns: 2000 })) {
      const before = cloneJson(value);
      const result = decode(kind, value as JsonObject);
      expect(value).toEqual(before);
      if (result.refusal) continue;
      accepted++;
      expect(decode(kind, result.object)).toEqual({ object: result.object, unknownFields: [] });
    }
    expect(accepted).toBeGreaterThan(400);
  });
});

describe("custom kinds", () => {
  test("are pruned and defaulted", () => {
    const kind = widgetKind({
      type: "object",
      properties: {
        size: { type: "integer", default: 1 },
        note: { type: "string" },
        blank: { type: "string", nullable: true, default: "x" },
        limits: { type: "object", default: {}, properties: { cpu: { type: "string", default: "1" } } },
        free: {
          type: "object",
          "x-kubernetes-preserve-unknown-fields": true,
          properties: { closed: { type: "object" } },
        },
      },
    });
    const spec = { zone: 1, size: null, note: null, blank: null, free: { a: { b: null }, closed: { c: 1 } } };
    expect(decode(kind, { spec, metadata: { colour: 1, labels: {} } })).toEqual({
      object: {
        metadata: {},
        spec: { size: 1, blank: null, limits: { cpu: "1" }, free: { a: { b: null }, closed: {} } },
      },
      unknownFields: [
        ["metadata", "colour"],
        ["spec", "free", "closed", "c"],
        ["spec", "zone"],
      ],
    });
  });

  test("a guessed kind keeps everything but decodes its metadata", () => {
    const kind = catalog.guess("example.com/v1", "Gadget", { namespaced: false });
    expect(decoded(kind, { spec: { a: null, b: [] }, metadata: { name: "" } })).toMatchObject({
      spec: { a: null, b: [] },
    });
    expect(decode(kind, { metadata: { labels: { a: 1 } } }).refusal?.message).toContain("metadata.labels.a");
  });
});
