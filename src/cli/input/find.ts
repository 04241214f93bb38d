import { createReadStream, realpathSync, statSync } from "node:fs";
import { UsageError } from "../../api/usage-error.js";
import type { InputFlags } from "../flags.js";
import { type Exclusion, inputsIn } from "./folder.js";
import type { Input, ReadLog } from "./input.js";
import { fileText, spool } from "./text.js";

let stdinTaken = false;

/** What the paths and `-k` stand for, in order. A file that several paths lead to comes once. */
export async function findInputs(paths: readonly string[], flags: InputFlags, log: ReadLog): Promise<Input[]> {
  const isExcluded = await exclusionOf(flags.exclude ?? []);
  const inputs: (Input | { folder: string })[] = [];
  for (const path of paths) {
    try {
      if (path === "-") inputs.push(await standardInput());
      else if (!isExcluded(path)) inputs.push(await named(path));
    } catch (error) {
      log.unreadable(path, error);
    }
  }
  const found = inputsIn(inputs, isExcluded, log);
  for (const folder of flags.kustomize ?? []) {
    const built = await (await import("./kustomize-build.js")).kustomizeBuild(folder, log);
    if (built) found.push(built);
  }
  const ids = new Set<string>();
  return found.filter(({ id }) => ids.size < ids.add(id).size);
}

async function standardInput(): Promise<Input> {
  if (stdinTaken) throw new UsageError("standard input (-) can be read only once");
  stdinTaken = true;
  return { file: "<stdin>", id: "<stdin>", origin: "named", text: await spool(process.stdin) };
}

async function named(file: string): Promise<Input | { folder: string }> {
  const stats = statSync(file);
  if (stats.isDirectory()) return { folder: file };
  if (stats.isFile()) return { file, id: realpathSync(file), origin: "named", text: fileText(file) };
  // A pipe, as `<(helm template .)` gives.
  return { file, id: file, origin: "named", text: await spool(createReadStream(file)) };
}

/** A glob without a slash matches a name at any depth, as in .gitignore. */
async function exclusionOf(globs: readonly string[]): Promise<Exclusion> {
  if (globs.length === 0) return () => false;
  if (globs.includes("")) throw new UsageError("--exclude needs a glob");
  const { default: picomatch } = await import("picomatch");
  const patterns = globs
    .map((glob) => glob.replace(/(?<=.)\/+$/, ""))
    .map((glob) => (glob.includes("/") ? glob : `**/${glob}`));
  const matches = picomatch([...patterns, ...patterns.map((pattern) => `${pattern}/**`)], { dot: true });
  return (path) => matches(path.replaceAll("\\", "/").replace(/^(?:\.\/)+/, ""));
}
