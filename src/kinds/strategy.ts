import type { Service } from "../api/generated/built-in.js";
import type { KubeObject, Manifest } from "../api/manifest.js";
import type { Refusal } from "../api/refusal.js";
import type { UserInfo } from "../api/request.js";
import type { Note } from "../api/result.js";
import type { Release } from "../releases/release.js";
import type { Catalog } from "../schema/catalog.js";
import type { Gating } from "./shared/gates.js";
import type { Field } from "./toolkit/field.js";

/** What a hook knows of the request besides its object. */
export interface Context<T = KubeObject> {
  readonly release: Release;
  /** The stored object, on an update. Hooks never change it. */
  readonly oldObject?: T;
  /** "" for the resource itself. */
  readonly subresource: string;
}

/** For the few rules that look beyond the object. */
export interface Surroundings {
  readonly namespace: string;
  readonly name: string;
  readonly dryRun: boolean;
  /** The manifest as it came, for an empty list that the server tells from none and decoding drops. */
  readonly sent: Manifest;
  readonly cluster: { readonly complete: boolean; list<T extends object>(groupKind: string): readonly T[] };
  namespaceObject(): KubeObject | undefined;
  /** The cluster's, and those that came earlier in the same rollout. */
  services(): readonly Service[];
  note(note: Note): void;
}

export interface PreparationContext<T = KubeObject> extends Context<T>, Gating {
  /** Absent for an object that is only made into a stored one. */
  readonly request?: Surroundings;
  /** Who asks; a CertificateSigningRequest records it. */
  readonly user?: UserInfo;
  /** For the few warnings that arise in preparation, and so are sent even if the object proves invalid. */
  readonly warn?: (text: string) => void;
}

export interface ValidationContext<T = KubeObject> extends Context<T> {
  readonly catalog: Catalog;
  readonly request?: Surroundings;
  /** For warnings that the server sends whether or not the object is valid. */
  readonly warn?: (text: string) => void;
}

/** Go's checks of a name: the reasons why it is not valid. */
export type NameRule = (name: string, release: Release) => string[];

/**
 * What the server does for one kind, in all its versions, beyond what it does for every kind (see lifecycle.ts).
 * Hooks change the object in place, and leave it as Go would write it: no zero that `omitempty` drops.
 */
export interface Strategy<T = KubeObject> {
  /** Why the server cannot turn the decoded object into its own form of the kind, if it cannot. */
  conversionFault?(object: T): string | undefined;
  /** Runs after decoding, after each mutation, and on the reply; so running it twice must change nothing. */
  defaults?(object: T, release: Release): void;
  /**
   * The status of a new object. A kind that has this hook loses the status that a client sends on a create, keeps the
   * stored one on an update, and keeps the stored `spec` on an update of its `status` subresource.
   */
  newStatus?(object: T, release: Release): object;
  /** The fields (`spec`, `metadata.labels`) whose change raises the generation from 1. Without it, there is none. */
  readonly generation?: readonly string[];
  /** Hands out what the cluster has only once, before `prepare`. If it refuses, the object is not validated. */
  allocate?(object: T, context: PreparationContext<T>): Refusal | undefined;
  /** Any other preparation for storage. It runs after the status is set and before the generation is. */
  prepare?(object: T, context: PreparationContext<T>): void;
  /** Takes the place of `prepare` on an update of the `status` subresource. */
  prepareStatus?(object: T, oldObject: T, release: Release): void;
  /** What happens to the stored object on its way out, besides its defaults. */
  readBack?(object: T, release: Release): void;
  /** A DNS subdomain by default. */
  readonly nameRule?: NameRule;
  /** The kind's own validation leaves `metadata` to the generic one, which a new object meets only if that passes. */
  readonly metadataLast?: true;
  /** The kind's own validation, of a new object and of an update. That of `metadata` is done for it. */
  validate?(object: Field<T>, context: ValidationContext<T>): void;
  /** Takes the place of `validate` on an update of the `status` subresource. */
  validateStatus?(object: Field<T>, context: ValidationContext<T>): void;
  /** Asked only of a valid object, and not on an update of its status. */
  warnings?(object: T, context: Context<T>): string[];
}

/** The `validate` of a kind that has no rules of its own. A kind with no `validate` at all is noted as not modelled. */
export function onlyMetadata(): void {}
