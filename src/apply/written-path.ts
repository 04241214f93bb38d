import type { FieldPath } from "../api/field-error.js";
import { equalJson, type Json, valueAt } from "../api/json.js";
import { ANY, fieldSchema, type Schema } from "../schema/schema.js";

/** Where a field of an object is written in its manifest: a merge or a mutation may have moved the items of a list. */
export function writtenPath(
  schema: Schema,
  merged: Json | undefined,
  manifest: Json | undefined,
  path: FieldPath,
): FieldPath {
  const [step, ...rest] = path;
  if (step === undefined) return [];
  if (typeof step !== "number") {
    const name = typeof step === "string" ? step : step.key;
    return [
      step,
      ...writtenPath(fieldSchema(schema, name) ?? ANY, valueAt(merged, name), valueAt(manifest, name), rest),
    ];
  }
  if (!Array.isArray(merged) || !Array.isArray(manifest) || step >= merged.length) return path;
  const index = writtenIndex(schema, merged, manifest, step);
  // An item that somebody else added is not written anywhere, so its list gets the blame.
  return index === undefined ? [] : [index, ...writtenPath(schema.items ?? ANY, merged[step], manifest[index], rest)];
}

function writtenIndex(list: Schema, merged: Json[], manifest: Json[], index: number): number | undefined {
  const keys = list.patchKey === undefined ? list.listKeys : [{ name: list.patchKey }];
  if (!keys && list.listType !== "set" && list.patch === undefined) return index;
  const identityOf = (item: Json | undefined) =>
    keys?.map(({ name, default: fallback }) => valueAt(item, name) ?? fallback ?? "") ?? item;
  if (merged.length === manifest.length && equalJson(identityOf(merged[index]), identityOf(manifest[index])))
    return index;
  const twinsIn = (items: Json[]): number[] =>
    items.flatMap((item, at) => (equalJson(identityOf(item), identityOf(merged[index])) ? at : []));
  const written = twinsIn(manifest);
  return written[twinsIn(merged).indexOf(index)] ?? written.at(-1);
}
