import { type Json, valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import type { Schema } from "../../schema/schema.js";
import { pathsWhere, type Steps, schemaAt } from "../unknowns.js";

/** An unknown one of these hides the object's place or its pods, so nothing can be said without it. */
const SWEEPING = /^(spec|template|jobTemplate|metadata|namespace|containers|initContainers)$/;

/** Fields whose values no built-in plugin judges. */
const INERT = /^(image|env|envFrom|args|command|labels|annotations|replicas|data|stringData|binaryData)$/;

export function isSweeping(unknown: Steps): boolean {
  return SWEEPING.test(String(unknown.at(-1)));
}

/** Whether validation, Pod Security or another built-in plugin might look at the unknown value. */
export function pluginsMayRead(unknown: Steps): boolean {
  const isBuiltInKey = /(pod-security|alpha|beta)\.kubernetes\.io\//.test(String(unknown.at(-1)));
  return isBuiltInKey || !unknown.some((step) => INERT.test(String(step)));
}

/** Whether the selectors or name lists of a policy or binding might look at the unknown value. */
export function matchingMayRead(policyOrBinding: Manifest, unknown: Steps): boolean {
  const text = JSON.stringify(policyOrBinding.spec ?? {});
  if (unknown.includes("labels")) return text.includes('"objectSelector":{"');
  return unknown.join(".") === "metadata.name" && text.includes('"resourceNames":["');
}

/**
 * Whether a policy, or one `rule` of it, might read the unknown value: its CEL names the field, or compares something
 * that holds it. This errs towards yes, which costs only a "not checked" until the value is known.
 */
export function policyMayRead(
  policy: Manifest,
  rule: string | undefined,
  unknown: Steps,
  schema: Schema | undefined,
): boolean {
  const cel = expressionsOf(policy, rule).join("\n");
  const words = new Set(cel.match(/\w+/g));
  const fields = unknown.filter((_, index) =>
    schemaAt(schema, unknown.slice(0, index))?.properties?.has(String(unknown[index])),
  );
  // Without a schema, a field cannot be told from a map's key.
  const typed = (schemaAt(schema, unknown)?.type ?? "any") !== "any";
  const names = typed ? fields.slice(-1) : unknown.filter((step) => typeof step === "string").slice(-2);
  if (names.some((name) => words.has(String(name)))) return true;

  const compared = cel.matchAll(/(\w+)\s*(?:[=!]=(?!\s*null\b)|\sin\s)|[=!]=\s*(?:\w+\.)*(\w+)(?![\w.([])/g);
  return Array.from(compared).some(([, left, right]) => ["object", ...unknown].includes(left ?? right ?? ""));
}

function expressionsOf(policy: Manifest, rule: string | undefined): Json[] {
  const [, only] = /^spec\.validations\[(\d+)\]/.exec(rule ?? "") ?? [];
  return pathsWhere(policy.spec, (value) => typeof value === "string")
    .filter((path) => /^(expression|valueExpression)$/.test(String(path.at(-1))))
    .filter(([list, index]) => only === undefined || list !== "validations" || index === Number(only))
    .map((path) => valueAt(policy.spec, ...path) ?? "");
}
