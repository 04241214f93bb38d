// The conventions by which clusters are found in a repository.
import { basename, dirname, join } from "pathe";
import { groupBy } from "../../api/group-by.js";
import { compareText } from "../../api/text.js";
import { groupKindOf } from "./deployed.js";
import { APPLICATION, APPLICATION_SET, FLUX_KUSTOMIZATION, type Reference, referencesOf } from "./references.js";
import { exists, fixedPartOf, foldersDownTo } from "./repository.js";
import type { Unit } from "./survey.js";
import { isUnder, type Tree } from "./tree.js";

export interface EntryPoint {
  /** Undefined where no folder's name tells it. */
  readonly name: string | undefined;
  /** The cluster's own folder, if it has one. */
  readonly folder?: string;
  readonly units: readonly Unit[];
}

const DRIVERS = [FLUX_KUSTOMIZATION, APPLICATION, APPLICATION_SET];
const VARIANTS = /^(?:overlays?|envs?|environments?)$/;
const STAGE = /^(?:dev|develop|development|qa|uat|stg|stage|staging|preprod|prd|prod|production)(?:[-_]\w+)*$/;

export function folderOf({ type, path }: Unit): string {
  return type === "file" ? dirname(path) : path;
}

/**
 * Where Flux or Argo CD drive the repository, it starts at those of their objects that no other deploys, and the rest
 * counts only if it is reached from there. Otherwise everything is a start. `paths` are those that the user named.
 */
export function entryPointsAmong(units: readonly Unit[], paths: readonly string[], tree: Tree): EntryPoint[] {
  const claims = new Map(units.map((unit) => [unit, claimsOf(unit, tree)]));
  const reaches = (from: Unit, to: Unit) => from !== to && (claims.get(from) ?? []).some((claim) => claim(to));
  const claimers = units.filter((unit) => claims.get(unit)?.length);
  const isClaimed = (unit: Unit) => claimers.some((other) => reaches(other, unit));
  const drives = (unit: Unit) => unit.deployers.some((each) => DRIVERS.includes(groupKindOf(each)));
  const isDriven = units.some((unit) => unit.role === "maker" || (drives(unit) && claimers.includes(unit)));
  const free = units.filter((unit) => !isClaimed(unit));
  if (!isDriven) return grouped(free, tree);

  const candidates = units.filter((unit) => drives(unit) || unit.role);
  const starts = candidates.filter((unit) => free.includes(unit) || isBootstrap(unit));
  // Of those that deploy each other, one must be the first.
  const reached = new Set(starts);
  for (const unit of [
    undefined,
    ...candidates.toSorted((left, right) => left.path.split("/").length - right.path.split("/").length),
  ]) {
    if (unit && reached.has(unit)) continue;
    if (unit && reached.add(unit)) starts.push(unit);
    for (const from of reached) for (const to of candidates) if (reaches(from, to)) reached.add(to);
  }
  const homes = [...new Set(starts.flatMap((unit) => clusterFolderOf(unit, tree) ?? []))];
  const isBeside = (unit: Unit) =>
    homes.length > 0
      ? homes.some((home) => isUnder(home, unit.path))
      : unit.type === "file" && starts.some((start) => folderOf(start) === folderOf(unit));
  const chosen = new Set([...starts.filter((unit) => homes.length === 0 || isBeside(unit)), ...free.filter(isBeside)]);
  // A path that was named for itself is meant to be read.
  for (const path of paths) {
    const inside = units.filter((unit) => isUnder(path, unit.path));
    if (inside.every((unit) => free.includes(unit) && !chosen.has(unit))) for (const unit of inside) chosen.add(unit);
  }
  return grouped(
    units.filter((unit) => chosen.has(unit)),
    tree,
  );
}

function isBootstrap({ path, deployers }: Unit): boolean {
  return (
    /(?:^|\/)flux-system(?:\/gotk-sync\.yaml)?$/.test(path) &&
    deployers.some(({ kind, metadata }) => kind === "Kustomization" && metadata?.name === "flux-system")
  );
}

/** Tests for the units that this one's objects would deploy. */
function claimsOf(unit: Unit, tree: Tree): ((other: Unit) => boolean)[] {
  // Any repository has a top, and a path that is all pattern could be anything.
  const isTelling = (reference: Reference) =>
    fixedPartOf(reference) !== "." ||
    (reference.path === "." && reference.source.endsWith("/flux-system")) ||
    /\*.*\/.*\w/.test(reference.path);
  return unit.deployers
    .flatMap(referencesOf)
    .filter(isTelling)
    .flatMap((reference) => {
      const root = foldersDownTo(folderOf(unit)).find((each) => exists(tree, each, fixedPartOf(reference)));
      if (root === undefined) return [];
      const steps = join(root, reference.path)
        .split("/")
        .filter((step) => step !== ".");
      return (other: Unit) => {
        const own = folderOf(other)
          .split("/")
          .filter((step) => step !== ".");
        const fits = own.length === steps.length || (reference.isDeep && own.length > steps.length);
        return fits && steps.every((step, i) => fitsStep(step, own[i] ?? ""));
      };
    });
}

function fitsStep(pattern: string, name: string): boolean {
  const parts = pattern.split("*");
  return parts.length === 1 ? name === pattern : name.startsWith(parts[0] ?? "") && name.endsWith(parts.at(-1) ?? "");
}

/** The one that `flux bootstrap` was given, or a folder in `clusters`. */
function clusterFolderOf(unit: Unit, tree: Tree): string | undefined {
  const folders = foldersDownTo(folderOf(unit));
  return (
    folders.findLast((folder) => exists(tree, folder, "flux-system/gotk-sync.yaml")) ??
    folders.find((folder) => basename(dirname(folder)) === "clusters")
  );
}

function homeOf(unit: Unit, tree: Tree): { name: string; folder?: string } | undefined {
  const folder = clusterFolderOf(unit, tree);
  if (folder !== undefined)
    return folder === "." ? undefined : { name: folder.replace(/^(?:.*\/)?clusters\/|^.*\//, ""), folder };
  const folders = unit.type === "chart" ? foldersDownTo(dirname(unit.path)) : foldersDownTo(folderOf(unit));
  const variant =
    folders.findLast((each) => VARIANTS.test(basename(dirname(each)))) ??
    folders.findLast((each) => STAGE.test(basename(each)));
  return variant === undefined ? undefined : { name: basename(variant) };
}

/** What belongs to no cluster by its name, such as a folder of policies, belongs to each. */
function grouped(units: readonly Unit[], tree: Tree): EntryPoint[] {
  const homes = new Map(units.map((unit) => [unit, homeOf(unit, tree)]));
  const groups = groupBy(units, (unit) => homes.get(unit)?.name);
  const shared = groups.get(undefined) ?? [];
  const named = [...groups].flatMap(([name, own]) =>
    name === undefined ? [] : { name, folder: own[0] && homes.get(own[0])?.folder, units: [...shared, ...own] },
  );
  return named.length > 0
    ? named.sort((left, right) => compareText(left.name, right.name))
    : [{ name: undefined, units: shared }];
}
