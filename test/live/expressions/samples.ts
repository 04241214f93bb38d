import type { JsonObject } from "../../../src/api/json.js";

/** What the expressions read as `object.spec`. Its maps have one key where they can, since the server's order is random. */
export const SPEC: JsonObject = {
  flag: true,
  count: 3,
  zero: 0,
  huge: 9223372036854775807n,
  ratio: 1.5,
  name: "nginx",
  long: "registry.example.com/team/app:1.2.3",
  empty: "",
  nothing: null,
  numbers: [3, 1, 2],
  names: ["b", "a", "é"],
  mixed: [1, "a", 2.5, null, [1]],
  none: [],
  labels: { app: "web" },
  nested: { inner: { list: [{ key: "v" }, {}] } },
};

export const PATHS_BY_TYPE: Readonly<Record<string, readonly string[]>> = {
  bool: ["flag"],
  int: ["count", "zero", "huge", "numbers[0]"],
  double: ["ratio"],
  string: ["name", "long", "empty", "labels.app", "labels['app']", "names[2]", "nested.inner.list[0].key"],
  list: ["numbers", "names", "mixed", "none", "nested.inner.list"],
  map: ["labels", "nested", "nested.inner", "nested.inner.list[1]"],
  null_type: ["nothing"],
};

export const ABSENT_PATHS: readonly string[] = [
  "absent",
  "labels.absent",
  "nothing.x",
  "name.x",
  "numbers[3]",
  "numbers.x",
];
export const FIELDS: readonly string[] = ["app", "key", "a", "inner", "list", "constructor", "length"];

const words = (text: string): string[] => text.split(" ");

export const LITERALS: Readonly<Record<string, readonly string[]>> = {
  bool: ["true", "false"],
  int: words("0 1 2 3 -1 7 0x10 1 2 0 9223372036854775807 -9223372036854775808 9007199254740993 1700000000"),
  uint: words("0u 1u 2u 3u 18446744073709551615u 9223372036854775808u"),
  double: words(
    "0.0 -0.0 1.0 2.5 -1.5 0.1 1e6 123456.789 1e-5 1e21 0.5 999999.9999999 9007199254740992.0 1e300 (0.0/0.0) (1.0/0.0)",
  ),
  bytes: words(String.raw`b'' b'a' b'abc' b'\xff\x00' b'é' b'abcdefghijklmnop'`),
  null_type: ["null"],
  type: words("int string list map bool type null_type double uint bytes"),
};

export const PLAIN_TEXTS: readonly string[] = [
  ...words("a b ab aXa app web é 😀a😀 ￿ 1 -1 1.5 1e3 true T , a,b,,c ABC 0x1p4 1_0 inf NaN Infinity"),
  "",
  " a\t\u0085",
  'a"b\\c\n',
  "thirty characters, to be exact",
];

const ADDRESSES = words(
  "10.0.0.1 127.0.0.1 0.0.0.0 255.255.255.255 224.0.0.5 169.254.1.1 :: ::1 fe80::1 ff02::1 2001:db8::1 2001:DB8:0:0:1:0:0:1 1:0:0:2:0:0:0:3 ::ffff:1.2.3.4 1:2:3:4:5:6:1.2.3.4 fe80::1%eth0 1:2:3:4:5:6:7::",
);
const RANGES = words(
  "10.0.0.0/8 10.1.2.3/16 0.0.0.0/0 10.0.0.1/32 ::/0 2001:db8::/32 2001:db8::1/127 ::ffff:1.2.3.4/120",
);
const URLS = words(
  "https://example.com https://u:p@example.com:8443/a%2Fb/c?x=1&x=2#top /path?a=b+c http://[::1]:80/é?%41=;b example.com:8080 //host/a * HTTP://a/b|c mailto:a@b http://[fe80::1%25en0]/ file:///a",
);
const QUANTITIES = words("0 1 -1 1000m 1.5Gi 250m 1Ki 1e3 0.1 1E 8Ei 123456789012345678901 1n 1.0 5k");
const VERSIONS = words("1.2.3 1.0.0-alpha 1.0.0-alpha.1 1.0.0-1+b.2 v1.2 01.02.03 1 2.0.0+x 1.0.0-rc.10");
const PATTERNS = words(String.raw`a ^a.*$ [a-z]+ a* \d+ (?i)A . \b (a|b)+ ^$ \pL é? (?s).{2} [[:alpha:]] \z`);
const NAMES = words(
  "a a-b a- 9- A a.b a/b x.y/Z_1 2024-02-29 2024-01-01T10:00:00Z aGk= 123e4567-e89b-12d3-a456-426614174000 /a",
);
const ZONES = words("UTC America/New_York Asia/Kolkata -08:00 +05:30 02:00 utc Nowhere Europe/London");

/** Text worth giving to a function, by the function's name. */
export const TEXTS_FOR: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(ip|isIP|ip\.isCanonical|containsIP)$/, ADDRESSES],
  [/cidr$/i, RANGES],
  [/url$/i, URLS],
  [/quantity$/i, QUANTITIES],
  [/semver$/i, VERSIONS],
  [/^(matches|find|findAll)$/, PATTERNS],
  [/^validate$/, NAMES],
  [/^format\.named$/, ["dns1123Label", "uuid", "uri", "labelValue"]],
  [/^duration$/, words("0 1h 90m -1.5s 1h30m15s 1ns 2562047h .5ms 100µs")],
  [
    /^timestamp$/,
    words(
      "2024-02-29T23:59:59Z 1999-12-31T1:00:00.123456789+05:30 0001-01-01T00:00:00Z 9999-12-31T23:59:59.5Z 1969-07-20T20:17:40-08:00",
    ),
  ],
  [/^get[A-Z]/, ZONES],
  [/^format$/, ["%s", "%d", "%f", "%.2f", "%e", "%.12e", "%b", "%x", "%X", "%o", "%s and %s", "100%%", "%.0f"]],
];

export const STRAY_TEXT: readonly string[] = [
  ..."()[]{}.,?:!-+*=&|'\"`\\@ #%/1aeu\n",
  "in",
  "null",
  "if",
  "&&",
  "==",
  "é",
];
