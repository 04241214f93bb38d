// A CRD's rules must compile, stand where they can work, and be cheap enough at their worst.
import { type FieldError, type FieldPath, formatPath, invalid } from "../../../api/field-error.js";
import { estimateCost } from "../../../cel/estimate/estimate.js";
import { larger, product } from "../../../cel/estimate/size.js";
import type { Release } from "../../../releases/release.js";
import { escapeField } from "../../cel-type.js";
import { type CompiledRule, compileRules } from "../rule-tree.js";
import { ruleSchema, type SchemaProps } from "../schema.js";
import { type Expense, expressionCostErrors, totalCostErrors } from "./budget.js";
import { extentOf, mostThatFit, type ValueExtent } from "./extent.js";
import { childrenOf, LIST_TYPE, type Part, RULES } from "./tree.js";

export interface RulesContext {
  readonly release: Release;
  /** An expression that the stored CRD has too may use the newest libraries. */
  readonly isStored: (expression: string) => boolean;
  /** The stored CRD has the very same schema, so only the total of its costs counts. */
  readonly isUnchanged: boolean;
}

interface Place extends Part {
  /** Known from the outermost node with rules downwards. A node there without a type spoils all below it. */
  readonly extent?: ValueExtent | "untyped";
  /** How often it can occur in one object; undefined inside a list or map with no limit. */
  readonly times: bigint | undefined;
  /** The outermost list around it whose items have no keys. */
  readonly unkeyedList?: FieldPath;
}

function timesWithin({ props, times }: Place): bigint | undefined {
  const isMap = props.type === "object" && props.additionalProperties !== undefined;
  const limit = props.type === "array" ? props.maxItems : isMap ? props.maxProperties : 1;
  return times === undefined || limit === undefined ? undefined : product(times, larger(BigInt(limit), 0n));
}

function compileErrors(
  { rule, program, message, usesOldSelf }: CompiledRule,
  path: FieldPath,
  { unkeyedList }: Place,
): FieldError[] {
  const errors: FieldError[] = [];
  if (typeof program === "string") errors.push(invalid([...path, "rule"], rule.rule, program));
  else if (typeof message === "string")
    errors.push(invalid([...path, "messageExpression"], rule.messageExpression, message));
  if (usesOldSelf && unkeyedList) {
    const detail = `oldSelf cannot be used on the uncorrelatable portion of the schema within ${formatPath(unkeyedList)}`;
    errors.push(invalid([...path, "rule"], rule.rule, detail));
  } else if (!usesOldSelf && rule.optionalOldSelf !== undefined) {
    errors.push(
      invalid([...path, "optionalOldSelf"], rule.optionalOldSelf, "may not be set if oldSelf is not used in rule"),
    );
  }
  return errors;
}

/** The rules of a `faulty` node are passed over. */
export function ruleErrors(
  root: SchemaProps,
  rootPath: FieldPath,
  faulty: ReadonlySet<SchemaProps>,
  context: RulesContext,
): FieldError[] {
  const { release, isStored, isUnchanged } = context;
  const errors: FieldError[] = [];
  const expenses: Expense[] = [];

  function spend(path: FieldPath, cost: bigint): void {
    expenses.push({ path, cost });
    if (!isUnchanged) errors.push(...expressionCostErrors({ path, cost }));
  }

  function checkOwn(place: Place, extent: ValueExtent): void {
    const { props } = place;
    compileRules(ruleSchema(props, props === root), release, isStored).forEach((compiled, index) => {
      const { program, message } = compiled;
      const path = [...place.path, RULES, index];
      errors.push(...compileErrors(compiled, path, place));
      if (typeof program === "string") return;
      spend([...path, "rule"], product(estimateCost(program.ast, extent, release), place.times ?? mostThatFit(extent)));
      if (typeof message === "object")
        spend([...path, "messageExpression"], estimateCost(message.ast, extent, release));
    });
  }

  function visit(place: Place, isInScope: boolean): void {
    const { props, path } = place;
    const hasRules = props[RULES] !== undefined && props[RULES].length > 0;
    const own = () => extentOf(props, release, props === root || undefined) ?? "untyped";
    const extent = place.extent ?? (isInScope || hasRules ? own() : undefined);
    for (const child of childrenOf(props, path)) {
      const step = child.name === undefined ? "@items" : (escapeField(child.name) ?? "");
      const isUnkeyed = child.under === "items" && props[LIST_TYPE] !== "map";
      const unkeyedList = place.unkeyedList ?? (isUnkeyed ? path : undefined);
      const below = typeof extent === "object" ? extent.at(step) : extent;
      visit({ ...child, extent: below, times: timesWithin(place), unkeyedList }, extent !== undefined);
    }
    if (!hasRules || faulty.has(props)) return;
    if (typeof extent === "object") checkOwn(place, extent);
    else errors.push({ type: "Internal error", path: [...path, RULES], detail: "a rule needs a schema with a type" });
  }

  visit({ props: root, path: rootPath, under: "root", times: 1n }, false);
  return [...errors, ...totalCostErrors(expenses, rootPath)];
}
