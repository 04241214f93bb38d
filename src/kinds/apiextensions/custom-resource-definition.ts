import type { WebhookClientConfig } from "../../api/generated/built-in.js";
import { isObject, type Json, type JsonObject, valueAt } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { goQuote } from "../../api/text.js";
import type { Release } from "../../releases/release.js";
import { formatCheck } from "../../schema/custom/formats.js";
import { validateDefinition } from "../../schema/custom/validate-definition.js";
import { derivedName, HTTPS_PORT } from "../shared/extension-points.js";
import { keepMetadata } from "../shared/fields.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";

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
  validate(definition, { release }) {
    const { names, group } = definition.value.spec;
    derivedName(definition, `${names.plural}.${group}`, 'must be spec.names.plural+"."+spec.group');
    definition.report(validateDefinition(definition.value, release, definition.isUpdate));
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
