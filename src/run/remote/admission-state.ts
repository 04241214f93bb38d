// Fetches what admission declares that it reads, for the requests of one run and no others.
import type { LiveState } from "../../admission/control-plane.js";
import type { Engine } from "../../admission/engine.js";
import { ADMISSION_READS } from "../../admission/plugin-order.js";
import { distinctBy } from "../../api/group-by.js";
import { apiVersionOf, groupKindOf, groupOf, type Manifest } from "../../api/manifest.js";
import { podTemplatePath } from "../../api/pod.js";
import { DEFINITIONS } from "../../cluster/holdings.js";
import { groupIn, type Known, kindIn, NOTHING_KNOWN, needsOf, type StateNeed } from "../../cluster/needs.js";
import type { ClusterSource, KindName } from "./cluster-source.js";
import { gather } from "./gather.js";

type Type = Pick<Manifest, "apiVersion" | "kind">;

/** What a run's requests are about. */
export interface Scope {
  readonly kinds: readonly Type[];
  /** All of them by default. */
  readonly namespaces?: ReadonlySet<string>;
}

function nameOf({ groupKind, version }: StateNeed): KindName {
  const [group, kind] = [groupIn(groupKind), kindIn(groupKind)];
  return version ? { apiVersion: apiVersionOf(group, version), kind } : { group, kind };
}

/** The policies come first, since they say what else is read. */
export function readPolicies(source: ClusterSource): Promise<Manifest[]> {
  const first = needsOf(ADMISSION_READS, NOTHING_KNOWN).filter((need) => need.vital || need.early);
  return gather(first, async (need) => {
    const kinds = need.versions ? await kindsIn(groupIn(need.groupKind), source) : [nameOf(need)];
    return gather(kinds, (kind) => source.list(kind, { vital: need.vital }));
  });
}

async function kindsIn(group: string, source: ClusterSource): Promise<KindName[]> {
  const served = await gather(await source.apiVersions((each) => each === group), (each) => source.resourcesIn(each));
  return [...new Set(served.map(({ kind }) => kind))].map((kind) => ({ group, kind }));
}

/** The CRDs of those kinds that are not built in. */
export function readDefinitions(source: ClusterSource, kinds: readonly Type[], engine: Engine): Promise<Manifest[]> {
  return gather(
    distinctBy(kinds, ({ apiVersion, kind }) => [apiVersion, kind]),
    async ({ apiVersion, kind }) => {
      const isBuiltIn = engine.cluster.catalog.find(apiVersion, kind)?.origin === "built-in";
      const served = isBuiltIn ? undefined : await source.served({ apiVersion, kind });
      const name = `${served?.resource}.${groupOf(apiVersion)}`;
      return served ? source.get(nameOf({ groupKind: DEFINITIONS }), undefined, name) : [];
    },
  );
}

async function fetchNeed(source: ClusterSource, need: StateNeed, scope: Scope): Promise<Manifest[]> {
  const { name, namespace } = need;
  const kind = nameOf(need);
  if (need.groupKind === "Namespace" && !need.version) return source.named(kind, scope.namespaces);
  if (name && (namespace || !(await source.served(kind))?.namespaced)) return source.get(kind, namespace, name);
  const namespaces = namespace ? new Set([namespace]) : need.everywhere ? undefined : scope.namespaces;
  return source.list(kind, { namespaces, fieldSelector: name && `metadata.name=${name}` });
}

/** `known` has the policies, from files and from the cluster. `engine` need only know the built-in kinds. */
export async function readAdmissionState(
  source: ClusterSource,
  scope: Scope,
  known: Known,
  engine: Engine,
): Promise<Required<LiveState>> {
  const requested = new Set(scope.kinds.flatMap((type) => [groupKindOf(type), podTemplatePath(type) && "Pod"]));
  const needs = distinctBy(
    needsOf(ADMISSION_READS, known).filter(
      (need) => !need.vital && !need.early && (need.for?.some((kind) => requested.has(kind)) ?? true),
    ),
    ({ groupKind, version, name, namespace, everywhere }) => [groupKind, version, name, namespace, everywhere],
  );
  const kinds = [...scope.kinds, ...needs.map(nameOf).filter((name) => "apiVersion" in name)];
  const definitions = await readDefinitions(source, kinds, engine);
  const customGroups = definitions.map(({ metadata }) => metadata?.name?.replace(/^[^.]*\./, ""));
  const versions = kinds.map(({ apiVersion }) => apiVersion).filter((each) => !customGroups.includes(groupOf(each)));
  const objects = await gather(needs, (need) => fetchNeed(source, need, scope));
  return { objects: [...definitions, ...objects], openApi: await source.schemas(new Set(["v1", ...versions])) };
}
