// How clusters and their objects are found. None of this needs a program.
import { describe, expect, test } from "vitest";
import { formatReport, memoryHost, runCheck, runDrain, runLint } from "../../src/index.js";
import type { CheckSettings } from "../../src/run/check.js";
import { configMap, KNOWN_REGISTRY, policy, workload } from "./manifests.js";
import { application, applicationSet, complaints, type Files, OWN_URL, titleOf } from "./repository.js";

const check = (files: Files, settings: CheckSettings = {}) =>
  runCheck({ render: true, ...settings }, memoryHost(files));
const found = async (files: Files, kind = "ConfigMap", settings: CheckSettings = {}) =>
  (await check(files, settings)).results.filter((result) => result.kind === kind).map(titleOf);

test("a folder of each stage is a cluster, and the rest belongs to each", async () => {
  const files = {
    "web/envs/eu/a.yaml": configMap("eu"),
    "api/prod/a.yaml": configMap("prod"),
    "shared/a.yaml": configMap("all"),
  };
  expect(await found(files)).toEqual([
    "eu ConfigMap default/all",
    "eu ConfigMap default/eu",
    "prod ConfigMap default/all",
    "prod ConfigMap default/prod",
  ]);
});

test("clusters never share state, in any command", async () => {
  const web = workload({ image: "web" });
  const host = memoryHost({ "a/policy.yaml": KNOWN_REGISTRY, "a/web.yaml": web, "b/web.yaml": web });
  for (const render of [false, true]) {
    const settings = { render, cluster: ["one=a", "two=b"] };
    expect((await runCheck(settings, host)).results.filter(({ allowed }) => !allowed).map(titleOf)).toEqual([
      "one Deployment default/web",
    ]);
    expect((await runLint(settings, host)).results.map(({ cluster }) => cluster)).toEqual(["one", "one"]);
    const drained = await runDrain(settings, host);
    expect(await formatReport("drain", drained, {})).toMatch(/^Cluster one\n[^]*^Cluster two\n/m);
  }
});

test("a warning that many objects have is told in full only twice", async () => {
  const warning = policy("warn", "operations: [CREATE], resources: [configmaps]", "false", "old style").replace(
    "[Deny]",
    "[Warn]",
  );
  const report = await check({
    "policy.yaml": warning,
    ...Object.fromEntries([..."abcde"].map((name) => [`${name}.yaml`, configMap(name)])),
  });
  const text = await formatReport("check", report, {});
  expect(text.match(/^! /gm)).toHaveLength(2);
  expect(text).toContain("3 more objects have the same: old style\n  ConfigMap default/c, ");
  expect((await formatReport("check", report, { verbose: true })).match(/^! /gm)).toHaveLength(5);
});

