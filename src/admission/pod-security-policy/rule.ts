import type { FieldError, FieldPath } from "../../api/field-error.js";
import type { Container, Pod } from "../../api/generated/built-in.js";
import type { PodSecurityPolicy } from "../../api/generated/policy.js";

/** A copy of the Pod, held against one policy. */
export interface PodTrial {
  readonly policy: PodSecurityPolicy;
  readonly pod: Pod;
  /** The request said `supplementalGroups: []`. */
  readonly declinesGroups: boolean;
}

export interface ContainerTrial extends PodTrial {
  readonly container: Container;
  /** Such as `spec.initContainers[0]`. */
  readonly path: FieldPath;
}

/** What one part of a PodSecurityPolicy asks of a Pod, or of each of its containers. */
export interface Rule<Trial> {
  /** False for a policy that the server stores but cannot use, and so passes over without a word. */
  isUsable?(policy: PodSecurityPolicy): boolean;
  /** Writes the policy's defaults. It touches nothing else, since a policy that changes nothing is preferred. */
  fill?(trial: Trial): void;
  /** Runs after `fill`. */
  check(trial: Trial): FieldError[];
}

/** Init, ordinary and ephemeral containers, in that order. */
export function containerTrials(trial: PodTrial): ContainerTrial[] {
  return (["initContainers", "containers", "ephemeralContainers"] as const).flatMap((list) =>
    (trial.pod.spec[list] ?? []).map((container, i) => ({ ...trial, container, path: ["spec", list, i] })),
  );
}

/** The security context of a container or a Pod's spec, made if it has none. */
export function contextOf<Context extends object>(owner: { securityContext?: Context }): Partial<Context> {
  owner.securityContext ??= {} as Context;
  return owner.securityContext;
}

/** A container's setting, or else its Pod's. */
export function effective<Field extends "runAsUser" | "runAsGroup" | "runAsNonRoot" | "seLinuxOptions">(
  { pod, container }: ContainerTrial,
  field: Field,
): NonNullable<Container["securityContext"]>[Field] {
  const inherited: Container["securityContext"] = pod.spec.securityContext;
  return container.securityContext?.[field] ?? inherited?.[field];
}

export function annotate(pod: Pod, key: string, value: string): void {
  pod.metadata.annotations = { ...pod.metadata.annotations, [key]: value };
}

/** The server starts these paths with `pod`. */
export function annotationPath(key: string): FieldPath {
  return ["pod", "metadata", "annotations", { key }];
}
