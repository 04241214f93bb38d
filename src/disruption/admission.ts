// What admission says to the two requests that a drain causes: a pod's eviction, and the creation of its replacement.
import { matchRules, type Rule } from "../admission/matching/rules.js";
import type { ValidatingWebhookConfiguration } from "../api/generated/built-in.js";
import { getKey } from "../api/json.js";
import type { AdmissionResult, Note } from "../api/result.js";
import type { EvictionRefusal } from "./eviction.js";
import type { Inventory } from "./input/inventory.js";
import type { Owner, Pod } from "./model.js";
import { replacementRequest } from "./replacement.js";
import type { Admission } from "./rounds.js";

const WEBHOOK_KINDS = ["Mutating", "Validating"].map(
  (type) => `${type}WebhookConfiguration.admissionregistration.k8s.io`,
);

export class DrainAdmission implements Admission {
  /** What the answers that a drain rested on could not know, each once. */
  readonly notes: Map<string, Note> = new Map();
  private readonly replacements = new Map<Owner, { refusal?: string; notes: readonly Note[] }>();
  private readonly evictionsAreReviewed: boolean;
  private readonly podsAreReviewed: boolean;

  constructor(private readonly inventory: Inventory) {
    const { cluster, policies } = inventory.engine;
    const resource = cluster.catalog.find("v1", "Pod");
    const policyRules = [...policies.validating.policies, ...policies.mutating.policies]
      .filter(({ bindings }) => bindings.length > 0)
      .flatMap(({ spec }) => spec.matchConstraints?.resourceRules ?? []);
    const webhookRules = WEBHOOK_KINDS.flatMap((kind) => cluster.list<ValidatingWebhookConfiguration>(kind))
      .flatMap(({ webhooks = [] }) => webhooks)
      .flatMap(({ rules = [] }) => rules);
    const cover = (rules: readonly Rule[], subresource: string) =>
      Boolean(resource && matchRules(rules, "Exact", { resource, subresource, operation: "CREATE" }, cluster.catalog));
    this.evictionsAreReviewed = cover([...policyRules, ...webhookRules], "eviction");
    this.podsAreReviewed =
      cluster.complete || cover(policyRules, "") || cluster.list("PodSecurityPolicy.policy").length > 0;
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

  readonly isReplaced = (pod: Pod): boolean => {
    if (pod.owner === undefined || this.isGone(pod.owner)) return false;
    const { refusal, notes } = this.replacementOf(pod, pod.owner);
    this.relyOn(notes);
    return refusal === undefined;
  };

  /** The server's message, if it would refuse the pod that is to take this one's place. */
  replacementRefusal(pod: Pod): string | undefined {
    return pod.owner && !this.isGone(pod.owner) ? this.replacementOf(pod, pod.owner).refusal : undefined;
  }

  /** Whether the input holds any rule for new pods. If not, it is a waste to admit those that no drain waits for. */
  hasRulesForPodsIn(namespace: string): boolean {
    const { cluster } = this.inventory.engine;
    const labels = cluster.get("Namespace", "", namespace)?.metadata.labels;
    const level = getKey(labels, "pod-security.kubernetes.io/enforce") ?? "privileged";
    return this.podsAreReviewed || level !== "privileged" || cluster.list("LimitRange", namespace).length > 0;
  }

  /** An owner that is not in the input may only have been left out of it, unless the input is complete. */
  private isGone(owner: Owner): boolean {
    return owner.written === undefined && this.inventory.engine.cluster.complete;
  }

  private relyOn(notes: readonly Note[]): void {
    for (const note of notes) if (note.unchecked) this.notes.set(note.message, note);
  }

  private replacementOf(pod: Pod, owner: Owner): { refusal?: string; notes: readonly Note[] } {
    let answer = this.replacements.get(owner);
    if (answer === undefined) {
      const request = replacementRequest(this.inventory, pod, owner);
      answer = request ? interpret(this.inventory.engine.admit(request)) : { notes: [] };
      this.replacements.set(owner, answer);
    }
    return answer;
  }
}

/** The pod that is being replaced was valid. If its like is not, and no policy is to blame, the input was trimmed. */
function interpret({ message, findings, notes }: AdmissionResult): { refusal?: string; notes: readonly Note[] } {
  const isInvalid = findings.some(({ plugin }) => plugin === "Decoding" || plugin === "Validation");
  const wasMutated = findings.some(({ action, policy }) => action === "mutate" && policy !== undefined);
  if (!isInvalid || wasMutated) return { refusal: message, notes };
  const note = `A replacement is assumed to be admitted, though the input does not make a valid pod of it: ${message}`;
  return { notes: [{ code: "replacement-not-checked", message: note, unchecked: true }] };
}
