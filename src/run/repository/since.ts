// `--since`: the same run at another revision. Whatever is wrong there must not fail the change that repairs it.
import { note } from "../../api/notes/catalogue.js";
import type { InputError, Note } from "../../api/result.js";
import { UsageError } from "../../api/usage-error.js";
import { workTreeOf } from "../../sources/boundary.js";
import { type Host, typeAt } from "../../sources/host.js";
import { aside, type Reading } from "../../sources/reading.js";
import { isSnapshot } from "../../sources/snapshots.js";
import { type Layout, layoutOf } from "../config/layout.js";
import type { LiveSettings, RunSettings } from "../settings.js";
import { type ClusterRun, clustersOf } from "./clusters.js";
import { sendingUnchanged } from "./unchanged.js";

export interface Comparison<Settings> extends ClusterRun<Settings> {
  /** The same cluster at the revision of `--since`, if it was there. */
  readonly before?: ClusterRun<Settings>;
}

/** `flags` are the caller's own settings, which `layout` was made from. */
export async function comparedClusters<Settings extends RunSettings & LiveSettings>(
  flags: Settings,
  layout: Layout<Settings>,
  reading: Reading,
): Promise<Comparison<Settings>[]> {
  const { since, render, kustomize = [] } = layout.settings;
  const { host } = reading;
  if (since === undefined) return clustersOf(layout, reading);
  if (kustomize.length > 0 && !render) throw new UsageError("--since with -k needs --render");
  const earlier = await revisionOf(since, layout, host);
  const runs = await clustersOf(layout, reading);

  // A stream cannot be read again, and a snapshot that was never committed is no part of the change.
  const givenNow = (cluster: string | undefined) =>
    (runs.find(({ name }) => name === cluster) ?? runs[0])?.given.filter(
      (input) =>
        !input.manifests &&
        typeAt(earlier, input.file) !== "file" &&
        (typeAt(host, input.file) !== "file" || isSnapshot(input)),
    ) ?? [];
  const then = await clustersOf(
    layoutAt(earlier, flags, layout),
    { ...aside(reading), host: earlier },
    { workTree: host, givenNow },
  );
  const gone =
    layout.chosen.length > 0
      ? []
      : then.filter(({ name, plan }) => plan?.objects.length && !runs.some((run) => run.name === name));
  for (const { name } of gone) {
    runs[0]?.reading.log.note(
      note(
        "removals-not-judged",
        `Nothing is sent to the cluster ${name} any more. The removal of its objects was not judged.`,
      ),
    );
  }
  return runs.map((run) => {
    const before = then.find(({ name }) => name === run.name);
    return { ...run, before, inputs: sendingUnchanged(run.inputs, before?.plan?.objects ?? []) };
  });
}

async function revisionOf(ref: string, { settings, entryPoints }: Layout<RunSettings>, host: Host): Promise<Host> {
  const start = [...(settings.paths ?? []), ...(settings.kustomize ?? []), ...[...entryPoints.values()].flat()].find(
    (path) => typeAt(host, path),
  );
  const top = workTreeOf(host.realPath(start ?? "."), host);
  if (top === undefined || !host.git)
    throw new UsageError(`--since needs a git repository, and ${start ?? "this folder"} is in none`);
  return (await host.git(top)).revision(ref);
}

/** That revision's own kadmit.yaml counts, so that what a new release breaks is news. */
function layoutAt<Settings extends RunSettings>(
  earlier: Host,
  flags: Settings,
  layout: Layout<Settings>,
): Layout<Settings> {
  try {
    return layout.config === undefined ? layout : layoutOf({ ...flags, config: layout.config }, earlier);
  } catch (error) {
    if (error instanceof UsageError) return layout;
    throw error;
  }
}

/** Parts the errors that are news from those that the revision had too, which become notes. */
export function newErrors(
  errors: readonly InputError[],
  before: readonly InputError[],
  ref: string,
): { errors: InputError[]; notes: Note[] } {
  const keyOf = ({ message, source }: InputError) => `${source?.file} ${message}`;
  const known = new Set(before.filter(({ source }) => source).map(keyOf));
  return {
    errors: errors.filter((error) => !known.has(keyOf(error))),
    notes: errors
      .filter((error) => known.has(keyOf(error)))
      .map(({ message, source }) =>
        note("broken-before", `This is broken at ${ref} too, and was not checked: ${message}`, source),
      ),
  };
}
