import type { ResourceQuota } from "../../api/generated/built-in.js";
import { compareText } from "../../api/text.js";
import type { Kind } from "../../schema/kind.js";
import { type Amounts, exceeded, listed, NOTHING, plus } from "./amounts.js";
import { type Charge, isLimitOn } from "./charge.js";

/** So many objects alike, or so many replicas, each a Pod and its claims. */
export interface Holding {
  readonly each: readonly Charge[];
  readonly times: number;
}

export const NO_HOLDING: Holding = { each: [], times: 0 };

interface Requirement {
  readonly scopeName: string;
  readonly operator: string;
  readonly values?: readonly string[];
}

function meets({ scopes }: Charge, { scopeName, operator, values = [] }: Requirement): boolean {
  const names = scopes?.get(scopeName);
  if (operator === "Exists") return names !== undefined;
  if (operator === "In") return names?.some((name) => values.includes(name)) ?? false;
  // Only a Pod can be without a PriorityClass, and only a claim without its class.
  const isPod = scopes?.has("Terminating") || scopes?.has("NotTerminating");
  if (scopes === undefined || isPod !== (scopeName === "PriorityClass")) return false;
  return names === undefined || (operator === "NotIn" && names.some((name) => !values.includes(name)));
}

/** One quota during a run. */
export class Account {
  readonly name: string;
  private readonly requirements: readonly Requirement[];

  constructor(
    { metadata, spec }: ResourceQuota,
    readonly hard: Amounts,
    /** A limit that is missing here has not been counted yet, and admits nothing. */
    public used: Amounts,
    /** The usage was added up from the objects at hand, and not read from a status. */
    readonly isEstimated: boolean,
  ) {
    this.name = metadata.name ?? "";
    this.requirements = [
      ...(spec.scopes ?? []).map((scopeName) => ({ scopeName, operator: "Exists" })),
      ...(spec.scopeSelector?.matchExpressions ?? []),
    ];
  }

  limitsOn(kind: Kind): string[] {
    return [...this.hard.keys()].filter((limit) => isLimitOn(kind, limit)).sort(compareText);
  }

  takesIn(charge: Charge): boolean {
    return this.requirements.every((requirement) => meets(charge, requirement));
  }

  /** Of its own limits only. */
  usageOf({ each, times }: Holding): Amounts {
    const all = each.reduce((sum, charge) => (this.takesIn(charge) ? plus(sum, charge.usage, times) : sum), NOTHING);
    return new Map([...all].filter(([name]) => this.hard.has(name)));
  }

  /** What would be used with one holding in place of another. */
  usedWith(after: Holding, before: Holding): Amounts {
    const changed = plus(plus(this.used, this.usageOf(before), -1), this.usageOf(after));
    // A status may lag behind the objects.
    return new Map(
      [...changed].flatMap(([name, amount]) =>
        this.used.has(name) ? [[name, amount.digits < 0n ? { ...amount, digits: 0n } : amount]] : [],
      ),
    );
  }

  /** The server's words, if there is no room. */
  shortage(requested: Amounts, used: Amounts): string | undefined {
    const names = exceeded(this.hard, used, requested);
    if (names.length === 0) return undefined;
    return `exceeded quota: ${this.name}, requested: ${listed(requested, names)}, used: ${listed(used, names)}, limited: ${listed(this.hard, names)}`;
  }
}
