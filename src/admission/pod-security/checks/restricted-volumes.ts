import type { Volume } from "../../../api/generated/built-in.js";
import type { Release } from "../../../releases/release.js";
import type { Check, PodView, Violation } from "../check.js";
import { plural, quoted, sortedSet, users } from "../wording.js";
import { hostPathVolumes } from "./host-path-volumes.js";

/** A Pod may use only the volume types that reach storage through the API. */
export const restrictedVolumes: Check = { replaces: hostPathVolumes, revisions: [{ since: 0, inspect }] };

const ALLOWED = [
  "configMap",
  "csi",
  "downwardAPI",
  "emptyDir",
  "ephemeral",
  "persistentVolumeClaim",
  "projected",
  "secret",
] as const;

function inspect(pod: PodView): Violation | undefined {
  const found = pod.spec.volumes?.filter((volume) => !isAllowed(volume, pod.release));
  if (!found?.length) return undefined;
  const types = sortedSet(found.map(typeOf));
  return {
    reason: "restricted volume types",
    detail: `${users("volume", found)} ${plural("restricted volume type", types)} ${quoted(types)}`,
  };
}

/** 1.33 allowed image volumes in every version of the standard. Before it, the check had no name for them. */
function isAllowed(volume: Volume, release: Release): boolean {
  return (
    ALLOWED.some((type) => volume[type] !== undefined) ||
    (release.has("pod-security-allows-image-volumes") && volume.image !== undefined)
  );
}

function typeOf(volume: Volume): string {
  return Object.keys(volume).find((key) => key !== "name" && key !== "image") ?? "unknown";
}
