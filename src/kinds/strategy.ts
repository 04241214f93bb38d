import type { FieldError } from "../api/field-error.js";
import type { KubeObject } from "../api/manifest.js";
import type { Catalog } from "../schema/catalog.js";

/** What a hook knows of the request besides its object. */
export interface Context<T = KubeObject> {
  /** 34 for Kubernetes 1.34. */
  readonly minor: number;
  /** The stored object, on an update. Hooks never change it. */
  readonly oldObject?: T;
  /** "" for the resource itself. */
  readonly subresource: string;
}

export interface ValidationContext<T = KubeObject> extends Context<T> {
  readonly catalog: Catalog;
}

/** Go's checks of a name: the reasons why it is not valid. */
export type NameRule = (name: string) => string[];

/**
 * What the server does for one kind, in all its versions, beyond what it does for every kind (see lifecycle.ts).
 * Hooks change the object in place, and leave it as Go would write it: no zero that `omitempty` drops.
 */
export interface Strategy<T = KubeObject> {
  /** Runs after decoding, after each mutation, and on the reply; so running it twice must change nothing. */
  defaults?(object: T, minor: number): void;
  /**
   * The status of a new object. A kind that has this hook loses the status that a client sends on a create, keeps the
   * stored one on an update, and keeps the stored `spec` on an update of its `status` subresource.
   */
  newStatus?(object: T, minor: number): object;
  /** The top-level fields whose change raises `metadata.generation`, which starts at 1. Without it, there is none. */
  readonly generation?: readonly string[];
  /** Any other preparation for storage. It runs after the status is set and before the generation is. */
  prepare?(object: T, context: Context<T>): void;
  /** A DNS subdomain by default. */
  readonly nameRule?: NameRule;
  /** The kind's own validation. That of `metadata` is done for it. */
  validate?(object: T, context: ValidationContext<T>): FieldError[];
  warnings?(object: T, context: Context<T>): string[];
}
