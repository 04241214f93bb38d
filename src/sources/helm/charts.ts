// Where charts come from, and the files that Helm gets of each.
import { basename, join, relative } from "pathe";
import { type Json, listAt } from "../../api/json.js";
import { remembered } from "../../api/memo.js";
import { UsageError } from "../../api/usage-error.js";
import { textAt } from "../fields.js";
import { type Host, typeAt } from "../host.js";
import { RenderFault, Unseen } from "../render/failures.js";
import type { Tools } from "../render/tools.js";
import { decoded, demand, documentsAt, type Place, pathFrom, type Tree, textOf, walk } from "../render/tree.js";
import { unpack } from "./archive.js";
import { offlineSchema } from "./values-schema.js";

export interface RemoteChart {
  readonly name: string;
  /** A version or a range. Empty for the newest. */
  readonly version: string;
  /** Of its repository, or with `oci://`, of the folder that has it. Empty if it is not known. */
  readonly url: string;
}

export interface Chart extends Place {
  readonly name: string;
  /** What Helm gets, with all dependencies unpacked. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  /** By the name or alias under which the chart knows each. */
  readonly subcharts: ReadonlyMap<string, Chart>;
  /** The custom API versions that its templates ask about. Undefined if they ask about none at all. */
  readonly wantedApis: readonly string[] | undefined;
  /** A schema of its values was left out, since it refers to other documents. */
  readonly lacksSchema: boolean;
}

const DEEPEST = 10;
const MOST_FILES = 20_000;
const CUSTOM_API = /"([a-z\d-]+(?:\.[a-z\d-]+)+\/v\d\w*(?:\/\w+)?)"/g;
const OWN_GROUP = /^(?!gateway|snapshot)[a-z.]*\.k8s\.io\//;

export class Charts {
  private readonly downloads = new Map<string, Promise<Tree>>();
  private readonly loaded = new WeakMap<Tree, Map<string, Promise<Chart>>>();
  private readonly finished = new WeakMap<Tree, Map<string, Chart>>();

  /** `host` has the folder of `--charts`. */
  constructor(
    private readonly tools: Tools,
    private readonly host: Host,
  ) {
    const { charts } = tools.options;
    if (charts !== undefined && typeAt(host, charts) !== "folder")
      throw new UsageError(`--charts: ${charts} is no folder`);
  }

  local({ tree, folder }: Place): Promise<Chart> {
    const known = this.loaded.get(tree) ?? new Map<string, Promise<Chart>>();
    const chart = known.get(folder) ?? this.load({ tree, folder }, 0);
    this.loaded.set(tree, known.set(folder, chart));
    return chart;
  }

  async remote(wanted: RemoteChart): Promise<Chart> {
    return this.local({ tree: await this.download(wanted), folder: "." });
  }

  private download(wanted: RemoteChart): Promise<Tree> {
    const key = JSON.stringify([wanted.url, wanted.name, wanted.version]);
    const tree = this.downloads.get(key) ?? this.obtain(wanted);
    this.downloads.set(key, tree);
    return tree;
  }

