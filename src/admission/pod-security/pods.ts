import type { Pod, PodTemplateSpec } from "../../api/generated/built-in.js";
import { containersOf } from "../../api/pod.js";
import { forbidden, type Refusal } from "../../api/refusal.js";
import { SECCOMP_CONTAINER_PREFIX, SECCOMP_POD_KEY } from "../../api/security-profiles.js";
import type { Release } from "../../releases/release.js";
import type { Review } from "../plugin.js";
import type { PodView } from "./check.js";
import { formatStandard, type Modes, modesOf, type Standard } from "./labels.js";
import { viewOf, violatesSomeStandard, violationsOf } from "./standards.js";

export const PLUGIN = "PodSecurity";

/** A Pod is held to all three modes. */
export function reviewPod(review: Review, pod: Pod): Refusal | undefined {
  const { release } = review.cluster;
  if (review.oldObject !== undefined && !needsRecheck(pod, review.oldObject as Pod, release)) return undefined;
  const view = viewOf(pod, release);
  const modes = modesFor(review, view);
  if (modes === undefined) return undefined;

  const denial = record(review, "deny", view, modes.enforce);
  record(review, "audit", view, modes.audit);
  if (denial !== undefined) return forbidden(review.resource, review.name, denial);
  const warning = record(review, "warn", view, modes.warn);
  if (warning !== undefined) review.warn(warning);
  return undefined;
}

/** A workload's template is never refused: its Pods will be. */
export function reviewTemplate(review: Review, template: PodTemplateSpec): void {
  const view = viewOf(template, review.cluster.release);
  const modes = modesFor(review, view);
  if (modes === undefined) return;
  record(review, "audit", view, modes.audit);
  const warning = record(review, "warn", view, modes.warn);
  if (warning !== undefined) review.warn(warning);
}

/** Reading a Namespace that was only assumed leaves the result unchecked, so it is read only if its labels could matter. */
function modesFor(review: Review, pod: PodView): Modes | undefined {
  const { cluster, namespace } = review;
  const assumed = !cluster.complete && cluster.get("Namespace", "", namespace) === undefined;
  if (assumed && !violatesSomeStandard(pod)) return undefined;
  return modesOf(review.namespaceObject()?.metadata.labels, pod.release);
}

/** Reports the Pod's violations of one standard, if it has any, and returns the server's sentence about them. */
function record(
  review: Review,
  action: "deny" | "audit" | "warn",
  pod: PodView,
  standard: Standard,
): string | undefined {
  const violations = violationsOf(pod, standard);
  if (violations.length === 0) return undefined;
  const policy = formatStandard(standard);
  const list = violations.map(({ reason, detail }) => (detail === "" ? reason : `${reason} (${detail})`)).join(", ");
  const message = `${action === "deny" ? "violates" : "would violate"} PodSecurity "${policy}": ${list}`;
  review.report({ action, plugin: PLUGIN, policy, message });
  return message;
}

/** An update is looked at only if it brings a container or an image, or on old releases a seccomp annotation. */
function needsRecheck(pod: Pod, old: Pod, release: Release): boolean {
  const annotationChanged = (key: string) =>
    (pod.metadata.annotations?.[key] ?? "") !== (old.metadata.annotations?.[key] ?? "");
  if (!release.has("seccomp-fields-leave-annotations") && annotationChanged(SECCOMP_POD_KEY)) return true;
  const oldImages = new Map(containersOf(old.spec).map(({ name, image = "" }) => [name, image]));
  return containersOf(pod.spec).some(
    ({ name, image = "" }) =>
      oldImages.get(name) !== image ||
      (!release.has("seccomp-annotations-ignored") && annotationChanged(SECCOMP_CONTAINER_PREFIX + name)),
  );
}
