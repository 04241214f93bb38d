import type { JsonObject } from "../api/json.js";
import type { KubeObject, Manifest } from "../api/manifest.js";
import type { Refusal } from "../api/refusal.js";
import type { Operation, UserInfo } from "../api/request.js";
import type { Finding, Note } from "../api/result.js";
import type { ClusterState } from "../cluster/cluster-state.js";
import type { Reads } from "../cluster/needs.js";
import type { Kind } from "../schema/kind.js";
import type { Binding, Policy, PolicySet } from "./matching/policy-set.js";
import type { Observer } from "./observer.js";
import type { Installation } from "./other-engines/policy-engine.js";
import type { Billing } from "./quota/ledger.js";

export interface Policies {
  readonly validating: PolicySet;
  readonly mutating: PolicySet;
  /** Kyverno and Gatekeeper, where the cluster has their policies. */
  readonly others: ReadonlyMap<string, Installation>;
}

/** One request on its way through the chain, and the place where plugins leave what they have to say. */
export interface Review {
  readonly operation: Operation;
  /** The kind of `object`: Scale for `deployments/scale`. */
  readonly kind: Kind;
  /** The kind whose resource is in the URL: Deployment for `deployments/scale`. Otherwise the same as `kind`. */
  readonly resource: Kind;
  /** "" for the resource itself. */
  readonly subresource: string;
  /** "" for a cluster-scoped kind, except that a request about a Namespace carries that Namespace's name. */
  readonly namespace: string;
  /** "" while mutating an object that has only a `generateName`. */
  name: string;
  /** Absent on a DELETE. The chain owns it: a mutating plugin changes it in place or replaces it. */
  object: KubeObject | undefined;
  readonly oldObject: KubeObject | undefined;
  /** The manifest as it came, for the rare thing that the server remembers and decoding drops. */
  readonly sent: Manifest;
  readonly user: UserInfo;
  readonly dryRun: boolean;
  /** The request's CreateOptions or the like, if it brought its own. */
  readonly options: JsonObject | undefined;
  /** Its objects have the `managedFields` that they would have on a server. */
  readonly hasOwners: boolean;
  /** The cluster as this request sees it. */
  readonly cluster: ClusterState;
  readonly policies: Policies;
  readonly observer: Observer | undefined;
  readonly billing: Billing;
  /** An earlier step has refused the request. */
  readonly refused: boolean;
  /** Records that the verdict rests on this policy and binding. */
  consult(policy: Policy, binding?: Binding): void;
  /** True in the second round of mutation. */
  reinvoked: boolean;
  /** Asks for that second round. */
  reinvoke(): void;
  /** The request's Namespace. Where it had to be assumed, calling this marks the result as unchecked. */
  namespaceObject(): KubeObject | undefined;
  /** A warning header. The chain merges, drops and cuts them as the server does. */
  warn(text: string): void;
  /** Records a finding. A plugin that refuses without recording a `deny` gets one made from its refusal. */
  report(finding: Finding): void;
  /** Equal notes merge. */
  note(note: Note): void;
}

export interface Plugin {
  /** As in the server's `--enable-admission-plugins`. */
  readonly name: string;
  /** All that it reads of `review.cluster`. Nothing else is kept in memory, or fetched from a running cluster. */
  readonly reads?: Reads;
  mutate?(review: Review): Refusal | undefined;
  validate?(review: Review): Refusal | undefined;
  /** The same for each of several requests to one server, where that is quicker than one after the other. */
  validateAll?(reviews: readonly Review[]): (Refusal | undefined)[];
  /** Its answer depends on the requests before. So it, and the plugins after it, never run ahead of those. */
  readonly takesTurns?: boolean;
}
