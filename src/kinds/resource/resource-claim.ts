import type {
  ExactDeviceRequest,
  ResourceClaimSpec,
  ResourceClaimTemplate,
  ResourceResourceClaim,
} from "../../api/generated/built-in.js";
import { dropGated, gated, type GatedField, type Gating } from "../shared/gates.js";
import { templateMetadata } from "../shared/template-metadata.js";
import type { Strategy } from "../strategy.js";
import { deviceClaimSpec, isFlatDemand } from "./claim-rules.js";
import { fromFinalForm } from "./common.js";

/** What is asked of one class of devices. Before v1beta2 that is the request itself, where later it is `exactly`. */
function demandsOf({ devices }: ResourceClaimSpec): ExactDeviceRequest[] {
  return (devices?.requests ?? []).flatMap((request) => [
    ...(isFlatDemand(request) ? [request] : []),
    ...(request.exactly ? [request.exactly] : []),
    ...(request.firstAvailable ?? []),
  ]);
}

/** Kubernetes oddity: `tolerations` is behind a gate too, and stays all the same. */
const CLAIM_FIELDS: readonly GatedField<ResourceClaimSpec>[] = [
  gated("DRAPrioritizedList", "firstAvailable", ({ devices }) => devices?.requests ?? []),
  gated("DRAAdminAccess", "adminAccess", demandsOf),
  gated("DRAConsumableCapacity", "capacity", demandsOf),
  gated("DRADerivedAttributes", "derivedAttributes", demandsOf),
];

function dropGatedDemands(spec: ResourceClaimSpec, stored: ResourceClaimSpec | undefined, gating: Gating): void {
  // Kubernetes oddity: `distinctAttribute` stays with its gate off, and then counts as a use of that gate.
  const usesCapacity = stored?.devices.constraints?.some(({ distinctAttribute }) => distinctAttribute !== undefined);
  dropGated(
    CLAIM_FIELDS.filter(({ field }) => !(usesCapacity && field === "capacity")),
    spec,
    stored,
    gating,
  );
}

function defaultClaimSpec(spec: ResourceClaimSpec): void {
  for (const demand of demandsOf(spec)) {
    for (const toleration of demand.tolerations ?? []) toleration.operator ??= "Equal";
    // In v1beta1, a request with no class is taken for a list of alternatives, and gets no mode.
    if (!demand.deviceClassName && spec.devices.requests?.some((request) => request === (demand as object))) continue;
    if ((demand.allocationMode ??= "ExactCount") === "ExactCount") demand.count ??= 1;
  }
}

export const resourceClaimStrategy: Strategy<ResourceResourceClaim> = {
  defaults: ({ spec }) => defaultClaimSpec(spec),
  newStatus: () => ({}),
  prepare: ({ spec }, context) => dropGatedDemands(spec, context.oldObject?.spec, context),
  validate: fromFinalForm((claim, { request }) => deviceClaimSpec(claim.at("spec").immutable(), request)),
};

export const resourceClaimTemplateStrategy: Strategy<ResourceClaimTemplate> = {
  defaults: ({ spec }) => defaultClaimSpec(spec.spec),
  prepare: ({ spec }, context) => dropGatedDemands(spec.spec, context.oldObject?.spec.spec, context),
  validate: fromFinalForm((template, { request }) => {
    const spec = template.at("spec").immutable();
    templateMetadata(spec.at("metadata"));
    deviceClaimSpec(spec.at("spec"), request);
  }),
};
