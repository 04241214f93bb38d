import { type FieldError, formatFieldError, invalid } from "../../api/field-error.js";
import { getKey } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import type { Kind } from "../kind.js";
import { constraintErrors } from "./constraints.js";
import { Correlation } from "./correlation.js";
import { embeddedErrors, listErrors, type MetadataCheck, scaleErrors } from "./extensions.js";
import { type RuleNode, ruleTree } from "./rule-tree.js";
import { runRules } from "./rules.js";
import type { SchemaError } from "./scalar-constraints.js";
import { propsOf } from "./schema.js";

interface Request {
  readonly minor: number;
  readonly subresource: string;
  /** For the metadata of embedded objects. */
  readonly checkMetadata: MetadataCheck;
  /** Told of each rule that fails on a value which the update did not change. */
  readonly warn?: (text: string) => void;
}

/** The releases in which each of these went on by default. */
const SINCE = { ratcheting: 30, statusRatcheting: 33 };

const RULES_SKIPPED =
  "some validation rules were not checked because the object was invalid; correct the existing errors to complete validation";

const ruleTrees = new WeakMap<Kind, RuleNode | undefined>();

function rulesOf(kind: Kind, minor: number): RuleNode | undefined {
  if (!ruleTrees.has(kind)) ruleTrees.set(kind, ruleTree(propsOf(kind.schema), { minor, stored: true }));
  return ruleTrees.get(kind);
}

/** Rules count on types and sizes, so an error in those keeps them from running. */
function stopsRules({ type, wrongType }: SchemaError): boolean {
  return wrongType === true || ["Required value", "Unsupported value", "Too long", "Too many"].includes(type);
}

function statusErrors(kind: Kind, { status }: KubeObject, minor: number, correlation?: Correlation): SchemaError[] {
  const props = getKey(propsOf(kind.schema).properties, "status");
  if (props === undefined || status === undefined) return [];
  const errors = constraintErrors(props, status, minor, correlation?.field("status"));
  return errors.map((error) => ({ ...error, path: ["status", ...error.path] }));
}

/** Checks a decoded custom resource against its CRD. The object's own metadata is the caller's to check. */
export function validateCustomResource(
  kind: Kind,
  object: KubeObject,
  old: KubeObject | undefined,
  request: Request,
): FieldError[] {
  if (kind.origin !== "crd") return [];
  const { minor, subresource, checkMetadata, warn } = request;
  const { schema, definition } = kind;
  const onlyStatus = subresource === "status";
  const ratchets = minor >= (onlyStatus ? SINCE.statusRatcheting : SINCE.ratcheting);
  const correlation = old && ratchets ? new Correlation(propsOf(schema), object, old, true) : undefined;
  const repeated = listErrors(schema, object);
  const errors = [
    ...(onlyStatus
      ? statusErrors(kind, object, minor, correlation)
      : constraintErrors(propsOf(schema), object, minor, correlation)),
    ...(definition?.scale ? scaleErrors(definition.scale, object, onlyStatus) : []),
    ...(onlyStatus ? [] : embeddedErrors(schema, object, checkMetadata)),
    // An object that is stored with one repeated item may gain any others.
    ...(repeated.length > 0 && old && listErrors(schema, old).length > 0 ? [] : repeated),
  ];

  const rules = rulesOf(kind, minor);
  if (rules === undefined) return errors;
  if (errors.some(stopsRules)) return [...errors, invalid([], null, RULES_SKIPPED)];
  const outcome = runRules(rules, object, old, correlation);
  for (const error of outcome.ratcheted) warn?.(formatFieldError(error));
  return [...errors, ...outcome.errors];
}
