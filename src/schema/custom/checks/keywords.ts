// The keywords of a CRD's schema, each by itself: those that a server does not support, and the form of its rules.
import { type FieldPath, forbiddenField, invalid, required, unsupported } from "../../../api/field-error.js";
import { isObject, type JsonObject } from "../../../api/json.js";
import { followPath } from "../props-path.js";
import { OPENAPI_TYPES, type SchemaProps, type ValidationRule } from "../schema.js";
import type { Leniency, Report } from "./leniency.js";
import { checkMerging } from "./lists.js";
import { alternativesOf, childrenOf, EMBEDDED, type Part, PRESERVE, RESOURCE_FIELDS, RULES } from "./tree.js";

const UNSUPPORTED = ["id", "$ref", "additionalItems", "patternProperties", "definitions", "dependencies"];
const REASONS = ["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"];
const LINE_BREAK = /[\n\r]/;

export interface Keywords {
  /** The nodes that have a fault, or have one below them. Their rules are not compiled. */
  readonly faulty: Set<SchemaProps>;
  /** The nodes that have an unsupported keyword, or have one below them. Their structure is not looked at. */
  readonly unreadable: Set<SchemaProps>;
}

interface Surroundings {
  readonly inMetadata: boolean;
  /** Where it stands, if a default is not allowed there. */
  readonly noDefaults?: string;
}

function checkRule(
  { rule, message = "", messageExpression, reason, fieldPath }: ValidationRule,
  owner: SchemaProps | undefined,
  path: FieldPath,
  report: Report,
): void {
  const at = (field: string): FieldPath => [...path, field];
  if (rule.trim() === "") report(required(at("rule"), "rule is not specified"));
  else if (message !== "" && message.trim() === "")
    report(invalid(at("message"), message, "must be non-empty if specified"));
  else if (LINE_BREAK.test(message.trim())) report(invalid(at("message"), message, "must not contain line breaks"));
  else if (message === "" && LINE_BREAK.test(rule.trim()))
    report(required(at("message"), "message must be specified if rule contains line breaks"));
  if (messageExpression?.trim() === "")
    report(required(at("messageExpression"), "messageExpression must be non-empty if specified"));
  if (reason !== undefined && !REASONS.includes(reason)) report(unsupported(at("reason"), reason, REASONS));
  if (fieldPath === undefined) return;
  if (fieldPath.trim() === "") report(invalid(at("fieldPath"), fieldPath, "must be non-empty if specified"));
  if (LINE_BREAK.test(fieldPath)) report(invalid(at("fieldPath"), fieldPath, "must not contain line breaks"));
  if (owner && typeof followPath(fieldPath, owner) === "string")
    report(invalid(at("fieldPath"), fieldPath, "must be a valid path"));
}

/** Gives whether the node has a keyword that keeps a server from reading its structure. */
function checkSupport(props: SchemaProps, path: FieldPath, report: Report): boolean {
  const found = UNSUPPORTED.filter((key) => key in props);
  for (const key of found) report(forbiddenField([...path, key], `${key} is not supported`));
  const isTuple = Array.isArray(props.items) && props.items.length > 0;
  if (isTuple) report(forbiddenField([...path, "items"], "items must be a schema object and not an array"));
  if (props[PRESERVE] === false) report(invalid([...path, PRESERVE], false, "must be true or undefined"));
  const isFatal = (key: string) => (props as JsonObject)[key] !== "";
  return found.some(isFatal) || isTuple || props[PRESERVE] === false || "$schema" in props;
}

function checkOwn(props: SchemaProps, path: FieldPath, { inMetadata, noDefaults }: Surroundings, report: Report): void {
  const { type, properties, additionalProperties = true } = props;
  if (type && !OPENAPI_TYPES.some((known) => known === type))
    report(unsupported([...path, "type"], type, OPENAPI_TYPES), "unknown-types");
  if (type === "null")
    report(forbiddenField([...path, "type"], "type cannot be set to null, use nullable as an alternative"));
  if (noDefaults && props.default !== undefined)
    report(forbiddenField([...path, "default"], `must not be set ${noDefaults}`));
  if (inMetadata && props[EMBEDDED])
    report(forbiddenField([...path, EMBEDDED], "must not be used inside of resource meta"));
  if (props.uniqueItems)
    report(forbiddenField([...path, "uniqueItems"], "is not supported; use x-kubernetes-list-type: set"));
  if (properties && additionalProperties !== true)
    report(
      forbiddenField([...path, "additionalProperties"], "additionalProperties and properties are mutual exclusive"),
    );
  checkMerging(props, path, report);
}

function surroundingsOf({ under, name }: Part, parent: Part, outer: Surroundings): Surroundings {
  if (under === "additionalProperties" && outer.inMetadata)
    return { inMetadata: true, noDefaults: "inside additionalProperties applying to object metadata" };
  if (!RESOURCE_FIELDS.includes(name)) return outer;
  if (parent.under === "root") return { inMetadata: true, noDefaults: `in top-level ${name}` };
  return parent.props[EMBEDDED] ? { ...outer, inMetadata: true } : outer;
}

/** The schemas under keywords that are not supported. A server looks into them all the same. */
function strayParts(props: SchemaProps, path: FieldPath): Part[] {
  const stray = (under: string, step: FieldPath[number], part: unknown): Part[] =>
    isObject(part) ? [{ props: part as SchemaProps, path: [...path, under, step], under }] : [];
  const parts = Array.isArray(props.items) ? props.items.flatMap((part, index) => stray("items", index, part)) : [];
  for (const under of ["definitions", "dependencies"]) {
    const named = (props as JsonObject)[under];
    if (isObject(named)) parts.push(...Object.entries(named).flatMap(([key, part]) => stray(under, { key }, part)));
  }
  return parts;
}

/** `spares` tells the faults that do not count, since the stored CRD has them too. */
export function checkKeywords(
  root: SchemaProps,
  rootPath: FieldPath,
  tell: Report,
  spares: (leniency: Leniency) => boolean,
): Keywords {
  const found: Keywords = { faulty: new Set(), unreadable: new Set() };
  let faults = 0;
  const report: Report = (error, leniency) => {
    if (leniency && spares(leniency)) return;
    faults++;
    tell(error, leniency);
  };

  function visit(node: Part, surroundings: Surroundings): void {
    const { props, path } = node;
    const [faultsBefore, unreadableBefore] = [faults, found.unreadable.size];
    const isUnsupported = checkSupport(props, path, report);
    checkOwn(props, path, surroundings, report);
    const parts = [
      ...childrenOf(props, path),
      ...alternativesOf(props, path),
      ...(isUnsupported ? strayParts(props, path) : []),
    ];
    for (const part of parts) visit(part, surroundingsOf(part, node, surroundings));
    if (isUnsupported || found.unreadable.size > unreadableBefore) found.unreadable.add(props);
    const owner = found.unreadable.has(props) ? undefined : props;
    props[RULES]?.forEach((rule, index) => checkRule(rule, owner, [...path, RULES, index], report));
    if (faults > faultsBefore) found.faulty.add(props);
  }

  visit({ props: root, path: rootPath, under: "root" }, { inMetadata: false });
  return found;
}
