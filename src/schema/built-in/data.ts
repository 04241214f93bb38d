// Reads the generated tables one line at a time, so that a run pays only for the kinds that it meets.
import type { Release } from "../../releases/release.js";
import { KINDS } from "../generated/kinds.js";
import { STRUCTS } from "../generated/structs.js";
import type { FieldDefinition, KindDefinition, StoredKind, StoredStruct, StructDefinition } from "./definition.js";

function rowOf<Row>(table: string, name: string): Row | undefined {
  const start = table.indexOf(`\n${name}\t`);
  if (start < 0 || /[\n\t]/.test(name)) return undefined;
  return JSON.parse(table.slice(start + name.length + 2, table.indexOf("\n", start + 1)));
}

export function storedStruct(name: string, release: Release): StructDefinition | undefined {
  const row = rowOf<StoredStruct>(STRUCTS, name);
  if (row === undefined) return undefined;
  const [minors, ...fields] = row;
  const chosen = release.nearest(minors);
  const struct = new Map<string, FieldDefinition>();
  for (const [key, field, only] of fields) {
    if (only?.includes(chosen) ?? true) struct.set(key, typeof field === "string" ? { type: field } : field);
  }
  return struct;
}

export interface ObservedKind extends KindDefinition {
  /** What this very release warns, "" for nothing; undefined if it was not seen to serve the kind. */
  readonly warning?: string;
}

export function storedKind(apiVersion: string, kind: string, release: Release): ObservedKind | undefined {
  const variants = rowOf<StoredKind[]>(KINDS, `${apiVersion} ${kind}`) ?? [];
  const chosen = release.nearest(variants.flatMap(([minors]) => minors));
  const [, definition, warning = ""] = variants.find(([minors]) => minors.includes(chosen)) ?? [];
  return (
    definition && {
      ...definition,
      apiVersion,
      kind,
      warning: release.server && chosen === release.minor ? warning : undefined,
    }
  );
}

/** The `apiVersion` and `kind` of everything that any observed release serves. */
export function storedKindNames(): [apiVersion: string, kind: string][] {
  return Array.from(KINDS.matchAll(/\n(\S+) (\w+)\t/g), ([, apiVersion = "", kind = ""]) => [apiVersion, kind]);
}
