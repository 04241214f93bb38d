// From paths to what each cluster is sent.
import { dirname, relative, resolve } from "pathe";
import { groupBy } from "../../api/group-by.js";
import { equalJson } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { note } from "../../api/notes/catalogue.js";
import { counted } from "../../api/text.js";
import { UsageError } from "../../api/usage-error.js";
import { sourceOf } from "../../manifest/source.js";
import { boundaryOf, isContentOf, workTreeOf } from "../boundary.js";
import { exclusionOf } from "../find.js";
import { Charts } from "../helm/charts.js";
import { type Host, typeAt } from "../host.js";
import { ReadLog } from "../read-log.js";
import { aside, type Reading } from "../reading.js";
import { type Deployed, HOME, identityOf, nameOf } from "./deployed.js";
import { type EntryPoint, entryPointsAmong } from "./entry-points.js";
import { Estate, type Surroundings } from "./estate.js";
import { identify } from "./repository.js";
import { seedsOf } from "./seeds.js";
import { folderOf, type Survey, survey } from "./survey.js";
import { type RenderOptions, Tools } from "./tools.js";
import { repositoryTree } from "./tree.js";
import { standInDoubt } from "./unknown.js";

/** Paths whose clusters are found by convention or, with a name, the entry point of one. */
export interface Start {
  readonly name?: string;
  readonly paths: readonly string[];
  /** Objects that are read already, such as those of standard input. Each cluster gets them. */
  readonly objects?: readonly Manifest[];
}

export interface Plan {
  readonly name: string;
  readonly objects: Deployed[];
  /** Where these are in an object's lineage, something was not rendered. */
  readonly incomplete: ReadonlySet<string>;
  /** The keys that a lineage can have. */
  readonly deployers: ReadonlySet<string>;
  readonly log: ReadLog;
}

export interface PlanOptions extends RenderOptions, Pick<Surroundings, "factsOf"> {
  /** The files at hand, where `reading` is of another revision. */
  readonly workTree: Host;
}

export async function planClusters(starts: readonly Start[], options: PlanOptions, reading: Reading): Promise<Plan[]> {
  const { host, log } = reading;
  const tools = new Tools(options.workTree, options);
  const surroundings = { tools, charts: new Charts(tools, options.workTree), factsOf: options.factsOf };
  const isExcluded = await exclusionOf(options.exclude ?? []);
  const boundary = repositoryOf(
    starts.flatMap(({ paths }) => paths),
    host,
  );
  const tree = repositoryTree(host, boundary);
  const inTree = (path: string) => relative(boundary, host.realPath(path)) || ".";

  const surveyed = new Map<string, Survey>();
  const named = new Set<string>();
  const entries = starts.flatMap(({ name, paths, objects }) => {
    const own = paths.map(inTree);
    const seen = survey(own, tree, boundary, isExcluded, reading);
    for (const path of own) named.add(path);
    for (const file of seen.files) surveyed.set(file, seen);
    const found = entryPointsAmong(seen.units, own, tree);
    const all: EntryPoint[] =
      name === undefined ? found : [{ name, units: [...new Set(found.flatMap((each) => each.units))] }];
    return all.map((entry) => ({ ...entry, objects }));
  });
  const remotes = workTreeOf(boundary, options.workTree)
    ? ((await (await options.workTree.git?.(boundary))?.remotes()) ?? [])
    : [];
  const readsAnywhere = options.kustomizeFlags?.some((flag) => flag.includes("LoadRestrictionsNone")) ?? false;

  const estates = await Promise.all(
    entries.map(async ({ name, units, objects = [] }) => {
      const estate = new Estate(name, surroundings);
      const own = aside(reading);
      const seedOptions = { tree, readsAnywhere, isNamed: (path: string) => named.has(path) };
      const seeds = (await Promise.all(units.map((unit) => seedsOf(unit, estate, seedOptions, own)))).flat();
      seeds.push(...objects.map((manifest) => ({ manifest, target: HOME, notes: [], doubts: [], lineage: [] })));
      const first = units.find(({ deployers, role }) => deployers.length > 0 || role) ?? units[0];
      await estate.grow(
        seeds,
        identify(
          { tree, folder: first ? folderOf(first) : "." },
          seeds.map(({ manifest }) => manifest),
          remotes,
        ),
      );
      return { estate, own };
    }),
  );

  const incomplete = new Set(estates.flatMap(({ estate }) => [...estate.incomplete]));
  const deployers = new Set(estates.flatMap(({ estate }) => estate.deployers));
  const plans = new Map<string, Plan>();
  const planOf = (name: string) =>
    remembered(plans, name, () => ({ name, objects: [], incomplete, deployers, log: new ReadLog() }));
  for (const { estate, own } of estates) {
    const { homeName } = estate;
    planOf(homeName).log.absorb(own.log);
    for (const object of estate.objects) planOf(object.target || homeName).objects.push(object);
    for (const { target, fault } of estate.faults)
      planOf(target || homeName).log.error({ message: fault.message, source: fault.source });
  }

  const idle = [...surveyed].filter(([file]) => !tree.used.has(file));
  for (const [file] of idle) log.skip({ id: file, file: tree.nameOf(file) ?? file });
  const undeployed = idle.filter(([file, { holdsManifests }]) => holdsManifests(file));
  if (undeployed.length > 0) {
    log.note(
      note(
        "not-deployed",
        `No cluster's entry point leads to ${counted(undeployed.length, "file")} with manifests, which -v lists as skipped. Name a file, or its folder, to have it judged.`,
      ),
    );
  }
  const isWanted = ({ manifest }: Deployed) => !options.exclude?.length || !isExcluded(sourceOf(manifest)?.file ?? "");
  return [...plans.values()].map((plan) => ({ ...plan, objects: settled(plan.objects).filter(isWanted) }));
}

