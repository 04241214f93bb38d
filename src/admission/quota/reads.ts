// What is read of a cluster for its quotas: nothing but the quotas, unless there are some.
import { isObject, valueAt } from "../../api/json.js";
import { type Manifest, qualified } from "../../api/manifest.js";
import type { Known, StateNeed } from "../../cluster/needs.js";
import { NEWEST_VERIFIED } from "../../releases/release.js";
import { createCatalog } from "../../schema/catalog.js";
import { METERS } from "./charge.js";
import { LASTING_WORKLOADS } from "./workloads.js";

let builtInKinds: ReadonlyMap<string, string> | undefined;

/** `resource` is such as `deployments.apps`. */
function kindCountedAs(resource: string, definitions: readonly Manifest[]): string | undefined {
  builtInKinds ??= new Map(
    createCatalog(NEWEST_VERIFIED, [])
      .kinds()
      .map((kind) => [qualified(kind.resource, kind.group), kind.groupKind]),
  );
  const spec = definitions.find(({ metadata }) => metadata?.name === resource)?.spec;
  return spec ? `${valueAt(spec, "names", "kind")}.${valueAt(spec, "group")}` : builtInKinds.get(resource);
}

/** The kinds that these limits are about. */
export function kindsUnder(limits: Iterable<string>, held: Known["held"]): Set<string> {
  const kinds = new Set<string>();
  for (const limit of limits) {
    const counted =
      limit.startsWith("count/") && kindCountedAs(limit.slice("count/".length), held("CustomResourceDefinition"));
    if (counted) kinds.add(counted);
    for (const [groupKind, meter] of METERS) if (meter.limits.test(limit)) kinds.add(groupKind);
  }
  return kinds;
}

export function quotaReads({ held }: Known): StateNeed[] {
  const limits = held("ResourceQuota").flatMap((quota) => {
    const hard = valueAt(quota, "spec", "hard");
    return isObject(hard) ? Object.keys(hard) : [];
  });
  const kinds = kindsUnder(new Set(limits), held);
  // The input's workloads are read beforehand, since one that shrinks makes room for one that comes before it.
  const workloads = kinds.has("Pod") || kinds.has("PersistentVolumeClaim") ? LASTING_WORKLOADS : [];
  return [
    { groupKind: "ResourceQuota" },
    ...Array.from(kinds, (groupKind): StateNeed => ({ groupKind, existing: true, for: [groupKind, "Pod"] })),
    ...workloads.map((groupKind) => ({ groupKind, for: ["Pod", "PersistentVolumeClaim"] })),
  ];
}
