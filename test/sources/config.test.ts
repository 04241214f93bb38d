import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { memoryHost, runCheck } from "../../src/index.js";
import { readDocuments } from "../../src/manifest/read.js";
import { configSchema } from "../../src/run/config/format.js";
import { propose } from "../../src/run/config/init.js";
import { configMap, KNOWN_REGISTRY, workload } from "./manifests.js";
import { complaints, fluxKustomization, titleOf } from "./repository.js";

const SAMPLE = readFileSync(new URL("kadmit-v1.yaml", import.meta.url), "utf8");
const fitsSchema = (text: string) => new Ajv().validate(configSchema(), readDocuments(text)[0]);
const HEAD = "apiVersion: kadmit/v1\nkind: Config\n";

const FILES = {
  "kadmit.yaml": SAMPLE,
  "policies/shop.yaml": "apiVersion: v1\nkind: Namespace\nmetadata: {name: shop}",
  "production-policies/registry.yaml": KNOWN_REGISTRY,
  "clusters/staging/web.yaml": workload({ image: "web" }),
  "clusters/staging/widget.yaml": "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: a}",
  "clusters/staging/drafts/broken.yaml": "kind: [",
  "clusters/production/web.yaml": workload({ image: "web" }),
};

test("the stored sample gives each cluster its own settings and state", async () => {
  const report = await runCheck({}, memoryHost(FILES));
  expect(report).toMatchObject({ kubeVersion: "1.30, 1.33", errors: [], summary: { unchecked: 0 } });
  expect(report.results.filter(({ podOf }) => !podOf).map((result) => [titleOf(result), result.allowed])).toEqual([
    ["staging Deployment shop/web", true],
    ["staging Widget a", true],
    ["production Deployment default/web", false],
  ]);
  expect(fitsSchema(SAMPLE)).toBe(true);
});

test("settings win over the file, which is not read beside a path", async () => {
  const host = memoryHost(FILES);
  expect(await runCheck({ kubeVersion: "1.32", cluster: ["production"] }, host)).toMatchObject({
    kubeVersion: "1.32",
    summary: { denied: 1 },
  });
  expect(await runCheck({ paths: ["clusters/production"] }, host)).toMatchObject({ summary: { denied: 0 } });
  await expect(runCheck({ cluster: ["qa"] }, host)).rejects.toThrow(
    "there is no cluster qa. The clusters are staging, production.",
  );
});

test("its paths start at its own folder", async () => {
  const host = memoryHost({ "deploy/settings.yaml": `${HEAD}paths: [a.yaml]`, "deploy/a.yaml": configMap("a") });
  expect((await runCheck({ config: "deploy/settings.yaml" }, host)).results).toMatchObject([
    { source: { file: "deploy/a.yaml" } },
  ]);
});

describe("a fault is told with its line", () => {
  const run = (text: string) => runCheck({}, memoryHost({ "kadmit.yaml": HEAD + text }));

  test.for([
    ["kubeversion: '1.33'", "3: kubeversion is no setting here; did you mean kubeVersion?"],
    ["policies: policies", "3: policies must be a list"],
    ["accept:\n- code: crd-missing", "4: accept[0] needs a reason"],
    ["clusters:\n  a:\n    complete: 'yes'", "5: clusters.a.complete must be true or false"],
    ["clusters:\n  a:\n    charts: here", "5: clusters.a.charts is no setting here"],
  ] as const)("by the reader and by the schema: %s", async ([text, message]) => {
    await expect(run(text)).rejects.toThrow(`kadmit.yaml:${message}`);
    expect(fitsSchema(HEAD + text)).toBe(false);
  });

  test.for([
    ["accept: [{code: crd-mising, reason: a}]", "did you mean crd-missing?"],
    ["kubeVersion: soon", "3: kubeVersion is not valid"],
    ["policies: [/etc]", "leads out of the repository"],
    ["policies: [.git/config]", "leads out of the repository"],
    ["policies: [a]\npolicies: [b]", '4: the key "policies" stands twice'],
  ] as const)("by the reader: %s", async ([text, message]) => {
    await expect(run(text)).rejects.toThrow(message);
  });
});

test("settings for a cluster that is not there are not passed over", async () => {
  const host = memoryHost({
    "kadmit.yaml": `${HEAD}clusters: {prod: {complete: true}}`,
    "overlays/production/a.yaml": configMap("a"),
  });
  expect(complaints(await runCheck({ render: true }, host))).toEqual([
    expect.stringMatching(/cluster-not-found: .* The clusters are production/),
  ]);
});

test("the schema that is shipped is the current one", () => {
  const shipped = readFileSync(new URL("../../schemas/config.json", import.meta.url), "utf8");
  expect(JSON.parse(shipped), "run `npm run generate:config`").toEqual(configSchema());
});

test("init proposes settings that are read as they are, and a workflow", async () => {
  const sync = fluxKustomization("apps", { path: "./apps" });
  const files = {
    "clusters/staging/sync.yaml": sync,
    "clusters/production/sync.yaml": sync,
    "apps/a.yaml": configMap("a"),
  };
  const proposal = await propose(memoryHost(files), "1.33");
  expect(proposal.clusters).toEqual(["production", "staging"]);
  expect(fitsSchema(proposal.files.get("kadmit.yaml") ?? "")).toBe(true);
  expect(JSON.stringify(readDocuments(proposal.files.get(".github/workflows/kadmit.yaml") ?? ""))).toContain(
    "--render --since",
  );

  const report = await runCheck({ render: true }, memoryHost({ ...files, ...Object.fromEntries(proposal.files) }));
  expect(report).toMatchObject({
    kubeVersion: "1.33",
    errors: [],
    results: [{ cluster: "production" }, { cluster: "staging" }],
  });
});
