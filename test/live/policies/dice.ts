import fc from "fast-check";
import { seeded } from "../../../tools/control-plane/index.js";

/** Random choices, for values that are easier to build step by step than to compose from arbitraries. */
export interface Dice {
  chance(percent: number): boolean;
  pick<const T>(choices: readonly T[]): T;
  /** At least `least` of the choices, in any order. */
  some<const T>(choices: readonly T[], least?: number): T[];
  maybe<T>(value: T, percent?: number): T | undefined;
  /** Between `least` and `most` results of `make`. */
  several<T>(least: number, most: number, make: (index: number) => T): T[];
}

export function diceOf(generate: fc.GeneratorValue): Dice {
  const below = (limit: number) => generate(fc.nat, limit - 1);
  const dice: Dice = {
    chance: (percent) => below(100) < percent,
    pick: (choices) => choices[below(choices.length)] as (typeof choices)[number],
    some: (choices, least = 0) =>
      generate(fc.shuffledSubarray<(typeof choices)[number]>, [...choices], { minLength: least }),
    maybe: (value, percent = 50) => (dice.chance(percent) ? value : undefined),
    several: (least, most, each) => Array.from({ length: least + below(most - least + 1) }, (_, i) => each(i)),
  };
  return dice;
}

/** `count` results of `make`, times KADMIT_SCALE, as KADMIT_SEED decides. */
export function roll<T>(count: number, make: (dice: Dice, index: number) => T): T[] {
  return fc.sample(fc.noBias(fc.gen()), seeded(count)).map((generate, index) => make(diceOf(generate), index));
}
