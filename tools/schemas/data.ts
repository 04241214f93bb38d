// Lays the releases over each other, so that what they share is stored once.
import type {
  KindDefinition,
  StructDefinition,
  StoredField,
  StoredKind,
  StoredStruct,
} from "../../src/schema/built-in/definition.js";
import type { Observation } from "./observe.js";

/** The kinds and structs of one release. */
export interface Shapes {
  readonly minor: number;
  readonly kinds: readonly KindDefinition[];
  readonly structs: ReadonlyMap<string, StructDefinition>;
  /** By `apiVersion kind`: what its server was seen to warn. */
  readonly warnings?: ReadonlyMap<string, string>;
}

/** Each distinct value, with the releases that have it. */
function variants<T>(releases: readonly Shapes[], valuesOf: (release: Shapes) => T[]): [T, number[]][] {
  const found = new Map<string, [T, number[]]>();
  for (const release of releases) {
    for (const value of valuesOf(release)) {
      const key = JSON.stringify(value);
      found.set(key, [value, [...(found.get(key)?.[1] ?? []), release.minor]]);
    }
  }
  return [...found.values()];
}

function table(names: readonly string[], rowOf: (name: string) => unknown): string {
  return [...new Set(names)]
    .sort()
    .map((name) => `\n${name}\t${JSON.stringify(rowOf(name))}`)
    .join("");
}

export function structTable(releases: readonly Shapes[]): string {
  const names = releases.flatMap(({ structs }) => [...structs.keys()]);
  return table(names, (name): StoredStruct => {
    const having = releases.filter(({ structs }) => structs.has(name));
    const fields = variants(having, ({ structs }) => [...(structs.get(name) ?? [])]).map(
      ([[key, field], minors]): StoredField => {
        const definition =
          field.always || field.merge || field.atomic || field.patch || field.patchKey ? field : field.type;
        return minors.length === having.length ? [key, definition] : [key, definition, minors];
      },
    );
    return [having.map(({ minor }) => minor), ...fields];
  });
}

export function kindTable(releases: readonly Shapes[]): string {
  const names = releases.flatMap(({ kinds }) => kinds.map(({ apiVersion, kind }) => `${apiVersion} ${kind}`));
  return table(names, (name) =>
    variants(releases, ({ kinds, warnings }) =>
      kinds
        .filter(({ apiVersion, kind }) => `${apiVersion} ${kind}` === name)
        .map(({ apiVersion, kind, ...definition }) => ({ definition, warning: warnings?.get(name) })),
    ).map(
      ([{ definition, warning }, minors]): StoredKind =>
        warning ? [minors, definition, warning] : [minors, definition],
    ),
  );
}

/** Which releases serve each resource by default, and which only when asked to. The tests hold our table against it. */
export function servingRecord(releases: readonly Observation[]): string {
  const names = [...new Set(releases.flatMap(({ onByDefault }) => [...onByDefault.keys()]))].sort();
  const lines = names.map((name) => {
    const where = (on: boolean) =>
      releases.filter((each) => each.onByDefault.get(name) === on).map(({ minor }) => minor);
    return `  "${name}": ${JSON.stringify({ on: where(true), off: where(false) })}`;
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}
