// The CEL type of a value that has a schema.
import {
  BOOL,
  BYTES,
  type CelType,
  DOUBLE,
  DURATION,
  DYN,
  INT,
  listOf,
  mapOf,
  objectType,
  STRING,
  TIMESTAMP,
} from "../cel/types.js";
import type { Release } from "../releases/release.js";
import { fieldSchema, type Schema } from "./schema.js";

const KEYWORDS =
  /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
const ESCAPES: Readonly<Record<string, string>> = { __: "underscores", ".": "dot", "-": "dash", "/": "slash" };

/** The name by which a CRD's rule selects a field; undefined if it cannot. */
export function escapeField(name: string): string | undefined {
  if (!/^[A-Za-z_./-][\w./-]*$/.test(name)) return undefined;
  return KEYWORDS.test(name) ? `__${name}__` : name.replace(/__|[./-]/g, (text) => `__${ESCAPES[text]}__`);
}

export function unescapeField(escaped: string): string {
  if (!escaped.includes("__")) return escaped;
  if (/^__\w+__$/.test(escaped) && KEYWORDS.test(escaped.slice(2, -2))) return escaped.slice(2, -2);
  const plain = (word: string) => Object.keys(ESCAPES).find((text) => ESCAPES[text] === word) ?? "";
  return escaped.replace(/__(underscores|dot|dash|slash)__/g, (_, word: string) => plain(word));
}

function stringType(format: string | undefined): CelType {
  if (format === "date" || format === "date-time") return TIMESTAMP;
  return format === "byte" ? BYTES : format === "duration" ? DURATION : STRING;
}

function ruleObjectType(schema: Schema, name: string, release: Release): CelType {
  const fieldType = (selected: string): CelType | undefined => {
    const key = unescapeField(selected);
    const field = schema.properties?.get(key);
    const spelledRight =
      escapeField(key) === selected || (release.has("cel-keyword-fields") && KEYWORDS.test(selected));
    return field && spelledRight ? ruleTypeOf(field, `${name}.${escapeField(key)}`, release) : undefined;
  };
  const keys = () => [...(schema.properties?.keys() ?? [])].flatMap((key) => escapeField(key) ?? []).filter(fieldType);
  return objectType(name, { get: fieldType, keys });
}

/**
 * The type of `self` in a CRD's rule: formats have types of their own, and field names are escaped. Undefined for what
 * has no type, which a rule cannot read.
 */
export function ruleTypeOf(schema: Schema, name: string, release: Release): CelType | undefined {
  switch (schema.type) {
    case "object": {
      if (schema.values?.source === undefined) return ruleObjectType(schema, name, release);
      const values = ruleTypeOf(schema.values, `${name}.@elem`, release);
      return values && mapOf(STRING, values);
    }
    case "array": {
      const items = schema.items && ruleTypeOf(schema.items, `${name}.@idx`, release);
      return items && listOf(items);
    }
    case "string":
      return stringType(schema.format);
    case "number":
      return DOUBLE;
    case "any":
      return undefined;
    default:
      return policyTypeOf(schema, name);
  }
}

/**
 * The type of what an admission policy really gets as `object`, which is plain JSON: a time or a quantity is a string,
 * a `number` may be an int or a double, and no field name is escaped. `name` is for structs without one of their own.
 */
export function policyTypeOf(schema: Schema, name: string): CelType {
  switch (schema.type) {
    case "object": {
      if (schema.values && !schema.properties) return mapOf(STRING, policyTypeOf(schema.values, `${name}.@elem`));
      const own = schema.name ?? name;
      const get = (key: string): CelType | undefined => {
        const field = fieldSchema(schema, key);
        return field && policyTypeOf(field, `${own}.${key}`);
      };
      if (schema.preservesUnknown && !schema.properties) return DYN;
      return objectType(own, { get, keys: () => schema.properties?.keys() ?? [] });
    }
    case "array":
      return listOf(schema.items ? policyTypeOf(schema.items, `${name}.@idx`) : DYN);
    case "string":
      return STRING;
    case "integer":
      return INT;
    case "boolean":
      return BOOL;
    default:
      return DYN;
  }
}
