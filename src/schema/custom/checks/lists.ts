// What a schema may say of how its lists and maps merge.
import { type FieldPath, forbiddenField, invalid, required, unsupported } from "../../../api/field-error.js";
import { getKey, isObject } from "../../../api/json.js";
import type { SchemaProps } from "../schema.js";
import type { Report } from "./leniency.js";
import { LIST_KEYS, LIST_TYPE, MAP_TYPE, propertyPath } from "./tree.js";

const KINDS = [
  [MAP_TYPE, "object", ["atomic", "granular"]],
  [LIST_TYPE, "array", ["atomic", "set", "map"]],
] as const;

function checkKeys({ items, [LIST_KEYS]: keys = [] }: SchemaProps, path: FieldPath, report: Report): void {
  const because = `if ${LIST_TYPE} is map`;
  const atItems = [...path, "items"];
  if (keys.length === 0) report(required([...path, LIST_KEYS], `must not be empty ${because}`));
  if (items === undefined) return report(required(atItems, `must have a schema ${because}`));
  if (!isObject(items)) return report(invalid(atItems, undefined, `must only have a single schema ${because}`));
  const holdsObjects = items.type === "object";
  if (!holdsObjects)
    report(invalid([...atItems, "type"], items.type ?? "", `must be object if parent array's ${LIST_TYPE} is map`));
  else if (new Set(keys).size < keys.length)
    report(invalid([...path, LIST_KEYS], keys, "must not contain duplicate entries"));

  for (const key of keys) {
    const [field, at] = [getKey(items.properties, key), propertyPath(atItems, key)];
    if (field === undefined) {
      if (holdsObjects) report(invalid([...path, LIST_KEYS], keys, "entries must all be names of item properties"));
      continue;
    }
    if (holdsObjects && (field.type === "array" || field.type === "object"))
      report(invalid([...at, "type"], field.type, `must be a scalar type if parent array's ${LIST_TYPE} is map`));
    const asKey = `this property is in ${LIST_KEYS}, so it`;
    if (field.default === undefined && !items.required?.includes(key))
      report(required([...at, "default"], `${asKey} must have a default or be a required property`), "loose-keys");
    if (field.nullable) report(forbiddenField([...at, "nullable"], `${asKey} cannot be nullable`), "loose-keys");
  }
}

function checkSetItems(items: SchemaProps, path: FieldPath, report: Report): void {
  const keyword = items.type === "array" ? LIST_TYPE : MAP_TYPE;
  const merging = items[keyword] ?? (items.type === "object" ? "granular" : "atomic");
  if (merging === "atomic" || (items.type !== "array" && items.type !== "object")) return;
  report(
    invalid([...path, keyword], items[keyword] ?? null, `must be atomic as item of a list with ${LIST_TYPE}=set`),
    "granular-sets",
  );
}

export function checkMerging(props: SchemaProps, path: FieldPath, report: Report): void {
  const { type, items, [LIST_TYPE]: listType } = props;
  for (const [keyword, wanted, supported] of KINDS) {
    const given = props[keyword];
    if (given === undefined) continue;
    const detail = `must be ${wanted} if ${keyword} is specified`;
    if (type !== wanted) report(type ? invalid([...path, "type"], type, detail) : required([...path, "type"], detail));
    if (!supported.some((each) => each === given)) report(unsupported([...path, keyword], given, supported));
  }
  if (listType === "map") checkKeys(props, path, report);
  else if (props[LIST_KEYS]?.length) {
    const [at, detail] = [[...path, LIST_TYPE], `must be map if ${LIST_KEYS} is non-empty`];
    report(listType === undefined ? required(at, detail) : invalid(at, listType, detail));
  }
  if (!isObject(items) || (listType !== "set" && listType !== "map")) return;
  if (listType === "set" && type === "array") checkSetItems(items, [...path, "items"], report);
  if (items.nullable)
    report(
      forbiddenField([...path, "items", "nullable"], `cannot be nullable when ${LIST_TYPE} is ${listType}`),
      "loose-keys",
    );
}
