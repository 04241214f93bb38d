import type { Release } from "../../releases/release.js";
import { BOOTSTRAP_MINORS, BOOTSTRAP_RBAC } from "./generated/bootstrap.js";
import type { RbacKind, RbacObjects } from "./rbac-objects.js";

/** The roles or bindings that a server creates for itself. A release with no record gets the nearest newer one's. */
export function bootstrapObjects<K extends RbacKind>(kind: K, release: Release): RbacObjects[K][] {
  const recorded = release.nearest(BOOTSTRAP_MINORS);
  const entries = JSON.parse(BOOTSTRAP_RBAC[kind]) as [minors: number[], object: RbacObjects[K]][];
  return entries.filter(([minors]) => minors.includes(recorded)).map(([, object]) => object);
}
