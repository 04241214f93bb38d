import { join } from "pathe";
import type { PlaneOptions } from "../admission/control-plane.js";
import { isObject } from "../api/json.js";
import { groupOf, versionOf } from "../api/manifest.js";
import { note } from "../api/notes/catalogue.js";
import { UsageError } from "../api/usage-error.js";
import { MAX_DOCUMENT_LENGTH } from "../manifest/limits.js";
import { ReadError, readDocuments } from "../manifest/read.js";
import type { SchemaFinder } from "../schema/custom/from-json-schema.js";
import { typeAt } from "../sources/host.js";
import type { Reading } from "../sources/reading.js";
import { wholeText } from "../sources/whole-text.js";
import type { RunSettings } from "./settings.js";

/** `GROUP/KIND_VERSION.json`. Its parts come from a manifest, so they must not be able to name another folder. */
const CATALOG_PATH = /^[a-z\d][a-z\d.-]*\/[a-z\d-]+_[a-z\d-]+\.json$/;

/** The settings, with a way to the JSON schemas in their `schemas` folders. A file is read when a kind first needs it. */
export function withSchemas<Settings extends RunSettings>(
  settings: Settings,
  reading: Reading,
): Settings & PlaneOptions {
  const { schemas: folders = [] } = settings;
  const { host, log } = reading;
  for (const folder of folders) {
    if (typeAt(host, folder) !== "folder") throw new UsageError(`--schemas needs a folder, and ${folder} is none`);
  }

  const findSchema: SchemaFinder = (apiVersion, kind) => {
    const path = `${groupOf(apiVersion)}/${kind}_${versionOf(apiVersion)}.json`.toLowerCase();
    if (!CATALOG_PATH.test(path)) return undefined;
    const file = folders.map((folder) => join(folder, path)).findLast((each) => typeAt(host, each) === "file");
    if (file === undefined) return undefined;
    const reject = (reason: string): void =>
      log.note(note("crd-unusable", `This schema of ${kind} cannot be used: ${reason}`, { file, line: 1 }));
    try {
      const [schema] = readDocuments(wholeText(host.read(file), MAX_DOCUMENT_LENGTH), { file });
      if (isObject(schema)) return { schema, reject };
      reject("it is not a JSON object");
    } catch (error) {
      if (error instanceof ReadError) log.error({ message: error.reason, source: error.source });
      else log.unreadable(file, error);
    }
    return undefined;
  };
  return folders.length === 0 ? settings : { ...settings, findSchema };
}
