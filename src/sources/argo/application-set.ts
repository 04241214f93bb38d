// The Applications that an ApplicationSet's controller makes.
import { cloneJson, isObject, type Json, type JsonObject, listAt, mergePatch } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { serviceAccountUser } from "../../api/request.js";
import { locate, recordLocator, sourceOf } from "../../manifest/source.js";
import { isOn, objectAt, textAt, textsAt } from "../fields.js";
import { mergeValues } from "../helm/values.js";
import { documentsIn } from "../kustomize/kustomization.js";
import { type Handling, nameOf, namespaceOf } from "../render/deployed.js";
import { RenderFault } from "../render/failures.js";
import type { Output, Scope } from "../render/scope.js";
import { checkCount, Generators, typeOf } from "./generators.js";
import { type Dialect, fill } from "./templates.js";

export async function renderApplicationSet(set: Manifest, scope: Scope): Promise<Output[]> {
  const spec = objectAt(set, "spec");
  const dialect: Dialect = {
    isGo: isOn(spec, "goTemplate"),
    isStrict: textsAt(spec, "goTemplateOptions").includes("missingkey=error"),
    tools: scope.workshopFor(scope.target).tools,
  };
  const generators = new Generators(dialect, scope);
  const applications: Manifest[] = [];
  for (const generator of listAt(spec, "generators")) {
    const template = mergeValues(objectAt(spec, "template"), withoutEmpty(objectAt(typeOf(generator)[1], "template")));
    const filled = await fill(
      { template, patch: textAt(spec, "templatePatch") },
      await generators.of(generator),
      dialect,
    );
    checkCount(applications.length + filled.length);
    for (const each of filled) applications.push(applicationOf(each, set));
  }
  const names = new Set<string>();
  const twice = applications.map(nameOf).find((name) => names.size === names.add(name).size);
  if (twice !== undefined) throw new RenderFault(`it makes two Applications named ${twice}`);

  const handling: Handling = {
    userInfo: serviceAccountUser("argocd", "argocd-applicationset-controller"),
    isAdmin: true,
    cascades: !isOn(spec, "syncPolicy", "preserveResourcesOnDeletion"),
    isPruned: !/^create-(?:only|update)$/.test(textAt(spec, "syncPolicy", "applicationsSync")),
  };
  return applications.map((manifest) => ({ manifest, target: scope.target, handling }));
}

/** A generator's template must name the required fields, and those that it leaves empty do not count. */
function withoutEmpty(template: JsonObject): JsonObject {
  const entries = Object.entries(template).filter(([, value]) => value !== "" && value !== null);
  return Object.fromEntries(entries.map(([key, value]) => [key, isObject(value) ? withoutEmpty(value) : value]));
}

function applicationOf(filled: Json, set: Manifest): Manifest {
  const patches = documentsIn(textAt(filled, "patch"));
  if (!patches) throw new RenderFault("its templatePatch does not give YAML");
  const body = patches.reduce(mergePatch, objectAt(filled, "template"));
  const metadata = { ...objectAt(body, "metadata"), namespace: namespaceOf(set) || undefined };
  const application = cloneJson({
    apiVersion: "argoproj.io/v1alpha1",
    kind: "Application",
    metadata,
    spec: objectAt(body, "spec"),
  });
  recordLocator(application, {
    source: () => sourceOf(set),
    locate: (path) => locate(set, ["spec", "template", ...path]),
  });
  return application;
}
