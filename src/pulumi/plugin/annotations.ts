import { type JsonObject, valueAt } from "../../api/json.js";

const PREFIX = "pulumi.com/";

/** The annotations through which a program speaks to the provider. They are those of @pulumi/kubernetes. */
type Directive =
  | "autonamed"
  | "deletionPropagationPolicy"
  | "patchFieldManager"
  | "patchForce"
  | "skipAwait"
  | "timeoutSeconds"
  | "waitFor";

export function directivePath(name: Directive): string[] {
  return ["metadata", "annotations", PREFIX + name];
}

export function directive(object: JsonObject, name: Directive): string | undefined {
  const value = valueAt(object, ...directivePath(name));
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function withoutDirectives(annotations: Record<string, string> = {}): Record<string, string> | undefined {
  const kept = Object.entries(annotations).filter(([key]) => !key.startsWith(PREFIX));
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Applied by kubectl, and a copy of the whole object. */
export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
