// Mistakes in Flux's own objects, made in the example repository.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { CheckReport } from "../../src/index.js";
import { ROOT } from "../cli/kadmit.js";
import {
  changedRepository,
  complaints,
  fluxKustomization,
  git,
  render,
  repositoryWith,
} from "../sources/repository.js";
import { useRenderers } from "./repositories/programs.js";

useRenderers();

const APPS = "clusters/production/apps.yaml";
const NO_DECRYPTION = ["  decryption:\n    provider: sops\n", ""] as const;

type Edit = readonly [file: string, from: string, to: string];

function edited(...edits: Edit[]): string {
  const folder = changedRepository({}, {});
  cpSync(join(ROOT, "examples/gitops"), folder, { recursive: true });
  git(folder, "add", "-A");
  git(folder, "commit", "-q", "-m", "The example");
  for (const [file, from, to] of edits) {
    const text = readFileSync(join(folder, file), "utf8");
    expect(text).toContain(from);
    writeFileSync(join(folder, file), text.replaceAll(from, to));
  }
  return folder;
}

const check = (folder: string, settings = {}) => render(folder, { cluster: ["production"], ...settings });
const missing = ({ notes }: CheckReport) => notes.filter(({ code }) => code === "dependency-missing");

test("a dependsOn that names nothing is not fully checked, unless the cluster has that object", async () => {
  const folder = edited([APPS, "- name: infrastructure\n  decryption", "- name: infra\n  decryption"]);
  expect(missing(await check(folder))).toMatchObject([
    {
      message: expect.stringContaining("apps needs the Kustomization flux-system/infra,"),
      unchecked: true,
      source: { file: APPS, line: 14 },
    },
  ]);
  const state = repositoryWith({ "infra.yaml": fluxKustomization("infra", {}) });
  expect(missing(await check(folder, { policies: [state] }))).toEqual([]);
});

test("so is a source that lacks its namespace", async () => {
  const report = await check(edited(["apps/base/cart.yaml", "        namespace: flux-system\n", ""]));
  expect(missing(report).map(({ message }) => message)).toEqual([
    expect.stringMatching(/cart needs the GitRepository shop\/flux-system, .* There is one in flux-system/),
  ]);
});

test("an encrypted Secret needs decryption, which the root may get from a patch of its own", async () => {
  expect(complaints(await check(edited([APPS, ...NO_DECRYPTION])))).toContainEqual(
    expect.stringMatching(/^error: Kustomization apps: Secret \S+ is encrypted with SOPS/),
  );

  const root = "clusters/production/flux-system";
  const patch = `patches:
  - target: {kind: Kustomization, name: flux-system}
    patch: '[{"op": "add", "path": "/spec/decryption", "value": {"provider": "sops"}}]'
`;
  const folder = edited(
    [`${root}/gotk-sync.yaml`, ...NO_DECRYPTION],
    [`${root}/kustomization.yaml`, "resources:", `${patch}resources:`],
  );
  expect((await check(folder)).errors).toEqual([]);
});

test("a fault in a chart's block is not laid at the value on the line above it", async () => {
  const template = "charts/service/templates/deployment.yaml";
  const { results } = await check(edited([template, "app: {{", "name: {{"]), { since: "HEAD" });
  const cart = results.find(({ kind, name }) => kind === "Deployment" && name === "cart");
  expect(cart?.findings).toMatchObject([
    { message: expect.stringContaining("immutable"), source: { file: template, line: 7 } },
  ]);
});
