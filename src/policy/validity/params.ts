import { type FieldError, type FieldPath, forbiddenField, invalid, required } from "../../api/field-error.js";
import type { ParamKind, ParamRef } from "../../api/generated/policy.js";
import { selectorErrors } from "../../api/label-selector.js";
import { groupOf, versionOf } from "../../api/manifest.js";
import { dns1035LabelErrors, dns1123SubdomainErrors, pathSegmentErrors } from "../../api/names.js";
import { nameErrors, requiredChoiceErrors } from "./checks.js";

export function paramKindErrors(paramKind: ParamKind | undefined): FieldError[] {
  if (!paramKind) return [];
  const { apiVersion, kind } = paramKind;
  const [versionPath, kindPath] = [
    ["spec", "paramKind", "apiVersion"],
    ["spec", "paramKind", "kind"],
  ];
  return [
    ...(apiVersion ? apiVersionErrors(versionPath, apiVersion) : [required(versionPath)]),
    ...(kind
      ? joined(
          kindPath,
          kind,
          dns1035LabelErrors(kind.toLowerCase()),
          "may have mixed case, but should otherwise match: ",
        )
      : [required(kindPath)]),
  ];
}

function apiVersionErrors(path: FieldPath, apiVersion: string): FieldError[] {
  const [group, version] = [groupOf(apiVersion), versionOf(apiVersion)];
  if (version.includes("/")) return [invalid(path, apiVersion, `unexpected GroupVersion string: ${apiVersion}`)];
  return [
    ...(group ? joined(path, group, dns1123SubdomainErrors(group)) : []),
    ...(version
      ? joined(path, version, dns1035LabelErrors(version))
      : [invalid(path, apiVersion, "version must be specified")]),
  ];
}

function joined(path: FieldPath, value: string, complaints: string[], prefix = ""): FieldError[] {
  return complaints.length > 0 ? [invalid(path, value, prefix + complaints.join(","))] : [];
}

export function paramRefErrors(paramRef: ParamRef | undefined): FieldError[] {
  if (!paramRef) return [];
  const { name = "", selector, parameterNotFoundAction } = paramRef;
  const path = ["spec", "paramRef"];
  const clash = (field: string) =>
    name && selector ? [forbiddenField([...path, field], "name and selector are mutually exclusive")] : [];
  return [
    ...nameErrors([...path, "name"], name, pathSegmentErrors),
    ...clash("name"),
    ...selectorErrors(selector, [...path, "selector"]),
    ...clash("selector"),
    ...(name || selector ? [] : [required(path, "one of name or selector must be specified")]),
    ...requiredChoiceErrors([...path, "parameterNotFoundAction"], parameterNotFoundAction, ["Deny", "Allow"]),
  ];
}
