// `fsGroup`, `supplementalGroups` and `runAsGroup`: MustRunAs defaults and checks, MayRunAs only checks.
import { type FieldError, type FieldPath, invalid } from "../../../api/field-error.js";
import { type ContainerTrial, contextOf, effective, type PodTrial, type Rule } from "../rule.js";
import { defaultId, hasNeededRanges, type IdStrategy, rangeFault } from "./id-ranges.js";

export const fsGroup: Rule<PodTrial> = {
  isUsable: ({ spec }) => hasNeededRanges(spec.fsGroup),
  fill({ policy, pod }) {
    const id = defaultId(policy.spec.fsGroup);
    if (id !== undefined) contextOf(pod.spec).fsGroup ??= id;
  },
  check({ policy, pod }) {
    const id = pod.spec.securityContext?.fsGroup;
    return id === undefined ? [] : groupErrors(policy.spec.fsGroup, [id], ["spec", "securityContext", "fsGroup"]);
  },
};

export const supplementalGroups: Rule<PodTrial> = {
  isUsable: ({ spec }) => hasNeededRanges(spec.supplementalGroups),
  fill({ policy, pod, declinesGroups }) {
    const id = defaultId(policy.spec.supplementalGroups);
    if (id !== undefined && !declinesGroups) contextOf(pod.spec).supplementalGroups ??= [id];
  },
  check({ policy, pod }) {
    const ids = pod.spec.securityContext?.supplementalGroups ?? [];
    return groupErrors(policy.spec.supplementalGroups, ids, ["spec", "securityContext", "supplementalGroups"]);
  },
};

export const runAsGroup: Rule<ContainerTrial> = {
  isUsable: ({ spec }) => hasNeededRanges(spec.runAsGroup),
  fill(trial) {
    const id = defaultId(trial.policy.spec.runAsGroup);
    if (id !== undefined && effective(trial, "runAsGroup") === undefined) contextOf(trial.container).runAsGroup = id;
  },
  check(trial) {
    const id = effective(trial, "runAsGroup");
    // The server's path stops short of the field.
    return id === undefined ? [] : groupErrors(trial.policy.spec.runAsGroup, [id], [...trial.path, "securityContext"]);
  },
};

function groupErrors(strategy: IdStrategy, ids: readonly number[], path: FieldPath): FieldError[] {
  // The server shows the ids in Go's syntax.
  const refuse = (detail: string) => invalid(path, undefined, `[]int64{${ids.join(", ")}}: ${detail}`);
  if (ids.length === 0 && strategy?.rule === "MustRunAs")
    return [refuse("unable to validate empty groups against required ranges")];
  return ids.flatMap((id) => {
    const fault = rangeFault(strategy, id);
    return fault === undefined ? [] : refuse(`group ${id} ${fault}`);
  });
}
