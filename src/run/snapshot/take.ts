import { ADMISSION_READS } from "../../admission/plugin-order.js";
import { groupBy } from "../../api/group-by.js";
import { equalJson, valueAt } from "../../api/json.js";
import { groupKindOf, groupOf, type Manifest, qualified } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { InputError, Note } from "../../api/result.js";
import { compareText } from "../../api/text.js";
import { UsageError } from "../../api/usage-error.js";
import { DEFINITIONS } from "../../cluster/holdings.js";
import { NOTHING_KNOWN, needsOf } from "../../cluster/needs.js";
import {
  END,
  type Gap,
  HEAD,
  type HeadSpec,
  OMITTED,
  type RecordedApi,
  SCHEMAS,
  SNAPSHOT_VERSION,
} from "../../cluster/snapshot/format.js";
import { keyOf } from "../../cluster/snapshot/snapshot.js";
import { isSecret } from "../../cluster/snapshot/withheld.js";
import { toYaml } from "../../manifest/write.js";
import { type ClusterApi, type LiveCluster, RefusedError, type ServedResource } from "../remote/cluster-api.js";
import { gather } from "../remote/gather.js";
import { recordSchemas } from "./schemas.js";
import { withheld } from "./secrets.js";
import { isFleeting, steady } from "./steady.js";

export interface SnapshotSettings {
  live: LiveCluster;
  /** Read namespaced kinds in these alone. */
  namespaces?: readonly string[];
  /** Kinds to leave out, such as `ConfigMap` or `Certificate.cert-manager.io`. */
  omit?: readonly string[];
}

export interface SnapshotReport {
  /** The YAML, one document at a time. Empty if there are errors. */
  documents: string[];
  /** What the cluster would not show. The snapshot records it too. */
  notes: Note[];
  errors: InputError[];
}

interface Listing {
  readonly served: ServedResource;
  readonly objects: readonly Manifest[];
  readonly gaps: Gap[];
  readonly isLeftOut?: boolean;
}

/** The sort is stable. */
function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return items.toSorted((left, right) => compareText(keyOf(left), keyOf(right)));
}

/** `kadmit snapshot`. It holds every kind, since any object can be the one that a manifest updates, or a param. */
export async function runSnapshot(settings: SnapshotSettings): Promise<SnapshotReport> {
  const api = await settings.live.open();
  const kubeVersion = await api.version();
  const namespaces = settings.namespaces?.length ? [...new Set(settings.namespaces)].sort() : undefined;
  const offered = await gather(sortedBy(await api.apiVersions(), groupOf), async (each) => [await discover(api, each)]);
  const kinds = offered.flatMap(({ resources }) => resources);
  const isOmitted = omissions(kinds, settings.omit ?? []);
  const listings = await gather(kinds, async (served): Promise<Listing[]> => {
    const cause = isOmitted(served);
    return [cause ? { served, objects: [], gaps: [{ cause }], isLeftOut: true } : await list(api, served, namespaces)];
  });

  const { notes, errors } = problemsOf(offered, listings);
  if (errors.length > 0) return { documents: [], notes, errors };

  const byKind = groupBy(listings, ({ served }) => groupKindOf(served));
  const customGroups = new Set(byKind.get(DEFINITIONS)?.[0]?.objects.map((each) => valueAt(each, "spec", "group")));
  const builtIn = offered.filter(({ apiVersion, unreadable }) => !unreadable && !customGroups.has(groupOf(apiVersion)));
  const apis = offered.map(({ apiVersion, unreadable }): RecordedApi => {
    const own = listings.filter(({ served }) => served.apiVersion === apiVersion);
    const kinds = own.map(({ served: { apiVersion: _, ...kind }, gaps }) => ({
      ...kind,
      ...(gaps.length > 0 && { gaps }),
    }));
    return unreadable ? { apiVersion, unreadable } : { apiVersion, kinds };
  });
  const head: HeadSpec = {
    kubeVersion,
    defaultNamespace: api.namespace,
    namespaces,
    featureGates: await api.gates(),
    apis,
  };
  const part = (kind: string, spec?: object) => ({
    apiVersion: SNAPSHOT_VERSION,
    kind,
    metadata: { name: "cluster" },
    spec,
  });
  const documents = [
    part(HEAD, head),
    part(
      SCHEMAS,
      await recordSchemas(
        api,
        builtIn.map(({ apiVersion }) => apiVersion),
      ),
    ),
    ...[...byKind.values()].flatMap(objectsOf),
    part(END),
  ];
  return { documents: documents.map((each) => `---\n${toYaml(each)}`), notes, errors };
}

