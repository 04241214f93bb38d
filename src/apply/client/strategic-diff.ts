// The patch that kubectl computes for a built-in kind.
import type { FieldPath } from "../../api/field-error.js";
import { groupBy } from "../../api/group-by.js";
import { equalJson, getKey, isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import { ANY, fieldSchema, type Schema } from "../../schema/schema.js";
import { DELETE_FROM, DIRECTIVE, hasStrategy, identityOf, ORDER_OF, RETAIN_KEYS } from "./directives.js";
import { combinePatches } from "./strategic-patch.js";

/** A three-way patch is two halves: what the manifest no longer has, and what the stored object does not have yet. */
type Half = "removals" | "changes";

/** Throws a `PatchError` where kubectl gives up. */
export function strategicDiff(schema: Schema, last: JsonObject, wanted: JsonObject, stored: JsonObject): JsonObject {
  const changes = diffObject("changes", schema, stored, wanted, false, []);
  return combinePatches(schema, diffObject("removals", schema, last, wanted, false, []), changes);
}

const isEmpty = (object: JsonObject): boolean => Object.keys(object).length === 0;

function diffObject(
  half: Half,
  schema: Schema,
  from: JsonObject,
  to: JsonObject,
  retains: boolean,
  path: FieldPath,
): JsonObject {
  const patch: JsonObject = {};
  for (const [key, after] of Object.entries(to)) {
    if (after === undefined) continue;
    const [field, before] = [fieldSchema(schema, key) ?? ANY, getKey(from, key)];
    const isReplaced = hasStrategy(field, "replace");
    if (isObject(before) && isObject(after) && !isReplaced) {
      const inner = diffObject(half, field, before, after, hasStrategy(field, "retainKeys"), [...path, key]);
      if (!isEmpty(inner)) setKey(patch, key, inner);
    } else if (Array.isArray(before) && Array.isArray(after) && hasStrategy(field, "merge")) {
      Object.assign(patch, diffList(half, field, before, after, [...path, key]));
    } else if (half === "changes" && ((isReplaced && isObject(after)) || !equalJson(before, after))) {
      setKey(patch, key, after);
    }
  }
  const dropped = Object.keys(from).filter((key) => from[key] !== undefined && getKey(to, key) === undefined);
  if (half === "removals") for (const key of dropped) setKey(patch, key, null);
  if (retains && (!isEmpty(patch) || dropped.some((key) => from[key] !== null))) {
    const retained = Object.keys(to).filter((key) => to[key] != null);
    if (retained.length > 0) patch[RETAIN_KEYS] = retained.sort();
  }
  return patch;
}

/** The entries that a merged list adds to its parent's patch. */
function diffList(half: Half, list: Schema, from: Json[], to: Json[], path: FieldPath): JsonObject {
  const [name, { patchKey }] = [String(path.at(-1)), list];
  if (from.length === 0) return half === "changes" && to.length > 0 ? { [name]: to } : {};
  const identify = (item: Json): string => identityOf(list, item, path);
  const edits: Json[] = [];
  const surplus = groupBy(from, identify);
  for (const [identity, items] of groupBy(to, identify)) {
    // Kubernetes oddity: items that share a key are paired from the last backwards.
    for (const item of items.reverse()) {
      const partner = surplus.get(identity)?.pop();
      if (partner === undefined) {
        if (half === "changes") edits.push(item);
      } else if (patchKey !== undefined && isObject(partner) && isObject(item)) {
        const edit = diffObject(half, list.items ?? ANY, partner, item, hasStrategy(list, "retainKeys"), path);
        if (!isEmpty(edit)) edits.push({ ...edit, [patchKey]: item[patchKey] });
      }
    }
  }

  const gone = half === "removals" ? [...surplus.keys()].sort().flatMap((identity) => surplus.get(identity) ?? []) : [];
  const keyOnly = (item: Json): JsonObject => ({ [patchKey ?? ""]: (item as JsonObject)[patchKey ?? ""] });
  // Kubernetes oddity: stored scalars are sorted before their order is compared with the manifest's.
  const storedOrder = patchKey === undefined ? from.map(identify).sort() : from.map(identify);
  const isReordered = half === "changes" && !equalJson(storedOrder, to.map(identify));
  const entries: JsonObject = {};
  if (to.length > 0 && (isReordered || edits.length + gone.length > 0)) {
    entries[ORDER_OF + name] = patchKey === undefined ? to : to.map(keyOnly);
  }
  if (patchKey !== undefined) edits.push(...gone.map((item) => ({ ...keyOnly(item), [DIRECTIVE]: "delete" })));
  else if (gone.length > 0) entries[DELETE_FROM + name] = [...new Set(gone)];
  return edits.length > 0 ? { ...entries, [name]: edits } : entries;
}
