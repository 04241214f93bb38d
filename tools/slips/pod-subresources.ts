import type { Pod } from "../../src/api/generated/built-in.js";
import type { Manifest } from "../../src/api/manifest.js";
import type { Kind } from "../../src/schema/kind.js";
import type { Dice } from "./dice.js";

interface SubresourceUpdate {
  readonly subresource: string;
  readonly object: Manifest;
  /** The paths that it takes from the request, and so where slips count. */
  readonly within: RegExp;
}

/** A request to resize the Pod, or to debug it with a container like one of its own. */
export function podSubresource(object: Manifest, kind: Kind, dice: Dice): SubresourceUpdate {
  if (kind.subresources.includes("resize") && dice.chance(0.6)) {
    return {
      subresource: "resize",
      object,
      within: /^spec\.(initC|c)ontainers$|\.(resources|resizePolicy)|^[^.]*\.[^.]*\.name$/,
    };
  }
  const { spec } = object as Pod;
  const { name, image, env, securityContext, volumeMounts } = spec.containers?.[0] ?? {};
  const debug = { name: "debug", targetContainerName: name, image, env, securityContext, volumeMounts };
  const debugged = JSON.parse(JSON.stringify({ ...object, spec: { ...spec, ephemeralContainers: [debug] } }));
  return { subresource: "ephemeralcontainers", object: debugged, within: /^spec\.ephemeralContainers/ };
}