interface Offered {
  readonly apiVersion: string;
  readonly resources: readonly ServedResource[];
  readonly unreadable?: string;
}

async function discover(api: ClusterApi, apiVersion: string): Promise<Offered> {
  try {
    return { apiVersion, resources: sortedBy(await api.resources(apiVersion), ({ kind }) => kind) };
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    return { apiVersion, resources: [], unreadable: error.message };
  }
}

/** Gives the reason to leave a kind out, if there is one. */
function omissions(
  kinds: readonly ServedResource[],
  omit: readonly string[],
): (served: ServedResource) => string | undefined {
  const isNamed = (served: ServedResource, name: string) =>
    [served.kind, served.resource].some((each) => [each, qualified(each, groupOf(served.apiVersion))].includes(name));
  const unknown = omit.find((name) => !kinds.some((served) => isNamed(served, name)));
  if (unknown !== undefined) throw new UsageError(`--omit ${unknown}: the cluster has no such kind`);
  return (served) => {
    if (omit.some((name) => isNamed(served, name))) return OMITTED;
    return isFleeting(served) || !served.listable ? "no snapshot holds this kind" : undefined;
  };
}

async function list(
  api: ClusterApi,
  served: ServedResource,
  namespaces: readonly string[] | undefined,
): Promise<Listing> {
  const [objects, gaps]: [Manifest[], Gap[]] = [[], []];
  for (const namespace of (served.namespaced && namespaces) || [undefined]) {
    try {
      for await (const page of api.pages(served, { namespace })) {
        // kubectl, and so kadmit, reads whatever has `items` as a List.
        if (page.some(({ items }) => items !== undefined))
          throw new RefusedError("no manifest can have a field `items`");
        for (const object of page) objects.push(steady(isSecret(object) ? withheld(object) : object));
      }
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      gaps.push({ namespace, cause: error.message });
    }
  }
  return { served, objects: sortedBy(objects, keyOf), gaps };
}

/** One kind's objects in its first version, and in the others where they differ. */
function objectsOf([first, ...further]: readonly Listing[]): Manifest[] {
  const usual = new Map(first?.objects.map((each) => [keyOf(each), each]));
  const differs = (object: Manifest) =>
    !equalJson({ ...usual.get(keyOf(object)), apiVersion: object.apiVersion }, object);
  return [...usual.values(), ...further.flatMap(({ objects }) => objects.filter(differs))];
}

/** No run could use a snapshot that lacks what admission calls vital. */
function problemsOf(
  offered: readonly Offered[],
  listings: readonly Listing[],
): Pick<SnapshotReport, "notes" | "errors"> {
  const vital = needsOf(ADMISSION_READS, NOTHING_KNOWN).flatMap(({ groupKind, vital }) => (vital ? groupKind : []));
  const problems = [
    ...offered.flatMap(({ apiVersion, unreadable }) =>
      unreadable
        ? {
            what: `the kinds of ${apiVersion}`,
            cause: unreadable,
            isVital: apiVersion === "v1" || vital.some((each) => each.endsWith(`.${groupOf(apiVersion)}`)),
          }
        : [],
    ),
    ...listings.flatMap(({ served, gaps, isLeftOut }) => {
      const isVital = vital.includes(groupKindOf(served));
      const what = qualified(served.resource, groupOf(served.apiVersion));
      return isLeftOut && !isVital ? [] : gaps.map(({ cause }) => ({ what, cause, isVital }));
    }),
  ];
  const messages = (wanted: boolean) => [
    ...new Set(problems.flatMap(({ what, cause, isVital }) => (isVital === wanted ? `${what}: ${cause}` : []))),
  ];
  return {
    errors: messages(true).map((message) => ({ message: `a snapshot cannot do without ${message}` })),
    notes: messages(false).map((message) => note("live-unreadable", `The snapshot lacks ${message}`)),
  };
}
