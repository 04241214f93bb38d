import type { Service } from "../api/generated/built-in.js";
import type { JsonObject } from "../api/json.js";
import type { KubeObject, Manifest } from "../api/manifest.js";
import { note } from "../api/notes/catalogue.js";
import type { Operation, UserInfo } from "../api/request.js";
import type { Finding, Note } from "../api/result.js";
import { POLICY_KINDS } from "../cluster/policy-kinds.js";
import { RequestView } from "../cluster/request-view.js";
import type { Store } from "../cluster/store.js";
import type { Kind } from "../schema/kind.js";
import type { Endpoint } from "./endpoint.js";
import type { Binding, Policy } from "./matching/policy-set.js";
import type { Observer } from "./observer.js";
import type { Plugin, Policies, Review } from "./plugin.js";
import type { Billing } from "./quota/ledger.js";
import type { RolledOutServices } from "./sending/rolled-out.js";

/** All that requests share. */
export interface Server {
  readonly store: Store;
  readonly policies: Policies;
  readonly plugins: readonly Plugin[];
  readonly observer: Observer | undefined;
  /** Who makes a request that names nobody, and where an object that names no namespace goes. */
  readonly user: UserInfo;
  readonly namespace: string;
  readonly fragments: boolean;
  /** The policies that some request of the run has matched. */
  readonly matched: Set<Policy>;
  readonly billing: Billing;
  /** Set if the run's manifests are one rollout. */
  readonly services?: RolledOutServices;
}

export type DecodedRequest = Pick<
  Review,
  "operation" | "namespace" | "name" | "object" | "oldObject" | "sent" | "user" | "dryRun" | "options" | "hasOwners"
>;

/** The review of one request, which keeps what the plugins say. */
export class RequestReview implements Review {
  readonly operation: Operation;
  readonly kind: Kind;
  readonly resource: Kind;
  readonly subresource: string;
  readonly namespace: string;
  name: string;
  object: KubeObject | undefined;
  readonly oldObject: KubeObject | undefined;
  readonly sent: Manifest;
  readonly user: UserInfo;
  readonly dryRun: boolean;
  readonly options: JsonObject | undefined;
  readonly hasOwners: boolean;
  readonly cluster: RequestView;
  readonly policies: Policies;
  readonly observer: Observer | undefined;
  readonly billing: Billing;
  readonly mayBeFragment: boolean;
  reinvoked = false;
  wantsReinvocation = false;
  /** Set once the request is refused: the server would have stopped there, so later warnings are not its own. */
  refused = false;
  /** It was shown the Services that the requests before it have made. */
  sawRollout = false;
  readonly warnings: string[] = [];
  readonly findings: Finding[] = [];
  readonly notes: Note[] = [];
  readonly consulted: Policy[] = [];

  constructor(
    private readonly server: Server,
    { kind, resource, subresource }: Endpoint,
    request: DecodedRequest,
  ) {
    this.kind = kind;
    this.resource = resource;
    this.subresource = subresource;
    this.operation = request.operation;
    this.namespace = request.namespace;
    this.name = request.name;
    this.object = request.object;
    this.oldObject = request.oldObject;
    this.sent = request.sent;
    this.user = request.user;
    this.dryRun = request.dryRun;
    this.options = request.options;
    this.hasOwners = request.hasOwners;
    this.policies = server.policies;
    this.observer = server.observer;
    this.billing = server.billing;
    this.mayBeFragment = server.fragments && kind.origin === "built-in" && !POLICY_KINDS.has(kind.kind);
    const namespace = kind.namespaced ? this.namespace : "";
    const subject = { groupKind: kind.groupKind, namespace, name: this.name, stored: this.oldObject };
    this.cluster = new RequestView(server.store, kind === resource ? subject : undefined, this);
  }

  reinvoke(): void {
    this.wantsReinvocation = true;
  }

  namespaceObject(): KubeObject | undefined {
    const { namespace, cluster } = this;
    if (namespace === "") return undefined;
    const found = cluster.get("Namespace", "", namespace);
    cluster.relyOn(found);
    if (found || cluster.complete) return found;
    this.note(
      note(
        "namespace-assumed",
        `Namespace "${namespace}" is not in the input, and its labels or annotations could change the answer. It was assumed to have none; supply it with -p.`,
      ),
    );
    return this.server.store.assumedNamespace(namespace);
  }

  services(): readonly Service[] {
    this.sawRollout = true;
    const stored = this.cluster.list<Service>("Service");
    return (this.billing.as !== "question" && this.server.services?.over(stored)) || stored;
  }

  consult(policy: Policy, binding?: Binding): void {
    this.consulted.push(policy);
    this.server.matched.add(policy);
    if (this.server.store.disputedKinds.size === 0) return;
    this.cluster.relyOn(policy.object);
    this.cluster.relyOn(binding?.object);
  }

  warn(text: string): void {
    if (!this.refused) this.warnings.push(text);
  }

  report(finding: Finding): void {
    this.findings.push(finding);
  }

  note(note: Note): void {
    if (!this.notes.some(({ message }) => message === note.message)) this.notes.push(note);
  }
}
