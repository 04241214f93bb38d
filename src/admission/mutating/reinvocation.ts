import { cloneJson, equalJson } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import type { Invocation } from "../matching/invocations.js";
import type { Review } from "../plugin.js";

/** Which `IfNeeded` invocations of one request run again in the second round: those that a change came after. */
export class Reinvocation {
  private readonly ran = new Set<string>();
  private readonly due = new Set<string>();
  /** What the first round left, kept only if a change by another plugin would make more invocations due. */
  private left: KubeObject | undefined;

  constructor(private readonly review: Review) {}

  beginRound(): void {
    if (this.left && !equalJson(this.left, this.review.object)) this.objectChanged();
  }

  endRound(): void {
    if (this.ran.size > 0 && !this.review.reinvoked) this.left = cloneJson(this.review.object);
  }

  mayRun(invocation: Invocation): boolean {
    return !this.review.reinvoked || (this.due.size > 0 && this.due.has(keyOf(invocation)));
  }

  hasRun(invocation: Invocation): void {
    if (invocation.policy.spec.reinvocationPolicy === "IfNeeded") this.ran.add(keyOf(invocation));
  }

  objectChanged(): void {
    for (const key of this.ran) this.due.add(key);
    this.ran.clear();
    this.review.reinvoke();
  }
}

const byReview = new WeakMap<Review, Reinvocation>();

export function reinvocationOf(review: Review): Reinvocation {
  let reinvocation = byReview.get(review);
  if (!reinvocation) byReview.set(review, (reinvocation = new Reinvocation(review)));
  return reinvocation;
}

/** No name may hold a slash. */
function keyOf({ policy, binding, params }: Invocation): string {
  return [policy.name, binding.name, params?.metadata.namespace, params?.metadata.name].join("/");
}
