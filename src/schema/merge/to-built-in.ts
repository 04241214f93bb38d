// A merged object goes back into its Go type by reflection, which has other errors than decoding and lets more pass.
import { stepsOf } from "../../api/field-error.js";
import { cloneJson, isObject, type Json, type JsonObject, setKey, valueAt } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { parseQuantity } from "../../api/quantity.js";
import { goQuote } from "../../api/text.js";
import { decode } from "../decode.js";
import type { Kind } from "../kind.js";
import { ANY, fieldSchema, type Schema } from "../schema.js";

type Steps = readonly (string | number)[];

/** The object as its Go type holds it, or the server's reason why it does not fit. */
export function toBuiltIn(kind: Kind, merged: JsonObject): KubeObject | string {
  const decoded = decode(kind, merged);
  if (!decoded.refusal) return decoded.object;
  const repaired = cloneJson(merged);
  for (const { path, detail = "" } of decoded.refusal.causes ?? []) {
    const steps = stepsOf(path);
    const [schema, value] = [schemaAt(kind.schema, steps), valueAt(merged, ...steps) ?? null];
    if (schema.type !== "integer" || !(typeof value === "bigint" || Number.isInteger(value))) {
      const target = `${kind.group}/${kind.version}, Kind=${kind.kind}`;
      return `unable to convert unstructured object to ${target}: ${misfit(schema, value) ?? detail}`;
    }
    // Kubernetes oddity: a whole number that is too large for its field wraps around.
    const wrapped = BigInt.asIntN(schema.format === "int32" ? 32 : 64, BigInt(value as number | bigint));
    write(repaired, steps, schema.format === "int32" ? Number(wrapped) : wrapped);
  }
  const again = decode(kind, repaired);
  return again.refusal ? again.refusal.message : again.object;
}

function misfit({ type, format }: Schema, value: Json): string | undefined {
  const jsonType =
    typeof value === "boolean" ? "bool" : Array.isArray(value) ? "array" : isObject(value) ? "object" : "number";
  if (type === "integer") return `cannot convert float64 to ${format}`;
  if (type === "int-or-string") {
    return `json: cannot unmarshal ${jsonType === "number" ? `number ${value}` : jsonType} into Go value of type int32`;
  }
  if (format === "quantity") {
    const problem = parseQuantity(String(value));
    return typeof problem === "string" ? problem : undefined;
  }
  if (typeof value !== "string") return `json: cannot unmarshal ${jsonType} into Go value of type string`;
  if (format === "byte") return `error decoding from json: illegal base64 data at input byte ${firstBadBase64(value)}`;
  const [text, layout] = [goQuote(value), `2006-01-02T15:04:05${format === "micro-time" ? ".000000" : ""}Z07:00`];
  return /^\d{4}/.test(value) ? undefined : `parsing time ${text} as "${layout}": cannot parse ${text} as "2006"`;
}

/** Go blames a stray character where it stands, and a short last group where that begins. */
function firstBadBase64(text: string): number {
  const stray = text.search(/[^A-Za-z0-9+/]/);
  return stray < 0 ? text.length - (text.length % 4) : stray;
}

function schemaAt(root: Schema, steps: Steps): Schema {
  return steps.reduce<Schema>(
    (schema, step) => (typeof step === "number" ? schema.items : fieldSchema(schema, step)) ?? ANY,
    root,
  );
}

function write(root: Json, steps: Steps, value: Json): void {
  const parent = valueAt(root, ...steps.slice(0, -1));
  if (Array.isArray(parent)) parent[Number(steps.at(-1))] = value;
  else if (isObject(parent)) setKey(parent, String(steps.at(-1)), value);
}
