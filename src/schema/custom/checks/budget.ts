// What the rules of one schema may be estimated to cost.
import { type FieldError, type FieldPath, forbiddenField } from "../../../api/field-error.js";
import { sum } from "../../../cel/estimate/size.js";
import { formatFixed } from "../../../cel/numbers.js";

const EXPRESSION_LIMIT = 10_000_000n;
const SCHEMA_LIMIT = 100_000_000n;
/** A total over the limit names this many expressions, of those that take a hundredth of it. */
const MOST_NAMED = 4;

export interface Expense {
  readonly path: FieldPath;
  readonly cost: bigint;
}

function overBudget(what: string, { path, cost }: Expense, limit: bigint): FieldError {
  const times = Number(cost) / Number(limit);
  const factor = times > 100 ? "more than 100" : formatFixed(times, times < 1.5 ? 6 : 1);
  const advice =
    "try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared";
  return forbiddenField(path, `${what} exceeds budget by factor of ${factor}x (${advice})`);
}

/** The expense's path ends with `rule` or `messageExpression`. */
export function expressionCostErrors(expense: Expense): FieldError[] {
  return expense.cost > EXPRESSION_LIMIT
    ? [overBudget(`estimated ${expense.path.at(-1)} cost`, expense, EXPRESSION_LIMIT)]
    : [];
}

export function totalCostErrors(expenses: readonly Expense[], path: FieldPath): FieldError[] {
  const cost = expenses.reduce((total, expense) => sum(total, expense.cost), 0n);
  if (cost <= SCHEMA_LIMIT) return [];
  const dearest = expenses
    .filter((expense) => expense.cost >= SCHEMA_LIMIT / 100n)
    .sort((left, right) => Number(right.cost - left.cost))
    .slice(0, MOST_NAMED);
  const share = "contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema";
  return [
    ...dearest.map((expense) => forbiddenField(expense.path, share)),
    overBudget(
      "x-kubernetes-validations estimated rule cost total for entire OpenAPIv3 schema",
      { path, cost },
      SCHEMA_LIMIT,
    ),
  ];
}
