import { note } from "../api/notes/catalogue.js";
import { badRequest, invalidObject, type Refusal } from "../api/refusal.js";
import type { Finding } from "../api/result.js";
import { validateCustomScale } from "../kinds/autoscaling/scale.js";
import { hasValidMetadata, prepare, validate, warningsFor } from "../kinds/lifecycle.js";
import type { Gate } from "../releases/release.js";
import type { Plugin } from "./plugin.js";
import { droppedFieldNote } from "./release-notes.js";
import type { RequestReview } from "./request-review.js";

/** Turns a refusal into findings, one for each field at fault. */
export type Blame = (step: string, refusal: Refusal) => Finding[];

/**
 * Takes a decoded and defaulted request through admission, and gives the server's refusal, if any. The server stops at
 * that refusal; the chain goes on, so that one run finds everything that there is to fix.
 */
export function runChain(review: RequestReview, plugins: readonly Plugin[], blame: Blame): Refusal | undefined {
  let first: Refusal | undefined;
  const refusers = new Set<string>();

  function step(name: string, run: () => Refusal | undefined): void {
    // A plugin that refused while mutating would say the same again while validating.
    if (refusers.has(name)) return;
    const known = review.findings.length;
    const refusal = run();
    if (!refusal) return;
    const isReported = review.findings.slice(known).some(({ action }) => action === "deny");
    if (!isReported) review.findings.push(...blame(name, refusal));
    refusers.add(name);
    first ??= refusal;
    review.refused = true;
  }

  function mutate(): void {
    for (const plugin of plugins) {
      if (!plugin.mutate) continue;
      step(plugin.name, () => plugin.mutate?.(review));
      if (review.object) review.observer?.stepped?.(plugin.name, review.object);
    }
  }

  mutate();
  if (review.wantsReinvocation && !first) {
    review.reinvoked = true;
    mutate();
  }
  step("Validation", () => prepareAndValidate(review));
  for (const plugin of plugins) if (plugin.validate) step(plugin.name, () => plugin.validate?.(review));
  return first;
}

function prepareAndValidate(review: RequestReview): Refusal | undefined {
  const { kind, object, oldObject, subresource, cluster } = review;
  if (!object) return undefined;
  if (kind !== review.resource && review.resource.origin !== "built-in") {
    return validateCustomScale(review.resource, object, review);
  }
  // A mutation may have moved the object.
  if (!kind.namespaced) delete object.metadata.namespace;
  else if ((object.metadata.namespace ||= review.namespace) !== review.namespace) {
    return badRequest("the namespace of the provided object does not match the namespace sent on the request");
  }
  const warn = (text: string) => review.warn(text);
  const { release, catalog } = cluster;
  const dropped = (gate: Gate, field: string) => review.note(droppedFieldNote(release, gate, field));
  const context = { release, oldObject, subresource, catalog, warn, request: review, user: review.user, dropped };
  const unallocated = prepare(kind, object, context);
  review.name ||= object.metadata.name ?? "";
  review.observer?.stepped?.("preparation", object);

  const errors = unallocated ? [] : validate(kind, object, context);
  const refusal = unallocated ?? (errors.length > 0 ? invalidObject(kind, review.name, errors) : undefined);
  if (refusal) {
    if (!review.mayBeFragment || !hasValidMetadata(kind, object, context)) return refusal;
    review.note(
      note("fragment", `A server would refuse this object, so it was judged as a fragment: ${refusal.message}`),
    );
  }
  for (const warning of warningsFor(kind, object, context)) review.warn(warning);
  return undefined;
}
