// Which of the sources that Flux and Argo CD name is the repository at hand.
import { dirname } from "pathe";
import { type Json, valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { textAt } from "../fields.js";
import { RenderFault } from "./failures.js";
import { fluxSourceKey, type Reference, referencesOf, repositoryOf, sourcesOf } from "./references.js";
import { nameOf } from "./deployed.js";
import { type Place, pathFrom, type Tree } from "./tree.js";

export interface Repository extends Place {
  /** The sources that stand for it, as a `Reference` names them. */
  readonly own: ReadonlySet<string>;
  /** The branches that the files at hand may be of. */
  readonly branches: ReadonlySet<string>;
}

/** A folder and those above it, the outermost first. */
export function foldersDownTo(folder: string): string[] {
  return folder === "." ? ["."] : [...foldersDownTo(dirname(folder)), folder];
}

/** What comes before the path's first pattern, which is "." if that is nothing. */
export function fixedPartOf({ path }: Pick<Reference, "path">): string {
  return path.includes("*") ? dirname(`${path.slice(0, path.indexOf("*"))}x`) : path;
}

export function exists(tree: Tree, root: string, path: string): boolean {
  try {
    return tree.find(pathFrom(root, path)) !== undefined;
  } catch (error) {
    if (error instanceof RenderFault) return false;
    throw error;
  }
}

/**
 * A clone knows its remotes. In a fork, or a copy with none, the repository is the one in which the paths of the entry
 * point exist. An example may lie in a folder of a larger repository, so its top is found by those paths too.
 */
export function identify(entry: Place, objects: readonly Manifest[], remotes: readonly string[]): Repository {
  const { tree } = entry;
  const references = objects.flatMap(referencesOf);
  const foundFrom = (root: string) =>
    references.filter((each) => fixedPartOf(each) !== "." && exists(tree, root, fixedPartOf(each)));
  const folder = foldersDownTo(entry.folder).reduce((best, each) =>
    foundFrom(each).length > foundFrom(best).length ? each : best,
  );

  const own = new Set(remotes.map(repositoryOf));
  const urls = new Map(
    objects.map((each) => [
      fluxSourceKey({ kind: each.kind, name: nameOf(each) }),
      repositoryOf(textAt(each, "spec", "url")),
    ]),
  );
  const addressOf = ({ source }: Reference): string => urls.get(source) || source;
  const found = foundFrom(folder);
  const isKnown = references.some((each) => own.has(addressOf(each)));
  const atTop = references.filter((each) => fixedPartOf(each) === ".");
  const adopted = isKnown
    ? found.filter(({ source }) => source.endsWith("/flux-system"))
    : found.length > 0
      ? found
      : atTop.filter((each) => isOnlySource(each, references));
  for (const each of adopted) own.add(each.source).add(addressOf(each));
  const followed = objects.flatMap(({ spec }) => [
    ...sourcesOf(spec)
      .filter((each) => own.has(repositoryOf(textAt(each, "repoURL"))))
      .map(revisionOf),
    ...sourcesOf(valueAt(spec, "template", "spec")).map(revisionOf),
    own.has(repositoryOf(textAt(spec, "url"))) ? revisionOf(valueAt(spec, "ref")) : "",
  ]);
  return {
    tree,
    folder,
    own,
    branches: new Set(["", "HEAD", "main", "master", ...followed.filter((each) => !isTag(each))]),
  };
}

/** Every repository has a top, so naming it proves little. */
function isOnlySource({ source }: Reference, all: readonly Reference[]): boolean {
  return source.endsWith("/flux-system") || all.every((each) => each.source === source);
}

/** Of an Argo CD source or generator, or of the `ref` of a Flux source. */
function revisionOf(holder: Json | undefined): string {
  const fields = valueAt(holder, "repoURL")
    ? ["targetRevision", "revision"]
    : ["commit", "name", "semver", "tag", "branch"];
  const [revision = ""] = fields.map((field) => textAt(holder, field)).filter(Boolean);
  return revision === "latest" ? "" : revision.replace(/^refs\/heads\//, "");
}

/** Or a commit, or a range of versions. */
function isTag(revision: string): boolean {
  return /^(?:[\da-f]{7,40}$|refs\/tags\/|[~^>=\s]*v?\d+\.[\d*x])/.test(revision);
}

/** For a source that follows something else than the branch at hand, which a change does not reach. */
export function revisionNotes(holder: Json | undefined, { branches }: Repository): Note[] {
  const revision = revisionOf(holder);
  if (branches.has(revision)) return [];
  return [
    note(
      "revision-pinned",
      `A source is pinned to ${revision}, and was rendered from the files at hand, which may differ.`,
    ),
  ];
}
