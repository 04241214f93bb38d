import { groupBy } from "../../api/group-by.js";
import { getKey, isObject, type JsonObject } from "../../api/json.js";
import { groupKindOf, type Manifest } from "../../api/manifest.js";
import { UsageError } from "../../api/usage-error.js";
import { sourceOf } from "../../manifest/source.js";
import {
  END,
  HEAD,
  type HeadSpec,
  isPart,
  type RecordedKind,
  SCHEMAS,
  type SchemasSpec,
  SNAPSHOT_VERSION,
} from "./format.js";
import { isWellFormed } from "./well-formed.js";
import { isSecret, mapValues, WITHHELD_DATA } from "./withheld.js";

const DAMAGED = "the snapshot is not as `kadmit snapshot` wrote it. Take it again";

export const keyOf = ({ metadata }: Manifest): string => `${metadata?.namespace ?? ""}/${metadata?.name}`;

/** A cluster as `kadmit snapshot` recorded it. */
export class Snapshot {
  private readonly byKind: ReadonlyMap<string, readonly Manifest[]>;
  private readonly tables = new Map<string, Map<string, Manifest>>();
  private types: JsonObject | undefined;

  constructor(
    readonly head: HeadSpec,
    readonly schemas: SchemasSpec,
    objects: readonly Manifest[],
  ) {
    this.byKind = groupBy(objects.map(asHeld), groupKindOf);
  }

  /** Each object once, in the version that the server prefers. */
  objects(): Manifest[] {
    return [...this.byKind.values()].flatMap((alike) =>
      [...groupBy(alike, keyOf).values()].flatMap((copies) => copies[0] ?? []),
    );
  }

  list(apiVersion: string, kind: string): Manifest[] {
    return [...this.table(apiVersion, kind).values()];
  }

  get(apiVersion: string, kind: string, namespace: string | undefined, name: string): Manifest | undefined {
    const scope = this.kind(apiVersion, kind)?.namespaced ? namespace : "";
    return this.table(apiVersion, kind).get(`${scope}/${name}`);
  }

  /** Why the kind's objects in that namespace, or in all, are not known. Undefined if they are. */
  gapIn(apiVersion: string, kind: string, namespace: string | undefined): string | undefined {
    const { apis, namespaces } = this.head;
    const recorded = this.kind(apiVersion, kind);
    if (!recorded) return apis.find((each) => each.apiVersion === apiVersion)?.unreadable;
    if (recorded.namespaced && namespaces && !namespaces.includes(namespace ?? "")) {
      return `the snapshot is of ${namespaces.join(", ")} alone`;
    }
    return recorded.gaps?.find((gap) => !gap.namespace || !namespace || gap.namespace === namespace)?.cause;
  }

  /** An OpenAPI document, as the server would give it. */
  openApi(apiVersion: string): JsonObject | undefined {
    const parsed = (lines: Record<string, string>) =>
      mapValues(lines, (_, line) => parsedLine(String(line))) as JsonObject;
    const paths = getKey(this.schemas.paths, apiVersion);
    return paths && { paths: parsed(paths), components: { schemas: (this.types ??= parsed(this.schemas.types)) } };
  }

  everyOpenApi(): JsonObject[] {
    return Object.keys(this.schemas.paths).map((apiVersion) => this.openApi(apiVersion) ?? {});
  }

  /** What the cluster has of these manifests' objects, each in its manifest's version. */
  storedOf(manifests: readonly Manifest[], defaultNamespace: string): Manifest[] {
    return manifests.flatMap(
      ({ apiVersion, kind, metadata }) =>
        this.get(apiVersion, kind, metadata?.namespace || defaultNamespace, metadata?.name ?? "") ?? [],
    );
  }

  private kind(apiVersion: string, kind: string): RecordedKind | undefined {
    return this.head.apis.find((each) => each.apiVersion === apiVersion)?.kinds?.find((each) => each.kind === kind);
  }

  /** An object is written again in a further version only where more than its `apiVersion` differs. */
  private table(apiVersion: string, kind: string): ReadonlyMap<string, Manifest> {
    let table = this.tables.get(`${apiVersion} ${kind}`);
    if (table) return table;
    this.tables.set(`${apiVersion} ${kind}`, (table = new Map()));
    for (const object of this.kind(apiVersion, kind)
      ? (this.byKind.get(groupKindOf({ apiVersion, kind })) ?? [])
      : []) {
      if (object.apiVersion === apiVersion) table.set(keyOf(object), object);
      else if (!table.has(keyOf(object))) table.set(keyOf(object), { ...object, apiVersion });
    }
    return table;
  }
}

function parsedLine(line: string): JsonObject {
  try {
    const value: unknown = JSON.parse(line);
    if (isObject(value)) return value;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  throw new UsageError(DAMAGED);
}

/** A copy, which has no place in a file: the object is the cluster's, and there is nothing to edit. */
function asHeld(object: Manifest): Manifest {
  return isSecret(object) && object.data
    ? { ...object, data: mapValues(object.data, () => WITHHELD_DATA) }
    : { ...object };
}

/** Parts the snapshot among some manifests, if there is one, from the others. Throws if it is not whole. */
export function splitSnapshot(manifests: readonly Manifest[]): { snapshot?: Snapshot; others: readonly Manifest[] } {
  const [head, another] = manifests.filter((each) => isPart(each, HEAD));
  const end = manifests.findIndex((each) => isPart(each, END));
  const fault = (part: Manifest | undefined, problem: string) =>
    new UsageError(`${(part && sourceOf(part)?.file) ?? "the snapshot"}: ${problem}`);
  if (!head && end < 0) return { others: manifests };
  if (another) throw fault(another, "a run has one cluster, and this is a second snapshot");
  if (head && head.apiVersion !== SNAPSHOT_VERSION) {
    throw fault(head, `this snapshot has the format ${head.apiVersion}, from a newer kadmit; upgrade kadmit`);
  }
  if (!head?.spec)
    throw fault(head ?? manifests[end], `a snapshot must be a file of its own, which starts with its ${HEAD}`);

  const start = manifests.indexOf(head);
  if (end < start) throw fault(head, `the snapshot is cut short: it has no ${END}. Take it again`);
  const [schemas, ...objects] = manifests.slice(start + 1, end);
  if (!schemas || !isPart(schemas, SCHEMAS) || !isWellFormed(head.spec, schemas.spec)) {
    throw fault(head, DAMAGED);
  }
  return {
    snapshot: new Snapshot(head.spec as HeadSpec, schemas.spec as SchemasSpec, objects),
    others: [...manifests.slice(0, start), ...manifests.slice(end + 1)],
  };
}
