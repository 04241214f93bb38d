/** Random choices that a seed decides. Those of fast-check keep a history for shrinking, and cost many times more. */
export interface Dice {
  below(limit: number): number;
  chance(share: number): boolean;
  pick<T>(choices: readonly T[]): T;
}

export function createDice(seed: string): Dice {
  let state = [...seed].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
  function fraction(): number {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (state >>> 0) / 2 ** 32;
  }
  const below = (limit: number) => Math.floor(fraction() * limit);
  return {
    below,
    chance: (share) => fraction() < share,
    pick: (choices) => choices[below(choices.length)] as (typeof choices)[number],
  };
}
