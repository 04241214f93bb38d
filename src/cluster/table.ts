import { equalJson } from "../api/json.js";
import type { KubeObject } from "../api/manifest.js";
import type { InputError, Note } from "../api/result.js";
import { compareText } from "../api/text.js";

/** One kind's objects, and what there was to say of loading them. */
export class Table {
  readonly errors: InputError[] = [];
  readonly notes: Note[] = [];
  /** For an object, the differing copy that it won over with no better claim. */
  readonly rivals: Map<object, KubeObject> = new Map();
  private readonly byNamespace = new Map<string, Map<string, { object: KubeObject; layer: number }>>();
  private readonly lists = new Map<string | undefined, KubeObject[]>();

  /** The last copy wins. Only copies of one `layer` are rivals. */
  put(object: KubeObject, layer: number): void {
    const { namespace = "", name = "" } = object.metadata;
    let named = this.byNamespace.get(namespace);
    if (!named) this.byNamespace.set(namespace, (named = new Map()));
    const earlier = named.get(name);
    if (earlier?.layer === layer) {
      const rival = equalJson(earlier.object, object) ? this.rivals.get(earlier.object) : earlier.object;
      if (rival) this.rivals.set(object, rival);
    }
    named.set(name, { object, layer });
  }

  get(namespace: string, name: string): KubeObject | undefined {
    return this.byNamespace.get(namespace)?.get(name)?.object;
  }

  list(namespace?: string): readonly KubeObject[] {
    const named = namespace === undefined ? undefined : this.byNamespace.get(namespace);
    if (namespace !== undefined && !named) return [];
    let objects = this.lists.get(namespace);
    if (!objects) {
      const parts = named ? [named] : [...this.byNamespace.values()];
      objects = parts.flatMap((part) => Array.from(part.values(), ({ object }) => object)).sort(byPlace);
      this.lists.set(namespace, objects);
    }
    return objects;
  }
}

function byPlace({ metadata: left }: KubeObject, { metadata: right }: KubeObject): number {
  return compareText(`${left.namespace} ${left.name}`, `${right.namespace} ${right.name}`);
}
