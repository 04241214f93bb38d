// The structs of one release: how each field is encoded from the server's program, how it merges from its OpenAPI.
import type { FieldDefinition, StructDefinition } from "../../src/schema/built-in/definition.js";
import {
  type PublishedApi,
  publishedStruct,
  shortName,
  structIn,
  typeNamed,
} from "../../src/schema/built-in/openapi.js";
import { type GoType, readGoStructs } from "./go-program.js";

const SCALARS: Readonly<Record<string, string>> = {
  string: "string",
  bool: "boolean",
  int32: "int32",
  int64: "int64",
  float64: "number",
};

const API_PACKAGE = /k8s\.io\/(api|apimachinery|apiextensions-apiserver|kube-aggregator)\//;

function typeText(type: GoType): string {
  if (type.kind === "pointer") return `*${typeText(type.element())}`;
  if (type.kind === "map") return `{}${typeText(type.element())}`;
  if (type.kind === "slice") return type.element().kind === "uint8" ? "bytes" : `[]${typeText(type.element())}`;
  const text = type.name === undefined ? SCALARS[type.kind] : typeNamed(shortName(type.name));
  if (text === undefined) throw new Error(`no decoder for a Go ${type.kind}`);
  return text;
}

function encodedFields(struct: GoType): [string, FieldDefinition][] {
  return struct.fields().flatMap(({ name, tag, type }): [string, FieldDefinition][] => {
    const [key, ...options] = /json:"([^"]*)"/.exec(tag)?.[1]?.split(",") ?? [];
    if (key === undefined) throw new Error(`${struct.name}.${name} has no JSON name: does its type encode itself?`);
    if (key === "-") return [];
    if (key === "") return encodedFields(type);
    // With `omitzero` an unset struct is left out, as a nil pointer is.
    if (options.includes("omitzero") && type.kind === "struct") return [[key, { type: `*${typeText(type)}` }]];
    return [[key, { type: typeText(type), always: options.includes("omitempty") ? undefined : true }]];
  });
}

/** Every struct that the release's kinds hold, by short name. */
export function structsOf(program: string, api: PublishedApi): Map<string, StructDefinition> {
  const compiled = new Map<string, GoType>();
  const structs = new Map<string, StructDefinition>();

  function visit(type: GoType): void {
    if (["pointer", "slice", "map"].includes(type.kind)) visit(type.element());
    if (type.name === undefined || !API_PACKAGE.test(type.name) || compiled.has(shortName(type.name))) return;
    compiled.set(shortName(type.name), type);
    for (const field of type.fields()) visit(field.type);
  }

  function add(name: string): void {
    if (structs.has(name)) return;
    const type = compiled.get(name);
    if (type === undefined) throw new Error(`${program} has no type ${name}`);
    const encoded = new Map(encodedFields(type));
    const struct = publishedStruct(api, name, encoded) ?? encoded;
    if (struct.size !== encoded.size || [...struct].some(([key, field]) => field.type !== encoded.get(key)?.type)) {
      throw new Error(`the OpenAPI and ${program} disagree on the fields of ${name}`);
    }
    structs.set(name, struct);
    for (const held of [...struct.values()].flatMap((field) => structIn(field) ?? [])) add(held);
  }

  for (const type of readGoStructs(program).values()) visit(type);
  for (const kind of api.kinds) add(kind.type);
  return structs;
}
