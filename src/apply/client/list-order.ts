// The order of a list after a strategic merge.
import type { FieldPath } from "../../api/field-error.js";
import type { Json } from "../../api/json.js";
import { goText } from "../../schema/merge/go-value.js";
import type { Schema } from "../../schema/schema.js";
import { directiveOf, identityOf, PatchError, positionsIn } from "./directives.js";

/**
 * The items that `order` names keep that order, and the others keep the stored one. One of the others goes before a
 * named item only if it was stored before it, so a new item goes as early as it can.
 */
export function arrange(list: Schema, items: Json[], order: Json[], stored: Json[], path: FieldPath): Json[] {
  const [wanted, had] = [positionsIn(list, order, path), positionsIn(list, stored, path)];
  const ranked = items.map((item) => {
    const identity = identityOf(list, item, path);
    return { item, wanted: wanted.get(identity) ?? -1, had: had.get(identity) ?? -1 };
  });
  const named = ranked.filter((each) => each.wanted >= 0).sort((left, right) => left.wanted - right.wanted);
  const others = ranked.filter((each) => each.wanted < 0).sort((left, right) => left.had - right.had);
  const arranged: Json[] = [];
  for (const { item, had: place } of named) {
    while ((others[0]?.had ?? place) < place) arranged.push(others.shift()?.item ?? null);
    arranged.push(item);
  }
  return [...arranged, ...others.map(({ item }) => item)];
}

/** A patch's items must come in the order that it states. They do not where a repeated key has another between. */
export function checkOrder(list: Schema, edits: Json[], order: Json[], path: FieldPath): void {
  const identities = order.map((item) => identityOf(list, item, path));
  let next = 0;
  for (const edit of order.length === 0 ? [] : edits.filter((item) => directiveOf(item) === undefined)) {
    next = identities.indexOf(identityOf(list, edit, path), next) + 1;
    if (next === 0) {
      const why = `items have the same ${list.patchKey ?? "value"}`;
      const original = `The order in patch list:\n${goText(edits)}\n doesn't match $setElementOrder list:\n${goText(order)}\n`;
      throw new PatchError(
        `the order in patch list doesn't match $setElementOrder list, because ${why}`,
        path,
        original,
      );
    }
  }
}
