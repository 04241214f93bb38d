// What the server's storage asks of an update's `resourceVersion`, after mutation and before validation.
import { invalid } from "../api/field-error.js";
import { qualified } from "../api/manifest.js";
import { invalidObject, type Refusal } from "../api/refusal.js";
import { goQuote } from "../api/text.js";
import type { Kind } from "../schema/kind.js";

/** The built-in groups and kinds that, like all custom ones, take no update without a `resourceVersion`. */
const VERSION_REQUIRED = new Set([
  "admissionregistration.k8s.io",
  "apiextensions.k8s.io",
  "apiregistration.k8s.io",
  "coordination.k8s.io",
  "node.k8s.io",
  "ClusterTrustBundle",
  "CSIDriver",
  "CSINode",
  "CSIStorageCapacity",
  "PodDisruptionBudget",
  "VolumeAttachment",
]);

export const VERSION_PATH: readonly string[] = ["metadata", "resourceVersion"];

/** Undefined for a kind that takes an update without one. */
export function versionMissing({ origin, group, kind, resource }: Kind, name: string): Refusal | undefined {
  if (origin === "built-in" && !VERSION_REQUIRED.has(group) && !VERSION_REQUIRED.has(kind)) return undefined;
  return invalidObject({ group, kind: resource }, name, [invalid(VERSION_PATH, 0, "must be specified for an update")]);
}

export function conflict({ resource, group }: Kind, name: string, why: string): Refusal {
  const message = `Operation cannot be fulfilled on ${qualified(resource, group)} ${goQuote(name)}: ${why}`;
  return { code: 409, reason: "Conflict", message };
}

export function versionStale(kind: Kind, name: string): Refusal {
  return conflict(
    kind,
    name,
    "the object has been modified; please apply your changes to the latest version and try again",
  );
}
