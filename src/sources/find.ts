import { UsageError } from "../api/usage-error.js";
import { type Exclusion, inputsIn, type Root } from "./folder.js";
import { type Host, UnreadableError } from "./host.js";
import type { Input } from "./input.js";
import { kustomizeBuild } from "./kustomize/build.js";
import type { Reading } from "./reading.js";

export interface SourceOptions {
  /** Folders for which to read what `kustomize build` gives. */
  kustomize?: readonly string[];
  /** Flags for that build, such as `--enable-helm`. */
  kustomizeFlags?: readonly string[];
  /** Seconds after which a renderer is stopped. 60 by default. */
  renderTimeout?: number;
  /** Globs of files and folders to leave out. */
  exclude?: readonly string[];
}

const STANDARD_INPUT = "<stdin>";

/** What the paths and kustomizations stand for, in order. A file that several paths lead to comes once. */
export async function findInputs(paths: readonly string[], options: SourceOptions, reading: Reading): Promise<Input[]> {
  const { host, log } = reading;
  const isExcluded = await exclusionOf(options.exclude ?? []);
  const roots: Root[] = [];
  for (const path of paths.filter((each) => each === "-" || !isExcluded(each))) {
    try {
      roots.push(path === "-" || host.typeOf(path) === "pipe" ? await drained(path, host) : rootAt(path, host));
    } catch (error) {
      log.unreadable(path, error);
    }
  }
  const found = inputsIn(roots, isExcluded, reading);
  for (const folder of options.kustomize ?? []) {
    const built = await kustomizeBuild(folder, options, reading);
    if (!built) continue;
    found.push(built);
    log.expect(built.file, [built.id]);
  }
  return distinct(found);
}

/** The same for files and folders alone, which need no waiting. */
export function findFiles(paths: readonly string[], reading: Reading): Input[] {
  const roots = paths.flatMap((path) => {
    try {
      return rootAt(path, reading.host);
    } catch (error) {
      reading.log.unreadable(path, error);
      return [];
    }
  });
  return distinct(inputsIn(roots, () => false, reading));
}

export function distinct(inputs: readonly Input[]): Input[] {
  const ids = new Set<string>();
  return inputs.filter(({ id, manifests }) => manifests || ids.size < ids.add(id).size);
}

function rootAt(file: string, host: Host): Root {
  if (host.typeOf(file) === "folder") return { folder: file };
  return { file, id: host.realPath(file), origin: "named", text: () => host.read(file) };
}

/** Standard input, or a pipe such as `<(helm template .)` gives. */
async function drained(path: string, host: Host): Promise<Input> {
  if (!host.drain) throw new UnreadableError("only files and folders can be read here");
  const file = path === "-" ? STANDARD_INPUT : path;
  return { file, id: file, origin: "named", text: await host.drain(path) };
}

/** A glob without a slash matches a name at any depth, as in .gitignore. */
export async function exclusionOf(globs: readonly string[]): Promise<Exclusion> {
  if (globs.length === 0) return () => false;
  if (globs.includes("")) throw new UsageError("--exclude needs a glob");
  const { default: picomatch } = await import("picomatch");
  const patterns = globs
    .map((glob) => glob.replace(/(?<=.)\/+$/, ""))
    .map((glob) => (glob.includes("/") ? glob : `**/${glob}`));
  const matches = picomatch([...patterns, ...patterns.map((pattern) => `${pattern}/**`)], { dot: true });
  return (path) => matches(path.replaceAll("\\", "/").replace(/^(?:\.\/)+/, ""));
}
