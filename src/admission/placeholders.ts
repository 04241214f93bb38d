import { type FieldError, formatPath, stepsOf } from "../api/field-error.js";
import { mentions, valueAt } from "../api/json.js";
import type { Manifest } from "../api/manifest.js";
import { note } from "../api/notes/catalogue.js";
import type { Note } from "../api/result.js";
import { takeIn } from "../cluster/intake.js";
import { applyDefaults, prepare, validate } from "../kinds/lifecycle.js";
import { locate } from "../manifest/source.js";
import type { Server } from "./request-review.js";

export const PLACEHOLDER: RegExp = /\$\{[^}]*\}/;

/** GNU's envsubst knows only the plain form. Defaults and the like are Flux's. */
export function placeholderMessage(field: string, placeholder: string, piped: string): string {
  const program = /^\$\{\w+\}$/.test(placeholder) ? "envsubst" : "flux envsubst";
  return `${field} holds ${placeholder}, so this is not yet what a server would get. Substitute it first: ${program} < FILE | ${piped}`;
}

/** Says so if `${VAR}` stands in a field that cannot hold it. In a script or an argument it is ordinary text. */
export function placeholderNote(server: Server, document: Manifest, piped: string): Note | undefined {
  if (!mentions(document, "${")) return undefined;
  for (const { path, value } of faultsOf(server, document)) {
    const written = valueAt(document, ...stepsOf(path));
    const found = [written, value].map((each) => typeof each === "string" && PLACEHOLDER.exec(each)?.[0]).find(Boolean);
    if (!found) continue;
    return note("needs-rendering", placeholderMessage(formatPath(path), found, piped), locate(document, path));
  }
  return undefined;
}

function faultsOf({ store, namespace }: Server, document: Manifest): readonly Pick<FieldError, "path" | "value">[] {
  const resolved = store.resolve(document);
  if (resolved.status !== "served" || PLACEHOLDER.test(document.apiVersion + document.kind)) {
    return [{ path: ["apiVersion"] }, { path: ["kind"] }];
  }
  const { kind } = resolved;
  const context = { release: store.release, namespace, subresource: "", catalog: store.catalog };
  const intake = takeIn(kind, document, context);
  if (intake.refusal) return intake.refusal.causes ?? [];
  applyDefaults(kind, intake.object, context.release);
  prepare(kind, intake.object, context);
  return validate(kind, intake.object, context);
}
