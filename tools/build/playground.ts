// Writes dist/playground/, a static site that works from any folder of any host.
import { writeFileSync } from "node:fs";
import { build, type Plugin } from "vite";
import { licencesFor } from "./licences.js";

export async function buildPlayground(): Promise<void> {
  const modules: string[] = [];
  const listModules = (): Plugin => ({
    name: "list-modules",
    renderChunk: (_code, chunk) => void modules.push(...chunk.moduleIds),
  });
  const rolldownOptions = { checks: { pluginTimings: false } };
  await build({
    root: "playground",
    base: "./",
    configFile: false,
    logLevel: "warn",
    plugins: [listModules()],
    worker: { format: "es", rolldownOptions, plugins: () => [listModules()] },
    build: {
      outDir: "../dist/playground",
      emptyOutDir: true,
      // The first browsers that have light-dark().
      target: ["chrome123", "firefox120", "safari17.5"],
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions,
    },
  });
  writeFileSync("dist/playground/THIRD-PARTY-LICENSES.txt", licencesFor(modules));
}
