import { dirname } from "pathe";
import { isObject, listAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { isOn, objectAt, textAt, textsAt } from "../fields.js";
import type { Chart } from "../helm/charts.js";
import { template } from "../helm/template.js";
import { type Parameter, type Values, valuesInFile, valuesInText } from "../helm/values.js";
import { isRemote } from "../kustomize/kustomization.js";
import { nameOf } from "../render/deployed.js";
import { RenderFault, Unseen } from "../render/failures.js";
import type { Workshop } from "../render/scope.js";
import { type Place, pathFrom, textOf, walk } from "../render/tree.js";
import type { ApplicationSource } from "./application-source.js";

/** `top` is where a path with a leading slash starts. */
export async function renderChart(
  source: ApplicationSource,
  chart: Chart,
  top: Place,
  workshop: Workshop,
): Promise<Manifest[]> {
  const { application, locate, expand } = source;
  const helm = objectAt(source.fields, "helm");

  function fileAt(written: string): Place {
    const [, ref = "", rest = ""] = /^\$([^/]+)\/(.*)/.exec(written) ?? [];
    const referred = ref === "" ? undefined : source.referred(ref);
    const path = expand(referred ? rest : written);
    if (isRemote(path))
      throw new Unseen(`The values file ${path} is remote, and is never fetched. Put it in the repository.`);
    const { tree, folder } = referred ?? (path.startsWith("/") ? top : chart);
    return { tree, folder: pathFrom(folder, path.replace(/^\/+/, "")) };
  }

  const values: Values[] = [];
  for (const written of textsAt(helm, "valueFiles")) {
    const { tree, folder: pattern } = fileAt(written);
    const files = await matching({ tree, folder: pattern });
    if (files.length === 0 && !isOn(helm, "ignoreMissingValueFiles"))
      throw new RenderFault(`there is no values file ${tree.nameOf(pattern) ?? written}`);
    values.push(...files.map((file) => valuesInFile(tree, file)));
  }
  values.push(
    isObject(helm.valuesObject)
      ? { values: helm.valuesObject, locate: (path) => locate(["helm", "valuesObject", ...path]) }
      : valuesInText(textAt(helm, "values"), "helm.values", () => locate(["helm", "values"])),
  );

  const parameters = listAt(helm, "parameters").map((each, i): Parameter => {
    const value = expand(textAt(each, "value"));
    // Argo CD keeps a comma from splitting a value, except in a list.
    const escaped = /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, "\\,");
    return {
      name: textAt(each, "name"),
      value: escaped,
      isString: isOn(each, "forceString"),
      place: () => locate(["helm", "parameters", i]),
    };
  });
  const fromFiles = listAt(helm, "fileParameters").map((each, i): Parameter => {
    const { tree, folder: file } = fileAt(textAt(each, "path"));
    const value = textOf(tree, file).replace(/[\\,{]/g, "\\$&");
    return { name: textAt(each, "name"), value, isString: true, place: () => locate(["helm", "fileParameters", i]) };
  });
  const templated = await template(
    {
      chart,
      releaseName: textAt(helm, "releaseName") || nameOf(application),
      namespace: textAt(helm, "namespace") || textAt(application, "spec", "destination", "namespace"),
      values,
      parameters: [...parameters, ...fromFiles],
      withoutSchema: isOn(helm, "skipSchemaValidation"),
      kubeVersion: textAt(helm, "kubeVersion"),
      apiVersions: textsAt(helm, "apiVersions"),
      source: () => locate([]),
    },
    workshop,
  );
  return templated
    .filter(({ role }) => role !== "definition" || !isOn(helm, "skipCrds"))
    .map(({ manifest }) => manifest);
}

async function matching({ tree, folder: pattern }: Place): Promise<string[]> {
  if (tree.find(pattern)) return [pattern];
  const first = pattern.search(/[*?[]/);
  const start = dirname(`${pattern.slice(0, first)}x`);
  if (first < 0 || tree.find(start)?.type !== "folder") return [];
  const matches = (await import("picomatch")).default(pattern, { dot: true });
  return walk(tree, start).flatMap(({ type, path }) => (type === "file" && matches(path) ? path : []));
}
