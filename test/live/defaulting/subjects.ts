import type { Fields, Shape } from "./shapes.js";

/** A kind, valid objects of it, and changes to them. */
export interface Subject {
  readonly apiVersion: string;
  readonly kind: string;
  /** Everything but the name, and the metadata that any kind can have. */
  readonly body: Shape;
  /** Merge patches, by subresource. */
  readonly updates?: Fields;
  /** How many of these to make for each one of a plain kind. */
  readonly weight?: number;
}
