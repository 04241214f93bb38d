// A webhook sees an object before it is validated, so every field of every kind can be tried at once.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { isObject, type Json, type JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { applyDefaults } from "../../src/kinds/lifecycle.js";
import { parseRelease, releaseOf } from "../../src/releases/release.js";
import { createCatalog } from "../../src/schema/catalog.js";
import { decode } from "../../src/schema/decode.js";
import type { Kind } from "../../src/schema/kind.js";
import type { Schema } from "../../src/schema/schema.js";
import { RELEASES, type Server, scaled, startServer, waitFor } from "../../tools/control-plane/index.js";
import { openApiDocuments } from "../../tools/schemas/observe.js";

/** What goes in the fields at the bottom. Everything above them is present, and each list has one item. */
const FILLINGS: Readonly<Record<string, (schema: Schema) => Json | undefined>> = {
  zeros: ({ type, format }) => {
    if (type === "string") return format === "quantity" ? "0.0" : format?.includes("time") ? null : "";
    return type === "boolean" ? false : type === "any" ? {} : type === "object" || type === "array" ? undefined : 0;
  },
  nulls: ({ type }) => (type === "object" || type === "array" ? undefined : null),
  "empty lists and maps": ({ items, values, properties }) => {
    if ((items ?? values)?.properties || properties) return undefined;
    return items ? [] : values ? {} : null;
  },
  "empty structs": ({ properties, items, values }) => {
    if (properties) return [...properties.values()].some((field) => (field.items ?? field).properties) ? undefined : {};
    return items?.properties || values?.properties ? undefined : null;
  },
};

/** The server wipes these before any webhook is called. */
const SERVER_OWNED = ["managedFields", "deletionGracePeriodSeconds"];

function fill(schema: Schema, filling: (schema: Schema) => Json | undefined, within: readonly unknown[] = []): Json {
  const filled = filling(schema);
  if (filled !== undefined) return filled;
  if (schema.items) return [fill(schema.items, filling, within)];
  if (schema.values) return { key: fill(schema.values, filling, within) };
  if (within.includes(schema.name)) return {};
  const fields = [...(schema.properties ?? [])].filter(([name]) => !SERVER_OWNED.includes(name));
  return Object.fromEntries(fields.map(([name, field]) => [name, fill(field, filling, [...within, schema.name])]));
}

const isZero = (value: Json | undefined) => !value || (typeof value === "object" && Object.keys(value).length === 0);

/** The places where the server has a zero or nothing, and kadmit has something else. */
function zeroDifferences(server: Json | undefined, ours: Json | undefined, path: string): string[] {
  if (Array.isArray(server) && Array.isArray(ours)) return zeroDifferences(server[0], ours[0], `${path}[]`);
  if (isObject(server) && isObject(ours)) {
    const keys = [...new Set([...Object.keys(server), ...Object.keys(ours)])];
    return keys.flatMap((key) => zeroDifferences(server[key], ours[key], `${path}.${key}`));
  }
  if (server === ours || !isZero(server)) return [];
  return [`${path}: server ${JSON.stringify(server)}, kadmit ${JSON.stringify(ours)}`];
}

describe.each(Object.keys(RELEASES).slice(-scaled(1)))("decoding on %s", (version) => {
  const catalog = createCatalog(parseRelease(version), []);
  let server: Server;
  let stopWebhook: () => void;

  /** The webhook refuses everything, with the object as its message. */
  async function seenByServer(object: Manifest): Promise<JsonObject | undefined> {
    const { message } = await server.call("POST", `${(await server.locate(object)).collection}?dryRun=All`, {
      body: object,
    });
    const [, seen] = message.split("denied the request: ");
    return seen === undefined ? undefined : JSON.parse(seen);
  }

  beforeAll(async () => {
    const flags = [
      "--runtime-config=api/all=true",
      "--feature-gates=AllAlpha=true,AllBeta=true",
      "--disable-admission-plugins=ServiceAccount,Priority,RuntimeClass,DefaultTolerationSeconds,LimitRanger",
    ];
    server = await startServer({ version, flags, policyFeatures: false });
    const [cert, key] = [await readFile(server.caFile), await readFile(server.caFile.replace(/crt$/, "key"))];
    const webhook = createServer({ cert, key }, async (request, response) => {
      const review = (await json(request)) as { request: { uid: string; dryRun: boolean; object: Json } };
      const { uid, dryRun, object } = review.request;
      response.setHeader("content-type", "application/json");
      response.end(
        JSON.stringify({ ...review, response: { uid, allowed: !dryRun, status: { message: JSON.stringify(object) } } }),
      );
    }).listen(0, "127.0.0.1");
    await once(webhook, "listening");
    stopWebhook = () => webhook.close().closeAllConnections();
    const url = `https://127.0.0.1:${(webhook.address() as AddressInfo).port}`;
    await server.create({
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "MutatingWebhookConfiguration",
      metadata: { name: "echo" },
      webhooks: [
        {
          name: "echo.example.com",
          admissionReviewVersions: ["v1"],
          sideEffects: "None",
          clientConfig: { url, caBundle: cert.toString("base64") },
          rules: [{ apiGroups: ["*"], apiVersions: ["*"], resources: ["*"], operations: ["CREATE"] }],
        },
      ],
    });
    await waitFor("the webhook", () => seenByServer({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" } }));
  });

  afterAll(async () => {
    await server?.stop();
    stopWebhook?.();
  });

  async function differencesFor(
    kind: Kind,
    filling: (schema: Schema) => Json | undefined,
  ): Promise<string[] | undefined> {
    const object = { ...(fill(kind.schema, filling) as JsonObject), apiVersion: kind.apiVersion, kind: kind.kind };
    const seen = await seenByServer(object);
    const decoded = decode(kind, object);
    if (decoded.refusal) return [decoded.refusal.message];
    applyDefaults(kind, decoded.object, releaseOf(server.minor));
    return seen && zeroDifferences(seen, decoded.object, `${kind.apiVersion} ${kind.kind}`);
  }

  test.each(Object.entries(FILLINGS))("%s stay or vanish as on the server", async (_, filling) => {
    const results: (string[] | undefined)[] = [];
    // The old EndpointSlice copies `nodeName` into `topology` when it is converted, which is not modelled.
    const kinds = catalog.kinds().filter(({ apiVersion }) => apiVersion !== "discovery.k8s.io/v1beta1");
    for (const kind of kinds) results.push(await differencesFor(kind, filling));
    expect(results.filter(Boolean).length).toBeGreaterThan(50);
    expect(results.flatMap((each) => each ?? [])).toEqual([]);
  });

  test("the server's OpenAPI gives the oldest catalog this release's kinds and fields", async () => {
    const live = createCatalog(parseRelease("1.24"), [], await openApiDocuments(server));
    const shapeOf = (schema: Schema) =>
      fill(schema, ({ type }) => (type === "object" || type === "array" ? undefined : type));
    for (const { apiVersion, kind, resource, namespaced, subresources, schema } of catalog.kinds()) {
      expect(live.find(apiVersion, kind)).toMatchObject({ resource, namespaced, subresources });
      expect(shapeOf(live.find(apiVersion, kind)?.schema ?? { type: "any" })).toEqual(shapeOf(schema));
    }
  });
});
