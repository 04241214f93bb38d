// The copy that kustomize builds. Each kustomization is written anew from what we read of it, with every reference
// checked and made local, so that kustomize can reach nothing else.
import { basename, join, relative } from "pathe";
import type { FieldPath } from "../../api/field-error.js";
import { cloneJson, isObject, type Json, type JsonObject, listAt, stringifyJson } from "../../api/json.js";
import type { Manifest, Source } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { locate } from "../../manifest/source.js";
import { textAt } from "../fields.js";
import { RenderFault, Unseen, unseenNote } from "../render/failures.js";
import type { Workshop } from "../render/scope.js";
import { demand, documentsAt, isUnder, type Place, pathFrom, type Tree } from "../render/tree.js";
import { inflate } from "./helm-charts.js";
import { BASE_FIELDS, documentsIn, isInline, isRemote, KUSTOMIZATION_FILES, PLUGIN_FIELDS } from "./kustomization.js";

/** One kustomization's fields, or those that a deployment tool adds to one. */
export interface Layer {
  readonly fields: JsonObject;
  readonly folder: string;
  locate(path: FieldPath): Source | undefined;
}

export interface Rules {
  /** Flux lets a kustomization read files above its folder, and has no Helm. */
  readonly isFlux?: boolean;
  /** kustomize is known to run with `--load-restrictor LoadRestrictionsNone`. */
  readonly readsAnywhere?: boolean;
}

const OWN_PLUGIN =
  /^(?:(?:Annotations|Hash|ImageTag|Label|Namespace|Patch(?:Json6902|StrategicMerge)?|Prefix|Suffix|PrefixSuffix|Replacement|ReplicaCount|SortOrder|ValueAdd)Transformer|(?:ConfigMap|Secret)Generator)$/;

const FIELDS = [
  ...BASE_FIELDS,
  ...PLUGIN_FIELDS,
  ..."patches patchesJson6902 patchesStrategicMerge replacements configMapGenerator secretGenerator".split(" "),
  ..."crds configurations openapi helmCharts helmGlobals helmChartInflationGenerator buildMetadata".split(" "),
];

/** Go matches a field's name in any case. */
function folded(key: string): string {
  return key.toUpperCase().toLowerCase();
}

function rewrite(holder: Json | undefined, field: string, change: (value: Json) => Json): void {
  if (!isObject(holder)) return;
  for (const [key, value] of Object.entries(holder)) {
    if (folded(key) === folded(field) && value) holder[key] = Array.isArray(value) ? value.map(change) : change(value);
  }
}

export function kustomizationIn({ tree, folder }: Place): string | undefined {
  return KUSTOMIZATION_FILES.map((name) => join(folder, name)).find((path) => tree.find(path)?.type === "file");
}

export function layerIn(place: Place): Layer {
  const { tree, folder } = place;
  const file = kustomizationIn(place);
  if (!file) throw new RenderFault(`${tree.nameOf(folder) ?? folder} has no kustomization.yaml`);
  const [written = {}] = documentsAt(tree, file);
  const name = tree.nameOf(file);
  const placeOf = (path: FieldPath) =>
    name === undefined ? undefined : (locate(written as object, path) ?? { file: name, line: 1 });
  if (!isObject(written)) throw new RenderFault("a kustomization must be a map", { file: name ?? file, line: 1 });
  const named = Object.entries(written).map(([key, value]) => [
    FIELDS.find((each) => folded(each) === folded(key)) ?? key,
    value,
  ]);
  return { fields: Object.fromEntries(named), folder, locate: placeOf };
}

export class Staging {
  /** The innermost first. */
  readonly layers: Layer[] = [];
  /** What each copied file of objects stands for: a file of the tree, or objects that were rendered. */
  readonly origins: Map<string, string | readonly Manifest[]> = new Map();
  /** Why the build lacks something. */
  lack: string | undefined;
  isOnline = false;
  private readonly copies = new Map<string, string | Uint8Array>();
  private readonly kustomizations = new Map<string, string>();
  private readonly open: string[] = [];

  constructor(
    readonly tree: Tree,
    private readonly workshop: Workshop,
    private readonly rules: Rules,
    /** Builds a folder that holds the configurations of plugins. */
    private readonly build: (folder: string, above: readonly string[]) => Promise<Manifest[]>,
    above: readonly string[],
  ) {
    this.open.push(...above);
  }

