import type { KubeObject } from "../../../api/manifest.js";
import type { Bindings, Tracer } from "../../../cel/environment.js";
import { LazyObject, type Result } from "../../../cel/values.js";
import type { Expression } from "../../../policy/expression.js";
import type { Kind } from "../../../schema/kind.js";
import { RequestInputs } from "../../matching/inputs.js";
import type { Binding, Policy } from "../../matching/policy-set.js";
import type { Review } from "../../plugin.js";
import { CONTEXTS, Context } from "./library/context.js";
import type { Lookups } from "./lookups.js";

/** One policy at work on one request. */
export interface Run {
  readonly policy: Policy;
  /** Kyverno has none. This one has no name, and stands for the policy towards an observer. */
  readonly binding: Binding;
  readonly review: Review;
  /** The version of the request's resource that the policy matched. */
  readonly resource: Kind;
  /** Of a namespaced policy. */
  readonly namespace: string;
  readonly lookups: Lookups;
  /** What the exceptions that match the request allow. */
  readonly exceptions: { readonly allowedImages: string[]; readonly allowedValues: string[] };
}

export type Evaluate = (expression: Expression) => Result;

/** Expressions share one evaluation of each variable. Unlike the server, Kyverno has no budget for them together. */
export function scopeOf(run: Run, object?: KubeObject, tracer?: Tracer): Evaluate {
  const { policy, review } = run;
  const { variablesType, variablesByName } = policy.compiled;
  const inputs = new RequestInputs(review, run.resource, object);
  const unfinished = new Set<Expression>();

  function variable(name: string): Result | undefined {
    const expression = variablesByName.get(name);
    // A repeated name can make a variable its own input.
    if (!expression || unfinished.has(expression)) return undefined;
    unfinished.add(expression);
    return evaluate(expression);
  }

  const bindings: Bindings = {
    ...Object.fromEntries(
      Object.entries(CONTEXTS).map(([name, type]) => [name, new Context(type, run.lookups, run.namespace)]),
    ),
    object: inputs.object,
    oldObject: inputs.oldObject,
    exceptions: run.exceptions,
    variables: new LazyObject(variablesType, variable),
    get request() {
      return inputs.request("validation");
    },
    get namespaceObject() {
      return inputs.namespaceObject("annotation");
    },
  };

  function evaluate(expression: Expression): Result {
    const { program } = expression;
    if (!program) throw new Error(`${expression.rule} was evaluated although it does not compile`);
    const evaluation = tracer ? program.trace(bindings, tracer) : program.evaluate(bindings);
    if (policy.compiled.all.includes(expression))
      review.observer?.evaluated?.(policy, run.binding, expression, evaluation, bindings);
    return evaluation.value;
  }

  return evaluate;
}
