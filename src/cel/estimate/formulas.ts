// What a call may cost at worst, from the sizes of its arguments. The libraries' rows name these.
import type { Release } from "../../releases/release.js";
import { type CelType, sameType } from "../types.js";
import {
  ANY_SIZE,
  added,
  exactly,
  larger,
  multiplied,
  product,
  type Size,
  scaled,
  smaller,
  sum,
  UNBOUNDED,
  upTo,
  wrapped,
} from "./size.js";

// The server multiplies by these as doubles, so 30 characters cost 4 and not 3. Dividing would not do.
export const PER_CHARACTER = 0.1;
export const PER_PATTERN_CHARACTER = 0.25;

export const NEW_LIST = 10;
export const NEW_MAP = 30;
export const NEW_OBJECT = 40;

/** What is known of an argument before there is a value. */
export interface Operand {
  readonly type: CelType;
  readonly size: Size;
  /** The size of a list's items, where the schema tells it. */
  readonly itemSize: Size;
  /** If it is written as a whole number. */
  readonly literal: bigint | undefined;
}

export interface Estimate {
  /** Of the call alone, without its arguments. */
  readonly cost: bigint;
  /** Of its result. Text or a list without one counts as endless from there on. */
  readonly size?: Size;
}

/** A method's receiver is the first operand. There are as many as the row has parameters. */
export type Formula = (operands: readonly [Operand, Operand, ...Operand[]], release: Release) => Estimate;

const scanOf = ({ max }: Size, times = 1): bigint => scaled(max, PER_CHARACTER * times);

export const fixed =
  (cost: number): Formula =>
  () => ({ cost: BigInt(cost) });

export const firstScan: Formula = ([text]) => ({ cost: scanOf(text.size) });
export const firstScanTwice: Formula = ([text]) => ({ cost: scanOf(text.size, 2) });
export const secondScan: Formula = ([, text]) => ({ cost: scanOf(text.size) });
export const shorterScan: Formula = ([a, b]) => ({ cost: scanOf(upTo(smaller(a.size.max, b.size.max))) });
export const bothScans: Formula = ([text, part]) => ({ cost: product(scanOf(text.size), scanOf(part.size)) });

/** One pass, which makes text of a size that follows from the old. */
export const rewrite =
  (resized: (size: Size) => Size = (size) => size): Formula =>
  ([{ size }]) => ({ cost: scanOf(size), size: resized(size) });

export const toBytes: Formula = rewrite(({ min, max }) => ({ min, max: wrapped(max * 4n) }));
export const fromBytes: Formula = rewrite(({ min, max }) => ({ min: min / 4n, max }));
export const quoting: Formula = rewrite(({ min, max }) => ({ min: wrapped(min + 2n), max: wrapped(max * 2n + 2n) }));

export const textSum: Formula = ([a, b]) => {
  const size = added(a.size, b.size);
  return { cost: scanOf(size), size };
};
export const listSum: Formula = ([a, b]) => ({ cost: 1n, size: added(a.size, b.size) });
export const membership: Formula = ([, list]) => ({ cost: scaled(list.size.max, 1) });

const matchOf = (text: Size, pattern: Size): bigint =>
  product(scanOf(added(text, exactly(1))), scaled(pattern.max, PER_PATTERN_CHARACTER));

export const matching: Formula = ([text, pattern]) => ({ cost: matchOf(text.size, pattern.size) });
export const finding: Formula = ([text, pattern]) => ({
  cost: matchOf(text.size, pattern.size),
  size: upTo(text.size.max),
});

/** Every named format is taken to have a pattern this long. */
const FORMAT_PATTERN_LENGTH = 128;

export const formatMatching: Formula = ([, text]) => ({
  cost: scaled(scanOf(text.size), FORMAT_PATTERN_LENGTH * PER_PATTERN_CHARACTER),
});

/** One pass over a list's items, or over text. */
export const itemScan: Formula = ([{ type, size, itemSize }]) => {
  const [item] = type.parameters;
  if (item === undefined) return { cost: scanOf(size) };
  return { cost: product(size.max, item.kind === "string" || item.kind === "bytes" ? sum(1n, scanOf(itemSize)) : 1n) };
};

