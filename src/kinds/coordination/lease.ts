import type { JsonObject } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";

type Lease = KubeObject & { spec: JsonObject };

const LEASE_FIELDS: readonly GatedField<Lease>[] = [
  gated("CoordinatedLeaderElection", "strategy", ({ spec }) => [spec]),
  gated("CoordinatedLeaderElection", "preferredHolder", ({ spec }) => [spec]),
];

export const leaseStrategy: Strategy<Lease> = {
  prepare: (lease, { release, oldObject }) => dropGated(LEASE_FIELDS, lease, oldObject, release),
};
