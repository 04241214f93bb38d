import { getKey, isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import type { Release } from "../../releases/release.js";
import { ANY, fieldSchema, type Schema } from "../schema.js";
import { isMergedList, itemKey } from "./item-key.js";

/**
 * `patch` laid over `live`, both of the right shape. Nothing is ever removed: null leaves a map or a merged list as
 * it is. The result shares what it can with both.
 */
export function merge(schema: Schema, live: Json | undefined, patch: Json, release: Release): Json {
  if (isMergedList(schema)) {
    const items = Array.isArray(patch) ? patch : [];
    return Array.isArray(live) && live.length > 0 ? mergeItems(schema, live, items, release) : patch;
  }
  if (schema.atomic || !isObject(live)) return patch;
  if (!isObject(patch)) return patch === null && Object.keys(live).length > 0 ? live : patch;
  const merged: JsonObject = { ...live };
  for (const [key, value] of Object.entries(patch)) {
    if (value !== undefined)
      setKey(merged, key, merge(fieldSchema(schema, key) ?? ANY, getKey(live, key), value, release));
  }
  return merged;
}

/**
 * The patch's items keep the patch's order and the others keep theirs. A new item goes last, unless the patch lists
 * an existing item after it.
 */
function mergeItems(schema: Schema, live: readonly Json[], patch: readonly Json[], release: Release): Json[] {
  const keyed = (item: Json) => ({ key: itemKey(schema, item, release), item });
  const [liveItems, patchItems] = [live.map(keyed), patch.map(keyed)];
  // Items that share a key are replaced by the patch's, not merged with it.
  const liveByKey = new Map<unknown, Json | undefined>();
  for (const { key, item } of liveItems) liveByKey.set(key, liveByKey.has(key) ? undefined : item);
  const patchedKeys = new Set(patchItems.map(({ key }) => key));
  const anchors = patchItems.flatMap(({ key }, index) => (liveByKey.has(key) ? [{ key, index }] : [])).reverse();

  const merged: Json[] = [];
  let placed = 0;
  function placeThrough(last: number): void {
    for (const { key, item } of patchItems.slice(placed, last + 1)) {
      merged.push(merge(schema.items ?? ANY, liveByKey.get(key), item, release));
    }
    placed = last + 1;
  }

  for (const { key, item } of liveItems) {
    const anchor = anchors.at(-1);
    if (!patchedKeys.has(key)) merged.push(item);
    else if (!anchor) placeThrough(placed);
    else if (anchor.key === key) {
      placeThrough(anchor.index);
      anchors.pop();
    }
  }
  placeThrough(patchItems.length);
  return merged;
}
