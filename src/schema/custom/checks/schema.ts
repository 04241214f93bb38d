// Why a server would refuse one schema of a CRD. It checks in stages, and a fault in one keeps it from the next.
import { type FieldError, type FieldPath, forbiddenField, invalid } from "../../../api/field-error.js";
import { patternOf } from "../scalar-constraints.js";
import type { SchemaProps } from "../schema.js";
import { checkDefaults, type DefaultsContext } from "./defaults.js";
import { checkKeywords } from "./keywords.js";
import type { Leniency, Report } from "./leniency.js";
import { type RulesContext, ruleErrors } from "./rules.js";
import { structureErrors } from "./structure.js";
import { eachNode, isInAlternative, PRESERVE, RULES } from "./tree.js";

export interface SchemaContext extends DefaultsContext, RulesContext {
  readonly hasStatus: boolean;
  readonly spares: (leniency: Leniency) => boolean;
}

/** Any other keyword at the root could tie the status to the rest. */
const BESIDE_STATUS = new Set(
  `description type format title maximum exclusiveMaximum minimum exclusiveMinimum maxLength minLength pattern maxItems
  minItems uniqueItems multipleOf required items properties externalDocs example ${PRESERVE} ${RULES}`.split(/\s+/),
);

function rootErrors(root: SchemaProps, path: FieldPath, hasStatus: boolean): FieldError[] {
  const errors = root.nullable ? [forbiddenField([...path, "nullable"], "nullable cannot be true at the root")] : [];
  if (!hasStatus) return errors;
  const because = "at the root of the schema if the status subresource is enabled";
  const others = Object.keys(root).filter((key) => !BESIDE_STATUS.has(key));
  const typeComesFirst = !others.some((key) => ["id", "$schema", "$ref"].includes(key));
  if (root.type && root.type !== "object" && typeComesFirst)
    errors.push(invalid([...path, "type"], root.type, `only "object" is allowed as the type ${because}`));
  else if (others.length > 0) errors.push(invalid(path, undefined, `${others.join(", ")} may not be used ${because}`));
  return errors;
}

function patternErrors(root: SchemaProps, rootPath: FieldPath): FieldError[] {
  const errors: FieldError[] = [];
  eachNode(root, rootPath, (props, path) => {
    const pattern = props.pattern ? patternOf(props) : undefined;
    if (typeof pattern === "string")
      errors.push(
        invalid([...path, "pattern"], props.pattern, `must be a valid regular expression, but isn't: ${pattern}`),
      );
  });
  return errors;
}

/** Older releases refuse `additionalProperties: false` in an alternative, as they do any other value of it. */
function closedAlternativeErrors(root: SchemaProps, rootPath: FieldPath): FieldError[] {
  const errors: FieldError[] = [];
  eachNode(root, rootPath, ({ additionalProperties }, path) => {
    if (additionalProperties === false && isInAlternative(path))
      errors.push(forbiddenField([...path, "additionalProperties"], "must be undefined to be structural"));
  });
  return errors;
}

/** The faults that can be seen without compiling anything. They keep a CRD's kinds from being used. */
export function shapeErrors(root: SchemaProps, path: FieldPath): FieldError[] {
  const errors: FieldError[] = [];
  const { unreadable } = checkKeywords(
    root,
    path,
    (error) => errors.push(error),
    () => false,
  );
  return unreadable.has(root) ? errors : [...structureErrors(root, path), ...errors];
}

/** The sorts of old faults that a stored schema has. */
export function lenienciesOf(root: SchemaProps, context: DefaultsContext): Leniency[] {
  const found: Leniency[] = [];
  const report: Report = (_, leniency) => leniency && found.push(leniency);
  const { unreadable } = checkKeywords(root, [], report, () => false);
  if (unreadable.has(root) || structureErrors(root, []).length > 0) found.push("no-structure");
  else checkDefaults(root, [], context, report);
  return found;
}

export function schemaErrors(root: SchemaProps, path: FieldPath, context: SchemaContext): FieldError[] {
  const { spares, hasStatus } = context;
  const errors = rootErrors(root, path, hasStatus);
  const { faulty, unreadable } = checkKeywords(root, path, (error) => errors.push(error), spares);
  if (unreadable.has(root)) {
    const isAlone = errors.length === 0 && !spares("no-structure");
    return isAlone ? [invalid(path, "", "OpenAPIV3Schema '$schema' is not supported")] : errors;
  }

  const unsound = [
    ...structureErrors(root, path),
    ...patternErrors(root, path),
    ...(context.release.has("crd-closed-alternatives") ? [] : closedAlternativeErrors(root, path)),
  ];
  if (unsound.length > 0) return spares("no-structure") ? errors : [...unsound, ...errors];
  checkDefaults(root, path, context, (error, leniency) => (leniency && spares(leniency)) || unsound.push(error));
  return unsound.length > 0 ? [...unsound, ...errors] : [...errors, ...ruleErrors(root, path, faulty, context)];
}
