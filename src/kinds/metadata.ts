// The validation that every kind's metadata gets.
import { type FieldError, forbiddenField, invalid, required } from "../api/field-error.js";
import type { ObjectMeta, OwnerReference } from "../api/generated/built-in.js";
import { equalJson } from "../api/json.js";
import { labelErrors } from "../api/label-selector.js";
import { groupOf, versionOf } from "../api/manifest.js";
import { dns1123LabelErrors, pathSegmentErrors, qualifiedNameErrors } from "../api/names.js";
import { byteLength } from "../api/text.js";
import type { Release } from "../releases/release.js";
import type { Kind } from "../schema/kind.js";
import type { Context, NameRule } from "./strategy.js";

export const STANDARD_FINALIZERS: readonly string[] = ["kubernetes", "orphan", "foregroundDeletion"];
const ANNOTATIONS_LIMIT = 256 * 1024;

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

const at = (field: keyof ObjectMeta): string[] => ["metadata", field];

export function metadataErrors(kind: Kind, metadata: ObjectMeta, nameRule: NameRule, context: Context): FieldError[] {
  const { namespace, generation = 0, labels, annotations, ownerReferences, finalizers } = metadata;
  const stored = context.oldObject?.metadata;
  const errors = stored ? updateErrors(metadata, stored) : nameErrors(metadata, nameRule, context.release);
  if (namespace) errors.push(...dns1123LabelErrors(namespace).map((each) => invalid(at("namespace"), namespace, each)));
  if (generation < 0) errors.push(invalid(at("generation"), generation, "must be greater than or equal to 0"));
  if (labels) errors.push(...labelErrors(labels, at("labels")));
  if (annotations) errors.push(...annotationErrors(annotations));
  if (ownerReferences) errors.push(...ownerErrors(ownerReferences));
  if (finalizers) errors.push(...finalizerErrors(kind, finalizers));
  return errors;
}

/** Drops repeated owner references, as the server does before and after mutation, and gives its warning. */
export function dedupeOwners(metadata: ObjectMeta, when: "before mutation" | "after mutation"): string | undefined {
  const owners = metadata.ownerReferences;
  if (!owners || owners.length < 2) return undefined;
  const repeats = owners.filter((owner, i) => owners.findIndex((first) => equalJson(first, owner)) < i);
  if (repeats.length === 0) return undefined;
  metadata.ownerReferences = owners.filter((owner) => !repeats.includes(owner));
  const moment = when === "after mutation" ? " after mutating admission happens" : "";
  const uids = repeats.map((owner) => owner.uid).join(", ");
  return `.metadata.ownerReferences contains duplicate entries${moment}; API server dedups owner references in 1.20+, and may reject such requests as early as 1.24; please fix your requests; duplicate UID(s) observed: ${uids}`;
}

function nameErrors({ name, generateName }: ObjectMeta, rule: NameRule, release: Release): FieldError[] {
  if (!name) return [required(at("name"), "name or generateName is required")];
  const complaints = rule(name, release);
  const errors = (complaints.length > 0 ? complaints : pathSegmentErrors(name)).map((each) =>
    invalid(at("name"), name, each),
  );
  if (!generateName) return errors;
  // Kubernetes oddity: a prefix may end in a dash, and the character before the dash then goes unchecked.
  const prefix = rule === pathSegmentErrors ? `${generateName}a` : generateName.replace(/.-$/s, "a");
  return [...rule(prefix, release).map((each) => invalid(at("generateName"), generateName, each)), ...errors];
}

function annotationErrors(annotations: Readonly<Record<string, string>>): FieldError[] {
  const errors: FieldError[] = [];
  let size = 0;
  for (const [key, value] of Object.entries(annotations)) {
    for (const each of qualifiedNameErrors(key.toLowerCase())) errors.push(invalid(at("annotations"), key, each));
    size += byteLength(key) + byteLength(value);
  }
  if (size > ANNOTATIONS_LIMIT) {
    errors.push({
      type: "Too long",
      path: at("annotations"),
      detail: `may not be more than ${ANNOTATIONS_LIMIT} bytes`,
    });
  }
  return errors;
}

function ownerErrors(owners: OwnerReference[]): FieldError[] {
  const path = at("ownerReferences");
  const errors: FieldError[] = [];
  let controller: OwnerReference | undefined;
  for (const owner of owners) {
    const { apiVersion, kind } = owner;
    if (versionOf(apiVersion) === "" || versionOf(apiVersion).includes("/")) {
      errors.push(invalid([...path, "apiVersion"], apiVersion, "version must not be empty"));
    }
    for (const field of ["kind", "name", "uid"] as const) {
      if (owner[field] === "") errors.push(invalid([...path, field], "", `${field} must not be empty`));
    }
    if (kind === "Event" && groupOf(apiVersion) === "" && versionOf(apiVersion) === "v1") {
      errors.push(invalid(path, owner, "/v1, Kind=Event is disallowed from being an owner"));
    }
    if (!owner.controller) continue;
    if (controller) {
      const both = `${controller.kind}/${controller.name} and ${kind}/${owner.name}`;
      const detail = `Only one reference can have Controller set to true. Found "true" in references for ${both}`;
      errors.push(invalid(path, owners, detail));
    }
    controller ??= owner;
  }
  return errors;
}

function finalizerErrors(kind: Kind, finalizers: string[]): FieldError[] {
  const path = at("finalizers");
  const errors = finalizers.flatMap((name) => qualifiedNameErrors(name).map((each) => invalid(path, name, each)));
  if (finalizers.includes("orphan") && finalizers.includes("foregroundDeletion")) {
    errors.push(invalid(path, finalizers, "finalizer orphan and foregroundDeletion cannot be both set"));
  }
  if (kind.origin !== "built-in" || ANY_FINALIZER.includes(kind.group) || ANY_FINALIZER.includes(kind.groupKind)) {
    return errors;
  }
  finalizers.forEach((name, i) => {
    if (name.includes("/") || STANDARD_FINALIZERS.includes(name)) return;
    errors.push(invalid([...path, i], name, "name is neither a standard finalizer name nor is it fully qualified"));
  });
  return errors;
}

function updateErrors(metadata: ObjectMeta, stored: ObjectMeta): FieldError[] {
  const errors: FieldError[] = [];
  const added = stored.deletionTimestamp && metadata.finalizers?.filter((name) => !stored.finalizers?.includes(name));
  if (added && added.length > 0) {
    const shown = `[]string{${[...new Set(added)]
      .sort()
      .map((name) => `"${name}"`)
      .join(", ")}}`;
    const detail = `no new finalizers can be added if the object is being deleted, found new finalizers ${shown}`;
    errors.push(forbiddenField(at("finalizers"), detail));
  }
  for (const field of ["name", "namespace", "uid", "deletionTimestamp", "deletionGracePeriodSeconds"] as const) {
    if (metadata[field] !== stored[field]) errors.push(invalid(at(field), metadata[field] ?? "", "field is immutable"));
  }
  return errors;
}
