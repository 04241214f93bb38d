import type { ControlPlane } from "../../admission/control-plane.js";
import type { Manifest } from "../../api/manifest.js";
import { splitSnapshot } from "../../cluster/snapshot/snapshot.js";
import { identifier } from "../identity.js";

/** The manifests that `plane` was made from, as plain objects: any snapshot's, with the others in place of their namesakes. */
export function flattened(manifests: readonly Manifest[], plane: ControlPlane): readonly Manifest[] {
  if (!plane.snapshot) return manifests;
  const { others } = splitSnapshot(manifests);
  const identityOf = identifier(plane.open());
  const replaced = new Set(others.map(identityOf));
  return [...plane.snapshot.objects().filter((each) => !replaced.has(identityOf(each))), ...others];
}
