/** A resource amount such as `250m` or `1Gi`: exactly `digits × 10^scale`. */
export interface Quantity {
  readonly digits: bigint;
  readonly scale: number;
  readonly notation: "decimal" | "binary" | "exponent";
  /** Kubernetes oddity: the server holds short spellings in an int64, and only those can be read as integers. */
  readonly compact: boolean;
  /** Kubernetes oddity: a spelling that looks canonical at a glance is kept, even `+1`, `01` and `1E3`. */
  readonly spelling?: string;
}

const MAX_INT64 = 2n ** 63n - 1n;
const NANO = -9;
/** Amounts whose scales are further apart than this are added as if they were this far apart, so that none hangs. */
const WIDEST_GAP = 1000;
const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY_SUFFIXES = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const SYNTAX = /^([+-]?)(\d*)(?:\.(\d*))?([eEinumkKMGTP]*[+-]?\d*)$/;

const abs = (value: bigint): bigint => (value < 0n ? -value : value);
const fitsInt64 = (value: bigint): boolean => BigInt.asIntN(64, value) === value;
const POWERS_OF_TEN = Array.from({ length: 32 }, (_, exponent) => 10n ** BigInt(exponent));
const powerOfTen = (exponent: number): bigint => POWERS_OF_TEN[exponent] ?? 10n ** BigInt(exponent);

export function quantityOfInteger(value: number | bigint): Quantity {
  return { digits: BigInt(value), scale: 0, notation: "exponent", compact: true };
}

/** The amount, or the server's words for why the text is none. */
export function parseQuantity(text: string): Quantity | string {
  return parsePlain(text) ?? parseAny(text);
}

const PLAIN = /^[1-9]\d{0,2}(?:[mkMG]|[KMG]i)?$/;

/** Most amounts are up to three figures and a common suffix. */
function parsePlain(text: string): Quantity | undefined {
  if (!PLAIN.test(text)) return undefined;
  const figures = Number.parseInt(text, 10);
  const unit = text.charAt(figures < 10 ? 1 : figures < 100 ? 2 : 3);
  if (!text.endsWith("i")) {
    const scale = 3 * DECIMAL_SUFFIXES.indexOf(unit) + NANO;
    return { digits: BigInt(figures), scale, notation: "decimal", compact: true, spelling: text };
  }
  const digits = BigInt(figures * 1024 ** (1 + "KMG".indexOf(unit)));
  return { digits, scale: 0, notation: "binary", compact: true, spelling: figures % 8 === 0 ? undefined : text };
}

function parseAny(text: string): Quantity | string {
  const match = text === "" ? null : SYNTAX.exec(text);
  if (!match) return "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";
  const [, sign, written = "", fraction = "", suffix = ""] = match;
  const unit = parseSuffix(suffix);
  if (!unit) return "unable to parse quantity's suffix";

  const { notation, power } = unit;
  const figures = (written.replace(/^0+/, "") || "0") + fraction;
  const binary = notation === "binary";
  const mantissa = BigInt(figures);
  const digits = (sign === "-" ? -mantissa : mantissa) * (binary ? 1024n ** BigInt(power) : 1n);
  const scale = (binary ? 0 : power) - fraction.length;

  const short = binary ? fraction === "" && figures.length + 3 * power <= 14 : figures.length <= 18 && scale >= NANO;
  if (short) {
    const looksCanonical = binary ? mantissa % 8n !== 0n : scale % 3 === 0 && !/^0|000$/.test(figures);
    return { digits, scale, notation, compact: true, spelling: looksCanonical ? text : undefined };
  }
  if (written === "" && fraction === "") return "unable to parse numeric part of quantity";
  return normalized({ digits, scale, notation, compact: false });
}

function parseSuffix(suffix: string): { notation: Quantity["notation"]; power: number } | undefined {
  const decimal = DECIMAL_SUFFIXES.indexOf(suffix);
  if (decimal >= 0) return { notation: "decimal", power: 3 * decimal + NANO };
  const binary = BINARY_SUFFIXES.indexOf(suffix);
  if (binary >= 0) return { notation: "binary", power: binary };
  if (!/^[eE][+-]?\d+$/.test(suffix)) return undefined;
  const exponent = BigInt(suffix.slice(1));
  return fitsInt64(exponent) ? { notation: "exponent", power: Number(BigInt.asIntN(32, exponent)) } : undefined;
}

