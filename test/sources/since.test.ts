import { describe, expect, test } from "vitest";
import { type CheckReport, runCheck, runDrain, runLint } from "../../src/index.js";
import { fails } from "../../src/report/check-writer.js";
import type { CheckSettings } from "../../src/run/check.js";
import { configMap, KNOWN_REGISTRY, policy, workload } from "./manifests.js";
import { application, changedRepository, complaints, type Files, git, hostIn, titleOf } from "./repository.js";

type Changes = Parameters<typeof changedRepository>[1];

const since = (before: Files, changes: Changes, settings: CheckSettings = {}) =>
  runCheck({ since: "HEAD", paths: ["."], ...settings }, hostIn(changedRepository(before, changes)));
const failing = ({ results }: CheckReport) => results.filter((result) => fails(result, new Set(["deny"]))).map(titleOf);
const sent = ({ results }: CheckReport, kind: string) => results.filter((result) => result.kind === kind).map(titleOf);

const FOREIGN = workload({ image: "web" });

test("a change is an update, a removal is a delete, and the work tree is not touched", async () => {
  const before = { "a.yaml": configMap("a"), "b.yaml": configMap("b") };
  const folder = changedRepository(before, { "b.yaml": null, "c.yaml": configMap("c") });
  const status = git(folder, "status", "--porcelain", "--ignored");
  const report = await runCheck({ since: "HEAD", paths: ["."] }, hostIn(folder));
  expect(report.results.map(titleOf)).toEqual([
    "UPDATE ConfigMap default/a",
    "ConfigMap default/c",
    "DELETE ConfigMap default/b",
  ]);
  expect(git(folder, "status", "--porcelain", "--ignored")).toBe(status);
});

describe("what failed before", () => {
  const before = { "policy.yaml": KNOWN_REGISTRY, "web.yaml": FOREIGN };
  const added = { "api.yaml": workload({ name: "api", image: "api" }) };

  test("does not fail the run, unless asked", async () => {
    const report = await since(before, added);
    expect(failing(report)).toEqual(["Deployment default/api"]);
    expect(report.summary).toMatchObject({ denied: 2, baselined: 1 });
    expect(failing(await since(before, added, { failOnExisting: true }))).toHaveLength(2);
  });

  test("does if it was only a warning", async () => {
    const warning = { ...before, "policy.yaml": KNOWN_REGISTRY.replace("[Deny]", "[Warn]") };
    expect(failing(await since(warning, { "policy.yaml": KNOWN_REGISTRY }))).toEqual(["UPDATE Deployment default/web"]);
  });

  test("is a note if it is a broken file", async () => {
    const report = await since({ "broken.yaml": "kind: [" }, { "a.yaml": configMap("a") });
    expect(report.errors).toEqual([]);
    expect(complaints(report)).toContainEqual(expect.stringContaining("broken-before"));
  });
});

test.for([
  ["in the input", KNOWN_REGISTRY, { paths: ["."] }],
  ["under -p", KNOWN_REGISTRY, { paths: ["web.yaml"], policies: ["policy.yaml"] }],
  ["that matches only creation", KNOWN_REGISTRY.replace("CREATE, UPDATE", "CREATE"), { paths: ["."] }],
] as const)("a new policy %s is tried on what has not changed", async ([, text, settings]) => {
  expect(failing(await since({ "web.yaml": FOREIGN }, { "policy.yaml": text }, settings))).toEqual([
    expect.stringContaining("Deployment default/web"),
  ]);
});

