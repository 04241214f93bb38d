// The objects of an entry point, which no tool in the repository deploys.
import { basename, join } from "pathe";
import type { Manifest } from "../../api/manifest.js";
import type { Note } from "../../api/result.js";
import { template } from "../helm/template.js";
import type { Input } from "../input.js";
import { kustomize } from "../kustomize/render.js";
import { kustomizationIn, layerIn } from "../kustomize/staging.js";
import { manifestsIn } from "../manifests.js";
import { placeholderDoubt } from "../placeholders.js";
import type { Reading } from "../reading.js";
import { skippingSnapshots } from "../snapshots.js";
import { type Deployed, HOME } from "./deployed.js";
import type { Estate } from "./estate.js";
import { excusing, RenderFault, Unseen, unseenNote } from "./failures.js";
import type { Workshop } from "./scope.js";
import type { Unit } from "./survey.js";
import { decoded, type Tree } from "./tree.js";

export interface SeedOptions {
  readonly tree: Tree;
  /** The user named this file, so it must hold manifests. */
  isNamed(path: string): boolean;
  readonly readsAnywhere: boolean;
}

export async function seedsOf(unit: Unit, estate: Estate, options: SeedOptions, reading: Reading): Promise<Deployed[]> {
  const { tree } = options;
  const { path, type } = unit;
  const own =
    type === "file"
      ? path
      : type === "chart"
        ? join(path, "Chart.yaml")
        : (kustomizationIn({ tree, folder: path }) ?? path);
  const source = { file: tree.nameOf(own) ?? own, line: 1 };
  function note(each: Note): void {
    if (each.unchecked) estate.incomplete.add(path);
    reading.log.note({ source, ...each });
  }
  try {
    const manifests = await objectsOf(unit, estate.workshop(HOME, note), options, reading);
    return manifests.map((manifest) => {
      const doubt = type !== "chart" && !options.isNamed(path) && placeholderDoubt(manifest, reading.advice);
      return { manifest, target: HOME, notes: [], doubts: doubt ? [doubt] : [], lineage: [path] };
    });
  } catch (error) {
    if (error instanceof Unseen) note(unseenNote(error.message));
    else if (error instanceof RenderFault)
      reading.log.error({ message: error.message, source: error.source ?? source });
    else throw error;
    estate.incomplete.add(path);
    return [];
  }
}

async function objectsOf(
  { type, path, deployers }: Unit,
  workshop: Workshop,
  options: SeedOptions,
  reading: Reading,
): Promise<Manifest[]> {
  const { tree } = options;
  const place = { tree, folder: path };
  if (type === "file") {
    // It can be a snapshot, which is longer than other files may be.
    const [file, text] = [tree.nameOf(path) ?? path, decoded(tree.bytes(path))];
    const input: Input = { file, id: path, origin: options.isNamed(path) ? "named" : "found", text: () => [text] };
    return skippingSnapshots([input], reading).flatMap((each) => [...manifestsIn(each, reading)]);
  }
  if (type === "kustomization") {
    const readsAnywhere =
      options.readsAnywhere || deployers.some(({ apiVersion }) => apiVersion.includes(".fluxcd.io/"));
    return (await kustomize({ tree, top: layerIn(place), readsAnywhere }, workshop)).map(({ manifest }) => manifest);
  }
  const chart = await workshop.charts.local(place);
  const releaseName = /^[a-z\d][a-z\d-]{0,51}[a-z\d]$/.test(basename(path)) ? basename(path) : "release-name";
  const source = () => ({ file: tree.nameOf(join(path, "Chart.yaml")) ?? path, line: 1 });
  const install = () => template({ chart, releaseName, namespace: "", values: [], source }, workshop);
  const templated = await install().catch((error: unknown) => {
    // A chart may well insist on values, which whoever installs it supplies. Its syntax needs none, nor does its size.
    const needsValues =
      error instanceof RenderFault &&
      !/parse error|failed: (?:cannot load|it was stopped)|would need more/.test(error.message);
    return excusing(needsValues ? "Nothing in the repository gives this chart its values." : undefined, () =>
      Promise.reject(error),
    );
  });
  return templated.map(({ manifest }) => manifest);
}
