// What people type by mistake, and the edges of the server's ranges.
import type { Json } from "../../src/api/json.js";
import type { Schema } from "../../src/schema/schema.js";
import type { Dice } from "./dice.js";

const words = (text: string): string[] => text.trim().split(/\s+/);

const ODD_TEXTS = [
  "",
  "",
  " ",
  "a b",
  "a\n",
  ...words(`a A 1 1a a- -a a_b a.b a..b a. . .. ..a * *.a.b a*b / /a a/ /a/../b ../a a//b a/b a/b/c a:b a=b a,b a% é
    example.com example.com/a Example.com/a kubernetes.io/a a.k8s.io/b true None 50% 150% -1 0`),
];
const ADDRESSES = words(`192.0.2.7 192.0.2.300 192.000.2.9 0.0.0.0 127.0.0.1 169.254.0.1 224.0.0.1 10.96.0.0 10.96.7.7
  :: ::1 fe80::1 ff02::1 2001:db8::1 2001:DB8:0::1 ::ffff:192.0.2.7 192.0.2.0/24 192.0.2.7/24 192.0.2.0/33 192.0.2.0/25
  192.000.2.0/24 192.0.2.0/024 10.0.0.0/8 0.0.0.0/0 2001:db8::/64 2001:db8::1/64 2001:DB8::/64 ::ffff:192.0.2.0/120`);
const LENGTHS = [16, 33, 53, 64, 65, 129, 254, 257, 1025, 4097];
const INTEGERS = [
  -1,
  -1,
  0,
  0,
  1,
  2,
  9,
  10,
  30,
  31,
  99,
  100,
  101,
  511,
  512,
  599,
  1000,
  1801,
  3601,
  10_001,
  30_000,
  32_768,
  65_535,
  65_536,
  86_401,
  100_001,
  1_000_000_001,
  2 ** 31 - 1,
  -(2 ** 31),
];
const QUANTITIES = words("0 -1 -1Gi 1 2 0.5 100m 1500u 1n 1Ki 1M 1Mi 3Mi 1Gi 1.5Gi 100Gi 1e3 1GB 1gi");

export const LIST_LENGTHS: readonly number[] = [3, 5, 9, 17, 33, 65, 101, 129, 257, 1001];

const otherCase = (text: string, dice: Dice): string =>
  dice.pick([text.toLowerCase(), text.toUpperCase(), text.charAt(0).toUpperCase() + text.slice(1)]);

function mistyped(text: string, dice: Dice): string {
  const at = dice.below(text.length + 1);
  const typed = dice.pick(["", "", "s", "_", "-", ".", "/", " ", "X", "0", "*", ":"]);
  return text.slice(0, at) + typed + text.slice(typed === "" ? at + 1 : at);
}

export function otherText(text: string, dice: Dice): string {
  if (/^[\d.]{7}|^[\da-f]*:[\da-f]*:/i.test(text) && dice.chance(0.7)) return dice.pick(ADDRESSES);
  return dice.pick([
    () => otherCase(text, dice),
    () => mistyped(text, dice),
    () => mistyped(text, dice),
    () => dice.pick(ODD_TEXTS),
    () => dice.pick(ODD_TEXTS),
    () => dice.pick(dice.chance(0.3) ? ADDRESSES : [""]),
    () => (dice.chance(0.5) ? text.padEnd(dice.pick(LENGTHS), "a") : text.padStart(dice.pick(LENGTHS), "a")),
  ])();
}

function otherInteger(value: Json | undefined, dice: Dice): number {
  if (typeof value !== "number" || dice.chance(0.7)) return dice.pick(INTEGERS);
  return dice.pick([value + 1, value - 1, -value, value * 1000]) || 0;
}

/** Another value of the schema's type, near to `value` if there is one. A new struct gets some of its fields. */
export function otherValue(value: Json | undefined, schema: Schema, dice: Dice, depth = 0): Json {
  const { type, format, items, values, properties } = schema;
  const inner = (of: Schema) => otherValue(undefined, of, dice, depth + 1);
  if (type === "boolean") return value === undefined ? dice.chance(0.7) : !value;
  if (type === "integer" || type === "number") return otherInteger(value, dice);
  if (type === "int-or-string") {
    return dice.chance(0.5)
      ? otherInteger(value, dice)
      : dice.pick([otherText(String(value ?? "http"), dice), "0%", "100%"]);
  }
  if (format === "quantity") return dice.pick(QUANTITIES);
  if (format === "byte") return dice.pick(["", "AA==", "e30=", "W10=", "a b"]);
  if (format === "date-time") return "2024-01-01T00:00:00Z";
  if (format === "micro-time") return "2024-01-01T00:00:00.000000Z";
  if (type === "string")
    return value === undefined && dice.chance(0.4) ? "a" : otherText(String(value ?? "word"), dice);
  if (items) return dice.chance(0.2) ? [] : [inner(items)];
  if (values) return dice.chance(0.2) ? {} : { [String(inner({ type: "string" }))]: inner(values) };
  const share = depth > 2 || schema.name?.endsWith("ObjectMeta") ? 0 : dice.pick([0, 0.4, 0.8]) / (depth + 1);
  return Object.fromEntries(
    [...(properties ?? [])].filter(() => dice.chance(share)).map(([name, of]) => [name, inner(of)]),
  );
}
