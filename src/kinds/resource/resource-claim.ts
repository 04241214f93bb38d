import type { JsonObject } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";

type DeviceRequest = {
  deviceClassName?: string;
  allocationMode?: string;
  count?: number;
  adminAccess?: boolean;
  capacity?: JsonObject;
  tolerations?: { operator?: string }[];
  exactly?: DeviceRequest;
  firstAvailable?: DeviceRequest[];
};

type ClaimSpec = { devices?: { requests?: DeviceRequest[] } };
type Claim = KubeObject & { spec: ClaimSpec };
type ClaimTemplate = KubeObject & { spec: { spec: ClaimSpec } };
/** What is asked of one class of devices. Before v1beta2 that is the request itself, where later it is `exactly`. */
function demandsOf({ devices }: ClaimSpec): DeviceRequest[] {
  return (devices?.requests ?? []).flatMap((request) => [
    ...(request.deviceClassName ? [request] : []),
    ...(request.exactly ? [request.exactly] : []),
    ...(request.firstAvailable ?? []),
  ]);
}

/** Kubernetes oddity: `tolerations` is behind a gate too, and stays all the same. */
const CLAIM_FIELDS: readonly GatedField<ClaimSpec>[] = [
  gated("DRAPrioritizedList", "firstAvailable", ({ devices }) => devices?.requests ?? []),
  gated("DRAAdminAccess", "adminAccess", demandsOf),

  gated("DRAConsumableCapacity", "capacity", demandsOf),
];

function defaultClaimSpec(spec: ClaimSpec): void {
  for (const demand of demandsOf(spec)) {
    if ((demand.allocationMode ??= "ExactCount") === "ExactCount") demand.count ??= 1;
    for (const toleration of demand.tolerations ?? []) toleration.operator ??= "Equal";
  }
}

export const resourceClaimStrategy: Strategy<Claim> = {
  defaults: ({ spec }) => defaultClaimSpec(spec),
  newStatus: () => ({}),
  prepare: ({ spec }, { release, oldObject }) => dropGated(CLAIM_FIELDS, spec, oldObject?.spec, release),
};

export const resourceClaimTemplateStrategy: Strategy<ClaimTemplate> = {
  defaults: ({ spec }) => defaultClaimSpec(spec.spec),
  prepare: ({ spec }, { release, oldObject }) => dropGated(CLAIM_FIELDS, spec.spec, oldObject?.spec.spec, release),
};
