/** The Kubernetes release whose answers are given. */
export interface Release {
  /** 34 for 1.34. */
  readonly minor: number;
  /** The user named it. If not, every version of the policy kinds is accepted. */
  readonly pinned: boolean;
}

export const OLDEST_MINOR = 24;
export const NEWEST_VERIFIED_MINOR = 34;

/** The caller asked for something that cannot be done, such as an unknown plugin or release. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** Reads `1.34`, and the longer forms that servers print, such as `v1.34.3-eks-4096722`. */
export function parseRelease(version: string | undefined): Release {
  if (version === undefined) return { minor: NEWEST_VERIFIED_MINOR, pinned: false };
  const minor = Number(/^v?1\.(\d+)(?:$|[.+-])/.exec(version)?.[1]);
  if (Number.isNaN(minor)) throw new UsageError(`"${version}" is not a Kubernetes version; write it like 1.34`);
  if (minor < OLDEST_MINOR)
    throw new UsageError(`Kubernetes 1.${minor} is too old; the oldest known is 1.${OLDEST_MINOR}`);
  return { minor, pinned: true };
}
