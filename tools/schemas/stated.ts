// A release without a server is stated as its differences from the release before: stated/1.NN.json.
import { readFileSync } from "node:fs";
import { isServedIn, lifecycleOf } from "../../src/releases/api-versions.js";
import type { Release } from "../../src/releases/release.js";
import type { FieldDefinition, KindDefinition, StructDefinition } from "../../src/schema/built-in/definition.js";
import { structIn } from "../../src/schema/built-in/openapi.js";
import type { Shapes } from "./data.js";

export interface Differences {
  /** The kinds that arrive or change. Those that go are in src/releases/api-versions.ts. */
  readonly kinds: readonly KindDefinition[];
  /** The fields that arrive or change, and null for those that go. */
  readonly structs: Readonly<Record<string, Readonly<Record<string, FieldDefinition | null>>>>;
}

export const statedFile = ({ name }: Release): URL => new URL(`stated/${name}.json`, import.meta.url);

export function isServed({ apiVersion, kind }: { apiVersion: string; kind: string }, release: Release): boolean {
  const lifecycle = lifecycleOf(apiVersion, kind);
  return lifecycle === undefined || isServedIn(lifecycle, release);
}

/** The structs of these types, and all that they hold. */
export function reachable(
  types: readonly string[],
  structOf: (name: string) => StructDefinition | undefined,
): Map<string, StructDefinition> {
  const found = new Map<string, StructDefinition>();
  function add(name: string): void {
    const struct = found.has(name) ? undefined : structOf(name);
    if (struct === undefined) return;
    found.set(name, struct);
    for (const held of [...struct.values()].flatMap((field) => structIn(field) ?? [])) add(held);
  }
  types.forEach(add);
  return found;
}

export function statedShapes(release: Release, before: Shapes): Shapes {
  const differences: Differences = JSON.parse(readFileSync(statedFile(release), "utf8"));
  const kept = before.kinds.filter(
    (old) => isServed(old, release) && !differences.kinds.some(({ type }) => type === old.type),
  );
  const kinds = [...kept, ...differences.kinds];
  const structs = reachable(
    kinds.map(({ type }) => type),
    (name) => {
      const [old, changes] = [before.structs.get(name), differences.structs[name]];
      if (!old && !changes) throw new Error(`neither ${release.name} nor the release before has the type ${name}`);
      const struct = new Map(old);
      for (const [key, field] of Object.entries(changes ?? {})) {
        if (field === null) struct.delete(key);
        else struct.set(key, field);
      }
      return struct;
    },
  );
  return { minor: release.minor, kinds, structs };
}