  /** The kustomizations come last, so that no other file can take the place of one. */
  get files(): Map<string, string | Uint8Array> {
    return new Map([...this.copies, ...this.kustomizations]);
  }

  /** `more` are objects that it has besides its own resources. */
  async add(layer: Layer, more: readonly Manifest[] = []): Promise<void> {
    const { folder } = layer;
    if (this.open.includes(folder)) {
      const names = [...this.open.slice(this.open.indexOf(folder)), folder].map(
        (each) => this.tree.nameOf(each) ?? each,
      );
      throw new RenderFault(`kustomizations include each other in a cycle: ${names.join(" → ")}`);
    }
    this.open.push(folder);
    const fields = cloneJson(layer.fields);
    const each = async (
      field: string,
      stage: (entry: Json, i: number) => Promise<string[]> | string[],
    ): Promise<string[]> => {
      const staged: string[] = [];
      for (const [i, entry] of listAt(fields, field).entries())
        staged.push(...(await this.blaming(layer, [field, i], () => stage(entry, i))));
      return staged;
    };
    for (const field of BASE_FIELDS) {
      if (Array.isArray(fields[field]))
        fields[field] = await each(field, (entry, i) => this.base(textAt(entry), layer, [field, i]));
    }
    for (const field of PLUGIN_FIELDS) {
      if (Array.isArray(fields[field]))
        fields[field] = await each(field, (entry, i) => this.plugins(textAt(entry), layer, [field, i]));
    }
    const charts = await each("helmCharts", (_, i) => this.chart(layer, i));
    if (fields.helmChartInflationGenerator)
      throw new Unseen("helmChartInflationGenerator is not rendered. Write it as helmCharts.");
    delete fields.helmCharts;
    const added = more.length > 0 ? [this.objects(more, folder), ...charts] : charts;
    if (added.length > 0) fields.resources = [...listAt(fields, "resources"), ...added];
    await this.blaming(layer, [], () => this.localize(fields, folder));

    this.open.pop();
    this.layers.push(layer);
    // This also keeps kustomize from refusing one that has become empty.
    fields.buildMetadata = [...new Set([...listAt(fields, "buildMetadata"), "originAnnotations"])];
    this.kustomizations.set(join(folder, "kustomization.yaml"), stringifyJson(fields));
  }

  private async blaming<Result>(layer: Layer, path: FieldPath, stage: () => Promise<Result> | Result): Promise<Result> {
    try {
      return await stage();
    } catch (error) {
      throw error instanceof RenderFault && !error.source ? new RenderFault(error.message, layer.locate(path)) : error;
    }
  }

  private leaveOut(message: string, source: Source | undefined): [] {
    this.lack ??= message;
    this.workshop.note(unseenNote(message, source));
    return [];
  }

  private mayFetch(reference: string): boolean {
    if (/^(?:git::)?file:/i.test(reference)) throw new RenderFault(`${reference} is outside the repository`);
    this.isOnline ||= this.workshop.tools.options.fetch === true;
    return this.isOnline;
  }

  private async base(entry: string, layer: Layer, at: FieldPath): Promise<string[]> {
    if (isRemote(entry)) {
      // Without a base the other objects are still what they would be. A component could change any of them.
      if (at[0] === "components" && !this.mayFetch(entry))
        throw new Unseen(`The component ${entry} is remote. Pass --fetch.`);
      return this.mayFetch(entry)
        ? [entry]
        : this.leaveOut(`The base ${entry} is remote. Pass --fetch.`, layer.locate(at));
    }
    const found = this.tree.find(pathFrom(layer.folder, entry));
    if (found?.type !== "folder") return [this.file(entry, layer.folder)];
    const isStaged = this.kustomizations.has(join(found.path, "kustomization.yaml"));
    if (!isStaged) await this.add(layerIn({ tree: this.tree, folder: found.path }));
    return [`./${relative(`/${layer.folder}`, `/${found.path}`)}`];
  }

