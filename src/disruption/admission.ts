// What admission says to the two requests that a drain causes: a pod's eviction, and the creation of its replacement.
import { matchRules, type Rule } from "../admission/matching/rules.js";
import type { ResourceQuota, ValidatingWebhookConfiguration } from "../api/generated/built-in.js";
import { getKey, isObject, type JsonObject } from "../api/json.js";
import { note } from "../api/notes/catalogue.js";
import { compareQuantities } from "../api/quantity.js";
import type { AdmissionResult, Note } from "../api/result.js";
import { amountsOf } from "../kinds/shared/resource-list.js";
import type { EvictionRefusal } from "./eviction.js";
import type { Inventory } from "./input/inventory.js";
import type { Owner, Pod } from "./model.js";
import { replacementRequest } from "./replacement.js";

const WEBHOOK_KINDS = ["Mutating", "Validating"].map(
  (type) => `${type}WebhookConfiguration.admissionregistration.k8s.io`,
);

/** The limits of a quota that a Pod is charged under. */
const POD_LIMIT = /^((count\/)?pods$|cpu$|memory$|ephemeral-storage$|hugepages-|limits\.|requests\.(?!storage$))/;

/** With one of these, the server adds to what the scheduler reads of a pod, even if there are no rules. */
const COMPLETED_BY_ADMISSION = ["priorityClassName", "runtimeClassName", "resources"];

interface Answer {
  readonly refusal?: string;
  /** The new pod's spec as it is admitted or, failing that, as it was sent. */
  readonly spec?: JsonObject;
  readonly notes: readonly Note[];
}

export class DrainAdmission {
  /** What the answers that a drain rested on could not know, each once. */
  readonly notes: Map<string, Note> = new Map();
  /** A webhook that kadmit cannot call may change new pods. */
  readonly podsMayBeMutated: boolean;
  private readonly replacements = new Map<Owner, Answer>();
  private readonly namespacesWithRules = new Map<string, boolean>();
  private readonly evictionsAreReviewed: boolean;
  private readonly podsAreReviewed: boolean;

  constructor(private readonly inventory: Inventory) {
    const { cluster, policies } = inventory.engine;
    const resource = cluster.catalog.find("v1", "Pod");
    const policyRules = [...policies.validating.policies, ...policies.mutating.policies]
      .filter(({ bindings }) => bindings.length > 0)
      .flatMap(({ spec }) => spec.matchConstraints?.resourceRules ?? []);
    const [mutating = [], validating = []] = WEBHOOK_KINDS.map((kind) =>
      cluster
        .list<ValidatingWebhookConfiguration>(kind)
        .flatMap(({ webhooks = [] }) => webhooks)
        .flatMap(({ rules = [] }) => rules),
    );
    const cover = (rules: readonly Rule[], subresource: string) =>
      Boolean(resource && matchRules(rules, "Exact", { resource, subresource, operation: "CREATE" }, cluster.catalog));
    const hasOtherEngines = policies.others.size > 0;
    this.evictionsAreReviewed = hasOtherEngines || cover([...policyRules, ...mutating, ...validating], "eviction");
    this.podsMayBeMutated = cover(mutating, "");
    this.podsAreReviewed =
      hasOtherEngines ||
      cluster.complete ||
      cover(policyRules, "") ||
      cluster.list("PodSecurityPolicy.policy").length > 0;
  }

  readonly evictionRefusal = ({ namespace, name }: Pod): EvictionRefusal | undefined => {
    if (!this.evictionsAreReviewed) return undefined;
    const { code, message, findings, notes } = this.inventory.engine.admit({
      resource: { version: "v1", resource: "pods" },
      subResource: "eviction",
      object: { apiVersion: "policy/v1", kind: "Eviction", metadata: { namespace, name } },
    });
    this.relyOn(notes);
    if (code === undefined || message === undefined) return undefined;
    const denial = findings.find(({ action }) => action === "deny");
    return { code, message, policy: { name: denial?.policy ?? denial?.plugin ?? "", source: denial?.policySource } };
  };

  /** For a budget that waits for the replacement, so that the verdict rests on the answer. */
  readonly isReplaced = (pod: Pod): boolean => {
    if (pod.owner === undefined || this.isGone(pod.owner)) return false;
    const { refusal, notes } = this.replacementOf(pod, pod.owner);
    this.relyOn(notes);
    return refusal === undefined;
  };

