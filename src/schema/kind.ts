import type { Schema } from "./schema.js";

/** One served version of one kind. There is one instance of each per catalog, so it can key a Map. */
export interface Kind {
  readonly group: string;
  readonly version: string;
  readonly apiVersion: string;
  readonly kind: string;
  /** The kind with its group and no version: `Pod`, `Deployment.apps`. */
  readonly groupKind: string;
  /** The plural in URLs and in policy rules. */
  readonly resource: string;
  readonly namespaced: boolean;
  /** `guessed`: a custom kind whose CRD is not at hand. Its schema preserves every field. */
  readonly origin: "built-in" | "crd" | "guessed";
  readonly subresources: readonly string[];
  /** Parsed on first use. */
  readonly schema: Schema;
}
