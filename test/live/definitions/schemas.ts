// Random schemas of CRDs: sound ones, with keywords strewn where they may or may not belong.
import type { Json, JsonObject } from "../../../src/api/json.js";
import type { Dice } from "../policies/dice.js";

const RULES: Json[] = [
  { rule: "true" },
  { rule: "false" },
  { rule: "self == oldSelf" },
  { rule: "oldSelf.hasValue()", optionalOldSelf: true },
  { rule: "true", optionalOldSelf: false },
  { rule: "has(self.a)", messageExpression: "'no ' + string(self.a)" },
  { rule: "self.size() > 1", messageExpression: "1" },
  { rule: "self.all(x, self.all(y, x == y))" },
  { rule: "self.matches('^[a-z]+(-[a-z]+)*(x|y)?$')" },
  { rule: "self.metadata.name.contains(self.kind)" },
  { rule: " " },
  { rule: "true ||\nfalse" },
  { rule: "true", message: " " },
  { rule: "true", message: "two\nlines" },
  { rule: "true", messageExpression: " " },
  { rule: "true", reason: "Invalid" },
  ...[".a", "['a']", ".a.b", "a", ".a[0]", " ", ".metadata"].map((fieldPath) => ({ rule: "true", fieldPath })),
];

const DEFAULTS: Json[] = [
  "a",
  "a/b/c",
  "",
  1,
  1.5,
  true,
  [],
  ["a", "a"],
  [{}],
  {},
  { a: "x" },
  { zz: 1 },
  { a: null },
  { name: "a/b" },
  { labels: { "a b": "c" } },
  { labels: 1 },
  { apiVersion: "v1", kind: "Pod" },
  { apiVersion: 1, kind: "Pod" },
  { apiVersion: "v1", kind: "Pod", metadata: { name: "%", other: 1 } },
];

const INTEGER_OR_STRING = [{ type: "integer" }, { type: "string" }];
const NARROWINGS: Json[] = [
  { required: ["a"] },
  { minimum: 1 },
  { type: "string" },
  { description: "a" },
  { nullable: true },
  { default: 1 },
  { properties: { a: { minLength: 1 } } },
  { properties: { zz: {} } },
  { properties: { metadata: {} } },
  { items: {} },
  { additionalProperties: false },
  { additionalProperties: true },
  { anyOf: INTEGER_OR_STRING },
  { pattern: "(" },
  { "x-kubernetes-validations": [{ rule: "true" }] },
  { "x-kubernetes-list-type": "set" },
  { not: { properties: { b: { items: {} } } } },
];

const KEYWORDS: Record<string, readonly (Json | undefined)[]> = {
  type: [undefined, "object", "array", "string", "null", "int"],
  format: ["date", "int32", "nonsense"],
  nullable: [true],
  description: ["text"],
  example: [1],
  enum: [["a", "b"]],
  required: [["a"], ["a", "b"]],
  minimum: [2],
  maxLength: [0, 10, -1],
  maxItems: [1, 100],
  maxProperties: [0, 10],
  uniqueItems: [true],
  pattern: ["^a$", "(", "(?=a)"],
  items: [undefined, { type: "string" }, [{ type: "int" }], []],
  additionalProperties: [true, false, { type: "string", default: 1 }],
  id: ["a"],
  $schema: ["http://json-schema.org/draft-04/schema#"],
  $ref: ["#/a"],
  definitions: [{ a: { type: "int" } }],
  patternProperties: [{ a: {} }],
  dependencies: [{ a: ["b"] }],
  additionalItems: [false],
  anyOf: [INTEGER_OR_STRING],
  "x-kubernetes-int-or-string": [true],
  "x-kubernetes-embedded-resource": [true],
  "x-kubernetes-preserve-unknown-fields": [true, true, false],
  "x-kubernetes-list-type": ["atomic", "set", "map", "Map"],
  "x-kubernetes-list-map-keys": [["a"], ["a", "a"], ["zz"], ["a", "b"]],
  "x-kubernetes-map-type": ["atomic", "granular", "map"],
};

function soundNode(dice: Dice, depth: number, shape: string): JsonObject {
  const inner = (wanted?: string) => randomSchema(dice, depth - 1, wanted);
  const names = () => ({
    type: "object",
    properties: { name: inner("string"), [dice.pick(["generateName", "labels"])]: dice.maybe(inner("string")) },
  });
  const resource = () => ({
    kind: dice.maybe(inner("string"), 30),
    metadata: dice.maybe(dice.chance(50) ? names() : inner("empty"), 40),
  });
  switch (shape) {
    case "root":
      return { type: "object", properties: { a: inner(), spec: inner("object"), ...resource() } };
    case "embedded":
      return { type: "object", "x-kubernetes-embedded-resource": true, properties: { a: inner(), ...resource() } };
    case "object":
      return { type: "object", properties: { a: inner("string"), b: inner() }, required: dice.maybe(["a"], 70) };
    case "empty":
      return { type: "object" };
    case "map":
      return { type: "object", additionalProperties: inner() };
    case "list":
      return { type: "array", items: inner(), "x-kubernetes-list-type": dice.maybe("set", 25) };
    case "keyed":
      return {
        type: "array",
        items: inner("object"),
        "x-kubernetes-list-type": "map",
        "x-kubernetes-list-map-keys": ["a"],
      };
    case "either":
      return { "x-kubernetes-int-or-string": true };
    case "any":
      return { "x-kubernetes-preserve-unknown-fields": true };
    default:
      return { type: shape };
  }
}

export function randomSchema(dice: Dice, depth: number, shape?: string): JsonObject {
  const scalars = ["string", "integer", "boolean", "either", "any"];
  const node = soundNode(
    dice,
    depth,
    shape ?? dice.pick(depth > 0 ? ["object", "map", "list", "keyed", "embedded", "string"] : scalars),
  );
  if (dice.chance(10)) {
    const [keyword, values] = dice.pick(Object.entries(KEYWORDS));
    node[keyword] = dice.pick(values);
  }
  if (dice.chance(5)) node.default = dice.pick(DEFAULTS);
  if (dice.chance(8)) node["x-kubernetes-validations"] = [dice.pick(RULES)];
  if (dice.chance(2)) node[dice.pick(["allOf", "anyOf", "oneOf"])] = dice.several(1, 2, () => dice.pick(NARROWINGS));
  return node;
}
