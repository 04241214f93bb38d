import { dirname, isAbsolute, join } from "pathe";
import { isObject, type Json, type JsonObject, valueAt } from "../api/json.js";
import type { Note } from "../api/result.js";
import { ReadError, readDocuments } from "../manifest/read.js";
import { typeAt } from "./host.js";
import type { Input } from "./input.js";
import type { Reading } from "./reading.js";
import { kustomizePatchNote, kustomizeResourceNote } from "./unrendered.js";

export const KUSTOMIZATION_NAME: RegExp = /^(?:kustomization\.ya?ml|Kustomization)$/;

/** What a kustomization does with a file. A setting is a generator's data or a transformer's configuration. */
export type FileUse = { role: "resource" | "patch"; note: Note } | { role: "setting" };

/**
 * The files that a kustomization names, by real path. Undefined if it is broken or is something else, such as Flux's
 * kind of the same name: it is then read like any other file.
 */
export function usesIn({ file, text }: Input, { host, advice }: Reading): [id: string, use: FileUse][] | undefined {
  const kustomization = parse([...text()].join(""));
  if (!kustomization) return undefined;
  const folder = dirname(file);
  const list = (field: string, from: Json = kustomization): Json[] => [valueAt(from, field) ?? []].flat();
  const pathsIn = (...fields: string[]) =>
    fields.flatMap((field) => list(field)).map((each) => valueAt(each, "path") ?? each);
  const generated = pathsIn("configMapGenerator", "secretGenerator").flatMap((generator) => list("files", generator));
  const settings = [
    ...pathsIn("transformers", "generators", "validators", "configurations", "replacements", "openapi"),
    ...generated.map((source) => String(source).replace(/^[^=]*=/, "")),
  ];
  const as = (use: FileUse, paths: Json[]) =>
    paths
      .flatMap((path) => (typeof path === "string" ? (isAbsolute(path) ? path : join(folder, path)) : []))
      .filter((path) => typeAt(host, path))
      .map((path): [string, FileUse] => [host.realPath(path), use]);
  return [
    ...as({ role: "setting" }, settings),
    ...as(
      { role: "patch", note: kustomizePatchNote(folder, advice) },
      pathsIn("patches", "patchesStrategicMerge", "patchesJson6902"),
    ),
    ...as({ role: "resource", note: kustomizeResourceNote(folder, advice) }, pathsIn("resources", "bases")),
  ];
}

function parse(text: string): JsonObject | undefined {
  try {
    const [document = {}] = readDocuments(text);
    if (!isObject(document)) return undefined;
    return String(document.apiVersion ?? "kustomize.config.k8s.io/").startsWith("kustomize.config.k8s.io/")
      ? document
      : undefined;
  } catch (error) {
    if (error instanceof ReadError) return undefined;
    throw error;
  }
}
