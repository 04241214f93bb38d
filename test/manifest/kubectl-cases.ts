// What kubectl reads. The offline tests hold kadmit to these tables, and the live tests hold kubectl to them.
import type { Json, JsonObject } from "../../src/api/json.js";

export const HEADER = "apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\n";
export const NAMES = { apiVersion: "example.com/v1", kind: "Thing", metadata: { name: "a" } };
export const JSON_HEADER: string = JSON.stringify(NAMES).slice(1, -1);

const all = (written: string, value: Json): [string, Json][] => written.split(" ").map((text) => [text, value]);

export const SCALARS: readonly (readonly [written: string, value: Json])[] = [
  ...all("y Y yes Yes YES on On ON true True TRUE", true),
  ...all("n N no No NO off Off OFF false False FALSE", false),
  ...all(" ~ null Null NULL", null),
  ...all("0644 0o644 0O644", 420),
  ["-0644", -420],
  ...all("08 0_8", 8),
  ["089", 89],
  ...all("0x1F 0X1F", 31),
  ["-0x1F", -31],
  ["0b101", 5],
  ["0B11", 3],
  ["1__0", 10],
  ...all("1_ +1 1.0 1.", 1),
  ...all("-0 -0.0", 0),
  ...all("1_000 1e3 1E3 1e+3", 1000),
  ["1.5e3", 1500],
  ["12e03", 12000],
  ["1e18", 10n ** 18n],
  ...all(".5 +.5 00.5 .5_0", 0.5),
  ["1_0.5", 10.5],
  ["1.10", 1.1],
  ["1e-3", 0.001],
  ["1e21", 1e21],
  ["9007199254740993", 9007199254740993n],
  ["9223372036854775807", 9223372036854775807n],
  ["-9223372036854775808", -9223372036854775808n],
  ["9223372036854775808", 2 ** 63],
  ...all("18446744073709551615 0xFFFFFFFFFFFFFFFF", 2 ** 64),
  ["9007199254740993.0", 9007199254740992n],
  ..."yEs tRue nUll _1 ._5 1e999 0x1p3 0x1FFFFFFFFFFFFFFFF 1:30 1,000 1.2.3 NaN Infinity = << 2001-01-01 2001-01-01T00:00:00Z"
    .split(" ")
    .map((text) => [text, text] as const),
  ["!!str 1", "1"],
  ["!foo 1", "1"],
  ['!!int "1"', 1],
  ["!!float 1", 1],
  ["!!binary aGk=", "hi"],
];

/** Each text follows `HEADER`. */
export const DOCUMENTS: readonly (readonly [about: string, text: string, fields: JsonObject])[] = [
  ["the last of two keys wins whole", "v: {a: 1}\nv: {b: 2}", { v: { b: 2 } }],
  [
    "keys are resolved, then made text",
    "v: {y: a, 0644: b, 1e7: c, 1.50: d, .inf: e, 3.14159265358979: f}",
    { v: { true: "a", 420: "b", "1e+07": "c", "1.5": "d", ".inf": "e", "3.1415927": "f" } },
  ],
  ["<< overwrites the keys above it", "v: {a: 1, <<: {a: 2, b: 2}, b: 3}", { v: { a: 2, b: 3 } }],
  [
    "keys after << win, be they numbers or repeats",
    "v: {a: 1, <<: {a: 2, 80: x}, 80: z, a: 3}",
    { v: { a: 3, 80: "z" } },
  ],
  [
    "the first of several sources wins",
    "a: &a {x: 1, z: 1}\nv: {<<: [{x: 2}, *a]}",
    { a: { x: 1, z: 1 }, v: { x: 2, z: 1 } },
  ],
  ["a quoted << is a key", "v: {'<<': {a: 1}}", { v: { "<<": { a: 1 } } }],
  ["an alias as a key", "a: &k x\n*k: 1", { a: "x", x: 1 }],
  ["text after ... is ignored", "v: 1\n...\nw: [", { v: 1 }],
  ["a bracket closed at the key's indent", "v: [\n  1,\n]", { v: [1] }],
  ["a quoted string that is under-indented", 'v:\n  w: "a\nb"', { v: { w: "a b" } }],
  ["an escaped single quote", String.raw`v: "it\'s \'so\'"`, { v: "it's 'so'" }],
  ["a lone dash, and a last colon, in brackets", "v: [cat, -, a:]", { v: ["cat", "-", "a:"] }],
  ["U+0085 ends a line", "v: a\u0085w: b", { v: "a", w: "b" }],
  ["a tab opens a block whose indent is given", "v: |2\n  \ta", { v: "\ta\n" }],
  [
    "keys of Object.prototype",
    "v: {__proto__: {a: 1}, constructor: 1.5}",
    JSON.parse('{"v":{"__proto__":{"a":1},"constructor":1.5}}'),
  ],
];

/** Each text follows `HEADER`, so it starts on line 4. */
export const REFUSALS: readonly (readonly [text: string, line: number, cause: RegExp])[] = [
  ...[".inf", "-.inf", ".Inf", ".nan", ".NaN"].map((text) => [`v: ${text}`, 4, /JSON has no \.inf or \.nan/] as const),
  ["v: 1\n~: 1", 5, /a key is null/],
  ["v: 1\n[a]: 1", 5, /a key is a list or a map/],
  ["? {a: 1}\n: 1", 4, /a key is a list or a map/],
  ["v:\n  w: {{ .Values.x }}", 5, /unrendered template/],
  ["{{- if .Values.x }}\nv: 1\n{{- end }}", 4, /unrendered template/],
  ["v:\n  {{- toYaml .Values.x | nindent 2 }}\nw: 1", 5, /unrendered template/],
  ["v: {{ .Values.image }}:{{ .Values.tag }}", 4, /unrendered template/],
  ["v:\n\tw: 1", 5, /a tab is used for indentation/],
  ["v: |\n  \ta", 5, /starts with a tab/],
  ["v: [a?b]", 4, /quote a value with \?/],
  ["v: [::1]", 4, /a leading :/],
  ["v: {a:[1]}", 4, /needs a space after this colon/],
  ["v: &a.b 1", 4, /anchor's name/],
  ["v: &a [*a]", 1, /alias is inside its own anchor/],
  ["v: &a 1\n---\nw: *a", 6, /names no anchor/],
  ["v: {<<: [1]}", 4, /<< takes a map/],
  ["v: 1\n--- {}", 5, /only a comment after ---/],
  ["v: 1\n---\n%YAML 1.1\n---", 6, /directives such as %YAML/],
  ["<<<<<<< HEAD\nv: 1\n=======\nv: 2\n>>>>>>> main", 4, /merge conflict/],
  ["v: 'a", 4, /quote is never closed/],
  ["v: a: b", 4, /needs quotes/],
  ["items: 1", 4, /items must be a list/],
];
