import type { FieldError } from "../../api/field-error.js";
import type { KubeObject } from "../../api/manifest.js";
import type { Kind } from "../kind.js";

/** Checks a decoded custom resource against its CRD. The object's own metadata is the caller's to check. */
export declare function validateCustomResource(
  kind: Kind,
  object: KubeObject,
  oldObject: KubeObject | undefined,
  request: { minor: number; subresource: string },
): FieldError[];
