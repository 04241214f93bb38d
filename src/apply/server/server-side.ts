// One server-side apply, as the server takes it.
import { equalJson, getKey, isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import type { KubeObject, Manifest } from "../../api/manifest.js";
import { badRequest } from "../../api/refusal.js";
import { decode } from "../../schema/decode.js";
import { merge } from "../../schema/merge/merge.js";
import { type ShapeFault, shapeFaults, shapeMessage, UNDECLARED } from "../../schema/merge/shape-errors.js";
import { toBuiltIn } from "../../schema/merge/to-built-in.js";
import { fieldSchema, type Schema } from "../../schema/schema.js";
import { difference, type FieldSet, intersection, isEmpty, NO_FIELDS, union, unionOf } from "../fields/field-set.js";
import { compareFields, fieldsOf } from "../fields/fields-of.js";
import {
  blankObject,
  dispossessed,
  effectOf,
  isSameOwner,
  newOwner,
  type Owner,
  ownersOf,
  setOwners,
  withoutOwners,
} from "../fields/owners.js";
import { annotationsFit, LAST_APPLIED, lastApplied, lastAppliedText, serverAnnotation } from "../last-applied.js";
import { cannotBeFulfilled, type Stop, staleVersion, stoppedByServer, type Target, type Write } from "../write.js";
import { conflictRefusal } from "./conflicts.js";
import { dropAbandoned } from "./drop-abandoned.js";

/** The one manager for which the server keeps up with client-side apply. */
export const KUBECTL = "kubectl";

export function serverSideWrite(target: Target, manifest: Manifest, manager: string, force: boolean): Write | Stop {
  const { kind, release, stored } = target;
  const { schema } = kind;
  const live = stored ? withoutOwners(stored) : blankObject(kind);
  const misfit = shapeRefusal(target, manifest);
  if (misfit) return misfit;

  const stated = fieldsOf(schema, manifest);
  const applier = newOwner(kind, manager, "Apply", stated);
  const owners = ownersBefore(target);
  const before = owners.find((owner) => isSameOwner(owner, applier));
  const others = owners.filter((owner) => owner !== before);
  const owned = unionOf([stated, ...others.map(({ fields }) => fields)]);
  const overlaid = merge(schema, live, manifest, release) as JsonObject;
  const merged = dropAbandoned(schema, overlaid, before?.fields ?? NO_FIELDS, owned, release) as KubeObject;

  const effect = effectOf(kind, live, merged);
  const disputed = force
    ? NO_FIELDS
    : difference(effect.changed, manager === KUBECTL ? leftByClientSide(target) : NO_FIELDS);
  const contested = others
    .map((owner) => ({ ...owner, fields: intersection(owner.fields, disputed) }))
    .filter(({ fields }) => !isEmpty(fields));
  if (contested.length > 0) return conflictRefusal(schema, manifest, contested);

  // What decoding would refuse is converted here, with other errors and fewer.
  const body = kind.origin === "built-in" && decode(kind, merged).refusal ? toBuiltIn(kind, merged) : merged;
  if (typeof body === "string") {
    const message = `failed to convert new object (${subjectOf(target, manifest)}) to proper version: ${body}`;
    return stoppedByServer({ code: 500, reason: "", message }, decode(kind, manifest).refusal?.causes?.[0]?.path ?? []);
  }
  const time = equalJson(live, merged) ? before?.time : applier.time;
  function finish(object: KubeObject): void {
    if (kind.origin === "crd") restoreNulls(schema, merged, object);
    if (manager === KUBECTL && lastAppliedText(object)) refreshLastApplied(object, manifest);
    const { time: _, ...timeless } = applier;
    setOwners(object, [...dispossessed(others, effect), time ? { ...applier, time } : timeless]);
  }
  return unknownUid(target, manifest) ?? staleVersion(target, manifest) ?? { body, manager, finish };
}

/** An object with no `managedFields` first gets an owner for all that it has. */
function ownersBefore({ kind, stored }: Target): Owner[] {
  const owners = ownersOf(kind, stored);
  if (!stored || owners.length > 0) return owners;
  return [newOwner(kind, "before-first-apply", "Update", effectOf(kind, blankObject(kind), stored).changed)];
}

function subjectOf({ kind: { group, version, kind } }: Target, { metadata }: Manifest): string {
  return `${metadata?.namespace ?? ""}/${metadata?.name}; ${group}/${version}, Kind=${kind}`;
}

/** Decoding then tells a slip from a field that kadmit does not know. */
function mayHaveNewFields({ kind, release }: Target): boolean {
  return release.isUnknown && kind.origin === "built-in";
}

function shapeRefusal(target: Target, manifest: Manifest): Stop | undefined {
  const { kind, release, stored } = target;
  if (Array.isArray(manifest.metadata?.managedFields)) {
    return stoppedByServer(badRequest("metadata.managedFields must be nil"), ["metadata", "managedFields"]);
  }
  function refusal(side: string, faults: ShapeFault[]): Stop | undefined {
    if (faults.length === 0) return undefined;
    const lead = `failed to create typed ${side} object (${subjectOf(target, manifest)}): `;
    const each = faults.map((fault) => ({
      message: lead + shapeMessage([fault]),
      path: side === "patch" ? fault.steps : [],
    }));
    return { by: "Apply", code: 500, message: lead + shapeMessage(faults), faults: each };
  }
  const faults = shapeFaults(kind.schema, manifest, { release, allowRepeats: false });
  const allowRepeats = release.has("owners-allow-repeated-keys");
  return (
    refusal(
      "patch",
      faults.filter(({ message }) => message !== UNDECLARED || !mayHaveNewFields(target)),
    ) ?? refusal("live", shapeFaults(kind.schema, stored ?? {}, { release, allowRepeats }))
  );
}

function unknownUid({ kind, stored }: Target, { metadata }: Manifest): Stop | undefined {
  if (stored || !metadata?.uid) return undefined;
  const why = `uid mismatch: the provided object specified uid ${metadata.uid}, and no existing object was found`;
  return cannotBeFulfilled(kind, metadata.name ?? "", why, "uid");
}

/** The fields that still have the value that client-side apply gave them. kubectl may take these from anybody. */
function leftByClientSide({ kind: { schema, apiVersion }, release, stored }: Target): FieldSet {
  const last = stored && lastApplied(stored);
  if (!stored || last?.apiVersion !== apiVersion) return NO_FIELDS;
  if ([last, stored].some((each) => shapeFaults(schema, each, { release, allowRepeats: false }).length > 0))
    return NO_FIELDS;
  const { changed, removed } = compareFields(schema, last, withoutOwners(stored));
  return difference(fieldsOf(schema, last), union(changed, removed));
}

/** An annotation that would be too long is dropped, where client-side apply is refused. */
function refreshLastApplied({ metadata }: KubeObject, manifest: Manifest): void {
  const annotations = { ...metadata.annotations, [LAST_APPLIED]: serverAnnotation(manifest) } as Record<string, string>;
  if (!annotationsFit(annotations)) delete annotations[LAST_APPLIED];
  if (Object.keys(annotations).length > 0) metadata.annotations = annotations;
  else delete metadata.annotations;
}

/** Kubernetes oddity: an applied custom resource is not pruned, so a null reaches validation unless it has a default. */
function restoreNulls(schema: Schema | undefined, sent: Json | undefined, decoded: Json | undefined): void {
  if (!schema?.source) return;
  if (Array.isArray(sent) && Array.isArray(decoded)) {
    for (const [index, item] of sent.entries()) restoreNulls(schema.items, item, decoded[index]);
  } else if (isObject(sent) && isObject(decoded)) {
    for (const [key, value] of Object.entries(sent)) {
      if (value === null && !Object.hasOwn(decoded, key)) setKey(decoded, key, null);
      else restoreNulls(fieldSchema(schema, key), value, getKey(decoded, key));
    }
  }
}
