// Rules on several members of a struct or a list at once.
import type { Field } from "./field.js";

/** Those of `names` that are set, in the order given. */
export function membersSet<T extends object, Name extends keyof T & string>(
  struct: Field<T>,
  names: readonly Name[],
): Name[] {
  return names.filter((name) => struct.value[name] !== undefined);
}

/** Forbids each member after the first that is set, and gives that first one. */
export function atMostOne<T extends object, Name extends keyof T & string>(
  struct: Field<T>,
  names: readonly Name[],
  detail: string,
): Name | undefined {
  let first: Name | undefined;
  for (const name of names) {
    if (struct.value[name] === undefined) continue;
    if (first === undefined) first = name;
    else struct.at(name).forbidden(detail);
  }
  return first;
}

export function allRequired<T extends object>(struct: Field<T>, ...names: readonly (keyof T & string)[]): void {
  for (const name of names) struct.at(name).required();
}

export function uniqueItems(list: Field<readonly (string | number)[]>): void {
  const seen = new Set<string | number>();
  list.each((item) => item.unique(seen));
}
