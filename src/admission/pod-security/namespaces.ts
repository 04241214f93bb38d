import { formatFieldError } from "../../api/field-error.js";
import type { Pod } from "../../api/generated/built-in.js";
import { valueAt } from "../../api/json.js";
import type { KubeObject, Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { invalidObject, type Refusal } from "../../api/refusal.js";
import { compareText, counted, goQuote } from "../../api/text.js";
import type { StateNeed } from "../../cluster/needs.js";
import type { Review } from "../plugin.js";
import { formatStandard, mayBeStricter, type Modes, modesOf, type Standard } from "./labels.js";
import { PLUGIN } from "./pods.js";
import { viewOf, violationsOf } from "./standards.js";

const MOST_PODS_CHECKED = 3000;

/** The Pods that a request about this Namespace may warn of. */
export function podsAtStake(namespace: Manifest): StateNeed[] {
  const name = valueAt(namespace, "metadata", "name");
  const level = valueAt(namespace, "metadata", "labels", "pod-security.kubernetes.io/enforce");
  return typeof name === "string" && level !== undefined ? [{ groupKind: "Pod", namespace: name, existing: true }] : [];
}

/** A Namespace's own labels must make sense, and a stricter `enforce` warns of the Pods that it would have refused. */
export function reviewNamespace(review: Review, namespace: KubeObject): Refusal | undefined {
  const { release } = review.cluster;
  const modes = modesOf(namespace.metadata.labels, release);
  const oldModes = review.oldObject && modesOf(review.oldObject.metadata.labels, release);
  // Labels that were already wrong may stay exactly as they are.
  if (modes.errors.length > 0 && !(oldModes && errorText(oldModes) === errorText(modes))) {
    return invalidObject(review.kind, review.name, modes.errors);
  }
  if (oldModes === undefined || !mayBeStricter(modes.enforce, oldModes.enforce)) return undefined;

  for (const message of existingPodWarnings(review, modes.enforce)) {
    review.warn(message);
    review.report({ action: "warn", plugin: PLUGIN, policy: formatStandard(modes.enforce), message });
  }
  if (!review.cluster.complete) {
    review.note(
      note(
        "existing-pods-unknown",
        `The server warns of the Pods in namespace ${review.name} that violate its new Pod Security level. Only those given were checked: supply them all, with --complete.`,
      ),
    );
  }
  return undefined;
}

function errorText({ errors }: Modes): string {
  return errors.map(formatFieldError).join("\n");
}

/** Pods that fail for the same reasons share a line, under the first one's name. */
function existingPodWarnings({ cluster, name }: Review, standard: Standard): string[] {
  const pods = cluster.list<Pod>("Pod", name);
  const groups = new Map<string, { first: string; others: number }>();
  for (const pod of pods.slice(0, MOST_PODS_CHECKED)) {
    const violations = violationsOf(viewOf(pod, cluster.release), standard);
    if (violations.length === 0) continue;
    const reasons = violations.map(({ reason }) => reason).join(", ");
    const group = groups.get(reasons);
    if (group === undefined) groups.set(reasons, { first: pod.metadata.name ?? "", others: 0 });
    else group.others++;
  }

  const headings: string[] = [];
  if (pods.length > MOST_PODS_CHECKED) {
    headings.push(
      `new PodSecurity enforce level only checked against the first ${MOST_PODS_CHECKED} of ${pods.length} existing pods`,
    );
  }
  if (groups.size > 0) {
    headings.push(
      `existing pods in namespace ${goQuote(name)} violate the new PodSecurity enforce level "${formatStandard(standard)}"`,
    );
  }
  const lines = [...groups].map(
    ([reasons, { first, others }]) =>
      `${first}${others === 0 ? "" : ` (and ${counted(others, "other pod")})`}: ${reasons}`,
  );
  return [...headings, ...lines.sort(compareText)];
}
