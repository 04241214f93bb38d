// Human slips in a valid object of any kind. They know its schema and what other valid objects hold, and no rule.
import { cloneJson, isObject, type Json, type JsonObject, stringifyJson } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import type { Schema } from "../../src/schema/schema.js";
import type { Dice } from "./dice.js";
import { type Place, placesIn, roleOf } from "./places.js";
import { LIST_LENGTHS, otherText, otherValue } from "./values.js";

/** By role, the values that valid objects have there. This is how a slip knows an enum's other members. */
export type Vocabulary = ReadonlyMap<string, readonly { readonly value: Json }[]>;

interface Scene {
  readonly dice: Dice;
  readonly vocabulary: Vocabulary;
  /** All places in the object. */
  readonly places: readonly Place[];
}

/** Changes the place and says how, or gives nothing if it does not apply there. */
type Slip = (place: Place, scene: Scene) => string | undefined;

const shown = (value: Json): string => stringifyJson(value).slice(0, 60);
const isScalar = ({ value }: Place): boolean => typeof value !== "object";

function put(place: Place, value: Json | undefined): string | undefined {
  if (value === undefined || value === place.value) return undefined;
  place.set(cloneJson(value));
  return `set to ${shown(value)}`;
}

function borrowed(role: string, { vocabulary, dice }: Scene): Json | undefined {
  const known = vocabulary.get(role);
  return known && cloneJson(dice.pick(known).value);
}

const newValue = (role: string, schema: Schema, scene: Scene): Json =>
  (scene.dice.chance(0.7) ? borrowed(role, scene) : undefined) ?? otherValue(undefined, schema, scene.dice);

const wrongValue: Slip = (place, { dice }) =>
  isScalar(place) ? put(place, otherValue(place.value, place.schema, dice)) : undefined;

const valueFromElsewhere: Slip = (place, scene) => put(place, borrowed(place.role, scene));

/** Makes clashes of names, and references to the wrong thing. */
const valueOfANeighbour: Slip = (place, { dice, places }) => {
  const alike = places.filter(
    ({ schema }) => schema.type === place.schema.type && schema.format === place.schema.format,
  );
  return isScalar(place) ? put(place, dice.pick(alike).value) : undefined;
};

const dropped: Slip = (place) => {
  place.set(undefined);
  return "dropped";
};

const emptied: Slip = (place) => (isScalar(place) ? undefined : put(place, Array.isArray(place.value) ? [] : {}));

const wrongType: Slip = (place, { dice }) =>
  isScalar(place) && dice.chance(0.1)
    ? put(place, typeof place.value === "string" ? 1 : String(place.value))
    : undefined;

const repeatedItem: Slip = ({ value }, { dice }) => {
  if (!Array.isArray(value) || value.length === 0) return undefined;
  value.push(cloneJson(dice.pick(value)));
  return "with an item twice";
};

const longList: Slip = (place, { dice }) => {
  const { value } = place;
  if (!Array.isArray(value) || value[0] === undefined || dice.chance(0.6)) return undefined;
  const [item, length] = [value[0], dice.pick(LIST_LENGTHS)];
  if (stringifyJson(item).length * length > 30_000) return undefined;
  const numbered = (i: number) => (isObject(item) && item.name ? { ...item, name: `n${i}${item.name}` } : item);
  place.set(Array.from({ length }, (_, i) => cloneJson(i === 0 ? item : numbered(i))));
  return `with ${length} items`;
};

const addedItem: Slip = (place, scene) => {
  const { value, schema } = place;
  if (!Array.isArray(value) || !schema.items) return undefined;
  const item = newValue(roleOf(place, ""), schema.items, scene);
  value.splice(scene.dice.below(value.length + 1), 0, item);
  return `with the item ${shown(item)}`;
};

const addedField: Slip = (place, scene) => {
  const { value, schema, path } = place;
  if (!isObject(value) || !schema.properties) return undefined;
  const absent = [...schema.properties].filter(
    ([name]) => !(name in value) && isOpen(path ? `${path}.${name}` : name) && name !== "status",
  );
  if (absent.length === 0) return undefined;
  const [name, inner] = scene.dice.pick(absent);
  const added = newValue(roleOf(place, name), inner, scene);
  value[name] = added;
  return `with ${name}: ${shown(added)}`;
};

const changedKey: Slip = (place, scene) => {
  const { value, schema } = place;
  const { dice } = scene;
  if (!isObject(value) || !schema.values) return undefined;
  const other = borrowed(place.role, scene);
  const source = isObject(other) && dice.chance(0.5) ? other : value;
  const key = dice.pick([...Object.keys(source), ...(Object.keys(source).length > 0 ? [] : ["a"])]);
  const written = source === value ? otherText(key, dice) : key;
  value[written] = source[key] ?? otherValue(undefined, schema.values, dice);
  if (source === value && written !== key && dice.chance(0.5)) delete value[key];
  return `with the key ${shown(written)}`;
};

const WEIGHTS: readonly (readonly [Slip, number])[] = [
  [wrongValue, 4],
  [valueFromElsewhere, 2],
  [valueOfANeighbour, 1],
  [dropped, 1],
  [emptied, 1],
  [wrongType, 1],
  [repeatedItem, 1],
  [longList, 1],
  [addedItem, 1],
  [addedField, 3],
  [changedKey, 2],
];
const SLIPS = WEIGHTS.flatMap(([slip, weight]) => Array<Slip>(weight).fill(slip));

/** False for what makes a manifest another request altogether, and for metadata that is the server's. */
function isOpen(path: string): boolean {
  return !/^(apiVersion|kind)$|^metadata\.(?!name$|labels|annotations|finalizers)|\.(managedFields|ownerReferences)/.test(
    path,
  );
}

/** A copy of the object with one slip, now and then with a few, and what they were. */
export function slipped(
  valid: Manifest,
  schema: Schema,
  { dice, vocabulary, keepName, within }: Omit<Scene, "places"> & { keepName: boolean; within?: RegExp },
): { object: Manifest; what: string } {
  const object = cloneJson(valid as JsonObject);
  const made: string[] = [];
  for (let left = dice.pick([1, 1, 1, 1, 2, 2, 3, 5]), tries = 0; left > 0 && tries < 100; tries++) {
    const places = placesIn(object, schema).filter(
      ({ path }) => isOpen(path) && !(keepName && path === "metadata.name") && (within?.test(path) ?? true),
    );
    if (places.length === 0) break;
    const place = dice.pick(places);
    const slip = dice.pick(SLIPS);
    if ((place.path === "" || place.path === "metadata") && slip !== addedField) continue;
    const how = slip(place, { dice, vocabulary, places });
    if (how === undefined) continue;
    made.push(`${place.path || "the object"} ${how}`);
    left--;
  }
  return { object: object as Manifest, what: made.join("; ") };
}
