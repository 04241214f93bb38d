import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/**
 * A fresh folder with the packed package in its node_modules, beside its declared dependencies and `extras` and nothing
 * else. They are linked from this checkout, so no registry is needed.
 */
export function installPacked(extras: "with peers" | "without peers"): string {
  const folder = mkdtempSync(join(tmpdir(), "kadmit-installed-"));
  const home = join(folder, "node_modules/kadmit");
  mkdirSync(home, { recursive: true });
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder]);
  execFileSync("tar", ["xzf", join(folder, `kadmit-${manifest.version}.tgz`), "-C", home, "--strip-components=1"]);
  const names = Object.keys({ ...manifest.dependencies, ...(extras === "with peers" && manifest.peerDependencies) });
  for (const name of names) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link);
  }
  return folder;
}
