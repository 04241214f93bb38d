// What makes a CRD's schema "structural", which is the only sort that a server accepts.
import {
  type FieldError,
  type FieldPath,
  forbiddenField,
  invalid,
  required,
  unsupported,
} from "../../api/field-error.js";
import { equalJson, getKey, isObject, type JsonObject } from "../../api/json.js";
import { OPENAPI_TYPES, type SchemaProps } from "./schema.js";

const UNSUPPORTED = ["id", "$ref", "additionalItems", "patternProperties", "definitions", "dependencies"];
const LIST_TYPE = "x-kubernetes-list-type";
const LIST_KEYS = "x-kubernetes-list-map-keys";
const MAP_TYPE = "x-kubernetes-map-type";
const PRESERVE = "x-kubernetes-preserve-unknown-fields";
const EMBEDDED = "x-kubernetes-embedded-resource";
const INT_OR_STRING = [{ type: "integer" }, { type: "string" }];

const propertyPath = (path: FieldPath, key: string): FieldPath => [...path, "properties", { key }];

/** The schemas of a node's fields, values and items. */
export function childrenOf(
  { properties = {}, additionalProperties, items }: SchemaProps,
  path: FieldPath,
): [SchemaProps, FieldPath][] {
  const children = Object.entries(properties).map(([key, field]): [SchemaProps, FieldPath] => [
    field,
    propertyPath(path, key),
  ]);
  if (isObject(additionalProperties)) children.push([additionalProperties, [...path, "additionalProperties"]]);
  if (isObject(items)) children.push([items, [...path, "items"]]);
  return children;
}

/** The parts of a node's allOf, anyOf, oneOf and not, but for the pair of types that only spells out int-or-string. */
export function alternativesOf(props: SchemaProps, path: FieldPath): [SchemaProps, FieldPath][] {
  const lists = (["allOf", "anyOf", "oneOf"] as const).filter(
    (key) => key !== "anyOf" || !equalJson(props.anyOf, INT_OR_STRING),
  );
  const parts = lists.flatMap(
    (key) => props[key]?.map((part, index): [SchemaProps, FieldPath] => [part, [...path, key, index]]) ?? [],
  );
  return props.not ? [...parts, [props.not, [...path, "not"]]] : parts;
}

function* keywordErrors(props: SchemaProps, path: FieldPath): Iterable<FieldError> {
  for (const key of UNSUPPORTED) if (key in props) yield forbiddenField([...path, key], `${key} is not supported`);
  if (props.uniqueItems) yield forbiddenField([...path, "uniqueItems"], `is not supported; use ${LIST_TYPE}: set`);
  if (Array.isArray(props.items))
    yield forbiddenField([...path, "items"], "items must be a schema object and not an array");
  if (props[PRESERVE] === false) yield invalid([...path, PRESERVE], false, "must be true or undefined");
}

/** An alternative may narrow values down, but not say what shape they have. */
function* alternativeErrors(props: SchemaProps, path: FieldPath): Iterable<FieldError> {
  yield* keywordErrors(props, path);
  for (const [key, value] of Object.entries(props as JsonObject)) {
    if (
      /^(type|default|title|description|nullable|additionalProperties|x-kubernetes-.*)$/.test(key) &&
      value !== false
    ) {
      yield forbiddenField([...path, key], "must be empty to be structural");
    }
  }
  for (const [part, at] of [...childrenOf(props, path), ...alternativesOf(props, path)])
    yield* alternativeErrors(part, at);
}

function* mapListErrors(keys: readonly string[], items: SchemaProps, path: FieldPath): Iterable<FieldError> {
  if (keys.length === 0) yield required([...path, LIST_KEYS], `must not be empty if ${LIST_TYPE} is map`);
  if (items.type !== "object") {
    yield invalid([...path, "items", "type"], items.type ?? "", `must be object if parent array's ${LIST_TYPE} is map`);
    return;
  }
  for (const key of keys) {
    const [field, at] = [getKey(items.properties, key), propertyPath([...path, "items"], key)];
    if (field === undefined)
      yield invalid([...path, LIST_KEYS], [...keys], "entries must all be names of item properties");
    else if (field.type === "array" || field.type === "object")
      yield invalid([...at, "type"], field.type, "a key must be a scalar");
    else if (field.nullable) yield forbiddenField([...at, "nullable"], "a key cannot be nullable");
    else if (field.default === undefined && !items.required?.includes(key)) {
      yield required(
        [...at, "default"],
        `this property is in ${LIST_KEYS}, so it must have a default or be a required property`,
      );
    }
  }
}

