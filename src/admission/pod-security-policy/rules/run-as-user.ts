import { invalid } from "../../../api/field-error.js";
import { type ContainerTrial, contextOf, effective, type Rule } from "../rule.js";
import { defaultId, hasNeededRanges, rangeFault } from "./id-ranges.js";

/** `runAsUser`. It is defaulted and checked on each container, so a Pod's id that all of them override is never seen. */
export const runAsUser: Rule<ContainerTrial> = {
  isUsable: ({ spec }) => hasNeededRanges(spec.runAsUser),
  fill(trial) {
    const strategy = trial.policy.spec.runAsUser;
    if (effective(trial, "runAsUser") !== undefined) return;
    const id = defaultId(strategy);
    if (id !== undefined) contextOf(trial.container).runAsUser = id;
    // Only the kubelet knows the image's user, and this makes it look.
    if (strategy.rule === "MustRunAsNonRoot" && effective(trial, "runAsNonRoot") === undefined) {
      contextOf(trial.container).runAsNonRoot = true;
    }
  },
  check(trial) {
    const strategy = trial.policy.spec.runAsUser;
    const id = effective(trial, "runAsUser");
    const at = (field: string) => [...trial.path, "securityContext", field];
    if (strategy.rule === "MustRunAsNonRoot") {
      if (effective(trial, "runAsNonRoot") === false) return [invalid(at("runAsNonRoot"), false, "must be true")];
      return id === 0 ? [invalid(at("runAsUser"), id, "running with the root UID is forbidden")] : [];
    }
    const fault = id === undefined ? undefined : rangeFault(strategy, id);
    return fault === undefined ? [] : [invalid(at("runAsUser"), id, fault)];
  },
};
