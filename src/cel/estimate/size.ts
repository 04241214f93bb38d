// The arithmetic of estimates. The server counts in 64 bits without a sign, and stops at the largest such number.

export const UNBOUNDED: bigint = 2n ** 64n - 1n;

/** How many characters, bytes, items or entries a value may have. */
export interface Size {
  readonly min: bigint;
  readonly max: bigint;
}

export const ANY_SIZE: Size = { min: 0n, max: UNBOUNDED };

const capped = (count: bigint): bigint => (count > UNBOUNDED ? UNBOUNDED : count);

export const smaller = (left: bigint, right: bigint): bigint => (left < right ? left : right);
export const larger = (left: bigint, right: bigint): bigint => (left > right ? left : right);
export const sum = (...counts: readonly bigint[]): bigint => capped(counts.reduce((total, each) => total + each, 0n));
export const product = (left: bigint, right: bigint): bigint => capped(left * right);

/** Rounded up. It goes through a double, as on the server, and so loses the same digits. */
export const scaled = (count: bigint, factor: number): bigint => capped(BigInt(Math.ceil(Number(count) * factor)));

/** cel-go oddity: a few of its sums are not guarded, and wrap around. */
export const wrapped = (count: bigint): bigint => BigInt.asUintN(64, count);

export const exactly = (count: bigint | number): Size => ({ min: BigInt(count), max: BigInt(count) });
export const upTo = (max: bigint): Size => ({ min: 0n, max });

export function either(left: Size, right: Size): Size {
  return { min: smaller(left.min, right.min), max: larger(left.max, right.max) };
}

export function added(left: Size, right: Size): Size {
  return { min: sum(left.min, right.min), max: sum(left.max, right.max) };
}

export function multiplied(left: Size, right: Size): Size {
  return { min: product(left.min, right.min), max: product(left.max, right.max) };
}
