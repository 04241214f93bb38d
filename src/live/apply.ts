import { getKey, isObject, type Json, type JsonObject, setKey } from "../api/json.js";
import type { ManagedFieldsEntry } from "../api/generated/built-in.js";
import type { KubeObject, Manifest } from "../api/manifest.js";
import type { Client } from "./client.js";
import { ApiError } from "./errors.js";

export interface ApplyOptions {
  readonly fieldManager: string;
  /** Take fields from other managers, rather than fail. */
  readonly force?: boolean;
  readonly dryRun?: boolean;
}

/** Server-side apply. It creates a missing object, unless the body has a `metadata.uid`. */
export function apply(client: Client, path: string, body: Manifest, options: ApplyOptions): Promise<KubeObject> {
  const { fieldManager, force, dryRun } = options;
  return client.send<KubeObject>({
    method: "PATCH",
    path,
    query: { fieldManager, force: force ? "true" : undefined, dryRun: dryRun ? "All" : undefined },
    body,
    contentType: "application/apply-patch+yaml",
    repeatable: true,
  });
}

/** The fields that a failed apply wanted from other managers. */
export function conflictsOf(error: unknown): { field: string; owner: string }[] {
  if (!(error instanceof ApiError)) return [];
  return (error.status.details?.causes ?? [])
    .filter(({ reason }) => reason === "FieldManagerConflict")
    .map(({ field = "", message = "" }) => ({
      field: field.replace(/^\./, ""),
      owner: message.replace(/^conflict with /, ""),
    }));
}

/** Who owns what in the object itself, as opposed to its status. */
export function ownersOf(object: KubeObject): ManagedFieldsEntry[] {
  return (object.metadata.managedFields ?? []).filter((entry) => !entry.subresource);
}

/** Whether a manager's field set names the field at `steps`, or something in it. */
export function ownsField(entry: ManagedFieldsEntry, steps: readonly (string | number)[]): boolean {
  let node: Json | undefined = entry.fieldsV1;
  for (const step of steps) node = isObject(node) ? getKey(node, `f:${step}`) : undefined;
  return node !== undefined;
}

/**
 * Makes the fields of `entries` look as if `fieldManager` had applied them, so that its next apply can change them and
 * removes those that it leaves out. Forcing would do only the first. Fails with 409 if the object has changed.
 */
export async function takeOverFields(
  client: Client,
  path: string,
  live: KubeObject,
  fieldManager: string,
  entries: readonly ManagedFieldsEntry[],
): Promise<void> {
  const own = ownersOf(live).filter(({ manager, operation }) => manager === fieldManager && operation === "Apply");
  const merged = [...own, ...entries];
  const managedFields = [
    ...(live.metadata.managedFields ?? []).filter((entry) => !merged.includes(entry)),
    {
      manager: fieldManager,
      operation: "Apply",
      apiVersion: live.apiVersion,
      fieldsType: "FieldsV1",
      fieldsV1: merged.map((entry) => entry.fieldsV1 as JsonObject).reduce(unionOfFields),
    },
  ];
  await client.send({
    method: "PATCH",
    path,
    body: { metadata: { resourceVersion: live.metadata.resourceVersion, managedFields } },
    contentType: "application/merge-patch+json",
    repeatable: true,
  });
}

function unionOfFields(left: JsonObject, right: JsonObject): JsonObject {
  // An empty node means the field itself, which a node with children spells as ".".
  const [leftIsLeaf, rightIsLeaf] = [left, right].map((node) => Object.keys(node).length === 0);
  const union: JsonObject = { ...left, ...(leftIsLeaf !== rightIsLeaf && { ".": {} }) };
  for (const [key, child] of Object.entries(right)) {
    const other = getKey(union, key);
    setKey(union, key, isObject(other) && isObject(child) ? unionOfFields(other, child) : child);
  }
  return union;
}
