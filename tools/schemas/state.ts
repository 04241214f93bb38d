// Writes how a release's types differ from those of the release before: `npm run state:release -- 1.37 BEFORE AFTER`.
// BEFORE and AFTER are upstream's `staging/src/k8s.io` of the two. They are only read.
import { writeFileSync } from "node:fs";
import { groupOf, versionOf } from "../../src/api/manifest.js";
import { lifecycles } from "../../src/releases/api-versions.js";
import { parseRelease, type Release } from "../../src/releases/release.js";
import { storedKind, storedKindNames } from "../../src/schema/built-in/data.js";
import type { FieldDefinition, KindDefinition } from "../../src/schema/built-in/definition.js";
import { pluralOf } from "../../src/schema/kind.js";
import { type GoSource, readGoSource } from "./go-source.js";
import { isServed, reachable, statedFile } from "./stated.js";

function definitionIn(source: GoSource, apiVersion: string, kind: string): KindDefinition[] {
  const type = `${groupOf(apiVersion).split(".")[0]}.${versionOf(apiVersion)}.${kind}`;
  const struct = source.struct(type);
  if (struct === undefined) return [];
  const namespaced = !source.commentsOf(type).includes("+genclient:nonNamespaced");
  // A review has a status too, but is never stored.
  const hasStatus = struct.has("status") && !source.commentsOf(type).includes("+genclient:onlyVerbs");
  return [
    { apiVersion, kind, resource: pluralOf(kind), namespaced, type, subresources: hasStatus ? { status: null } : {} },
  ];
}

function kindsIn(source: GoSource, release: Release): KindDefinition[] {
  const dated = lifecycles()
    .filter(({ like }) => like === undefined)
    .flatMap(({ apiVersion, kinds }) => kinds.map((kind) => ({ apiVersion, kind })))
    .filter((name) => isServed(name, release));
  const undated = storedKindNames()
    .flatMap((name) => storedKind(...name, release) ?? [])
    .map(({ warning, ...definition }) => definition)
    .filter(
      ({ apiVersion, kind }) => !lifecycles().some((row) => row.apiVersion === apiVersion && row.kinds.includes(kind)),
    );
  return [...undated, ...dated.flatMap(({ apiVersion, kind }) => definitionIn(source, apiVersion, kind))];
}

function shapesIn(folder: string, release: Release) {
  const source = readGoSource(folder);
  const kinds = kindsIn(source, release);
  const types = kinds.map(({ type }) => type);
  return { kinds, structs: reachable(types, source.struct) };
}

const [version, beforeFolder, afterFolder] = process.argv.slice(2);
if (afterFolder === undefined || beforeFolder === undefined) throw new Error("usage: 1.NN BEFORE AFTER");
const release = parseRelease(version);
const [before, after] = [shapesIn(beforeFolder, release.previous), shapesIn(afterFolder, release)];

const kinds = after.kinds.filter((kind) => !before.kinds.some((old) => JSON.stringify(old) === JSON.stringify(kind)));
const structs = [...after.structs.keys()].sort().flatMap((name) => {
  const old = before.structs.get(name);
  const textOf = (field: FieldDefinition | undefined): string => JSON.stringify(field ?? null);
  const changes = [...new Set([...(old?.keys() ?? []), ...(after.structs.get(name)?.keys() ?? [])])]
    .map((key) => [key, textOf(after.structs.get(name)?.get(key))] as const)
    .filter(([key, text]) => text !== textOf(old?.get(key)));
  if (old && changes.length === 0) return [];
  return [`    "${name}": {${changes.map(([key, text]) => `\n      "${key}": ${text}`).join()}\n    }`];
});
const kindLines = kinds.map((kind) => `\n    ${JSON.stringify(kind)}`).join();
writeFileSync(
  statedFile(release),
  `{\n  "kinds": [${kindLines}\n  ],\n  "structs": {\n${structs.join(",\n")}\n  }\n}\n`,
);
