// Which units the objects of Flux and Argo CD in another would deploy, by their paths alone.
import { join } from "pathe";
import { remembered } from "../../api/memo.js";
import { type Reference, referencesOf } from "./references.js";
import { exists, fixedPartOf, foldersDownTo } from "./repository.js";
import { folderOf, type Unit } from "./survey.js";
import type { Tree } from "./tree.js";

/** The units that one path stands for. All who name that path share it. */
export type Claim = readonly Unit[];

interface Folder {
  readonly units: Unit[];
  readonly inner: Map<string, Folder>;
}

const emptyFolder = (): Folder => ({ units: [], inner: new Map() });
const stepsOf = (path: string): string[] => path.split("/").filter((step) => step !== ".");

/** Of each unit. A claim can hold the unit itself. */
export function claimsAmong(units: readonly Unit[], tree: Tree): Map<Unit, Claim[]> {
  const top = emptyFolder();
  for (const unit of units) {
    stepsOf(folderOf(unit))
      .reduce((folder, step) => remembered(folder.inner, step, emptyFolder), top)
      .units.push(unit);
  }
  const known = new Map<string, Claim>();

  function claimOf(reference: Reference, unit: Unit): Claim[] {
    const root = foldersDownTo(folderOf(unit)).find((each) => exists(tree, each, fixedPartOf(reference)));
    if (root === undefined) return [];
    const [path, isDeep] = [join(root, reference.path), Boolean(reference.isDeep)];
    const find = () =>
      stepsOf(path)
        .reduce((folders, step) => folders.flatMap((folder) => fitting(folder, step)), [top])
        .flatMap((folder) => unitsIn(folder, isDeep));
    return [remembered(known, `${isDeep} ${path}`, find)];
  }

  const telling = ({ deployers }: Unit) => deployers.flatMap(referencesOf).filter(isTelling);
  return new Map(units.map((unit) => [unit, telling(unit).flatMap((reference) => claimOf(reference, unit))]));
}

/** Any repository has a top, and a path that is all pattern could be anything. */
function isTelling(reference: Reference): boolean {
  return (
    fixedPartOf(reference) !== "." ||
    (reference.path === "." && reference.source.endsWith("/flux-system")) ||
    /\*.*\/.*\w/.test(reference.path)
  );
}

function fitting({ inner }: Folder, pattern: string): Folder[] {
  const parts = pattern.split("*");
  if (parts.length === 1) return [inner.get(pattern) ?? []].flat();
  const fits = (name: string) => name.startsWith(parts[0] ?? "") && name.endsWith(parts.at(-1) ?? "");
  return [...inner].flatMap(([name, folder]) => (fits(name) ? folder : []));
}

function unitsIn({ units, inner }: Folder, isDeep: boolean): Unit[] {
  return isDeep ? units.concat([...inner.values()].flatMap((folder) => unitsIn(folder, true))) : units;
}

/** Those that another unit deploys. */
export function claimed(claims: ReadonlyMap<Unit, readonly Claim[]>): Set<Unit> {
  const holders = new Map<Claim, Set<Unit>>();
  for (const [unit, own] of claims) for (const claim of own) remembered(holders, claim, () => new Set()).add(unit);
  return new Set([...holders].flatMap(([claim, by]) => claim.filter((unit) => by.size > 1 || !by.has(unit))));
}