  private async obtain(wanted: RemoteChart): Promise<Tree> {
    const { charts, fetch } = this.tools.options;
    const name = basename(wanted.name);
    const file =
      charts &&
      (await bestAmong(
        this.host.list(charts).map((each) => each.name),
        name,
        wanted.version,
      ));
    const bytes = file && this.host.readBytes?.(join(charts, file));
    if (bytes) return unpack(bytes, file);
    if (fetch && /^(?:https?|oci):\/\//.test(wanted.url)) return unpack(await this.pull(wanted), name);
    const remedy = fetch ? "Its repository is not known: pass" : "Pass --fetch, or";
    throw new Unseen(
      `The chart ${`${name} ${wanted.version}`.trim()} is remote. ${remedy} --charts with a folder that has it.`,
    );
  }

  private async pull({ name, version, url }: RemoteChart): Promise<Uint8Array> {
    if (!/^\w[\w./@:-]*$/.test(name)) throw new RenderFault(`"${name}" is no chart's name`);
    const from = url.startsWith("oci:") ? [`${url.replace(/\/+$/, "")}/${name}`] : [`--repo=${url}`, name];
    const args = ["pull", ...(version ? [`--version=${version}`] : []), "--destination", { file: "." }, ...from];
    return this.tools.helm({ args, files: new Map(), online: true, collect: true });
  }

  /** Many charts can depend on one. Only a finished one is shared, so that a cycle is still met. */
  private async load(place: Place, depth: number): Promise<Chart> {
    const known = remembered(this.finished, place.tree, () => new Map());
    const chart = known.get(place.folder) ?? (await this.read(place, depth));
    known.set(place.folder, chart);
    return chart;
  }

  private async read(place: Place, depth: number): Promise<Chart> {
    const { tree, folder } = place;
    if (depth > DEEPEST)
      throw new RenderFault(`charts depend on each other in a cycle, through ${tree.nameOf(folder) ?? folder}`);
    if (folder.endsWith(".tgz"))
      return this.load({ tree: await unpack(tree.bytes(folder), folder), folder: "." }, depth + 1);
    const [metadata] = documentsAt(tree, join(folder, "Chart.yaml"));
    const files = new Map<string, string | Uint8Array>();
    let lacksSchema = false;
    let asks: string[] = [];
    for (const { path, type } of walk(tree, folder, (inner) => inner !== join(folder, "charts"))) {
      if (type !== "file") continue;
      const inner = relative(`/${folder}`, `/${path}`);
      const content =
        inner.toLowerCase() === "values.schema.json" ? offlineSchema(textOf(tree, path)) : tree.bytes(path);
      if (content === undefined) lacksSchema = true;
      else files.set(inner, content);
      if (inner.startsWith("templates/"))
        asks = asks.concat(decoded(tree.bytes(path)).match(/^.*apiVersions.*$/gim) ?? []);
    }

    const subcharts = await this.subchartsOf(place, metadata, depth);
    const parts = [...new Set(subcharts.values())];
    for (const [i, part] of parts.entries())
      for (const [path, content] of part.files) files.set(`charts/${i}/${path}`, content);
    if (files.size > MOST_FILES)
      throw new RenderFault(`a chart has more than ${MOST_FILES} files with its dependencies`);
    const named = asks.flatMap((line) => [...line.matchAll(CUSTOM_API)].map(([, api = ""]) => api));
    const isAsking = asks.some((line) => line.includes("APIVersions")) || parts.some(({ wantedApis }) => wantedApis);
    return {
      ...place,
      name: textAt(metadata, "name"),
      files,
      subcharts,
      wantedApis: isAsking
        ? [...named.filter((api) => !OWN_GROUP.test(api)), ...parts.flatMap((part) => part.wantedApis ?? [])]
        : undefined,
      lacksSchema: lacksSchema || parts.some((part) => part.lacksSchema),
    };
  }

  /** Those in its `charts` folder, and those that `helm dependency build` would put there. */
  private async subchartsOf(
    { tree, folder }: Place,
    metadata: Json | undefined,
    depth: number,
  ): Promise<Map<string, Chart>> {
    const vendored = join(folder, "charts");
    const present: Chart[] = [];
    for (const name of tree.find(vendored)?.type === "folder" ? tree.list(vendored) : []) {
      const path = join(vendored, name);
      const isChart = name.endsWith(".tgz") || tree.find(join(path, "Chart.yaml"));
      if (isChart && !/^[._]/.test(name)) present.push(await this.load({ tree, folder: path }, depth + 1));
    }
    const listed = (file: string) =>
      tree.find(join(folder, file)) ? listAt(documentsAt(tree, join(folder, file))[0], "dependencies") : [];
    const locked = [...listed("Chart.lock"), ...listed("requirements.lock")];
    const subcharts = new Map(present.map((chart) => [chart.name, chart]));
    for (const dependency of [...listAt(metadata, "dependencies"), ...listed("requirements.yaml")]) {
      const [name, url] = [textAt(dependency, "name"), textAt(dependency, "repository")];
      const version = textAt(locked.find((each) => textAt(each, "name") === name) ?? dependency, "version");
      const placeOf = async (): Promise<Place> =>
        url.startsWith("file://")
          ? { tree, folder: demand(tree, pathFrom(folder, url.slice("file://".length)), "folder") }
          : { tree: await this.download({ name, version, url }), folder: "." };
      const chart = subcharts.get(name) ?? (await this.load(await placeOf(), depth + 1));
      subcharts.set(name, chart).set(textAt(dependency, "alias") || name, chart);
    }
    return subcharts;
  }
}

/** The file of the newest version that fits. */
async function bestAmong(files: readonly string[], name: string, version: string): Promise<string | undefined> {
  const fileOf = (each: string) => `${name}-${each}.tgz`;
  if (files.includes(fileOf(version))) return fileOf(version);
  const versions = files
    .filter((file) => file.startsWith(`${name}-`) && file.endsWith(".tgz"))
    .map((file) => file.slice(name.length + 1, -".tgz".length));
  if (versions.length === 0) return undefined;
  const { default: maxSatisfying } = await import("semver/ranges/max-satisfying.js");
  // Helm's ranges may have commas.
  const best = maxSatisfying(versions, version.replaceAll(",", " ") || "*");
  return best === null ? undefined : fileOf(best);
}
