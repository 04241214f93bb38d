import type { JsonObject } from "../../api/json.js";
import { groupOf, type Manifest, qualified } from "../../api/manifest.js";
import type { InputError, Note } from "../../api/result.js";
import { unreadableNote } from "../../cluster/snapshot/gaps.js";
import { type ClusterApi, RefusedError, type ServedResource } from "./cluster-api.js";
import { gather } from "./gather.js";

/** A kind by its group and name, in the version that the server prefers; or in one version. */
export type KindName = { readonly kind: string } & ({ readonly group: string } | { readonly apiVersion: string });

export interface ListOptions {
  /** All of them by default. */
  readonly namespaces?: ReadonlySet<string>;
  readonly fieldSelector?: string;
  /** The run means nothing without it, so a failure is an error and not a note. */
  readonly vital?: boolean;
}

/** Up to this many namespaces are asked one by one, which a user with rights in them alone can do. */
const FEW_NAMESPACES = 32;

/** One run's reading of a cluster. Whatever is refused is put on record, and never passes for empty. */
export class ClusterSource {
  private readonly failures = new Map<string, { cause: string; vital: boolean }>();
  private readonly resources = new Map<string, Promise<ServedResource[]>>();
  private listed: Promise<string[]> | undefined;

  constructor(private readonly api: ClusterApi) {}

  get missedNothing(): boolean {
    return this.failures.size === 0;
  }

  /** What could not be read, in an order that does not depend on which answer came first. */
  get problems(): { notes: Note[]; errors: InputError[] } {
    const all = [...this.failures].sort(([left], [right]) => (left < right ? -1 : 1));
    const messages = (wanted: boolean): string[] =>
      all.flatMap(([what, { cause, vital }]) => (vital === wanted ? `${what} from ${this.api.title}: ${cause}` : []));
    return {
      errors: messages(true).map((problem) => ({ message: `could not read ${problem}` })),
      notes: messages(false).map(unreadableNote),
    };
  }

  /** The served API versions of the groups that pass, each group's preferred one first. */
  async apiVersions(isWanted: (group: string) => boolean): Promise<string[]> {
    this.listed ??= this.api.apiVersions();
    return (await this.listed).filter((each) => isWanted(groupOf(each)));
  }

  /** An aggregated API whose service is down fails here, which matters only to a run that needs its kinds. */
  async resourcesIn(apiVersion: string, vital = false): Promise<ServedResource[]> {
    const found = this.resources.get(apiVersion) ?? this.api.resources(apiVersion);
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
        return [(await this.api.openApi(apiVersion)) ?? []].flat();
      } catch (error) {
        return this.failed(`the schemas of ${apiVersion}`, error, false);
      }
    });
  }

  /** One object, or none. With `ifRefused`, that is the answer to a failure, which is not put on record. */
  async get(kind: KindName, namespace: string | undefined, name: string, ifRefused?: Manifest[]): Promise<Manifest[]> {
    const served = await this.served(kind);
    if (!served) return [];
    try {
      const object = await this.api.get(served, namespace, name);
      return object ? [object] : [];
    } catch (error) {
      if (ifRefused && error instanceof RefusedError) return ifRefused;
      return this.failed(`${pluralOf(served)} "${name}"${within(served, namespace)}`, error, false);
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
        for await (const objects of this.api.pages(served, { namespace, fieldSelector })) {
          yield objects.filter(({ metadata }) => wanted?.has(metadata?.namespace ?? "") ?? true);
        }
      } catch (error) {
        this.failed(pluralOf(served) + within(served, namespace), error, vital);
      }
    }
  }

  private failed(what: string, error: unknown, vital: boolean): never[] {
    if (!(error instanceof RefusedError)) throw error;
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
