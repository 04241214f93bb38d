// Fetches what a drain declares that it reads, and what admission reads for the Pods that it leads to.
import { type ControlPlane, createControlPlane } from "../../admission/control-plane.js";
import type { Engine } from "../../admission/engine.js";
import type { Manifest } from "../../api/manifest.js";
import { groupIn, kindIn, needsOf, type StateNeed } from "../../cluster/needs.js";
import { DRAIN_READS } from "../../disruption/reads.js";
import { readAdmissionState, readDefinitions } from "./admission-state.js";
import type { ClusterSource } from "./cluster-source.js";
import { gather } from "./gather.js";
import type { Session } from "./session.js";

/** A custom kind comes with its CRD, which says whether it has a scale. */
async function fetchKind(source: ClusterSource, { groupKind, vital }: StateNeed, engine: Engine): Promise<Manifest[]> {
  const name = { group: groupIn(groupKind), kind: kindIn(groupKind) };
  const objects = await source.list(name, { vital });
  return [...(await readDefinitions(source, objects.slice(0, 1), engine)), ...objects];
}

/** What is found can lead to more, as a Pod does to its controller. */
async function readDrainState(source: ClusterSource, engine: Engine): Promise<Manifest[]> {
  let found: Manifest[] = [];
  const asked = new Set<string>();
  const known = { held: (kind: string) => found.filter((each) => each.kind === kind), requested: () => [] };
  for (;;) {
    const fresh = needsOf([DRAIN_READS], known).filter(
      ({ groupKind }) => !asked.has(groupKind) && asked.add(groupKind),
    );
    if (fresh.length === 0) return found;
    found = found.concat(await gather(fresh, (need) => fetchKind(source, need, engine)));
  }
}

/** The running cluster, with the objects of `files` in place of their namesakes. */
export async function readForDrain(session: Session, files: readonly Manifest[]): Promise<ControlPlane> {
  const { source, policies } = session;
  const early = createControlPlane(files, session.options(), { objects: policies }).open();
  const own = await readDrainState(source, early);
  const known = { held: early.cluster.holdings.held, requested: () => [] };
  const { objects, openApi } = await readAdmissionState(
    source,
    { kinds: [{ apiVersion: "v1", kind: "Pod" }] },
    known,
    early,
  );
  return createControlPlane(files, session.options(), { objects: [policies, objects, own].flat(), openApi });
}
