import type { KubeObject, Manifest } from "../api/manifest.js";
import { note } from "../api/notes/catalogue.js";
import type { Authorizer } from "../api/request.js";
import type { Note } from "../api/result.js";
import { sourceOf } from "../manifest/source.js";
import type { Release } from "../releases/release.js";
import type { Catalog } from "../schema/catalog.js";
import type { Kind } from "../schema/kind.js";
import type { ClusterState } from "./cluster-state.js";
import { createAuthorizer } from "./rbac/authorizer.js";
import { RBAC_KINDS } from "./policy-kinds.js";
import type { Store } from "./store.js";

/** The object that a request is about, and what is stored of it: nothing on a CREATE, its `oldObject` otherwise. */
export interface Subject {
  readonly groupKind: string;
  readonly namespace: string;
  readonly name: string;
  readonly stored: KubeObject | undefined;
}

/** The cluster as one request sees it. Reading an object whose copies differ marks the result as unchecked. */
export class RequestView implements ClusterState {
  readonly release: Release;
  readonly catalog: Catalog;
  readonly complete: boolean;

  constructor(
    private readonly store: Store,
    private readonly subject: Subject | undefined,
    private readonly notes: { note(note: Note): void },
  ) {
    this.release = store.release;
    this.catalog = store.catalog;
    this.complete = store.complete;
  }

  get<T extends object = KubeObject>(groupKind: string, namespace: string, name: string): T | undefined {
    const { subject } = this;
    if (subject?.groupKind === groupKind && subject.namespace === namespace && subject.name === name) {
      return subject.stored as T | undefined;
    }
    const found = this.store.get<T>(groupKind, namespace, name);
    // Every request asks whether its Namespace exists, and on that all copies agree.
    if (found && groupKind !== "Namespace") this.relyOn(found);
    return found;
  }

  list<T extends object = KubeObject>(groupKind: string, namespace?: string): readonly T[] {
    const { subject } = this;
    let objects = this.store.list(groupKind, namespace);
    if (subject?.groupKind === groupKind && (namespace ?? subject.namespace) === subject.namespace) {
      const itself = this.store.get(groupKind, subject.namespace, subject.name);
      objects = objects.flatMap((each) => (each === itself ? (subject.stored ?? []) : each));
      if (subject.stored && !objects.includes(subject.stored)) objects = [...objects, subject.stored];
    }
    if (this.store.disputedKinds.size > 0) for (const each of objects) this.relyOn(each);
    return objects as readonly T[];
  }

  manifestOf(object: KubeObject): Manifest | undefined {
    return this.store.manifestOf(object);
  }

  get authorize(): Authorizer {
    const { subject, store } = this;
    // The shared authorizer knows neither of this request's own object nor of differing copies.
    const needsOwn =
      subject?.groupKind.endsWith(".rbac.authorization.k8s.io") ||
      [...store.disputedKinds].some((kind) => RBAC_KINDS.has(kind));
    return needsOwn ? createAuthorizer(this, this.release) : store.authorize;
  }

  relyOnDefinition({ resource, group }: Kind): void {
    if (!this.store.disputedKinds.has("CustomResourceDefinition")) return;
    this.get("CustomResourceDefinition.apiextensions.k8s.io", "", `${resource}.${group}`);
  }

  relyOn(object: object | undefined): void {
    const rival = object && this.store.disputedKinds.size > 0 && this.store.rivalOf(object);
    if (!rival) return;
    const places = [rival, this.store.manifestOf(object as KubeObject)].flatMap(
      (each) => (each && sourceOf(each)) ?? [],
    );
    const where = places.map(({ file, line }) => `${file}:${line}`).join(" and ");
    const message = `${rival.kind} "${rival.metadata?.name}" has differing copies${where && `, at ${where}`}, and the last was used. Check one cluster's manifests at a time.`;
    this.notes.note(note("differing-copies", message));
  }
}
