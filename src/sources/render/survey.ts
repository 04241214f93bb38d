// What lies under some paths, told without running anything: the things that could be rendered, and who names them.
import { basename, dirname, join, relative } from "pathe";
import { listAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { streamEntries } from "../../manifest/stream.js";
import { textAt } from "../fields.js";
import type { Exclusion } from "../folder.js";
import { UnreadableError } from "../host.js";
import { documentsIn, KUSTOMIZATION_FILES } from "../kustomize/kustomization.js";
import { type Overlay, overlayIn } from "../kustomize/uses.js";
import type { Reading } from "../reading.js";
import { outsideNote } from "../unrendered.js";
import { wholeText } from "../whole-text.js";
import { RenderFault } from "./failures.js";
import { isUnder, type Tree } from "./tree.js";

/** What one renderer takes. Paths are the tree's. */
export interface Unit {
  readonly type: "kustomization" | "chart" | "file";
  readonly path: string;
  /** The objects of Flux and Argo CD in it, as they are written. */
  readonly deployers: readonly Manifest[];
  /** It registers clusters with Argo CD, or it is a chart that makes Applications. */
  readonly role?: "registry" | "maker";
}

export function folderOf({ type, path }: Unit): string {
  return type === "file" ? dirname(path) : path;
}

export interface Survey {
  /** Those that are no part of another. */
  readonly units: readonly Unit[];
  /** Every YAML and JSON file. */
  readonly files: readonly string[];
  /** By the look of its text. */
  holdsManifests(file: string): boolean;
}

const MANIFEST_NAME = /\.(?:ya?ml|json)$/i;
const DEPLOYER_KINDS: ReadonlySet<string> = new Set([
  "Kustomization",
  "HelmRelease",
  "ArtifactGenerator",
  "Application",
  "ApplicationSet",
]);
const DEPLOYER = /apiVersion["']?:\s*["']?(?:\S+\.fluxcd\.io|argoproj\.io)\//;
const REGISTRY = /argocd\.argoproj\.io\/secret-type["']?:\s*["']?cluster/;
const MANIFEST = /^[{" ]*apiVersion"?:(?![ "]*kadmit\/)/m;
const MAKER = /^kind: (?:Application(?:Set)?|Kustomization)\s*$/m;

export function survey(
  paths: readonly string[],
  tree: Tree,
  boundary: string,
  isExcluded: Exclusion,
  { host, log }: Reading,
): Survey {
  const nameOf = (path: string): string => tree.nameOf(path) ?? path;
  const seen = new Set<string>();
  const files: string[] = [];
  const charts: string[] = [];
  const templates = new Map<string, string[]>();
  const loose: string[] = [];
  const overlays = new Map<string, Overlay | undefined>();

  function textOf(file: string): string {
    try {
      return wholeText(host.read(join(boundary, file)));
    } catch (error) {
      // Whatever comes to need the file will say so.
      if (error instanceof UnreadableError) return "";
      throw error;
    }
  }

  function visit(path: string, top: string, chart: string | undefined): void {
    const isInChart = chart !== undefined;
    const entry = tree.find(path);
    if (!entry || seen.has(entry.path)) return;
    seen.add(entry.path);
    if (entry.type === "file") {
      if (path !== top && !MANIFEST_NAME.test(path)) return;
      files.push(entry.path);
      if (isInChart && isUnder(join(chart, "templates"), entry.path))
        remembered(templates, chart, () => []).push(entry.path);
      if (!isInChart && !KUSTOMIZATION_FILES.includes(basename(path))) loose.push(entry.path);
      return;
    }
    const names = tree.list(path);
    const isChart = !isInChart && names.includes("Chart.yaml");
    const own = KUSTOMIZATION_FILES.find((name) => names.includes(name));
    if (own && !isInChart) addKustomization(entry.path, join(entry.path, own));
    if (isChart && !overlays.has(entry.path)) charts.push(entry.path);
    for (const name of names.filter((each) => !each.startsWith(".") && each !== "node_modules")) {
      const inner = join(path, name);
      if (isExcluded(nameOf(inner)) || isExcluded(relative(`/${top}`, `/${inner}`))) continue;
      try {
        visit(inner, top, isChart ? entry.path : chart);
      } catch (error) {
        if (!(error instanceof RenderFault)) throw error;
        if (error.message.startsWith("the link")) log.note(outsideNote(nameOf(inner)));
        else log.error({ message: error.message });
      }
    }
  }

  function addKustomization(folder: string, file: string): void {
    const text = tree.find(file) ? textOf(file) : "";
    const overlay = overlayIn({ file: join(boundary, file), text: () => [text] }, host, boundary);
    // Flux's kind of the same name is an object like any other.
    if (!overlay && DEPLOYER.test(text)) loose.push(file);
    else overlays.set(folder, overlay);
  }

  for (const path of paths) visit(path, path, undefined);

  const inTree = (id: string | undefined): string[] => (id === undefined ? [] : [relative(boundary, id) || "."]);
  const basesOf = (folder: string): string[] => overlays.get(folder)?.bases.flatMap(({ id }) => inTree(id)) ?? [];
  const named = new Set(
    [...overlays].flatMap(([folder, overlay]) => [
      ...basesOf(folder),
      ...(overlay?.roles.flatMap(([id]) => inTree(id)) ?? []),
    ]),
  );
  const claimedFolders = new Set([
    ...overlays.keys(),
    ...loose.filter((path) => named.has(path)).map((path) => dirname(path)),
  ]);
  for (const [folder, overlay] of overlays) {
    const home = join(folder, textAt(overlay?.fields, "helmGlobals", "chartHome") || "charts");
    for (const chart of listAt(overlay?.fields, "helmCharts")) named.add(join(home, textAt(chart, "name")));
  }
  const libraries = new Set<string>();
  const dependencies = new Map<string, string[]>();
  for (const chart of charts) {
    const [metadata] = (seen.has(join(chart, "Chart.yaml")) && documentsIn(textOf(join(chart, "Chart.yaml")))) || [];
    if (textAt(metadata, "type") === "library") libraries.add(chart);
    const local = listAt(metadata, "dependencies").flatMap(
      (each) => /^file:\/\/(.*?)\/*$/.exec(textAt(each, "repository"))?.[1] ?? [],
    );
    dependencies.set(
      chart,
      local.map((path) => join(chart, path)),
    );
    for (const path of local) named.add(join(chart, path));
  }

  const innerOf = (folder: string): string[] => dependencies.get(folder) ?? basesOf(folder);
  function partsOf(folder: string): string[] {
    const parts = new Set([folder]);
    for (const part of parts) for (const inner of innerOf(part)) parts.add(inner);
    return [...parts];
  }

  const readable = new Set(files);
  const contents = new Map<string, Pick<Unit, "deployers" | "role">>();
  function contentOf(file: string): Pick<Unit, "deployers" | "role"> {
    const known = contents.get(file);
    if (known) return known;
    const text = readable.has(file) ? textOf(file) : "";
    const entries = DEPLOYER.test(text) ? [...streamEntries([text], { file, kinds: DEPLOYER_KINDS })] : [];
    const content = {
      deployers: entries.flatMap(({ manifest }) => manifest ?? []),
      role: REGISTRY.test(text) ? ("registry" as const) : undefined,
    };
    contents.set(file, content);
    return content;
  }

  // Those that include each other are each a part of the other, and must still be rendered, to say so.
  const isTop = (folder: string) =>
    !named.has(folder) || innerOf(folder).some((inner) => partsOf(inner).includes(folder));
  const kustomizations = [...overlays]
    .filter(([folder, overlay]) => isTop(folder) && overlay?.fields.kind !== "Component")
    .map(([path]): Unit => {
      const parts = partsOf(path).map(contentOf);
      return {
        type: "kustomization",
        path,
        deployers: parts.flatMap((part) => part.deployers),
        role: parts.find(({ role }) => role)?.role,
      };
    });
  const makes = (chart: string) => templates.get(chart)?.some((file) => MAKER.test(textOf(file)));
  const units = [
    ...kustomizations,
    ...charts
      .filter((path) => isTop(path) && !libraries.has(path))
      .map((path): Unit => ({ type: "chart", path, deployers: [], role: makes(path) ? "maker" : undefined })),
    // What lies beside a kustomization or its patches, and is not named by it, is not deployed.
    ...loose
      .filter((path) => !named.has(path) && (paths.includes(path) || !claimedFolders.has(dirname(path))))
      .map((path): Unit => ({ type: "file", path, ...contentOf(path) })),
  ];
  return { units, files, holdsManifests: (file) => MANIFEST.test(textOf(file)) };
}
