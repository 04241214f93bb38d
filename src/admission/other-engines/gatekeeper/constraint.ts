import { valueAt } from "../../../api/json.js";
import type { KubeObject } from "../../../api/manifest.js";
import type { Holdings } from "../../../cluster/holdings.js";
import { COST_LIMIT } from "../../../cel/environment.js";
import { RequestInputs } from "../../matching/inputs.js";
import type { Binding } from "../../matching/policy-set.js";
import { readsWithheld } from "../../matching/withheld.js";
import type { Review } from "../../plugin.js";
import { judge } from "../../validating/judge.js";
import type { ForeignPolicy, Verdict } from "../policy-engine.js";
import { Misfit, shaped } from "../shape.js";
import { opaquePolicy, unmatched } from "../verdicts.js";
import { matcherOf } from "./match.js";
import type { Template } from "./template.js";

export interface Constraint extends ForeignPolicy {
  readonly binding: Binding;
}

const ACTIONS = ["deny", "warn", "dryrun"];

/** What a violation leads to at one of Gatekeeper's enforcement points. */
export function actionsAt(point: string, constraint: KubeObject): string[] {
  const { enforcementAction, scopedEnforcementActions = [] } = shaped(
    valueAt(constraint, "spec"),
    {
      enforcementAction: "text",
      scopedEnforcementActions: [{ action: "text", enforcementPoints: [{ name: "text" }] }],
    },
    ["spec"],
  );
  if (enforcementAction === "scoped") {
    return scopedEnforcementActions
      .filter(({ enforcementPoints }) => enforcementPoints?.some(({ name }) => name === point || name === "*"))
      .flatMap(({ action }) => action ?? []);
  }
  if (enforcementAction && !ACTIONS.includes(enforcementAction))
    throw new Misfit(["spec", "enforcementAction"], "deny, warn, dryrun or scoped");
  return [enforcementAction || "deny"];
}

export function constraintOf(object: KubeObject, template: Template | undefined, holdings: Holdings): Constraint {
  const matcher = matcherOf(object);
  const policy = template?.policy ?? opaquePolicy(object, holdings);
  const binding: Binding = { name: object.metadata.name ?? "", spec: {}, object };
  const obstacle = template ? template.obstacle : "its ConstraintTemplate is not in the input. Supply it with -p";
  const params = template?.withDefaults(object) ?? object;

  function verdictOn(review: Review): Verdict {
    const field = matcher.obstacleTo(review);
    if (field) return unmatched({ policy, binding }, review, field);
    if (obstacle) return { status: "unknown", reason: obstacle };
    if (readsWithheld(policy, params, review)) return { status: "skip" };
    const { resource } = review;
    // Gatekeeper gives a whole Constraint the budget that the server gives one expression.
    const decisions = judge(
      { policy, binding, resource, params },
      new RequestInputs(review, resource),
      review,
      COST_LIMIT,
    );
    const remarks = decisions
      .map(({ type, expression, message }) => ({ expression, message, isError: type === "error" }))
      .filter(({ isError }) => !isError || !policy.ignoresFailure);
    return remarks.length > 0 ? { status: "fail", remarks } : { status: "pass" };
  }

  return { policy, binding, phase: "validating", obstacle, covers: matcher.covers, judge: verdictOn };
}

/** A mutator or an ExpansionTemplate. */
export function unmodelledOf(object: KubeObject, holdings: Holdings): ForeignPolicy {
  const matcher = matcherOf(object);
  const policy = opaquePolicy(object, holdings);
  const expands = object.kind === "ExpansionTemplate";
  const obstacle = expands
    ? "kadmit does not expand workloads as Gatekeeper does"
    : "kadmit does not apply Gatekeeper's mutators";
  return {
    policy,
    phase: expands ? "validating" : "mutating",
    obstacle,
    covers: matcher.covers,
    judge(review) {
      const field = matcher.obstacleTo(review);
      return field ? unmatched({ policy }, review, field) : { status: "unknown", reason: obstacle };
    },
  };
}
