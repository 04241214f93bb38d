// What the server does with an object of any kind, from decoding to the reply. Each step changes it in place.
import type { FieldError } from "../api/field-error.js";
import { cloneJson, type Json, type JsonObject, valueAt } from "../api/json.js";
import type { KubeObject } from "../api/manifest.js";
import { dns1123SubdomainErrors, pathSegmentErrors } from "../api/names.js";
import { STAND_IN_SUFFIX, STAND_IN_TIME, STAND_IN_UID } from "../api/stand-ins.js";
import type { Refusal } from "../api/refusal.js";
import type { Release } from "../releases/release.js";
import type { Catalog } from "../schema/catalog.js";
import { pruned, throughStorage } from "../schema/decode.js";
import type { Kind } from "../schema/kind.js";
import { convert } from "./convert.js";
import { dedupeOwners, validateMetadata } from "./metadata.js";
import { copyField } from "./shared/fields.js";
import { notModelled } from "./shared/not-modelled.js";
import { strategyOf } from "./strategies.js";
import type { Context, PreparationContext, Strategy, ValidationContext } from "./strategy.js";
import { sameValue } from "./toolkit/equality.js";
import { type Field, inspect } from "./toolkit/field.js";

export { convert };

/** A generated name fits in a DNS label. */
const LONGEST_PREFIX = 63 - STAND_IN_SUFFIX.length;

/** False for a request that only asks or commands: an access review, an Eviction, a Scale. */
export function isStored({ resource, group }: Kind): boolean {
  return resource !== "" && group !== "authorization.k8s.io" && group !== "authentication.k8s.io";
}

export function conversionFault(kind: Kind, object: KubeObject): string | undefined {
  return kind.origin === "built-in" ? strategyOf(kind).conversionFault?.(object) : undefined;
}

export function applyDefaults(kind: Kind, object: KubeObject, release: Release): void {
  if (kind.origin === "built-in") strategyOf(kind).defaults?.(object, release);
}

/** Sets what is the server's to set: the name, uid, generation and status, and whatever the kind allocates. Only that can refuse. */
export function prepare(kind: Kind, object: KubeObject, context: PreparationContext): Refusal | undefined {
  if (!isStored(kind)) return undefined;
  const strategy = strategyOf(kind);
  const repeatedOwners = dedupeOwners(object.metadata, "after mutation");
  if (repeatedOwners) context.warn?.(repeatedOwners);
  const refusal = context.subresource === "" ? strategy.allocate?.(object, context) : undefined;
  if (context.oldObject) prepareUpdate(strategy, object, context.oldObject, context);
  else {
    object.metadata.uid = STAND_IN_UID;
    object.metadata.creationTimestamp = STAND_IN_TIME;
    prepareCreate(strategy, object, context);
  }
  return refusal;
}

function prepareCreate(strategy: Strategy, object: KubeObject, context: PreparationContext): void {
  const { metadata } = object;
  if (metadata.generateName) metadata.name ??= metadata.generateName.slice(0, LONGEST_PREFIX) + STAND_IN_SUFFIX;
  if (strategy.newStatus) object.status = strategy.newStatus(object, context.release) as JsonObject;
  strategy.prepare?.(object, context);
  if (strategy.generation) metadata.generation = 1;
}

function prepareUpdate(strategy: Strategy, object: KubeObject, stored: KubeObject, context: PreparationContext): void {
  const { metadata } = object;
  copyField(metadata, stored.metadata, "generation");
  copyField(metadata, stored.metadata, "creationTimestamp");
  if (stored.metadata.deletionTimestamp) metadata.deletionTimestamp = stored.metadata.deletionTimestamp;
  for (const field of ["uid", "resourceVersion", "deletionGracePeriodSeconds"] as const) {
    if (metadata[field] === undefined) copyField(metadata, stored.metadata, field);
  }
  if (context.subresource === "status") {
    if (strategy.newStatus) copyField(object, stored, "spec");
    return strategy.prepareStatus?.(object, stored, context.release);
  }
  if (strategy.newStatus) copyField(object, stored, "status");
  strategy.prepare?.(object, context);
  const at = (root: KubeObject, field: string): Json | undefined => valueAt(root, ...field.split("."));
  if (strategy.generation?.some((field) => !sameValue(at(object, field), at(stored, field)))) {
    metadata.generation = (stored.metadata.generation ?? 0) + 1;
  }
}

