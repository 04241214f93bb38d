import { type ControlPlane, createControlPlane } from "../../admission/control-plane.js";
import type { Manifest } from "../../api/manifest.js";
import { identifier } from "../identity.js";
import { readAdmissionState } from "./admission-state.js";
import { readDrainState } from "./drain-state.js";
import type { Session } from "./session.js";

/** The cluster's objects that a drain of `nodes` needs, with those of `files` in place of their namesakes. */
export async function readForDrain(
  session: Session,
  files: readonly Manifest[],
  nodes: readonly string[],
): Promise<{ manifests: Manifest[]; plane: ControlPlane }> {
  const { source, policies } = session;
  const early = createControlPlane(files, session.options(), { objects: policies }).open();
  const own = await readDrainState(source, nodes, early);
  const { held } = early.cluster.holdings;
  const { objects, openApi } = await readAdmissionState(source, own.scope, { held, requested: () => [] }, early);

  const plane = createControlPlane(files, session.options(), {
    objects: [policies, objects, own.objects].flat(),
    openApi,
  });
  const identityOf = identifier(plane.open());
  const replaced = new Set(files.map(identityOf));
  return { manifests: [...own.objects.filter((each) => !replaced.has(identityOf(each))), ...files], plane };
}
