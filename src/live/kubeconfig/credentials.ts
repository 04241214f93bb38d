/** What proves who we are. */
export interface Credentials {
  readonly authorization?: string;
  readonly cert?: string;
  readonly key?: string;
  /** In milliseconds since 1970; never by default. */
  readonly expiresAt?: number;
}

export interface CredentialSource {
  current(): Promise<Credentials>;
  /** The server refused these. True if there may be others. */
  discard(refused: Credentials): boolean;
}

export function bearer(token: string): string {
  return `Bearer ${token.trim()}`;
}

export function fixed(credentials: Credentials): CredentialSource {
  return { current: async () => credentials, discard: () => false };
}

/** Obtains credentials once for all who wait, and again only when they expire or are refused. */
export function renewable(obtain: () => Promise<Credentials>): CredentialSource {
  let held: Credentials | undefined;
  let pending: Promise<Credentials> | undefined;
  return {
    async current() {
      if (held && !((held.expiresAt ?? Infinity) <= Date.now())) return held;
      pending ??= obtain().finally(() => (pending = undefined));
      held = await pending;
      return held;
    },
    discard(refused) {
      if (held === refused) held = undefined;
      return true;
    },
  };
}
