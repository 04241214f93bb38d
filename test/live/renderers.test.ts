// What needs the real helm and kustomize. The only server is a mock on loopback.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { CheckReport } from "../../src/index.js";
import { configMap, KNOWN_REGISTRY, workload } from "../sources/manifests.js";
import {
  application,
  applicationSet,
  changedRepository,
  chartWith,
  complaints,
  type Files,
  fluxKustomization,
  helmRelease,
  OWN_SOURCE,
  render,
  repositoryWith,
  titleOf,
} from "../sources/repository.js";
import { useRenderers } from "./repositories/programs.js";

useRenderers();

/** A ConfigMap that shows a chart's values. */
const ECHO = `apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Release.Name }}}
data: {values: {{ .Values | toJson | quote }}}
`;

const rendered = (files: Files, settings = {}) => render(repositoryWith(files), { showObjects: true, ...settings });
const titles = ({ results }: CheckReport, kind: string) =>
  results.filter((result) => result.kind === kind).map(titleOf);

function valuesOf(report: CheckReport, name: string): unknown {
  expect(report.errors).toEqual([]);
  const data = report.results.find((result) => result.kind === "ConfigMap" && result.name === name)?.object?.data;
  return JSON.parse((data as { values: string }).values);
}

function packed(files: Files): string {
  const folder = repositoryWith(files);
  execFileSync("helm", ["package", join(folder, "chart"), "-d", folder]);
  return folder;
}