export function validate(kind: Kind, object: KubeObject, context: ValidationContext): FieldError[] {
  const strategy = strategyOf(kind);
  const isStatus = context.subresource === "status";
  if (kind.origin === "built-in" && !(isStatus ? strategy.validateStatus : strategy.validate)) {
    context.request?.note(notModelled(`${isStatus ? "the status of " : ""}${kind.kind} (${kind.apiVersion})`));
  }
  if (!isStored(kind) && !strategy.validate) return [];
  function check(root: Field<KubeObject>): void {
    const metadata = () => validateMetadata(root.at("metadata"), kind, strategy.nameRule ?? dns1123SubdomainErrors);
    const isLast = strategy.metadataLast && !root.isUpdate;
    if (!isLast) metadata();
    if (isStatus) strategy.validateStatus?.(root, context);
    else strategy.validate?.(root, context);
    if (root.errorCount > 0) return;
    // What the kind's own rules let pass must still be able to stand in a URL.
    if (isLast) metadata();
    else if (!root.isUpdate) root.at("metadata").at("name").matches(pathSegmentErrors);
  }
  return inspect(object, context.oldObject, context.release, check, context.request?.sent);
}

/** What `validate` asks of every kind, without the kind's own rules. */
export function hasValidMetadata(kind: Kind, object: KubeObject, { oldObject, release }: Context): boolean {
  const { nameRule = dns1123SubdomainErrors } = strategyOf(kind);
  return (
    inspect(object, oldObject, release, (root) => validateMetadata(root.at("metadata"), kind, nameRule)).length === 0
  );
}

/** The server's own warnings about a prepared and valid object. */
export function warningsFor(kind: Kind, object: KubeObject, context: Context): string[] {
  return context.subresource === "" ? (strategyOf(kind).warnings?.(object, context) ?? []) : [];
}

/**
 * The reply: a fresh copy of the object as it comes back from storage, and so defaulted once more. Given the
 * `catalog`, a custom resource also passes through the schema of the version that it is stored in.
 */
export function readBack(kind: Kind, object: KubeObject, release: Release, catalog?: Catalog): KubeObject {
  const storageVersion = kind.definition?.storageVersion ?? kind.version;
  const storage =
    storageVersion === kind.version ? undefined : catalog?.find(`${kind.group}/${storageVersion}`, kind.kind);
  const converted = storage && convert(object, kind, storage);
  if (converted) return pruned(kind, { ...throughStorage(storage, converted), apiVersion: kind.apiVersion });
  const reply = throughStorage(kind, object);
  applyDefaults(kind, reply, release);
  strategyOf(kind).readBack?.(reply, release);
  return reply;
}

/** Makes a decoded object one that a cluster holds. The status, uid, generation and times that it carries are kept. */
export function asStored(kind: Kind, object: KubeObject, release: Release): KubeObject {
  const { metadata } = object;
  const { generation } = metadata;
  const status = isBlank(object.status) ? undefined : cloneJson(object.status);
  applyDefaults(kind, object, release);
  // Only a server gives a uid, so an object with one has been prepared already.
  if (metadata.uid === undefined) {
    metadata.uid = STAND_IN_UID;
    const context = { release, subresource: "" };
    strategyOf(kind).allocate?.(object, context);
    prepareCreate(strategyOf(kind), object, context);
    if (generation !== undefined) object.metadata.generation = generation;
    if (status !== undefined) object.status = status;
    applyDefaults(kind, object, release);
  }
  object.metadata.creationTimestamp ??= STAND_IN_TIME;
  return object;
}

/** True of the status that decoding gives to an object written without one. */
function isBlank(value: Json | undefined): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).every(isBlank) : !value;
}
