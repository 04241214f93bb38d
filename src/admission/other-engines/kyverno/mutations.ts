import { changesBetween } from "../../../api/changes.js";
import { isObject, type Json, type JsonObject } from "../../../api/json.js";
import type { KubeObject } from "../../../api/manifest.js";
import { CelError, type Value } from "../../../cel/values.js";
import { applyJsonPatch } from "../../../schema/json-patch.js";
import type { Kind } from "../../../schema/kind.js";
import { applyConfiguration } from "../../../schema/merge/apply-configuration.js";
import { inVersion, objectKindOf } from "../../matching/inputs.js";
import { writtenOut } from "../../mutating/custom-object.js";
import { isObjectLiteral, toGoMap } from "../../mutating/go-values.js";
import { Origins } from "../../mutating/origins.js";
import { toOperations } from "../../mutating/patch-operations.js";
import { typeNameMismatch } from "../../mutating/type-names.js";
import type { Mutated, Verdict } from "../policy-engine.js";
import { engineRelease } from "../verdicts.js";
import { Unanswerable } from "./lookups.js";
import { type Run, scopeOf } from "./scope.js";

/** Kyverno works on plain JSON, so nothing is decoded or defaulted between mutations. One error undoes them all. */
export function runMutations(run: Run, allowsAtomics: boolean): Verdict {
  const { policy, review } = run;
  if (!review.object) return { status: "skip" };
  const kind = objectKindOf(run.resource, review);
  let object = inVersion(review.object, kind, review);
  const mutations: Mutated[] = [];
  for (const expression of policy.compiled.mutations) {
    if (!expression) continue;
    const origins = new Origins();
    const value = scopeOf(run, object, origins.tracer)(expression);
    const next =
      value instanceof CelError
        ? value.message
        : expression.role === "jsonPatch"
          ? patched(object, value, origins)
          : merged(object, value, origins, kind, allowsAtomics);
    if (typeof next === "string") {
      review.observer?.mutated?.(policy, expression, "failed", object);
      return {
        status: "error",
        remarks: [{ expression, message: `failed to evaluate policy: ${next}`, isError: true }],
      };
    }
    const isChanged = changesBetween(object, next).length > 0;
    review.observer?.mutated?.(policy, expression, isChanged ? "changed" : "unchanged", next as KubeObject);
    object = next as KubeObject;
    if (isChanged) mutations.push({ expression, object });
  }
  return { status: "pass", mutations };
}

function patched(object: KubeObject, value: Value, origins: Origins): JsonObject | string {
  const operations = toOperations(value, origins, engineRelease());
  const result = Array.isArray(operations) ? applyJsonPatch(writtenOut(object) as KubeObject, operations) : operations;
  switch (result.outcome) {
    case "patched":
      return isObject(result.document) ? result.document : "JSON Patch: the result is no object";
    case "test-failed":
      return object;
    case "error":
      return Array.isArray(operations) ? `JSON Patch: ${result.message}` : result.message;
    case "crash":
      throw new Unanswerable(`its JSON Patch may crash Kyverno's handler: ${result.cause}`);
  }
}

function merged(
  object: KubeObject,
  value: Value,
  origins: Origins,
  kind: Kind,
  allowsAtomics: boolean,
): JsonObject | string {
  if (!isObjectLiteral(value)) return "unsupported return type from ApplyConfiguration expression";
  const fields = typeNameMismatch(value, origins) ?? toGoMap(value, origins);
  if (typeof fields === "string") return fields;
  const patch = { ...fields, apiVersion: kind.apiVersion, kind: kind.kind };
  const result = applyConfiguration(kind.schema, object, patch, engineRelease(), allowsAtomics);
  return typeof result === "string" ? `error applying patch: ${result}` : (writtenOut(result as Json) as JsonObject);
}
