import { aggregate, formatFieldError, unsupported } from "../../api/field-error.js";
import type { Pod } from "../../api/generated/built-in.js";
import { containersOf } from "../../api/pod.js";
import type { Plugin, Review } from "../plugin.js";
import { objectOf, refuse } from "./request.js";

/** Off by default. Every container pulls its image, so that none runs one that only another tenant may pull. */
export const alwaysPullImages: Plugin = {
  name: "AlwaysPullImages",
  mutate(review) {
    const pod = podWithNewImages(review);
    for (const container of pod ? containersOf(pod.spec) : []) container.imagePullPolicy = "Always";
    return undefined;
  },
  validate(review) {
    const spec = podWithNewImages(review)?.spec;
    const refusals = (["initContainers", "containers", "ephemeralContainers"] as const).flatMap((list) =>
      (spec?.[list] ?? []).flatMap(({ imagePullPolicy = "" }, i) => {
        if (imagePullPolicy === "Always") return [];
        return refuse(
          review,
          formatFieldError(unsupported(["spec", list, i, "imagePullPolicy"], imagePullPolicy, ["Always"])),
        );
      }),
    );
    return refusals[0] && { ...refusals[0], message: aggregate(refusals.map((refusal) => refusal.message)) };
  },
};

function podWithNewImages(review: Review): Pod | undefined {
  const pod = objectOf<Pod>(review, "Pod", "CREATE", "UPDATE");
  if (!pod || !review.oldObject) return pod;
  const known = containersOf((review.oldObject as Pod).spec).map((container) => container.image);
  return containersOf(pod.spec).every((container) => known.includes(container.image)) ? undefined : pod;
}
