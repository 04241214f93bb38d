import { getKey, isObject, type Json, type JsonObject } from "../../api/json.js";
import type { Schema, SchemaType } from "../schema.js";

export type ValidationRule = {
  rule: string;
  message?: string;
  messageExpression?: string;
  reason?: string;
  fieldPath?: string;
  optionalOldSelf?: boolean;
};

/** One node of a decoded CRD's `openAPIV3Schema`. */
export type SchemaProps = {
  title?: string;
  description?: string;
  type?: string;
  format?: string;
  nullable?: boolean;
  default?: Json;
  enum?: Json[];
  properties?: Record<string, SchemaProps>;
  additionalProperties?: SchemaProps | boolean;
  required?: string[];
  minProperties?: number;
  maxProperties?: number;
  items?: SchemaProps;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: boolean;
  exclusiveMaximum?: boolean;
  multipleOf?: number;
  allOf?: SchemaProps[];
  anyOf?: SchemaProps[];
  oneOf?: SchemaProps[];
  not?: SchemaProps;
  "x-kubernetes-embedded-resource"?: boolean;
  "x-kubernetes-int-or-string"?: boolean;
  "x-kubernetes-list-map-keys"?: string[];
  "x-kubernetes-list-type"?: string;
  "x-kubernetes-map-type"?: string;
  "x-kubernetes-preserve-unknown-fields"?: boolean;
  "x-kubernetes-validations"?: ValidationRule[];
};

export const OPENAPI_TYPES: readonly SchemaType[] = ["array", "boolean", "integer", "number", "object", "string"];

/** What `additionalProperties: true` allows: any value, though an object in it loses all its fields. */
export const UNSPECIFIED: Schema = { type: "any", nullable: true };

export function propsOf(schema: Schema): SchemaProps {
  return schema.source ?? {};
}

interface Context {
  /** The schema of a resource's metadata, given that of the resource. */
  readonly metadataOf: (resource: SchemaProps) => Schema;
  readonly preservesAll: boolean;
}

function propertiesOf(props: SchemaProps, resource: boolean, context: Context): Map<string, Schema> | undefined {
  if (props.properties === undefined && !resource) return undefined;
  const properties = new Map<string, Schema>();
  if (resource) properties.set("apiVersion", { type: "string" }).set("kind", { type: "string" });
  for (const [name, property] of Object.entries(props.properties ?? {})) properties.set(name, build(property, context));
  return resource ? properties.set("metadata", context.metadataOf(props)) : properties;
}

function build(props: SchemaProps, context: Context, root = false): Schema {
  const { additionalProperties: additional, items } = props;
  const resource = root || props["x-kubernetes-embedded-resource"] === true;
  const type = OPENAPI_TYPES.find((each) => each === props.type) ?? "any";
  const listType = (["set", "map"] as const).find((each) => each === props["x-kubernetes-list-type"]) ?? "atomic";
  const keys = listType === "map" ? (props["x-kubernetes-list-map-keys"] ?? []) : undefined;
  return {
    type: props["x-kubernetes-int-or-string"] ? "int-or-string" : type,
    format: props.format,
    properties: propertiesOf(props, resource, context),
    values: isObject(additional) ? build(additional, context) : additional === undefined ? undefined : UNSPECIFIED,
    items: isObject(items) ? build(items, context) : undefined,
    listType: type === "array" ? listType : undefined,
    listKeys: keys?.map((name) => ({ name, default: getKey(items?.properties, name)?.default })),
    atomic: props["x-kubernetes-map-type"] === "atomic",
    preservesUnknown: context.preservesAll || props["x-kubernetes-preserve-unknown-fields"] === true,
    resource,
    nullable: props.nullable === true,
    default: props.default,
    source: props as JsonObject,
  };
}

/**
 * The schema of a whole custom object. `metadata` is the release's ObjectMeta. `preservesAll` is the CRD's
 * `spec.preserveUnknownFields`, which one from before 1.22 may still have.
 */
export function customSchema(root: SchemaProps, metadata: Schema, preservesAll: boolean): Schema {
  return build(root, { metadataOf: () => metadata, preservesAll }, true);
}

/** The same as the CRD's rules see it. Of metadata they get the two names, unless the CRD declares all that and more. */
export function ruleSchema(root: SchemaProps, isResource: boolean): Schema {
  const text: SchemaProps = { type: "string" };
  const context: Context = {
    preservesAll: false,
    metadataOf({ properties: { apiVersion, kind, metadata } = {} }) {
      const declared = [apiVersion, kind, metadata?.properties?.name, metadata?.properties?.generateName];
      if (metadata && declared.every((field) => field?.type === "string")) return build(metadata, context);
      const { name = text, generateName = text } = metadata?.properties ?? {};
      return build({ ...metadata, type: "object", properties: { name, generateName } }, context);
    },
  };
  return build(root, context, isResource);
}
