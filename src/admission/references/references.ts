import { groupBy } from "../../api/group-by.js";
import { isObject, valueAt } from "../../api/json.js";
import type { Manifest, Source } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { closest } from "../../api/suggest.js";
import { sourceOf } from "../../manifest/source.js";
import { madeBy } from "./makers.js";
import { type Supply, type Wanted, wantedBy } from "./wanted.js";

export interface Reference extends Wanted {
  readonly namespace: string;
  /** The first object that has it, such as `Deployment "web"`. */
  readonly user: string;
  readonly source: Source | undefined;
}

const SUPPLIES: readonly string[] = ["ConfigMap", "Secret", "PersistentVolumeClaim"] satisfies Supply[];
const IN_EVERY_NAMESPACE = ["kube-root-ca.crt", "openshift-service-ca.crt", "istio-ca-root-cert"];
const ANYWHERE = "*";

/** A part cut from a document keeps all of its text alive, so only new text is kept. */
const idOf = (...parts: (string | undefined)[]): string => JSON.stringify(parts);
const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Undefined where a controller is to fill them in. */
function keysOf(manifest: Manifest): string[] | undefined {
  const keys = ["data", "binaryData", "stringData"].flatMap((field) => {
    const entries = manifest[field];
    return isObject(entries) ? Object.keys(entries) : [];
  });
  return keys.length === 0 || manifest.type === "kubernetes.io/service-account-token" ? undefined : keys;
}

/** What the Pods of one run need in order to start, against what is there. It keeps names and keys, and no values. */
export class References {
  private readonly wanted = new Map<string, Reference>();
  /** Every object that is needed, by namespace. */
  private readonly needed = new Map<string, Set<string>>();
  /** With the keys as JSON. */
  private readonly present = new Map<string, string | undefined>();
  private readonly made = new Set<string>();
  /** The namespaces that the input makes, and those in which it has objects of a kind. Of any other it is a fragment. */
  private readonly covered = new Set<string>();

  /** `complete`: what is not seen does not exist. */
  constructor(
    private readonly defaultNamespace: string,
    private readonly complete: boolean,
  ) {}

  /** An object of the input. */
  add(manifest: Manifest, hasNeeds: boolean): void {
    const namespace = this.namespaceOf(manifest);
    const { kind, metadata } = manifest;
    if (kind === "Namespace") this.covered.add(idOf(metadata?.name));
    if (this.supply(manifest, true)) this.covered.add(idOf(namespace, kind));
    for (const each of hasNeeds ? wantedBy(manifest) : []) {
      const id = idOf(namespace, each.kind, each.name, each.key);
      if (this.wanted.has(id)) continue;
      remembered(this.needed, copyOf(namespace), () => new Set<string>()).add(idOf(each.kind, each.name));
      const reference = { ...each, namespace, user: `${kind} "${metadata?.name ?? metadata?.generateName}"` };
      if (this.lacks(reference)) this.wanted.set(id, { ...copyOf(reference), source: sourceOf(manifest) });
    }
  }

  /** An object that exists apart from the input, which wins over it. */
  addExisting(manifest: Manifest): void {
    this.supply(manifest, false);
  }

  /** All that has not been seen so far. */
  unmet(): Reference[] {
    return [...this.wanted.values()].filter((reference) => this.lacks(reference));
  }

  /** Whether the objects that exist could change what there is to say. */
  hasDoubts(isWhole: boolean): boolean {
    return this.missing(isWhole).length > 0 || this.unmet().some(({ key }) => key !== undefined);
  }

  /** What there is reason to miss. `isWhole` is false if a part of the input could not be seen, which may hold anything. */
  private missing(isWhole: boolean): Reference[] {
    const unmet = this.unmet();
    const absent = unmet.filter((reference) => this.lacks(reference) === "object");
    const fragments = new Set<string>();
    for (const [namespace, some] of groupBy(absent, (reference) => reference.namespace)) {
      const lacking = new Set(some.map(({ kind, name }) => idOf(kind, name))).size;
      // A whole application brings most of what it needs.
      if (lacking > Math.max((this.needed.get(namespace)?.size ?? 0) - lacking, 1)) fragments.add(namespace);
    }
    const isCovered = ({ namespace, kind }: Reference): boolean =>
      !fragments.has(namespace) && (this.covered.has(idOf(namespace)) || this.covered.has(idOf(namespace, kind)));
    return unmet.filter(
      (reference) => this.lacks(reference) === "key" || (isWhole && (this.complete || isCovered(reference))),
    );
  }

  /** One for each object, or for each key of one that is there. */
  notes(isWhole: boolean): Note[] {
    const notes = new Map<string, Note>();
    for (const { namespace, kind, name, key = "", user, source } of this.missing(isWhole)) {
      const keys = this.present.get(idOf(namespace, kind, name));
      const object = `${kind} ${namespace}/${name}`;
      const guess = keys && closest(key, JSON.parse(keys) as string[]);
      const need = keys
        ? `the key "${key}" of ${object}, which does not have it${guess ? `; did you mean "${guess}"?` : "."}`
        : `${object}, which ${this.complete ? "does not exist." : "is not in the input. If it exists, supply it with -p."}`;
      if (!notes.has(need)) notes.set(need, note("reference-missing", `${user} cannot start without ${need}`, source));
    }
    return [...notes.values()];
  }

  private namespaceOf(manifest: Manifest): string {
    const namespace = valueAt(manifest, "metadata", "namespace");
    return (typeof namespace === "string" && namespace) || this.defaultNamespace;
  }

  /** Gives whether it is itself something that Pods use. */
  private supply(manifest: Manifest, wins: boolean): boolean {
    const namespace = this.namespaceOf(manifest);
    const made = madeBy(manifest);
    const place = made?.anywhere ? ANYWHERE : namespace;
    for (const name of made?.names ?? []) this.made.add(idOf(place, name));
    for (const stem of made?.stems ?? []) this.made.add(idOf(place, stem)).add(idOf(place, `${stem}-`));
    if (manifest.apiVersion !== "v1" || !SUPPLIES.includes(manifest.kind)) return false;
    const id = idOf(namespace, manifest.kind, manifest.metadata?.name);
    if (wins || !this.present.has(id)) this.present.set(id, JSON.stringify(keysOf(manifest)));
    return true;
  }

  private lacks({ namespace, kind, name, key }: Omit<Reference, "source">): "object" | "key" | undefined {
    const id = idOf(namespace, kind, name);
    const keys = this.present.get(id);
    if (this.present.has(id) && (keys === undefined || key === undefined || keys.includes(JSON.stringify(key))))
      return undefined;
    const forms = [name, ...Array.from(name.matchAll(/-/g), ({ index }) => name.slice(0, index + 1))];
    const isMade = forms.some((form) => this.made.has(idOf(namespace, form)) || this.made.has(idOf(ANYWHERE, form)));
    if (isMade || IN_EVERY_NAMESPACE.includes(name)) return undefined;
    return keys === undefined ? "object" : "key";
  }
}
