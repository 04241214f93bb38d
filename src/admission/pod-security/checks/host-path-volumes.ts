import type { Check, PodView, Violation } from "../check.js";
import { named } from "../wording.js";

/** A Pod may not mount a directory of its node. */
export const hostPathVolumes: Check = { revisions: [{ since: 0, inspect }] };

function inspect(pod: PodView): Violation | undefined {
  const found = pod.spec.volumes?.filter((volume) => volume.hostPath !== undefined);
  return found?.length ? { reason: "hostPath volumes", detail: named("volume", found) } : undefined;
}
