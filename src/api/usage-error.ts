import type { InputError } from "./result.js";

/** The caller asked for something that cannot be done, such as an unknown plugin or release. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** For an answer that has no place for errors. */
export function throwIfAny(errors: readonly InputError[]): void {
  const lines = errors.map(({ message, source }) => (source ? `${source.file}:${source.line}: ${message}` : message));
  if (lines.length > 0) throw new UsageError(lines.join("\n"));
}
