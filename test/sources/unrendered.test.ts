// What `check` makes of a repository that it does not render.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type CheckReport, memoryHost, runCheck } from "../../src/index.js";
import { nodeHost } from "../../src/node.js";
import { folderWith } from "../cli/kadmit.js";
import { configMap, KNOWN_REGISTRY, workload } from "./manifests.js";

const check = (files: Record<string, string>, paths = ["."]) => runCheck({ paths }, memoryHost(files));

function outcome({ results, notes, errors }: CheckReport) {
  const all = [...notes, ...results.flatMap((result) => result.notes)];
  return {
    errors,
    denied: results
      .flatMap(({ findings }) => findings.filter(({ action }) => action === "deny"))
      .map(({ message }) => message),
    unchecked: all
      .filter(({ code, unchecked }) => unchecked && code !== "not-kustomized")
      .map(({ message }) => message),
  };
}

const doubted = (text: string) => ({
  errors: [],
  denied: [],
  unchecked: expect.arrayContaining([expect.stringContaining(text)]),
});
const denied = (text: string) => ({ errors: [], denied: expect.arrayContaining([expect.stringContaining(text)]) });

describe("a base that is not valid as written", () => {
  const patch = (container: object) =>
    JSON.stringify({
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name: "web" },
      spec: { template: { spec: { containers: [{ name: "main", ...container }] } } },
    });
  const imageless = workload({ image: undefined });
  const unselected = JSON.stringify({
    ...JSON.parse(workload()),
    spec: { template: { spec: JSON.parse(workload()).spec.template.spec } },
  });
  const namespace = '{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "_"}}';
  const operation = "[{op: add, path: /spec/template/spec/containers/0/image, value: a}]";
  const overlaid = (resource: string, overlay: string, more = {}) =>
    check({
      "base/kustomization.yaml": "resources: [resource.yaml]",
      "base/resource.yaml": resource,
      "overlay/kustomization.yaml": `resources: [../base]\n${overlay}`,
      ...more,
    });

  test.for<[string, string, string, object?]>([
    ["metadata.name", configMap("-settings"), "namePrefix: shop"],
    ["metadata.name", configMap("settings-"), "nameSuffix: v2"],
    ["metadata.name", namespace, "namespace: shop"],
    ["spec.selector", unselected, "labels: [{pairs: {app: web}, includeSelectors: true}]"],
    ["image", imageless, "patches: [{path: patch.yaml}]", { "overlay/patch.yaml": patch({ image: "a" }) }],
    ["image", imageless, `patches: [{target: {kind: Deployment}, patch: '${operation}'}]`],
    [
      "image",
      imageless,
      "replacements: [{targets: [{select: {name: web}, fieldPaths: ['spec.template.spec.containers.[name=main].image']}]}]",
    ],
    [
      "image",
      imageless,
      "components: [../part]",
      { "part/kustomization.yaml": `kind: Component\npatches: [{patch: '${patch({ image: "a" })}'}]` },
    ],
  ])("is not denied for %s, which an overlay mends (%#)", async ([field, resource, overlay, more]) => {
    expect(outcome(await overlaid(resource, overlay, more))).toEqual(doubted(field));
  });

  test.for<[string, string, string, object?]>([
    ["metadata.name", configMap("-settings"), "nameSuffix: v2"],
    ["metadata.name", configMap("Bad_Name"), "namePrefix: shop"],
    ["spec.selector", unselected, "labels: [{pairs: {app: web}}]"],
    ["image", imageless, "images: [{name: web, newTag: '2'}]"],
    ["image", imageless, "patches: [{path: patch.yaml}]", { "overlay/patch.yaml": patch({ args: ["a"] }) }],
    ["image", imageless, `patches: [{target: {kind: Job}, patch: '${operation}'}]`],
    ["metadata.name", configMap("-settings"), "", { "other/kustomization.yaml": "namePrefix: shop" }],
  ])("is denied for %s, which nothing mends (%#)", async ([field, resource, overlay, more]) => {
    expect(outcome(await overlaid(resource, overlay, more))).toMatchObject(denied(field));
  });

  test("may be mended by a Flux Kustomization", async () => {
    const flux = {
      apiVersion: "kustomize.toolkit.fluxcd.io/v1",
      kind: "Kustomization",
      metadata: { name: "a" },
      spec: { path: "./overlay", targetNamespace: "shop" },
    };
    expect(outcome(await overlaid(namespace, "", { "sync.yaml": JSON.stringify(flux) }))).toEqual(
      doubted("metadata.name"),
    );
  });

  test("keeps a policy's denial", async () => {
    const report = await overlaid(workload({ name: "-web", image: "web" }), "namePrefix: shop", {
      "policy.yaml": KNOWN_REGISTRY,
    });
    expect(outcome(report).denied).toEqual([expect.stringContaining("images come from")]);
    expect(report.results[0]).toMatchObject({ allowed: false, message: expect.stringContaining("images come from") });
  });
});

