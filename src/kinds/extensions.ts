// The kinds that extend the API server: webhook configurations, APIServices and CRDs.
import { type FieldError, invalid } from "../api/field-error.js";
import type { MutatingWebhookConfiguration, WebhookClientConfig } from "../api/generated/built-in.js";
import { isObject, type Json, type JsonObject, valueAt } from "../api/json.js";
import type { KubeObject } from "../api/manifest.js";
import { pathSegmentErrors } from "../api/names.js";
import { STAND_IN_TIME } from "../api/stand-ins.js";
import { goQuote } from "../api/text.js";
import type { Release } from "../releases/release.js";
import { formatCheck } from "../schema/custom/formats.js";
import { validateDefinition } from "../schema/custom/validate-definition.js";
import { keepMetadata } from "./fields.js";
import { dropGated, type GatedField, gated } from "./gates.js";
import type { Strategy } from "./strategy.js";

const HTTPS_PORT = 443;

export const webhookConfigurationStrategy: Strategy<MutatingWebhookConfiguration> = {
  defaults({ kind, webhooks = [] }) {
    for (const webhook of webhooks) {
      webhook.failurePolicy ??= "Fail";
      webhook.matchPolicy ??= "Equivalent";
      webhook.namespaceSelector ??= {};
      webhook.objectSelector ??= {};
      webhook.timeoutSeconds ??= 10;
      if (kind === "MutatingWebhookConfiguration") webhook.reinvocationPolicy ??= "Never";
      if (webhook.clientConfig.service) webhook.clientConfig.service.port ??= HTTPS_PORT;
      for (const rule of webhook.rules ?? []) rule.scope ??= "*";
    }
  },
  generation: ["webhooks"],
};

type ApiService = KubeObject & { spec: { group?: string; version?: string; service?: { port?: number } } };

const LOCAL_API_SERVICE = {
  type: "Available",
  status: "True",
  reason: "Local",
  message: "Local APIServices are always available",
};

function derivedNameErrors(name: string | undefined, expected: string, rule: string): FieldError[] {
  return !name || name === expected ? [] : [invalid(["metadata", "name"], name, rule)];
}

export const apiServiceStrategy: Strategy<ApiService> = {
  defaults({ spec }) {
    if (spec.service) spec.service.port ??= HTTPS_PORT;
  },
  newStatus: ({ spec }) =>
    spec.service ? {} : { conditions: [{ ...LOCAL_API_SERVICE, lastTransitionTime: STAND_IN_TIME }] },
  prepareStatus: keepMetadata,
  nameRule: pathSegmentErrors,
  validate({ metadata, spec: { version = "", group = "" } }) {
    const expected = `${version}.${group}`;
    return derivedNameErrors(metadata.name, expected, `must be \`spec.version+"."+spec.group\`: ${goQuote(expected)}`);
  },
};

type Definition = KubeObject & {
  spec: {
    group: string;
    names: { plural: string; kind: string; singular?: string; listKind?: string };
    versions: { name: string; storage: boolean; schema?: JsonObject; selectableFields?: Json[] }[] | null;
    conversion?: { strategy: string; webhook?: { clientConfig?: WebhookClientConfig } };
  };
  status: { storedVersions?: string[] | null };
};

const DEFINITION_FIELDS: readonly GatedField<Definition>[] = [
  gated("CustomResourceFieldSelectors", "selectableFields", ({ spec }) => spec.versions ?? []),
];

function recordStorageVersion({ spec, status }: Definition): void {
  const stored = spec.versions?.find((version) => version.storage)?.name;
  if (stored !== undefined && !status.storedVersions?.includes(stored)) (status.storedVersions ??= []).push(stored);
}

export const definitionStrategy: Strategy<Definition> = {
  defaults(definition) {
    const { spec, status } = definition;
    if (spec.names.kind) {
      spec.names.singular ??= spec.names.kind.toLowerCase();
      spec.names.listKind ??= `${spec.names.kind}List`;
    }
    const service = (spec.conversion ??= { strategy: "None" }).webhook?.clientConfig?.service;
    if (service) service.port ??= HTTPS_PORT;
    if (!status.storedVersions?.length) recordStorageVersion(definition);
  },
  newStatus: () => ({ conditions: null, acceptedNames: { plural: "", kind: "" }, storedVersions: null }),
  generation: ["spec"],
  prepare(definition, { release, oldObject }) {
    recordStorageVersion(definition);
    dropGated(DEFINITION_FIELDS, definition, oldObject, release);
  },
  prepareStatus: keepMetadata,
  validate(definition, { release, oldObject }) {
    const { metadata, spec } = definition;
    return [
      ...derivedNameErrors(
        metadata.name,
        `${spec.names.plural}.${spec.group}`,
        'must be spec.names.plural+"."+spec.group',
      ),
      ...validateDefinition(definition, release, oldObject !== undefined),
    ];
  },
  warnings(definition, { release, oldObject }) {
    if (!release.has("crd-format-warnings")) return [];
    const known = new Set(oldObject && unrecognizedFormats(oldObject, release));
    const added = unrecognizedFormats(definition, release).filter((format) => !known.has(format));
    return added.map((format) => `unrecognized format ${goQuote(format)}`);
  },
};

function unrecognizedFormats({ spec }: Definition, release: Release): string[] {
  const found = new Set<string>();
  function visit(schema: Json | undefined): void {
    if (Array.isArray(schema)) schema.forEach(visit);
    if (!isObject(schema)) return;
    const { type, format, properties } = schema;
    if (type === "string" && typeof format === "string" && !formatCheck(format, release)) {
      found.add(format);
    }
    if (isObject(properties)) Object.values(properties).forEach(visit);
    [schema.items, schema.additionalProperties, schema.allOf, schema.anyOf, schema.oneOf, schema.not].forEach(visit);
  }
  for (const version of spec.versions ?? []) visit(valueAt(version.schema, "openAPIV3Schema"));
  return [...found];
}
