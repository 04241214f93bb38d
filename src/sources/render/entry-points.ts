// The conventions by which clusters are found in a repository.
import { basename, dirname } from "pathe";
import { groupBy } from "../../api/group-by.js";
import { groupKindOf } from "../../api/manifest.js";
import { compareText } from "../../api/text.js";
import { type Claim, claimed, claimsAmong } from "./claims.js";
import { APPLICATION, APPLICATION_SET, FLUX_KUSTOMIZATION } from "./references.js";
import { exists, foldersDownTo } from "./repository.js";
import { folderOf, type Unit } from "./survey.js";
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

/**
 * Where Flux or Argo CD drive the repository, it starts at those of their objects that no other deploys, and the rest
 * counts only if it is reached from there. Otherwise everything is a start. `paths` are those that the user named.
 */
export function entryPointsAmong(units: readonly Unit[], paths: readonly string[], tree: Tree): EntryPoint[] {
  const claims = claimsAmong(units, tree);
  const taken = claimed(claims);
  const drives = (unit: Unit) => unit.deployers.some((each) => DRIVERS.includes(groupKindOf(each)));
  const isDriven = units.some((unit) => unit.role === "maker" || (drives(unit) && claims.get(unit)?.length));
  const free = units.filter((unit) => !taken.has(unit));
  if (!isDriven) return grouped(free, tree);

  const candidates = units.filter((unit) => drives(unit) || unit.role);
  const starts = completed(
    candidates.filter((unit) => !taken.has(unit) || isBootstrap(unit)),
    new Set(candidates),
    claims,
  );
  const homes = new Set(starts.flatMap((unit) => clusterFolderOf(unit, tree) ?? []));
  const folders = new Set(starts.map(folderOf));
  const isBeside = (unit: Unit) =>
    homes.size > 0
      ? foldersDownTo(unit.path).some((each) => homes.has(each))
      : unit.type === "file" && folders.has(folderOf(unit));
  const chosen = new Set([...starts.filter((unit) => homes.size === 0 || isBeside(unit)), ...free.filter(isBeside)]);
  // A path that was named for itself is meant to be read.
  for (const path of paths) {
    const inside = units.filter((unit) => isUnder(path, unit.path));
    if (inside.every((unit) => !taken.has(unit) && !chosen.has(unit))) for (const unit of inside) chosen.add(unit);
  }
  return grouped(
    units.filter((unit) => chosen.has(unit)),
    tree,
  );
}

/** Of those that deploy each other, one must be the first. */
function completed(starts: readonly Unit[], candidates: ReadonlySet<Unit>, claims: ReadonlyMap<Unit, Claim[]>): Unit[] {
  const [reached, followed] = [new Set<Unit>(), new Set<Claim>()];
  function reachFrom(start: Unit): Unit {
    const queue = [start];
    reached.add(start);
    for (const claim of unfollowed(queue)) {
      for (const unit of claim) if (candidates.has(unit) && reached.size < reached.add(unit).size) queue.push(unit);
    }
    return start;
  }
  function* unfollowed(queue: readonly Unit[]): Generator<Claim> {
    for (const unit of queue) {
      for (const claim of claims.get(unit) ?? []) if (followed.size < followed.add(claim).size) yield claim;
    }
  }
  const depthOf = ({ path }: Unit) => path.split("/").length;
  const outermostFirst = [...candidates].sort((left, right) => depthOf(left) - depthOf(right));
  return [...starts.map(reachFrom), ...outermostFirst.flatMap((unit) => (reached.has(unit) ? [] : reachFrom(unit)))];
}

function isBootstrap({ path, deployers }: Unit): boolean {
  return (
    /(?:^|\/)flux-system(?:\/gotk-sync\.yaml)?$/.test(path) &&
    deployers.some(({ kind, metadata }) => kind === "Kustomization" && metadata?.name === "flux-system")
  );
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
