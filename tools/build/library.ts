// The package's entry points and the Pulumi provider, as modules that share their code. Written file by file, the
// library would take twice the room on disk and load more slowly.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import picomatch from "picomatch";

const filesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();

const { exports, dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8")) as {
  exports: Record<string, { default?: string }>;
  dependencies: object;
  peerDependencies: object;
};

/** What `exports` leads to, relative to dist/ and with no extension. */
function entryPoints(): string[] {
  const patterns = Object.values(exports).flatMap(
    (target) => /^\.\/dist\/(.*)\.js$/.exec(target.default ?? "")?.[1] ?? [],
  );
  const isEntry = picomatch(patterns.map((pattern) => `${pattern.replace("*", "**")}.ts`));
  return filesIn("src")
    .filter((file) => isEntry(file))
    .map((file) => file.replace(/\.ts$/, ""));
}

/** Keeps the declarations that an entry point leads to. */
function writeDeclarations(entries: readonly string[]): void {
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json", "--emitDeclarationOnly"];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
  const reached = new Set(entries.map((entry) => join("dist", `${entry}.d.ts`)));
  for (const file of reached) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from |import\(?\s*)"(\.[^"]*)\.js"/g)) {
      reached.add(join(dirname(file), `${path}.d.ts`));
    }
  }
  for (const path of filesIn("dist")
    .map((each) => join("dist", each))
    .reverse()) {
    if (!path.endsWith(".d.ts") && readdirSync(path).length === 0) rmdirSync(path);
    else if (path.endsWith(".d.ts") && !reached.has(path)) rmSync(path);
  }
}

/** dist/ must be empty. */
export async function buildLibrary(): Promise<void> {
  const entries = entryPoints();
  writeDeclarations(entries);
  await build({
    entryPoints: {
      ...Object.fromEntries(entries.map((entry) => [entry, `src/${entry}.ts`])),
      "bin/pulumi-resource-kadmit": "src/pulumi/plugin/main.ts",
    },
    outdir: "dist",
    chunkNames: "shared/[hash]",
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    // Any other package is bundled, as it is into the command, whose list of licences covers it.
    external: ["node:*", ...Object.keys({ ...dependencies, ...peerDependencies })],
    mainFields: ["module", "main"],
    format: "esm",
    platform: "neutral",
    target: "node20",
  });
}
