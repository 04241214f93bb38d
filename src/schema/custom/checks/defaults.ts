// A default must itself be a valid value.
import {
  aggregate,
  type FieldError,
  type FieldPath,
  formatFieldError,
  formatPath,
  invalid,
} from "../../../api/field-error.js";
import { cloneJson, getKey, type Json, type JsonObject } from "../../../api/json.js";
import type { Release } from "../../../releases/release.js";
import { startDecoding } from "../../decoding.js";
import type { Schema } from "../../schema.js";
import { constraintErrors } from "../constraints.js";
import { decodeCustomValue } from "../decode.js";
import { embeddedErrors, type MetadataCheck } from "../extensions.js";
import { formatCheck } from "../formats.js";
import { ruleTree } from "../rule-tree.js";
import { runRules } from "../rules.js";
import { customSchema, OPENAPI_TYPES, type SchemaProps } from "../schema.js";
import type { Report } from "./leniency.js";
import { childrenOf, eachNode, EMBEDDED, INT_OR_STRING, isInAlternative, type Part, RESOURCE_FIELDS } from "./tree.js";

export interface DefaultsContext {
  readonly release: Release;
  /** The release's ObjectMeta. */
  readonly metadata: Schema;
  readonly checkMetadata: MetadataCheck;
}

/** Puts a value where it would stand in the nearest resource around it. */
type Placement = (value: Json) => Json;

/** Decodes a value as the field `default` of a resource, so that the errors' paths begin with that. */
function decodeDefault(props: SchemaProps, value: Json, { metadata, checkMetadata }: DefaultsContext) {
  const holder = customSchema({ type: "object", properties: { default: props } }, metadata, false);
  const decoding = { ...startDecoding(), skipsDefaults: true };
  const decoded = decodeCustomValue(holder, { default: value }, decoding) as JsonObject;
  const isUnknown = decoding.unknownFields.some((path) => !path.slice(0, -1).includes("metadata"));
  const errors =
    decoding.errors.length > 0 ? decoding.errors.slice(0, 1) : embeddedErrors(holder, decoded, checkMetadata);
  return { isUnknown, errors };
}

function valueErrors(props: SchemaProps, value: Json, isResource: boolean, release: Release): FieldError[] {
  if (props.type && !OPENAPI_TYPES.some((known) => known === props.type))
    return [invalid([], value, `must be of type ${props.type}`)];
  // Kubernetes oddity: here an int-or-string takes any value, and an index comes after a dot.
  const lax = cloneJson(props as JsonObject) as SchemaProps;
  eachNode(lax, [], (node, path) => {
    delete node[INT_OR_STRING];
    if (isInAlternative(path)) delete node.additionalProperties;
    // An unknown format is kept here, and acts as one that takes any text.
    if (node.format && node.type !== "integer" && node.type !== "number" && !formatCheck(node.format, release))
      node.format = "password";
  });
  const errors: FieldError[] = constraintErrors(lax, value, release).map((error) => ({
    ...error,
    path: error.path.map((step, index) => (index === 0 ? formatPath([step]) : step)),
  }));
  const rules = errors.length === 0 && ruleTree(props, release, isResource);
  if (!rules) return errors;
  const unchanged = runRules(rules, value, value, undefined).errors;
  if (unchanged.length > 0 || !release.has("CRDValidationRatcheting")) return unchanged;
  return runRules(rules, value, undefined, undefined).errors;
}

/** Kubernetes oddity: the defaults of a map's values go unchecked. */
export function checkDefaults(root: SchemaProps, rootPath: FieldPath, context: DefaultsContext, report: Report): void {
  function checkOwn({ props, path }: Part, value: Json, inMetadata: Placement | undefined): void {
    const at = [...path, "default"];
    const { isUnknown, errors } = inMetadata
      ? decodeDefault(
          { type: "object", [EMBEDDED]: true },
          { apiVersion: "v1", kind: "Default", ...(inMetadata(value) as JsonObject) },
          context,
        )
      : decodeDefault(props === root ? { ...props, [EMBEDDED]: true } : props, value, context);
    if (isUnknown && !inMetadata) report(invalid(at, value, "must not have unknown fields"), "unpruned-defaults");
    if (errors.length === 0) {
      for (const error of valueErrors(props, value, props === root, context.release))
        report({ ...error, path: [...at, ...error.path] });
    } else if (inMetadata) {
      const reasons = errors.map((error) => formatFieldError({ ...error, path: error.path.slice(1) }));
      report(invalid(at, value, `must result in valid metadata: ${aggregate(reasons)}`));
    } else {
      for (const error of errors) report({ ...error, path: [...path, ...error.path] });
    }
  }

  function visit(node: Part, outer: Placement | undefined): void {
    const { props, path } = node;
    const isResource = props === root || props[EMBEDDED] === true;
    const inMetadata = isResource ? undefined : outer;
    const value = getKey(props as JsonObject, "default");
    if (value != null) checkOwn(node, value, inMetadata);
    for (const child of childrenOf(props, path)) {
      if (child.under === "additionalProperties") continue;
      const { name } = child;
      const wrap: Placement = (inner) => (name === undefined ? [inner] : { [name]: inner });
      if (isResource && RESOURCE_FIELDS.includes(name)) visit(child, wrap);
      else visit(child, inMetadata && ((inner) => inMetadata(wrap(inner))));
    }
  }

  visit({ props: root, path: rootPath, under: "root" }, undefined);
}
