import type { ParamKind, ParamRef } from "../../../api/generated/policy.js";
import { groupOf, versionOf } from "../../../api/manifest.js";
import { dns1035LabelErrors, dns1123SubdomainErrors, pathSegmentErrors } from "../../../api/names.js";
import type { Field } from "../../toolkit/field.js";
import { labelSelector } from "../../toolkit/labels.js";

/** All the complaints as one. */
const joined = (complaints: string[], prefix = ""): string[] =>
  complaints.length > 0 ? [prefix + complaints.join(",")] : [];

export function paramKind(kind: Field<ParamKind>): void {
  kind.at("apiVersion").required().check(apiVersion);
  const prefix = "may have mixed case, but should otherwise match: ";
  kind
    .at("kind")
    .required()
    .matches((name) => joined(dns1035LabelErrors(name.toLowerCase()), prefix));
}

function apiVersion(field: Field<string>): void {
  const [group, version] = [groupOf(field.value), versionOf(field.value)];
  if (version.includes("/")) return field.invalid(`unexpected GroupVersion string: ${field.value}`);
  field
    .holding(group)
    .optional()
    .matches((text) => joined(dns1123SubdomainErrors(text)));
  if (version === "") field.invalid("version must be specified");
  else field.holding(version).matches((text) => joined(dns1035LabelErrors(text)));
}

export function paramRef(reference: Field<ParamRef>): void {
  const name = reference.at("name").matches(pathSegmentErrors);
  const selector = reference.at("selector").check(labelSelector);
  if (name.isSet && selector.isSet) {
    for (const each of [name, selector]) each.forbidden("name and selector are mutually exclusive");
  }
  if (!name.isSet && !selector.isSet) reference.missing("one of name or selector must be specified");
  reference.at("parameterNotFoundAction").required().oneOf(["Deny", "Allow"]);
}
