import { dirname, isAbsolute, join, resolve } from "pathe";
import type { FieldPath } from "../../api/field-error.js";
import { formatPath } from "../../api/field-error.js";
import { getKey, isObject, type Json, type JsonObject } from "../../api/json.js";
import { NOTES } from "../../api/notes/catalogue.js";
import { closest } from "../../api/suggest.js";
import { UsageError } from "../../api/usage-error.js";
import { MAX_DOCUMENT_LENGTH } from "../../manifest/limits.js";
import { ReadError, readDocuments } from "../../manifest/read.js";
import { locate, repeatedKeysOf } from "../../manifest/source.js";
import { parseRelease } from "../../releases/release.js";
import { boundaryOf, isContentOf } from "../../sources/boundary.js";
import { textAt } from "../../sources/fields.js";
import { type Host, typeAt, UnreadableError } from "../../sources/host.js";
import { wholeText } from "../../sources/whole-text.js";
import type { RunSettings } from "../settings.js";
import { CLUSTER_FIELDS, type Field, FLAGS_ONLY, TOP_FIELDS } from "./format.js";

export interface Config {
  readonly folder: string;
  readonly settings: RunSettings;
  readonly clusters: ReadonlyMap<string, RunSettings>;
}

/** Throws a `UsageError` at the first fault. No path in it may lead out of its repository. */
export function readConfig(file: string, host: Host): Config {
  const document = documentIn(file, host);
  const folder = dirname(file);
  const boundary = boundaryOf(folder, host);

  function refuse(path: FieldPath, message: string): never {
    throw new UsageError(`${file}:${locate(document, path)?.line ?? 1}: ${formatPath(path)} ${message}`);
  }

  function unknown(at: FieldPath, word: string, known: object, what: string): never {
    const guess = closest(word, Object.keys(known));
    return refuse(at, `is no ${what}${guess ? `; did you mean ${guess}?` : ""}`);
  }

  const text = (value: Json | undefined, at: FieldPath): string =>
    typeof value === "string" && value !== "" ? value : refuse(at, "must be a text");
  const map = (value: Json | undefined, at: FieldPath): JsonObject =>
    isObject(value) ? value : refuse(at, "must be a map");
  const isOn = (value: Json | undefined, at: FieldPath): boolean =>
    typeof value === "boolean" ? value : refuse(at, "must be true or false");
  const listOf = (read: (value: Json, at: FieldPath) => string) => (value: Json, at: FieldPath) =>
    Array.isArray(value) ? value.map((item, i) => read(item, [...at, i])) : refuse(at, "must be a list");

  function path(value: Json, at: FieldPath): string {
    const written = text(value, at);
    const joined = join(folder, written);
    const real = typeAt(host, joined) ? host.realPath(joined) : resolve(host.realPath(folder), written);
    if (isAbsolute(written) || !isContentOf(boundary, real))
      refuse(at, "leads out of the repository, which only a flag can allow");
    return joined === "-" ? "./-" : joined;
  }

  function version(value: Json, at: FieldPath): string {
    // To YAML, 1.30 is the number 1.3.
    const written = typeof value === "number" ? value.toFixed(2) : text(value, at);
    try {
      parseRelease(written);
    } catch (error) {
      if (error instanceof UsageError) refuse(at, `is not valid: ${error.message}`);
      throw error;
    }
    return written;
  }

  function accepted(value: Json, at: FieldPath): string {
    const { code, reason, ...others } = isObject(value) ? value : refuse(at, "must have a code and a reason");
    for (const key of Object.keys(others)) unknown([...at, key], key, { code, reason }, "field of an accepted note");
    const name = text(code, [...at, "code"]);
    if (!Object.hasOwn(NOTES, name)) unknown([...at, "code"], name, NOTES, "note's code");
    if (textAt(reason).trim() === "") refuse(at, "needs a reason");
    return name;
  }

  const readers: Record<Field["type"], (value: Json, at: FieldPath) => Json> = {
    text,
    path,
    version,
    texts: listOf(text),
    paths: listOf(path),
    accepted: listOf(accepted),
    switch: isOn,
    gates: (value, at) =>
      Object.fromEntries(Object.entries(map(value, at)).map(([gate, on]) => [gate, isOn(on, [...at, gate])])),
  };

  function settingsIn(holder: JsonObject, fields: Readonly<Record<string, Field>>, at: FieldPath): RunSettings {
    const settings = Object.entries(holder).flatMap(([name, value]) => {
      const flag = getKey(FLAGS_ONLY, name);
      if (flag) refuse([...at, name], `cannot be set here, since a pull request can edit this file. Pass ${flag}`);
      const { type } =
        getKey(fields, name) ?? unknown([...at, name], name, { ...fields, clusters: {} }, "setting here");
      return value == null ? [] : [[name, readers[type](value, [...at, name])]];
    });
    return Object.fromEntries(settings);
  }

  const { apiVersion, kind, clusters, ...top } = document;
  if (apiVersion !== "kadmit/v1") refuse(["apiVersion"], "must be kadmit/v1");
  if (kind !== "Config") refuse(["kind"], "must be Config");
  const own = Object.entries(map(clusters ?? {}, ["clusters"])).map(([name, fields]) => {
    const at = ["clusters", name];
    return [name, settingsIn(map(fields ?? {}, at), CLUSTER_FIELDS, at)] as const;
  });
  return { folder, settings: settingsIn(top, TOP_FIELDS, []), clusters: new Map(own) };
}

function documentIn(file: string, host: Host): JsonObject {
  try {
    const documents = readDocuments(wholeText(host.read(file), MAX_DOCUMENT_LENGTH), { file });
    const [document] = documents;
    if (documents.length !== 1 || !isObject(document))
      throw new UsageError(`${file}:1: it must hold one map, with apiVersion kadmit/v1 and kind Config`);
    const [repeat] = repeatedKeysOf(document);
    if (repeat) throw new UsageError(`${file}:${repeat.source.line}: the key "${repeat.key}" stands twice`);
    return document;
  } catch (error) {
    if (error instanceof ReadError) throw new UsageError(error.message);
    if (error instanceof UnreadableError) throw new UsageError(`cannot read ${file}: ${error.message}`);
    throw error;
  }
}
