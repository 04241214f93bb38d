// Writes dist/: the library file by file with its declarations, and each program as a bundle that starts quickly.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], { stdio: "inherit" });

const program: BuildOptions = {
  outdir: "dist/bin",
  bundle: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20",
};
await build({ ...program, entryPoints: { kadmit: "src/cli/main.ts" }, splitting: true });
await build({ ...program, entryPoints: { "pulumi-resource-kadmit": "src/pulumi/plugin/main.ts" } });
