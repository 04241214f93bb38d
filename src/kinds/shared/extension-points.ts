// What the kinds that extend the API server have in common.
import type { KubeObject } from "../../api/manifest.js";
import type { Field } from "../toolkit/field.js";

export const HTTPS_PORT = 443;

/** For a kind whose name follows from its spec. */
export function derivedName(object: Field<KubeObject>, expected: string, rule: string): void {
  const name = object.at("metadata").at("name");
  if (name.isSet && name.value !== expected) name.invalid(rule);
}
