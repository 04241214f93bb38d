import type { ObjectMeta } from "../../api/generated/built-in.js";
import type { Field } from "../toolkit/field.js";
import { annotations, labels } from "../toolkit/labels.js";

/** The template of a claim may have labels and annotations, and no other metadata. */
export function templateMetadata(metadata: Field<ObjectMeta>): void {
  for (const key of Object.keys(metadata.value) as (keyof ObjectMeta)[]) {
    if (key === "labels") metadata.at(key).check(labels);
    else if (key === "annotations") metadata.at(key).check(annotations);
    else
      metadata
        .at(key)
        .renamed(key === "uid" ? "uID" : key)
        .absent("cannot be set");
  }
}
