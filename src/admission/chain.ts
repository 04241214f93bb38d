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
 * A decoded and defaulted request on its way through admission. The server stops at its first refusal; the chain goes
 * on, so that one run finds everything that there is to fix.
 */
export class Chain {
  private first: Refusal | undefined;
  private readonly refusers: string[] = [];
  /** How many findings there were after the last step. */
  private known = 0;
  /** How many plugins have had their turn to validate, once the steps before are done. */
  private validated: number | undefined;

  constructor(
    readonly review: RequestReview,
    private readonly plugins: readonly Plugin[],
    private readonly blame: Blame,
  ) {}

  /** Takes each step for all the chains before the next one, as far as the order of the requests is of no account. */
  static advance(chains: readonly Chain[], plugins: readonly Plugin[]): void {
    for (const chain of chains) chain.mutate();
    for (const chain of chains) chain.validateObject();
    for (const plugin of plugins) {
      if (plugin.takesTurns) return;
      const refusals = plugin.validateAll?.(chains.map(({ review }) => review));
      chains.forEach((chain, i) => chain.validateWith(plugin, refusals, i));
    }
  }

  /** Takes the steps that are left, and gives the server's refusal, if any. */
  finish(): Refusal | undefined {
    if (this.validated === undefined) {
      this.mutate();
      this.validateObject();
    }
    for (const plugin of this.plugins.slice(this.validated)) this.validateWith(plugin);
    return this.first;
  }

  private mutate(): void {
    const { review } = this;
    for (const plugin of this.plugins) {
      if (!plugin.mutate) continue;
      if (!this.refusers.includes(plugin.name)) this.record(plugin.name, plugin.mutate(review));
      if (review.object) review.observer?.stepped?.(plugin.name, review.object);
    }
    if (!review.wantsReinvocation || review.reinvoked || this.first) return;
    review.reinvoked = true;
    this.mutate();
  }

  private validateObject(): void {
    this.record("Validation", prepareAndValidate(this.review));
    this.validated = 0;
  }

  private validateWith(plugin: Plugin, refusals?: readonly (Refusal | undefined)[], index = 0): void {
    this.validated = (this.validated ?? 0) + 1;
    // A plugin that refused while mutating would say the same again.
    if (!plugin.validate || this.refusers.includes(plugin.name)) return;
    this.record(plugin.name, refusals ? refusals[index] : plugin.validate(this.review));
  }

  private record(name: string, refusal: Refusal | undefined): void {
    const { findings } = this.review;
    if (refusal) {
      const isReported = findings.slice(this.known).some(({ action }) => action === "deny");
      if (!isReported) findings.push(...this.blame(name, refusal));
      this.refusers.push(name);
      this.first ??= refusal;
      this.review.refused = true;
    }
    this.known = findings.length;
  }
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
