import { basename, dirname, join, relative } from "pathe";
import { compareText } from "../api/text.js";
import { boundaryOf, isContentOf } from "./boundary.js";
import { type FolderEntry, type Host, type PathType, typeAt } from "./host.js";
import type { Input } from "./input.js";
import { KUSTOMIZATION_FILES } from "./kustomize/kustomization.js";
import { Overlays } from "./kustomize/overlays.js";
import { type Overlay, overlayIn, type Role } from "./kustomize/uses.js";
import { placeholderDoubt } from "./placeholders.js";
import type { Reading } from "./reading.js";
import {
  chartTemplateNote,
  kustomizePatchNote,
  kustomizeResourceNote,
  outsideNote,
  unseenBaseNote,
} from "./unrendered.js";

export type Exclusion = (path: string) => boolean;

/** What a path that the user named stands for. */
export type Root = Input | { readonly folder: string };

const MANIFEST_NAME = /\.(?:ya?ml|json)$/i;
const CHART_SETTINGS = /^(?:Chart|.*values.*)\.(?:ya?ml|json)$/;

/** Replaces each folder with the files under it that may hold manifests, in name order. */
export function inputsIn(roots: readonly Root[], isExcluded: Exclusion, reading: Reading): Input[] {
  const { host, log, advice } = reading;
  const inputs: Input[] = [];
  /** The ids of the files under each folder that was walked. */
  const walked = new Map<string, string[]>();
  const overlays: Overlay[] = [];
  let boundary = "";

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
        if (!type || (type !== "folder" && !MANIFEST_NAME.test(name) && !KUSTOMIZATION_FILES.includes(name))) continue;
        const place = { file, id: entry.type === "link" ? host.realPath(file) : join(id, name) };
        const isSettings = type === "file" && isChart && CHART_SETTINGS.test(name);
        if (name.startsWith(".") || name === "node_modules" || type === "pipe" || isSettings) log.skip(place);
        else if (entry.type === "link" && !isContentOf(boundary, place.id)) log.note(outsideNote(file));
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
      return log.note({ ...chartTemplateNote(chart, advice), source: { file: input.file, line: 1 } });
    }
    const isNamedSo = KUSTOMIZATION_FILES.includes(basename(input.file));
    const overlay = isNamedSo ? overlayIn(input, host, boundary) : undefined;
    if (!overlay) return void inputs.push(input);
    log.skip(input);
    overlays.push(overlay);
  }

  for (const root of roots) {
    if (!("folder" in root)) {
      inputs.push(root);
      log.expect(root.file, [root.id]);
      continue;
    }
    try {
      boundary = boundaryOf(root.folder, host);
      log.expect(root.folder, walk(root.folder, "", chartAbove(root.folder, host)));
    } catch (error) {
      log.unreadable(root.folder, error);
    }
  }

  const seen = new Set([...walked.keys(), ...inputs.map(({ id }) => id)]);
  for (const { bases } of overlays) {
    const unseen = bases.filter(({ id, path }) => !(id && seen.has(id)) && !(path && isExcluded(path)));
    for (const base of unseen) log.note(unseenBaseNote(base));
  }
  return inTheirRoles(inputs, overlays, reading);
}

/** Tells each file that was found what the kustomizations make of it. */
function inTheirRoles(inputs: readonly Input[], overlays: readonly Overlay[], reading: Reading): Input[] {
  const { log, advice } = reading;
  const uses = new Map<string, { role: Role; folder: string }>();
  for (const { roles, folder } of overlays) {
    // One overlay may patch with the file that another lists as a resource.
    for (const [id, role] of roles) if (uses.get(id)?.role !== "resource") uses.set(id, { role, folder });
  }
  const inSight = new Overlays(overlays, inputs);

  return inputs.flatMap((input): Input | [] => {
    if (input.origin !== "found") return input;
    const use = uses.get(input.id);
    if (use?.role === "setting") {
      log.skip(input);
      return [];
    }
    if (use?.role === "patch") return { ...input, patchNote: kustomizePatchNote(use.folder, advice) };
    return {
      ...input,
      resultNote: use && kustomizeResourceNote(use.folder, advice),
      doubtsOn: (document) => [placeholderDoubt(document, advice) ?? [], inSight.doubtOn(document, input)].flat(),
    };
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
