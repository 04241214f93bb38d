// A CRD's versions, and what each of them has.
import { formatPath } from "../../../api/field-error.js";
import { equalJson, type Json } from "../../../api/json.js";
import { dns1035LabelErrors } from "../../../api/names.js";
import { byteLength } from "../../../api/text.js";
import type { ScalePaths } from "../../../schema/custom/definition.js";
import { followPath } from "../../../schema/custom/props-path.js";
import type { SchemaProps } from "../../../schema/custom/schema.js";
import type { Field } from "../../toolkit/field.js";
import type { Column, Spec, Version } from "./definition.js";

const COLUMN_TYPES = ["boolean", "date", "integer", "number", "string"];
const COLUMN_FORMATS = ["byte", "date", "date-time", "double", "float", "int32", "int64", "password"];
const SELECTABLE_TYPES: readonly unknown[] = ["string", "boolean", "integer"];
const MOST_SELECTABLE = 8;
const LONGEST_WARNING = 256;
const UNPRINTABLE = /[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/u;

type Shareable = "schema" | "subresources" | "additionalPrinterColumns" | "selectableFields";

function isShared(versions: readonly Version[], part: Shareable): boolean {
  return versions.every((version) => equalJson(version[part] as Json, versions[0]?.[part] as Json));
}

/**
 * Kubernetes oddity: a part that all versions have alike is checked once, and its errors name it as a field of the
 * `spec`, where the API before v1 had it. `owners` are the versions that it belongs to.
 */
export function eachDistinct<Part extends Shareable>(
  spec: Field<Spec>,
  part: Part,
  rule: (field: Field<NonNullable<Version[Part]>>, owners: readonly [Version, ...Version[]]) => void,
): void {
  const versions = spec.at("versions").or<Version[] | null>([]) as Field<Version[]>;
  const [first, ...others] = versions.value;
  const at = (index: number) => versions.item(index).at(part) as Field<Version[Part]>;
  if (first && isShared(versions.value, part)) {
    at(0)
      .shownAs(spec, part === "schema" ? "validation" : part)
      .check(rule, [first, ...others]);
  } else {
    versions.value.forEach((version, index) => at(index).check(rule, [version]));
  }
}

function jsonPath(path: Field<string>, ...roots: string[]): void {
  if (!path.value.startsWith(".")) path.invalid("must be a simple json path starting with .");
  else if (roots.length > 0 && !roots.some((root) => path.value.startsWith(`${root}.`)))
    path.invalid(`should be a json path under ${roots.length > 1 ? "either " : ""}${roots.join(" or ")}`);
}

function scale(paths: Field<ScalePaths>): void {
  paths.at("specReplicasPath").required().check(jsonPath, ".spec");
  paths.at("statusReplicasPath").required().check(jsonPath, ".status");
  paths.at("labelSelectorPath").optional().check(jsonPath, ".spec", ".status");
}

function column(field: Field<Column>): void {
  const oneOfTypes = `must be one of ${COLUMN_TYPES.join(",")}`;
  field.at("name").required();
  field
    .at("type")
    .required(oneOfTypes)
    .must((type) => COLUMN_TYPES.includes(type), oneOfTypes);
  field.at("format").must((format) => COLUMN_FORMATS.includes(format), `must be one of ${COLUMN_FORMATS.join(",")}`);
  field.at("jsonPath").renamed("JSONPath").required().check(jsonPath);
}

function selectableFields(fields: Field<{ jsonPath: string }[]>, schema: SchemaProps, maySpare: boolean): void {
  const seen = new Set<string>();
  function selectable(path: Field<string>): void {
    const found = path.value.includes("[") ? "array notation is not allowed" : followPath(path.value, schema);
    if (typeof found === "string") return path.invalid(`is an invalid path: ${found}`);
    if (found.path[0] === "metadata") path.invalid("must not point to fields in metadata");
    if (!SELECTABLE_TYPES.includes(found.props.type))
      path.invalid("must point to a field of type string, boolean or integer");
    if (seen.has(formatPath(found.path))) path.duplicate();
    seen.add(formatPath(found.path));
  }
  fields.each((field) => field.at("jsonPath").required().check(selectable));
  if (seen.size > MOST_SELECTABLE && !maySpare) fields.tooMany(seen.size, MOST_SELECTABLE);
}

function deprecation(version: Field<Version>): void {
  const warning = version.at("deprecationWarning");
  if (warning.value === undefined) return;
  if (!version.value.deprecated) return warning.invalid("can only be set for deprecated versions");
  warning
    .must((text) => byteLength(text) <= LONGEST_WARNING, `must be <= ${LONGEST_WARNING} characters long`)
    .must((text) => text !== "", "must not be an empty string")
    .must((text) => !UNPRINTABLE.test(text), "must only contain printable UTF-8 characters");
}

/** All but their schemas. */
export function validateVersions(spec: Field<Spec>): void {
  const list = spec.at("versions").or<Version[] | null>([]) as Field<Version[]>;
  const versions = list.value;
  const names = versions.map(({ name }) => name);
  list.each((version, index) => {
    const name = version.at("name").matches(dns1035LabelErrors);
    // The first version's name is a field of the spec too.
    if (index === 0) name.shownAs(spec, "version").optional().matches(dns1035LabelErrors);
    deprecation(version);
  });
  if (new Set(names).size < names.length) list.invalid("must contain unique version names", names);
  const stored = versions.filter(({ storage }) => storage).map(({ name }) => name);
  if (stored.length !== 1) list.invalid("must have exactly one version marked as storage version", stored);

  eachDistinct(spec, "subresources", (subresources) => subresources.at("scale").check(scale));
  eachDistinct(spec, "additionalPrinterColumns", (columns) => columns.each(column));
  eachDistinct(spec, "selectableFields", (fields, [{ name, schema }]) => {
    if (isShared(versions, "schema") !== isShared(versions, "selectableFields"))
      return fields.invalid("must be the same in all versions if their schemas are, and differ if those do", "");
    if (!schema?.openAPIV3Schema) return fields.invalid("may only be set in a version that has a schema", "");
    const before = spec.stored?.versions?.find((version) => version.name === name)?.selectableFields;
    const maySpare = spec.release.has("crd-selectable-fields-ratchet") && equalJson(before, fields.value);
    selectableFields(fields, schema.openAPIV3Schema, maySpare);
  });
}
