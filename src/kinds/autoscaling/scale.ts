import { invalid } from "../../api/field-error.js";
import { valueAt } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { invalidObject, type Refusal } from "../../api/refusal.js";
import type { Kind } from "../../schema/kind.js";
import { notModelled } from "../shared/not-modelled.js";
import type { Strategy, Surroundings } from "../strategy.js";

/** What the `scale` subresource of a built-in kind takes. */
export const scaleStrategy: Strategy<KubeObject & { spec: { replicas?: number } }> = {
  validate: (scale) => void scale.at("spec").at("replicas").atLeast(0),
};

/** The server judges a custom resource's Scale as an update of the whole resource, which is not at hand. */
export function validateCustomScale(resource: Kind, scale: KubeObject, request: Surroundings): Refusal | undefined {
  const replicas = Number(valueAt(scale, "spec", "replicas") ?? 0);
  const steps = resource.definition?.scale?.specReplicas;
  if (steps && replicas < 0) {
    const error = invalid([`.${steps.join(".")}`], replicas, "should be a non-negative integer");
    return invalidObject(resource, request.name, [{ ...error, realPath: ["spec", "replicas"] }]);
  }
  request.note(notModelled(`the ${resource.kind} behind a Scale`));
  return undefined;
}
