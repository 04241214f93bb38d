import { join } from "node:path";
import { expect, test } from "vitest";
import { GITOPS_REPOSITORY } from "./gitops-repository.js";
import { checkJson, folderWith, kadmit } from "./kadmit.js";
import { deployment, documents } from "./manifests.js";

test("a whole repository gives no false denial, and counts what was not checked", () => {
  const { code, results, notes, errors, summary } = checkJson(["."], { cwd: folderWith(GITOPS_REPOSITORY) });
  expect({ code, errors }).toEqual({ code: 0, errors: [] });
  expect(notes.filter(({ unchecked }) => unchecked).map(({ source, message }) => [source?.file, message])).toEqual([
    ["charts/api/templates/deployment.yaml", expect.stringContaining("helm template charts/api |")],
    ["apps/secret.sops.yaml", expect.stringContaining("sops --decrypt")],
    ["apps/worker.yaml", expect.stringContaining("${REPLICAS}")],
    ["overlays/production/replicas.yaml", expect.stringContaining("-k overlays/production")],
    ["overlays/staging/image.yaml", expect.stringContaining("-k overlays/staging")],
  ]);
  expect(results.map(({ kind, notes }) => [kind, notes.some(({ unchecked }) => unchecked)])).toEqual([
    ["Certificate", true],
    ["HelmRelease", true],
    ["ConfigMap", false],
    ["Deployment", true],
    ["Pod", false],
    ["ValidatingAdmissionPolicy", false],
    ["ValidatingAdmissionPolicyBinding", false],
  ]);
  expect(results[1]?.notes.map((note) => note.code)).toContain("workloads-not-seen");
  // Three kustomizations, Chart.yaml, values.yaml, the suite, two JSON files and two folders.
  expect(summary).toMatchObject({ checked: 7, denied: 0, unchecked: 8, skipped: 10 });
});

test("--fail-on unchecked fails it, and a chart alone is nothing to check", () => {
  const cwd = folderWith(GITOPS_REPOSITORY);
  expect(kadmit(["check", ".", "--fail-on", "deny,unchecked"], { cwd }).code).toBe(1);
  expect(checkJson(["charts/api/templates"], { cwd })).toMatchObject({
    code: 2,
    notes: [{ code: "needs-rendering" }],
    errors: [{ message: expect.stringContaining("nothing to check") }],
  });
});

test("a file that is named is judged as kubectl would send it", () => {
  const cwd = folderWith(GITOPS_REPOSITORY);
  expect(checkJson(["apps/worker.yaml"], { cwd })).toMatchObject({ code: 1, results: [{ code: 400 }] });
  expect(checkJson(["charts/api/templates/deployment.yaml", "base/kustomization.yaml"], { cwd }).errors).toMatchObject([
    { message: expect.stringContaining("helm template"), source: { line: 4 } },
    { message: expect.stringContaining("not a manifest") },
  ]);
});

/** Stands in for the program: it builds only the production overlay. The live tests use the real one. */
const builder = (command: string) => `#!${process.execPath}
const [command, folder] = process.argv.slice(2);
if (command === "${command}" && folder.endsWith("production")) console.log(${JSON.stringify(documents(deployment("web", 9, "production")))});
else { console.error("no such overlay"); process.exitCode = 1; }
`;

test.for([
  ["kustomize", "build"],
  ["kubectl", "kustomize"],
] as const)("-k judges what `%s %s` gives", ([program, command]) => {
  const cwd = folderWith({ ...GITOPS_REPOSITORY, [`bin/${program}`]: builder(command) });
  const options = { cwd, env: { PATH: join(cwd, "bin") } };
  expect(checkJson(["-p", "policies", "-k", "overlays/production"], options)).toMatchObject({
    code: 1,
    results: [{ namespace: "production", allowed: false, source: { file: "<kustomize build overlays/production>" } }],
  });
  expect(checkJson(["-k", "base"], options)).toMatchObject({
    code: 2,
    errors: [{ message: expect.stringContaining("no such overlay") }],
  });
});

test("-k says what to install", () => {
  const cwd = folderWith(GITOPS_REPOSITORY);
  expect(kadmit(["check", "-k", "base"], { cwd, env: { PATH: cwd } })).toMatchObject({
    code: 2,
    stderr: "kadmit: -k needs kustomize or kubectl on the PATH\n",
  });
});
