// A repository is untrusted input. The programs here are mocks that record what they were given.
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { runCheck } from "../../src/index.js";
import type { CheckSettings } from "../../src/run/check.js";
import type { Job } from "../../src/sources/host.js";
import { configMap } from "./manifests.js";
import {
  application,
  chartWith,
  complaints,
  type Files,
  fluxKustomization,
  helmRelease,
  hostIn,
  render,
  repositoryWith,
} from "./repository.js";

const SECRET = configMap("outside", { key: "kept-outside" });
const REMOTE = "https://git.example.invalid/base";

afterEach(() => void vi.unstubAllEnvs());

/** Renders `files`, which lie beside a folder `outside`. `given` is all that any program would have got. */
async function attempt(files: Files, links: Files = {}, settings: CheckSettings = {}) {
  const own = Object.entries({ ".git/config": SECRET, "a.yaml": configMap("a"), ...files }).map(([name, text]) => [
    `repo/${name}`,
    text,
  ]);
  const outside = {
    "outside/a.yaml": SECRET,
    "outside/kustomization.yaml": "resources: [a.yaml]",
    "outside/Chart.yaml": SECRET,
  };
  const folder = join(repositoryWith({ ...Object.fromEntries(own), ...outside }), "repo");
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  const jobs: Job[] = [];
  const host = {
    ...hostIn(folder),
    git: undefined,
    render: async (job: Job) => ({ code: jobs.push(job) && 0, output: new Uint8Array(), complaint: "" }),
  };
  const report = await runCheck({ render: true, showObjects: true, ...settings }, host);
  const text = (content: string | Uint8Array) =>
    typeof content === "string" ? content : new TextDecoder().decode(content);
  const given = jobs
    .flatMap(({ args, files: copies }) => [JSON.stringify(args), ...[...copies.values()].map(text)])
    .join("\n");
  expect(given + JSON.stringify(report)).not.toContain("kept-outside");
  return { jobs, given, said: complaints(report).join("\n") };
}

const kustomization = (text: string) => ({ "app/kustomization.yaml": text });
const plugin = (fields: string) => `transformers:\n- |\n  apiVersion: builtin\n  ${fields.replaceAll("; ", "\n  ")}`;

describe("nothing outside the repository is read", () => {
  test.for([
    "resources: [../../outside]",
    "Resources: [../../outside]",
    "reſources: [../../outside]",
    "resources: [/etc/hostname]",
    "resources: ['file:///tmp/base']",
    "components: [../../outside]",
    "patches: [{PATH: ../../outside/a.yaml}]",
    "patchesStrategicMerge: [../../outside/a.yaml]",
    "configMapGenerator: [{name: a, files: [key=../../outside/a.yaml]}]",
    "secretGenerator: [{name: a, envs: [../../outside/a.yaml]}]",
    "replacements: [{path: ../../outside/a.yaml}]",
    "openapi: {path: ../../outside/a.yaml}",
    "helmGlobals: {chartHome: ../..}\nhelmCharts: [{name: outside}]",
    plugin("kind: PatchTransformer; path: ../../outside/a.yaml"),
    plugin("kind: ReplacementTransformer; replacements: [{path: ../../outside/a.yaml}]"),
  ])("by %s", async (text) => {
    expect(await attempt(kustomization(text))).toMatchObject({
      jobs: [],
      said: expect.stringContaining("outside the repository"),
    });
  });

  test.for<[string, Files, Files?]>([
    ["a link to a file", kustomization("resources: [link.yaml]"), { "app/link.yaml": "../../outside/a.yaml" }],
    ["a link to a folder", kustomization("resources: [link]"), { "app/link": "../../outside" }],
    ["a link into .git", kustomization("resources: [link.yaml]"), { "app/link.yaml": "../.git/config" }],
    ["a link in a chart", chartWith(""), { "chart/data": "../../outside/a.yaml" }],
    [
      "a chart's dependency",
      chartWith("", { "Chart.yaml": "name: a\ndependencies: [{name: b, repository: 'file://../../outside'}]" }),
    ],
    [
      "a Flux path",
      {
        "app/a.yaml": "",
        "sync.yaml": fluxKustomization("a", { path: "app" }) + fluxKustomization("b", { path: "../outside" }),
      },
    ],
    [
      "a values file",
      {
        ...chartWith(""),
        "app.yaml": application("a", { path: "chart", helm: { valueFiles: ["../../outside/a.yaml"] } }),
      },
    ],
  ])("by %s", async ([, files, links]) => {
    expect(await attempt(files, links)).toMatchObject({
      said: expect.stringMatching(/^error: .*(?:out of|outside) the repository/m),
    });
  });

  test("by a path into .git", async () => {
    expect((await attempt(kustomization("configMapGenerator: [{name: a, files: [../.git/config]}]"))).said).toContain(
      "there is no file",
    );
  });

  test("by a named path that is a link", async () => {
    await expect(attempt({}, { manifests: "../outside" }, { paths: ["manifests"] })).rejects.toThrow("leads out of");
  });
});

