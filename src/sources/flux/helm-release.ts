// What Flux's helm-controller makes of a HelmRelease.
import { type Json, type JsonObject, listAt, valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { locate, recordLocator, sourceOf } from "../../manifest/source.js";
import { isOn, objectAt, textAt, textsAt } from "../fields.js";
import type { Chart } from "../helm/charts.js";
import { type Templated, template } from "../helm/template.js";
import { type Parameter, type Values, valuesInFile, valuesInText } from "../helm/values.js";
import { kustomize } from "../kustomize/render.js";
import type { Layer } from "../kustomize/staging.js";
import {
  addMetadata,
  annotationOf,
  type Handling,
  identityOf,
  inSendingOrder,
  nameOf,
  namespaceOf,
} from "../render/deployed.js";
import { excusing, RenderFault, Unseen } from "../render/failures.js";
import { placeIn } from "../render/kinds.js";
import type { Output, Scope, Workshop } from "../render/scope.js";
import { pathFrom, tableTree } from "../render/tree.js";
import { entriesOf, STAND_IN, wholeDoubt } from "../render/unknown.js";
import { inlinePatches } from "./kustomization.js";
import { senderOf, targetOf } from "./sending.js";
import { artifactOf, sourceObject } from "./source.js";
import { willBeMade } from "./variables.js";

const LONGEST_NAME = 53;

export async function renderHelmRelease(release: Manifest, scope: Scope): Promise<Output[]> {
  const spec = objectAt(release, "spec");
  const target = targetOf(release, scope);
  const workshop = scope.workshopFor(target);
  const { chart, defaults } = await chartOf(release, scope, workshop);
  const { values, parameters, lack } = valuesOf(release, scope);
  const namespace = textAt(spec, "targetNamespace") || namespaceOf(release);
  const releaseName = textAt(spec, "releaseName") || (await composedName(release));

  const templated = await excusing(lack, () =>
    template(
      {
        chart,
        defaults,
        releaseName,
        namespace,
        values,
        parameters,
        withTests: isOn(spec, "test", "enable"),
        withoutSchema: isOn(spec, "install", "disableSchemaValidation"),
        source: () => sourceOf(release),
      },
      workshop,
    ),
  );
  const skipped = {
    resource: false,
    hook: isOn(spec, "install", "disableHooks") && isOn(spec, "upgrade", "disableHooks"),
    definition: textAt(spec, "install", "crds") === "Skip" || isOn(spec, "install", "skipCRDs"),
  };
  const isSent = ({ manifest, role }: Templated) =>
    !skipped[role] &&
    !(
      role === "hook" &&
      isOn(spec, "install", "disableHooks") &&
      !/upgrade|test/.test(annotationOf(manifest, "helm.sh/hook"))
    );
  const objects = await postRendered(templated.filter(isSent), release, workshop);

  const labels = {
    "helm.toolkit.fluxcd.io/name": nameOf(release),
    "helm.toolkit.fluxcd.io/namespace": namespaceOf(release),
  };
  const ownership = {
    labels: { "app.kubernetes.io/managed-by": "Helm" },
    annotations: { "meta.helm.sh/release-name": releaseName, "meta.helm.sh/release-namespace": namespace },
  };
  for (const { manifest, role } of objects) {
    placeIn(namespace, manifest, workshop.release);
    addMetadata(manifest, { labels });
    if (role === "resource")
      for (const added of [objectAt(spec, "commonMetadata"), ownership]) addMetadata(manifest, added);
  }
  const sending = {
    apply: "server",
    fieldManager: "helm-controller",
    forceConflicts: true,
    ...senderOf(release, "helm-controller"),
  } as const;
  const doubt = lack === undefined ? undefined : wholeDoubt(lack);
  const roles = new Map(objects.map(({ manifest, role }) => [manifest, role]));
  const outputs = inSendingOrder([...roles.keys()]).map((manifest): Output => {
    return { manifest, target, doubt, handling: { ...sending, ...lifeOf(manifest, roles.get(manifest), spec) } };
  });
  if (!isOn(spec, "install", "createNamespace")) return outputs;
  const made = { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace, labels: { name: namespace } } };
  recordLocator(made, {
    source: () => sourceOf(release),
    locate: () => locate(release, ["spec", "install", "createNamespace"]),
  });
  return [
    { manifest: made, target, isFallback: true, handling: { ...sending, existing: "kept", isPruned: false } },
    ...outputs,
  ];
}

