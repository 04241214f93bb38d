// A kustomization's `helmCharts`. We run Helm ourselves, since kustomize would run it with no restraint.
import { join } from "pathe";
import type { FieldPath } from "../../api/field-error.js";
import type { JsonObject } from "../../api/json.js";
import type { Manifest, Source } from "../../api/manifest.js";
import { isOn, objectAt, textAt, textsAt } from "../fields.js";
import { template } from "../helm/template.js";
import { valuesInFile } from "../helm/values.js";
import { Unseen } from "../render/failures.js";
import { placeIn } from "../render/kinds.js";
import type { Workshop } from "../render/scope.js";
import { pathFrom, type Tree } from "../render/tree.js";
import { isRemote } from "./kustomization.js";

interface Holder {
  readonly fields: JsonObject;
  readonly folder: string;
  locate(path: FieldPath): Source | undefined;
}

export async function inflate(
  { fields, folder, locate }: Holder,
  index: number,
  tree: Tree,
  workshop: Workshop,
): Promise<Manifest[]> {
  const entry = (fields.helmCharts as JsonObject[])[index];
  const [name, version, url] = [textAt(entry, "name"), textAt(entry, "version"), textAt(entry, "repo")];
  const home = pathFrom(folder, textAt(fields, "helmGlobals", "chartHome") || "charts");
  const local = pathFrom(home, url && version ? join(`${name}-${version}`, name) : name);
  const chart = await (tree.find(local) || !url
    ? workshop.charts.local({ tree, folder: local })
    : workshop.charts.remote({ name, version, url }));

  const inFile = (file: string) => {
    if (isRemote(file))
      throw new Unseen(`The values file ${file} is remote, and is never fetched. Put it in the repository.`);
    return valuesInFile(tree, pathFrom(folder, file));
  };
  const own = textAt(entry, "valuesFile") ? [inFile(textAt(entry, "valuesFile"))] : [];
  const inline = {
    values: objectAt(entry, "valuesInline"),
    locate: (path: FieldPath) => locate(["helmCharts", index, "valuesInline", ...path]),
  };
  const merging = textAt(entry, "valuesMerge");
  const base =
    merging === "replace" && entry?.valuesInline ? [inline] : merging === "merge" ? [inline, ...own] : [...own, inline];
  const namespace = textAt(entry, "namespace") || textAt(fields, "namespace");
  const templated = await template(
    {
      chart,
      releaseName: textAt(entry, "releaseName") || "release-name",
      namespace,
      values: [...base, ...textsAt(entry, "additionalValuesFiles").map(inFile)],
      withTests: !isOn(entry, "skipTests"),
      kubeVersion: textAt(entry, "kubeVersion"),
      apiVersions: textsAt(entry, "apiVersions"),
      source: () => locate(["helmCharts", index]),
    },
    workshop,
  );
  const objects = templated
    .filter(({ role }) =>
      role === "definition" ? isOn(entry, "includeCRDs") : role !== "hook" || !isOn(entry, "skipHooks"),
    )
    .map(({ manifest }) => manifest);
  for (const object of objects) placeIn(textAt(entry, "namespace"), object, workshop.release);
  return objects;
}