  /** The same where no verdict rests on it. Admission is asked only if the input has rules for new pods. */
  readonly makesReplacement = (pod: Pod): boolean => {
    if (pod.owner === undefined || this.isGone(pod.owner)) return false;
    return !this.hasRulesForPodsIn(pod.namespace) || this.replacementOf(pod, pod.owner).refusal === undefined;
  };

  /** The spec of the pod that the controller would make from `template`. Admitting it is the larger part of a drain's work. */
  replacementSpec(pod: Pod, owner: Owner, template: JsonObject | undefined): JsonObject | undefined {
    const isPlain =
      template && owner.kind !== "DaemonSet" && COMPLETED_BY_ADMISSION.every((field) => template[field] == null);
    return isPlain && !this.hasRulesForPodsIn(pod.namespace) ? template : this.replacementOf(pod, owner).spec;
  }

  /** The server's message, if it would refuse the pod that is to take this one's place. */
  replacementRefusal(pod: Pod): string | undefined {
    return pod.owner && !this.isGone(pod.owner) ? this.replacementOf(pod, pod.owner).refusal : undefined;
  }

  /** Whether the input holds anything that could refuse a new pod, or change where it fits. */
  hasRulesForPodsIn(namespace: string): boolean {
    return this.podsAreReviewed || (this.namespacesWithRules.get(namespace) ?? this.findRulesIn(namespace));
  }

  private findRulesIn(namespace: string): boolean {
    const { cluster } = this.inventory.engine;
    const { labels, annotations = {} } = cluster.get("Namespace", "", namespace)?.metadata ?? {};
    const found =
      (getKey(labels, "pod-security.kubernetes.io/enforce") ?? "privileged") !== "privileged" ||
      Object.keys(annotations).some((key) => key.startsWith("scheduler.alpha.kubernetes.io/")) ||
      ["LimitRange", "ResourceQuota"].some((kind) => cluster.list(kind, namespace).length > 0);
    this.namespacesWithRules.set(namespace, found);
    return found;
  }

  /** A replacement takes the share of the pod that it replaces. That is not enough where a quota is exceeded already. */
  quotaNotes(evicted: readonly Pod[]): Note[] {
    const { cluster } = this.inventory.engine;
    const namespaces = new Set<string>();
    for (const { owner, namespace } of evicted) if (owner) namespaces.add(namespace);
    return [...namespaces].flatMap((namespace) =>
      cluster.list<ResourceQuota>("ResourceQuota", namespace).flatMap(({ metadata, status }) => {
        const used = amountsOf(status.used);
        const exceeded = [...amountsOf(status.hard)]
          .filter(([name, hard]) => POD_LIMIT.test(name) && compareQuantities(used.get(name) ?? hard, hard) > 0)
          .map(([name]) => name);
        const message = `ResourceQuota ${namespace}/${metadata.name} is exceeded already in ${exceeded.join(", ")}. Replacements are taken to be admitted, but it refuses them for as long as they would exceed it.`;
        return exceeded.length > 0 ? note("quota-overdrawn", message) : [];
      }),
    );
  }

  /** An owner that is not in the input may only have been left out of it, unless the input is complete. */
  private isGone(owner: Owner): boolean {
    return owner.written === undefined && this.inventory.engine.cluster.complete;
  }

  private relyOn(notes: readonly Note[]): void {
    for (const each of notes) if (each.unchecked) this.notes.set(each.message, each);
  }

  private replacementOf(pod: Pod, owner: Owner): Answer {
    let answer = this.replacements.get(owner);
    if (answer === undefined) {
      const request = replacementRequest(this.inventory, pod, owner);
      answer = request ? interpret(this.inventory.engine.readmit(request), request.object?.spec) : { notes: [] };
      this.replacements.set(owner, answer);
    }
    return answer;
  }
}

/** The pod that is being replaced was valid. If its like is not, and no policy is to blame, the input was trimmed. */
function interpret({ message, findings, notes, object }: AdmissionResult, sent: unknown): Answer {
  const spec = [object?.spec, sent].find(isObject);
  const isInvalid = findings.some(({ plugin }) => plugin === "Decoding" || plugin === "Validation");
  const wasMutated = findings.some(({ action, policy }) => action === "mutate" && policy !== undefined);
  if (!isInvalid || wasMutated) return { refusal: message, spec, notes };
  const text = `A replacement is assumed to be admitted, though the input does not make a valid pod of it: ${message}`;
  return { spec, notes: [note("replacement-not-checked", text)] };
}