describe("what Argo CD would not send again", () => {
  const namespace = (level: string) =>
    `{apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {pod-security.kubernetes.io/enforce: ${level}}}}`;
  const before = {
    "app.yaml": application("web", { path: "web" }),
    "web/namespace.yaml": `---\n${namespace("baseline")}`,
    "web/web.yaml": FOREIGN,
  };
  const failingAfter = async (files: Files, changes: Changes) => failing(await since(files, changes, { render: true }));

  test("meets a new policy, and a higher Pod Security level", async () => {
    expect(await failingAfter(before, { "web/policy.yaml": KNOWN_REGISTRY })).toEqual([
      "in-cluster UPDATE Deployment default/web",
    ]);
    expect(await failingAfter(before, { "web/namespace.yaml": `---\n${namespace("restricted")}` })).toEqual([
      "in-cluster Pod of Deployment default/web",
    ]);
  });

  test("does not fail for an old one", async () => {
    const files = { ...before, "web/policy.yaml": KNOWN_REGISTRY };
    expect(await failingAfter(files, { "web/map.yaml": configMap("a") })).toEqual([]);
  });
});

test.for<[string, Files]>([
  ["has no manifests", {}],
  ["is not YAML", { "manifests/web.yaml": "kind: [" }],
  ["could never be stored", { "manifests/web.yaml": workload({ replicas: "3" }) }],
])("a base that %s lets the change pass", async ([, before]) => {
  const report = await since(before, { "manifests/web.yaml": workload() }, { paths: ["manifests"] });
  expect([report.errors, failing(report), sent(report, "Deployment")]).toEqual([[], [], ["Deployment default/web"]]);
});

test.for(["no-such-branch", "--output=written"])("the ref %s is refused", async (ref) => {
  await expect(since({}, { "a.yaml": configMap("a") }, { since: ref })).rejects.toThrow("git knows no such commit");
});

describe("with Argo CD", () => {
  const root = (more: object, source: object = {}) => application("app", { path: "app", ...source }, more);
  const files = {
    "app/a.yaml": configMap("a"),
    "app/b.yaml": configMap("b"),
    "keep.yaml": policy("keep", "operations: [DELETE], resources: [configmaps]", "false", "kept"),
  };
  const deleted = async (before: Files, changes: Changes) =>
    failing(await since({ ...files, ...before }, changes, { render: true }));

  test("only what it prunes is deleted", async () => {
    const syncing = (prune: boolean) => ({ "root.yaml": root({ syncPolicy: { automated: { prune } } }) });
    expect(await deleted(syncing(true), { "app/b.yaml": null })).toEqual(["in-cluster DELETE ConfigMap default/b"]);
    expect(await deleted(syncing(false), { "app/b.yaml": null })).toEqual([]);
  });

  test("what can no longer be rendered is not taken to be gone", async () => {
    expect(await deleted({ "root.yaml": root({}) }, { "root.yaml": root({}, { plugin: {} }) })).toEqual([]);
  });

  test("an immutable field may change where it replaces by force", async () => {
    const relabelled = { "app/web.yaml": workload().replaceAll('"app":', '"name":') };
    const syncing = (...syncOptions: string[]) => ({
      "app/web.yaml": workload(),
      "root.yaml": root({ syncPolicy: { syncOptions } }),
    });
    expect(await deleted(syncing(), relabelled)).toEqual(["in-cluster UPDATE Deployment default/web"]);
    expect(await deleted(syncing("Replace=true", "Force=true"), relabelled)).toEqual([]);
  });
});

test("drain and lint excuse what the revision has too", async () => {
  const budget = (name: string) =>
    JSON.stringify({
      apiVersion: "policy/v1",
      kind: "PodDisruptionBudget",
      metadata: { name },
      spec: { maxUnavailable: 0, selector: { matchLabels: { app: "web" } } },
    });
  const before = { "web.yaml": workload(), "budget.yaml": budget("web") };
  const settings = { since: "HEAD", paths: ["."] };
  const [unchanged, added] = [
    hostIn(changedRepository(before, {})),
    hostIn(changedRepository({ "web.yaml": workload() }, before)),
  ];
  expect((await runDrain(settings, unchanged)).drains).toMatchObject([{ completes: false, baselined: true }]);
  expect((await runDrain(settings, added)).drains.map(({ baselined }) => baselined)).toEqual([undefined]);
  expect((await runLint(settings, unchanged)).summary.warnings).toBe(0);
  expect((await runLint(settings, added)).summary.warnings).toBeGreaterThan(0);
});
