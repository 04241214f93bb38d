import type { PodSecurityPolicy } from "../../../api/generated/policy.js";
import type { Strategy } from "../../strategy.js";
import { validatePodSecurityPolicy } from "./validate.js";

export const podSecurityPolicyStrategy: Strategy<PodSecurityPolicy> = {
  defaults({ spec }) {
    spec.allowPrivilegeEscalation ??= true;
  },
  prepare({ spec }, { oldObject }) {
    // The ProcMountType gate is off by default in every release that has this kind.
    if (oldObject?.spec.allowedProcMountTypes === undefined) delete spec.allowedProcMountTypes;
  },
  validate: validatePodSecurityPolicy,
};
