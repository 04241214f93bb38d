// The parts of a CRD's schema as it is written, each with its path.
import type { FieldPath } from "../../../api/field-error.js";
import { isObject } from "../../../api/json.js";
import type { SchemaProps } from "../schema.js";

export const LIST_TYPE = "x-kubernetes-list-type";
export const LIST_KEYS = "x-kubernetes-list-map-keys";
export const MAP_TYPE = "x-kubernetes-map-type";
export const PRESERVE = "x-kubernetes-preserve-unknown-fields";
export const EMBEDDED = "x-kubernetes-embedded-resource";
export const INT_OR_STRING = "x-kubernetes-int-or-string";
export const RULES = "x-kubernetes-validations";

/** The fields that every resource has, whatever its schema says. */
export const RESOURCE_FIELDS: readonly unknown[] = ["apiVersion", "kind", "metadata"];

export interface Part {
  readonly props: SchemaProps;
  readonly path: FieldPath;
  /** The keyword under which it stands. */
  readonly under: string;
  /** Of a property. */
  readonly name?: string;
}

export const propertyPath = (path: FieldPath, key: string): FieldPath => [...path, "properties", { key }];

/** The schemas of a node's values, fields and items. */
export function childrenOf({ properties, additionalProperties, items }: SchemaProps, path: FieldPath): Part[] {
  const parts: Part[] = [];
  if (isObject(additionalProperties))
    parts.push({ props: additionalProperties, path: [...path, "additionalProperties"], under: "additionalProperties" });
  for (const [name, props] of properties ? Object.entries(properties) : [])
    parts.push({ props, path: propertyPath(path, name), under: "properties", name });
  if (isObject(items)) parts.push({ props: items, path: [...path, "items"], under: "items" });
  return parts;
}

/** The parts of a node's not, allOf, oneOf and anyOf. */
export function alternativesOf(node: SchemaProps, path: FieldPath): Part[] {
  const parts: Part[] = node.not ? [{ props: node.not, path: [...path, "not"], under: "not" }] : [];
  for (const under of ["allOf", "oneOf", "anyOf"] as const)
    node[under]?.forEach((props, index) => parts.push({ props, path: [...path, under, index], under }));
  return parts;
}

export function isInAlternative(path: FieldPath): boolean {
  return path.some((step) => step === "not" || step === "allOf" || step === "anyOf" || step === "oneOf");
}

/** Visits a node and all below it, parents first. */
export function eachNode(
  props: SchemaProps,
  path: FieldPath,
  visit: (props: SchemaProps, path: FieldPath) => void,
): void {
  visit(props, path);
  for (const part of [...childrenOf(props, path), ...alternativesOf(props, path)])
    eachNode(part.props, part.path, visit);
}