/** A long spelling is rounded up to whole nanounits, and a binary one is capped at the largest int64. */
function normalized(long: Quantity): Quantity {
  if (long.digits === 0n || long.scale > WIDEST_GAP) return long;
  const digits = digitsAt(long, NANO);
  if (long.notation !== "binary") return { ...long, digits, scale: NANO };
  const one = powerOfTen(-NANO);
  if (abs(digits) > MAX_INT64 * one) return { ...long, digits: digits < 0n ? -MAX_INT64 : MAX_INT64, scale: 0 };
  return { ...long, digits, scale: NANO, notation: abs(digits) < one ? "decimal" : "binary" };
}

/** The amount in units of `10^scale`, rounded away from zero. */
function digitsAt(quantity: Quantity, scale: number): bigint {
  const { digits } = quantity;
  const gap = quantity.scale - scale;
  if (gap === 0) return digits;
  if (gap > 0) return digits * powerOfTen(Math.min(gap, WIDEST_GAP));
  const divisor = powerOfTen(Math.min(-gap, String(digits).length + 1));
  return digits / divisor + (digits % divisor === 0n ? 0n : digits < 0n ? -1n : 1n);
}

/** The spelling that the server stores. */
export function formatQuantity(quantity: Quantity): string {
  if (quantity.spelling !== undefined) return quantity.spelling;
  if (quantity.digits === 0n) return "0";
  return (quantity.notation === "binary" && formatBinary(quantity)) || formatDecimal(quantity);
}

function formatBinary(quantity: Quantity): string | undefined {
  let whole = digitsAt(quantity, 0);
  if (abs(whole) < 1024n || compareQuantities(quantity, quantityOfInteger(whole)) !== 0) return undefined;
  let power = 0;
  for (; whole % 1024n === 0n; power++) whole /= 1024n;
  return `${whole}${BINARY_SUFFIXES[power] ?? ""}`;
}

function formatDecimal({ digits, scale, notation }: Quantity): string {
  const all = String(digits);
  let end = all.length;
  while (all[end - 1] === "0") end--;
  const exact = scale + all.length - end;
  const exponent = 3 * Math.floor(exact / 3);
  const number = all.slice(0, end) + "0".repeat(exact - exponent);
  if (notation === "exponent") return exponent === 0 ? number : `${number}e${exponent}`;
  // Kubernetes oddity: past `E` there is no suffix, and the magnitude is simply lost.
  return number + (DECIMAL_SUFFIXES[(exponent - NANO) / 3] ?? "");
}

export function compareQuantities(left: Quantity, right: Quantity): -1 | 0 | 1 {
  const scale = Math.min(left.scale, right.scale);
  const first = digitsAt(left, scale);
  const second = digitsAt(right, scale);
  return first < second ? -1 : first > second ? 1 : 0;
}

export function addQuantities(left: Quantity, right: Quantity): Quantity {
  const notation = left.digits === 0n ? right.notation : left.notation;
  const bothCompact = left.compact && right.compact;
  if (bothCompact && (left.digits === 0n || right.digits === 0n)) {
    const { digits, scale } = right.digits === 0n ? left : right;
    return { digits, scale, notation, compact: true };
  }
  const scale = Math.max(Math.min(left.scale, right.scale), Math.max(left.scale, right.scale) - WIDEST_GAP);
  const [a, b] = [digitsAt(left, scale), digitsAt(right, scale)];
  return { digits: a + b, scale, notation, compact: bothCompact && [a, b, a + b].every(fitsInt64) };
}

export function negateQuantity(quantity: Quantity): Quantity {
  return { ...quantity, digits: -quantity.digits, spelling: undefined };
}

/** Rounds away from zero to a multiple of `10^scale`: -3 gives whole milliunits. */
export function roundUpQuantity(quantity: Quantity, scale: number): Quantity {
  if (quantity.scale >= scale) return quantity;
  return { ...quantity, digits: digitsAt(quantity, scale), scale, spelling: undefined };
}

/** Kubernetes oddity: this goes by spelling, so `1000m`, `1.0` and `1Pi` are no integers. */
export function quantityAsInt64(quantity: Quantity): bigint | undefined {
  if (!quantity.compact || quantity.scale < 0) return undefined;
  const whole = digitsAt(quantity, 0);
  return fitsInt64(whole) ? whole : undefined;
}

/** The nearest double as the server computes it, rounding errors included. */
export function quantityAsNumber({ digits, scale }: Quantity): number {
  if (scale < -323) return Number(digits) * Number(`1e${scale}`);
  // Go builds a power of ten from two tables, which is not always the nearest double.
  const [coarse, fine] = [Number(`1e${32 * Math.trunc(scale / 32)}`), Number(`1e${Math.abs(scale % 32)}`)];
  return Number(digits) * (scale < 0 ? coarse / fine : coarse * fine);
}
