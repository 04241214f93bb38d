/** One entry of a Status's `details.causes`. */
export interface StatusCause {
  readonly reason?: string;
  readonly message?: string;
  readonly field?: string;
}

/** A cluster could not be used, through no fault of ours. */
export class ClusterError extends Error {}

/** The server answered, and said no. */
export class ApiError extends ClusterError {
  override readonly name = "ApiError";
  readonly code: number;
  readonly causes: readonly StatusCause[];

  constructor(code: number, message: string, causes: readonly StatusCause[] = []) {
    super(message);
    this.code = code;
    this.causes = causes;
  }
}

/** No answer came. A write may or may not have been made. */
export class UnreachableError extends ClusterError {
  override readonly name = "UnreachableError";
}

export function hasStatus(error: unknown, code: number): error is ApiError {
  return error instanceof ApiError && error.code === code;
}
