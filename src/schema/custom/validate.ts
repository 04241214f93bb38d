import { type FieldError, formatFieldError, invalid } from "../../api/field-error.js";
import { getKey } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import type { Release } from "../../releases/release.js";
import type { Kind } from "../kind.js";
import { constraintErrors } from "./constraints.js";
import { Correlation } from "./correlation.js";
import { embeddedErrors, listErrors, type MetadataCheck, scaleErrors } from "./extensions.js";
import { type RuleNode, ruleTree } from "./rule-tree.js";
import { runRules } from "./rules.js";
import type { SchemaError } from "./scalar-constraints.js";
import { propsOf } from "./schema.js";

interface Request {
  readonly release: Release;
  readonly subresource: string;
  /** For the metadata of embedded objects. */
  readonly checkMetadata: MetadataCheck;
  /** Told of each rule that fails on a value which the update did not change. */
  readonly warn?: (text: string) => void;
}

const RULES_SKIPPED =
  "some validation rules were not checked because the object was invalid; correct the existing errors to complete validation";

const ruleTrees = new WeakMap<Kind, RuleNode | undefined>();

function rulesOf(kind: Kind, release: Release): RuleNode | undefined {
  if (!ruleTrees.has(kind)) ruleTrees.set(kind, ruleTree(propsOf(kind.schema), release));
  return ruleTrees.get(kind);
}

/** Rules count on types and sizes, so an error in those keeps them from running. */
function stopsRules({ type, wrongType }: SchemaError): boolean {
  return wrongType === true || ["Required value", "Unsupported value", "Too long", "Too many"].includes(type);
}

function statusErrors(kind: Kind, { status }: KubeObject, release: Release, correlation?: Correlation): SchemaError[] {
  const props = getKey(propsOf(kind.schema).properties, "status");
  if (props === undefined || status === undefined) return [];
  const errors = constraintErrors(props, status, release, correlation?.field("status"));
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
  const { release, subresource, checkMetadata, warn } = request;
  const { schema, definition } = kind;
  const onlyStatus = subresource === "status";
  const ratchets = release.has("CRDValidationRatcheting") && (!onlyStatus || release.has("custom-status-ratcheting"));
  const correlation = old && ratchets ? new Correlation(propsOf(schema), object, old, true) : undefined;
  const repeated = listErrors(schema, object);
  const errors = [
    ...(onlyStatus
      ? statusErrors(kind, object, release, correlation)
      : constraintErrors(propsOf(schema), object, release, correlation)),
    ...(definition?.scale ? scaleErrors(definition.scale, object, onlyStatus) : []),
    ...(onlyStatus ? [] : embeddedErrors(schema, object, checkMetadata)),
    // An object that is stored with one repeated item may gain any others.
    ...(repeated.length > 0 && old && listErrors(schema, old).length > 0 ? [] : repeated),
  ];

  const rules = rulesOf(kind, release);
  if (rules === undefined) return errors;
  if (errors.some(stopsRules)) return [...errors, invalid([], null, RULES_SKIPPED)];
  const outcome = runRules(rules, object, old, correlation);
  for (const error of outcome.ratcheted) warn?.(formatFieldError(error));
  return [...errors, ...outcome.errors];
}
