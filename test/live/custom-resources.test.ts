// Random CRD schemas and objects. Each CRD has a second version that takes anything, through which the objects that
// are to be updated get stored, faults and all.
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type FieldError, formatFieldError, formatPath } from "../../src/api/field-error.js";
import { equalJson, type Json, type JsonObject, stringifyJson } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import { applyDefaults, prepare, readBack, validate } from "../../src/kinds/lifecycle.js";
import { parseRelease, releaseOf } from "../../src/releases/release.js";
import { type Catalog, createCatalog } from "../../src/schema/catalog.js";
import type { SchemaProps } from "../../src/schema/custom/schema.js";
import { decode, decodeHeld } from "../../src/schema/decode.js";
import { type Reply, type Server, seeded, startServer } from "../../tools/control-plane/index.js";
import { schemas, valuesFor } from "./custom-resources/arbitraries.js";
import { FORMAT_SAMPLES } from "./custom-resources/samples.js";

type Status = { details?: { causes?: { field?: string; message: string }[] } };

let server: Server;
beforeAll(async () => {
  server = await startServer({ version: process.env.KADMIT_KUBE_VERSION });
});
afterAll(() => server?.stop());

function definitionOf(name: string, fields: Record<string, SchemaProps>): Manifest {
  const part = { type: "object", properties: fields };
  const strict = { type: "object", properties: { spec: part, status: part } };
  const loose = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  const versions = [
    { name: "v1", served: true, storage: false, schema: { openAPIV3Schema: strict }, subresources: { status: {} } },
    { name: "v0", served: true, storage: true, schema: { openAPIV3Schema: loose } },
  ];
  const spec = { group: "example.com", scope: "Cluster", names: { kind: name, plural: `${name}s` }, versions };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${name}s.example.com` },
    spec,
  };
}

interface Verdict {
  code: number;
  errors: string[];
  warnings: string[];
  content?: Json;
}

/** The server's words where kadmit has the same; for the rest, and on older releases, only the field. */
function wording(field: string, message: string): string {
  const ownWords = /invalid data|formatted string|Invalid duration/.test(message) || field.includes("metadata");
  return ownWords || server.minor < 34 ? field : `${field}: ${message}`;
}

const distinct = (texts: string[]) => [...new Set(texts)].sort();
const warningWording = (text: string) => (text.startsWith("unknown") ? text : wording(text.split(": ")[0] ?? "", text));

function serverVerdict({ ok, code, body, warnings }: Reply<Status & JsonObject>): Verdict {
  const causes = code === 422 ? (body.details?.causes ?? []) : [];
  return {
    code: ok ? 200 : code,
    errors: distinct(causes.map(({ field = "<nil>", message }) => wording(field, message))),
    warnings: distinct(warnings.map(warningWording)),
    content: ok ? { spec: body.spec, status: body.status } : undefined,
  };
}

function ourWording(error: FieldError): string {
  const field = formatPath(error.path) || "<nil>";
  return wording(field, formatFieldError(error).slice(field.length + 2));
}

function ourVerdict(catalog: Catalog, sent: Manifest, stored?: Manifest, subresource = ""): Verdict {
  const kind = catalog.find(sent.apiVersion, sent.kind);
  if (kind === undefined) throw new Error(catalog.problems[0]?.message);
  const [decoded, old] = [decode(kind, sent), stored && decodeHeld(kind, stored)];
  if (decoded.refusal || old?.refusal) return { code: 400, errors: [], warnings: [] };
  const { object, unknownFields } = decoded;
  const warnings = server.minor < 25 ? [] : unknownFields.map((path) => `unknown field "${formatPath(path)}"`);
  const context = {
    release: releaseOf(server.minor),
    oldObject: old?.object,
    subresource,
    catalog,
    warn: (text: string) => warnings.push(text),
  };
  applyDefaults(kind, object, context.release);
  prepare(kind, object, context);
  const errors = distinct(validate(kind, object, context).map(ourWording));
  const { spec, status } = readBack(kind, object, releaseOf(server.minor), catalog);
  const said = { errors, warnings: distinct(warnings.map(warningWording)) };
  return errors.length > 0 ? { code: 422, ...said } : { code: 200, ...said, content: { spec, status } };
}

const differences: string[] = [];
const codes: number[] = [];

function compare(about: unknown, theirs: Verdict, ours: Verdict): void {
  codes.push(theirs.code);
  if (equalJson({ ...theirs }, { ...ours })) return;
  differences.push(`${stringifyJson(about)}\n  server ${stringifyJson(theirs)}\n  kadmit ${stringifyJson(ours)}`);
}

/** Compares the verdict on a CRD with this one field, and says whether the server takes it. */
async function isAccepted(field: SchemaProps): Promise<boolean> {
  const crd = definitionOf("probe", { field });
  const reply = await server.call("POST", `${(await server.locate(crd)).collection}?dryRun=All`, { body: crd });
  const verdictOnly = (code: number): Verdict => ({ code, errors: [], warnings: [] });
  const ours = ourVerdict(createCatalog(parseRelease(server.kubeVersion), []), crd);
  compare(
    { field, server: reply.message, kadmit: ours.errors },
    verdictOnly(reply.ok ? 200 : reply.code),
    verdictOnly(ours.code),
  );
  return reply.ok;
}

interface Field {
  name: string;
  props: SchemaProps;
  values: Json[];
}

/** Creates an object with each value of the field, and updates it to the next value and to the same. */
async function compareValues(
  catalog: Catalog,
  kind: string,
  { name, props, values }: Field,
  updates: boolean,
): Promise<void> {
  for (const [index, value] of values.entries()) {
    const object = {
      apiVersion: "example.com/v1",
      kind,
      metadata: { name: `${name}-${index}` },
      spec: { [name]: value },
    };
    const { collection, item } = await server.locate(object);
    const created = await server.call<Status>("POST", `${collection}?dryRun=All`, { body: object });
    compare({ props, value }, serverVerdict(created), ourVerdict(catalog, object));
    if (!updates || created.code === 400) continue;

    const [part, subresource] = index % 3 === 0 ? ["status", "status"] : ["spec", ""];
    await server.create({ ...object, apiVersion: "example.com/v0", spec: {}, [part]: object.spec });
    const stored: KubeObject = await server.get(object);
    for (const next of [value, values[index + 1] ?? null]) {
      const body = { ...stored, [part]: { [name]: next, other: 1 } };
      const updated = await server.call<Status>("PUT", `${item}${subresource && "/status"}?dryRun=All`, { body });
      compare({ props, value, next, part }, serverVerdict(updated), ourVerdict(catalog, body, stored, subresource));
    }
  }
}

async function compareOn(kind: string, fields: readonly Field[], updates: boolean): Promise<void> {
  const crd = definitionOf(kind, {
    ...Object.fromEntries(fields.map(({ name, props }) => [name, props])),
    other: { type: "integer" },
  });
  await server.create(crd);
  const catalog = createCatalog(parseRelease(server.kubeVersion), [crd]);
  await Promise.all(fields.map((field) => compareValues(catalog, kind, field, updates)));
}

test("formats are checked as on the server", async () => {
  differences.length = 0;
  const fields = Object.entries(FORMAT_SAMPLES).map(([format, texts]) => ({
    name: format,
    props: { type: "string", format },
    values: [...texts, "", 1, 1.5, true, []],
  }));
  await compareOn("format", fields, false);
  expect(differences).toEqual([]);
});

test("random schemas prune, default and validate as on the server", async () => {
  differences.length = 0;
  codes.length = 0;
  const { seed, numRuns: batches } = seeded(3);
  for (let batch = 0; batch < batches; batch++) {
    const drawn = fc.sample(schemas(2), { seed: seed * 1000 + batch, numRuns: 10 });
    const accepted = await Promise.all(drawn.map(isAccepted));
    const fields = drawn
      .filter((_, index) => accepted[index])
      .map((props, index) => ({
        name: `f${index}`,
        props,
        values: fc.sample(valuesFor(props), { seed: seed + batch, numRuns: 7 }),
      }));
    await compareOn(`random${batch}x`, fields, true);
  }
  expect(differences.slice(0, 5)).toEqual([]);
  for (const code of [200, 422])
    expect(codes.filter((each) => each === code).length).toBeGreaterThan(codes.length / 10);
});