/** The real path of the one repository that has all the paths. */
function repositoryOf(paths: readonly string[], host: Host): string {
  // A link is judged by where it stands, so that one cannot move the boundary.
  const boundaries = (paths.length > 0 ? paths : ["."]).map((path) => {
    const written = resolve(host.realPath("."), path);
    const folder = typeAt(host, path) === "folder" ? path : dirname(path);
    return workTreeOf(written, host) ?? boundaryOf(folder, host);
  });
  const boundary = host.realPath(boundaries.reduce((outer, each) => (isContentOf(each, outer) ? each : outer)));
  const stray = paths.find((path) => !isContentOf(boundary, host.realPath(path)));
  if (stray !== undefined)
    throw new UsageError(
      `--render reads one repository, and ${stray} leads out of ${boundary}. Give what the cluster holds with -p.`,
    );
  return boundary;
}

/** One of each object that comes by several ways: what a tool deploys wins over the entry point's own copy. */
function settled(objects: readonly Deployed[]): Deployed[] {
  const kept = new Set<Deployed>();
  for (const namesakes of groupBy(objects, ({ manifest }) =>
    nameOf(manifest) ? identityOf(manifest) : manifest,
  ).values()) {
    const written = namesakes.filter(({ isFallback }) => !isFallback);
    const managed = written.filter(({ handling }) => handling);
    const described = namesakes.findLast(({ handling }) => handling?.existing !== "kept");
    const rivals =
      managed.length > 0 ? managed : written.length > 0 ? written : [described ?? (namesakes[0] as Deployed)];
    const distinct = rivals.filter((each, i) => rivals.findIndex((other) => isSame(each, other)) === i);
    for (const each of distinct) kept.add(each);
    // What was said in rendering a copy is said of the one that stays.
    distinct[0]?.notes.push(...namesakes.filter((each) => !distinct.includes(each)).flatMap(({ notes }) => notes));
  }
  const all = objects.filter((each) => kept.has(each));
  for (const { manifest, doubts } of all) doubts.push(standInDoubt(manifest));
  return all;
}

/** Each tool adds its own marks to the metadata. */
function isSame({ manifest: left }: Deployed, { manifest: right }: Deployed): boolean {
  const bare = ({ metadata, ...rest }: Manifest) => {
    const own = (map: object | undefined) =>
      Object.fromEntries(Object.entries(map ?? {}).filter(([key]) => !/fluxcd\.io\/name|tracking-id$/.test(key)));
    return { ...rest, labels: own(metadata?.labels), annotations: own(metadata?.annotations) };
  };
  return left === right || equalJson(bare(left), bare(right));
}
