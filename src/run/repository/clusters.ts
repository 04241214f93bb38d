// A run's clusters, each with its own settings, state and input. They share nothing.
import { remembered } from "../../api/memo.js";
import { note } from "../../api/notes/catalogue.js";
import { UsageError } from "../../api/usage-error.js";
import { findInputs } from "../../sources/find.js";
import { type Host, typeAt } from "../../sources/host.js";
import { heldInput, type Input } from "../../sources/input.js";
import { allManifestsIn } from "../../sources/manifests.js";
import { aside, type Reading } from "../../sources/reading.js";
import type { ClusterFacts } from "../../sources/render/estate.js";
import type { Plan } from "../../sources/render/plan.js";
import type { Layout } from "../config/layout.js";
import { ClusterSource } from "../remote/cluster-source.js";
import type { LiveSettings, RunSettings } from "../settings.js";
import { controllerBindings } from "./controllers.js";
import { factsOf, withoutHeldNamespaces } from "./facts.js";

export interface ClusterRun<Settings> {
  /** Undefined for a run that has no clusters to tell apart. */
  readonly name: string | undefined;
  readonly settings: Settings;
  readonly reading: Reading;
  /** What `-p` names. */
  readonly given: readonly Input[];
  readonly inputs: readonly Input[];
  /** With `--render`. */
  readonly plan?: Plan;
}

/** Where a run reads, if that is not the files at hand. */
export interface Revision {
  readonly workTree: Host;
  /** State that it is to take from the present. */
  givenNow(cluster: string | undefined): readonly Input[];
}

export async function clustersOf<Settings extends RunSettings & LiveSettings>(
  layout: Layout<Settings>,
  reading: Reading,
  revision?: Revision,
): Promise<ClusterRun<Settings>[]> {
  const { settings, entryPoints, chosen, described } = layout;
  const { host } = reading;
  const settingsOf = (name: string | undefined) => (name === undefined ? settings : layout.settingsOf(name));
  /** An earlier revision need not have every path. */
  const present = (paths: readonly string[] = []) =>
    paths.filter((path) => !revision || ["file", "folder"].includes(typeAt(host, path) ?? ""));
  const found = new Map<string, Promise<{ inputs: Input[]; log: Reading["log"] }>>();

  /** Standard input can be read only once, however many clusters name it. */
  async function read(paths: readonly string[] | undefined, options: RunSettings, into: Reading): Promise<Input[]> {
    if (into === reading) return findInputs(present(paths), options, reading);
    const { inputs, log } = await remembered(found, JSON.stringify([paths, options.kustomize]), async () => {
      const own = aside(reading);
      return { inputs: await findInputs(present(paths), options, own), log: own.log };
    });
    into.log.absorb(log);
    return inputs;
  }

  async function stateOf(name: string | undefined, into: Reading): Promise<Input[]> {
    const { policies, exclude } = settingsOf(name);
    return [...(await read(policies, { exclude }, into)), ...(revision?.givenNow(name) ?? [])];
  }

  async function plain(name: string | undefined): Promise<ClusterRun<Settings>> {
    const own = name === undefined ? reading : aside(reading);
    const given = await stateOf(name, own);
    const paths = [...(settings.paths ?? []), ...((name && entryPoints.get(name)) || [])];
    return { name, settings: settingsOf(name), reading: own, given, inputs: await read(paths, settings, own) };
  }

  async function rendered(): Promise<ClusterRun<Settings>[]> {
    const all = present([...(settings.paths ?? []), ...(settings.kustomize ?? [])]);
    const isOnDisk = (path: string) => path !== "-" && ["file", "folder"].includes(typeAt(host, path) ?? "");
    const readable = (paths: readonly string[]) => paths.filter(isOnDisk);
    const others = [...all, ...present([...entryPoints.values()].flat())].filter((path) => !isOnDisk(path));
    const objects = allManifestsIn(await findInputs(others, {}, reading), reading);
    const named = [...entryPoints].filter(
      ([name]) => chosen.length === 0 || chosen.includes(name) || !described.includes(name),
    );
    const starts =
      entryPoints.size > 0
        ? named.map(([name, own]) => ({ name, paths: readable([...all, ...own]), objects }))
        : [{ paths: readable(all), objects }];

    const live = await settings.live?.open();
    const [source, served] = [live && new ClusterSource(live), await live?.version()];
    const facts = new Map<string | undefined, ClusterFacts>();
    for (const name of [undefined, ...described])
      facts.set(
        name,
        factsOf(settingsOf(name).kubeVersion ?? served, await stateOf(name, aside(reading)), aside(reading)),
      );
    const { planClusters } = await import("../../sources/render/plan.js");
    const { missingDependencies } = await import("../../sources/flux/dependencies.js");
    const options = {
      ...settings,
      workTree: revision?.workTree ?? host,
      factsOf: (name: string) => (facts.get(name) ?? facts.get(undefined)) as ClusterFacts,
    };
    const runs: ClusterRun<Settings>[] = [];
    for (const plan of await planClusters(starts, options, reading)) {
      const { name, log } = plan;
      const own = { ...reading, log };
      log.absorb(reading.log);
      const objects = await withoutHeldNamespaces(plan.objects, options.factsOf(name), source);
      const deployed = new Map(objects.map((each) => [each.manifest, each]));
      const manifests = [...deployed.keys()];
      const inputs = [{ ...heldInput(manifests), deployed }];
      for (const each of missingDependencies(manifests, options.factsOf(name).given)) log.note(each);
      runs.push({
        name,
        settings: settingsOf(name),
        reading: own,
        given: [heldInput(controllerBindings(plan)), ...(await stateOf(name, own))],
        inputs,
        plan,
      });
    }
    return runs;
  }

  const runs: ClusterRun<Settings>[] = [];
  if (settings.render) runs.push(...(await rendered()));
  else for (const name of entryPoints.size > 0 ? entryPoints.keys() : [undefined]) runs.push(await plain(name));
  return revision ? runs : chosenAmong(runs, layout);
}

function chosenAmong<Settings extends RunSettings & LiveSettings>(
  runs: ClusterRun<Settings>[],
  { chosen, described, config, settings }: Layout<Settings>,
): ClusterRun<Settings>[] {
  const names = runs.flatMap(({ name }) => name ?? []);
  const listed = names.length > 0 ? `The clusters are ${names.join(", ")}.` : "Clusters are found only with --render.";
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new UsageError(`there is no cluster ${unknown}. ${listed}`);
  const kept = runs.filter(({ name = "" }) => chosen.length === 0 || chosen.includes(name));
  if (settings.live && kept.length > 1)
    throw new UsageError(`--live reads one cluster, so choose it with --cluster NAME. ${listed}`);
  for (const name of settings.cluster?.length ? [] : described.filter((each) => !names.includes(each))) {
    const message = `There are settings for a cluster ${name}, which was not found, so they were not used. ${listed}`;
    kept[0]?.reading.log.note(note("cluster-not-found", message, { file: config ?? "", line: 1 }));
  }
  return kept;
}
