// The little that may change in a Pod's spec.
import type { Container, NodeSelectorTerm, Pod, PodSpec, Toleration } from "../../../../api/generated/built-in.js";
import { getKey } from "../../../../api/json.js";
import { goQuote } from "../../../../api/text.js";
import { sameValue } from "../../../toolkit/equality.js";
import type { Field } from "../../../toolkit/field.js";
import { qosClassOf } from "../resources.js";
import { REQUIRED } from "./affinity.js";
import { MAX_INT32 } from "./spec.js";

const UPDATABLE = [
  "`spec.containers[*].image`",
  "`spec.initContainers[*].image`",
  "`spec.activeDeadlineSeconds`",
  "`spec.tolerations` (only additions to existing tolerations)",
  "`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)",
];

export function specUpdate(pod: Field<Pod>, stored: Pod): void {
  const { release } = pod;
  const spec = pod.at("spec");
  for (const list of ["containers", "initContainers"] as const) {
    if (spec.value[list]?.length !== stored.spec[list]?.length) {
      return spec.at(list).forbidden("pod updates may not add or remove containers");
    }
  }
  if (!deadlineUpdate(spec.at("activeDeadlineSeconds"))) return;
  keptTolerations(spec.at("tolerations"));
  const gates = new Set(stored.spec.schedulingGates?.map(({ name }) => name));
  const added = new Map(
    spec
      .at("schedulingGates")
      .items()
      .map((gate) => [gate.value.name, gate.at("name")]),
  );
  for (const [name, field] of added) {
    if (!gates.has(name)) field.forbidden(`only deletion is allowed, but found new scheduling gate '${name}'`);
  }
  if (!spec.changed) return;

  if (release.has("qos-class-immutable") && !release.has("resize-subresource") && changesQosClass(pod, stored)) {
    spec.shownAs(pod, "metadata").invalid("Pod QoS is immutable", pod.value.status.qosClass);
  }
  const isGated = gates.size > 0;
  if (isGated) narrowedPlacement(spec);
  const fixed = spec.holding(fixedPart(spec.value, isGated), fixedPart(stored.spec, isGated));
  if (fixed.changed)
    fixed.atFirstChange().forbidden(`pod updates may not change fields other than ${UPDATABLE.join(",")}`);
}

export function changesQosClass(pod: Field<Pod>, stored: Pod): boolean {
  return (stored.status.qosClass ?? qosClassOf(stored.spec, pod.release)) !== qosClassOf(pod.value.spec, pod.release);
}

/** False if the server looks no further. */
function deadlineUpdate(deadline: Field<number | undefined>): boolean {
  const { value, stored } = deadline;
  const known = deadline.errorCount;
  if (value === undefined) {
    if (stored !== undefined) deadline.invalid("must not update from a positive integer to nil value");
    return true;
  }
  if (value < 0 || value > MAX_INT32) deadline.between(0, MAX_INT32);
  else deadline.atMost(stored ?? Infinity, "must be less than or equal to previous value");
  return deadline.errorCount === known;
}

function keptTolerations(list: Field<Toleration[] | undefined>): void {
  const identity = ({ key, operator, value, effect }: Toleration) => JSON.stringify([key, operator, value, effect]);
  const present = new Set(list.value?.map(identity));
  if (list.stored?.some((old) => !present.has(identity(old)))) {
    list.forbidden("existing toleration can not be modified except its tolerationSeconds");
  }
}

function fixedPart(spec: PodSpec, isGated: boolean): PodSpec {
  const { activeDeadlineSeconds, tolerations, schedulingGates, ...fixed } = spec;
  const withoutImage = ({ image, ...container }: Container): Container => container;
  fixed.containers = spec.containers?.map(withoutImage);
  fixed.initContainers = spec.initContainers?.map(withoutImage);
  if ((spec.terminationGracePeriodSeconds ?? 0) < 0) fixed.terminationGracePeriodSeconds = 1;
  return isGated ? withoutNodeChoice(fixed) : fixed;
}

/** Leaves out what says which nodes a Pod may run on. */
export function withoutNodeChoice({ nodeSelector, affinity, ...rest }: PodSpec): PodSpec {
  return { ...rest, affinity: { podAffinity: affinity?.podAffinity, podAntiAffinity: affinity?.podAntiAffinity } };
}

/** Until its gates are cleared, a Pod's choice of nodes may get narrower. */
function narrowedPlacement(spec: Field<PodSpec>): void {
  const selector = spec.at("nodeSelector");
  if (Object.entries(selector.stored ?? {}).some(([key, value]) => getKey(selector.value, key) !== value)) {
    selector.invalid("only additions to spec.nodeSelector are allowed (no mutations or deletions)");
  }
  const terms = spec.at("affinity").at("nodeAffinity").at(REQUIRED).at("nodeSelectorTerms");
  if (!terms.stored?.length) return;
  if (terms.value?.length !== terms.stored.length) {
    return terms.invalid("no additions/deletions to non-empty NodeSelectorTerms list are allowed");
  }
  terms.each((term) => {
    if (!narrows(term.value, term.stored ?? {})) term.invalid("only additions are allowed (no mutations or deletions)");
  });
}

function narrows(term: NodeSelectorTerm, old: NodeSelectorTerm): boolean {
  // An empty term matches no node, so any addition would widen it.
  if (!old.matchExpressions && !old.matchFields) return sameValue(term, old);
  return (["matchExpressions", "matchFields"] as const).every((list) =>
    sameValue(term[list]?.slice(0, old[list]?.length ?? 0), old[list]),
  );
}

export function ephemeralContainersUpdate(spec: Field<PodSpec>): void {
  const list = spec.at("ephemeralContainers");
  const byName = new Map(list.value?.map((container) => [container.name, container]));
  for (const old of list.stored ?? []) {
    const now = byName.get(old.name);
    if (sameValue(now, old)) continue;
    list.forbidden(`existing ephemeral containers ${goQuote(old.name)} may not be ${now ? "changed" : "removed"}`);
  }
}
