import { goQuote } from "../api/text.js";
import { type Bindings, COST_LIMIT, type Evaluation, type Tracer } from "../cel/environment.js";
import { CelError, LazyObject, type Result, type Value } from "../cel/values.js";
import type { CompiledPolicy } from "./compile.js";
import type { Expression } from "./expression.js";

/** What the expressions of one binding may cost together, for each param. */
export const POLICY_BUDGET = 10_000_000;
export const CONDITION_BUDGET = 2_500_000;

/** What a scope gives once its budget is spent. */
export const OUT_OF_BUDGET: CelError = new CelError(
  "validation failed due to running out of cost budget, no further validation rules will be run",
);

const NEEDS_ITSELF = new CelError("the variable needs itself, which would crash the API server");

/** The variables that are being worked out, from the innermost. */
interface Unfinished {
  readonly expression: Expression;
  readonly outer: Unfinished | undefined;
}

/** The request as expressions see it. Each value is asked for only by an expression that names it, and none may change. */
export interface Inputs {
  readonly object: Value;
  readonly oldObject: Value;
  /** From `newRequest`, if expressions are to share their work on the two objects. */
  readonly serial?: number;
  request(role: Expression["role"]): Value;
  namespaceObject(role: Expression["role"]): Value;
  authorizer(): Value;
  requestResourceAuthorizer(): Value;
}

/** Told of each expression as it is evaluated. With `bindings`, it can be traced at once. */
export type EvaluationListener = (expression: Expression, evaluation: Evaluation, bindings: Bindings) => void;

/** A run of expressions that share one cost budget and one evaluation of each variable. */
export class Scope {
  readonly object: Value;
  readonly oldObject: Value;
  /** Follows the expressions and their variables, for a caller that needs to know how a value came about. */
  tracer: Tracer | undefined;
  private role: Expression["role"] = "validation";
  private lazyVariables: LazyObject | undefined;
  private unfinished: Unfinished | undefined;

  constructor(
    private readonly policy: CompiledPolicy,
    private readonly inputs: Inputs,
    readonly params: Value,
    public budget: number,
    private readonly listener?: EvaluationListener,
  ) {
    this.object = inputs.object;
    this.oldObject = inputs.oldObject;
  }

  /** The value, `OUT_OF_BUDGET`, or an error with the server's whole message. */
  evaluate(expression: Expression): Result {
    this.role = expression.role;
    const value = this.run(expression);
    if (this.budget < 0) return OUT_OF_BUDGET;
    if (!(value instanceof CelError)) return value;
    return new CelError(`expression '${expression.source}' resulted in error: ${value.message}`);
  }

  private run(expression: Expression): Result {
    if (!expression.program) throw new Error(`${expression.rule} was evaluated although it does not compile`);
    // The scope is its own bindings: its getters have the names of the variables.
    const bindings = this as object as Bindings;
    const { program } = expression;
    const evaluation = this.tracer
      ? program.trace(bindings, this.tracer)
      : program.evaluate(bindings, COST_LIMIT, this.inputs.serial);
    this.budget -= evaluation.cost;
    this.listener?.(expression, evaluation, bindings);
    return evaluation.value;
  }

  private variable(name: string): Result | undefined {
    const expression = this.policy.variablesByName.get(name);
    if (!expression) return undefined;
    const outer = this.unfinished;
    // A repeated name can make a variable its own input.
    for (let each = outer; each; each = each.outer) if (each.expression === expression) return NEEDS_ITSELF;
    this.unfinished = { expression, outer };
    const value = this.run(expression);
    this.unfinished = outer;
    if (!(value instanceof CelError)) return value;
    return new CelError(`composited variable ${goQuote(name)} fails to evaluate: ${value.message}`);
  }

  get variables(): Value {
    return (this.lazyVariables ??= new LazyObject(this.policy.variablesType, (name) => this.variable(name)));
  }

  get request(): Value {
    return this.inputs.request(this.role);
  }

  get namespaceObject(): Value {
    return this.inputs.namespaceObject(this.role);
  }

  get authorizer(): Value | undefined {
    return this.hasAuthorizer() ? this.inputs.authorizer() : undefined;
  }

  get "authorizer.requestResource"(): Value | undefined {
    return this.hasAuthorizer() ? this.inputs.requestResourceAuthorizer() : undefined;
  }

  /** Kubernetes oddity: an audit annotation that uses the authorizer compiles, and then fails. */
  private hasAuthorizer(): boolean {
    return this.role !== "message" && this.role !== "annotation";
  }
}
