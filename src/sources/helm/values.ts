import type { FieldPath } from "../../api/field-error.js";
import { getKey, isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import type { Source } from "../../api/manifest.js";
import { locate } from "../../manifest/source.js";
import { documentsIn } from "../kustomize/kustomization.js";
import { RenderFault } from "../render/failures.js";
import { documentsAt, type Tree } from "../render/tree.js";
import { disclose, isEncrypted } from "../render/unknown.js";

/** One source of a chart's values. */
export interface Values {
  readonly values: JsonObject;
  locate(path: FieldPath): Source | undefined;
}

/** As Helm merges values files: maps key by key, and a null is kept, to delete a default later. */
export function mergeValues(weaker: JsonObject, stronger: JsonObject): JsonObject {
  const merged = { ...weaker };
  for (const [key, value] of Object.entries(stronger)) {
    const earlier = getKey(merged, key);
    setKey(merged, key, isObject(earlier) && isObject(value) ? mergeValues(earlier, value) : value);
  }
  return merged;
}

export function valuesInFile(tree: Tree, file: string): Values {
  const documents = documentsAt(tree, file);
  const [first = {}] = documents.filter(isObject);
  const name = tree.nameOf(file);
  return {
    values: merged(documents, name ?? file),
    locate: (path) => (name === undefined ? undefined : locate(first, path)),
  };
}

/** `what` names the text in an error. */
export function valuesInText(text: string, what: string, place: () => Source | undefined): Values {
  return { values: merged(documentsIn(text) ?? [text], what), locate: place };
}

function merged(documents: readonly Json[], what: string): JsonObject {
  if (!documents.every(isObject)) throw new RenderFault(`${what} is not a YAML map of values`);
  for (const document of documents) if (isEncrypted(document)) disclose(document);
  return documents.reduce(mergeValues, {});
}

/** A value that Helm's `--set` gives, since only Helm knows that syntax. */
export interface Parameter {
  readonly name: string;
  readonly value: string;
  readonly isString: boolean;
  place(): Source | undefined;
}