  private async plugins(entry: string, layer: Layer, at: FieldPath): Promise<string[]> {
    const { folder } = layer;
    if (!isInline(entry) && isRemote(entry))
      throw new Unseen(`The plugin configuration ${entry} is remote, and is never fetched.`);
    const found = isInline(entry) ? undefined : this.tree.find(pathFrom(folder, entry));
    const configurations =
      found?.type === "folder"
        ? await this.build(found.path, this.open)
        : isInline(entry)
          ? documentsIn(entry)
          : documentsAt(this.tree, pathFrom(folder, entry));
    if (!configurations) throw new RenderFault("a plugin's configuration is not YAML");

    const foreign = configurations.find(
      (each) => textAt(each, "apiVersion") !== "builtin" || !OWN_PLUGIN.test(textAt(each, "kind")),
    );
    if (foreign !== undefined) {
      const message = `The kustomize plugin ${textAt(foreign, "kind")} was not run, since it could be any program. Build this yourself, and pipe it in.`;
      if (at[0] === "transformers") throw new Unseen(message);
      return this.leaveOut(message, layer.locate(at));
    }
    this.layers.push({
      fields: { patches: cloneJson(configurations as Json[]) },
      folder,
      locate: () => layer.locate(at),
    });
    for (const each of configurations) this.localizePlugin(each, folder);
    return [this.made(configurations.map((each) => stringifyJson(each)).join("\n---\n"), folder)];
  }

  private async chart(layer: Layer, index: number): Promise<string[]> {
    if (this.rules.isFlux) throw new RenderFault("Flux does not build helmCharts; use a HelmRelease");
    try {
      return [this.objects(await inflate(layer, index, this.tree, this.workshop), layer.folder)];
    } catch (error) {
      if (!(error instanceof Unseen)) throw error;
      return this.leaveOut(error.message, layer.locate(["helmCharts", index]));
    }
  }

  private localize(fields: JsonObject, folder: string): void {
    const file = (entry: Json) => this.file(textAt(entry), folder);
    for (const field of ["crds", "configurations"]) rewrite(fields, field, file);
    rewrite(fields, "patchesStrategicMerge", (entry) =>
      isInline(textAt(entry)) ? this.made(textAt(entry), folder) : file(entry),
    );
    for (const field of [
      "patches",
      "patchesJson6902",
      "replacements",
      "configMapGenerator",
      "secretGenerator",
      "openapi",
    ]) {
      for (const holder of [fields[field] ?? []].flat()) this.localizePlugin(holder, folder);
    }
  }

  /** Every field by which one of kustomize's own plugins names a file. */
  private localizePlugin(holder: Json, folder: string): void {
    const file = (entry: Json) => this.file(textAt(entry), folder);
    for (const field of ["path", "envs", "env", "targetFilePath"]) rewrite(holder, field, file);
    rewrite(holder, "paths", (entry) => (isInline(textAt(entry)) ? this.made(textAt(entry), folder) : file(entry)));
    rewrite(holder, "files", (entry) =>
      textAt(entry).replace(/^([^=]*=)?(.*)$/s, (_, key = "", path) => key + file(path)),
    );
    rewrite(holder, "replacements", (replacement) => {
      rewrite(replacement, "path", file);
      return replacement;
    });
  }

  /** Copies a file, into the folder if it lies above it, so that kustomize's own restriction can stay on. */
  private file(entry: string, folder: string): string {
    if (/^https?:\/\//i.test(entry)) {
      if (this.mayFetch(entry)) return entry;
      throw new Unseen(`The file ${entry} is remote. Pass --fetch.`);
    }
    const wanted = pathFrom(folder, entry);
    const path = demand(this.tree, wanted, "file");
    if (!isUnder(folder, path) && !this.rules.isFlux && !this.rules.readsAnywhere) {
      const message =
        "A kustomization reads a file above its folder, which kustomize refuses unless it is run with --load-restrictor LoadRestrictionsNone.";
      this.workshop.note(note("load-restricted", message));
    }
    const staged = isUnder(folder, wanted) ? wanted : join(folder, `.kadmit-${this.copies.size}`, basename(wanted));
    this.copies.set(staged, this.tree.bytes(path));
    this.origins.set(staged, path);
    return `./${relative(`/${folder}`, `/${staged}`)}`;
  }

  private made(text: string, folder: string): string {
    const name = `.kadmit-${this.copies.size}.yaml`;
    this.copies.set(join(folder, name), text);
    return name;
  }

  private objects(manifests: readonly Manifest[], folder: string): string {
    const name = this.made(manifests.map((each) => `---\n${stringifyJson(each)}\n`).join(""), folder);
    this.origins.set(join(folder, name), manifests);
    return name;
  }
}
