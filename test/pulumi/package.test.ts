import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DEPENDENCIES, installPacked, link, PEERS } from "../packed.js";

let bare: string;
let folder: string;
beforeAll(() => {
  bare = installPacked(DEPENDENCIES);
  folder = mkdtempSync(join(tmpdir(), "kadmit-with-peers-"));
  cpSync(bare, folder, { recursive: true });
  link(folder, PEERS);
});
afterAll(() => {
  for (const each of [bare, folder]) rmSync(each, { recursive: true });
});

const node = (cwd: string, ...args: string[]) => execFileSync(process.execPath, args, { cwd, encoding: "utf8" });

test.each([
  ["program.mjs", (name: string, path: string) => `import * as ${name} from "${path}";`],
  ["program.cjs", (name: string, path: string) => `const ${name} = require("${path}");`],
])("%s can use the packed classes", (file, load) => {
  const program = `${load("pulumi", "@pulumi/pulumi")} ${load("k8s", "kadmit/pulumi")}
    ${load("v1", "kadmit/pulumi/policy/v1")} ${load("pack", "kadmit/pulumi/policy-pack")}
    pulumi.runtime.setMocks({ newResource: ({ type, inputs }) => ({ id: type, state: inputs }), call: () => ({}) }).then(() => {
      const budget = new k8s.policy.v1.PodDisruptionBudget("web", {});
      budget.id.apply((id) => console.log(id, budget instanceof v1.PodDisruptionBudget, typeof pack.admissionPolicyPack));
    });`;
  writeFileSync(join(folder, file), program);
  expect(node(folder, file)).toBe("kadmit:policy/v1:PodDisruptionBudget true function\n");
});

test("the example, a CommonJS program, compiles against the packed types", () => {
  cpSync("examples/pulumi", join(folder, "example"), {
    recursive: true,
    filter: (path) => !path.endsWith("node_modules"),
  });
  const { stdout, status } = spawnSync(process.execPath, [
    resolve("node_modules/typescript/bin/tsc"),
    "--noEmit",
    "-p",
    join(folder, "example"),
  ]);
  expect([String(stdout), status]).toEqual(["", 0]);
});

test("the library and the command need no Pulumi package", () => {
  expect(node(bare, "-p", 'typeof require("kadmit").createCluster')).toBe("function\n");
  const policies = resolve("examples/pulumi/policy-pack/policies.yaml");
  expect(
    JSON.parse(node(bare, "node_modules/kadmit/dist/bin/kadmit.cjs", "check", "-o", "json", policies)).summary.checked,
  ).toBe(2);
});

test("no dependency may run an install script, since that of @pulumi/kubernetes downloads a plugin", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const { allowScripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const scripted = Object.keys(packages).filter((path) => packages[path].hasInstallScript && !packages[path].optional);
  expect(scripted.filter((path) => allowScripts[path.replace(/.*node_modules\//, "")] !== false)).toEqual([]);
});
