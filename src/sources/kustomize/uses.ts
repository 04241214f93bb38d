import { dirname, isAbsolute, join } from "pathe";
import { type Json, type JsonObject, listAt, valueAt } from "../../api/json.js";
import type { Source } from "../../api/manifest.js";
import { locate } from "../../manifest/source.js";
import { isContentOf } from "../boundary.js";
import { textAt, textsAt } from "../fields.js";
import { type Host, typeAt, UnreadableError } from "../host.js";
import type { Input } from "../input.js";
import { wholeText } from "../whole-text.js";
import { BASE_FIELDS, documentsIn, isInline, isKustomization, isRemote, PLUGIN_FIELDS } from "./kustomization.js";

/** What a kustomization does with a file. A setting is a generator's data or a transformer's configuration. */
export type Role = "resource" | "patch" | "setting";

/** Something whose objects become the kustomization's. */
export interface Base {
  /** Such as `the chart cache`. */
  readonly name: string;
  /** Absent for what is remote or generated. */
  readonly path?: string;
  readonly id?: string;
  source(): Source | undefined;
}

/** A kustomization that is read, and not built. */
export interface Overlay {
  readonly folder: string;
  /** The real path of its folder. */
  readonly id: string;
  readonly fields: JsonObject;
  /** The configurations of its plugins. */
  readonly plugins: readonly Json[];
  /** The documents of an entry that names a file or is written in place. None if they cannot be read. */
  read(entry: string): Json[];
  readonly bases: readonly Base[];
  /** The files that it names, by real path. */
  readonly roles: readonly (readonly [id: string, role: Role])[];
}

/** Undefined if the file is broken or is something else: it is then read like any other. */
export function overlayIn(
  { file, text }: Pick<Input, "file" | "text">,
  host: Host,
  boundary: string,
): Overlay | undefined {
  const documents = documentsIn(wholeText(text()), file);
  const fields = documents && (documents[0] ?? {});
  if (fields === undefined || !isKustomization(fields)) return undefined;
  const folder = dirname(file);
  const pathOf = (entry: string): string => (isAbsolute(entry) ? entry : join(folder, entry));
  const idOf = (entry: string): string | undefined =>
    !isInline(entry) && typeAt(host, pathOf(entry)) ? host.realPath(pathOf(entry)) : undefined;
  const entries = (...names: string[]): Json[] => names.flatMap((name) => [valueAt(fields, name) ?? []].flat());
  const named = (items: Json[]): string[] => items.map((item) => textAt(item, "path") || textAt(item)).filter(Boolean);

  function read(entry: string): Json[] {
    if (isInline(entry)) return documentsIn(entry) ?? [];
    const id = idOf(entry);
    try {
      const isReadable = id !== undefined && isContentOf(boundary, id) && host.typeOf(id) === "file";
      return (isReadable && documentsIn(wholeText(host.read(id)))) || [];
    } catch (error) {
      if (error instanceof UnreadableError) return [];
      throw error;
    }
  }

  const plugins = named(entries(...PLUGIN_FIELDS)).flatMap(read);
  const data = [...entries("configMapGenerator", "secretGenerator"), ...plugins].flatMap((generator) =>
    textsAt(generator, "files").map((source) => source.replace(/^[^=]*=/, "")),
  );
  const values = entries("helmCharts").flatMap((chart) => [
    textAt(chart, "valuesFile"),
    ...textsAt(chart, "additionalValuesFiles"),
  ]);
  const settings = named([
    ...entries(...PLUGIN_FIELDS, "configurations", "replacements", "openapi"),
    ...data,
    ...values,
  ]);
  const patches = named([
    ...entries("patches", "patchesStrategicMerge", "patchesJson6902"),
    ...plugins.flatMap((plugin) => [plugin, ...listAt(plugin, "paths")]),
  ]);
  const as = (role: Role, paths: string[]) =>
    paths.flatMap((path) => idOf(path) ?? []).map((id) => [id, role] as const);

  const bases = BASE_FIELDS.flatMap((field) =>
    textsAt(fields, field).map((entry, i): Base => {
      const source = () => locate(fields, [field, i]);
      return isRemote(entry)
        ? { name: `the remote base ${entry}`, source }
        : { name: pathOf(entry), path: pathOf(entry), id: idOf(entry), source };
    }),
  );
  const charts = ["helmCharts", "helmChartInflationGenerator"].flatMap((field) =>
    listAt(fields, field).map((chart, i) => ({
      name: `the chart ${textAt(chart, "name") || textAt(chart, "chartName")}`,
      source: () => locate(fields, [field, i]),
    })),
  );
  const generated = listAt(fields, "generators").map((_, i) => ({
    name: "what a generator makes",
    source: () => locate(fields, ["generators", i]),
  }));
  return {
    folder,
    id: host.realPath(folder),
    fields,
    plugins,
    read,
    bases: [...bases, ...charts, ...generated],
    roles: [
      ...as("setting", settings),
      ...as("patch", patches),
      ...as("resource", named(entries("resources", "bases"))),
    ],
  };
}
