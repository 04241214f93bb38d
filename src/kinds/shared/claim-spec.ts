// The spec of a PersistentVolumeClaim, also in a StatefulSet's or an ephemeral volume's template.
import type { PersistentVolumeClaimSpec, TypedObjectReference } from "../../api/generated/built-in.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../api/names.js";
import type { Field } from "../toolkit/field.js";
import { labelSelector } from "../toolkit/labels.js";
import { positiveQuantity } from "../toolkit/numbers.js";

const ACCESS_MODES = ["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"];
export const VOLUME_MODES: readonly string[] = ["Block", "Filesystem"];

/** `stored` is the claim that an update replaces, whose old faults are let stand. A template has none. */
export function claimSpec(spec: Field<PersistentVolumeClaimSpec>, stored?: PersistentVolumeClaimSpec): void {
  const { release } = spec;
  spec.at("accessModes").required("at least 1 access mode is required").check(accessModes);
  const anyValue = !release.has("selector-values-checked") || spec.holding(stored?.selector).breaks(labelSelector);
  spec.at("selector").check(labelSelector, anyValue);
  const resources = spec.at("resources");
  resources.at("requests").key("storage").shownAs(resources, { key: "storage" }).required().check(positiveQuantity);
  spec.at("storageClassName").optional().matches(dns1123SubdomainErrors);
  spec.at("volumeMode").oneOf(VOLUME_MODES);
  if (release.has("VolumeAttributesClass") || stored?.volumeAttributesClassName !== undefined) {
    spec.at("volumeAttributesClassName").optional().matches(dns1123SubdomainErrors);
  }

  const hadGroup = (stored?.dataSource?.apiGroup ?? stored?.dataSourceRef?.apiGroup) != null;
  const anyGroup = hadGroup || !release.has("data-source-group-checked");
  spec.at("dataSource").check(source, anyGroup);
  spec.at("dataSourceRef").check(source, anyGroup);
  const { dataSource, dataSourceRef } = spec.value;
  if (!dataSource || !dataSourceRef) return;
  const older = spec.at("dataSource").renamed();
  if (dataSourceRef.namespace) older.invalid("may not be specified when dataSourceRef.namespace is specified");
  else if ((["apiGroup", "kind", "name"] as const).some((part) => dataSource[part] !== dataSourceRef[part])) {
    older.invalid("must match dataSourceRef");
  }
}

export function accessModes(modes: Field<string[]>): void {
  const supported = modes.release.has("ReadWriteOncePod") ? ACCESS_MODES : ACCESS_MODES.slice(0, -1);
  modes.each((mode) => mode.renamed().oneOf(supported));
  if (
    modes.value.includes("ReadWriteOncePod") &&
    ACCESS_MODES.slice(0, -1).some((mode) => modes.value.includes(mode))
  ) {
    modes.forbidden("may not use ReadWriteOncePod with other access modes");
  }
}

function source(reference: Field<TypedObjectReference>, anyGroup: boolean): void {
  const { apiGroup, kind } = reference.value;
  reference.at("name").required();
  reference.at("kind").required();
  if (!apiGroup && kind !== "PersistentVolumeClaim") {
    reference.invalid("must be 'PersistentVolumeClaim' when referencing the default apiGroup", kind);
  }
  if (!anyGroup) reference.at("apiGroup").optional().matches(dns1123SubdomainErrors);
  reference.at("namespace").optional().matches(dns1123LabelErrors);
}
