// A snapshot is often committed, and so it can be edited or badly merged.
import { isObject } from "../../api/json.js";

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === "string";
const flag: Test = (value) => typeof value === "boolean";

function optional(test: Test): Test {
  return (value) => value === undefined || test(value);
}

function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every(test);
}

function mapOf(test: Test): Test {
  return (value) => isObject(value) && Object.values(value).every(test);
}

function fields(tests: Record<string, Test>): Test {
  return (value) => isObject(value) && Object.entries(tests).every(([key, test]) => test(value[key]));
}

/** Whether they are a `HeadSpec` and a `SchemasSpec`. */
export function isWellFormed(head: unknown, schemas: unknown): boolean {
  const gaps = optional(listOf(fields({ namespace: optional(text), cause: text })));
  const kinds = listOf(fields({ kind: text, resource: text, namespaced: flag, listable: optional(flag), gaps }));
  const readable = fields({ apiVersion: text, kinds, unreadable: optional(text) });
  const unreadable = fields({ apiVersion: text, kinds: optional(kinds), unreadable: text });
  const isHead = fields({
    kubeVersion: text,
    defaultNamespace: optional(text),
    namespaces: optional(listOf(text)),
    featureGates: optional(mapOf(flag)),
    apis: listOf((api) => readable(api) || unreadable(api)),
  });
  const isSchemas = fields({ paths: mapOf(mapOf(text)), types: mapOf(text), unreadable: optional(mapOf(text)) });
  return isHead(head) && isSchemas(schemas);
}
