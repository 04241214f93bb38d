// Other tools' objects mostly come without their CRDs, so the parts that are read are checked here.
import { type FieldPath, formatPath } from "../../api/field-error.js";
import { getKey, isObject, type Json } from "../../api/json.js";

/** `texts` is a map of text. Every field is optional, and fields that are not named are passed over. */
export type Shape = "text" | "flag" | "texts" | "any" | readonly [Shape] | { readonly [field: string]: Shape };

type Scalars = { text: string; flag: boolean; texts: Record<string, string>; any: Json };

export type Shaped<Of> = Of extends keyof Scalars
  ? Scalars[Of]
  : Of extends readonly [infer Item]
    ? Shaped<Item>[]
    : { -readonly [Field in keyof Of]?: Shaped<Of[Field]> };

export class Misfit extends Error {
  constructor(
    readonly path: FieldPath,
    wanted: string,
  ) {
    super(`${formatPath(path) || "the document"} must be ${wanted}`);
  }
}

export const SELECTOR = {
  matchLabels: "texts",
  matchExpressions: [{ key: "text", operator: "text", values: ["text"] }],
} as const;

/** The named parts of `value`, without those that are null. Throws a `Misfit`. */
export function shaped<const Of extends Shape>(value: Json | undefined, shape: Of, path: FieldPath = []): Shaped<Of> {
  return copyOf(value ?? (Array.isArray(shape) ? [] : {}), shape, path) as Shaped<Of>;
}

function copyOf(value: Json, shape: Shape, path: FieldPath): Json {
  const misfit = (wanted: string): never => {
    throw new Misfit(path, wanted);
  };
  if (shape === "any") return value;
  if (shape === "text") return typeof value === "string" ? value : misfit("text");
  if (shape === "flag") return typeof value === "boolean" ? value : misfit("true or false");
  if (Array.isArray(shape)) {
    return Array.isArray(value) ? value.map((item, i) => copyOf(item, shape[0], [...path, i])) : misfit("a list");
  }
  if (!isObject(value)) return misfit("a map");
  const fields = shape === "texts" ? Object.keys(value).map((key) => [key, "text"] as const) : Object.entries(shape);
  return Object.fromEntries(
    fields.flatMap(([key, inner]) => {
      const field = getKey(value, key);
      return field == null ? [] : [[key, copyOf(field, inner, [...path, key])]];
    }),
  );
}
