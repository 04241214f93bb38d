import { groupOf, type Manifest, qualified, versionOf } from "../api/manifest.js";
import { goQuote } from "../api/text.js";
import type { Schema } from "./schema.js";

/** One served version of one kind. There is one instance of each per catalog, so it can key a Map. */
export interface Kind {
  readonly group: string;
  readonly version: string;
  readonly apiVersion: string;
  readonly kind: string;
  /** The kind with its group and no version: `Pod`, `Deployment.apps`. */
  readonly groupKind: string;
  /** The plural in URLs and in policy rules. "" for a kind that only a subresource takes, such as Scale. */
  readonly resource: string;
  readonly namespaced: boolean;
  /** `guessed`: a custom kind whose CRD is not at hand. Its schema preserves every field. */
  readonly origin: "built-in" | "crd" | "guessed";
  readonly subresources: readonly string[];
  /** Parsed on first use. */
  readonly schema: Schema;
  /** What else its CRD says, where `origin` is `crd`. */
  readonly definition?: Definition;
}

export interface Definition {
  readonly crd: Manifest;
  /** With `None`, one version becomes another by a change of `apiVersion` alone. */
  readonly conversion: "None" | "Webhook";
  readonly storageVersion: string;
  /** Where the `scale` subresource reads, as steps from the root: `["spec", "replicas"]`. */
  readonly scale?: {
    readonly specReplicas: readonly string[];
    readonly statusReplicas: readonly string[];
    readonly labelSelector?: readonly string[];
  };
}

type KindFacts = Omit<Kind, "group" | "version" | "groupKind" | "schema">;

export function createKind(facts: KindFacts, buildSchema: () => Schema): Kind {
  const { apiVersion, kind, resource, namespaced, origin, subresources, definition } = facts;
  const group = groupOf(apiVersion);
  let schema: Schema | undefined;
  return {
    group,
    version: versionOf(apiVersion),
    apiVersion,
    kind,
    groupKind: qualified(kind, group),
    resource,
    namespaced,
    origin,
    subresources,
    definition,
    get schema() {
      schema ??= buildSchema();
      return schema;
    },
  };
}

/** What a release says to an `apiVersion` and `kind`. */
export type Availability =
  | {
      readonly status: "served";
      readonly kind: Kind;
      /** The server's deprecation warning, sent with every request. */
      readonly warning?: string;
      /** Off by default: the API server flags that turn it on. */
      readonly gate?: string;
    }
  /** Removed, not there yet, or not served by the kind's CRD. `message` is whole, and names any successor. */
  | { readonly status: "unserved"; readonly message: string; readonly successor?: string }
  /** No such kind, in a group that no CRD can add to. `message` is whole, and names any near miss. */
  | { readonly status: "unknown"; readonly message: string; readonly nearMiss?: string }
  /** There is no schema for it: its CRD is not at hand, or it is too new to be known. Use `guess`. */
  | { readonly status: "custom" };

/** The words with which kubectl turns down a kind that the server does not have. */
export function noMatch(apiVersion: string, kind: string): string {
  return `no matches for kind ${goQuote(kind)} in version ${goQuote(apiVersion)}`;
}

/** The usual name of a kind's resource. */
export function pluralOf(kind: string): string {
  const lower = kind.toLowerCase();
  if (/[^aeiou]y$/.test(lower)) return `${lower.slice(0, -1)}ies`;
  return lower + (/(s|x|z|ch|sh)$/.test(lower) ? "es" : "s");
}
