// Random mutations. Each is cut from a model, an object of the kind to be mutated, and now and then spoilt.
import type { Mutation } from "../../../src/api/generated/policy.js";
import { isObject, type Json, type JsonObject } from "../../../src/api/json.js";
import type { Dice } from "./dice.js";

type Steps = readonly (string | number)[];

const KEY_FIELDS = ["name", "image", "containerPort", "port", "host", "path"];
const ODD_VALUES = [
  "null",
  "true",
  "7",
  "7u",
  "2.0",
  "1.5",
  "4294967297",
  "9007199254740993",
  '"odd"',
  '""',
  'b"hi"',
  "[]",
  "{}",
  '["p"]',
  '[["p"]]',
  '{"a": "one"}',
  '{"a": {"b": "c"}}',
  '{1: "a"}',
  '[{"name": "app"}]',
  '"p,q".split(",")',
  'quantity("500m")',
  'duration("5s")',
  'timestamp("2024-01-01T00:00:00Z")',
  "optional.none()",
  'optional.of("one")',
  "object.metadata.labels",
  "object.missing",
  "variables.labels",
  "variables.joined",
  "[variables.labels]",
];
const COMPUTED_TEXTS = [
  "variables.size",
  "request.operation",
  "request.kind.version",
  "object.apiVersion.replace('/', '.')",
];

export const VARIABLES: { name: string; expression: string }[] = [
  { name: "size", expression: "string(size(object.metadata.?labels.orValue({})))" },
  { name: "labels", expression: '{"a": "v" + variables.size}' },
  { name: "joined", expression: '["p"] + [variables.size]' },
];

function reference(steps: Steps): string {
  return `object${steps.map((step) => `[${JSON.stringify(step)}]`).join("")}`;
}

/** CEL for `value`, which belongs at `steps`. */
function literal(dice: Dice, value: Json | undefined, steps: Steps): string {
  if (steps.length > 0 && dice.chance(3)) return dice.chance(70) ? dice.pick(ODD_VALUES) : reference(steps);
  if (Array.isArray(value)) return listLiteral(dice, value, steps);
  if (!isObject(value))
    return steps.at(-2) === "labels" && dice.chance(30) ? dice.pick(COMPUTED_TEXTS) : JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => [key, literal(dice, item, [...steps, key])] as const);
  if (steps.length > 0 && (entries.some(([key]) => /\W/.test(key)) || dice.chance(5))) {
    return `{${entries.map(([key, item]) => `"${key}": dyn(${item})`).join(", ")}}`;
  }
  const typeName = ["Object", ...steps.filter((step) => typeof step === "string" && !/\W/.test(step))].join(".");
  const fields = [...entries.map(([key, item]) => `${key}: ${item}`), ...(dice.chance(1) ? ["stray: 1"] : [])];
  return `${steps.length > 0 && dice.chance(1) ? "Object.wrong" : typeName}{${fields.join(", ")}}`;
}

function listLiteral(dice: Dice, list: Json[], steps: Steps): string {
  const items = list.map((item, i) => `dyn(${literal(dice, item, [...steps, i])})`);
  if (dice.chance(20)) return `[${items.slice(0, 1)}] + [${items.slice(1)}]`;
  return dice.chance(10) ? `[${items}].filter(each, true)` : `[${items}]`;
}

/** Some of the fields of `value`, with those that identify an item. */
function part(dice: Dice, value: Json | undefined): Json {
  if (Array.isArray(value)) return value.map((item) => part(dice, item));
  if (!isObject(value)) return value ?? null;
  const entries = Object.entries(value);
  const kept = entries.filter(([key]) => dice.chance(KEY_FIELDS.includes(key) ? 97 : entries.length > 2 ? 45 : 75));
  return Object.fromEntries(kept.map(([key, item]) => [key, part(dice, item)]));
}

function placesIn(value: Json | undefined, steps: Steps = []): { steps: Steps; value: Json | undefined }[] {
  const entries = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return entries.flatMap(([step, item]) => [
    { steps: [...steps, step], value: item },
    ...placesIn(item, [...steps, step]),
  ]);
}

function pointer(dice: Dice, steps: Steps): string {
  const tokens = steps.map((step) => {
    if (typeof step === "string") return step.replaceAll("/", "~1");
    return dice.chance(75) ? step : dice.pick(["-", "-", "-1", "-1", "-3", "00", "9", "first"]);
  });
  return JSON.stringify(dice.chance(2) ? tokens.join("/") : `/${tokens.join("/")}`);
}

function operation(dice: Dice, model: JsonObject): string {
  const places = placesIn(model);
  // Of two places the shallower is taken, since more objects have it.
  const [first, second] = [dice.pick(places), dice.pick(places)];
  const { steps, value } = first.steps.length < second.steps.length ? first : second;
  const op = dice.pick(["add", "add", "add", "add", "replace", "replace", "remove", "test", "copy", "move"]);
  const fields = [`op: "${op}"`, `path: ${pointer(dice, steps)}`];
  if (op === "copy" || op === "move") {
    const alike = places.filter((place) => place.steps.length === steps.length && place.steps.at(-2) === steps.at(-2));
    fields.push(`from: ${pointer(dice, dice.pick(alike).steps)}`);
  } else if (op !== "remove" && dice.chance(97)) {
    fields.push(`value: ${op === "test" && dice.chance(60) ? reference(steps) : literal(dice, value, steps)}`);
  }
  return `JSONPatch{${fields.join(", ")}}`;
}

export function mutationOf(dice: Dice, model: JsonObject): Mutation {
  if (dice.chance(50)) {
    return {
      patchType: "ApplyConfiguration",
      applyConfiguration: { expression: literal(dice, part(dice, model), []) },
    };
  }
  return {
    patchType: "JSONPatch",
    jsonPatch: { expression: `[${dice.several(1, 2, () => operation(dice, model)).join(", ")}]` },
  };
}
