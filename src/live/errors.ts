/** One entry of a Status's `details.causes`. */
export interface StatusCause {
  readonly reason?: string;
  readonly message?: string;
  readonly field?: string;
}

/** The body of an API server's refusal. A proxy's has none of this. */
export interface Status {
  readonly reason?: string;
  readonly metadata?: { readonly continue?: string };
  readonly details?: { readonly name?: string; readonly kind?: string; readonly causes?: readonly StatusCause[] };
}

/** A cluster could not be used, through no fault of ours. */
export class ClusterError extends Error {}

/** An answer came, and it was no. */
export class ApiError extends ClusterError {
  override readonly name = "ApiError";
  readonly code: number;
  readonly status: Status;

  constructor(code: number, message: string, status: Status = {}) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** No answer came. A write may or may not have been made. */
export class UnreachableError extends ClusterError {
  override readonly name = "UnreachableError";
}

export class KubeconfigError extends ClusterError {
  override readonly name: string = "KubeconfigError";
}

/** Nothing was chosen, and the usual places hold no kubeconfig. */
export class NoKubeconfigError extends KubeconfigError {
  override readonly name: string = "NoKubeconfigError";
}

export function hasStatus(error: unknown, code: number): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

/** The server says that it has no object at `path`. Any other 404 is about the route, and says nothing of the object. */
export function isGone(error: unknown, path: string): boolean {
  if (!hasStatus(error, 404)) return false;
  const { reason, details } = error.status;
  return reason === "NotFound" && path.endsWith(`/${encodeURIComponent(details?.name ?? "/")}`);
}