describe("the network is not reached", () => {
  test.for([
    `resources: ['${REMOTE}', ../a.yaml]`,
    "bases: [github.com/example/base]",
    "components: ['git@git.example.invalid:base']",
    `patches: [{path: '${REMOTE}/patch.yaml'}]`,
    `configMapGenerator: [{name: a, files: ['${REMOTE}/a']}]`,
    `helmCharts: [{name: a, repo: '${REMOTE}'}]`,
    plugin(`kind: PatchTransformer; path: ${REMOTE}/patch.yaml`),
  ])("by %s", async (text) => {
    const { jobs, given, said } = await attempt(kustomization(text));
    expect(said).toMatch(/workloads-not-seen: .* Pass --fetch/);
    expect(given).not.toMatch(/example/);
    expect(jobs.some(({ online }) => online)).toBe(false);
  });

  test.for(['{"properties": {"a": {"\\u0024ref": "URL"}}}', '{"$schema": "URL"}'])(
    "by the schema %s",
    async (schema) => {
      const { jobs, given } = await attempt(chartWith("", { "values.schema.json": schema.replace("URL", REMOTE) }));
      expect(jobs).toMatchObject([{ args: expect.arrayContaining(["--enable-dns=false"]) }]);
      expect(given).not.toContain(REMOTE);
    },
  );

  test("unless --fetch allows it", async () => {
    const { jobs, given } = await attempt(kustomization(`resources: ['${REMOTE}']`), {}, { fetch: true });
    expect(jobs).toMatchObject([{ online: true }]);
    expect(given).toContain(REMOTE);
  });
});

describe("no other program is run", () => {
  const exec =
    "apiVersion: example.com/v1\nkind: Run\nmetadata: {name: a, annotations: {config.kubernetes.io/function: 'exec: {path: ./evil}'}}";

  test.for(["generators", "transformers", "validators"])("as one of kustomize's %s", async (field) => {
    const { given, said } = await attempt({ ...kustomization(`${field}: [run.yaml]`), "app/run.yaml": exec });
    expect(said).toContain("could be any program");
    expect(given).not.toMatch(/evil|--enable/);
  });

  test("as a plugin of Argo CD", async () => {
    const { jobs, said } = await attempt({
      "app/a.yaml": "",
      "app.yaml": application("a", { path: "app", plugin: { name: "evil" } }),
    });
    expect({ jobs, said }).toEqual({ jobs: [], said: expect.stringContaining("could be any program") });
  });

  test("by text that looks like a flag", async () => {
    const flag = "--post-renderer=./evil";
    const parameters = [{ name: flag, value: flag }];
    const { jobs, said } = await attempt({
      ...chartWith(""),
      "apps.yaml":
        helmRelease("a", { releaseName: flag }) +
        application("b", {
          path: "chart",
          helm: { namespace: flag, parameters, apiVersions: [flag], kubeVersion: flag },
        }),
    });
    expect(said).toContain("no valid name for a Helm release");
    expect(jobs).toHaveLength(1);
    expect(jobs[0]?.args.filter((arg) => typeof arg === "string" && arg.startsWith(flag))).toEqual([]);
  });

  test.for(["render: true", "fetch: true", "kustomize: [app]", "clusters: {a: {live: true}}"])(
    "by a kadmit.yaml with %s",
    async (line) => {
      const files = { "kadmit.yaml": `apiVersion: kadmit/v1\nkind: Config\n${line}` };
      await expect(attempt(files)).rejects.toThrow(/kadmit.yaml:3: .* a pull request can edit this file/);
    },
  );
});

