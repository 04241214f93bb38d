// Random structural schemas, and random values that mostly fit them.
import fc from "fast-check";
import type { Json } from "../../../src/api/json.js";
import type { SchemaProps, ValidationRule } from "../../../src/schema/custom/schema.js";
import { FIELD_NAMES, FORMAT_SAMPLES, hasType, rulesFor } from "./samples.js";

const of = fc.constantFrom;
const TEXTS = ["", "a", "ab", "abc", "A", "7", "é😀", "50%"];
const NUMBERS = [0, 1, 2, 3, -1, 10, 65, 1.5, 0.3, -2.5, 3_000_000_000];
const STRAYS: Json[] = [null, null, true, "a", 1, 1.5, [], {}, [1], { a: 1 }, [{ a: null }]];

/** Each key is there about one time in three. */
function some(choices: Record<string, fc.Arbitrary<Json>>): fc.Arbitrary<SchemaProps> {
  const entries = Object.entries(choices).map(([key, value]) => fc.option(fc.tuple(of(key), value), { freq: 2 }));
  const kept = fc.tuple(...entries, fc.nat());
  return kept.map((all) =>
    Object.fromEntries(
      all.filter((each, i) => Array.isArray(each) && ((all.at(-1) as number) >> i) % 3 !== 0) as [string, Json][],
    ),
  );
}

const merged = (...parts: fc.Arbitrary<SchemaProps>[]) =>
  fc.tuple(...parts).map((all): SchemaProps => Object.assign({}, ...all));
const sometimes = (part: fc.Arbitrary<SchemaProps>, weight = 3) => fc.oneof({ arbitrary: of({}), weight }, part);

const stringBounds = some({ minLength: of(1, 2), maxLength: of(1, 2, 40), pattern: of("^a", "^\\d+%?$", "(?i)^A.?$") });
const numberBounds = merged(
  some({ multipleOf: of(2, 0.1, 1.5) }),
  sometimes(fc.record({ minimum: of(0, 1, 1.5), exclusiveMinimum: fc.boolean() }), 1),
  sometimes(fc.record({ maximum: of(2, 2.5, 10), exclusiveMaximum: fc.boolean() }), 1),
);

function alternatives(part: fc.Arbitrary<SchemaProps>): fc.Arbitrary<SchemaProps> {
  const several = fc.array(part, { minLength: 1, maxLength: 3 });
  return sometimes(
    fc.oneof(
      ...["anyOf", "oneOf", "allOf"].map((key) => several.map((all) => ({ [key]: all }))),
      fc.record({ not: part }),
    ),
  );
}

const scalars: fc.Arbitrary<SchemaProps> = fc.oneof(
  merged(of({ type: "string" }), stringBounds, sometimes(of({ enum: ["a", "A", ""] })), alternatives(stringBounds)),
  fc.record({ type: of("string"), format: of(...Object.keys(FORMAT_SAMPLES)) }),
  fc.record({ type: of("string"), format: of("byte", "date", "date-time", "duration") }),
  merged(of({ type: "integer" }, { type: "integer", format: "int32" }), numberBounds, sometimes(of({ enum: [1, 2] }))),
  merged(of({ type: "number" }), numberBounds, sometimes(of({ enum: [1, 0.3] })), alternatives(numberBounds)),
  merged(of({ "x-kubernetes-int-or-string": true }), sometimes(stringBounds), sometimes(numberBounds)),
  of({ type: "boolean" }),
);

const preserving = sometimes(of({ "x-kubernetes-preserve-unknown-fields": true }), 5);
const sizes = (what: string) => sometimes(some({ [`min${what}`]: of(1, 2), [`max${what}`]: of(1, 2) }), 2);

function structs(inner: fc.Arbitrary<SchemaProps>): fc.Arbitrary<SchemaProps> {
  return fc
    .dictionary(of(...FIELD_NAMES), inner, { minKeys: 1, maxKeys: 3, noNullPrototype: true })
    .chain((properties) => {
      const names = Object.keys(properties);
      const required = fc.record({ required: fc.subarray(names, { minLength: 1 }) });
      const bounded = fc
        .tuple(of(...names), stringBounds)
        .map(([name, bounds]) => ({ properties: { [name]: bounds } }));
      const rest = [
        sometimes(required),
        sizes("Properties"),
        preserving,
        alternatives(merged(required, sometimes(bounded, 1))),
      ];
      return merged(of({ type: "object", properties }), ...rest);
    });
}

function mapLists(inner: fc.Arbitrary<SchemaProps>): fc.Arbitrary<SchemaProps> {
  const keys = { name: { type: "string" }, b: { type: "integer", default: 1 } };
  const items = withRules(inner.map((a) => ({ type: "object", required: ["name"], properties: { ...keys, a } })));
  const list = { type: of("array"), "x-kubernetes-list-type": of("map"), items };
  return fc.record({ ...list, "x-kubernetes-list-map-keys": of(["name"], ["name", "b"]) });
}

