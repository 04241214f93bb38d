import { randomBytes } from "node:crypto";
import type { ManagedFieldsEntry } from "../../api/generated/built-in.js";
import { cloneJson, isObject, type Json, type JsonObject, setKey, valueAt } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { ownersOf, ownsField } from "../../live/apply.js";
import type { ResourceType } from "../resource-type.js";
import type { Steps } from "../unknowns.js";
import { directive } from "./annotations.js";
import { parsePropertyPath } from "./property-path.js";

/** The manager of a whole object, as opposed to that of a Patch. */
const WHOLE_OBJECT_MANAGER = /^pulumi-kadmit-[0-9a-f]{8}$/;

/** Hand edits, and the creates of @pulumi/kubernetes. That provider takes these over too. */
const YIELDING_UPDATERS = /^(kubectl.*|before-first-apply|pulumi-(resource-)?kubernetes(\.exe)?)$/;

/** Random, so that a resource and its replacement never share one. */
export function fieldManagerFor(type: ResourceType, inputs: JsonObject, kept?: string): string {
  const generated = `pulumi-kadmit-${type.patch ? "patch-" : ""}${randomBytes(4).toString("hex")}`;
  return directive(inputs, "patchFieldManager") ?? kept ?? generated;
}

export interface Claim {
  readonly fieldManager: string;
  /** The manager that this resource used last time, if it has applied anything. */
  readonly formerManager?: string;
  /** The object was imported, so whoever wrote its spec hands it over. */
  readonly imported: boolean;
}

/** The entries whose fields a resource takes over before it applies. */
export function entriesToTakeOver(type: ResourceType, live: KubeObject, claim: Claim): ManagedFieldsEntry[] {
  return ownersOf(live).filter((entry) => {
    const { manager = "", operation } = entry;
    if (manager === claim.fieldManager && operation === "Apply") return false;
    if (manager === claim.formerManager) return true;
    if (type.patch) return false;
    if (operation === "Update")
      return YIELDING_UPDATERS.test(manager) || (claim.imported && ownsField(entry, ["spec"]));
    return manager === "kubectl" || (claim.formerManager === undefined && WHOLE_OBJECT_MANAGER.test(manager));
  });
}

/** The manager of another resource that has taken the whole object over from `fieldManager`, as an upsert does. */
export function successorOf(live: KubeObject, fieldManager: string | undefined): string | undefined {
  const managers = ownersOf(live).map(({ manager = "" }) => manager);
  if (fieldManager === undefined || managers.includes(fieldManager)) return undefined;
  return managers.find((manager) => WHOLE_OBJECT_MANAGER.test(manager));
}

/** `body`, changed so that applying it leaves the ignored fields as they are in `live`. */
export function sparingIgnored(
  body: KubeObject,
  live: KubeObject,
  ignoreChanges: readonly string[],
  fieldManager: string,
): KubeObject {
  const spared = cloneJson(body);
  const paths = ignoreChanges.flatMap((text) => expand(parsePropertyPath(text), [body, live]));
  for (const path of paths.filter(([root]) => root === "spec" || root === "metadata")) {
    const owners = ownersOf(live).filter((entry) => ownsField(entry, path));
    // To send a value that only others own would make us its co-owner, and their next change a conflict.
    const onlyOthers = path.length > 1 && owners.length > 0 && owners.every(({ manager }) => manager !== fieldManager);
    const value = onlyOthers ? undefined : valueAt(live, ...path);
    const [parent, last] = [valueAt(spared, ...path.slice(0, -1)), path.at(-1)];
    if (isObject(parent) && typeof last === "string") setKey(parent, last, value);
    else if (Array.isArray(parent) && typeof last === "number" && value !== undefined) parent[last] = value;
  }
  return cloneJson(spared);
}

function expand(path: Steps, roots: readonly Json[]): Steps[] {
  const star = path.indexOf("*");
  if (star < 0) return [path];
  const keys = roots.flatMap<string | number>((root) => {
    const parent = valueAt(root, ...path.slice(0, star));
    return Array.isArray(parent) ? [...parent.keys()] : Object.keys(isObject(parent) ? parent : {});
  });
  return [...new Set(keys)].filter((key) => key !== "*").flatMap((key) => expand(path.with(star, key), roots));
}
