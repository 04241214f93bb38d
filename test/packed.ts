// The package as `npm pack` makes it from the last build.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "./cli/kadmit.js";

const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as {
  scripts: object;
  files: string[];
  dependencies: object;
  peerDependencies: object;
};

export const DEPENDENCIES: readonly string[] = Object.keys(manifest.dependencies);
export const PEERS: readonly string[] = Object.keys(manifest.peerDependencies);

/**
 * Writes the tarball into `folder`, and gives its path. It packs a copy without scripts: npm 10 runs `prepare` in spite
 * of --ignore-scripts, which would empty dist/ under the other tests.
 */
export function pack(folder: string): string {
  const copy = mkdtempSync(join(folder, "copy-"));
  for (const path of ["README.md", "LICENSE", ...manifest.files.filter((each) => !each.startsWith("!"))]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  }
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  const name = execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], { cwd: copy, encoding: "utf8" });
  rmSync(copy, { recursive: true });
  return join(folder, name.trim());
}

/** Links packages from this checkout into a project, so that no registry is needed. */
export function link(project: string, names: readonly string[]): void {
  for (const name of names) {
    const path = join(project, "node_modules", name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), path);
  }
}

/** A fresh folder with the packed package in its node_modules, beside the `linked` packages and nothing else. */
export function installPacked(linked: readonly string[]): string {
  const project = mkdtempSync(join(tmpdir(), "kadmit-installed-"));
  const home = join(project, "node_modules/kadmit");
  mkdirSync(home, { recursive: true });
  execFileSync("tar", ["xzf", pack(project), "-C", home, "--strip-components=1"]);
  link(project, linked);
  return project;
}
