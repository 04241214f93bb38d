// Writes dist/: the library with its declarations, the command as a bundle that starts quickly, and the playground.
import { rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { buildLauncher } from "./launcher.js";
import { buildLibrary } from "./library.js";
import { licencesFor } from "./licences.js";
import { buildPlayground } from "./playground.js";

/** Large or rarely used, so they stay outside the command's bundle, and load when they are needed. */
const UNBUNDLED = ["http-proxy-agent", "https-proxy-agent", "socks-proxy-agent", "chokidar", "picomatch"];
const COMMAND = "dist/bin/command.js";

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
  minifySyntax: true,
  lineLimit: 200,
  legalComments: "none",
});
writeFileSync("dist/bin/THIRD-PARTY-LICENSES.txt", licencesFor(Object.keys(metafile.inputs)));
await buildLauncher(COMMAND, program);
await buildPlayground();
