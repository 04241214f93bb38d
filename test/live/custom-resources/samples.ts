// Values near the edges of each format, and rules that fit each type.
import type { SchemaProps } from "../../../src/schema/custom/schema.js";

const words = (text: string): string[] => text.split(" ");

export const FORMAT_SAMPLES: Readonly<Record<string, readonly string[]>> = {
  bsonobjectid: words("507f1f77bcf86cd799439011 507F1F77BCF86CD79943901G 507f"),
  byte: [...words("aGk= aGk aGl= YQ== +/+/ -_-_ ==== YQ==YQ=="), "aGk=\n"],
  cidr: words("10.0.0.0/8 10.0.0.1/33 010.0.0.0/08 ::/0 fe80::1/129 ::ffff:1.2.3.4/120 10.0.0.0 10.0.0/8 1.2.3.4/+8"),
  creditcard: words(
    "4111111111111111 4111-1111-1111-1111 4111111111111112 378282246310005 2221000000000009 6200000000000005",
  ),
  date: words("2024-02-29 2023-02-29 2024-2-9 0000-01-01 2024-13-01 2024-01-01T00:00:00Z"),
  "date-time": words(
    "2024-02-29T10:00:00Z 2024-02-29t10:00:00z 2024-02-29T10:00:00.5+02:00 2024-02-29T10:00:00 2024-02-29T24:00:00Z " +
      "2024-02-30T10:00:00Z 2024-02-29T10:00:00,5Z 2024-02-29T10:00:60Z 2024-02-29T10:00:00ZT 2024-02-29T10:00:00+25:00",
  ),
  duration: [...words("1h30m 1.5h -5s 0 5 3d 1w2d P1D 1y 5secs 5hrs 5µs 99999999999999999999s"), "22 ns", "in 3 Days"],
  email: [
    ...words("a@b a.b@c.d a..b@c .a@b a@ @b a@b@c a@b. é@ü.de <a@b> a@[1.2.3.4] a+b@c a,b@c"),
    "Ann <a@b>",
    '"a b"@c',
    "a b@c",
    "a@b (work)",
    " a@b ",
    "A. Nn <a@b>",
    "Ann, B <a@b>",
    "a@b, c@d",
  ],
  hexcolor: words("#fff ABCDEF #ffff #ggg"),
  hostname: [
    ...words("a a-b ab-c a- -a a.io a.b a.b1 1.io a-.io a_b.io a.io. é.fr a+b 1.2.3.4"),
    `${"a".repeat(64)}.io`,
  ],
  ipv4: words("1.2.3.4 01.2.3.004 256.1.1.1 1.2.3 ::ffff:1.2.3.4 ::1 1.2.3.4.5 1.2.3.00"),
  ipv6: words(
    "::1 :: 1::2::3 fe80::1%eth0 ::ffff:1.2.3.4 ::ffff:01.2.3.4 1.2.3.4 1:2:3:4:5:6:7:8 1:2:3:4:5:6:7::8 00001:: 1:2:3:4:5:6:7::",
  ),
  isbn: words("0321751043 978-0321751041 0321751044"),
  isbn10: words("0321751043 0-8044-2957-X 080442957x 9780321751041"),
  isbn13: words("9780321751041 9780321751042 0321751043"),
  "k8s-short-name": words("a-b A_b a.b"),
  mac: words(
    "00:11:22:33:44:55 00-11-22-33-44-55 00:11-22:33:44:55 0011.2233.4455 00:11:22:33:44:55:66:77 001122334455 00:11",
  ),
  password: ["x"],
  rgbcolor: ["rgb(0,0,0)", "rgb( 255 , 1, 2 )", "rgb(256,0,0)", "rgb(01,0,0)", "RGB(0,0,0)"],
  ssn: ["123-45-6789", "123456789", "123 45 6789", "123-456789"],
  uri: [
    ...words("https://a.io/b?c /path a.io mailto:a@b http://[::1]:80 http://a:b * http://a/%zz :a http://a#b"),
    "http://a b",
  ],
  uuid: words("123e4567-e89b-12d3-a456-426614174000 123E4567E89B12D3A456426614174000 123e4567"),
  uuid3: words("123e4567-e89b-32d3-7456-426614174000 123e4567-e89b-42d3-a456-426614174000"),
  uuid4: words("123e4567-e89b-42d3-a456-426614174000 123e4567-e89b-42d3-7456-426614174000"),
  uuid5: words("123e4567-e89b-52d3-b456-426614174000 123e4567-e89b-42d3-a456-426614174000"),
  unheard: ["x"],
};

export const FIELD_NAMES: readonly string[] = words("a b name x-y namespace a.b/c __z 9 constructor");

const FORMAT_RULES: Readonly<Record<string, string[]>> = {
  byte: ["self.size() == 2", "self != b'a'"],
  date: ["self.getFullYear() > 2000"],
  "date-time": ["self > timestamp('2024-02-29T09:00:00Z')"],
  duration: ["self < duration('2h')"],
};

const TYPE_RULES: Readonly<Record<string, string[]>> = {
  string: ["self.startsWith('a')", "self.size() < 3", "int(self) > 0", "self >= oldSelf"],
  integer: ["self > 1", "10 / self > 1", "self >= oldSelf"],
  number: ["self > 1.0", "type(self) == double && self / 2.0 != 1.5"],
  boolean: ["self"],
  array: [
    "self.size() < 2",
    "(self + self).size() == self.size()",
    "self[1] == self[0]",
    "self[0] in self",
    "self + oldSelf == self",
  ],
  "": ["type(self) == int", "self == 'a'", "self > 1", "self.size() > 1"],
};

const SELECTORS: Readonly<Record<string, string>> = {
  "x-y": "x__dash__y",
  namespace: "__namespace__",
  "a.b/c": "a__dot__b__slash__c",
  __z: "__underscores__z",
};

/** Whether a rule can read a value of this schema. */
export function hasType(props: SchemaProps): boolean {
  const inner = props.items ?? props.additionalProperties;
  return typeof inner === "object" ? hasType(inner) : Boolean(props.type ?? props["x-kubernetes-int-or-string"]);
}

export function rulesFor(props: SchemaProps): string[] {
  const common = ["self == oldSelf", "self == self", "self != oldSelf"];
  if (props.type !== "object")
    return [...common, ...(FORMAT_RULES[props.format ?? ""] ?? TYPE_RULES[props.type ?? ""] ?? [])];
  if (typeof props.additionalProperties === "object")
    return [...common, "'a' in self", "self.a == self.b", "self.all(k, k != 'b')"];
  const readable = Object.entries(props.properties ?? {}).filter(([name, field]) => name !== "9" && hasType(field));
  const fields = readable.map(([name]) => `self.${SELECTORS[name] ?? name}`);
  const embedded = props["x-kubernetes-embedded-resource"] ? ["self.kind == 'Pod'", "self.metadata.name != 'a'"] : [];
  return [...common, ...embedded, ...fields.flatMap((field) => [`has(${field})`, `${field} == ${field}`])];
}
