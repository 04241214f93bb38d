import type { FieldPath } from "../../api/field-error.js";
import type { JsonObject } from "../../api/json.js";
import type { Manifest, Source } from "../../api/manifest.js";
import type { Place } from "../render/tree.js";

/** One entry of an Application's sources, as the renderer of its tool gets it. */
export interface ApplicationSource {
  readonly application: Manifest;
  readonly fields: JsonObject;
  locate(path: FieldPath): Source | undefined;
  /** Replaces `$ARGOCD_APP_NAME` and its kin. */
  expand(text: string): string;
  /** The top of the source that has this `ref`. */
  referred(name: string): Place | undefined;
}
