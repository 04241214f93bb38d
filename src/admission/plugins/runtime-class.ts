import type { Pod, PodSpec, RuntimeClass, Toleration } from "../../api/generated/built-in.js";
import { equalJson, getKey, valueAt } from "../../api/json.js";
import { noteWith } from "../../api/notes/catalogue.js";
import type { Refusal } from "../../api/refusal.js";
import { goQuote } from "../../api/text.js";
import { equalResources } from "../../kinds/shared/resource-list.js";
import type { Plugin, Review } from "../plugin.js";
import { objectOf, refuse } from "./request.js";

const OTHER_OVERHEAD = "pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead";

/** A Pod gets the overhead, node selector and tolerations of its RuntimeClass, and may have no other overhead. */
export const runtimeClass: Plugin = {
  name: "RuntimeClass",
  reads: [{ groupKind: "RuntimeClass.node.k8s.io", for: ["Pod"] }],
  mutate: (review) =>
    withClass(review, (spec, { overhead, scheduling } = {}) => {
      if (overhead) {
        if (spec.overhead && !equalResources(spec.overhead, overhead.podFixed)) return OTHER_OVERHEAD;
        if (overhead.podFixed) spec.overhead = { ...overhead.podFixed };
      }
      if (!scheduling) return undefined;
      for (const [key, value] of Object.entries(scheduling.nodeSelector ?? {})) {
        const own = getKey(spec.nodeSelector, key) ?? value;
        if (own === value) continue;
        return `conflict: runtimeClass.scheduling.nodeSelector[${key}] = ${value}; pod.spec.nodeSelector[${key}] = ${own}`;
      }
      if (scheduling.nodeSelector) spec.nodeSelector = { ...spec.nodeSelector, ...scheduling.nodeSelector };
      const tolerations = withoutRedundant([...(spec.tolerations ?? []), ...(scheduling.tolerations ?? [])]);
      if (tolerations.length > 0) spec.tolerations = tolerations.map((each) => ({ ...each }));
      return undefined;
    }),
  validate: (review) =>
    withClass(review, (spec, { overhead } = {}) => {
      if (overhead) return equalResources(spec.overhead, overhead.podFixed) ? undefined : OTHER_OVERHEAD;
      // Kubernetes oddity: `overhead: {}` counts as set, until a mutation has rewritten the Pod.
      const isSet = spec.overhead ?? (!review.reinvoked && valueAt(review.sent, "spec", "overhead"));
      return !isSet ? undefined : "pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead";
    }),
};

/** Runs `step` on a new Pod and its class, if it has one, and refuses with the reason that it gives. */
function withClass(
  review: Review,
  step: (spec: PodSpec, found?: Pick<RuntimeClass, "overhead" | "scheduling">) => string | undefined,
): Refusal | undefined {
  const spec = objectOf<Pod>(review, "Pod", "CREATE")?.spec;
  if (!spec) return undefined;
  const name = spec.runtimeClassName;
  if (name === "") return { code: 500, reason: "", message: "resource name may not be empty" };
  const found = name === undefined ? undefined : review.cluster.get<RuntimeClass>("RuntimeClass.node.k8s.io", "", name);
  if (name === undefined || found) {
    const fault = step(spec, found);
    return fault === undefined ? undefined : refuse(review, fault);
  }
  if (review.cluster.complete) return refuse(review, `pod rejected: RuntimeClass ${goQuote(name)} not found`);
  review.note(
    noteWith(
      "class-assumed",
      `RuntimeClass ${name} was assumed to exist, and to add no overhead or scheduling rules; supply its manifest`,
      { unchecked: false },
    ),
  );
  return undefined;
}

/** Leaves out each toleration that another covers. Of equal ones, the first stays. */
function withoutRedundant(all: Toleration[]): Toleration[] {
  const kept: Toleration[] = [];
  all.forEach((one, i) => {
    const coveredLater = all.slice(i + 1).some((other) => !equalJson(other, one) && covers(other, one));
    if (!coveredLater && !kept.some((other) => covers(other, one))) kept.push(one);
  });
  return kept;
}

function covers(wide: Toleration, narrow: Toleration): boolean {
  if (equalJson(wide, narrow)) return true;
  const anyValue = wide.operator === "Exists";
  return (
    (wide.key === narrow.key || (wide.key === undefined && anyValue)) &&
    (wide.effect === narrow.effect || wide.effect === undefined) &&
    (wide.effect !== "NoExecute" || (narrow.tolerationSeconds ?? Infinity) <= (wide.tolerationSeconds ?? Infinity)) &&
    // Kubernetes oddity: an operator that is left out means `Equal` in the wider one only.
    (anyValue || (narrow.operator === "Equal" && wide.value === narrow.value))
  );
}
