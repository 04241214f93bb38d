// The validation that every kind's metadata gets.
import type { ObjectMeta, OwnerReference } from "../api/generated/built-in.js";
import { groupOf, versionOf } from "../api/manifest.js";
import { asPrefix, dns1123LabelErrors, pathSegmentErrors, qualifiedNameErrors } from "../api/names.js";
import type { Kind } from "../schema/kind.js";
import type { NameRule } from "./strategy.js";
import type { Field } from "./toolkit/field.js";
import { annotations, labels } from "./toolkit/labels.js";

export const STANDARD_FINALIZERS: readonly string[] = ["kubernetes", "orphan", "foregroundDeletion"];

/** Built-in groups and kinds that, like custom resources, accept a finalizer with no domain. */
const ANY_FINALIZER = [
  "admissionregistration.k8s.io",
  "apiextensions.k8s.io",
  "apiregistration.k8s.io",
  "coordination.k8s.io",
  "node.k8s.io",
  "PodDisruptionBudget.policy",
  "Event",
];

const NAME_REQUIRED = "name or generateName is required";

export function validateMetadata(metadata: Field<ObjectMeta>, kind: Kind, nameRule: NameRule): void {
  if (metadata.isUpdate) update(metadata);
  else names(metadata, nameRule);
  metadata.at("namespace").matches(dns1123LabelErrors);
  metadata.at("generation").atLeast(0);
  metadata.at("labels").check(labels);
  metadata.at("annotations").check(annotations);
  metadata.at("ownerReferences").check(owners);
  metadata.at("finalizers").check(finalizers, kind);
}

/** Drops repeated owner references, as the server does before and after mutation, and gives its warning. */
export function dedupeOwners(metadata: ObjectMeta, when: "before mutation" | "after mutation"): string | undefined {
  const owners = metadata.ownerReferences;
  if (!owners || owners.length < 2) return undefined;
  const distinct = new Map<string, OwnerReference>();
  const repeats: string[] = [];
  for (const owner of owners) {
    const { apiVersion, kind, name, uid, controller, blockOwnerDeletion } = owner;
    const key = JSON.stringify([apiVersion, kind, name, uid, controller, blockOwnerDeletion]);
    if (distinct.has(key)) repeats.push(uid);
    else distinct.set(key, owner);
  }
  if (repeats.length === 0) return undefined;
  metadata.ownerReferences = [...distinct.values()];
  const moment = when === "after mutation" ? " after mutating admission happens" : "";
  return `.metadata.ownerReferences contains duplicate entries${moment}; API server dedups owner references in 1.20+, and may reject such requests as early as 1.24; please fix your requests; duplicate UID(s) observed: ${repeats.join(", ")}`;
}

function names(metadata: Field<ObjectMeta>, rule: NameRule): void {
  const { release } = metadata;
  const prefix = (text: string) => rule(rule === pathSegmentErrors ? `${text}a` : asPrefix(text), release);
  metadata.at("generateName").matches(prefix);
  metadata
    .at("name")
    .required(NAME_REQUIRED)
    .matches((name) => rule(name, release));
}

/** Older releases name no index, and call a missing field invalid. */
function owners(list: Field<OwnerReference[]>): void {
  let controller: OwnerReference | undefined;
  list.each((item) => {
    const isIndexed = list.release.has("owner-errors-indexed");
    const owner = isIndexed ? item : item.renamed();
    const { apiVersion, kind, name } = owner.value;
    const version = isIndexed ? owner.at("apiVersion").required("must not be empty") : owner.at("apiVersion");
    version.must(
      (text) => /^[^/]+$/.test(versionOf(text)),
      isIndexed ? "must be <group>/<version> or <version>" : "version must not be empty",
    );
    for (const field of ["kind", "name", "uid"] as const) {
      if (isIndexed) owner.at(field).required("must not be empty");
      else owner.at(field).must((text) => text !== "", `${field} must not be empty`);
    }
    if (kind === "Event" && groupOf(apiVersion) === "" && versionOf(apiVersion) === "v1") {
      owner.invalid("/v1, Kind=Event is disallowed from being an owner");
    }
    if (!owner.value.controller) return;
    if (controller) {
      const both = `${controller.kind}/${controller.name} and ${kind}/${name}`;
      item
        .renamed()
        .invalid(`Only one reference can have Controller set to true. Found "true" in references for ${both}`);
    }
    controller ??= owner.value;
  });
}

function finalizers(list: Field<string[]>, kind: Kind): void {
  list.each((name) => name.renamed().matches(qualifiedNameErrors));
  if (list.value.includes("orphan") && list.value.includes("foregroundDeletion")) {
    list.invalid("finalizer orphan and foregroundDeletion cannot be both set");
  }
  if (kind.origin !== "built-in" || ANY_FINALIZER.includes(kind.group) || ANY_FINALIZER.includes(kind.groupKind))
    return;
  list.each(finalizerDomain);
}

function finalizerDomain(name: Field<string>): void {
  if (name.value.includes("/") || STANDARD_FINALIZERS.includes(name.value)) return;
  name.invalid("name is neither a standard finalizer name nor is it fully qualified");
}

function update(metadata: Field<ObjectMeta>): void {
  // Only a mutation can take it away.
  if (metadata.stored?.name) metadata.at("name").required(NAME_REQUIRED);
  if (metadata.stored?.deletionTimestamp) {
    const kept = new Set(metadata.stored.finalizers);
    const added = [...new Set(metadata.value.finalizers)].filter((name) => !kept.has(name)).sort();
    const shown = `[]string{${added.map((name) => `"${name}"`).join(", ")}}`;
    const detail = `no new finalizers can be added if the object is being deleted, found new finalizers ${shown}`;
    if (added.length > 0) metadata.at("finalizers").forbidden(detail);
  }
  for (const field of ["name", "namespace", "uid", "deletionTimestamp", "deletionGracePeriodSeconds"] as const) {
    metadata.at(field).immutable();
  }
}
