// Writes dist/: the library with its declarations, and the command as a bundle that starts quickly.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { buildLibrary } from "./library.js";

/** Large or rarely used, so they stay outside the command's bundle, and load when they are needed. */
const UNBUNDLED = ["http-proxy-agent", "https-proxy-agent", "socks-proxy-agent", "chokidar", "picomatch"];
const COMMAND = "dist/bin/command.js";

function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${folder} has no licence file`);
  return `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(join(folder, file), "utf8")}`;
}

rmSync("dist", { recursive: true, force: true });
await buildLibrary();

const program: BuildOptions = { bundle: true, platform: "node", target: "node20" };
const { metafile } = await build({
  ...program,
  entryPoints: ["src/cli/main.ts"],
  outfile: COMMAND,
  external: UNBUNDLED,
  metafile: true,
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
const packages = Object.keys(metafile.inputs).flatMap(
  (file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
writeFileSync("dist/bin/THIRD-PARTY-LICENSES.txt", [...new Set(packages)].map(licenceOf).join("\n\n"));
execFileSync(process.execPath, ["tools/build/keep-bytecode.cjs", COMMAND], { stdio: ["ignore", "ignore", "inherit"] });
await build({ ...program, entryPoints: ["src/cli/launch.ts"], outfile: "dist/bin/kadmit.cjs", format: "cjs" });