describe("a HelmRelease", () => {
  test("takes values from every source, the strongest last", async () => {
    const report = await rendered({
      ...chartWith(ECHO, { "values.yaml": "dropped: 1", "other.yaml": "{a: file, b: file, c: file, d: file}" }),
      "values.yaml": `${configMap("values", { "values.yaml": "{b: from, c: from}", one: "'7'" }, "flux-system")}`,
      "release.yaml": helmRelease("own", {
        chart: { spec: { chart: "./chart", sourceRef: OWN_SOURCE, valuesFiles: ["chart/other.yaml"] } },
        valuesFrom: [
          { kind: "ConfigMap", name: "values", valuesKey: "one", targetPath: "d" },
          { kind: "ConfigMap", name: "values" },
          { kind: "Secret", name: "absent", optional: true },
        ],
        values: { c: "inline", d: "inline" },
      }),
    });
    expect(valuesOf(report, "own")).toEqual({ a: "file", b: "from", c: "inline", d: "7" });
    expect(complaints(report)).toEqual([]);
  });

  test("shortens a long name, makes its namespace, and sends the hooks of an install", async () => {
    const hook = (event: string) =>
      `---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: ${event}, annotations: {helm.sh/hook: ${event}}}}\n`;
    const report = await rendered({
      ...chartWith(ECHO + hook("pre-install") + hook("pre-delete") + hook("test")),
      "release.yaml": helmRelease("with-a-nice-object-name", {
        targetNamespace: "a-very-lengthy-target-namespace",
        install: { createNamespace: true },
      }),
    });
    // The example of Flux's manual.
    expect(report.results.slice(1).map(({ name }) => name)).toEqual([
      "a-very-lengthy-target-namespace",
      "a-very-lengthy-target-namespace-with-a-n-97af5d7f41f3",
      "pre-install",
    ]);
  });

  test("is denied nothing for values that are not known", async () => {
    const report = await rendered({
      ...chartWith(workload({ image: "{{ .Values.image }}" })),
      "policy.yaml": KNOWN_REGISTRY,
      "release.yaml": helmRelease("own", {
        values: { image: "web" },
        valuesFrom: [{ kind: "Secret", name: "elsewhere" }],
      }),
    });
    expect(report.summary.denied).toBe(0);
    expect(complaints(report)).toContainEqual(expect.stringContaining("value-unknown: The values in Secret elsewhere"));
  });

  test("is told the release, and the CRDs that another chart brings", async () => {
    const crd = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com}, spec: {group: example.com, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`;
    const asking = ECHO.replace(
      ".Values",
      '(list .Capabilities.KubeVersion.Minor (.Capabilities.APIVersions.Has "example.com/v1/Widget"))',
    );
    const report = await rendered(
      {
        ...chartWith(asking),
        "crds/Chart.yaml": "{apiVersion: v2, name: crds, version: 1.0.0}",
        "crds/crds/widget.yaml": `---\n${crd}`,
        "release.yaml":
          helmRelease("own", {}) + helmRelease("crds", { chart: { spec: { chart: "crds", sourceRef: OWN_SOURCE } } }),
      },
      { kubeVersion: "1.31" },
    );
    expect(valuesOf(report, "own")).toEqual(["31", true]);
  });

  test("that is renamed is installed anew", async () => {
    const chart = chartWith(workload().replaceAll('"app":"web"', '"app":"{{ .Release.Name }}"'));
    const folder = changedRepository(
      { ...chart, "release.yaml": helmRelease("own", {}) },
      { "release.yaml": helmRelease("own", { releaseName: "other" }) },
    );
    const { results } = await render(folder, { since: "HEAD" });
    expect(results.filter(({ kind }) => kind === "Deployment")).toMatchObject([{ operation: "CREATE", allowed: true }]);
  });

  test("fails where its values break the chart's schema", async () => {
    const schema = { "values.schema.json": '{"properties": {"count": {"type": "integer"}}}' };
    const report = await rendered({
      ...chartWith(ECHO, schema),
      "release.yaml": helmRelease("own", { values: { count: "a" } }),
    });
    expect(report.errors).toMatchObject([
      { message: expect.stringMatching(/^HelmRelease own: helm failed: .*schema/), source: { file: "release.yaml" } },
    ]);
  });
});

test("a chart's dependencies come from the repository and from --charts", async () => {
  const report = await rendered(
    {
      "library/Chart.yaml": "{apiVersion: v2, name: library, version: 1.0.0}",
      "library/templates/a.yaml": `---\n${configMap("library")}`,
      "shop/Chart.yaml": `{apiVersion: v2, name: shop, version: 1.0.0, dependencies: [
        {name: library, version: 1.0.0, repository: "file://../library"},
        {name: own, alias: cache, version: ">=0.5, <2", repository: "https://charts.example.invalid"}]}`,
      "shop/values.yaml": "cache: {size: 2}",
    },
    { charts: packed(chartWith(ECHO)) },
  );
  expect(valuesOf(report, "shop")).toMatchObject({ size: 2 });
  expect(report.results.find(({ name }) => name === "library")?.source?.file).toBe("library/templates/a.yaml");
});

test("an Application's values, with a second source and its variables", async () => {
  const helm = {
    valueFiles: ["/values/*.yaml", "$ARGOCD_APP_NAME.yaml"],
    values: "c: ignored",
    valuesObject: { c: "object", d: "object" },
    parameters: [
      { name: "d", value: "$ARGOCD_APP_NAME,$HOME" },
      { name: "e", value: "1", forceString: true },
    ],
  };
  const report = await rendered({
    ...chartWith(ECHO, { "own.yaml": "b: own" }),
    "values/a.yaml": "{a: 1, b: 1}",
    "app.yaml": application("own", { path: "chart", helm }),
  });
  expect(valuesOf(report, "own")).toEqual({ a: 1, b: "own", c: "object", d: "own,", e: "1" });
});

describe("an ApplicationSet's Go templates", () => {
  const set = (name: string) => ({
    "app/a.yaml": configMap("a"),
    "set.yaml": applicationSet(
      {
        goTemplate: true,
        goTemplateOptions: ["missingkey=error"],
        generators: [{ list: { elements: [{ branch: "Fix/The_Long name" }] } }],
      },
      name,
      { path: "app" },
    ),
  });

  test("have Argo CD's own functions", async () => {
    const report = await rendered(set('{{ normalize .branch }}.{{ .branch | slugify 10 }}.{{ "normalize" }}'));
    expect(titles(report, "Application")).toEqual([
      "in-cluster Application argocd/fix-the-long-name.fix-the.normalize",
    ]);
  });

  test("know a missing key, and neither the environment nor DNS", async () => {
    vi.stubEnv("DEPLOY_TOKEN", "kept");
    expect(complaints(await rendered(set("{{ .missing }}")))).toEqual([
      expect.stringContaining("a parameter is missing"),
    ]);
    expect(complaints(await rendered(set('{{ env "DEPLOY_TOKEN" }}')))).toEqual([
      expect.stringContaining('"env" not defined'),
    ]);
    expect(titles(await rendered(set('a{{ getHostByName "localhost" }}')), "Application")).toEqual([
      "in-cluster Application argocd/a",
    ]);
  });
});

test.for<[string, Files]>([
  [
    "overlay/kustomization.yaml",
    {
      "overlay/kustomization.yaml":
        "resources: [../base]\nnamePrefix: a-\nimages: [{name: registry.example/web, newName: web}]",
    },
  ],
  [
    "overlay/patch.yaml",
    {
      "overlay/kustomization.yaml": "resources: [../base]\npatches: [{path: patch.yaml, target: {kind: Deployment}}]",
      "overlay/patch.yaml": "- {op: add, path: /spec/template/spec/containers/-, value: {name: b, image: b}}",
    },
  ],
  [
    "overlay/patch.yaml",
    {
      "overlay/kustomization.yaml": "resources: [../base]\ntransformers: [../plugins]",
      "plugins/kustomization.yaml": "resources: [patch.yaml]",
      "plugins/patch.yaml": "apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: a}\npath: patch.yaml",
      "overlay/patch.yaml": workload({ image: "web" }),
    },
  ],
])("the file to edit is %s (%#)", async ([file, files]) => {
  const base = {
    "base/kustomization.yaml": "resources: [web.yaml]",
    "base/web.yaml": workload(),
    "policy.yaml": KNOWN_REGISTRY,
  };
  const report = await rendered({ ...base, ...files });
  expect(complaints(report)).toEqual([]);
  expect(report.results.filter(({ allowed }) => !allowed)).toMatchObject([{ source: { file } }]);
});

test("a kustomization's chart is rendered, and patched", async () => {
  const kustomization =
    "namePrefix: a-\nhelmGlobals: {chartHome: ..}\nhelmCharts: [{name: chart, releaseName: own, valuesInline: {a: 1}}]";
  const report = await rendered({ ...chartWith(ECHO), "app/kustomization.yaml": kustomization });
  expect(report.results).toMatchObject([{ name: "a-own", source: { file: "chart/templates/all.yaml" } }]);
  expect(valuesOf(report, "a-own")).toEqual({ a: 1 });
});

test("Flux's sources leave out what is ignored, and copy artifacts together", async () => {
  const copy = [{ from: "@own/apps/**", to: "@artifact/inner/" }];
  const spec = { sources: [{ alias: "own", ...OWN_SOURCE }], artifacts: [{ name: "apps", copy }] };
  const report = await rendered({
    ".sourceignore": "/*\n!/apps/\n!/clusters/\nvalues.yaml",
    "apps/a.yaml": configMap("a", {}, "default"),
    "apps/values.yaml": "not: a manifest",
    "apps/.sops.yaml": "creation_rules: []",
    "clusters/eu/artifacts.yaml": JSON.stringify({
      apiVersion: "source.extensions.fluxcd.io/v1beta1",
      kind: "ArtifactGenerator",
      metadata: { name: "a" },
      spec,
    }),
    "clusters/eu/sync.yaml": fluxKustomization("apps", {
      path: "./inner",
      sourceRef: { kind: "ExternalArtifact", name: "apps" },
    }),
  });
  expect(complaints(report)).toEqual([]);
  expect(report.results.filter(({ kind }) => kind === "ConfigMap")).toMatchObject([
    { cluster: "eu", source: { file: "apps/a.yaml" } },
  ]);
});

test("a Flux entry point that deploys itself is followed as it comes out", async () => {
  const own = fluxKustomization("flux-system", { path: "./clusters/eu", postBuild: { substitute: { STAGE: "live" } } });
  const report = await rendered({
    "clusters/eu/kustomization.yaml": "resources: [sync.yaml]",
    "clusters/eu/sync.yaml": own + fluxKustomization("apps", { path: `./apps/$\{STAGE}` }),
    "apps/live/a.yaml": configMap("a", {}, "default"),
  });
  expect([complaints(report), titles(report, "ConfigMap")]).toEqual([[], ["eu ConfigMap default/a"]]);
});

test("since a revision, Flux prunes, forces and keeps as it is told", async () => {
  const annotated = (name: string, key: string, value: string) =>
    JSON.stringify({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name, annotations: { [`kustomize.toolkit.fluxcd.io/${key}`]: value } },
    });
  const before = {
    "sync.yaml": fluxKustomization("app", { path: "./app", prune: true, force: true, targetNamespace: "default" }),
    "app/web.yaml": workload(),
    "app/gone.yaml": configMap("gone"),
    "app/kept.yaml": annotated("kept", "prune", "disabled"),
    "app/once.yaml": annotated("once", "ssa", "IfNotPresent"),
  };
  const changes = {
    "app/gone.yaml": null,
    "app/kept.yaml": null,
    "app/web.yaml": workload().replaceAll('"app":', '"name":'),
  };
  const report = await render(changedRepository(before, changes), { since: "HEAD", pods: false });
  expect(report.results.slice(1).map((result) => [titleOf(result), result.allowed])).toEqual([
    ["default Deployment default/web", true],
    ["default DELETE ConfigMap default/gone", true],
  ]);
});

test("only --fetch reaches a remote chart or file, and nothing reaches a schema's reference", async () => {
  const requests: string[] = [];
  const served = new Map<string, string | Buffer>();
  const server = createServer(({ url = "" }, response) => {
    requests.push(url);
    response.writeHead(served.has(url) ? 200 : 404).end(served.get(url));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const folder = packed(chartWith(ECHO, { "values.schema.json": JSON.stringify({ $ref: `${url}/schema.json` }) }));
  served.set("/own-1.0.0.tgz", readFileSync(join(folder, "own-1.0.0.tgz")));
  served.set(
    "/index.yaml",
    "{apiVersion: v1, entries: {own: [{apiVersion: v2, name: own, version: 1.0.0, urls: [own-1.0.0.tgz]}]}}",
  );
  served.set("/remote.yaml", configMap("remote"));
  vi.stubEnv("HELM_CACHE_HOME", folder);
  const files = {
    "app.yaml": application("chart", { repoURL: url, chart: "own", targetRevision: "1.x" }),
    "base/kustomization.yaml": `resources: ['${url}/remote.yaml']`,
  };

  expect(complaints(await rendered(files))).toEqual([
    expect.stringContaining("--fetch"),
    expect.stringContaining("--fetch"),
  ]);
  expect(titles(await rendered(files, { charts: folder }), "ConfigMap")).toEqual([
    "in-cluster ConfigMap default/chart",
  ]);
  expect(requests).toEqual([]);
  expect(titles(await rendered(files, { fetch: true }), "ConfigMap")).toHaveLength(2);
  expect(requests.sort()).toEqual(["/index.yaml", "/own-1.0.0.tgz", "/remote.yaml"]);
});
