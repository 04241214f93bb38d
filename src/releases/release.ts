import { UsageError } from "../api/usage-error.js";
import {
  type FeatureGates,
  type GateTable,
  gateTable,
  parseFeatureGates,
  settingFault,
  switchedGates,
} from "./feature-gates.js";
import { type KnownRow, ROWS } from "./rows.js";

type GatesOf<Row> = Row extends KnownRow ? keyof Row["gates"] : never;

/** A feature gate, under its upstream name. */
export type Gate = GatesOf<KnownRow>;
/** What a release has or lacks: a gate that is on, or a change of behaviour. */
export type Feature = Gate | KnownRow["begins"][number];

const MINORS = ROWS.map(({ minor }) => minor);
const OLDEST_MINOR = Math.min(...MINORS);
const NEWEST_MINOR = Math.max(...MINORS);
/** Command lines and suites that name no release mean this one, so it does not move when a row is added. */
const DEFAULT_MINOR = 34;
const NEWEST_VERIFIED_MINOR = Math.max(...ROWS.filter(({ server }) => server).map(({ minor }) => minor));

const rowsUpTo = (minor: number) => ROWS.filter((row) => row.minor <= minor);

/** The Kubernetes release whose answers are given, with the cluster's feature gates. */
export class Release {
  /** 34 for 1.34. For naming it and finding its data; to learn what it does, ask `has`. */
  readonly minor: number;
  /** The user named it. If not, every version of the policy kinds is accepted. */
  readonly pinned: boolean;
  /** `1.34`. */
  readonly name: string;
  /** Equal for releases that answer alike, as a key for caches. */
  readonly key: string;
  /** The real server that its answers were compared with, if there is one. */
  readonly server: string | undefined;
  /** It is newer than all that kadmit knows, so it may have kinds and fields that kadmit does not. */
  readonly isUnknown: boolean;
  /** The release's own gates, at their defaults. */
  readonly gates: GateTable;
  /** The gates that this cluster has otherwise. */
  readonly switched: ReadonlyMap<string, boolean>;
  readonly #features: Set<string>;

  constructor(minor: number, pinned: boolean, settings: FeatureGates = {}) {
    const rows = rowsUpTo(minor);
    this.minor = minor;
    this.pinned = pinned;
    this.name = `1.${minor}`;
    this.server = ROWS.find((row) => row.minor === minor)?.server;
    this.isUnknown = minor > NEWEST_MINOR;
    this.gates = gateTable(rows.map(({ gates }) => gates));
    this.switched = switchedGates(this.gates, settings);
    this.key = [this.name, ...this.switched.keys()].join();
    this.#features = new Set(rows.flatMap(({ begins }) => begins));
    for (const [gate, { on }] of this.gates) if (this.switched.get(gate) ?? on) this.#features.add(gate);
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

const releases = new Map<string, Release>();

/** Releases that answer alike are one object, so that what is compiled for one serves the other. */
function shared(release: Release): Release {
  const key = `${release.key} ${release.pinned}`;
  if (!releases.has(key)) releases.set(key, release);
  return releases.get(key) ?? release;
}

/** With its default gates. */
export function releaseOf(minor: number, pinned = true): Release {
  return releases.get(`1.${minor} ${pinned}`) ?? shared(new Release(minor, pinned));
}

/** The newest that kadmit knows. */
export const NEWEST: Release = releaseOf(NEWEST_MINOR);
/** The newest that was compared with a real server. */
export const NEWEST_VERIFIED: Release = releaseOf(NEWEST_VERIFIED_MINOR);

/** Reads `1.34`, `latest`, and the longer forms that servers print, such as `v1.34.3-eks-4096722`. */
function parseMinor(version: string): number {
  if (version === "latest") return NEWEST_MINOR;
  const minor = Number(/^v?1\.(\d+)(?:$|[.+-])/.exec(version)?.[1]);
  if (Number.isNaN(minor)) throw new UsageError(`"${version}" is not a Kubernetes version; write it like 1.34`);
  if (minor < OLDEST_MINOR)
    throw new UsageError(`Kubernetes 1.${minor} is too old; the oldest known is 1.${OLDEST_MINOR}`);
  return minor;
}

/** Refuses the gates that the release's own server would not start with. */
export function parseRelease(version: string | undefined, featureGates?: string | FeatureGates): Release {
  const plain = version === undefined ? releaseOf(DEFAULT_MINOR, false) : releaseOf(parseMinor(version));
  if (featureGates === undefined) return plain;
  const { taken, faults } = sortGates(plain, featureGates);
  if (faults[0] !== undefined) throw new UsageError(faults[0]);
  return shared(new Release(plain.minor, plain.pinned, taken));
}

/** The settings that a release's server takes, and why it would not start with each of the others. */
export function sortGates(
  release: Release,
  featureGates: string | FeatureGates,
): { taken: FeatureGates; faults: string[] } {
  const taken: Record<string, boolean> = {};
  const faults: string[] = [];
  for (const [name, on] of Object.entries(parseFeatureGates(featureGates))) {
    const fault = release.isUnknown && !release.gates.has(name) ? undefined : settingFault(release.gates, name, on);
    if (fault) faults.push(`Kubernetes ${release.name} ${fault}`);
    else taken[name] = on;
  }
  return { taken, faults };
}

/** A server shows `AllAlpha` and `AllBeta` as off when nobody has set them. */
function withoutGroups({ AllAlpha, AllBeta, ...gates }: FeatureGates = {}): FeatureGates {
  return gates;
}

/**
 * The gates for answering as `version` about a running cluster: those that its server shows and that are not its
 * release's defaults, and over them the user's own.
 */
export function clusterGates(
  server: { readonly version: string; readonly gates: FeatureGates | undefined },
  version: string,
  own: string | FeatureGates = {},
): FeatureGates {
  const switched = Object.fromEntries(switchedGates(parseRelease(server.version).gates, withoutGroups(server.gates)));
  return { ...sortGates(parseRelease(version), switched).taken, ...parseFeatureGates(own) };
}

/** The release to move to, which must come after the present one. */
export function parseUpgrade(from: string | undefined, to: string): Release {
  const [present, target] = [parseRelease(from), parseRelease(to)];
  if (target.minor > present.minor) return target;
  const advice = from === undefined ? "; name the cluster's present release with --kube-version" : "";
  throw new UsageError(`Kubernetes ${target.name} is no upgrade from ${present.name}${advice}`);
}

/** The first release after this one that has the feature by default. */
export function firstWith(feature: Feature, after: Release): Release | undefined {
  const minor = MINORS.find((each) => each > after.minor && releaseOf(each).has(feature));
  return minor === undefined ? undefined : releaseOf(minor);
}