function lifeOf(manifest: Manifest, role: Templated["role"] | undefined, spec: JsonObject): Handling {
  if (role === "hook") return { existing: "recreated", isPruned: false };
  if (role === "resource") return { isPruned: annotationOf(manifest, "helm.sh/resource-policy") !== "keep" };
  return { existing: textAt(spec, "upgrade", "crds") === "CreateReplace" ? undefined : "kept", isPruned: false };
}

async function composedName(release: Manifest): Promise<string> {
  const name = [textAt(release, "spec", "targetNamespace"), nameOf(release)].filter(Boolean).join("-");
  if (name.length <= LONGEST_NAME) return name;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(name)));
  return `${name.slice(0, 40)}-${Array.from(digest.slice(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

async function chartOf(
  release: Manifest,
  scope: Scope,
  { charts }: Workshop,
): Promise<{ chart: Chart; defaults?: Values[] }> {
  const reference = valueAt(release, "spec", "chartRef");
  let [spec, namespace] = [valueAt(release, "spec", "chart", "spec"), namespaceOf(release)];
  if (!reference === !spec) throw new RenderFault("it must have either chart or chartRef");
  if (textAt(reference, "kind") === "ExternalArtifact") {
    return { chart: await charts.local(await artifactOf(reference, namespace, scope)) };
  }
  if (reference) {
    const source = sourceObject(reference, namespace, scope);
    if (!source)
      throw new Unseen(
        `Its chart's source, ${textAt(reference, "kind")} ${textAt(reference, "name")}, is not in the repository. Supply it with -p.`,
      );
    if (source.kind === "OCIRepository") return { chart: await charts.remote(chartInRegistry(source)) };
    [spec, namespace] = [source.spec, namespaceOf(source)];
  }

  const [name, sourceRef] = [textAt(spec, "chart"), valueAt(spec, "sourceRef")];
  const isRemote = textAt(sourceRef, "kind") === "HelmRepository";
  const url = isRemote ? textAt(sourceObject(sourceRef, namespace, scope), "spec", "url") : "";
  const artifact = isRemote ? undefined : await artifactOf(sourceRef, namespace, scope);
  const chart = await (artifact
    ? charts.local({ tree: artifact.tree, folder: pathFrom(artifact.folder, name.replace(/^\/+/, "")) })
    : charts.remote({ name, version: textAt(spec, "version"), url }));
  const { tree, folder } = artifact ?? chart;
  const files = [textAt(spec, "valuesFile") || [], textsAt(spec, "valuesFiles")]
    .flat()
    .map((file) => pathFrom(folder, file));
  const present = isOn(spec, "ignoreMissingValuesFiles") ? files.filter((file) => tree.find(file)) : files;
  return { chart, defaults: present.length > 0 ? present.map((file) => valuesInFile(tree, file)) : undefined };
}

