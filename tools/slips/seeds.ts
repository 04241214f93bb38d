import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { groupBy } from "../../src/api/group-by.js";
import type { Manifest } from "../../src/api/manifest.js";
import { readManifests } from "../../src/manifest/read.js";
import type { Release } from "../../src/releases/release.js";
import { createCatalog } from "../../src/schema/catalog.js";
import type { Kind } from "../../src/schema/kind.js";
import { knownFields, placesIn } from "./places.js";
import type { Vocabulary } from "./slips.js";

const FOLDER = fileURLToPath(new URL("../../test/live/validation", import.meta.url));

/** Valid objects to make slips in, as one release knows them. */
export interface Seeds {
  /** What the cluster holds besides. */
  readonly setup: Manifest[];
  readonly byKind: ReadonlyMap<Kind, Manifest[]>;
  readonly vocabulary: Vocabulary;
}

const read = (file: string): Manifest[] => readManifests(readFileSync(file, "utf8"), { file });

/** A seed of a version that is off by default counts only if `isServed` says so. */
export function readSeeds(
  release: Release,
  isServed: (apiVersion: string) => boolean,
  folder = join(FOLDER, "seeds"),
): Seeds {
  const catalog = createCatalog(release, []);
  const withKinds = (manifests: Manifest[]) =>
    manifests.flatMap((manifest) => {
      const kind = catalog.find(manifest.apiVersion, manifest.kind);
      return kind && isServed(kind.apiVersion) ? [{ kind, seed: knownFields(manifest, kind.schema) as Manifest }] : [];
    });
  const setup = withKinds(read(join(FOLDER, "setup.yaml"))).map(({ seed }) => seed);
  const seeds = withKinds(readdirSync(folder).flatMap((name) => read(join(folder, name))));
  const places = seeds.flatMap(({ kind, seed }) => placesIn(seed, kind.schema));
  const byKind = [...groupBy(seeds, ({ kind }) => kind)].map(
    ([kind, all]) => [kind, all.map(({ seed }) => seed)] as const,
  );
  return { setup, byKind: new Map(byKind), vocabulary: groupBy(places, ({ role }) => role) };
}
