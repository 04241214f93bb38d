// Plain scalars as kubectl's YAML library (go-yaml v2) resolves them: close to YAML 1.1, with Go's number syntax.

/** A scalar that Go holds as a float, which matters when it is a key. */
export class Float {
  constructor(readonly value: number) {}
}

const WORDS = new Map<string, boolean | null | Float>();
for (const word of "y Y yes Yes YES on On ON true True TRUE".split(" ")) WORDS.set(word, true);
for (const word of "n N no No NO off Off OFF false False FALSE".split(" ")) WORDS.set(word, false);
for (const word of ["", "~", "null", "Null", "NULL"]) WORDS.set(word, null);
for (const word of [".nan", ".NaN", ".NAN"]) WORDS.set(word, new Float(Number.NaN));
for (const word of [".inf", ".Inf", ".INF"]) {
  for (const sign of ["", "+", "-"]) WORDS.set(sign + word, new Float(Number(`${sign}Infinity`)));
}

const SMALL_DECIMAL = /^(?:0|-?[1-9]\d{0,14})$/;
const INTEGER = /^([+-]?)(0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d*)$/i;
const FLOAT = /^[+-]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[+-]?\d+)?$/i;
const FRACTION = /^\.\d+(?:_\d+)*(?:e[+-]?\d+(?:_\d+)*)?$/i;
/** No integer of 64 bits is written longer, and BigInt is slow on long text. */
const LONGEST_INTEGER = 128;

/** What a plain scalar stands for, or undefined if it is text. */
export function resolvePlain(text: string): boolean | null | number | bigint | Float | undefined {
  const word = text.length <= 5 ? WORDS.get(text) : undefined;
  if (word !== undefined) return word;
  const first = text.charCodeAt(0);
  if (first > 0x39 || first < 0x2b) return undefined;
  if (SMALL_DECIMAL.test(text)) return Number(text);
  if (text[0] === "." && !FRACTION.test(text)) return undefined;
  const digits = text.replaceAll("_", "");
  const integer = digits.length > LONGEST_INTEGER ? undefined : resolveInteger(digits);
  if (integer !== undefined) return integer;
  return FLOAT.test(digits) && Number.isFinite(Number(digits)) ? new Float(Number(digits)) : undefined;
}

function resolveInteger(text: string): number | bigint | Float | undefined {
  const [, sign, digits] = INTEGER.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const size = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  const value = sign === "-" ? -size : size;
  if (fitsInt64(value)) return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  return sign === "" && value < 2n ** 64n ? new Float(Number(value)) : undefined;
}

function fitsInt64(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}

/** kubectl writes a whole float without a point, so the server reads it as an int64 where it fits one. */
export function floatAsValue(value: number): number | bigint {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value === 0 ? 0 : value;
  if (Math.abs(value) >= 1e19) return value;
  const written = BigInt(String(value));
  return fitsInt64(written) ? written : value;
}

/** A float key is written in Go's `g` format, with the precision of 32 bits. */
export function floatAsKey(value: number): string {
  const single = Math.fround(value);
  if (!Number.isFinite(single)) return Number.isNaN(single) ? ".nan" : single < 0 ? "-.inf" : ".inf";
  let precision = 1;
  while (Math.fround(Number(single.toPrecision(precision))) !== single) precision++;
  const shortest = Number(single.toPrecision(precision));
  const exponent = Number(shortest.toExponential().split("e")[1]);
  if (exponent >= -4 && exponent < 6) return Object.is(single, -0) ? "-0" : String(shortest);
  return shortest.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
}
