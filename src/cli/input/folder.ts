import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { compareText } from "../../api/text.js";
import type { Input, ReadLog } from "./input.js";
import { type FileUse, KUSTOMIZATION_NAME, usesIn } from "./kustomization.js";
import { fileText } from "./text.js";
import { chartTemplateNote } from "./unrendered.js";

export type Exclusion = (path: string) => boolean;

const MANIFEST_NAME = /\.(?:ya?ml|json)$/i;
const CHART_SETTINGS = /^(?:Chart|.*values.*)\.(?:ya?ml|json)$/;

/** Replaces each folder with the files under it that may hold manifests, in name order. */
export function inputsIn(roots: readonly (Input | { folder: string })[], isExcluded: Exclusion, log: ReadLog): Input[] {
  const inputs: Input[] = [];
  const visited = new Set<string>();
  const uses = new Map<string, FileUse>();

  function walk(root: string, folder: string, chart: string | undefined): void {
    const id = realpathSync(folder);
    if (visited.has(id)) return;
    visited.add(id);
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
    const isChart = entries.some(({ name }) => name === "Chart.yaml");
    for (const entry of entries) {
      const { name } = entry;
      const path = join(folder, name);
      if (isExcluded(path) || isExcluded(relative(root, path))) continue;
      try {
        const type = typeOf(entry, path);
        const entryId = entry.isSymbolicLink() && type ? realpathSync(path) : join(id, name);
        if (type?.isDirectory()) {
          if (name.startsWith(".") || name === "node_modules") log.skip(entryId);
          else walk(root, path, chart ?? (isChart && name === "templates" ? folder : undefined));
        } else if (type && (MANIFEST_NAME.test(name) || KUSTOMIZATION_NAME.test(name))) {
          if (!type.isFile() || (isChart && CHART_SETTINGS.test(name))) log.skip(entryId);
          else visit({ file: path, id: entryId, origin: "found", text: fileText(path) }, chart);
        }
      } catch (error) {
        log.unreadable(path, error);
      }
    }
  }

  function visit(input: Input, chart: string | undefined): void {
    if (chart !== undefined) return log.note({ ...chartTemplateNote(chart), source: { file: input.file, line: 1 } });
    const named = KUSTOMIZATION_NAME.test(basename(input.file)) ? usesIn(input) : undefined;
    if (!named) return void inputs.push(input);
    log.skip(input.id);
    // One overlay may patch with the file that another lists as a resource.
    for (const [id, use] of named) if (uses.get(id)?.role !== "resource") uses.set(id, use);
  }

  for (const root of roots) {
    if (!("folder" in root)) inputs.push(root);
    else {
      try {
        walk(root.folder, root.folder, chartAbove(root.folder));
      } catch (error) {
        log.unreadable(root.folder, error);
      }
    }
  }

  return inputs.flatMap((input) => {
    const use = input.origin === "found" ? uses.get(input.id) : undefined;
    if (use?.role !== "setting")
      return use ? { ...input, [use.role === "patch" ? "patchNote" : "resultNote"]: use.note } : input;
    log.skip(input.id);
    return [];
  });
}

/** Follows a link. One that leads nowhere matters only if it is named like a manifest. */
function typeOf(entry: Dirent, path: string): Pick<Dirent, "isFile" | "isDirectory"> | undefined {
  if (!entry.isSymbolicLink()) return entry;
  return MANIFEST_NAME.test(entry.name) || existsSync(path) ? statSync(path) : undefined;
}

/** The chart whose templates `folder` is, or lies in. */
function chartAbove(folder: string): string | undefined {
  for (let path = realpathSync(folder); dirname(path) !== path; path = dirname(path)) {
    if (basename(path) === "templates" && existsSync(join(path, "../Chart.yaml")))
      return relative(".", dirname(path)) || ".";
  }
  return undefined;
}
