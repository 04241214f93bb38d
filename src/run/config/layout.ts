// Settings, kadmit.yaml and --cluster together: what is to be read, and the settings of each cluster.
import { UsageError } from "../../api/usage-error.js";
import { boundaryOf, isContentOf } from "../../sources/boundary.js";
import { type Host, typeAt } from "../../sources/host.js";
import { hasInput, type RunSettings } from "../settings.js";
import { CONFIG_FILE } from "./format.js";
import { type Config, readConfig } from "./read.js";

export interface Layout<Settings> {
  /** The file that was read, if any. */
  readonly config?: string;
  /** Those of the run, whose paths belong to every cluster. */
  readonly settings: Settings;
  /** The clusters whose entry points are named. With none, they are found by convention. */
  readonly entryPoints: ReadonlyMap<string, readonly string[]>;
  readonly hasInput: boolean;
  /** The clusters that the file has settings for. */
  readonly described: readonly string[];
  /** If there are any, only these are judged. */
  readonly chosen: readonly string[];
  settingsOf(cluster: string): Settings;
}

/** A weaker level's entries stay, so that one more `-p` cannot drop the repository's policies. */
const ADDED_UP = ["policies", "schemas", "accept", "exclude"] as const;

export function layoutOf<Settings extends RunSettings>(flags: Settings, host: Host): Layout<Settings> {
  const file = flags.config ?? (hasInput(flags) ? undefined : configHere(host));
  const config: Partial<Config> = file === undefined ? {} : readConfig(file, host);
  const given = (flags.cluster ?? []).map((text) => {
    const [, name, path] = /^([^=]+)(?:=(.+))?$/s.exec(text) ?? [];
    if (name === undefined) throw new UsageError(`--cluster ${text}: write NAME=PATH, or NAME for one that is found`);
    return { name, path };
  });

  const entryPoints = new Map<string, string[]>();
  for (const { name, path } of given)
    if (path !== undefined) entryPoints.set(name, [...(entryPoints.get(name) ?? []), path]);
  if (entryPoints.size === 0 && !flags.paths?.length) {
    for (const [name, { paths = [] }] of config.clusters ?? []) if (paths.length > 0) entryPoints.set(name, [...paths]);
  }
  const settings = layered(config.settings, flags);
  const start = config.folder ?? (flags.render ? "." : undefined);
  if (!hasInput(settings) && entryPoints.size === 0 && start !== undefined) settings.paths = [start];
  const chosen = given.some(({ path }) => path === undefined) ? given.map(({ name }) => name) : [];
  return {
    config: file,
    settings,
    entryPoints,
    chosen,
    hasInput: hasInput(settings) || entryPoints.size > 0,
    described: [...(config.clusters?.keys() ?? [])],
    settingsOf: (cluster) => ({
      ...layered(layered(config.settings, config.clusters?.get(cluster) ?? {}), flags),
      paths: settings.paths,
    }),
  };
}

function configHere(host: Host): string | undefined {
  if (typeAt(host, CONFIG_FILE) !== "file") return undefined;
  if (isContentOf(boundaryOf(".", host), host.realPath(CONFIG_FILE))) return CONFIG_FILE;
  throw new UsageError(`${CONFIG_FILE} is a link that leads out of the repository. Name its target with --config.`);
}

function layered<Settings extends RunSettings>(weaker: RunSettings = {}, stronger: Settings): Settings {
  const set = Object.entries(stronger).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
  );
  const merged = { ...weaker, ...Object.fromEntries(set) } as Settings;
  for (const name of ADDED_UP) if (weaker[name]) merged[name] = [...weaker[name], ...(stronger[name] ?? [])];
  return merged;
}
