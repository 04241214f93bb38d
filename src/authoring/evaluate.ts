import type { Engine } from "../admission/engine.js";
import { RequestInputs } from "../admission/matching/inputs.js";
import type { RequestReview } from "../admission/request-review.js";
import type { Json } from "../api/json.js";
import type { Manifest, Source } from "../api/manifest.js";
import type { InputError, Note } from "../api/result.js";
import { UsageError } from "../api/usage-error.js";
import { printValue, toJson, typeNameOf } from "../cel/convert.js";
import type { Evaluation } from "../cel/environment.js";
import { CelError, type Value } from "../cel/values.js";
import { sourceOf } from "../manifest/source.js";
import { compileWith } from "../policy/compile.js";
import { environmentFor } from "../policy/environment.js";
import { type Inputs, POLICY_BUDGET, Scope } from "../policy/scope.js";

export interface Evaluated {
  source?: Source;
  kind?: string;
  name?: string;
  /** The value as JSON, where it has such a form. */
  value?: Json;
  /** The value as CEL text, and its type. Both are absent on an error. */
  text?: string;
  type?: string;
  error?: string;
  cost: number;
  notes: Note[];
}

export interface EvalReport {
  kubeVersion: string;
  results: Evaluated[];
  /** On what was read. */
  notes: Note[];
  errors: InputError[];
}

export interface Subjects {
  readonly object?: Manifest;
  readonly oldObject?: Manifest;
  readonly params?: Manifest;
}

const NO_REQUEST: Inputs = {
  object: null,
  oldObject: null,
  request: () => null,
  namespaceObject: () => null,
  authorizer: () => null,
  requestResourceAuthorizer: () => null,
};

/** Compiles an expression, to evaluate it on objects as a validating policy would see them. Patch literals work too. */
export function createEvaluator(source: string, engine: Engine): (subjects: Subjects) => Evaluated {
  const { release } = engine.cluster;
  const environment = environmentFor("jsonPatch", true, { release });
  const policy = compileWith({ variables: [{ name: "value", expression: source }] }, release, () => environment);
  const [expression] = policy.variables;
  if (!expression?.program) throw new UsageError(expression?.problem.detail);

  function admitted(object: Manifest, oldObject?: Manifest): RequestReview {
    const { review, result } = engine.inspect(object, oldObject);
    const at = sourceOf(object);
    if (!review) throw new UsageError(`${at ? `${at.file}:${at.line}: ` : ""}${result.message}`);
    return review;
  }

  return ({ object, oldObject, params }) => {
    const review = object && admitted(object, oldObject);
    // What admission itself had to assume of the Namespace matters here only if the expression reads it too.
    review?.notes.splice(0, Infinity, ...review.notes.filter(({ code }) => code !== "namespace-assumed"));
    const inputs = review ? new RequestInputs(review, review.resource) : NO_REQUEST;
    const paramsValue: Value = (params && admitted(params).object) ?? null;
    let last: Evaluation | undefined;
    new Scope(policy, inputs, paramsValue, POLICY_BUDGET, (_, evaluation) => (last = evaluation)).evaluate(expression);
    const { value, cost } = last as Evaluation;

    const notes = review?.notes.filter(({ unchecked }) => unchecked) ?? [];
    const subject = object && { source: sourceOf(object), kind: object.kind, name: review?.name };
    if (value instanceof CelError) return { ...subject, error: value.message, cost, notes };
    const json = toJson(value);
    return {
      ...subject,
      value: json instanceof CelError ? undefined : json,
      text: printValue(value),
      type: typeNameOf(value),
      cost,
      notes,
    };
  };
}
