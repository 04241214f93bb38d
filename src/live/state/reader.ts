import type { JsonObject } from "../../api/json.js";
import { groupOf, type Manifest, qualified } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { InputError, Note } from "../../api/result.js";
import type { Client } from "../client.js";
import { apiVersionsOf, gatesOf, pathOf, releaseOf, resourcesOf, rootPath, type ServedResource } from "../discovery.js";
import { ApiError, hasStatus } from "../errors.js";
import { pagesOf } from "../pages.js";

/** A kind by its group and name, in the version that the server prefers; or in one version. */
export type KindName = { readonly kind: string } & ({ readonly group: string } | { readonly apiVersion: string });

export interface ListOptions {
  /** All of them by default. */
  readonly namespaces?: ReadonlySet<string>;
  readonly fieldSelector?: string;
  /** The run means nothing without it, so a failure is an error and not a note. */
  readonly vital?: boolean;
}

const AT_ONCE = 16;
/** Up to this many namespaces are asked one by one, which a user with rights in them alone can do. */
const FEW_NAMESPACES = 32;

/** Runs `task` on a few items at a time, and gives all that it found, in order. */
export async function gather<Item, Found>(
  items: Iterable<Item>,
  task: (item: Item) => Promise<readonly Found[]>,
): Promise<Found[]> {
  const [queue, found]: [Item[], (readonly Found[])[]] = [[...items], []];
  for (let i = 0; i < queue.length; i += AT_ONCE)
    found.push(...(await Promise.all(queue.slice(i, i + AT_ONCE).map(task))));
  return found.flat();
}

/** Reads a cluster, with GETs alone. Whatever the server refuses is put on record, and never passes for empty. */
export class ClusterReader {
  private readonly failures = new Map<string, { cause: string; vital: boolean }>();
  private readonly resources = new Map<string, Promise<ServedResource[]>>();
  private listed: Promise<string[]> | undefined;

  constructor(private readonly client: Client) {}

  get missedNothing(): boolean {
    return this.failures.size === 0;
  }

  /** What could not be read, in an order that does not depend on which answer came first. */
  get problems(): { notes: Note[]; errors: InputError[] } {
    const all = [...this.failures].sort(([left], [right]) => (left < right ? -1 : 1));
    const messages = (wanted: boolean): string[] =>
      all.flatMap(([what, { cause, vital }]) =>
        vital === wanted ? `could not read ${what} from the cluster: ${cause}` : [],
      );
    return {
      errors: messages(true).map((message) => ({ message })),
      notes: messages(false).map((message) =>
        note("live-unreadable", `The answers may be wrong, since kadmit ${message}`),
      ),
    };
  }

  version(): Promise<string> {
    return releaseOf(this.client);
  }

  gates(): Promise<Record<string, boolean> | undefined> {
    return gatesOf(this.client);
  }

  /** The served API versions of the groups that pass, each group's preferred one first. */
  async apiVersions(isWanted: (group: string) => boolean): Promise<string[]> {
    this.listed ??= apiVersionsOf(this.client);
    return (await this.listed).filter((each) => isWanted(groupOf(each)));
  }

  /** An aggregated API whose service is down fails here, which matters only to a run that needs its kinds. */
  async resourcesIn(apiVersion: string, vital = false): Promise<ServedResource[]> {
    const found = this.resources.get(apiVersion) ?? resourcesOf(this.client, apiVersion);
    this.resources.set(apiVersion, found);
    return found.catch((error) => this.failed(`the kinds of ${apiVersion}`, error, vital));
  }

  /** Undefined if the server has no such kind. */
  async served(name: KindName, vital = false): Promise<ServedResource | undefined> {
    const group = "group" in name ? name.group : groupOf(name.apiVersion);
    for (const apiVersion of await this.apiVersions((each) => each === group)) {
      if ("apiVersion" in name && name.apiVersion !== apiVersion) continue;
      const found = (await this.resourcesIn(apiVersion, vital)).find(({ kind }) => kind === name.kind);
      if (found) return found;
    }
    return undefined;
  }

  async schemas(apiVersions: Iterable<string>): Promise<JsonObject[]> {
    return gather(apiVersions, async (apiVersion) => {
      try {
        return [await this.client.send({ method: "GET", path: `/openapi/v3${rootPath(apiVersion)}` })];
      } catch (error) {
        // A server need not publish them, and kadmit's own then stand in.
        return hasStatus(error, 404) ? [] : this.failed(`the schemas of ${apiVersion}`, error, false);
      }
    });
  }

  /** One object, or none. */
  async get(kind: KindName, namespace: string | undefined, name: string, ifRefused?: Manifest[]): Promise<Manifest[]> {
    const served = await this.served(kind);
    if (!served) return [];
    try {
      const object = await this.client.find(pathOf(served, { namespace, name }));
      return object ? [object] : [];
    } catch (error) {
      return ifRefused ?? this.failed(`${pluralOf(served)} "${name}"${within(served, namespace)}`, error, false);
    }
  }

  /** The cluster-wide objects of these names, and perhaps others. */
  async named(kind: KindName, names: ReadonlySet<string> | undefined): Promise<Manifest[]> {
    return names && names.size <= FEW_NAMESPACES
      ? gather(names, (name) => this.get(kind, undefined, name))
      : this.list(kind);
  }

  async list(kind: KindName, options: ListOptions = {}): Promise<Manifest[]> {
    const pages: Manifest[][] = [];
    for await (const page of this.pages(kind, options)) pages.push(page);
    return pages.flat();
  }

  async *pages(
    kind: KindName,
    { namespaces, fieldSelector, vital = false }: ListOptions = {},
  ): AsyncGenerator<Manifest[]> {
    const served = await this.served(kind, vital);
    if (!served) return;
    const wanted = served.namespaced ? namespaces : undefined;
    for (const namespace of wanted && wanted.size <= FEW_NAMESPACES ? wanted : [undefined]) {
      try {
        for await (const items of pagesOf(this.client, pathOf(served, { namespace }), fieldSelector)) {
          const objects = items.map((item) => manifestOf(item, served));
          yield objects.filter(({ metadata }) => wanted?.has(metadata?.namespace ?? "") ?? true);
        }
      } catch (error) {
        this.failed(pluralOf(served) + within(served, namespace), error, vital);
      }
    }
  }

  private failed(what: string, error: unknown, vital: boolean): never[] {
    if (!(error instanceof ApiError)) throw error;
    this.failures.set(what, { cause: error.message, vital: vital || this.failures.get(what)?.vital === true });
    return [];
  }
}

function pluralOf({ apiVersion, resource }: ServedResource): string {
  return qualified(resource, groupOf(apiVersion));
}

function within({ namespaced }: ServedResource, namespace: string | undefined): string {
  return namespaced && namespace ? ` in namespace ${namespace}` : "";
}

/** The items of a built-in list do not name their kind. `managedFields` is not modelled, and is half of the bytes. */
function manifestOf(object: JsonObject, { apiVersion, kind }: ServedResource): Manifest {
  const manifest: Manifest = { apiVersion, kind, ...object };
  delete manifest.metadata?.managedFields;
  return manifest;
}
