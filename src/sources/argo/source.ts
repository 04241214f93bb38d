// One source of an Application: a chart, a kustomization or a folder.
import { join } from "pathe";
import type { FieldPath } from "../../api/field-error.js";
import { isObject, type Json, type JsonObject, listAt, mergePatch } from "../../api/json.js";
import type { Manifest, Source } from "../../api/manifest.js";
import { locate } from "../../manifest/source.js";
import { objectAt, textAt } from "../fields.js";
import { kustomizationIn } from "../kustomize/staging.js";
import { nameOf } from "../render/deployed.js";
import { Unseen } from "../render/failures.js";
import { repositoryOf, sourcesOf } from "../render/references.js";
import { revisionNotes } from "../render/repository.js";
import type { Scope, Workshop } from "../render/scope.js";
import { demand, documentsAt, type Place, pathFrom } from "../render/tree.js";
import { readDirectory } from "./directory.js";
import { renderChart } from "./helm.js";
import { renderKustomization } from "./kustomize.js";
import type { ApplicationSource } from "./application-source.js";

export async function renderSource(
  application: Manifest,
  index: number,
  scope: Scope,
  workshop: Workshop,
): Promise<Manifest[]> {
  const all = sourcesOf(application.spec);
  const written = objectAt(all[index]);
  const at = listAt(application, "spec", "sources").length > 0 ? ["spec", "sources", index] : ["spec", "source"];
  const [url, chart] = [textAt(written, "repoURL"), textAt(written, "chart")];

  const sourceWith = (fields: JsonObject): ApplicationSource => ({
    application,
    fields,
    locate: (path: FieldPath): Source | undefined => locate(application, [...at, ...path]),
    expand: (text) => expanded(text, application, fields, workshop),
    referred: (name) => {
      const other = all.find((each) => textAt(each, "ref") === name);
      return other === undefined ? undefined : repositoryFor(other, scope);
    },
  });
  if (chart !== "" || (url.startsWith("oci://") && !scope.repository.own.has(repositoryOf(url)))) {
    const address = url.includes("://") ? url : `oci://${url}`;
    const [, folder = address, name = chart] = (chart === "" && /^(.*)\/([^/]+)$/.exec(address)) || [];
    const remote = await workshop.charts.remote({ name, version: textAt(written, "targetRevision"), url: folder });
    return renderChart(sourceWith(written), remote, remote, workshop);
  }
  if (textAt(written, "path") === "" && textAt(written, "ref") !== "") return [];

  const repository = repositoryFor(written, scope);
  const { tree } = repository;
  const place = { tree, folder: demand(tree, pathFrom(repository.folder, textAt(written, "path")), "folder") };
  const source = sourceWith(overridden(written, place, nameOf(application)));
  const { fields } = source;
  const has = (tool: string) => isObject(fields[tool]);
  if (has("plugin"))
    throw new Unseen(
      "An Application is rendered by a plugin, which could be any program. Render it yourself, and pipe it in.",
    );
  const isChosen = ["helm", "kustomize", "directory"].some(has);
  if (isChosen ? has("helm") : tree.find(join(place.folder, "Chart.yaml"))) {
    return renderChart(source, await workshop.charts.local(place), repository, workshop);
  }
  if (isChosen ? has("kustomize") : kustomizationIn(place)) return renderKustomization(source, place, scope, workshop);
  return readDirectory(objectAt(fields, "directory"), place, scope);
}

export function repositoryFor(source: Json | undefined, scope: Scope): Place {
  const url = textAt(source, "repoURL");
  if (!scope.repository.own.has(repositoryOf(url)))
    throw new Unseen(`The source ${url} is not this repository. Check that one there.`);
  for (const note of revisionNotes(source, scope.repository)) scope.note(note);
  return scope.repository;
}

/** Files beside the manifests can set the tool's parameters, as Argo CD Image Updater does. */
function overridden(source: JsonObject, { tree, folder }: Place, name: string): JsonObject {
  const files = tree
    .list(folder)
    .filter((file) => file === ".argocd-source.yaml" || file === `.argocd-source-${name}.yaml`);
  return files
    .reverse()
    .reduce((merged, file) => objectAt(mergePatch(merged, documentsAt(tree, join(folder, file))[0] ?? {})), source);
}

/** Argo CD's own variables. Any other is empty there, whatever our environment has. */
function expanded(text: string, application: Manifest, source: JsonObject, { release }: Workshop): string {
  const revision = "0".repeat(40);
  const variables = new Map([
    ["$", "$"],
    ["ARGOCD_APP_NAME", nameOf(application)],
    ["ARGOCD_APP_NAMESPACE", textAt(application, "spec", "destination", "namespace")],
    ["ARGOCD_APP_PROJECT_NAME", textAt(application, "spec", "project")],
    ["ARGOCD_APP_REVISION", revision],
    ["ARGOCD_APP_REVISION_SHORT", revision.slice(0, 7)],
    ["ARGOCD_APP_REVISION_SHORT_8", revision.slice(0, 8)],
    ["ARGOCD_APP_SOURCE_PATH", textAt(source, "path")],
    ["ARGOCD_APP_SOURCE_REPO_URL", textAt(source, "repoURL")],
    ["ARGOCD_APP_SOURCE_TARGET_REVISION", textAt(source, "targetRevision")],
    ["KUBE_VERSION", release.name],
  ]);
  return text.replace(/\$(?:\{(\w+)\}|(\w+|\$))/g, (_, braced, bare) => variables.get(braced ?? bare) ?? "");
}
