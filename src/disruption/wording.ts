const SHOWN = 3;

/** "a, b, c and 4 more". */
export function firstFew<T>(items: readonly T[], nameOf: (item: T) => string): string {
  const shown = items.slice(0, SHOWN).map(nameOf).join(", ");
  return items.length > SHOWN ? `${shown} and ${items.length - SHOWN} more` : shown;
}
