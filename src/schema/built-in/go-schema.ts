import { getKey } from "../../api/json.js";
import type { ListKey, Schema, SchemaType } from "../schema.js";
import type { FieldDefinition, StructDefinition } from "./definition.js";

/** How a Go value is read from JSON and written back. */
export type Codec = keyof typeof SCALARS | "struct" | "struct-or-raw" | "list" | "map";

const SCALARS = {
  string: ["string", undefined],
  boolean: ["boolean", undefined],
  int32: ["integer", "int32"],
  int64: ["integer", "int64"],
  number: ["number", undefined],
  bytes: ["string", "byte"],
  quantity: ["string", "quantity"],
  time: ["string", "date-time"],
  "micro-time": ["string", "micro-time"],
  "int-or-string": ["int-or-string", undefined],
  raw: ["any", undefined],
} as const;

/** `omitempty` has no effect on a Go struct, and these are all structs. */
const NEVER_EMPTY: readonly Codec[] = [
  "struct",
  "struct-or-raw",
  "quantity",
  "time",
  "micro-time",
  "int-or-string",
  "raw",
];

export interface GoStruct {
  readonly fields: ReadonlyMap<string, GoSchema>;
  /** The fields that are written out even when they were not given. */
  readonly alwaysWritten: readonly (readonly [string, GoSchema])[];
}

/** The structs of one release, each built on first use. */
export type GoStructs = (name: string) => GoStruct;

/** The schema of a built-in value, which also knows how its Go type is encoded. */
export class GoSchema implements Schema {
  readonly type: SchemaType;
  readonly format: string | undefined;
  readonly name: string | undefined;
  readonly values: GoSchema | undefined;
  readonly items: GoSchema | undefined;
  readonly listType: Schema["listType"];
  readonly listKeys: readonly ListKey[] | undefined;
  readonly atomic: boolean;
  readonly patch: string | undefined;
  readonly patchKey: string | undefined;
  readonly preservesUnknown: boolean;
  readonly codec: Codec;
  readonly pointer: boolean;
  /** As a field, it is written even when unset. */
  readonly alwaysWritten: boolean;
  /** As a field, it vanishes when it is `false`, `0`, `""`, `[]` or `{}`. */
  readonly dropsZero: boolean;
  private readonly structs: GoStructs;
  private resolved: GoStruct | undefined;

  constructor({ type: text, always, merge, atomic, patch, patchKey }: FieldDefinition, structs: GoStructs) {
    this.pointer = text.startsWith("*");
    const type = this.pointer ? text.slice(1) : text;
    const scalar = getKey<readonly [SchemaType, string | undefined]>(SCALARS, type);
    const element = (atomic?: true) => new GoSchema({ type: type.slice(2), atomic }, structs);
    this.items = type.startsWith("[]") ? element(atomic) : undefined;
    this.values = type.startsWith("{}") ? element() : undefined;
    this.name = scalar || this.items || this.values ? undefined : type.replace("?", "");

    if (scalar) this.codec = type as Codec;
    else if (this.name) this.codec = type.startsWith("?") ? "struct-or-raw" : "struct";
    else this.codec = this.items ? "list" : "map";
    this.type = scalar?.[0] ?? (this.items ? "array" : this.codec === "struct-or-raw" ? "any" : "object");
    this.format = scalar?.[1];
    this.listType = this.items && (typeof merge === "object" ? "map" : (merge ?? "atomic"));
    this.listKeys = typeof merge === "object" ? merge : undefined;
    this.atomic = atomic === true && !this.items;
    this.patch = patch;
    this.patchKey = patchKey;
    this.preservesUnknown = this.type === "any";
    this.alwaysWritten = always === true || (!this.pointer && NEVER_EMPTY.includes(this.codec));
    this.dropsZero = !this.pointer && !this.alwaysWritten;
    this.structs = structs;
    this.resolved = undefined;
  }

  get struct(): GoStruct {
    this.resolved ??= this.structs(this.name ?? "");
    return this.resolved;
  }

  get properties(): ReadonlyMap<string, GoSchema> | undefined {
    return this.codec === "struct" ? this.struct.fields : undefined;
  }
}

export function createGoStructs(definitionOf: (name: string) => StructDefinition | undefined): GoStructs {
  const built = new Map<string, GoStruct>();
  return function structs(name): GoStruct {
    let struct = built.get(name);
    if (struct === undefined) {
      const definition = definitionOf(name);
      if (definition === undefined) throw new Error(`no schema for the type ${name}`);
      const fields = Array.from(definition, ([key, field]) => [key, new GoSchema(field, structs)] as const);
      struct = { fields: new Map(fields), alwaysWritten: fields.filter(([, field]) => field.alwaysWritten) };
      built.set(name, struct);
    }
    return struct;
  };
}
