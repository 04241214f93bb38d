// A repository at another revision, read from git's objects. Nothing is checked out, so no hook or filter runs.
import { spawnSync } from "node:child_process";
import { basename, dirname, join, relative, resolve } from "pathe";
import { remembered } from "../api/memo.js";
import { UsageError } from "../api/usage-error.js";
import { isWithin } from "../sources/boundary.js";
import { type FolderEntry, type Git, type Host, UnreadableError } from "../sources/host.js";
import { decoded } from "../sources/render/tree.js";
import { execute, type Finished, findProgram } from "./programs.js";

const TIMEOUT = 300;
const MOST_LINKS = 40;
/** These are read in one go. Any other is read when it is asked for. */
const LIKELY_READ = /\.(?:ya?ml|json|tpl|txt|env|lock)$|(?:^|\/)Kustomization$|ignore$/;

const TYPES = new Map<string, Blob["type"]>([
  ["040000", "folder"],
  ["120000", "link"],
  ["160000", "submodule"],
]);

interface Blob {
  readonly type: FolderEntry["type"] | "submodule";
  readonly id: string;
}

/** `top` is the real path of a work tree, whose files `host` has. */
export function gitAt(top: string, host: Host): Git {
  const program = findProgram("git");
  // A partial clone would otherwise fetch what it lacks.
  const env = { ...process.env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "", GIT_TERMINAL_PROMPT: "0" };

  async function git(args: readonly string[], input?: string): Promise<Finished> {
    if (program === undefined) throw new UsageError("--since needs git on the PATH");
    return execute(program, ["-C", top, ...args], { timeout: TIMEOUT, env, input });
  }

  async function demand(args: readonly string[], input?: string): Promise<Buffer> {
    const { code, output, complaint } = await git(args, input);
    if (code !== 0) throw new UsageError(`git ${args[0]} failed: ${complaint.trim()}`);
    return output;
  }

  async function remotes(): Promise<string[]> {
    if (program === undefined) return [];
    const { output } = await git(["config", "--get-regexp", String.raw`^remote\..*\.url$`]);
    return output
      .toString()
      .split("\n")
      .flatMap((line) => line.split(" ")[1] ?? []);
  }

  async function revision(ref: string): Promise<Host> {
    const found = ref.startsWith("-") ? undefined : await git(["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]);
    if (found?.code !== 0) {
      const reason =
        found?.complaint.trim() || "git knows no such commit. In CI, fetch it first, as `fetch-depth: 0` does";
      throw new UsageError(`--since ${ref}: ${reason}`);
    }
    const listing = await demand(["ls-tree", "-r", "-t", "-z", "--full-tree", found.output.toString().trim()]);
    const blobs = new Map<string, Blob>();
    for (const [, mode = "", id = "", path = ""] of listing.toString().matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)) {
      blobs.set(join(top, path), { type: TYPES.get(mode) ?? "file", id });
    }
    const wanted = [...blobs].filter(
      ([path, { type }]) => type === "link" || (type === "file" && LIKELY_READ.test(path)),
    );
    const contents = splitBatch(await demand(["cat-file", "--batch"], wanted.map(([, { id }]) => `${id}\n`).join("")));
    function contentOf(id: string): Buffer {
      const content =
        contents.get(id) ??
        splitBatch(
          spawnSync(program ?? "git", ["-C", top, "cat-file", "--batch"], { env, input: id, maxBuffer: Infinity })
            .stdout,
        ).get(id);
      // To take it for a fault of that revision would make every object new.
      if (!content) throw new UsageError(`--since ${ref}: this clone lacks its files. Clone without --filter.`);
      return content;
    }
    return revisionHost(top, blobs, contentOf, host);
  }

  return { remotes, revision };
}

function splitBatch(batch: Buffer): Map<string, Buffer> {
  const contents = new Map<string, Buffer>();
  for (let at = 0; at < batch.length; ) {
    const start = batch.indexOf("\n", at) + 1 || batch.length;
    const [id = "", , size] = batch.toString("latin1", at, start - 1).split(" ");
    if (size !== undefined) contents.set(id, batch.subarray(start, start + Number(size)));
    at = size === undefined ? start : start + Number(size) + 1;
  }
  return contents;
}

/** What is outside the work tree, in `.git` or in a submodule is as it is now. */
function revisionHost(
  top: string,
  blobs: ReadonlyMap<string, Blob>,
  contentOf: (id: string) => Buffer,
  host: Host,
): Host {
  const current = host.realPath(".");
  const folders = new Map<string, FolderEntry[]>([[top, []]]);
  for (const [path, { type }] of blobs) {
    if (type === "folder") folders.set(path, []);
    folders.get(dirname(path))?.push({ name: basename(path), type: type === "submodule" ? "folder" : type });
  }
  const present = [join(top, ".git"), ...[...blobs].flatMap(([path, { type }]) => (type === "submodule" ? path : []))];
  const isPresent = (path: string) => !isWithin(top, path) || present.some((folder) => isWithin(folder, path));

  const realPaths = new Map<string, string>();
  const realPath = (written: string, links = 0): string => remembered(realPaths, written, () => follow(written, links));

  function follow(written: string, links: number): string {
    const path = resolve(current, written);
    if (path === top || (path === current && !blobs.has(path))) return path;
    if (isPresent(path)) return host.realPath(path);
    const own = join(realPath(dirname(path), links), basename(path));
    if (isPresent(own)) return host.realPath(own);
    const blob = blobs.get(own);
    if (!blob || links > MOST_LINKS) throw new UnreadableError("no such file or directory");
    return blob.type === "link" ? realPath(resolve(dirname(own), contentOf(blob.id).toString()), links + 1) : own;
  }

  /** Asks the revision, or the present host where the revision has no say. */
  function at<Result>(
    ofRevision: (real: string) => Result,
    ofPresent: (real: string) => Result,
  ): (path: string) => Result {
    return (path) => {
      const real = realPath(path);
      return isPresent(real) ? ofPresent(real) : ofRevision(real);
    };
  }

  function bytesAt(real: string): Buffer {
    const blob = blobs.get(real);
    if (blob?.type !== "file") throw new UnreadableError(`${relative(top, real)} is no file`);
    return contentOf(blob.id);
  }

  return {
    realPath: (path) => realPath(path),
    typeOf: at((real) => (blobs.get(real)?.type === "file" ? "file" : "folder"), host.typeOf),
    list: at((real) => [...(folders.get(real) ?? [])], host.list),
    read: at((real): Iterable<string> => [decoded(bytesAt(real))], host.read),
    readBytes: at<Uint8Array>(bytesAt, (real) => host.readBytes?.(real) ?? new Uint8Array()),
    progress: host.progress,
  };
}
