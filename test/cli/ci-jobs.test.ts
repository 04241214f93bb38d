// Runs the shell steps of the example workflow and of the Action, and the hook's command, in a real git repository.
import { execFileSync, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { type Json, valueAt } from "../../src/api/json.js";
import { readDocuments } from "../../src/manifest/read.js";
import { BIN, folderWith, ROOT } from "./kadmit.js";
import { deployment, documents } from "./manifests.js";

type Manifests = Readonly<Record<string, string>>;

const [FINE, TOO_MANY] = [documents(deployment("web", 2, "shop")), documents(deployment("old", 8, "shop"))];

function yamlAt(file: string, ...path: (string | number)[]): Json | undefined {
  return valueAt(readDocuments(readFileSync(join(ROOT, file), "utf8"))[0], ...path);
}

function scriptIn(steps: Json | undefined): string {
  return (steps as { run?: string }[]).find(({ run }) => run?.includes(" check "))?.run ?? "no such step";
}

/** A repository whose HEAD has `base`, and whose work tree has `change` on top. */
function pullRequest(base: Manifests, change: Manifests): string {
  const cwd = folderWith({});
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd });
  const write = (files: Manifests) => {
    mkdirSync(join(cwd, "manifests"), { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, "manifests", name), text);
  };
  cpSync(join(ROOT, "examples/check/policies"), join(cwd, "policies"), { recursive: true });
  write(base);
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "base");
  write(change);
  return cwd;
}

function step(script: string, cwd: string, variables: Record<string, string> = {}): SpawnSyncReturns<string> {
  const bin = folderWith({
    kadmit: `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
    npx: '#!/bin/sh\nexec "$@"\n',
  });
  const env = { PATH: bin + delimiter + process.env.PATH, GITHUB_STEP_SUMMARY: join(cwd, "summary.md"), ...variables };
  return spawnSync("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", script], { cwd, env, encoding: "utf8" });
}

const WORKFLOW = scriptIn(yamlAt("examples/ci/github-actions.yaml", "jobs", "admission", "steps"));

test("the example workflow fails only for what a pull request adds", () => {
  const cwd = pullRequest({ "old.yaml": TOO_MANY }, { "new.yaml": documents(deployment("new", 8, "shop")) });
  const { status, stdout } = step(WORKFLOW, cwd, { BASE: "HEAD" });
  expect(status).toBe(1);
  expect(stdout.match(/^::error.*?::/gm)).toEqual(["::error file=manifests/new.yaml,line=1,title=replica-limit::"]);
  expect(readFileSync(join(cwd, "summary.md"), "utf8")).toContain("kadmit check: 1 error");
  expect(JSON.parse(readFileSync(join(cwd, "kadmit.sarif"), "utf8")).runs[0].results[0].ruleId).toBe("replica-limit");
});

test.for<[string, Manifests]>([
  ["the first pull request", {}],
  ["a repair of broken YAML", { "web.yaml": "apiVersion: v1\nkind: [" }],
  ["a repair of a wrong type", { "web.yaml": FINE.replace(/(replicas"?: ?)2/, '$1"2"') }],
])("the example workflow passes %s", ([, base]) => {
  expect(base["web.yaml"]).not.toBe(FINE);
  expect(step(WORKFLOW, pullRequest(base, { "web.yaml": FINE }), { BASE: "HEAD" })).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("the Action writes its three reports, and gives its arguments to no shell", () => {
  const cwd = pullRequest({}, { "old.yaml": TOO_MANY });
  const script = scriptIn(yamlAt("action.yml", "runs", "steps"));
  const inputs = { GITHUB_ACTION_PATH: ROOT, KADMIT_SUMMARY: "true", KADMIT_SARIF: "out.sarif" };
  const { status, stdout } = step(script, cwd, {
    ...inputs,
    KADMIT_ARGS: "-p policies\n manifests --exclude $(false)*",
  });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^::error file=manifests\/old.yaml/)]);
  expect(readFileSync(join(cwd, "summary.md"), "utf8")).toContain("1 error");
  expect(readFileSync(join(cwd, "out.sarif"), "utf8")).toContain("replica-limit");
});

test("the pre-commit hook fails for a new fault, and not for an old one", () => {
  const { entry, args } = yamlAt(".pre-commit-hooks.yaml", 0) as { entry: string; args: string[] };
  const hook = [entry, ...args].join(" ");
  expect(step(hook, pullRequest({}, { "old.yaml": TOO_MANY })).status).toBe(1);
  expect(step(hook, pullRequest({ "old.yaml": TOO_MANY }, { "web.yaml": FINE })).status).toBe(0);
});