test.for([
  "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: a}, path: patch.yaml}",
  "{apiVersion: builtin, kind: PatchStrategicMergeTransformer, metadata: {name: a}, paths: [patch.yaml]}",
])("a transformer's patch is a patch (%#)", async (transformer) => {
  const report = await check({
    "kustomization.yaml": "resources: [web.yaml]\ntransformers: [transformer.yaml]",
    "transformer.yaml": `---\n${transformer}`,
    "web.yaml": workload(),
    "patch.yaml": "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {$patch: replace}",
  });
  expect(outcome(report)).toEqual(doubted("A kustomize patch was not judged"));
});

test.for([
  ["the chart cache", "helmCharts: [{name: cache, repo: 'https://charts.example'}]"],
  ["the remote base", "resources: ['https://git.example/team/base.git//web?ref=v1']"],
  ["from base,", "resources: [../../base]"],
  ["a generator", "generators: [secrets.yaml]"],
] as const)("a kustomization's base that was not seen is said: %s", async ([what, kustomization]) => {
  const files = {
    "in/app/kustomization.yaml": kustomization,
    "in/a.yaml": configMap("a"),
    "base/kustomization.yaml": "",
  };
  expect(outcome(await check(files, ["in"]))).toEqual(doubted(what));
});

describe("a placeholder", () => {
  const variable = (name: string) => `\${${name}}`;

  test("in an image is neither denied nor passed", async () => {
    const web = workload({ image: variable("IMAGE") });
    expect(outcome(await check({ "web.yaml": web, "policy.yaml": KNOWN_REGISTRY }))).toEqual(doubted(": envsubst <"));
    expect(outcome(await check({ "web.yaml": web }))).toEqual(doubted("image holds"));
  });

  test("in an argument is ordinary text, and excuses nothing", async () => {
    const web = workload({ image: "web", args: [variable("HOME")] });
    expect(outcome(await check({ "web.yaml": web, "policy.yaml": KNOWN_REGISTRY }))).toMatchObject({
      ...denied("images come from"),
      unchecked: [],
    });
  });

  test("with a default gets advice that works for it", async () => {
    const files = { "web.yaml": workload({ replicas: variable("COUNT:=2") }), "a.yaml": configMap("a") };
    expect(outcome(await check(files))).toEqual(doubted("flux envsubst <"));
  });
});

test("a link is followed only within the repository", async () => {
  const top = folderWith({
    "repo/.git/a.yaml": configMap("git"),
    "repo/shared/a.yaml": configMap("shared"),
    "repo/app/a.yaml": configMap("own"),
    "outside/a.yaml": configMap("outside"),
  });
  for (const [name, target] of Object.entries({ b: "../shared", c: "../../outside", "d.yaml": "../.git/a.yaml" })) {
    symlinkSync(target, join(top, "repo/app", name));
  }
  const { results, notes } = await runCheck({ paths: [join(top, "repo/app")] }, nodeHost);
  expect(results.map(({ name }) => name)).toEqual(["own", "shared"]);
  expect(notes.filter(({ code }) => code === "outside-repository")).toHaveLength(2);
});
