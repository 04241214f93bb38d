import { basename, dirname, join, relative } from "pathe";
import { compareText } from "../api/text.js";
import { type FolderEntry, type Host, type PathType, typeAt } from "./host.js";
import type { Input } from "./input.js";
import { type FileUse, KUSTOMIZATION_NAME, usesIn } from "./kustomization.js";
import type { Reading } from "./reading.js";
import { chartTemplateNote } from "./unrendered.js";

export type Exclusion = (path: string) => boolean;

/** What a path that the user named stands for. */
export type Root = Input | { readonly folder: string };

const MANIFEST_NAME = /\.(?:ya?ml|json)$/i;
const CHART_SETTINGS = /^(?:Chart|.*values.*)\.(?:ya?ml|json)$/;

/** Replaces each folder with the files under it that may hold manifests, in name order. */
export function inputsIn(roots: readonly Root[], isExcluded: Exclusion, reading: Reading): Input[] {
  const { host, log } = reading;
  const inputs: Input[] = [];
  /** The ids of the files under each folder that was walked. */
  const walked = new Map<string, string[]>();
  const uses = new Map<string, FileUse>();

  /** `inner` is the folder's path from the root. */
  function walk(folder: string, inner: string, chart: string | undefined): string[] {
    const id = host.realPath(folder);
    const known = walked.get(id);
    if (known) return known;
    const ids: string[] = [];
    walked.set(id, ids);
    const entries = host.list(folder).sort((a, b) => compareText(a.name, b.name));
    const isChart = entries.some(({ name }) => name === "Chart.yaml");
    for (const entry of entries) {
      const { name } = entry;
      const file = join(folder, name);
      if (isExcluded(file) || isExcluded(join(inner, name))) continue;
      try {
        const type = typeOf(entry, file, host);
        if (!type || (type !== "folder" && !MANIFEST_NAME.test(name) && !KUSTOMIZATION_NAME.test(name))) continue;
        const place = { file, id: entry.type === "link" ? host.realPath(file) : join(id, name) };
        const isSettings = type === "file" && isChart && CHART_SETTINGS.test(name);
        if (name.startsWith(".") || name === "node_modules" || type === "pipe" || isSettings) log.skip(place);
        else if (type === "folder") {
          const within = chart ?? (isChart && name === "templates" ? folder : undefined);
          for (const each of walk(file, join(inner, name), within).slice()) ids.push(each);
        } else {
          ids.push(place.id);
          visit({ ...place, origin: "found", text: () => host.read(file) }, chart);
        }
      } catch (error) {
        log.unreadable(file, error);
      }
    }
    return ids;
  }

  function visit(input: Input, chart: string | undefined): void {
    if (chart !== undefined) {
      log.gave(input.id);
      return log.note({ ...chartTemplateNote(chart, reading.advice), source: { file: input.file, line: 1 } });
    }
    const named = KUSTOMIZATION_NAME.test(basename(input.file)) ? usesIn(input, reading) : undefined;
    if (!named) return void inputs.push(input);
    log.skip(input);
    // One overlay may patch with the file that another lists as a resource.
    for (const [id, use] of named) if (uses.get(id)?.role !== "resource") uses.set(id, use);
  }

  for (const root of roots) {
    if (!("folder" in root)) {
      inputs.push(root);
      log.expect(root.file, [root.id]);
      continue;
    }
    try {
      log.expect(root.folder, walk(root.folder, "", chartAbove(root.folder, host)));
    } catch (error) {
      log.unreadable(root.folder, error);
    }
  }

  return inputs.flatMap((input) => {
    const use = input.origin === "found" ? uses.get(input.id) : undefined;
    if (use?.role !== "setting")
      return use ? { ...input, [use.role === "patch" ? "patchNote" : "resultNote"]: use.note } : input;
    log.skip(input);
    return [];
  });
}

/** Follows a link. One that leads nowhere matters only if it is named like a manifest. */
function typeOf({ name, type }: FolderEntry, path: string, host: Host): PathType | undefined {
  if (type !== "link") return type;
  return MANIFEST_NAME.test(name) ? host.typeOf(path) : typeAt(host, path);
}

/** The chart whose templates `folder` is, or lies in. */
function chartAbove(folder: string, host: Host): string | undefined {
  for (let path = host.realPath(folder); dirname(path) !== path; path = dirname(path)) {
    if (basename(path) === "templates" && typeAt(host, join(path, "../Chart.yaml")))
      return relative(host.realPath("."), dirname(path)) || ".";
  }
  return undefined;
}