describe("an Application", () => {
  const app = {
    "app/a.yaml": configMap("a"),
    "app/deep/b.json": configMap("b"),
    "app/deep/c.yaml": configMap("c"),
    "app/values.yaml": "a: 1",
  };

  test.for<[object, string]>([
    [{}, "a"],
    [{ recurse: true }, "abc"],
    [{ recurse: true, include: "*.yaml" }, "ac"],
    [{ recurse: true, include: "{a.yaml,deep/*}", exclude: "*c*" }, "ab"],
  ])("reads a folder with %j", async ([directory, names]) => {
    const titles = await found({ ...app, "root.yaml": application("a", { path: "app", directory }) });
    expect(titles.map((title) => title.at(-1)).join("")).toBe(names);
  });

  test("sends by phase and wave, and leaves out what no sync sends", async () => {
    const annotated = (name: string, annotations: object) =>
      `---\n${JSON.stringify({ apiVersion: "v1", kind: "ConfigMap", metadata: { name, annotations } })}\n`;
    const hook = "argocd.argoproj.io/hook";
    const all = [
      annotated("d", { "helm.sh/hook": "post-upgrade" }),
      annotated("c", {}),
      annotated("b", { "argocd.argoproj.io/sync-wave": "-1" }),
      annotated("a", { [hook]: "PreSync" }),
      annotated("x", { [hook]: "Skip" }),
      annotated("y", { [hook]: "PostDelete" }),
    ];
    const files = { "app/all.yaml": all.join(""), "app/z.yaml": `# +argocd:skip-file-rendering\n${configMap("z")}` };
    const titles = await found({ ...files, "root.yaml": application("a", { path: "app" }) });
    expect(titles.map((title) => title.at(-1)).join("")).toBe("abcd");
  });

  test("is applied as Argo CD applies, and by its user", async () => {
    const large = { "app/a.yaml": configMap("a", { text: "a".repeat(300_000) }) };
    const allowed = async (files: Files, ...syncOptions: string[]) => {
      const { results } = await check({
        ...files,
        "root.yaml": application("a", { path: "app" }, { syncPolicy: { syncOptions } }),
      });
      return results.find(({ kind }) => kind === "ConfigMap")?.allowed;
    };
    expect([await allowed(large), await allowed(large, "ServerSideApply=true")]).toEqual([false, true]);
    const byUser = policy(
      "user",
      "operations: [CREATE], resources: [configmaps]",
      "request.userInfo.username.endsWith(':argocd-application-controller')",
      "no",
    );
    expect(await allowed({ "app/a.yaml": configMap("a"), "app/policy.yaml": byUser })).toBe(true);
  });

  test("makes its namespace only if the cluster lacks it", async () => {
    const labels = { "pod-security.kubernetes.io/enforce": "restricted" };
    const files = {
      "state.yaml": JSON.stringify({ apiVersion: "v1", kind: "Namespace", metadata: { name: "default", labels } }),
      "repo/app/web.yaml": workload(),
      "repo/root.yaml": application("a", { path: "app" }, { syncPolicy: { syncOptions: ["CreateNamespace=true"] } }),
    };
    expect(await found(files, "Namespace", { paths: ["repo"] })).toEqual(["in-cluster Namespace default"]);
    expect((await check(files, { paths: ["repo"], policies: ["state.yaml"] })).summary.denied).toBe(1);
  });

  test("blames no other branch for what this one lacks", async () => {
    const files = {
      "root.yaml": application("a", { path: "app" }),
      "app/b.yaml": application("b", { path: "gone", targetRevision: "team" }),
    };
    expect(complaints(await check(files))).toEqual([
      expect.stringContaining("pinned to team"),
      expect.stringContaining("workloads-not-seen"),
    ]);
  });

  test.for<[object, string]>([
    [{ repoURL: "https://git.example.invalid/other", path: "elsewhere" }, "workloads-not-seen: The source"],
    [{ chart: "cache", targetRevision: "1.0.0" }, "workloads-not-seen: The chart cache 1.0.0 is remote"],
    [{ path: "app", targetRevision: "v1.2.0" }, "revision-pinned"],
    [{ path: "jsonnet" }, "workloads-not-seen: Jsonnet"],
    [{ path: "gone" }, "error: Application b: there is no folder gone"],
  ])("says what it cannot render of %j", async ([source, message]) => {
    const root = application("a", { path: "app" }) + application("b", source);
    expect(complaints(await check({ ...app, "jsonnet/a.jsonnet": "{}", "root.yaml": root }))).toEqual([
      expect.stringContaining(message),
    ]);
  });
});

describe("an ApplicationSet", () => {
  const files = {
    "apps/one/a.yaml": configMap("one"),
    "apps/Two_2/a.yaml": configMap("two"),
    "apps/.hidden/a.yaml": configMap("hidden"),
    "settings/eu/deep/config.json": '[{"team": {"name": "red"}}, {"team": {"name": "blue"}}]',
  };
  const list = (...elements: object[]) => ({ list: { elements } });
  const git = (fields: object) => ({ git: { repoURL: OWN_URL, ...fields } });

  test.for<[object, string, string[]]>([
    [git({ directories: [{ path: "apps/*" }] }), "{{path[0]}}-{{path.basenameNormalized}}", ["apps-two-2", "apps-one"]],
    [
      git({ directories: [{ path: "apps/o*", exclude: true }, { path: "apps/*" }], pathParamPrefix: "p" }),
      "{{p.path.basenameNormalized}}",
      ["two-2"],
    ],
    [
      git({ files: [{ path: "settings/*/config.json" }], values: { at: "{{path.basename}}" } }),
      "{{team.name}}-{{values.at}}",
      ["red-deep", "blue-deep"],
    ],
    [{ clusters: {} }, "{{name}}", ["in-cluster"]],
    [{ ...list({ a: "x" }, { a: "y" }), selector: { matchLabels: { a: "y" } } }, "{{a}}", ["y"]],
    [
      { matrix: { generators: [list({ a: "x" }, { a: "y" }), list({ b: "{{a}}1" })] } },
      "{{a}}-{{b}}",
      ["x-x1", "y-y1"],
    ],
    [
      {
        merge: {
          mergeKeys: ["a"],
          generators: [list({ a: "x", b: "1" }, { a: "y", b: "1" }), list({ a: "y", b: "2" }, { a: "z" })],
        },
      },
      "{{a}}{{b}}",
      ["x1", "y2"],
    ],
  ])("generates from %j", async ([generator, name, names]) => {
    const report = await check({
      ...files,
      "root.yaml": applicationSet({ generators: [generator] }, name, { path: "apps/one" }),
    });
    expect(report.results.filter(({ kind }) => kind === "Application").map((result) => result.name)).toEqual(names);
    expect(complaints(report)).toEqual([]);
  });

  test.for([{ pullRequest: {} }, { clusters: { selector: { matchLabels: { a: "b" } } } }])(
    "says that the files do not tell %j",
    async (generator) => {
      const report = await check({
        ...files,
        "root.yaml": applicationSet({ generators: [generator] }, "a", { path: "apps/one" }),
      });
      expect(complaints(report)).toEqual([expect.stringContaining("workloads-not-seen")]);
    },
  );
});
