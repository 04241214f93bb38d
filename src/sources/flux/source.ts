// The files that a Flux source holds.
import { basename, join, relative } from "pathe";
import { type Json, listAt, stringifyJson, valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { textAt, textsAt } from "../fields.js";
import { mergeValues, valuesInFile } from "../helm/values.js";
import { namespaceOf } from "../render/deployed.js";
import { RenderFault, Unseen } from "../render/failures.js";
import { ARTIFACT_GENERATOR, fluxSourceKey, repositoryOf } from "../render/references.js";
import { revisionNotes } from "../render/repository.js";
import type { Scope } from "../render/scope.js";
import { type HeldFile, type Place, pathFrom, tableTree, walk } from "../render/tree.js";
import { withoutIgnored } from "./ignore.js";

/** The source that `reference` names, from an object in `namespace`. */
export function sourceObject(reference: Json | undefined, namespace: string, scope: Scope): Manifest | undefined {
  const groupKind = `${textAt(reference, "kind")}.source.toolkit.fluxcd.io`;
  const where = textAt(reference, "namespace") || namespace;
  const isOwn = scope.repository.own.has(fluxSourceKey(reference));
  return scope.find(groupKind, where, textAt(reference, "name"), isOwn ? undefined : "source");
}

export async function artifactOf(reference: Json | undefined, namespace: string, scope: Scope): Promise<Place> {
  if (textAt(reference, "kind") === "ExternalArtifact") return generated(reference, scope);
  const { repository } = scope;
  const source = sourceObject(reference, namespace, scope);
  const url = textAt(source, "spec", "url");
  if (
    !repository.own.has(url && !url.includes("${") ? repositoryOf(url) : fluxSourceKey(reference)) &&
    !repository.own.has(fluxSourceKey(reference))
  ) {
    throw new Unseen(`The source ${url || fluxSourceKey(reference)} is not this repository. Check that one there.`);
  }
  for (const note of revisionNotes(valueAt(source, "spec", "ref"), scope.repository)) scope.note(note);
  if (listAt(source, "spec", "include").length > 0)
    throw new Unseen("Its source includes other repositories, which were not seen.");
  const ignored = valueAt(source, "spec", "ignore");
  return withoutIgnored(repository, typeof ignored === "string" ? ignored : undefined);
}

/** By name. Of two namesakes, the first counts. */
function artifactsOf(generators: readonly Manifest[]): Map<string, { generator: Manifest; artifact: Json }> {
  const all = generators.flatMap((generator) =>
    listAt(generator, "spec", "artifacts").map((artifact) => ({ generator, artifact })),
  );
  return new Map(all.reverse().map((each) => [textAt(each.artifact, "name"), each]));
}

/** What an ArtifactGenerator copies together. */
async function generated(reference: Json | undefined, scope: Scope): Promise<Place> {
  const name = textAt(reference, "name");
  const { generator, artifact } = scope.all(ARTIFACT_GENERATOR, artifactsOf).get(name) ?? {};
  if (!generator) {
    scope.waitFor("source");
    throw new Unseen(`Nothing in the repository makes its source, the ExternalArtifact ${name}.`);
  }
  const { default: picomatch } = await import("picomatch");
  const files = new Map<string, HeldFile>();
  for (const copy of listAt(artifact, "copy")) {
    const [, alias, from = ""] = /^@([^/]+)\/(.*)/.exec(textAt(copy, "from")) ?? [];
    const to = textAt(copy, "to").replace(/^@artifact\/?/, "./");
    const source = listAt(generator, "spec", "sources").find((each) => textAt(each, "alias") === alias);
    if (textAt(source, "kind") === "ExternalArtifact")
      throw new Unseen("Its source is made from another ExternalArtifact, which is not followed.");
    if (textAt(copy, "strategy") === "Extract")
      throw new Unseen("Its source is made from an archive, which is not unpacked.");
    const { tree, folder } = await artifactOf(source, namespaceOf(generator), scope);

    // As with cp, a folder or a file goes into the destination by its own name, and a pattern gives what it matches.
    const { base, isGlob } = picomatch.scan(from);
    const start = pathFrom(folder, base);
    const type = tree.find(start)?.type;
    if (!type) throw new RenderFault(`its source copies ${from}, which does not exist`);
    const isChosen = picomatch(isGlob ? from : "**", { dot: true });
    const excluded = textsAt(copy, "exclude")
      .filter(Boolean)
      .map((glob) => picomatch(glob, { dot: true, basename: !glob.includes("/") }));
    const paths =
      type === "file" ? [start] : walk(tree, start).flatMap((each) => (each.type === "file" ? each.path : []));
    for (const path of paths) {
      const [inSource, inStart] = [relative(`/${folder}`, `/${path}`), relative(`/${start}`, `/${path}`)];
      if (!isChosen(inSource) || excluded.some((matches) => matches(inSource) || matches(inStart))) continue;
      const inner = isGlob ? inStart : type === "folder" || to.endsWith("/") ? join(basename(start), inStart) : ".";
      const destination = pathFrom(".", join(to, inner));
      const earlier =
        textAt(copy, "strategy") === "Merge" && files.has(destination) && valuesInFile(tableTree(files), destination);
      const merged = earlier && stringifyJson(mergeValues(earlier.values, valuesInFile(tree, path).values));
      files.set(destination, {
        name: tree.nameOf(path),
        bytes: () => (merged ? new TextEncoder().encode(merged) : tree.bytes(path)),
      });
    }
  }
  return { tree: tableTree(files), folder: "." };
}
