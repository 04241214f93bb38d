const AT_ONCE = 16;

/** Runs `task` on a few items at a time, and gives all that it found, in order. */
export async function gather<Item, Found>(
  items: Iterable<Item>,
  task: (item: Item) => Promise<readonly Found[]>,
): Promise<Found[]> {
  const [queue, found]: [Item[], (readonly Found[])[]] = [[...items], []];
  for (let i = 0; i < queue.length; i += AT_ONCE)
    found.push(...(await Promise.all(queue.slice(i, i + AT_ONCE).map(task))));
  return found.flat();
}
