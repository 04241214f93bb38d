import type { Lease } from "../../api/generated/built-in.js";
import { qualifiedNameErrors } from "../../api/names.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";

const LEASE_FIELDS: readonly GatedField<Lease>[] = [
  gated("CoordinatedLeaderElection", "strategy", ({ spec }) => [spec]),
  gated("CoordinatedLeaderElection", "preferredHolder", ({ spec }) => [spec]),
];

export const leaseStrategy: Strategy<Lease> = {
  prepare: (lease, context) => dropGated(LEASE_FIELDS, lease, context.oldObject, context),
  validate(lease) {
    const spec = lease.at("spec");
    spec.at("leaseDurationSeconds").atLeast(1, "must be greater than 0");
    spec.at("leaseTransitions").atLeast(0);
    // Kubernetes oddity: the path has the field's name twice.
    const strategy = spec.at("strategy").renamed("strategy", "strategy");
    if (strategy.value?.includes("/")) strategy.matches(qualifiedNameErrors);
    else strategy.oneOf(["OldestEmulationVersion"]);
    if (!strategy.isSet) spec.at("preferredHolder").absent("may only be specified if `strategy` is defined");
  },
};
