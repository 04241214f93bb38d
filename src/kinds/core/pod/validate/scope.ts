import type { Container, ObjectMeta, PodSpec, Volume } from "../../../../api/generated/built-in.js";
import { containersOf } from "../../../../api/pod.js";
import type { Field } from "../../../toolkit/field.js";

/** What the rules on one part of a Pod's spec know of the rest. */
export interface PodScope {
  readonly spec: Field<PodSpec>;
  /** A Pod's own metadata. A template has none, and some rules wait until it has become a Pod. */
  readonly pod: ObjectMeta | undefined;
  /** Init, regular and ephemeral, in that order. */
  readonly containers: readonly Field<Container>[];
  /** Kubernetes oddity: only the valid ones, so a mount of a faulty volume is "Not found" as well. */
  readonly volumes: Map<string, Volume>;
}

export function scopeOf(spec: Field<PodSpec>, pod?: ObjectMeta): PodScope {
  const containers: Field<Container>[] = [];
  for (const list of ["initContainers", "containers", "ephemeralContainers"] as const) {
    spec.at(list).each((container: Field<Container>) => containers.push(container));
  }
  return { spec, pod, containers, volumes: new Map() };
}

/** What the stored object already has stays allowed, whatever a gate or a newer rule says. */
export function storedContainerHas({ spec }: PodScope, test: (container: Container) => boolean): boolean {
  return spec.stored !== undefined && containersOf(spec.stored).some(test);
}

export const MIRROR_ANNOTATION = "kubernetes.io/config.mirror";

/** The kubelet's copy of a Pod that it runs from a file. */
export function isStaticPod(metadata: ObjectMeta | undefined): boolean {
  return metadata?.annotations?.[MIRROR_ANNOTATION] !== undefined;
}

/** For an error that the server gives with an empty path, which it prints as `[]`. */
export function pathless<T>(field: Field<T>): Field<T> {
  return field.shownAs("root", { key: "" });
}
