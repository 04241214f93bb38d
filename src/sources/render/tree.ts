// The files that a renderer may see. Paths are relative and normalized, and "." is the top.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { basename, dirname, isAbsolute, join, relative } from "pathe";
import type { Json } from "../../api/json.js";
import { compareText } from "../../api/text.js";
import { MIB } from "../../manifest/limits.js";
import { ReadError, readDocuments } from "../../manifest/read.js";
import { isContentOf, isWithin } from "../boundary.js";
import { type Host, typeAt, UnreadableError } from "../host.js";
import { MAX_FILE_LENGTH } from "../whole-text.js";
import { RenderFault } from "./failures.js";

export interface Entry {
  readonly type: "file" | "folder";
  /** Where it is once links are followed. */
  readonly path: string;
}

export interface Tree {
  /** Throws a `RenderFault` if a link leads out. */
  find(path: string): Entry | undefined;
  /** Names, in order. */
  list(folder: string): readonly string[];
  bytes(file: string): Uint8Array;
  /** What reports call a file. Undefined if it is not in the repository. */
  nameOf(path: string): string | undefined;
}

/** A folder in a tree. */
export interface Place {
  readonly tree: Tree;
  readonly folder: string;
}

const MOST_FILES = 100_000;

/** Where a reference from `folder` leads. Throws a `RenderFault` if that is outside. */
export function pathFrom(folder: string, reference: string): string {
  const path = join(folder, reference).replace(/(?<=.)\/$/, "");
  if (isAbsolute(reference) || /^\.\.(?:\/|$)/.test(path) || path.includes("\0")) {
    throw new RenderFault(`${reference} is outside the repository`);
  }
  return path;
}

export function isUnder(folder: string, path: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

export function demand(tree: Tree, path: string, type: Entry["type"]): string {
  const entry = tree.find(path);
  if (entry?.type !== type) throw new RenderFault(`there is no ${type} ${tree.nameOf(path) ?? path}`);
  return entry.path;
}

export function decoded(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}

export function textOf(tree: Tree, file: string): string {
  const bytes = tree.bytes(file);
  if (bytes.length <= MAX_FILE_LENGTH) return decoded(bytes);
  throw new RenderFault(`${tree.nameOf(file) ?? file} is longer than the limit of ${MAX_FILE_LENGTH / MIB} MiB`);
}

export function documentsAt(tree: Tree, file: string): Json[] {
  try {
    return readDocuments(textOf(tree, file), { file: tree.nameOf(file) ?? file });
  } catch (error) {
    if (error instanceof ReadError) throw new RenderFault(error.reason, error.source);
    throw error;
  }
}

/** All that is below a folder, each with the path by which it was reached. `enters` can keep a folder closed. */
export function walk(tree: Tree, top: string, enters: (folder: string) => boolean = () => true): Entry[] {
  const entries: Entry[] = [];
  function visit(folder: string, above: readonly string[]): void {
    for (const name of tree.list(folder)) {
      const path = join(folder, name);
      const entry = tree.find(path);
      if (!entry || above.includes(entry.path)) continue;
      if (entries.push({ type: entry.type, path }) > MOST_FILES) {
        throw new RenderFault(`${tree.nameOf(top) ?? top} has more than ${MOST_FILES} files`);
      }
      if (entry.type === "folder" && enters(path)) visit(path, [...above, entry.path]);
    }
  }
  visit(top, [demand(tree, top, "folder")]);
  return entries;
}

export interface RepositoryTree extends Tree {
  /** The files that a renderer has read. */
  readonly used: ReadonlySet<string>;
}

/** `boundary` is a real path. Nothing outside it is read. */
export function repositoryTree(host: Host, boundary: string): RepositoryTree {
  const current = host.realPath(".");
  const base = isWithin(current, boundary) || isWithin(boundary, current) ? relative(current, boundary) : boundary;
  const nameOf = (path: string): string => (base === "" ? path : relative(current, join(boundary, path)) || ".");
  const names = isAbsolute(base) ? (path: string) => join(boundary, path) : nameOf;
  const listings = new Map<string, Map<string, string>>();
  const found = new Map<string, Entry | undefined>([[".", { type: "folder", path: "." }]]);
  const contents = new Map<string, Uint8Array>();
  const used = new Set<string>();

  function reading<Result>(path: string, read: (real: string) => Result): Result {
    try {
      return read(join(boundary, path));
    } catch (error) {
      if (error instanceof UnreadableError) throw new RenderFault(`cannot read ${names(path)}: ${error.message}`);
      throw error;
    }
  }

  function listing(folder: string): Map<string, string> {
    let types = listings.get(folder);
    if (types) return types;
    const entries = reading(folder, (real) => host.list(real)).filter(({ name }) => name.toLowerCase() !== ".git");
    types = new Map(entries.sort((a, b) => compareText(a.name, b.name)).map(({ name, type }) => [name, type]));
    listings.set(folder, types);
    return types;
  }

  function lookUp(wanted: string): Entry | undefined {
    const parent = find(dirname(wanted));
    if (parent?.type !== "folder") return undefined;
    const path = join(parent.path, basename(wanted));
    const type = listing(parent.path).get(basename(wanted));
    if (type !== "link") return type === "file" || type === "folder" ? { type, path } : undefined;
    if (!typeAt(host, join(boundary, path))) return undefined;
    const target = host.realPath(join(boundary, path));
    if (!isContentOf(boundary, target)) throw new RenderFault(`the link ${names(path)} leads out of the repository`);
    return find(relative(boundary, target) || ".");
  }

  function find(path: string): Entry | undefined {
    if (!found.has(path)) found.set(path, lookUp(path));
    return found.get(path);
  }

  const tree: RepositoryTree = {
    used,
    find,
    nameOf: names,
    list: (folder) => [...listing(demand(tree, folder, "folder")).keys()],
    bytes(file) {
      const path = demand(tree, file, "file");
      used.add(path);
      const bytes =
        contents.get(path) ??
        reading(path, (real) => host.readBytes?.(real) ?? new TextEncoder().encode([...host.read(real)].join("")));
      contents.set(path, bytes);
      return bytes;
    },
  };
  return tree;
}

export interface HeldFile {
  bytes(): Uint8Array;
  readonly name?: string;
}

/** An archive's files, or those that were copied together. */
export function tableTree(files: ReadonlyMap<string, HeldFile>): Tree {
  const folders = new Map<string, Set<string>>([[".", new Set()]]);
  for (const file of files.keys()) {
    for (let path = file; path !== "."; path = dirname(path)) {
      folders.set(dirname(path), (folders.get(dirname(path)) ?? new Set<string>()).add(basename(path)));
    }
  }
  return {
    find: (path) =>
      folders.has(path) ? { type: "folder", path } : files.has(path) ? { type: "file", path } : undefined,
    list: (folder) => [...(folders.get(folder) ?? [])].sort(compareText),
    nameOf: (path) => files.get(path)?.name,
    bytes(file) {
      const held = files.get(file);
      if (!held) throw new RenderFault(`there is no file ${file}`);
      return held.bytes();
    },
  };
}
