// Rules that the dynamic resource kinds share.
import type { DeviceClassConfiguration } from "../../api/generated/built-in.js";
import { isObject, stringifyJson } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { complaints, nameRule } from "../../api/names.js";
import { byteLength } from "../../api/text.js";
import { notModelled } from "../shared/not-modelled.js";
import { csiDriverName } from "../shared/volume-sources.js";
import type { ValidationContext } from "../strategy.js";
import type { Field, Rule } from "../toolkit/field.js";

const C_IDENTIFIER = nameRule(
  "[A-Za-z_][A-Za-z0-9_]*",
  Infinity,
  "a valid C identifier must start with alphabetic character or '_', followed by a string of alphanumeric characters or '_'",
  ["my_name", "MY_NAME", "MyName"],
);
const PARAMETERS_LIMIT = 10 * 1024;

export const DEVICE_TAINT_EFFECTS: readonly string[] = ["NoExecute", "NoSchedule"];

/** The early forms of these kinds, which no release served by default, had other fields and rules. */
export function fromFinalForm<T extends KubeObject>(
  rule: Rule<T, [ValidationContext<T>]>,
): Rule<T, [ValidationContext<T>]> {
  return (object, context) => {
    const { apiVersion, kind } = object.value;
    if (object.release.has("device-requests-have-exactly") && !apiVersion.includes("alpha")) rule(object, context);
    else context.request?.note(notModelled(`${kind} (${apiVersion})`));
  };
}

/** A list with a limit. Newer releases pass over the items of one that is too long. Gives what is left to check. */
export function limited<T>(list: Field<T[] | undefined>, limit: number): Field<T[] | undefined> {
  const isTooLong = (list.maxItems(limit).value?.length ?? 0) > limit;
  return isTooLong && list.release.has("device-rules-declarative") ? list.holding(undefined) : list;
}

/** The field that identifies an item. In newer releases the error names the item. */
export function uniqueKey(key: Field<string>, seen: Set<string>): void {
  (key.release.has("device-rules-declarative") ? key.renamed() : key).unique(seen);
}

/** An attribute's or a capacity's name, with or without its driver's domain before it. */
export function attributeName(name: Field<string>): void {
  const empty = (detail: string) =>
    name.release.has("device-rules-declarative") ? name.invalid(detail) : name.missing(detail);
  if (name.value === "") return empty("name required");
  const parts = name.value.split("/");
  // Kubernetes oddity: a name with more slashes goes unchecked.
  if (parts.length > 2) return;
  const [identifier, domain] = parts.reverse();
  if (domain === "") empty("the domain must not be empty");
  else name.holding(domain).check(csiDriverName);
  if (identifier === "") empty("the name must not be empty");
  else
    name
      .holding(identifier)
      .maxBytes(32)
      .matches((text) => complaints(C_IDENTIFIER, text));
}

export function opaqueConfiguration(config: Field<DeviceClassConfiguration>): void {
  config
    .at("opaque")
    .required()
    .check((opaque) => {
      csiDriverName(opaque.at("driver"));
      const parameters = opaque.at("parameters").required();
      const isNew = !parameters.isUpdate || parameters.changed;
      if (isNew && byteLength(stringifyJson(parameters.value ?? null)) > PARAMETERS_LIMIT)
        parameters.tooLong(PARAMETERS_LIMIT);
      else if (parameters.value != null && !isObject(parameters.value))
        parameters.invalid("must be a valid JSON object", "<value omitted>");
    });
}
