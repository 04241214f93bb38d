import type { Pod } from "../../api/generated/built-in.js";
import { getKey } from "../../api/json.js";
import { labelValueErrors, qualifiedNameErrors } from "../../api/names.js";
import { note } from "../../api/notes/catalogue.js";
import { forbidden, type Refusal } from "../../api/refusal.js";
import { goQuote } from "../../api/text.js";
import type { Plugin, Review } from "../plugin.js";
import { objectOf } from "./request.js";

const ANNOTATION = "scheduler.alpha.kubernetes.io/node-selector";

type Selector = Record<string, string>;

/** Off by default. A Pod gets the node selector of its Namespace, and may not contradict it. */
export const podNodeSelector: Plugin = {
  name: "PodNodeSelector",
  reads: [{ groupKind: "Namespace" }],
  mutate: (review) =>
    withSelector(review, ({ spec }, selector) => {
      spec.nodeSelector = { ...selector, ...spec.nodeSelector };
    }),
  validate: (review) => withSelector(review),
};

/** The pairs of `a=b,c=d`, or the server's complaint. */
function parseSelector(text: string): Selector | string {
  const pairs: [string, string][] = [];
  for (const parts of text.split(",").map((pair) => pair.split("="))) {
    if (parts.length !== 2) return `invalid selector: [${parts.join(" ")}]`;
    const [key = "", value = ""] = parts.map((part) => part.trim());
    const [ofKey, ofValue] = [qualifiedNameErrors(key), labelValueErrors(value)];
    if (ofKey.length > 0) return `<nil>: Invalid value: ${goQuote(key)}: ${ofKey.join("; ")}`;
    if (ofValue.length > 0) return `[${key}]: Invalid value: ${goQuote(value)}: ${ofValue.join("; ")}`;
    pairs.push([key, value]);
  }
  return Object.fromEntries(pairs);
}

function withSelector(review: Review, change?: (pod: Pod, selector: Selector) => void): Refusal | undefined {
  const pod = objectOf<Pod>(review, "Pod", "CREATE");
  if (!pod) return undefined;
  const message =
    "PodNodeSelector was taken to have no configuration file, so no default selector and no allowed lists.";
  review.note(note("plugin-config-assumed", message));
  const text = review.namespaceObject()?.metadata.annotations?.[ANNOTATION];
  if (!text) return undefined;
  const selector = parseSelector(text);
  if (typeof selector === "string") return { code: 500, reason: "", message: selector };
  if (Object.entries(selector).some(([key, value]) => (getKey(pod.spec.nodeSelector, key) ?? value) !== value)) {
    // Kubernetes oddity: a Pod that has only a generateName goes unnamed here.
    const detail = "pod node label selector conflicts with its namespace node label selector";
    return forbidden(review.resource, pod.metadata.name ?? "", detail);
  }
  change?.(pod, selector);
  return undefined;
}