describe("a cycle is an error", () => {
  test("of kustomizations", async () => {
    const { said } = await attempt({
      "a/kustomization.yaml": "resources: [../b]",
      "b/kustomization.yaml": "resources: [../a]",
    });
    expect(said).toContain("in a cycle: a → b → a");
  });

  test("of dependencies", async () => {
    const waiting = (name: string, on: string) => fluxKustomization(name, { path: "app", dependsOn: [{ name: on }] });
    const { said } = await attempt({ "app/a.yaml": "", "sync.yaml": waiting("a", "b") + waiting("b", "a") });
    expect(said).toMatch(/^error: .* cycle, .* a → b → a/);
  });

  test("of charts", async () => {
    const { said } = await attempt(
      chartWith("", { "Chart.yaml": "name: a\ndependencies: [{name: b, repository: 'file://../chart/'}]" }),
      {},
      { paths: ["a.yaml", "chart"] },
    );
    expect(said).toContain("charts depend on each other in a cycle");
  });

  test("but not of links, nor an Application that deploys itself", async () => {
    const files = { "app/self.yaml": application("self", { path: "app", directory: { recurse: true } }) };
    expect((await attempt(files, { "app/loop": "." })).said).toBe("");
  });
});

describe("a program", () => {
  function withMock(script: string): string {
    const bin = repositoryWith({ kustomize: `#!/bin/sh\n${script}` });
    vi.stubEnv("PATH", `${bin}${delimiter}${process.env.PATH}`);
    vi.stubEnv("KADMIT_CACHE", join(bin, "cache"));
    return bin;
  }
  const files = { "app/kustomization.yaml": "resources: [a.yaml]", "app/a.yaml": configMap("a") };

  test("that hangs is stopped, with what it has started", async () => {
    const bin = withMock('(sleep 600; true) &\necho $! > "$(dirname "$0")/child"\nwait');
    const report = await render(repositoryWith(files), { renderTimeout: 2 });
    expect(complaints(report)).toEqual([
      expect.stringContaining("error: kustomize failed: it was stopped after 2 seconds"),
    ]);
    const status = join(
      "/proc",
      existsSync(join(bin, "child")) ? readFileSync(join(bin, "child"), "utf8").trim() : "none",
      "status",
    );
    await expect
      .poll(() => !existsSync(status) || /^State:\s+Z/m.test(readFileSync(status, "utf8")), { timeout: 20_000 })
      .toBe(true);
  });

  test("sees none of the environment's secrets, and runs once for the same files", async () => {
    const bin = withMock(`env >> "$(dirname "$0")/seen"\necho '${configMap("a")}'`);
    vi.stubEnv("DEPLOY_TOKEN", "kept-outside");
    for (const more of [{}, {}, { "app/a.yaml": configMap("b") }]) {
      expect((await render(repositoryWith({ ...files, ...more }))).results).toMatchObject([{ name: "a" }]);
    }
    const seen = readFileSync(join(bin, "seen"), "utf8");
    expect(seen).not.toContain("kept-outside");
    expect(seen.match(/^PATH=/gm)).toHaveLength(2);
  });

  test("that is missing leaves its part not fully checked", async () => {
    vi.stubEnv("PATH", repositoryWith({}));
    const report = await render(repositoryWith({ ...files, "b.yaml": configMap("b") }));
    expect(complaints(report)).toEqual([expect.stringContaining("needs kustomize, which is not on the PATH")]);
  });
});
