// What makes a CRD's schema "structural": every value has one type, said in one place.
import {
  type FieldError,
  type FieldPath,
  forbiddenField,
  formatPath,
  invalid,
  required,
} from "../../../api/field-error.js";
import { equalJson, getKey, isObject, type JsonObject } from "../../../api/json.js";
import type { SchemaProps } from "../schema.js";
import { alternativesOf, childrenOf, EMBEDDED, INT_OR_STRING, type Part, PRESERVE, propertyPath } from "./tree.js";

const INTEGER_OR_STRING = [{ type: "integer" }, { type: "string" }];
const SHAPING_KEYWORD = /^(type|default|title|description|nullable|x-kubernetes-.*)$/;

const PLACES: Readonly<Record<string, string>> = {
  root: "at the root",
  items: "for specified array items",
  properties: "for specified object fields",
  additionalProperties: "for specified object fields",
};

/** A node's alternatives, but for the pair of types that only spells out int-or-string. */
function narrowings(props: SchemaProps, path: FieldPath, maySpellOut: boolean): Part[] {
  const spellsOut = maySpellOut && props.anyOf !== undefined && equalJson(props.anyOf, INTEGER_OR_STRING);
  return alternativesOf(props, path).filter(({ under }) => !spellsOut || under !== "anyOf");
}

/** An alternative may narrow values down, but not say what shape they have. */
function checkAlternative({ props, path }: Part, maySpellOut: boolean, errors: FieldError[]): void {
  for (const key of Object.keys(props))
    if (SHAPING_KEYWORD.test(key)) errors.push(forbiddenField([...path, key], "must be empty to be structural"));
  if (props.additionalProperties)
    errors.push(forbiddenField([...path, "additionalProperties"], "must be undefined to be structural"));
  if (getKey(props.properties, "metadata"))
    errors.push(forbiddenField(propertyPath(path, "metadata"), "must not be specified in a nested context"));
  for (const part of [...childrenOf(props, path), ...narrowings(props, path, maySpellOut)])
    if (part.under !== "additionalProperties") checkAlternative(part, false, errors);
}

function checkType({ props, path, under }: Part, errors: FieldError[]): void {
  const { type } = props;
  if (props[EMBEDDED] && type !== "object") {
    const detail = `must be object if ${EMBEDDED} is true`;
    errors.push(type ? invalid([...path, "type"], type, detail) : required([...path, "type"], detail));
  } else if (!type && !props[INT_OR_STRING] && !props[PRESERVE]) {
    errors.push(required([...path, "type"], `must not be empty ${PLACES[under]}`));
  }
  if (type === "array" && !isObject(props.items)) errors.push(required([...path, "items"], "must be specified"));
  for (const other of [PRESERVE, EMBEDDED] as const) {
    if (props[INT_OR_STRING] && props[other])
      errors.push(invalid([...path, other], true, `must be false if ${INT_OR_STRING} is true`));
  }
}

function checkResourceFields({ props, path }: Part, errors: FieldError[]): void {
  for (const [name, wanted] of Object.entries({ apiVersion: "string", kind: "string", metadata: "object" })) {
    const field = getKey(props.properties, name);
    if (field && field.type !== wanted)
      errors.push(invalid([...propertyPath(path, name), "type"], field.type ?? "", `must be ${wanted}`));
  }
}

function checkEmbedded({ props, path }: Part, errors: FieldError[]): void {
  if (props.additionalProperties !== undefined)
    errors.push(forbiddenField([...path, "additionalProperties"], `must not be used if ${EMBEDDED} is set`));
  if (!props[PRESERVE] && !props.properties)
    errors.push(required([...path, "properties"], `must not be empty if ${EMBEDDED} is true without ${PRESERVE}`));
}

function checkRoot({ props: { type, additionalProperties, properties }, path }: Part, errors: FieldError[]): void {
  if (type && type !== "object") errors.push(invalid([...path, "type"], type, "must be object at the root"));
  if (additionalProperties !== undefined)
    errors.push(forbiddenField([...path, "additionalProperties"], "must not be used at the root"));
  const metadata = getKey(properties, "metadata") ?? {};
  const isExtra = (key: string) => !["type", "default", "properties", "example", "externalDocs"].includes(key);
  const isNoName = (key: string) => key !== "name" && key !== "generateName";
  if (Object.keys(metadata as JsonObject).some(isExtra) || Object.keys(metadata.properties ?? {}).some(isNoName)) {
    const detail = "must not specify anything other than name and generateName, but metadata is implicitly specified";
    errors.push(forbiddenField(propertyPath(path, "metadata"), detail));
  }
}

function checkNode(node: Part, errors: FieldError[]): void {
  const { props, path, under } = node;
  checkType(node, errors);
  if (under === "root") checkRoot(node, errors);
  if (props[EMBEDDED]) checkEmbedded(node, errors);
  if (under === "root" || props[EMBEDDED]) checkResourceFields(node, errors);
  for (const part of narrowings(props, path, true)) checkAlternative(part, part.props === props.allOf?.[0], errors);
  for (const child of childrenOf(props, path)) checkNode(child, errors);
}

/** What an alternative narrows down must be declared outside it too. Kubernetes oddity: only the root's are asked. */
function checkDeclared(
  narrowing: Pick<Part, "props" | "path">,
  declared: SchemaProps,
  path: FieldPath,
  errors: FieldError[],
): void {
  for (const part of alternativesOf(narrowing.props, narrowing.path)) checkDeclared(part, declared, path, errors);
  if (narrowing.props === declared) return;
  for (const part of childrenOf(narrowing.props, narrowing.path)) {
    if (part.under === "additionalProperties") continue;
    const own = part.name === undefined ? declared.items : getKey(declared.properties, part.name);
    const at = part.name === undefined ? [...path, "items"] : propertyPath(path, part.name);
    if (isObject(own)) checkDeclared(part, own, at, errors);
    else errors.push(required(at, `because it is defined in ${formatPath(part.path)}`));
  }
}

export function structureErrors(props: SchemaProps, path: FieldPath): FieldError[] {
  const errors: FieldError[] = [];
  checkNode({ props, path, under: "root" }, errors);
  checkDeclared({ props, path }, props, path, errors);
  return errors;
}
