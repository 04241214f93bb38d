import type { PersistentVolumeClaimSpec, Volume, VolumeProjection } from "../../../api/generated/built-in.js";
import { goQuote } from "../../../api/text.js";
import type { Feature, Release } from "../../../releases/release.js";
import { fractionalBytesWarning, isFractional } from "../../shared/resource-list.js";

/** Each retired volume source: what the server says, and the change that made it say so. */
const RETIRED = new Map<string, readonly [advice: string, since?: Feature]>([
  ["photonPersistentDisk", ["deprecated in v1.11, non-functional in v1.16+"]],
  ["gitRepo", ["deprecated in v1.11"]],
  ["scaleIO", ["deprecated in v1.16, non-functional in v1.22+"]],
  ["flocker", ["deprecated in v1.22, non-functional in v1.25+"]],
  ["storageos", ["deprecated in v1.22, non-functional in v1.25+"]],
  ["quobyte", ["deprecated in v1.22, non-functional in v1.25+"]],
  ["glusterfs", ["deprecated in v1.25, non-functional in v1.26+", "glusterfs-warning"]],
  ["cephfs", ["deprecated in v1.28, non-functional in v1.31+", "ceph-volume-warnings"]],
  ["rbd", ["deprecated in v1.28, non-functional in v1.31+", "ceph-volume-warnings"]],
]);

/** For a Pod's volume or a PersistentVolume's spec. */
export function retiredSourceWarnings(volume: object, path: string, release: Release): string[] {
  const retired = Object.keys(volume).filter((source) => RETIRED.has(source));
  return retired.flatMap((source) => {
    const [advice, since] = RETIRED.get(source) ?? [];
    if (advice === undefined || (since && !release.has(since))) return [];
    if (source === "gitRepo" && release.has("git-repo-disabled"))
      return `${path}.gitRepo: ${advice}, and disabled by default in v1.33+`;
    const said = !release.has("retired-volumes-removed")
      ? advice
          .replace("non-functional in v1.25+", "support removal is planned in v1.26")
          .replace("non-functional in v1.26+", "this feature will be removed soon after in a subsequent release")
      : advice;
    // Kubernetes oddity: the message misspells one field.
    return `${path}.${source === "storageos" ? "storageOS" : source}: ${said}`;
  });
}

export function claimSpecWarnings({ resources }: PersistentVolumeClaimSpec, path: string, release: Release): string[] {
  return (["requests", "limits"] as const).flatMap((side) => {
    const text = resources[side]?.storage;
    return release.has("fractional-storage-warning") && isFractional(text)
      ? [fractionalBytesWarning(`${path}.resources.${side}[storage]`, text)]
      : [];
  });
}

export function volumeWarnings(volumes: readonly Volume[], specPath: string, release: Release): string[] {
  const warnings: string[] = [];
  volumes.forEach((volume, i) => {
    const path = `${specPath}.volumes[${i}]`;
    const claim = volume.ephemeral?.volumeClaimTemplate?.spec;
    if (claim) return warnings.push(...claimSpecWarnings(claim, `${path}.ephemeral.volumeClaimTemplate.spec`, release));
    warnings.push(...retiredSourceWarnings(volume, path, release));
    if (release.has("overlapping-file-warnings")) for (const each of fileWarnings(volume, release)) warnings.push(each);
  });
  return warnings;
}

/** A file that a volume holds, and the source that a projected volume takes it from. */
interface VolumeFile {
  readonly path: string;
  readonly source?: string;
}

function fileWarnings({ name, configMap, secret, downwardAPI, projected }: Volume, release: Release): string[] {
  const described = (what: string, files: readonly VolumeFile[]): string[] =>
    overlaps(files).map((overlap) => `volume ${goQuote(name)} (${what}): overlapping paths: ${overlap}`);
  if (configMap?.items) return described(`ConfigMap ${goQuote(configMap.name ?? "")}`, configMap.items);
  if (secret?.items) return described(`Secret ${goQuote(secret.secretName ?? "")}`, secret.items);
  if (downwardAPI?.items) return described("DownwardAPI", downwardAPI.items);
  if (!projected?.sources) return [];

  const sources = projected.sources.filter((source) => Object.keys(source).length > 0);
  let files: VolumeFile[] = [];
  // Kubernetes oddity: until 1.34, a source that lists no files is taken to repeat those of the source before it.
  const warnings = described(
    "Projected",
    sources.flatMap(
      (source) => (files = filesOf(source) ?? (!release.has("projected-files-counted-once") ? files : [])),
    ),
  );
  if (sources.length < projected.sources.length) {
    warnings.push(`volume ${goQuote(name)} (Projected) has no sources provided`);
  }
  return warnings;
}

function filesOf({ configMap, secret, downwardAPI, serviceAccountToken }: VolumeProjection): VolumeFile[] | undefined {
  const from = (source: string, items: VolumeFile[]): VolumeFile[] => items.map(({ path }) => ({ path, source }));
  if (configMap?.items) return from(`ConfigMap ${goQuote(configMap.name ?? "")}`, configMap.items);
  if (secret?.items) return from(`Secret ${goQuote(secret.name ?? "")}`, secret.items);
  if (downwardAPI?.items) return from("DownwardAPI", downwardAPI.items);
  return serviceAccountToken && from("ServiceAccountToken", [serviceAccountToken]);
}

/** Pairs of files of which one is the other, or lies inside it. */
function overlaps(files: readonly VolumeFile[]): string[] {
  const folders = files.map(({ path, source }) => ({ folder: `${path.replace(/(?<!\/)\/+$/, "")}/`, source }));
  const shown = ({ folder, source }: (typeof folders)[number]): string =>
    goQuote(folder.slice(0, -1)) + (source ? ` (${source})` : "");
  return folders.flatMap((file, i) =>
    folders
      .slice(0, i)
      .filter(({ folder }) => folder.startsWith(file.folder) || file.folder.startsWith(folder))
      .map((earlier) => `${shown(file)} with ${shown(earlier)}`),
  );
}
