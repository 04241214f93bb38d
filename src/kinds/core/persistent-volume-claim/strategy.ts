import type { PersistentVolumeClaim, PersistentVolumeClaimSpec } from "../../../api/generated/built-in.js";
import type { Release } from "../../../releases/release.js";
import { claimSpec } from "../../shared/claim-spec.js";
import { dropGated } from "../../shared/gates.js";
import { roundResources } from "../../shared/resource-list.js";
import { ATTRIBUTES_CLASS, betaClassWarnings } from "../../shared/storage.js";
import type { Strategy } from "../../strategy.js";
import { defaultClaimSpec } from "../pod/defaults.js";
import { claimSpecWarnings } from "../pod/volume-warnings.js";
import { claimUpdate } from "./update.js";

export function defaultClaim({ spec, status }: PersistentVolumeClaim): void {
  defaultClaimSpec(spec);
  status.phase ??= "Pending";
  roundResources(status.capacity);
  roundResources(status.allocatedResources);
}

export const claimStrategy: Strategy<PersistentVolumeClaim> = {
  defaults: defaultClaim,
  newStatus: () => ({}),
  prepare(claim, context) {
    const { release, oldObject } = context;
    dropGated(ATTRIBUTES_CLASS, claim, oldObject, context);
    alignDataSources(claim.spec, oldObject?.spec, release);
  },
  warnings: ({ metadata, spec }, { release }) => [
    ...(release.has("volume-deprecation-warnings") ? betaClassWarnings(metadata) : []),
    ...claimSpecWarnings(spec, "spec", release),
  ],
  validate(claim, { request }) {
    claimSpec(claim.at("spec"), claim.stored?.spec);
    if (claim.stored) claimUpdate(claim, claim.stored, request);
  },
};

/** `dataSource` and `dataSourceRef` mirror each other, but the older field alone can name only a claim or a snapshot. */
function alignDataSources(
  spec: PersistentVolumeClaimSpec,
  stored: PersistentVolumeClaimSpec | undefined,
  release: Release,
): void {
  const crossesNamespaces = release.has("CrossNamespaceVolumeDataSource") || stored?.dataSourceRef;
  if (spec.dataSourceRef?.namespace && !crossesNamespaces) delete spec.dataSourceRef;
  const { dataSource, dataSourceRef } = spec;
  if (dataSource && !dataSourceRef) {
    const source = `${dataSource.kind}.${dataSource.apiGroup ?? ""}`;
    const known = source === "PersistentVolumeClaim." || source === "VolumeSnapshot.snapshot.storage.k8s.io";
    if (known || stored?.dataSource || stored?.dataSourceRef) spec.dataSourceRef = { ...dataSource };
    else delete spec.dataSource;
  } else if (dataSourceRef && !dataSource && !dataSourceRef.namespace) {
    const { namespace, ...local } = dataSourceRef;
    spec.dataSource = local;
  }
}