function* listErrors(props: SchemaProps, path: FieldPath): Iterable<FieldError> {
  const { type, items, [LIST_TYPE]: listType, [LIST_KEYS]: keys = [] } = props;
  if (type === "array" && items === undefined) yield required([...path, "items"], "must be specified");
  if (keys.length > 0 && listType !== "map")
    yield invalid([...path, LIST_TYPE], listType, `must be map if ${LIST_KEYS} is non-empty`);
  if (listType === undefined) return;
  if (type !== "array") yield invalid([...path, "type"], type, `must be array if ${LIST_TYPE} is specified`);
  if (!["atomic", "set", "map"].includes(listType))
    yield unsupported([...path, LIST_TYPE], listType, ["atomic", "set", "map"]);
  if (listType === "atomic" || !isObject(items)) return;
  if (items.nullable)
    yield forbiddenField([...path, "items", "nullable"], `cannot be nullable when ${LIST_TYPE} is ${listType}`);
  if (listType === "map") yield* mapListErrors(keys, items, path);
  else if (items.type === "object" && items[MAP_TYPE] !== "atomic") {
    yield invalid(
      [...path, "items", MAP_TYPE],
      items[MAP_TYPE],
      `must be atomic as item of a list with ${LIST_TYPE}=set`,
    );
  }
}

function* objectErrors(props: SchemaProps, path: FieldPath): Iterable<FieldError> {
  const { type, properties, additionalProperties = true, [MAP_TYPE]: mapType } = props;
  if (properties && additionalProperties !== true) {
    yield forbiddenField([...path, "additionalProperties"], "additionalProperties and properties are mutual exclusive");
  }
  if (mapType !== undefined && mapType !== "atomic" && mapType !== "granular") {
    yield unsupported([...path, MAP_TYPE], mapType, ["atomic", "granular"]);
  }
  if (type !== "object" && (props[EMBEDDED] || mapType !== undefined)) {
    yield invalid([...path, "type"], type, `must be object if ${props[EMBEDDED] ? EMBEDDED : MAP_TYPE} is specified`);
  }
  if (props[EMBEDDED] && !props[PRESERVE] && !properties) {
    yield required([...path, "properties"], `must not be empty if ${EMBEDDED} is true without ${PRESERVE}`);
  }
}

function* nodeErrors(props: SchemaProps, path: FieldPath): Iterable<FieldError> {
  const { type } = props;
  if (type === undefined) {
    if (!props["x-kubernetes-int-or-string"] && !props[PRESERVE])
      yield required([...path, "type"], "must not be empty");
  } else if (!OPENAPI_TYPES.some((known) => known === type)) {
    yield unsupported([...path, "type"], type, OPENAPI_TYPES);
  }
  yield* keywordErrors(props, path);
  yield* listErrors(props, path);
  yield* objectErrors(props, path);
  for (const [part, at] of alternativesOf(props, path)) yield* alternativeErrors(part, at);
  for (const [child, at] of childrenOf(props, path)) yield* nodeErrors(child, at);
}

function* rootErrors(
  { type = "object", additionalProperties, properties }: SchemaProps,
  path: FieldPath,
): Iterable<FieldError> {
  if (type !== "object") yield invalid([...path, "type"], type, "must be object at the root");
  if (additionalProperties !== undefined)
    yield forbiddenField([...path, "additionalProperties"], "must not be used at the root");
  if (Object.keys(properties?.metadata?.properties ?? {}).some((key) => key !== "name" && key !== "generateName")) {
    yield forbiddenField(propertyPath(path, "metadata"), "must not specify anything other than name and generateName");
  }
}

export function structureErrors(root: SchemaProps, path: FieldPath): FieldError[] {
  return [...rootErrors(root, path), ...nodeErrors(root, path)];
}
