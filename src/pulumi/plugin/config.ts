import { equalJson, type JsonObject } from "../../api/json.js";
import { KubeconfigError } from "../../live/errors.js";
import { loadConnection } from "../../live/kubeconfig.js";
import { UNKNOWN } from "../unknowns.js";
import type { Failure } from "./failure.js";

export interface Config {
  readonly kubeconfig?: string;
  readonly context?: string;
  readonly namespace?: string;
  readonly renderYamlToDirectory?: string;
  readonly enablePatchForce: boolean;
  readonly upsertExistingObjects: boolean;
  readonly skipChecks: boolean;
}

const TEXTS = ["kubeconfig", "context", "namespace", "renderYamlToDirectory"];
const FLAGS = ["enablePatchForce", "upsertExistingObjects", "skipChecks"];
const SET_BY_ENGINE = ["version", "pluginDownloadURL", "__internal"];

/** A misspelt `context` must not quietly mean the current one. */
export function configFailures(settings: JsonObject): Failure[] {
  return Object.entries(settings).flatMap(([key, value]) => {
    const failure = (reason: string) => [{ path: [key], reason }];
    if (value === UNKNOWN || SET_BY_ENGINE.includes(key)) return [];
    if (TEXTS.includes(key)) return typeof value === "string" ? [] : failure("must be a string");
    if (FLAGS.includes(key)) return /^(true|false)$/.test(String(value)) ? [] : failure("must be true or false");
    return failure(`is not a setting of the kadmit provider, which has ${[...TEXTS, ...FLAGS].join(", ")}`);
  });
}

export function readConfig(settings: JsonObject): Config {
  const text = (key: string) => (typeof settings[key] === "string" && settings[key]) || undefined;
  // Stack config and the environment give flags as text.
  const flag = (key: string, variable?: string) => String(settings[key] ?? variable) === "true";
  return {
    kubeconfig: text("kubeconfig"),
    context: text("context"),
    namespace: text("namespace"),
    renderYamlToDirectory: text("renderYamlToDirectory"),
    enablePatchForce: flag("enablePatchForce", process.env.PULUMI_K8S_ENABLE_PATCH_FORCE),
    upsertExistingObjects: flag("upsertExistingObjects", process.env.PULUMI_K8S_UPSERT_EXISTING_OBJECTS),
    skipChecks: flag("skipChecks"),
  };
}

/**
 * The settings that changed, and those of them that move every resource elsewhere. `before` may be the settings of a
 * Kubernetes provider, when a stack moves over.
 */
export async function diffConfig(
  before: JsonObject,
  after: JsonObject,
): Promise<{ changed: string[]; moving: string[] }> {
  const changed = [...TEXTS, ...FLAGS].filter((key) => !equalJson(before[key], after[key]));
  const moving: string[] = changed.filter((key) => key === "renderYamlToDirectory");
  const clusterKeys = changed.filter((key) => key === "kubeconfig" || key === "context");
  if (clusterKeys.length > 0 && (await isOtherCluster(readConfig(before), readConfig(after))))
    moving.push(...clusterKeys);
  return { changed, moving };
}

async function isOtherCluster(before: Config, after: Config): Promise<boolean> {
  if (after.renderYamlToDirectory) return false;
  if (after.kubeconfig === UNKNOWN || after.context === UNKNOWN) return true;
  const [from, to] = [await serverOf(before), await serverOf(after)];
  // A context or file that is gone was most likely renamed, and nothing could be deleted through it anyway.
  return from !== undefined && to !== undefined && from !== to;
}

async function serverOf(config: Config): Promise<string | undefined> {
  try {
    return new URL((await loadConnection(config)).server).href;
  } catch (error) {
    if (error instanceof KubeconfigError) return undefined;
    throw error;
  }
}
