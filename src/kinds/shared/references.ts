import type { TypedLocalObjectReference } from "../../api/generated/built-in.js";
import { dns1123SubdomainErrors, pathSegmentErrors } from "../../api/names.js";
import type { Field } from "../toolkit/field.js";

/** A kind and a name, which must be able to stand in a URL. */
export function kindAndName(reference: Field<{ kind: string; name: string }>): void {
  reference.at("kind").required().matches(pathSegmentErrors);
  reference.at("name").required().matches(pathSegmentErrors);
}

export function localReference(reference: Field<TypedLocalObjectReference>): void {
  reference.at("apiGroup").matches(dns1123SubdomainErrors);
  kindAndName(reference);
}
