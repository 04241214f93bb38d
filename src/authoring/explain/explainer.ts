import type { Binding, Policy } from "../../admission/matching/policy-set.js";
import type { Rule } from "../../admission/matching/rules.js";
import type { Exclusion, Observer } from "../../admission/observer.js";
import { distinctBy } from "../../api/group-by.js";
import { formatSelector } from "../../api/label-selector.js";
import type { KubeObject } from "../../api/manifest.js";
import type { AdmissionResult, Clause, Explanation } from "../../api/result.js";
import { type Bindings, COST_LIMIT, type Evaluation } from "../../cel/environment.js";
import { CelError } from "../../cel/values.js";
import type { Expression } from "../../policy/expression.js";
import { POLICY_BUDGET } from "../../policy/scope.js";
import { type Sighting, shortened, Witness } from "./evidence.js";
import { History } from "./provenance.js";
import { decidingSteps, type Step, traceOf } from "./trace.js";

const MOST_CLAUSES = 8;

/** What one binding of one policy has done with the request so far. */
interface Run {
  readonly cost: NonNullable<Explanation["cost"]>;
  readonly explanations: Explanation[];
  applied: boolean;
}

/** Gives each result its `explanations`. */
export class Explainer implements Observer {
  private history = new History();
  private readonly exclusions = new Map<Policy | Binding, Explanation>();
  private readonly runs = new Map<Binding, Run & { readonly policy: Policy }>();
  private sightings: Sighting[] = [];

  constructor(private readonly showsSecrets: boolean) {}

  stepped(step: string, object: KubeObject): void {
    this.history.record(step, object);
  }

  excluded(policy: Policy, binding: Binding | undefined, exclusion: Exclusion): void {
    const parent = exclusion === "paramRef" ? "spec" : binding ? "spec.matchResources" : "spec.matchConstraints";
    this.exclusions.set(binding ?? policy, {
      policy: policy.name,
      binding: binding?.name,
      outcome: "skipped",
      rule: `${parent}.${exclusion}`,
      reason: describeExclusion(policy, binding, exclusion),
      clauses: [],
    });
  }

  passedOver(policy: Policy, binding: Binding | undefined, rule: string | undefined, reason: string): void {
    const skipped = { policy: policy.name, binding: binding?.name, outcome: "skipped", rule, reason } as const;
    this.exclusions.set(binding ?? policy, { ...skipped, clauses: [] });
  }

  applied(policy: Policy, binding: Binding): void {
    this.runOf(policy, binding).applied = true;
  }

  evaluated(
    policy: Policy,
    binding: Binding,
    expression: Expression,
    { value, cost }: Evaluation,
    bindings: Bindings,
  ): void {
    const run = this.runOf(policy, binding);
    const { role, rule } = expression;
    run.cost.dearest = Math.max(run.cost.dearest, cost);
    // Conditions and annotations have budgets of their own.
    if (role !== "condition" && role !== "annotation") run.cost.total += cost;
    if (role === "variable" || role === "message" || (value !== false && !(value instanceof CelError))) return;

    const skips = role === "condition" && value === false;
    // In the second round of mutation, a condition is often false because the policy has done its work.
    if (skips && run.applied && policy.compiled.mutations.length > 0) return;
    const condition = policy.spec.matchConditions?.[policy.compiled.conditions.indexOf(expression)];
    run.explanations.push({
      policy: policy.name,
      binding: binding.name || undefined,
      outcome: skips ? "skipped" : "failed",
      rule,
      reason: skips ? `its match condition "${condition?.name}" is false` : undefined,
      clauses: this.clausesOf(policy, expression, bindings),
      cost: run.cost,
    });
  }

  finished(result: Pick<AdmissionResult, "findings" | "explanations">): void {
    for (const { evidence, route } of this.sightings)
      evidence.setBy = route && this.history.setterOf(route, result.findings);
    const ofRuns = [...this.runs].flatMap(([{ name }, { policy, explanations, applied, cost }]): Explanation[] =>
      explanations.length > 0 || !applied || this.exclusions.has(policy)
        ? explanations
        : [{ policy: policy.name, binding: name || undefined, outcome: "passed", clauses: [], cost }],
    );
    // The second round of mutation says the same again.
    result.explanations = distinctBy([...ofRuns, ...this.exclusions.values()]);
    this.history = new History();
    this.sightings = [];
    this.exclusions.clear();
    this.runs.clear();
  }

  private runOf(policy: Policy, binding: Binding): Run {
    const cost = { dearest: 0, limit: COST_LIMIT, total: 0, budget: POLICY_BUDGET };
    const run = this.runs.get(binding) ?? { policy, cost, explanations: [], applied: false };
    this.runs.set(binding, run);
    return run;
  }

  private clausesOf(policy: Policy, expression: Expression, bindings: Bindings): Clause[] {
    const traced = new Set<Expression>();
    function trace(each: Expression | undefined): Step | undefined {
      if (!each?.program || traced.has(each)) return undefined;
      traced.add(each);
      return traceOf(each.program, bindings);
    }
    const whole = trace(expression);
    const steps = whole ? decidingSteps(whole, (name) => trace(policy.compiled.variablesByName.get(name))) : [];
    const witness = new Witness(bindings, this.showsSecrets);
    return steps.slice(0, MOST_CLAUSES).map((step) => {
      const sightings = distinctBy(witness.sightings(step), ({ evidence }) => evidence.expression);
      this.sightings.push(...sightings);
      return {
        expression: shortened(step.text),
        value: witness.print(step.value),
        evidence: sightings.map(({ evidence }) => evidence),
      };
    });
  }
}

function describeExclusion(policy: Policy, binding: Binding | undefined, exclusion: Exclusion): string {
  const whose = binding ? `binding ${binding.name}` : "it";
  if (exclusion === "paramRef") return `${whose} finds no params`;
  const criteria = (binding ? binding.spec.matchResources : policy.spec.matchConstraints) ?? {};
  if (exclusion === "resourceRules") return `${whose} covers only ${describeRules(criteria.resourceRules)}`;
  if (exclusion === "excludeResourceRules") return `${whose} excludes ${describeRules(criteria.excludeResourceRules)}`;
  const selected = exclusion === "objectSelector" ? "objects" : "namespaces";
  return `${whose} selects only ${selected} labelled ${formatSelector(criteria[exclusion] ?? {})}`;
}

function describeRules(rules: readonly Rule[] = []): string {
  const described = rules.map(
    ({ operations = [], resources = [], apiGroups = [], apiVersions = [], resourceNames, scope = "*" }) => {
      const groups = apiGroups.map((group) => group || "core").join(",");
      const limits =
        (resourceNames?.length ? ` named ${resourceNames.join(",")}` : "") +
        (scope === "*" ? "" : ` in scope ${scope}`);
      return `${operations.join(",")} of ${resources.join(",")} (${groups}/${apiVersions.join(",")})${limits}`;
    },
  );
  return described.join("; ");
}
