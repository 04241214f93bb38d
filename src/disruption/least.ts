/** The least number from 1 to `most` that works, where more never does harm. */
export function least(most: number, works: (count: number) => boolean): number | undefined {
  if (most >= 1 && works(1)) return 1;
  if (most <= 1 || !works(most)) return undefined;
  let [fails, passes] = [1, most];
  while (passes - fails > 1) {
    const middle = Math.floor((fails + passes) / 2);
    if (works(middle)) passes = middle;
    else fails = middle;
  }
  return passes;
}
