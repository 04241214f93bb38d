import type { Policy } from "../../admission/matching/policy-set.js";
import { valueAt } from "../../api/json.js";
import type { Source } from "../../api/manifest.js";
import type { Expression } from "../../policy/expression.js";

/** One validation, match condition or mutation. A mutation passes when it changes the object. */
export interface CoveredRule {
  policy: string;
  rule: string;
  source?: Source;
  passed: boolean;
  failed: boolean;
  /** What a further case would have to show. A constant expression has only one result to show. */
  missing: ("pass" | "fail")[];
}

export interface CoverageReport {
  /** Results seen, of those possible, rounded down. */
  percent: number;
  seen: number;
  possible: number;
  rules: CoveredRule[];
}

export interface Sighting {
  readonly policy: Policy;
  readonly expression: Expression;
  readonly passed: boolean;
}

/** Adds up over suites: a policy that several of them load is one policy. */
export class Coverage {
  private readonly rules = new Map<string, CoveredRule>();
  private readonly declared = new WeakSet<Policy>();
  private possible = 0;

  declare(policy: Policy): void {
    if (this.declared.has(policy)) return;
    this.declared.add(policy);
    const { conditions, validations, mutations } = policy.compiled;
    for (const expression of [...conditions, ...validations, ...mutations])
      if (expression) this.ruleOf(policy, expression);
  }

  add({ policy, expression, passed }: Sighting): void {
    const rule = this.ruleOf(policy, expression);
    rule[passed ? "passed" : "failed"] = true;
    rule.missing = rule.missing.filter((each) => each !== (passed ? "pass" : "fail"));
  }

  report(): CoverageReport {
    const { possible } = this;
    const rules = [...this.rules.values()];
    const seen = rules.reduce((count, { missing }) => count - missing.length, possible);
    return { percent: possible === 0 ? 0 : Math.floor((100 * seen) / possible), seen, possible, rules };
  }

  private ruleOf(policy: Policy, { rule, path, source, program }: Expression): CoveredRule {
    // A rule that Kyverno generates counts for the one that is written.
    const key = [policy.object.kind, policy.name, rule, valueAt(policy.object, ...(path as string[])) ?? source].join(
      "\n",
    );
    let covered = this.rules.get(key);
    if (!covered) {
      const constant = program?.ast.kind === "literal" ? program.ast.value : undefined;
      const missing: CoveredRule["missing"] = constant === undefined ? ["pass", "fail"] : [constant ? "pass" : "fail"];
      covered = { policy: policy.name, rule, source: policy.locate(path), passed: false, failed: false, missing };
      this.rules.set(key, covered);
      this.possible += missing.length;
    }
    return covered;
  }
}
