// The words for a drain's findings that the text report and the CI formats share.
import { counted, firstFew } from "../api/text.js";
import type { Blocker, Drain, Ending, Pending } from "../disruption/report.js";

/** What keeps the pod, as it begins a sentence. */
export function keeperOf({ code, budget }: Blocker): string {
  if (budget !== undefined) return `Budget ${budget}`;
  return code === "finalizer"
    ? "A finalizer"
    : code === "node-not-ready"
      ? "A node that is not ready"
      : "An admission policy";
}

/** Such as `Deployment shop/web`. */
export function workloadName({ namespace, owner }: Pick<Pending, "namespace" | "owner">): string {
  return owner.replace("/", () => ` ${namespace}/`);
}

export function pendingPods(pending: readonly Pick<Pending, "count">[]): number {
  return pending.reduce((sum, { count }) => sum + count, 0);
}

export function outageOf({ count, queued, ready, preemptedBy }: Pending): string {
  return [
    `${counted(count, "replacement has", "replacements have")} no node`,
    preemptedBy && ` after a preemption for ${preemptedBy}`,
    queued && `, with ${queued} more queued behind`,
    ready === 0 ? "; no pod is left ready" : `; ${counted(ready, "pod is", "pods are")} still ready`,
  ]
    .filter(Boolean)
    .join("");
}

export function endingText({ completes, pending }: Ending): string {
  const waiting = firstFew(pending, (each) => `${each.count} of ${workloadName(each)}`);
  if (pending.length === 0)
    return completes ? "finishes with nothing pending" : "leaves nothing pending, but is blocked";
  return `${completes ? "finishes, but leaves" : "is blocked, with"} ${waiting} pending`;
}

export function surgeAdvice({ smallestSurge, nodes }: Drain): string {
  if (!smallestSurge) return `more nodes like ${nodes.length > 1 ? "these" : "it"} would not help`;
  return `with --surge ${smallestSurge.nodes} it ${endingText(smallestSurge)}`;
}
