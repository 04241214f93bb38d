import { type ClusterOptions, type ControlPlane, createControlPlane } from "../../admission/control-plane.js";
import type { Manifest } from "../../api/manifest.js";

/** Suites often name the same files, whose policies need then be compiled only once. */
export class Planes {
  private last: { state: readonly Manifest[]; options: string; plane: ControlPlane } | undefined;

  over(state: readonly Manifest[], chosen: ClusterOptions): ControlPlane {
    const { last } = this;
    const options = JSON.stringify(chosen);
    const isSame = last?.options === options && last.state.length === state.length;
    if (isSame && last.state.every((manifest, i) => manifest === state[i])) return last.plane;
    this.last = { state, options, plane: createControlPlane(state, chosen) };
    return this.last.plane;
  }
}
