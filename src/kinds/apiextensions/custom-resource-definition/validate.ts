import { dns1035LabelErrors, dns1123SubdomainErrors } from "../../../api/names.js";
import { goQuote } from "../../../api/text.js";
import { parseUrl } from "../../../cel/library/url-syntax.js";
import { CelError } from "../../../cel/values.js";
import { ANY } from "../../../schema/schema.js";
import { embeddedMetadataCheck } from "../../custom-resource.js";
import { derivedName } from "../../shared/extension-points.js";
import type { ValidationContext } from "../../strategy.js";
import type { Field, Format } from "../../toolkit/field.js";
import { validateConversion } from "./conversion.js";
import type { Definition, Names, Spec } from "./definition.js";
import { validateSchemas } from "./schemas.js";
import { validateVersions } from "./versions.js";

const APPROVAL = "api-approved.kubernetes.io";
const PROTECTED_GROUP = /(^|\.)(k8s|kubernetes)\.io$/;

const kindName: Format = (text) =>
  dns1035LabelErrors(text.toLowerCase()).map(
    (complaint) => `may have mixed case, but should otherwise match: ${complaint}`,
  );

const groupName: Format = (text) => {
  const complaints = dns1123SubdomainErrors(text);
  return complaints.length > 0 || text.includes(".") ? complaints : ["should be a domain with at least one dot"];
};

function nameForms(names: Field<Names>): void {
  for (const name of ["plural", "singular"] as const) names.at(name).optional().matches(dns1035LabelErrors);
  for (const name of ["kind", "listKind"] as const) names.at(name).optional().matches(kindName);
  for (const list of ["shortNames", "categories"] as const)
    names.at(list).each((name) => name.matches(dns1035LabelErrors));
  names.at("listKind").must((name) => name !== names.value.kind, "kind and listKind may not be the same");
}

/** A stored CRD without conditions is a manifest, and a cluster would have established it. */
function isEstablished(stored: Definition | undefined): boolean {
  const conditions = stored?.status.conditions ?? [];
  return (
    stored !== undefined &&
    (conditions.length === 0 || conditions.some(({ type, status }) => type === "Established" && status === "True"))
  );
}

function validateIdentity(spec: Field<Spec>, established: boolean): void {
  const names = spec.at("names").check(nameForms);
  spec.at("group").immutable().required().matches(groupName);
  spec.at("scope").required().oneOf(["Cluster", "Namespaced"]);
  for (const name of ["plural", "singular", "kind", "listKind"] as const) names.at(name).required();
  names.at("plural").immutable();
  if (!established) return;
  spec.at("scope").immutable();
  names.at("kind").immutable();
}

/** The storage version is among them already: the server adds it. */
function storedVersions(definition: Field<Definition>): void {
  const versions = definition.value.spec.versions ?? [];
  const stored = definition.at("status").at("storedVersions") as Field<string[] | undefined>;
  const names = stored.value ?? [];
  if (names.length === 0) return stored.invalid("must have at least one stored version");
  for (const [index, { name, storage }] of versions.entries()) {
    // Kubernetes oddity: an earlier version of the same name uses the entry up.
    const isListed = names.includes(name) && versions.findIndex((each) => each.name === name) === index;
    if (storage && !isListed) stored.invalid(`must have the storage version ${name}`);
  }
  stored.each((version) => {
    if (versions.some(({ name }) => name === version.value)) return;
    version.invalid(
      "missing from spec.versions; it was a storage version, and must stay there until its objects are migrated and it is removed from status.storedVersions",
    );
  });
}

function approvalOf(annotation: string | undefined): "missing" | "waived" | "approved" | "invalid" {
  if (!annotation) return "missing";
  if (annotation.startsWith("unapproved")) return "waived";
  const url = parseUrl(annotation, true);
  return url instanceof CelError || url.host === "" || url.scheme === "" ? "invalid" : "approved";
}

function approval(definition: Field<Definition>): void {
  const annotation = definition.at("metadata").at("annotations").key(APPROVAL);
  const state = approvalOf(annotation.value);
  if (definition.isUpdate && state === approvalOf(annotation.stored)) return;
  const rule = `protected groups must have approval annotation ${goQuote(APPROVAL)}`;
  if (state === "missing") annotation.missing(rule);
  if (state === "invalid") annotation.invalid(`${rule} with either a URL or a reason starting with "unapproved"`);
}

export function validateDefinition(
  definition: Field<Definition>,
  { release, catalog, request }: ValidationContext<Definition>,
): void {
  const spec = definition.at("spec") as Field<Spec>;
  const { names, group } = spec.value;
  const established = isEstablished(definition.stored);
  if (!definition.isUpdate)
    derivedName(definition, `${names.plural}.${group}`, 'must be spec.names.plural+"."+spec.group');
  validateIdentity(spec, established);
  validateVersions(spec);
  const kind = catalog.find(definition.value.apiVersion, definition.value.kind);
  const metadata = kind?.schema.properties?.get("metadata") ?? ANY;
  if (kind) validateSchemas(spec, { release, metadata, checkMetadata: embeddedMetadataCheck(kind, release) });
  spec.at("conversion").check(validateConversion, established, request);
  validateDefinitionStatus(definition);
  storedVersions(definition);
  if (PROTECTED_GROUP.test(group)) approval(definition);
}

export function validateDefinitionStatus(definition: Field<Definition>): void {
  definition.at("status").at("acceptedNames").check(nameForms);
}
