// The simple JSON paths that a CRD writes: a rule's `fieldPath`, and a selectable field.
import type { FieldPath } from "../../api/field-error.js";
import { getKey, isObject } from "../../api/json.js";
import type { SchemaProps } from "./schema.js";

const STEP = /\.([^.[\]]+)|\['((?:[^'\\]|\\[abfnrtv'\\])*)'\]/gy;
const UNESCAPED: Readonly<Record<string, string>> = {
  a: "\u0007",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** The field that `text` leads to, or why it leads to none. */
export function followPath(text: string, from: SchemaProps): { path: FieldPath; props: SchemaProps } | string {
  const steps = [...text.matchAll(STEP)];
  const rest = text.slice(steps.map(([whole]) => whole).join("").length);
  if (rest !== "") return `expected .name or ['name'] but got: ${rest}`;
  const path: FieldPath[number][] = [];
  let props = from;
  for (const [, plain, quoted = ""] of steps) {
    const name = plain ?? quoted.replace(/\\(.)/g, (_, letter: string) => UNESCAPED[letter] ?? letter);
    const { properties, additionalProperties: values } = props;
    const next = properties ? getKey(properties, name) : typeof values === "boolean" ? {} : values;
    if (!isObject(next)) return "does not refer to a valid field";
    path.push(properties ? name : { key: name });
    props = next;
  }
  return { path, props };
}
