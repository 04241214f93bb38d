import { UsageError } from "../api/usage-error.js";
import { type KnownRow, ROWS } from "./rows.js";

/** A feature gate, under its upstream name. */
export type Gate = KnownRow["gatesOn" | "gatesOff"][number];
/** What a release has or lacks: a gate that is on, or a change of behaviour. */
export type Feature = Gate | KnownRow["begins"][number];

const OLDEST_MINOR = Math.min(...ROWS.map(({ minor }) => minor));
const NEWEST_VERIFIED_MINOR = Math.max(...ROWS.filter(({ server }) => server).map(({ minor }) => minor));

/** The Kubernetes release whose answers are given. */
export class Release {
  /** `1.34`. */
  readonly name: string;
  /** Equal for releases that answer alike, as a key for caches. */
  readonly key: string;
  /** The real server that its answers were compared with, if there is one. */
  readonly server: string | undefined;
  /** It is newer than all that kadmit knows, so it may have kinds and fields that kadmit does not. */
  readonly isUnknown: boolean;
  readonly #features = new Set<Feature>();

  constructor(
    /** 34 for 1.34. For naming it and finding its data; to learn what it does, ask `has`. */
    readonly minor: number,
    /** The user named it. If not, every version of the policy kinds is accepted. */
    readonly pinned: boolean,
  ) {
    this.name = `1.${minor}`;
    this.key = this.name;
    this.server = ROWS.find((row) => row.minor === minor)?.server;
    this.isUnknown = minor > NEWEST_VERIFIED_MINOR;
    for (const row of ROWS.filter((each) => each.minor <= minor)) {
      for (const gate of row.gatesOff) this.#features.delete(gate);
      for (const feature of [...row.gatesOn, ...row.begins]) this.#features.add(feature);
    }
  }

  has(feature: Feature): boolean {
    return this.#features.has(feature);
  }

  /** The release before, to which a server must be able to roll back. */
  get previous(): Release {
    return releaseOf(this.minor - 1);
  }

  /** Of the releases that some data was recorded for: this one, else the nearest newer one, else the newest. */
  nearest(minors: readonly number[]): number {
    const newer = minors.filter((each) => each >= this.minor);
    return newer.length > 0 ? Math.min(...newer) : Math.max(...minors);
  }
}

const releases = new Map<number, Release>();

/** With its default gates. Always the same object for one release. */
export function releaseOf(minor: number): Release {
  const release = releases.get(minor) ?? new Release(minor, true);
  releases.set(minor, release);
  return release;
}

export const NEWEST_VERIFIED: Release = releaseOf(NEWEST_VERIFIED_MINOR);
const UNNAMED = new Release(NEWEST_VERIFIED_MINOR, false);

/** Reads `1.34`, and the longer forms that servers print, such as `v1.34.3-eks-4096722`. */
export function parseRelease(version: string | undefined): Release {
  if (version === undefined) return UNNAMED;
  const minor = Number(/^v?1\.(\d+)(?:$|[.+-])/.exec(version)?.[1]);
  if (Number.isNaN(minor)) throw new UsageError(`"${version}" is not a Kubernetes version; write it like 1.34`);
  if (minor < OLDEST_MINOR)
    throw new UsageError(`Kubernetes 1.${minor} is too old; the oldest known is 1.${OLDEST_MINOR}`);
  return releaseOf(minor);
}
