import { mentions, stringifyJson } from "../../api/json.js";
import type { Manifest, Source } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { recordLocator } from "../../manifest/source.js";
import { annotationOf } from "../render/deployed.js";
import { excusing, RenderFault } from "../render/failures.js";
import { builtInApis } from "../render/kinds.js";
import type { Workshop } from "../render/scope.js";
import { documentTexts, type Tools } from "../render/tools.js";
import { decoded } from "../render/tree.js";
import { STAND_IN } from "../render/unknown.js";
import type { Chart } from "./charts.js";
import { templateLocator } from "./locator.js";
import { mergeValues, type Parameter, type Values } from "./values.js";

export interface Installation {
  readonly chart: Chart;
  readonly releaseName: string;
  readonly namespace: string;
  /** The weakest first. */
  readonly values: readonly Values[];
  readonly parameters?: readonly Parameter[];
  /** These take the place of the chart's `values.yaml`. */
  readonly defaults?: readonly Values[];
  readonly withTests?: boolean;
  readonly withoutSchema?: boolean;
  /** In place of the cluster's. */
  readonly kubeVersion?: string;
  readonly apiVersions?: readonly string[];
  /** Where the installation is asked for. */
  source(): Source | undefined;
}

export interface Templated {
  readonly manifest: Manifest;
  /** A hook runs at an install or an upgrade. A definition comes from the chart's `crds` folder. */
  readonly role: "resource" | "hook" | "definition";
}

const RELEASE_NAME = /^[a-z\d](?:[a-z\d.-]{0,51}[a-z\d])?$/;

/** What `helm template` gives, without the hooks that no deployment runs. */
export async function template(installation: Installation, workshop: Workshop): Promise<Templated[]> {
  const { chart, releaseName, namespace, parameters = [], defaults, withTests, withoutSchema } = installation;
  if (!RELEASE_NAME.test(releaseName)) throw new RenderFault(`"${releaseName}" is no valid name for a Helm release`);
  const custom = chart.wantedApis ? workshop.customApis(chart.wantedApis) : [];
  const apis = [
    ...(chart.wantedApis ? builtInApis(workshop.release) : []),
    ...custom,
    ...(installation.apiVersions ?? []),
  ];
  const merged = (layers: readonly Values[]) => layers.map((each) => each.values).reduce(mergeValues, {});
  const values = merged(installation.values);

  const files = new Map<string, string | Uint8Array>([["values.json", stringifyJson(values)]]);
  for (const [path, content] of chart.files) {
    if (!(withoutSchema && path.endsWith("values.schema.json"))) files.set(`chart/${path}`, content);
  }
  if (defaults) files.set("chart/values.yaml", stringifyJson(merged(defaults)));
  if (chart.lacksSchema && !withoutSchema) {
    workshop.note(
      note(
        "values-not-validated",
        "A chart's values.schema.json refers to other documents, so its values were not held against it.",
      ),
    );
  }

  // Text from the repository stands only after an `=`. A Helm too old to keep DNS off refuses that flag.
  const args = [
    "template",
    releaseName,
    { file: "chart" },
    "--values",
    { file: "values.json" },
    `--namespace=${namespace || "default"}`,
    `--kube-version=${installation.kubeVersion || `${workshop.release.name}.0`}`,
    "--include-crds",
    "--enable-dns=false",
    ...(withTests ? [] : ["--skip-tests"]),
    ...apis.map((api) => `--api-versions=${api}`),
    ...parameters.map(({ name, value, isString }) => `--set${isString ? "-string" : ""}=${name}=${value}`),
  ];
  const absent = chart.wantedApis?.find((api) => !apis.includes(api));
  const hasStandIn = mentions([values, ...parameters.map(({ value }) => value)], STAND_IN);
  const lack = hasStandIn ? "Some of the chart's values are not known." : undefined;
  const output = await excusing(lack, () =>
    workshop.tools.helm({ args, files }).catch((error: unknown) => {
      const isAboutApis =
        absent &&
        error instanceof RenderFault &&
        /execution error/.test(error.message) &&
        /\bCRDs?\b|\bAPI|\/v\d|install|deploy/i.test(error.message);
      return excusing(
        isAboutApis ? `The chart asks for ${absent}, whose CRD is not at hand; supply it with -p.` : undefined,
        () => Promise.reject(error),
      );
    }),
  );
  return objectsOf(decoded(output), installation, workshop.tools);
}

function objectsOf(output: string, installation: Installation, tools: Tools): Templated[] {
  let file = "";
  return documentTexts(output).flatMap((text) => {
    file = /^# Source: (.*)/.exec(text)?.[1] ?? file;
    const from = file;
    return tools.objectsIn(text, `what ${from} gives`).flatMap((manifest): Templated | [] => {
      recordLocator(manifest, templateLocator(manifest, from, installation));
      if (/^[^/]+\/(?:charts\/[^/]+\/)*crds\//.test(from)) return { manifest, role: "definition" };
      const events = annotationOf(manifest, "helm.sh/hook");
      if (events === "") return { manifest, role: "resource" };
      return /install|upgrade|test/.test(events) ? { manifest, role: "hook" } : [];
    });
  });
}
