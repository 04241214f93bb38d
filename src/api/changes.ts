import { type FieldPath, formatPath } from "./field-error.js";
import { equalJson, getKey, isObject, type Json } from "./json.js";
import type { Change } from "./result.js";

/** The smallest values that differ. An item put into or taken out of a list is one change, not a shift of the rest. */
export function changesBetween(before: Json | undefined, after: Json | undefined, path: FieldPath = []): Change[] {
  if (equalJson(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after, path);
  if (isObject(before) && isObject(after)) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) =>
      changesBetween(getKey(before, key), getKey(after, key), [...path, /^[\w-]+$/.test(key) ? key : { key }]),
    );
  }
  return [{ path: formatPath(path), ...(before !== undefined && { before }), ...(after !== undefined && { after }) }];
}

function listChanges(before: Json[], after: Json[], path: FieldPath): Change[] {
  const changes: Change[] = [];
  for (let from = 0, to = 0; from < before.length || to < after.length; ) {
    const surplus = after.length - to - (before.length - from);
    if (surplus === 0 || isSameItem(before[from], after[to])) {
      changes.push(...changesBetween(before[from++], after[to], [...path, to++]));
    } else if (surplus > 0) changes.push({ path: formatPath([...path, to]), after: after[to++] });
    else changes.push({ path: formatPath([...path, from]), before: before[from++] });
  }
  return changes;
}

function isSameItem(left: Json | undefined, right: Json | undefined): boolean {
  return (
    (isObject(left) && isObject(right) && left.name !== undefined && left.name === right.name) || equalJson(left, right)
  );
}
