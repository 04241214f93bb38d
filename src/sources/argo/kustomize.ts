import { type JsonObject, listAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { isOn, objectAt, textAt, textsAt } from "../fields.js";
import { parseImage, withImages } from "../kustomize/images.js";
import { kustomize } from "../kustomize/render.js";
import { type Layer, layerIn } from "../kustomize/staging.js";
import { nameOf } from "../render/deployed.js";
import type { Scope, Workshop } from "../render/scope.js";
import { type Place, pathFrom } from "../render/tree.js";
import type { ApplicationSource } from "./application-source.js";

/** Argo CD edits the folder's own kustomization, so a prefix takes the place of the file's. */
function isUnrestricted(configMaps: readonly Manifest[]): boolean {
  const settings = configMaps.find((each) => nameOf(each) === "argocd-cm");
  return /LoadRestrictionsNone/.test(textAt(settings, "data", "kustomize.buildOptions"));
}

export async function renderKustomization(
  source: ApplicationSource,
  place: Place,
  scope: Scope,
  workshop: Workshop,
): Promise<Manifest[]> {
  const { tree, folder } = place;
  const block = objectAt(source.fields, "kustomize");
  const own = layerIn(place);
  const { fields } = own;
  const expanded = (field: string): JsonObject =>
    Object.fromEntries(
      Object.keys(objectAt(block, field)).map((key) => [key, source.expand(textAt(block, field, key))]),
    );

  const images = textsAt(block, "images").map((image) => parseImage(source.expand(image)));
  const replicas = listAt(block, "replicas").map((each) => ({
    name: textAt(each, "name"),
    count: Number(textAt(each, "count")),
  }));
  const components = textsAt(block, "components").filter(
    (each) => !isOn(block, "ignoreMissingComponents") || tree.find(pathFrom(folder, each)),
  );
  const labels = {
    pairs: expanded("commonLabels"),
    includeSelectors: !isOn(block, "labelWithoutSelector"),
    includeTemplates: isOn(block, "labelIncludeTemplates"),
  };
  const annotations = isOn(block, "commonAnnotationsEnvsubst")
    ? expanded("commonAnnotations")
    : objectAt(block, "commonAnnotations");
  const edited: JsonObject = {
    ...fields,
    namePrefix: textAt(block, "namePrefix") || fields.namePrefix,
    nameSuffix: textAt(block, "nameSuffix") || fields.nameSuffix,
    namespace: textAt(block, "namespace") || fields.namespace,
    images: withImages(listAt(fields, "images"), images, "replace"),
    replicas: [
      ...listAt(fields, "replicas").filter((each) => !replicas.some(({ name }) => name === textAt(each, "name"))),
      ...replicas,
    ],
    labels: [...listAt(fields, "labels"), ...(block.commonLabels ? [labels] : [])],
    commonAnnotations: { ...objectAt(fields, "commonAnnotations"), ...annotations },
    patches: [...listAt(fields, "patches"), ...listAt(block, "patches")],
    components: [...listAt(fields, "components"), ...components],
  };
  const edits: Layer = {
    fields: { images, replicas, patches: block.patches },
    folder,
    locate: (path) => source.locate(["kustomize", ...path]),
  };
  const readsAnywhere = scope.all("ConfigMap", isUnrestricted);
  const built = await kustomize({ tree, top: { ...own, fields: edited }, edits, readsAnywhere }, workshop);
  return built.map(({ manifest }) => manifest);
}
