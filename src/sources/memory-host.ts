import { basename, dirname, resolve } from "pathe";
import { type FolderEntry, type Host, UnreadableError } from "./host.js";

/** A host whose files are these texts, by path. Relative paths start at its root. */
export function memoryHost(files: Readonly<Record<string, string>>): Host {
  const absolute = (path: string): string => resolve("/", path);
  const texts = new Map(Object.entries(files).map(([path, text]) => [absolute(path), text]));
  const folders = new Map<string, Map<string, FolderEntry>>([["/", new Map()]]);
  for (const file of texts.keys()) {
    for (let path = file; path !== "/"; path = dirname(path)) {
      const entries = folders.get(dirname(path)) ?? new Map<string, FolderEntry>();
      entries.set(path, { name: basename(path), type: path === file ? "file" : "folder" });
      folders.set(dirname(path), entries);
    }
  }

  function missing(): never {
    throw new UnreadableError("no such file or directory");
  }

  return {
    typeOf: (path) => (texts.has(absolute(path)) ? "file" : folders.has(absolute(path)) ? "folder" : missing()),
    list: (folder) => [...(folders.get(absolute(folder)) ?? missing()).values()],
    realPath: absolute,
    read: (file) => [(texts.get(absolute(file)) ?? missing()).replace(/^\uFEFF/, "")],
  };
}
