import { equalJson, isObject } from "../../../api/json.js";
import { goQuote } from "../../../api/text.js";
import type { Release } from "../../../releases/release.js";
import { LIST_TYPE, RULES } from "../../../schema/custom/checks/tree.js";
import { formatCheck } from "../../../schema/custom/formats.js";
import { HTTPS_PORT } from "../../shared/extension-points.js";
import { keepMetadata } from "../../shared/fields.js";
import { dropGated, gated, type GatedField } from "../../shared/gates.js";
import type { Strategy } from "../../strategy.js";
import { type Definition, nodesOf } from "./definition.js";
import { validateDefinition, validateDefinitionStatus } from "./validate.js";

const DEFINITION_FIELDS: readonly GatedField<Definition>[] = [
  gated("CustomResourceFieldSelectors", "selectableFields", ({ spec }) => spec.versions ?? []),
  gated("CustomResourceValidationExpressions", RULES, ({ spec }) => nodesOf(spec)),
  gated("CRDValidationRatcheting", "optionalOldSelf", ({ spec }) =>
    nodesOf(spec).flatMap((props) => props[RULES] ?? []),
  ),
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
    const { webhook } = spec.conversion;
    if (webhook && !webhook.clientConfig && !webhook.conversionReviewVersions) delete spec.conversion.webhook;
    if (!status.storedVersions?.length) recordStorageVersion(definition);
  },
  newStatus: () => ({ conditions: null, acceptedNames: { plural: "", kind: "" }, storedVersions: null }),
  generation: ["spec"],
  prepare(definition, context) {
    const { oldObject } = context;
    recordStorageVersion(definition);
    // Kubernetes oddity: a field that is about to be dropped counts as a change.
    if (oldObject && !equalJson(definition.spec, oldObject.spec))
      definition.metadata.generation = (oldObject.metadata.generation ?? 0) + 1;
    dropGated(DEFINITION_FIELDS, definition, oldObject, context);
  },
  prepareStatus: keepMetadata,
  validate: validateDefinition,
  validateStatus: validateDefinitionStatus,
  warnings(definition, { release, oldObject }) {
    if (!release.has("crd-format-warnings")) return [];
    const known = new Set(oldObject && schemaWarnings(oldObject, release));
    return schemaWarnings(definition, release).filter((warning) => !known.has(warning));
  },
};

function schemaWarnings(definition: Definition, release: Release): string[] {
  const sets = release.has("crd-set-of-objects-warning")
    ? nodesOf(definition.spec).filter((props) => props[LIST_TYPE] === "set")
    : [];
  const unfit = ["array", "object"].filter((type) => sets.some(({ items }) => isObject(items) && items.type === type));
  return [
    ...unrecognizedFormats(definition, release).map((format) => `unrecognized format ${goQuote(format)}`),
    ...unfit.map(
      (type) =>
        `${LIST_TYPE}: set for items of type "${type}" is not supported by server-side apply or CEL validation rules`,
    ),
  ];
}

function unrecognizedFormats({ spec }: Definition, release: Release): string[] {
  function isKnown(type: string | undefined, format: string): boolean {
    if (type !== "string" && !release.has("custom-number-formats")) return true;
    if (!type || type === "string") return formatCheck(format, release) !== undefined;
    return ["integer int32", "integer int64", "number float", "number double"].includes(`${type} ${format}`);
  }
  return [...new Set(nodesOf(spec).flatMap(({ type, format }) => (format && !isKnown(type, format) ? format : [])))];
}
