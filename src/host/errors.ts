import { getSystemErrorMap } from "node:util";
import { UnreadableError } from "../sources/host.js";

/** Throws the system's refusal of a path as an `UnreadableError`, and any other error as it is. */
export function asUnreadable(error: unknown): never {
  const { errno, syscall } = error as NodeJS.ErrnoException;
  const reason = syscall && errno ? getSystemErrorMap().get(errno)?.[1] : undefined;
  throw reason === undefined ? error : new UnreadableError(reason, { cause: error });
}

export function guarded<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    return asUnreadable(error);
  }
}
