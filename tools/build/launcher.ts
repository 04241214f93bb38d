// The small program that starts the command's bundle, and the bytecode that it starts it from.
import { isAscii } from "node:buffer";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { manifests } from "../../bench/workload/manifests.js";
import { policies } from "../../bench/workload/policies.js";
import { toYaml } from "../../src/manifest/write.js";

const EXAMPLES = ["examples/check", "examples/drain/manifests", "examples/lint", "tools/build/everyday.yaml"];
const TRAINING = ["check", "--also", `json=${devNull}`, "-p", "examples/check/policies", ...EXAMPLES, "-"];

export async function buildLauncher(bundle: string, options: BuildOptions): Promise<void> {
  const folder = dirname(bundle);
  const outfile = join(folder, "kadmit.cjs");
  const code = readFileSync(bundle);
  if (!isAscii(code)) throw new Error(`${bundle} is read as ASCII: write \\u escapes in regular expressions`);
  const digest = createHash("sha256").update(code).digest("hex").slice(0, 12);
  const define = { BUNDLE_DIGEST: JSON.stringify(digest) };
  await build({ ...options, entryPoints: ["src/cli/launch.ts"], outfile, format: "cjs", define });

  // A first check keeps the bytecode of all that it came to compile. Some of the examples are denied.
  const env = { ...process.env, NODE_OPTIONS: "" };
  const input = [...policies(), ...manifests()].map((each) => `---\n${toYaml(each)}`).join("");
  spawnSync(process.execPath, [outfile, ...TRAINING], { env, input, stdio: ["pipe", "ignore", "inherit"] });
  const kept = readdirSync(folder).find((name) => name.startsWith(digest));
  if (!kept) throw new Error("the command did not check the examples");
  renameSync(join(folder, kept), `${bundle}.cache`);
}
