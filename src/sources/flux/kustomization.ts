// What Flux's kustomize-controller makes of a Kustomization.
import { relative } from "pathe";
import { type Json, type JsonObject, listAt } from "../../api/json.js";
import { groupKindOf, type Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { locate, sourceOf } from "../../manifest/source.js";
import { isOn, objectAt, textAt, textsAt } from "../fields.js";
import { withImages } from "../kustomize/images.js";
import { isRemote } from "../kustomize/kustomization.js";
import { type Built, kustomize } from "../kustomize/render.js";
import { kustomizationIn, type Layer, layerIn } from "../kustomize/staging.js";
import {
  addMetadata,
  annotationOf,
  type Handling,
  identityOf,
  inSendingOrder,
  nameOf,
  namespaceOf,
} from "../render/deployed.js";
import { RenderFault } from "../render/failures.js";
import { isNamespaced } from "../render/kinds.js";
import type { Output, Scope } from "../render/scope.js";
import { demand, type Place, pathFrom, walk } from "../render/tree.js";
import { isEncrypted } from "../render/unknown.js";
import { senderOf, targetOf } from "./sending.js";
import { artifactOf } from "./source.js";
import { substitute, type Variables } from "./substitute.js";
import { variablesOf } from "./variables.js";

const GROUP = "kustomize.toolkit.fluxcd.io";

export async function renderFluxKustomization(kustomization: Manifest, scope: Scope): Promise<Output[]> {
  const spec = objectAt(kustomization, "spec");
  const source = await artifactOf(spec.sourceRef, namespaceOf(kustomization), scope);
  const { tree } = source;
  const folder = demand(tree, pathFrom(source.folder, textAt(spec, "path").replace(/^\/+/, "")), "folder");
  const target = targetOf(kustomization, scope);
  const workshop = scope.workshopFor(target);

  const edits: Layer = { fields: spec, folder, locate: (path) => locate(kustomization, ["spec", ...path]) };
  const own = kustomizationIn({ tree, folder })
    ? layerIn({ tree, folder })
    : generated({ tree, folder }, kustomization);
  const top = { ...own, fields: edited(own.fields, spec, { tree, folder }) };
  const built = await scope.once(() => kustomize({ tree, top, edits, isFlux: true }, workshop));
  const variables = variablesOf(
    kustomization,
    built.map(({ manifest }) => manifest),
    scope,
  );
  const manifests = built.flatMap((each) => substituted(each, variables)).filter((each) => !isIgnored(each));

  demandDecryption(kustomization, manifests);

  const labels = { [`${GROUP}/name`]: nameOf(kustomization), [`${GROUP}/namespace`]: namespaceOf(kustomization) };
  for (const manifest of manifests) {
    addMetadata(manifest, objectAt(spec, "commonMetadata"));
    addMetadata(manifest, { labels });
  }
  const homeless = manifests.find((each) => namespaceOf(each) === "" && isNamespaced(each, workshop.release));
  if (homeless) {
    const message =
      "An object names no namespace, and Flux gives it none, so it is not applied. It was judged in the default one. Set a namespace, or targetNamespace.";
    scope.note(note("namespace-unset", message, sourceOf(homeless)));
  }
  return inSendingOrder(manifests).map((manifest) => ({
    manifest,
    target,
    handling: handlingOf(manifest, kustomization),
  }));
}

/** Flux refuses all of a Kustomization that has a Secret which it was not told to decrypt. */
function demandDecryption(kustomization: Manifest, manifests: readonly Manifest[]): void {
  const secret = manifests.find((each) => groupKindOf(each) === "Secret" && isEncrypted(each));
  if (!secret) return;
  // One that deploys itself may get the setting from a patch of its own.
  const forms = [kustomization, ...manifests.filter((each) => identityOf(each) === identityOf(kustomization))];
  if (forms.some((each) => textAt(each, "spec", "decryption", "provider") !== "")) return;
  throw new RenderFault(`Secret ${nameOf(secret)} is encrypted with SOPS, and Flux refuses it without spec.decryption`);
}

/** Flux takes every YAML file below the path, and builds a folder that has a kustomization as one. */
function generated({ tree, folder }: Place, kustomization: Manifest): Layer {
  const hasOwn = (inner: string) => kustomizationIn({ tree, folder: inner }) !== undefined;
  const resources = walk(tree, folder, (inner) => !hasOwn(inner))
    .filter(({ type, path }) => (type === "folder" ? hasOwn(path) : /\.ya?ml$/.test(path)))
    .map(({ path }) => `./${relative(`/${folder}`, `/${path}`)}`);
  return { fields: { resources }, folder, locate: () => locate(kustomization, ["spec", "path"]) };
}

/** Of a patch in a Flux object, only the text counts: it cannot name a file. */
export function inlinePatches(holder: Json | undefined): Json[] {
  return listAt(holder, "patches").map((each) => {
    const { patch, target } = objectAt(each);
    return { patch, target };
  });
}

function edited(fields: JsonObject, spec: JsonObject, { tree, folder }: Place): JsonObject {
  const components = textsAt(spec, "components").filter((component) => {
    if (isRemote(component)) throw new RenderFault(`the component ${component} must be local and relative`);
    return !isOn(spec, "ignoreMissingComponents") || tree.find(pathFrom(folder, component));
  });
  return {
    ...fields,
    namespace: textAt(spec, "targetNamespace") || fields.namespace,
    namePrefix: textAt(spec, "namePrefix") || fields.namePrefix,
    nameSuffix: textAt(spec, "nameSuffix") || fields.nameSuffix,
    patches: [...listAt(fields, "patches"), ...inlinePatches(spec)],
    components: [...listAt(fields, "components"), ...components],
    images: withImages(listAt(fields, "images"), listAt(spec, "images"), "merge"),
    buildMetadata: spec.buildMetadata ?? fields.buildMetadata,
  };
}

/** A label does as well as an annotation. */
function settingOf(manifest: Manifest, name: string): string {
  const key = `${GROUP}/${name}`;
  return (annotationOf(manifest, key) || textAt(manifest, "metadata", "labels", key)).toLowerCase();
}

/** It edits the text, in which kustomize has already dropped the quotes that it thought needless. */
function substituted({ manifest, text, reread }: Built, variables: Variables | undefined): Manifest[] {
  if (!variables || !text.includes("$") || settingOf(manifest, "substitute") === "disabled") return [manifest];
  try {
    return reread(substitute(text, variables));
  } catch (error) {
    if (!(error instanceof RenderFault)) throw error;
    throw new RenderFault(`in substituting ${manifest.kind} ${nameOf(manifest)}: ${error.message}`, sourceOf(manifest));
  }
}

function isIgnored(manifest: Manifest): boolean {
  return settingOf(manifest, "ssa") === "ignore" || settingOf(manifest, "reconcile") === "disabled";
}

function handlingOf(manifest: Manifest, kustomization: Manifest): Handling {
  const isForced = isOn(kustomization, "spec", "force") || settingOf(manifest, "force") === "enabled";
  return {
    apply: "server",
    fieldManager: "kustomize-controller",
    forceConflicts: true,
    ...senderOf(kustomization, "kustomize-controller"),
    existing: settingOf(manifest, "ssa") === "ifnotpresent" ? "kept" : isForced ? "forced" : undefined,
    isPruned: isOn(kustomization, "spec", "prune") && settingOf(manifest, "prune") !== "disabled",
  };
}
