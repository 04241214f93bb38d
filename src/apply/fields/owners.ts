// `metadata.managedFields`: who owns which fields.
import type { ManagedFieldsEntry } from "../../api/generated/built-in.js";
import { distinctBy } from "../../api/group-by.js";
import type { KubeObject } from "../../api/manifest.js";
import { STAND_IN_TIME } from "../../api/stand-ins.js";
import { compareText } from "../../api/text.js";
import { decode } from "../../schema/decode.js";
import type { Kind } from "../../schema/kind.js";
import type { Schema } from "../../schema/schema.js";
import {
  difference,
  type FieldSet,
  fieldSet,
  isEmpty,
  onlyField,
  readFields,
  union,
  writeFields,
} from "./field-set.js";
import { type Comparison, compareFields } from "./fields-of.js";
import { schemaAfter } from "./parts.js";

export interface Owner extends Omit<ManagedFieldsEntry, "fieldsType" | "fieldsV1"> {
  readonly fields: FieldSet;
}

const IDENTIFYING = [
  "name",
  "namespace",
  "creationTimestamp",
  "selfLink",
  "uid",
  "generation",
  "managedFields",
  "resourceVersion",
];
const NEVER_OWNED = union(
  ...["apiVersion", "kind", "metadata"].map((name) => onlyField(name)),
  ...IDENTIFYING.map((name) => onlyField("metadata", name)),
);

/** None if any entry is malformed, as on the server. */
export function ownersOf(kind: Kind, object: KubeObject | undefined): Owner[] {
  const entries = object?.metadata.managedFields ?? [];
  const isSound = ({ operation, apiVersion, fieldsType }: ManagedFieldsEntry) =>
    (operation === "Apply" || operation === "Update") && apiVersion && fieldsType === "FieldsV1";
  if (!entries.every(isSound)) return [];
  // A write to `scale` can leave two entries for one owner, and then the last counts.
  const last = new Set(distinctBy(entries, identityOf));
  const distinct = entries.filter((entry) => last.has(entry));
  return distinct.map(({ fieldsType, fieldsV1, ...who }) => ({
    ...who,
    fields: fitted(kind.schema, readFields(fieldsV1)),
  }));
}

/** Who owned a part of what the schema has since made atomic owns all of it. */
function fitted(schema: Schema, { member, children }: FieldSet): FieldSet {
  if (schema.atomic || schema.listType === "atomic") return fieldSet(true);
  return fieldSet(
    member,
    Array.from(children, ([step, child]) => [step, fitted(schemaAfter(schema, step), child)]),
  );
}

/** `owners` come oldest first. Those with no fields left are dropped. */
export function setOwners({ metadata }: KubeObject, owners: readonly Owner[]): void {
  const entries = owners
    .filter(({ fields }) => !isEmpty(fields))
    .map(({ fields, ...who }) => ({ ...who, fieldsType: "FieldsV1", fieldsV1: writeFields(fields) }))
    .sort(
      (left, right) =>
        compareText(left.operation ?? "", right.operation ?? "") || Number(!right.time) - Number(!left.time),
    );
  if (entries.length > 0) metadata.managedFields = entries;
  else delete metadata.managedFields;
}

export function newOwner(kind: Kind, manager: string, operation: "Apply" | "Update", fields: FieldSet): Owner {
  return { manager, operation, apiVersion: kind.apiVersion, time: STAND_IN_TIME, fields: ownable(kind, fields) };
}

export function isSameOwner(left: Omit<Owner, "fields">, right: Omit<Owner, "fields">): boolean {
  return left.manager === right.manager && identityOf(left) === identityOf(right);
}

/** One who applies is the same in every version; one who updates is not. */
function identityOf({ manager, operation, subresource, apiVersion }: Omit<Owner, "fields">): string {
  return JSON.stringify([manager, operation, subresource, operation === "Apply" || apiVersion]);
}

/** Without what identifies the object, and what a write to the resource itself cannot set. */
function ownable({ subresources, kind, origin }: Kind, fields: FieldSet): FieldSet {
  const isReset = (step: string): boolean =>
    step === "f:status"
      ? subresources.includes("status")
      : step === "f:spec" && origin === "built-in" && kind === "CertificateSigningRequest";
  return difference(
    fieldSet(
      false,
      [...fields.children].filter(([step]) => !isReset(step)),
    ),
    NEVER_OWNED,
  );
}

/** What a write does to the fields that can be owned. */
export function effectOf(kind: Kind, before: KubeObject, after: KubeObject): Comparison {
  const { changed, removed } = compareFields(kind.schema, withoutOwners(before), withoutOwners(after));
  return { changed: ownable(kind, changed), removed: ownable(kind, removed) };
}

/** Whoever changes or removes a field takes it from its owners. */
export function dispossessed(owners: readonly Owner[], { changed, removed }: Comparison): Owner[] {
  const lost = union(changed, removed);
  return owners.map((owner) => ({ ...owner, fields: difference(owner.fields, lost) }));
}

export function withoutOwners({ metadata: { managedFields, ...metadata }, ...rest }: KubeObject): KubeObject {
  return { ...rest, metadata };
}

/** What a new object is compared with: the zero value of its Go type, with no defaults. */
export function blankObject(kind: Kind): KubeObject {
  const blank = { apiVersion: kind.apiVersion, kind: kind.kind, metadata: {} };
  const decoded = kind.origin === "built-in" ? decode(kind, blank) : undefined;
  return decoded && !decoded.refusal ? decoded.object : blank;
}
