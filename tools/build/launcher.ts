// The small program that starts the command's bundle, and the bytecode that it starts it from.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { type BuildOptions, build } from "esbuild";

const TRAINING = ["check", "-o", "json", "examples/check", "examples/drain/manifests", "examples/lint"];

export async function buildLauncher(bundle: string, options: BuildOptions): Promise<void> {
  const folder = dirname(bundle);
  const outfile = join(folder, "kadmit.cjs");
  const digest = createHash("sha256").update(readFileSync(bundle)).digest("hex").slice(0, 12);
  const define = { BUNDLE_DIGEST: JSON.stringify(digest) };
  await build({ ...options, entryPoints: ["src/cli/launch.ts"], outfile, format: "cjs", define });

  // A first check keeps the bytecode of all that it came to compile. Some of the examples are denied.
  const env = { ...process.env, NODE_OPTIONS: "" };
  spawnSync(process.execPath, [outfile, ...TRAINING], { env, stdio: ["ignore", "ignore", "inherit"] });
  const kept = readdirSync(folder).find((name) => name.startsWith(digest));
  if (!kept) throw new Error("the command did not check the examples");
  renameSync(join(folder, kept), `${bundle}.cache`);
}
