// Which folders of which repository an object of Flux or Argo CD names, read without rendering anything.
import { type Json, listAt } from "../../api/json.js";
import { groupKindOf, type Manifest } from "../../api/manifest.js";
import { isOn, leavesOf, objectAt, textAt } from "../fields.js";

export const FLUX_KUSTOMIZATION = "Kustomization.kustomize.toolkit.fluxcd.io";
export const HELM_RELEASE = "HelmRelease.helm.toolkit.fluxcd.io";
export const ARTIFACT_GENERATOR = "ArtifactGenerator.source.extensions.fluxcd.io";
export const APPLICATION = "Application.argoproj.io";
export const APPLICATION_SET = "ApplicationSet.argoproj.io";

/** `--render` follows it to what it deploys. */
export function isRendered(manifest: Manifest): boolean {
  return [FLUX_KUSTOMIZATION, HELM_RELEASE, APPLICATION, APPLICATION_SET].includes(groupKindOf(manifest));
}

export interface Reference {
  /** A normalized URL, or a Flux source as `Kind/name`. */
  readonly source: string;
  /** From the repository's top. A `*` stands for what a template or a variable gives. */
  readonly path: string;
  /** Subfolders are read too. */
  readonly isDeep: boolean;
}

/** The same for each way to write the address of one git repository. */
export function repositoryOf(url: string): string {
  return url
    .trim()
    .toLowerCase()
    .replace(/^[a-z+]+:\/\//, "")
    .replace(/^[^/]*@/, "")
    .replace(/^([^/:]+):(?:\d+\/)?/, "$1/")
    .replace(/(?:\.git)?\/*$/, "");
}

export function fluxSourceKey(reference: Json | undefined): string {
  return `${textAt(reference, "kind")}/${textAt(reference, "name")}`;
}

export function sourcesOf(spec: Json | undefined): Json[] {
  const several = listAt(spec, "sources");
  const hydrated = objectAt(spec, "sourceHydrator", "drySource");
  return several.length > 0 ? several : [hydrated.repoURL ? hydrated : objectAt(spec, "source")];
}

export function referencesOf(manifest: Manifest): Reference[] {
  const { spec } = manifest;
  switch (groupKindOf(manifest)) {
    case FLUX_KUSTOMIZATION:
      return inFluxSource(objectAt(spec, "sourceRef"), textAt(spec, "path"));
    case HELM_RELEASE:
      return inFluxSource(objectAt(spec, "chart", "spec", "sourceRef"), textAt(spec, "chart", "spec", "chart"));
    case ARTIFACT_GENERATOR:
      return listAt(spec, "artifacts")
        .flatMap((artifact) => listAt(artifact, "copy"))
        .flatMap((copy) => {
          const [, alias, path = ""] = /^@([^/]+)\/([^*]*)/.exec(textAt(copy, "from")) ?? [];
          return inFluxSource(
            listAt(spec, "sources").find((each) => textAt(each, "alias") === alias),
            path,
          );
        });
    case APPLICATION:
      return sourcesOf(spec).flatMap(inArgoSource);
    case APPLICATION_SET:
      return [...sourcesOf(objectAt(spec, "template", "spec")).flatMap(inArgoSource), ...generated(spec)];
    default:
      return [];
  }
}

function reference(source: string, path: string, isDeep: boolean): Reference {
  const plain = path.replace(/\{\{.*?\}\}|\$\{.*?\}/g, "*").replace(/^(?:\.?\/)+|\/+$/g, "");
  return { source, path: plain || ".", isDeep };
}

function inFluxSource(source: Json | undefined, path: string): Reference[] {
  return /^(?:Git|OCI)Repository$|^Bucket$/.test(textAt(source, "kind"))
    ? [reference(fluxSourceKey(source), path, true)]
    : [];
}

function inArgoSource(source: Json): Reference[] {
  const repository = repositoryOf(textAt(source, "repoURL"));
  const path = textAt(source, "path");
  if (path !== "") return [reference(repository, path, isOn(source, "directory", "recurse"))];
  return textAt(source, "ref") === "" ? [] : [reference(repository, ".", false)];
}

/** The folders and files of git generators, however deep in a matrix or a merge. */
function generated(spec: Json | undefined): Reference[] {
  const references: Reference[] = [];
  let repository = "";
  const leaves = [...leavesOf(listAt(spec, "generators"))].filter(([path]) => path.includes("git"));
  for (const [path, value] of leaves) if (path.at(-1) === "repoURL") repository = repositoryOf(textAt(value));
  for (const [path, value] of leaves)
    if (path.at(-1) === "path") references.push(reference(repository, textAt(value), false));
  return references;
}
