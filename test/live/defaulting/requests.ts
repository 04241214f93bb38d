import fc from "fast-check";
import {
  cloneJson,
  isObject,
  type Json,
  type JsonObject,
  mergePatch,
  stringifyJson,
  valueAt,
} from "../../../src/api/json.js";
import type { Manifest } from "../../../src/api/manifest.js";
import type { Kind } from "../../../src/schema/kind.js";
import { fieldSchema, type Schema } from "../../../src/schema/schema.js";
import { type CaseRequest, seeded } from "../../../tools/control-plane/index.js";
import { NAMESPACES } from "./setup.js";
import { merged, one, record, type Shape } from "./shapes.js";
import type { Subject } from "./subjects.js";

const OWNER = { apiVersion: "v1", kind: "ConfigMap", name: "a", uid: "1", controller: true };
const ANY_METADATA = {
  labels: { own: "yes" },
  annotations: { "example.com/Note": "a" },
  finalizers: ["example.com/keep"],
  ownerReferences: [OWNER],
};

/** Kinds differ in which of these they accept. */
const ODD_METADATA: JsonObject[] = [
  ...["a.b", "1", "A:b", "a%", "a".repeat(53), "a".repeat(64), "a".repeat(254)].map((name) => ({ name })),
  ...["made-", "Made", "_-", "a".repeat(70)].map((generateName) => ({ name: null, generateName })),
  { finalizers: ["bare"] },
  { generation: 5 },
];
/** These every kind treats alike. */
const FAULTY_METADATA: JsonObject[] = [
  { labels: { own: "not valid" } },
  { annotations: { "not valid": "" } },
  { annotations: { large: "a".repeat(2 ** 18) } },
  { finalizers: ["orphan", "foregroundDeletion"] },
  { ownerReferences: [OWNER, OWNER] },
  { ownerReferences: [OWNER, { ...OWNER, uid: "2" }] },
  { ownerReferences: [{ ...OWNER, kind: "Event" }] },
  { generation: -1 },
];

/** Leaves out the fields that a release does not have. */
function known(value: Json, schema: Schema): Json {
  const { items } = schema;
  if (Array.isArray(value)) return items ? value.map((item) => known(item, items)) : value;
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, field]) => {
      const inner = fieldSchema(schema, name);
      return inner && field !== undefined ? [[name, known(field, inner)]] : [];
    }),
  );
}

/** Each kind draws other values from the one seed. */
function sample(shape: Shape, count: number, { kind }: Kind): JsonObject[] {
  const { seed, numRuns } = seeded(count);
  const salt = [...kind].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return fc.sample(merged(shape), { seed: seed * 10_000 + salt, numRuns, unbiased: true }) as JsonObject[];
}

/** Objects of a kind, most of them valid. No two have the same name. */
export function objectsOf({ apiVersion, body }: Subject, kind: Kind, count: number): Manifest[] {
  const common = record({ namespace: one(...NAMESPACES) }, {}, ANY_METADATA);
  return sample({ body, common }, count, kind).map((parts, i) => {
    const { namespace, ...metadata } = parts.common as JsonObject;
    Object.assign(metadata, { name: `${kind.version}-${i}` }, kind.namespaced && { namespace });
    return known(mergePatch(parts.body, { apiVersion, kind: kind.kind, metadata }), kind.schema) as Manifest;
  });
}

export function withOddMetadata(object: Manifest): CaseRequest[] {
  return [...ODD_METADATA, ...(object.kind === "ConfigMap" ? FAULTY_METADATA : [])].map((metadata) => ({
    name: `${object.kind} with ${stringifyJson(metadata).slice(0, 80)}`,
    object: mergePatch(object, { metadata }) as Manifest,
  }));
}

/** Updates of valid objects: of their metadata, and of whatever else the subject lists. */
export function updatesOf({ updates }: Subject, kind: Kind, objects: Manifest[]): CaseRequest[] {
  const relabelled = {
    metadata: record({}, { labels: { more: "yes" }, annotations: { more: "yes" } }, { generation: 9, uid: null }),
  };
  return Object.entries({ "": {}, ...updates }).flatMap(([subresource, change]) => {
    const patches = sample({ change: one(change, change, {}), relabelled }, objects.length, kind);
    return objects.map((existing, i) => ({
      name: `${kind.kind} ${existing.metadata?.name}, updated${subresource && ` through ${subresource}`}`,
      operation: "UPDATE" as const,
      existing,
      patch: known(
        { ...(patches[i]?.relabelled as JsonObject), ...(patches[i]?.change as JsonObject) },
        kind.schema,
      ) as JsonObject,
      ...(subresource && { subresource }),
    }));
  });
}

const ZEROS: Partial<Record<Schema["type"], Json[]>> = {
  boolean: [false],
  integer: [0],
  number: [0],
  string: [""],
  "int-or-string": [0, ""],
  array: [[]],
};

/**
 * Each field of each struct in `objects`, set to its zero value in the first object that has such a struct.
 * `done` has the structs that need no more.
 */
export function zeroed(kind: Kind, objects: Manifest[], done: Set<string>): CaseRequest[] {
  const requests: CaseRequest[] = [];
  function visit(root: Manifest, value: Json | undefined, schema: Schema | undefined, path: (string | number)[]): void {
    if (Array.isArray(value)) value.forEach((item, i) => visit(root, item, schema?.items, [...path, i]));
    if (!isObject(value) || !schema?.properties) return;
    const isNew = !done.has(schema.name ?? kind.kind);
    done.add(schema.name ?? kind.kind);
    for (const [field, inner] of schema.properties) {
      visit(root, value[field], inner, [...path, field]);
      // Without these two, a manifest is not a request for any resource.
      if (!isNew || (path.length === 0 && (field === "apiVersion" || field === "kind"))) continue;
      for (const zero of inner.format === "quantity" ? [0] : (ZEROS[inner.type] ?? [{}])) {
        const object = cloneJson(root);
        (valueAt(object, ...path) as JsonObject)[field] = zero;
        requests.push({ name: `${kind.kind} with ${[...path, field].join(".")}: ${stringifyJson(zero)}`, object });
      }
    }
  }
  for (const object of objects) visit(object, object, kind.schema, []);
  return requests;
}
