import { equalJson } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { shapeFaults } from "../../schema/merge/shape-errors.js";
import type { Target } from "../write.js";
import { isEmpty, union } from "./field-set.js";
import {
  blankObject,
  dispossessed,
  effectOf,
  isSameOwner,
  newOwner,
  type Owner,
  ownersOf,
  setOwners,
} from "./owners.js";

/** Sets the `managedFields` of an object that is written in any way but server-side apply. It has its defaults. */
export function recordUpdate(target: Target, object: KubeObject, manager: string): void {
  setOwners(object, ownersAfter(target, object, manager));
}

function ownersAfter({ kind, release, stored }: Target, object: KubeObject, manager: string): Owner[] {
  const isReset = equalJson(object.metadata.managedFields, [{}]);
  const stated = ownersOf(kind, object);
  const owners = isReset || stated.length > 0 ? stated : ownersOf(kind, stored);
  // An object that has lost its owners gets none again until it is applied server-side.
  if (stored && owners.length === 0) return [];
  // Kubernetes oddity: an object that the bookkeeping cannot read loses all of it, and the request goes on.
  const rules = { release, allowRepeats: release.has("owners-allow-repeated-keys") };
  if ([object, stored ?? {}].some((each) => shapeFaults(kind.schema, each, rules).length > 0)) return [];

  const effect = effectOf(kind, stored ?? blankObject(kind), object);
  const others = dispossessed(owners, effect);
  if (isEmpty(effect.changed)) return others;
  const writer = newOwner(kind, manager, "Update", effect.changed);
  const before = others.filter((owner) => isSameOwner(owner, writer));
  const fields = union(writer.fields, ...before.map((owner) => owner.fields));
  return [...others.filter((owner) => !before.includes(owner)), { ...writer, fields }];
}
