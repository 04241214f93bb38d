// Installs the package as users do, which needs npm's registry, and git.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../cli/kadmit.js";

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

/** The checkout's own files, since building in place would empty dist/ under the other tests. */
function copyOfProject(): string {
  const copy = folderWith({});
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file !== "" && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
  return copy;
}

const USE_LIBRARY = `import { createCluster, readManifests } from "kadmit";
const [map] = readManifests("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
console.log(createCluster([]).admit(map).object.metadata.namespace);`;

function expectWorkingInstall(spec: string): void {
  const project = folderWith({ "package.json": "{}", "use.mjs": USE_LIBRARY });
  cpSync(join(ROOT, "examples/check"), project, { recursive: true });
  run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", spec);
  const report = run(project, join(project, "node_modules/.bin/kadmit"), "check", "-p", "policies", "manifests");
  expect(report).toContain("pin every image to a version");
  expect(run(project, process.execPath, "use.mjs")).toBe("default\n");
  const kilobytesOnDisk = Number.parseInt(run(project, "du", "-sk", "node_modules"), 10);
  expect(kilobytesOnDisk * 1024).toBeLessThan(15e6);
}

test("installed from `npm pack`, it runs the example", () => {
  const copy = copyOfProject();
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  const tarball = run(copy, "npm", "pack", "--silent").trim().split("\n").at(-1) ?? "";
  expectWorkingInstall(join(copy, tarball));
});

test("installed from a git URL, it runs the example", () => {
  const copy = copyOfProject();
  const git = (...args: string[]) =>
    run(
      copy,
      "git",
      "-c",
      "user.name=kadmit",
      "-c",
      "user.email=kadmit@example.com",
      "-c",
      "commit.gpgsign=false",
      ...args,
    );
  git("init");
  git("add", ".");
  git("commit", "-m", "The project");
  expectWorkingInstall(`git+${pathToFileURL(copy).href}`);
});
