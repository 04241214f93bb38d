import type { Container, ObjectMeta, PodSpec } from "../../api/generated/built-in.js";
import type { Release } from "../../releases/release.js";

/** A Pod or a template, as a check reads it. */
export interface PodView {
  readonly metadata: ObjectMeta;
  readonly spec: PodSpec;
  /** Init, ordinary and ephemeral containers, in that order. */
  readonly containers: readonly Container[];
  /** The server's release, for what changed without a new version of the standard. */
  readonly release: Release;
}

/** The server prints it as `reason (detail)`. */
export interface Violation {
  readonly reason: string;
  readonly detail: string;
}

export type Inspection = (pod: PodView) => Violation | undefined;

/** One control of the Pod Security Standards (https://kubernetes.io/docs/concepts/security/pod-security-standards/). */
export interface Check {
  /** Oldest first. `since` is the minor version of the standard that brought the revision. */
  readonly revisions: readonly { readonly since: number; readonly inspect: Inspection }[];
  /** The baseline check that this restricted one stands in for, from its first revision on. */
  readonly replaces?: Check;
}

/** Linux-only settings are not asked of a Windows Pod. */
export function unlessWindows(inspect: Inspection): Inspection {
  return (pod) => (pod.spec.os?.name === "windows" ? undefined : inspect(pod));
}

/** Root in a user namespace is not root on the node. */
export function unlessUserNamespace(inspect: Inspection): Inspection {
  return (pod) => (pod.spec.hostUsers === false ? undefined : inspect(pod));
}
