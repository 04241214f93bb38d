export type TypeKind =
  | "dyn"
  | "any"
  | "null"
  | "bool"
  | "int"
  | "uint"
  | "double"
  | "string"
  | "bytes"
  | "duration"
  | "timestamp"
  | "list"
  | "map"
  | "type"
  | "object"
  | "opaque"
  | "parameter"
  | "error";

/** The fields of an object type. They are asked for only when an expression selects one, so they may be made lazily. */
export interface Fields {
  get(name: string): CelType | undefined;
  keys(): Iterable<string>;
}

export interface CelType {
  readonly kind: TypeKind;
  /** The name at run time, without parameters. Two object types with one name are one type. */
  readonly name: string;
  /** A list's element, a map's key and value, an optional's value. */
  readonly parameters: readonly CelType[];
  /** On object types only. */
  readonly fields: Fields | undefined;
}

function makeType(kind: TypeKind, name: string, parameters: readonly CelType[] = [], fields?: Fields): CelType {
  return { kind, name, parameters, fields };
}

export const DYN: CelType = makeType("dyn", "dyn");
/** What Kubernetes declares `object` to be in some places. It is checked as `dyn` is, and printed as `any`. */
export const ANY: CelType = makeType("any", "google.protobuf.Any");
export const NULL: CelType = makeType("null", "null_type");
export const BOOL: CelType = makeType("bool", "bool");
export const INT: CelType = makeType("int", "int");
export const UINT: CelType = makeType("uint", "uint");
export const DOUBLE: CelType = makeType("double", "double");
export const STRING: CelType = makeType("string", "string");
export const BYTES: CelType = makeType("bytes", "bytes");
export const DURATION: CelType = makeType("duration", "google.protobuf.Duration");
export const TIMESTAMP: CelType = makeType("timestamp", "google.protobuf.Timestamp");
/** The type of what failed to check. It fits everywhere, so that one mistake is reported once. */
export const ERROR: CelType = makeType("error", "error");

export function listOf(element: CelType): CelType {
  return makeType("list", "list", [element]);
}

export function mapOf(key: CelType, value: CelType): CelType {
  return makeType("map", "map", [key, value]);
}

export function optionalOf(value: CelType): CelType {
  return makeType("opaque", "optional_type", [value]);
}

/** The type of a type's name, such as `int`. */
export function typeOfType(type?: CelType): CelType {
  return makeType("type", "type", type === undefined ? [] : [type]);
}

export function opaqueType(name: string): CelType {
  return makeType("opaque", name);
}

export function typeParameter(name: string): CelType {
  return makeType("parameter", name);
}

/** A named type with typed fields. A `Map` serves as `fields`; without any, no field can be selected. */
export function objectType(name: string, fields?: Fields): CelType {
  return makeType("object", name, [], fields);
}

export function isOptionalType(type: CelType): boolean {
  return type.kind === "opaque" && type.name === "optional_type";
}

/** The parameter at `index`, or `dyn` if the type has none. */
export function parameterOf(type: CelType, index = 0): CelType {
  return type.parameters[index] ?? DYN;
}

/** cel-go's `IsExactType`, by which the server compares an expression's result with the type that it wants. */
export function sameType(left: CelType, right: CelType): boolean {
  if (left === right) return true;
  return (
    left.kind === right.kind &&
    left.name === right.name &&
    left.parameters.length === right.parameters.length &&
    left.parameters.every((parameter, i) => sameType(parameter, parameterOf(right, i)))
  );
}

/** A type as cel-go's `String()` prints it, which is how the server says "but got list(string)". */
export function formatType(type: CelType): string {
  if (type.kind === "parameter") return `<${type.name}>`;
  return type.parameters.length === 0 ? type.name : `${type.name}(${type.parameters.map(formatType).join(", ")})`;
}