function withRules(schemas: fc.Arbitrary<SchemaProps>): fc.Arbitrary<SchemaProps> {
  return schemas.chain((props) => {
    if (!hasType(props)) return of(props);
    const fieldPaths = Object.keys(props.properties ?? {}).map((name) => `['${name}']`);
    const details = some({
      message: of("it is wrong", " padded "),
      messageExpression: of("'made ' + 'up'", "''", "'a\\nb'", "string(1 / 0)"),
      reason: of("FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"),
      fieldPath: of("", ...fieldPaths, ...(props.additionalProperties ? [".a"] : [])),
    });
    const plain = of(...rulesFor(props)).map((rule): ValidationRule => ({ rule }));
    const optional = of("!oldSelf.hasValue() || oldSelf.value() == self", "oldSelf.hasValue()").map((rule) => ({
      rule,
      optionalOldSelf: true,
    }));
    const rule = fc
      .tuple(fc.oneof({ arbitrary: plain, weight: 6 }, optional), details)
      .map(([one, more]) => ({ ...more, ...one }));
    return merged(
      of(props),
      sometimes(fc.record({ "x-kubernetes-validations": fc.array(rule, { minLength: 1, maxLength: 2 }) }), 1),
    );
  });
}

/** Some of these are no valid CRD, such as those whose default breaks a bound. */
export function schemas(depth: number): fc.Arbitrary<SchemaProps> {
  const withDefault = (props: SchemaProps) => merged(of(props), sometimes(fc.record({ default: valuesFor(props) }), 6));
  const dressed = (shapes: fc.Arbitrary<SchemaProps>) =>
    merged(withRules(shapes), sometimes(of({ nullable: true }), 5)).chain(withDefault);
  if (depth === 0) return dressed(scalars);
  const inner = schemas(depth - 1);
  return dressed(
    fc.oneof(
      { arbitrary: scalars, weight: 5 },
      { arbitrary: structs(inner), weight: 3 },
      { arbitrary: mapLists(inner), weight: 2 },
      merged(fc.record({ type: of("array"), items: inner }), sizes("Items"), preserving),
      fc.record({ type: of("array"), "x-kubernetes-list-type": of("set"), items: scalars }),
      merged(fc.record({ type: of("object"), additionalProperties: inner }), sizes("Properties")),
      of<SchemaProps>(
        { "x-kubernetes-preserve-unknown-fields": true },
        { type: "object", "x-kubernetes-preserve-unknown-fields": true },
        { type: "object", "x-kubernetes-preserve-unknown-fields": true, "x-kubernetes-embedded-resource": true },
        { type: "object", additionalProperties: true },
        { type: "object" },
      ),
    ),
  );
}

const embedded = fc.record(
  {
    apiVersion: of<Json>("v1", "v1", "a/b/c", "", 1),
    kind: of<Json>("Pod", "Pod", "a_b", null),
    metadata: of<Json>(
      { name: "a" },
      { labels: {}, colour: 1 },
      { name: "a/b" },
      { labels: { "a b": "" } },
      { name: 1 },
      null,
    ),
    spec: of(...STRAYS),
  },
  { requiredKeys: [], noNullPrototype: true },
);

function fitting(props: SchemaProps): fc.Arbitrary<Json> {
  const { type, format, items, properties, additionalProperties } = props;
  const plain = { noNullPrototype: true };
  if (props["x-kubernetes-embedded-resource"]) return embedded;
  if (props["x-kubernetes-int-or-string"]) return of<Json>(...TEXTS, ...NUMBERS);
  if (type === "string") return of(...(FORMAT_SAMPLES[format ?? ""] ?? TEXTS), "");
  if (type === "integer" || type === "number") return of(...NUMBERS);
  if (type === "boolean") return fc.boolean();
  if (items) return fc.array(valuesFor(items), { maxLength: 3 });
  if (properties === undefined) {
    const values = typeof additionalProperties === "object" ? valuesFor(additionalProperties) : of(...STRAYS);
    return fc.dictionary(of("a", "b", "x-y"), values, plain);
  }
  const fields = Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, valuesFor(field)]));
  const known = fc.oneof(fc.record(fields, plain), fc.record(fields, { ...plain, requiredKeys: [] }));
  return fc.oneof(
    { arbitrary: known, weight: 6 },
    known.map((object) => ({ ...object, extra: { deep: null } })),
  );
}

export function valuesFor(props: SchemaProps): fc.Arbitrary<Json> {
  return fc.oneof({ arbitrary: fitting(props), weight: 12 }, of(...STRAYS));
}
