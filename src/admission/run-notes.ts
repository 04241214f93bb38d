import { note } from "../api/notes/catalogue.js";
import type { Note } from "../api/result.js";
import type { Policy } from "./matching/policy-set.js";
import type { Server } from "./request-review.js";

const namesOf = (policies: readonly Policy[]): string => policies.map(({ name }) => name).join(", ");

export interface Traffic {
  /** Some request got as far as admission. */
  any: boolean;
  updates: boolean;
  pods: boolean;
}

/** The ways in which a run can pass only because its policies never ran. */
export function idlePolicyNotes({ policies, plugins, matched }: Server, traffic: Traffic): Note[] {
  const notes: Note[] = [];
  const all = [...policies.validating.policies, ...policies.mutating.policies];
  const unbound = all.filter(({ bindings }) => bindings.length === 0);
  if (unbound.length > 0) {
    const message = `These policies have no binding, so they are not enforced: ${namesOf(unbound)}. Bind them, or pass --assume-bindings.`;
    notes.push(note("policy-unbound", message));
  }
  const orphans = [...policies.validating.orphans, ...policies.mutating.orphans];
  if (orphans.length > 0) {
    const names = orphans.map(({ name, spec }) => `${name} (${spec.policyName})`).join(", ");
    notes.push(
      note(
        "binding-without-policy",
        `These bindings name a policy that is missing or invalid, so they do nothing: ${names}.`,
      ),
    );
  }
  const idle = [...policies.others.values()].flatMap((each) => each.idle ?? []);
  if (idle.length > 0) {
    notes.push(
      note(
        "policy-unbound",
        `These ConstraintTemplates have no Constraint, so they are not enforced: ${namesOf(idle)}.`,
      ),
    );
  }
  if (!traffic.any) return notes;

  const onUpdates = traffic.updates ? [] : all.filter((policy) => policy.bindings.length > 0 && isForUpdates(policy));
  if (onUpdates.length > 0) {
    const message = `These policies match only updates, and everything was judged as new: ${namesOf(onUpdates)}. Pass the base branch's manifests with --previous.`;
    notes.push(note("update-only-policy", message));
  }
  const judgedPods = traffic.pods && plugins.some(({ name }) => name === "PodSecurityPolicy");
  if (matched.size === 0 && !judgedPods) {
    const why =
      all.length === 0 && policies.others.size === 0
        ? "the input holds none. Supply them with -p"
        : "check their rules, selectors and bindings with --explain";
    notes.push(note("no-policy-matched", `No policy matched anything: ${why}.`));
  }
  return notes;
}

function isForUpdates({ spec }: Policy): boolean {
  const operations = (spec.matchConstraints?.resourceRules ?? []).flatMap((rule) => rule.operations ?? []);
  return operations.includes("UPDATE") && !operations.includes("CREATE") && !operations.includes("*");
}
