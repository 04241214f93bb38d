// Small checks that several fields of the policy kinds share.
import { duplicate, type FieldError, type FieldPath, invalid, required, unsupported } from "../../api/field-error.js";

/** The error for a value that is given and is none of `supported`. */
export function choiceErrors(path: FieldPath, value: string | undefined, supported: readonly string[]): FieldError[] {
  return value === undefined || supported.includes(value) ? [] : [unsupported(path, value, supported)];
}

export function requiredChoiceErrors(
  path: FieldPath,
  value: string | undefined,
  supported: readonly string[],
): FieldError[] {
  return value ? choiceErrors(path, value, supported) : [required(path)];
}

export function nameErrors(path: FieldPath, name: string, rule: (name: string) => string[]): FieldError[] {
  return rule(name).map((complaint) => invalid(path, name, complaint));
}

/** Gives a check that objects to each value that it has met before. */
export function repeatCheck(): (path: FieldPath, value: string) => FieldError[] {
  const seen = new Set<string>();
  return (path, value) => {
    if (seen.has(value)) return [duplicate(path, value)];
    seen.add(value);
    return [];
  };
}

/** Go's `strings.TrimSpace`, which differs from `trim` on U+0085 and the byte order mark. */
export function trimSpace(text: string): string {
  const isSpace = (index: number) => /\p{White_Space}/u.test(text.charAt(index));
  let [start, end] = [0, text.length];
  while (start < end && isSpace(start)) start++;
  while (end > start && isSpace(end - 1)) end--;
  return text.slice(start, end);
}