function chartInRegistry({ spec }: Manifest): { name: string; version: string; url: string } {
  const [, url = "", name = ""] = /^(.*)\/([^/]+)\/*$/.exec(textAt(spec, "url")) ?? [];
  // A tag cannot hold a plus.
  const version = textAt(spec, "ref", "semver") || textAt(spec, "ref", "tag").replace("_", "+");
  if (version === "" && textAt(spec, "ref", "digest"))
    throw new Unseen(`The chart ${name} is named by its digest alone. Add its tag.`);
  return { name, url, version: version === "latest" ? "" : version };
}

/** `lack` says which values could not be had. */
function valuesOf(release: Manifest, scope: Scope): { values: Values[]; parameters: Parameter[]; lack?: string } {
  const namespace = namespaceOf(release);
  const [values, parameters]: [Values[], Parameter[]] = [[], []];
  let lack: string | undefined;
  for (const reference of listAt(release, "spec", "valuesFrom")) {
    const [kind, name, path] = [textAt(reference, "kind"), textAt(reference, "name"), textAt(reference, "targetPath")];
    const key = textAt(reference, "valuesKey") || "values.yaml";
    const holder = scope.find(kind, namespace, name, "values");
    if (!holder && isOn(reference, "optional") && !willBeMade(kind, namespace, name, scope)) continue;
    const text = holder ? entriesOf(holder).get(key) : STAND_IN;
    // Flux's manual calls this an error, and its newer controllers pass over it.
    if (text === undefined && isOn(reference, "optional")) {
      scope.note(
        note(
          "value-unknown",
          `${kind} ${name} has no key ${key}. It is optional, which not every release of Flux lets excuse that.`,
        ),
      );
      continue;
    }
    if (text === undefined) throw new RenderFault(`${kind} ${name} has no key ${key}`);
    const place = () => locate(holder ?? release, holder ? ["data", key] : ["spec", "valuesFrom"]);
    if (path !== "") parameters.push({ name: path, ...parameterOf(text, reference), place });
    else if (text !== STAND_IN) values.push(valuesInText(text, `${key} of ${kind} ${name}`, place));
    else
      lack = `The values in ${kind} ${name} are encrypted, or are not in the repository. Supply it, in the clear, with -p.`;
  }
  values.push({
    values: objectAt(release, "spec", "values"),
    locate: (path) => locate(release, ["spec", "values", ...path]),
  });
  return { values, parameters, lack };
}

function parameterOf(text: string, reference: Json): Pick<Parameter, "value" | "isString"> {
  if (isOn(reference, "literal")) return { value: text.replace(/[\\,[\]{}]/g, "\\$&"), isString: true };
  const isQuoted = /^(['"]).*\1$/s.test(text);
  return { value: isQuoted ? text.replace(/^['"]+|['"]+$/g, "") : text, isString: isQuoted };
}

async function postRendered(
  templated: readonly Templated[],
  release: Manifest,
  workshop: Workshop,
): Promise<Templated[]> {
  const renderers = listAt(release, "spec", "postRenderers");
  const seesHooks = textAt(release, "spec", "postRenderStrategy") !== "nohooks";
  const resources = new Set(
    templated.filter(({ role }) => role === "resource").map(({ manifest }) => identityOf(manifest)),
  );
  // kustomize takes no object without a name, nor two of one name.
  const isSeen = ({ manifest, role }: Templated) =>
    role === "resource" ||
    (role === "hook" &&
      seesHooks &&
      nameOf(manifest) !== "" &&
      resources.size < resources.add(identityOf(manifest)).size);
  const seen = templated.filter(isSeen);
  if (renderers.length === 0 || seen.length === 0) return [...templated];

  let objects = seen.map(({ manifest }) => manifest);
  for (const [i, renderer] of renderers.entries()) {
    const fields = {
      patches: inlinePatches(objectAt(renderer, "kustomize")),
      images: listAt(renderer, "kustomize", "images"),
    };
    const top: Layer = {
      fields,
      folder: ".",
      locate: (path) => locate(release, ["spec", "postRenderers", i, "kustomize", ...path]),
    };
    objects = (await kustomize({ tree: tableTree(new Map()), top, objects, isFlux: true }, workshop)).map(
      ({ manifest }) => manifest,
    );
  }
  const sent = new Set(seen);
  const rendered = objects.map(
    (manifest): Templated => ({ manifest, role: annotationOf(manifest, "helm.sh/hook") ? "hook" : "resource" }),
  );
  return [...templated.filter((each) => !sent.has(each)), ...rendered];
}
