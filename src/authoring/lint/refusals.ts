import { type FieldError, formatFieldError } from "../../api/field-error.js";
import type { KubeObject, Manifest } from "../../api/manifest.js";
import { closest } from "../../api/suggest.js";
import { takeIn } from "../../cluster/intake.js";
import type { Store } from "../../cluster/store.js";
import { applyDefaults, prepare, validate } from "../../kinds/lifecycle.js";
import { issuesOf } from "../../kinds/admissionregistration/policies/expressions.js";
import { didYouMean, type Remark } from "./diagnostic.js";

/** Why the server would not create the object; or else the object as it would be stored. */
export function tryCreating(
  manifest: Manifest,
  store: Store,
  namespace: string,
): { refusals: Remark[]; object?: KubeObject } {
  const resolved = store.resolve(manifest);
  if (resolved.status !== "served") {
    return { refusals: [{ code: "not-served", message: resolved.message, path: ["apiVersion"] }] };
  }
  const { kind } = resolved;
  const context = { release: store.release, namespace, subresource: "", catalog: store.catalog };
  const intake = takeIn(kind, manifest, context);
  if (intake.refusal) {
    const { causes, message } = intake.refusal;
    return { refusals: causes?.length ? causes.flatMap(remarksOn) : [{ code: "invalid", message, path: [] }] };
  }
  const { object } = intake;
  applyDefaults(kind, object, context.release);
  prepare(kind, object, context);
  const refusals = validate(kind, object, context).flatMap(remarksOn);
  return { refusals, object: refusals.length === 0 ? object : undefined };
}

const NOT_A_BOOL = /^must evaluate to bool(?: but got dyn)?$/;

function remarksOn(error: FieldError): Remark[] {
  const { path, detail = "" } = error;
  const issues = issuesOf(error).map(({ message, at, start, undefinedField }) => ({
    code: "invalid-expression",
    message,
    help: didYouMean(undefinedField && closest(undefinedField.name, undefinedField.owner.fields?.keys() ?? [])),
    path,
    offset: undefinedField ? start : Math.max(at, 0),
  }));
  if (issues.length > 0) return issues;
  if (!detail.startsWith("must evaluate to ")) return [{ code: "invalid", message: formatFieldError(error), path }];
  const help = NOT_A_BOOL.test(detail) ? "a field of the object has no type here; add `== true`" : undefined;
  return [{ code: "invalid-expression", message: detail, help, path, offset: 0 }];
}
