import type { KubeObject } from "../../api/manifest.js";
import type { Strategy } from "../strategy.js";

/** What the `scale` subresource of a built-in kind takes. */
export const scaleStrategy: Strategy<KubeObject & { spec: { replicas?: number } }> = {
  validate: (scale) => void scale.at("spec").at("replicas").atLeast(0),
};
