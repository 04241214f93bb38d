// What is known of a kustomization's file, whether it is built or only read.
import { isObject, type Json, type JsonObject } from "../../api/json.js";
import { ReadError, readDocuments } from "../../manifest/read.js";

export const KUSTOMIZATION_FILES: readonly string[] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/** The fields whose entries are files of objects, or other kustomizations. */
export const BASE_FIELDS: readonly string[] = ["resources", "bases", "components"];
/** The fields whose entries configure kustomize's own plugins, or others. */
export const PLUGIN_FIELDS: readonly string[] = ["generators", "transformers", "validators"];

/** kustomize takes these for a URL or a git repository before it looks for a folder. */
export function isRemote(reference: string): boolean {
  return /^(?:[a-z][a-z\d+.-]*:\/\/|git::|gh:|[a-z][a-z\d-]*@|github\.com[/:])/i.test(reference);
}

/** Some fields take a file's name or its text. */
export function isInline(entry: string): boolean {
  return /\n|^\s*\{/.test(entry);
}

/** Not Flux's kind of the same name. */
export function isKustomization(document: Json): document is JsonObject {
  return (
    isObject(document) && String(document.apiVersion ?? "kustomize.config.k8s.io/").startsWith("kustomize.config.")
  );
}

/** None if the text is broken. */
export function documentsIn(text: string, file?: string): Json[] | undefined {
  try {
    return readDocuments(text, { file });
  } catch (error) {
    if (error instanceof ReadError) return undefined;
    throw error;
  }
}
