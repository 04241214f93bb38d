// Writes dist/: the library file by file with its declarations, and each program as a bundle that starts quickly.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";

/** What every run of the command loads. Its other dependencies stay outside the bundle, and load when they are needed. */
const BUNDLED = ["@exodus/bytes", "commander", "fastest-levenshtein", "js-yaml", "picocolors", "re2js"];
const COMMAND = "dist/bin/command.js";

function licenceOf(name: string): string {
  const folder = join("node_modules", name);
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
}

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], { stdio: "inherit" });

const program: BuildOptions = { bundle: true, platform: "node", target: "node20" };
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8")) as { dependencies: object };
await build({
  ...program,
  entryPoints: ["src/cli/main.ts"],
  outfile: COMMAND,
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // The launcher runs it as a script, which has no `import`.
  format: "cjs",
  supported: { "dynamic-import": false },
  banner: { js: "(function (require, bundleUrl) {" },
  footer: { js: "})" },
  define: { "import.meta.url": "bundleUrl" },
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: "none",
});
writeFileSync("dist/bin/THIRD-PARTY-LICENSES.txt", BUNDLED.map(licenceOf).join("\n\n"));
execFileSync(process.execPath, ["tools/build/keep-bytecode.cjs", COMMAND], { stdio: ["ignore", "ignore", "inherit"] });
await build({ ...program, entryPoints: ["src/cli/launch.ts"], outfile: "dist/bin/kadmit.cjs", format: "cjs" });
await build({
  ...program,
  entryPoints: ["src/pulumi/plugin/main.ts"],
  outfile: "dist/bin/pulumi-resource-kadmit.js",
  packages: "external",
  format: "esm",
});
