import { cloneJson, isObject, type JsonObject } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { recordLocator } from "../../manifest/source.js";
import { objectAt, textAt, textsAt } from "../fields.js";
import { excusing } from "../render/failures.js";
import type { Workshop } from "../render/scope.js";
import { documentTexts } from "../render/tools.js";
import { decoded, type Tree } from "../render/tree.js";
import { Provenance } from "./provenance.js";
import { type Layer, layerIn, type Rules, Staging } from "./staging.js";

export interface Build extends Rules {
  readonly tree: Tree;
  /** The kustomization, with any edits. */
  readonly top: Layer;
  /** What a deployment tool edited in it, to tell where a value came from. */
  readonly edits?: Layer;
  /** Objects that it has besides its resources. */
  readonly objects?: readonly Manifest[];
}

export interface Built {
  readonly manifest: Manifest;
  /** As kustomize printed it. */
  readonly text: string;
  /** The objects of this text after an edit, which come from the same place. */
  reread(text: string): Manifest[];
}

const ORIGIN = "config.kubernetes.io/origin";

/** `plugins` has what the folders of plugin configurations gave, since many kustomizations can name one. */
export async function kustomize(
  build: Build,
  workshop: Workshop,
  above: readonly string[] = [],
  plugins: Map<string, Manifest[]> = new Map(),
): Promise<Built[]> {
  const { tree, top, edits, isFlux, readsAnywhere } = build;
  async function inner(folder: string, open: readonly string[]): Promise<Manifest[]> {
    if (!plugins.has(folder)) {
      const own = { tree, top: layerIn({ tree, folder }), isFlux, readsAnywhere };
      const built = await kustomize(own, workshop, open, plugins);
      plugins.set(
        folder,
        built.map(({ manifest }) => manifest),
      );
    }
    return cloneJson(plugins.get(folder) ?? []);
  }
  const staging = new Staging(tree, workshop, build, inner, above);
  await staging.add(top, build.objects);
  const order = { args: [{ file: top.folder }], files: staging.files, online: staging.isOnline };
  const output = await excusing(staging.lack && "A part was left out.", () => workshop.tools.kustomize(order));

  const provenance = new Provenance(tree, top, [...staging.layers, ...(edits ? [edits] : [])], staging.origins);
  const keepsOrigin = textsAt(top.fields, "buildMetadata").includes("originAnnotations");
  function reread(text: string): Manifest[] {
    const manifests = workshop.tools.objectsIn(text, "what kustomize gives");
    for (const manifest of manifests) {
      recordLocator(manifest, provenance.locator(manifest, textAt(manifest, "metadata", "annotations", ORIGIN)));
      if (!keepsOrigin) dropOrigin(objectAt(manifest, "metadata"));
    }
    return manifests;
  }
  return documentTexts(decoded(output)).flatMap((text) => reread(text).map((manifest) => ({ manifest, text, reread })));
}

function dropOrigin(metadata: JsonObject): void {
  const { annotations } = metadata;
  if (!isObject(annotations) || !(ORIGIN in annotations)) return;
  const { [ORIGIN]: _, ...others } = annotations;
  if (Object.keys(others).length > 0) metadata.annotations = others;
  else delete metadata.annotations;
}
