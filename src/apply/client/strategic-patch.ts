// Laying a strategic merge patch over an object, as the server does, or over another patch, as kubectl does.
import type { FieldPath } from "../../api/field-error.js";
import { getKey, isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import { ANY, fieldSchema, type Schema } from "../../schema/schema.js";
import {
  DELETE_FROM,
  DIRECTIVE,
  directiveOf,
  hasStrategy,
  identityOf,
  ORDER_OF,
  PatchError,
  RETAIN_KEYS,
} from "./directives.js";
import { arrange, checkOrder } from "./list-order.js";
import { withoutNulls } from "./nulls.js";

/** Over a patch, nulls and directives are kept for the server. Over an object they are carried out. */
type Base = "object" | "patch";

/** Changes neither argument. Throws a `PatchError` where the server gives up. */
export function applyStrategicPatch(schema: Schema, object: JsonObject, patch: JsonObject): JsonObject {
  return patchObject("object", schema, object, patch, []);
}

export function combinePatches(schema: Schema, first: JsonObject, second: JsonObject): JsonObject {
  return patchObject("patch", schema, first, second, []);
}

const listIn = (object: JsonObject, key: string): Json[] | undefined => {
  const value = getKey(object, key);
  return Array.isArray(value) ? value : undefined;
};

function patchObject(base: Base, schema: Schema, target: JsonObject, patch: JsonObject, path: FieldPath): JsonObject {
  const { [DIRECTIVE]: directive, ...edits } = patch;
  if (directive === "replace") return edits;
  if (directive === "delete") return {};
  if (directive !== undefined) throw new PatchError("unknown patch type", path);

  const retained = base === "object" ? listIn(patch, RETAIN_KEYS) : undefined;
  const result = Object.fromEntries(Object.entries(target).filter(([key]) => retained?.includes(key) ?? true));
  const keys = Object.keys(edits);
  const named = (prefix: string) => keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  const ordered = named(ORDER_OF);

  for (const key of new Set([...keys, ...ordered])) {
    const [field, before, edit] = [fieldSchema(schema, key) ?? ANY, getKey(result, key), getKey(edits, key)];
    let after: Json | undefined;
    if (key === RETAIN_KEYS || key.startsWith(ORDER_OF) || key.startsWith(DELETE_FROM)) {
      after = base === "patch" ? edit : undefined;
    } else if (ordered.includes(key)) {
      const order = listIn(edits, ORDER_OF + key) ?? [];
      after = patchOrderedList(base, field, listIn(result, key), listIn(edits, key), order, [...path, key]);
    } else {
      after = edit === undefined ? before : patchValue(base, field, before, edit, [...path, key]);
    }
    if (after === undefined) delete result[key];
    else setKey(result, key, after);
  }
  for (const key of base === "object" ? named(DELETE_FROM) : []) {
    const kept = listIn(result, key)?.filter((item) => !listIn(edits, DELETE_FROM + key)?.includes(item));
    if (kept) setKey(result, key, kept);
  }
  return result;
}

function patchValue(
  base: Base,
  field: Schema,
  before: Json | undefined,
  edit: Json,
  path: FieldPath,
): Json | undefined {
  if (edit === null) return base === "patch" ? null : undefined;
  if (isObject(before) && isObject(edit)) {
    return hasStrategy(field, "replace") ? edit : patchObject(base, field, before, edit, path);
  }
  if (Array.isArray(before) && Array.isArray(edit)) {
    if (!hasStrategy(field, "merge")) return edit;
    const { items, survivors } = patchItems(base, field, before, edit, path);
    const order = edit.filter((item) => directiveOf(item) === undefined);
    return arrange(field, items, order, items.slice(0, survivors), path);
  }
  return withoutDirected(base === "object" ? withoutNulls(edit) : edit);
}

function patchOrderedList(
  base: Base,
  list: Schema,
  before: Json[] | undefined,
  edits: Json[] | undefined,
  order: Json[],
  path: FieldPath,
): Json[] | undefined {
  checkOrder(list, edits ?? [], order, path);
  if (!before) return edits && arrange(list, withoutDirected(edits) as Json[], order, [], path);
  const items = edits ? patchItems(base, list, before, edits, path).items : before;
  // Kubernetes oddity: a new item that fills the room of a deleted one counts as having been there, at the end.
  return arrange(list, items, order, items.slice(0, before.length), path);
}

/** The items that survive, each patched, and then the new ones. */
function patchItems(
  base: Base,
  list: Schema,
  before: readonly Json[],
  edits: readonly Json[],
  path: FieldPath,
): { items: Json[]; survivors: number } {
  if (list.patchKey === undefined) {
    return { items: [...new Set([...before, ...edits])], survivors: new Set(before).size };
  }
  const identify = (item: Json): string => identityOf(list, item, path);
  const plain = edits.filter((item) => directiveOf(item) === undefined);
  if (edits.some((item) => directiveOf(item) === "replace")) return { items: plain, survivors: plain.length };
  const deleted = new Set(edits.filter((item) => directiveOf(item) === "delete").map(identify));
  const items = before.filter((item) => !deleted.has(identify(item)));
  const survivors = items.length;
  const positions = new Map(items.map((item, index) => [identify(item), index] as const).reverse());
  for (const edit of plain) {
    const index = positions.get(identify(edit));
    if (index === undefined) positions.set(identify(edit), items.push(edit) - 1);
    else items[index] = patchObject(base, list.items ?? ANY, items[index] as JsonObject, edit as JsonObject, path);
  }
  return { items, survivors };
}

/** A value that has nothing to be merged with loses every object in it that bears a directive. */
function withoutDirected(value: Json): Json | undefined {
  if (Array.isArray(value)) return value.map(withoutDirected).filter((item) => item !== undefined);
  if (!isObject(value)) return value;
  if (directiveOf(value) !== undefined) return undefined;
  const entries = Object.entries(value).map(([key, item]) => [key, item && withoutDirected(item)] as const);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}