/** The same, where what has no item type may be a list too. */
export const anyItemScan: Formula = (operands, release) =>
  operands[0].type.parameters.length === 0 ? { cost: operands[0].size.max } : itemScan(operands, release);

export const replacing: Formula = ([text, part, replacement = part]) => {
  /** The length at one extreme. An empty part is found before each character, and at the end. */
  function extreme(length: bigint, partLength: bigint, newLength: bigint, isKept: boolean): bigint {
    if (partLength === 0n) return sum(product(sum(length, 1n), newLength), length);
    return isKept ? length : product(BigInt(Math.ceil(Number(length) / Number(partLength))), newLength);
  }
  const [from, to] = [part.size, replacement.size];
  const min = extreme(text.size.min, from.max, to.min, from.max <= to.min);
  const max = extreme(text.size.max, from.min, to.max, to.max <= from.min);
  return { cost: scanOf(text.size, 2), size: { min, max } };
};

export const splitting: Formula = ([text, , limit]) => ({
  cost: scanOf(text.size, 2),
  size: upTo(wrapped(limit?.literal ?? text.size.max)),
});

export const joining: Formula = (operands) => {
  const { type, size: count, itemSize } = operands[0];
  const items = type.parameters.length > 0 ? multiplied(count, itemSize) : exactly(0);
  const gaps = { min: larger(count.min - 1n, 0n), max: larger(count.max - 1n, 0n) };
  const size = added(items, multiplied(operands.at(1)?.size ?? exactly(0), gaps));
  return { cost: scanOf(size), size };
};

export const pairing =
  (times: number): Formula =>
  ([a, b]) => ({ cost: sum(scaled(product(a.size.max, b.size.max), times), 1n) });

/** Comparing two addresses, and then reading the second argument if it is text. */
export const addressTest =
  (base: number, argument: "text" | "parsed"): Formula =>
  ([, other]) => ({ cost: sum(BigInt(base), argument === "text" ? scanOf(other.size) : 0n) });

export const urlParsing: Formula = ([{ size }], release) => ({
  cost: scanOf(size),
  size: release.has("cel-estimates-library-values") ? size : undefined,
});

const countOr = (operand: Operand | undefined, otherwise: bigint): bigint =>
  operand?.literal === undefined ? otherwise : larger(operand.literal, 0n);

const newList = (size: Size, times = 1): Estimate => ({
  cost: sum(scaled(size.max, times), BigInt(1 + NEW_LIST)),
  size,
});

export const slicing: Formula = ([list, start, end]) =>
  newList(exactly(wrapped(countOr(end, list.size.max) - countOr(start, 0n))));
export const counting: Formula = ([length]) => newList(exactly(countOr(length, UNBOUNDED)));
export const copying: Formula = ([list]) => newList(list.size);
export const flattening: Formula = (operands) =>
  newList(operands[0].size, operands.length > 1 ? Number(countOr(operands[1], UNBOUNDED)) : 1);

/** Compares all pairs of the last operand's items. cel-go oddity: the result counts as long as there are pairs. */
export const ordering =
  (perPair: number): Formula =>
  (operands) => {
    const size = operands.at(-1)?.size ?? ANY_SIZE;
    return newList(multiplied(size, size), perPair);
  };

/** What it costs to compare two values of a library's type, which have no size. */
const EQUALITY_COSTS: ReadonlyMap<string, bigint> = new Map([
  ["net.IP", 1n],
  ["net.CIDR", 1n],
  ["kubernetes.Quantity", 1n],
  ["kubernetes.Semver", 1n],
  ["kubernetes.NamedFormat", 7n],
]);

/** Kubernetes oddity: this holds for `==` alone. With `!=` two such values count as endless. */
export const equality: Formula = (operands, release) => {
  const [left, right] = operands;
  if (!release.has("cel-estimates-library-values") || !sameType(left.type, right.type))
    return shorterScan(operands, release);
  if (left.type.name === "kubernetes.URL") return { cost: right.size === ANY_SIZE ? 1n : scanOf(right.size) };
  const cost = EQUALITY_COSTS.get(left.type.name);
  return cost === undefined ? shorterScan(operands, release) : { cost };
};
