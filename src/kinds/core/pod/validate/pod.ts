// What holds for a Pod itself, and not for a template.
import type { Pod } from "../../../../api/generated/built-in.js";
import type { ValidationContext } from "../../../strategy.js";
import type { Field } from "../../../toolkit/field.js";
import { fixedAnnotations, podAnnotations } from "./annotations.js";
import { unpaddedImage } from "./containers.js";
import { profilesAgree } from "./profiles.js";
import { resize, whyNotResizable } from "./resize.js";
import { isStaticPod, pathless, scopeOf } from "./scope.js";
import { podSpec } from "./spec.js";
import { ephemeralContainersUpdate, specUpdate } from "./update.js";

export function validatePod(pod: Field<Pod>, { subresource, oldObject }: ValidationContext<Pod>): void {
  const refusal = oldObject && whyNotAtAll(pod, oldObject, subresource);
  if (refusal) return pathless(pod).forbidden(refusal);

  const spec = pod.at("spec");
  const scope = scopeOf(spec, pod.value.metadata);
  const annotations = pod.at("metadata").at("annotations").check(podAnnotations, scope);
  podSpec(scope);
  spec.at("containers").each(unpaddedImage);
  spec.at("initContainers").each(unpaddedImage);
  if (spec.value.serviceAccountName === undefined) {
    spec.at("volumes").each((volume) => {
      const detail = "must not be specified when serviceAccountName is not set";
      volume
        .at("projected")
        .at("sources")
        .each((source) => source.at("serviceAccountToken").absent(detail));
    });
  }

  if (!oldObject) {
    spec.at("ephemeralContainers").absent("cannot be set on create");
    if (spec.value.schedulingGates)
      spec.at("nodeName").absent("cannot be set until all schedulingGates have been cleared");
    profilesAgree(annotations.value, scope);
  } else if (subresource === "resize") resize(pod, oldObject);
  else if (subresource === "ephemeralcontainers") ephemeralContainersUpdate(spec);
  else {
    fixedAnnotations(annotations);
    specUpdate(pod, oldObject);
  }
}

function whyNotAtAll(pod: Field<Pod>, stored: Pod, subresource: string): string | undefined {
  if (subresource === "resize") return whyNotResizable(pod, stored);
  const refusesStatic = subresource === "ephemeralcontainers" && pod.release.has("static-pods-not-debugged");
  return refusesStatic && isStaticPod(stored.metadata) ? "static pods do not support ephemeral containers" : undefined;
}
