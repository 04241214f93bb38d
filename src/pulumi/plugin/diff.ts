import { equalJson, getKey, isObject, type Json, type JsonObject, valueAt } from "../../api/json.js";
import type { ResourceType } from "../resource-type.js";
import { type Steps, startsWith, UNKNOWN, unknownPaths } from "../unknowns.js";
import { directive } from "./annotations.js";
import { withDefaults } from "./kinds.js";
import { reveal, secretPaths } from "./secrets.js";

export interface PropertyChange {
  readonly path: Steps;
  readonly action: "add" | "update" | "delete";
  readonly replaces: boolean;
}

export interface Diff {
  readonly changes: readonly PropertyChange[];
  readonly deleteBeforeReplace: boolean;
}

const IDENTITY: readonly Steps[] = [
  ["metadata", "name"],
  ["metadata", "namespace"],
];

/** Compares inputs with inputs: a refresh shows drift by writing it into the old ones. */
export function diffInputs(type: ResourceType, oldInputs: JsonObject, newInputs: JsonObject): Diff {
  const [before, after] = [reveal(oldInputs), reveal(newInputs)];
  const [oldSecrets, newSecrets] = [secretPaths(oldInputs), secretPaths(newInputs)];
  const secrets = [...oldSecrets, ...newSecrets];
  const moved = IDENTITY.slice(0, type.namespaced ? 2 : 1).filter(
    (path) => valueAt(before, ...path) !== valueAt(after, ...path),
  );

  const paths = meanTheSame(type, before, after) ? [] : differingPaths(before, after, secrets, []);
  // A value that turns secret has to be written again, or the state would keep its plain text.
  const reclassified = secrets.filter((path) => !(includes(oldSecrets, path) && includes(newSecrets, path)));
  paths.push(...reclassified.filter((path) => !includes(paths, path)));

  return {
    changes: paths.map((path) => ({
      path,
      action:
        valueAt(before, ...path) === undefined ? "add" : valueAt(after, ...path) === undefined ? "delete" : "update",
      replaces: moved.some((field) => startsWith(field, path)),
    })),
    // This matters where `replaceOnChanges` asks for a replacement: two objects cannot have one name.
    deleteBeforeReplace: moved.length === 0 && directive(after, "autonamed") !== "true",
  };
}

function includes(paths: readonly Steps[], path: Steps): boolean {
  return paths.some((each) => each.length === path.length && startsWith(each, path));
}

/** An imported object has its defaults spelt out, and the program need not repeat them. A Patch owns what it states. */
function meanTheSame(type: ResourceType, before: JsonObject, after: JsonObject): boolean {
  if (equalJson(before, after)) return true;
  if (type.patch || before.apiVersion !== after.apiVersion || unknownPaths([before, after]).length > 0) return false;
  const defaulted = withDefaults(type, before);
  return defaulted !== undefined && equalJson(defaulted, withDefaults(type, after));
}

function differingPaths(
  before: Json | undefined,
  after: Json | undefined,
  secrets: readonly Steps[],
  at: Steps,
): Steps[] {
  if (equalJson(before, after) && after !== UNKNOWN) return [];
  // The keys inside a secret are secret too.
  if (includes(secrets, at)) return [at];
  if (Array.isArray(before) && Array.isArray(after)) {
    const longer = before.length > after.length ? before : after;
    return longer.flatMap((_, index) => differingPaths(before[index], after[index], secrets, [...at, index]));
  }
  if (!isObject(before) || !isObject(after)) return [at];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    differingPaths(getKey(before, key), getKey(after, key), secrets, [...at, key]),
  );
}
