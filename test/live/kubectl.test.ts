// kubectl is the judge of how text is read. It runs with --local, and asks no server.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import type { Manifest } from "../../src/api/manifest.js";
import { readManifests } from "../../src/manifest/read.js";
import { toYaml } from "../../src/manifest/write.js";
import { installFromCondaForge } from "../../tools/control-plane/programs.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { checkJson, folderWith } from "../cli/kadmit.js";
import { GITOPS_REPOSITORY } from "../cli/gitops-repository.js";
import { jsonValue } from "../manifest/arbitraries.js";
import { DOCUMENTS, HEADER, NAMES, REFUSALS, SCALARS } from "../manifest/kubectl-cases.js";

let bin: string;

beforeAll(async () => {
  bin = await installFromCondaForge("kubectl-1.34.3", "kubernetes-client=1.34.3");
});

function kubectlReads(input: string): Manifest[] | undefined {
  const args = ["patch", "--local", "-f", "-", "--type=merge", "-p", "{}", "-o", "json"];
  const { status, stdout } = spawnSync(join(bin, "kubectl"), args, {
    input,
    encoding: "utf8",
    env: {},
    maxBuffer: Infinity,
  });
  return status === 0 ? readManifests(stdout) : undefined;
}

test("kubectl reads what the tables say", () => {
  const texts = [...SCALARS.map(([written]) => `v: ${written}`), ...DOCUMENTS.map(([, text]) => text)];
  const fields = [...SCALARS.map(([, v]) => ({ v })), ...DOCUMENTS.map(([, , each]) => each)];
  expect(kubectlReads(texts.map((text) => HEADER + text).join("\n---\n"))).toEqual(
    fields.map((each) => ({ ...NAMES, ...each })),
  );
});

test("kubectl refuses what the tables say", () => {
  expect(REFUSALS.map(([text]) => text).filter((text) => kubectlReads(HEADER + text) !== undefined)).toEqual([]);
});

test("kubectl reads back what toYaml writes", () => {
  const objects = fc.sample(jsonValue, seeded(2000)).map((v) => ({ ...NAMES, v }));
  expect(kubectlReads(objects.map(toYaml).join("---\n"))).toEqual(objects);
});

test("-k judges what the real kustomize builds", () => {
  const options = { cwd: folderWith(GITOPS_REPOSITORY), env: { PATH: bin } };
  const verdicts = (overlay: string) =>
    checkJson(["-p", "policies", "-k", overlay, "--no-pods"], options).results.map((each) => [
      each.namespace,
      each.allowed,
    ]);
  expect(verdicts("overlays/staging")).toEqual([["staging", true]]);
  expect(verdicts("overlays/production")).toEqual([["production", false]]);
});
