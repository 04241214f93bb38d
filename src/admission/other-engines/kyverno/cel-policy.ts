// The kinds of policies.kyverno.io, which match as admission policies do.
import { valueAt } from "../../../api/json.js";
import type { KubeObject, Manifest } from "../../../api/manifest.js";
import { closest } from "../../../api/suggest.js";
import { DEFINITIONS } from "../../../cluster/holdings.js";
import { kindIn } from "../../../cluster/needs.js";
import type { PolicySpec } from "../../../policy/compile.js";
import { match } from "../../matching/invocations.js";
import { type Binding, Policy } from "../../matching/policy-set.js";
import { matchRules } from "../../matching/rules.js";
import { readsWithheld } from "../../matching/withheld.js";
import type { Review } from "../../plugin.js";
import { type EngineState, type ForeignPolicy, UNMATCHED, type Verdict } from "../policy-engine.js";
import { Misfit, SELECTOR, shaped } from "../shape.js";
import { compileObstacle, unmatched } from "../verdicts.js";
import { compileKyverno } from "./compile.js";
import { generatedSpecs } from "./generated.js";
import { type Lookups, stateLookups, Unanswerable } from "./lookups.js";
import { runMutations } from "./mutations.js";
import { type Run, scopeOf } from "./scope.js";
import { byConditions, byExceptions, type Exception, runValidations } from "./steps.js";
import { versionNote } from "./versions.js";

export interface KyvernoPolicy extends ForeignPolicy {
  /** False for one that only scans in the background, or judges other JSON than requests. */
  readonly atAdmission: boolean;
  readonly actions?: readonly string[];
  /** The name that Kyverno gives the webhook for it. */
  readonly webhook?: string;
}

const NAMED = [{ name: "text", expression: "text" }] as const;
const RULES = [
  {
    apiGroups: ["text"],
    apiVersions: ["text"],
    operations: ["text"],
    resources: ["text"],
    resourceNames: ["text"],
    scope: "text",
  },
] as const;
const SPEC = {
  matchConstraints: {
    resourceRules: RULES,
    excludeResourceRules: RULES,
    namespaceSelector: SELECTOR,
    objectSelector: SELECTOR,
    matchPolicy: "text",
  },
  matchConditions: NAMED,
  variables: NAMED,
  validations: [{ expression: "text", message: "text", messageExpression: "text" }],
  mutations: [{ patchType: "text", applyConfiguration: { expression: "text" }, jsonPatch: { expression: "text" } }],
  failurePolicy: "text",
  validationActions: ["text"],
  targetMatchConstraints: { resourceRules: ["any"], expression: "text" },
  autogen: { podControllers: { controllers: ["text"] } },
  evaluation: { mode: "text", admission: { enabled: "flag" }, useServerSideApply: "flag" },
  webhookConfiguration: { timeoutSeconds: "any" },
} as const;

export function exceptionOf(object: KubeObject): Exception {
  const {
    policyRefs = [],
    matchConditions,
    images = [],
    allowedValues = [],
    reportResult,
  } = shaped(
    valueAt(object, "spec"),
    {
      policyRefs: [{ kind: "text", name: "text" }],
      matchConditions: NAMED,
      images: ["text"],
      allowedValues: ["text"],
      reportResult: "text",
    },
    ["spec"],
  );
  const { conditions } = compileKyverno({ matchConditions } as PolicySpec);
  return { policyRefs, conditions, images, allowedValues, reportsPass: reportResult === "pass" };
}

/** Its CRD would refuse such a field. Passed over, `validation:` would leave a policy that allows everything. */
function refuseMisspellings({ spec }: KubeObject): void {
  for (const field of Object.keys(spec ?? {})) {
    const meant = closest(field, Object.keys(SPEC));
    if (meant !== undefined && meant !== field) throw new Misfit(["spec", field], `spelt ${meant}`);
  }
}

const OBSTACLES: Readonly<Record<string, string>> = {
  ImageValidatingPolicy: "it asks an image registry",
  GeneratingPolicy: "kadmit does not generate objects",
};

export function celPolicyOf(
  object: KubeObject,
  allExceptions: readonly Exception[],
  state: EngineState,
): KyvernoPolicy {
  const { holdings } = state;
  const { name = "" } = object.metadata;
  const type = object.kind.replace(/^Namespaced/, "");
  const namespace = type === object.kind ? "" : object.metadata.namespace || state.namespace;
  const written = shaped(valueAt(object, "spec"), SPEC, ["spec"]);
  refuseMisspellings(object);
  const { matchConstraints, matchConditions, failurePolicy, evaluation, targetMatchConstraints: target } = written;
  const actions = written.validationActions?.length ? written.validationActions : ["Deny"];
  const stray = actions.findIndex((each) => !["Deny", "Warn", "Audit"].includes(each));
  if (stray >= 0) throw new Misfit(["spec", "validationActions", stray], "Deny, Warn or Audit");

  const mutates = type === "MutatingPolicy";
  const changesOthers = mutates && Boolean(target?.resourceRules?.length || target?.expression);
  const beyondUs = changesOthers ? "it changes other objects than the request's" : OBSTACLES[type];
  const { variables, validations, mutations = [] } = written;
  const spec = {
    matchConstraints: { matchPolicy: "Equivalent", ...matchConstraints },
    matchConditions,
    failurePolicy,
    ...(!beyondUs && (mutates ? { variables, mutations } : { variables, validations })),
  } as PolicySpec;
  const compile = (each: PolicySpec) => new Policy(object, holdings, { spec: each, compiled: compileKyverno(each) });
  const policy = compile(spec);
  const controllers = type === "GeneratingPolicy" ? [] : written.autogen?.podControllers?.controllers;
  const generated = generatedSpecs(spec, controllers).map((each) => ({
    spec: each,
    policy: undefined as Policy | undefined,
  }));
  const binding: Binding = { name: "", spec: {} };
  const exceptions = allExceptions.filter(({ policyRefs }) =>
    policyRefs.some((each) => each.name === name && each.kind === object.kind),
  );
  const isFetched = (crd: Manifest) =>
    holdings.written(kindIn(DEFINITIONS)).some(({ manifest, origin }) => manifest === crd && origin === "live");

  /** The form of the policy that is for this request. */
  function formFor(review: Review): Policy {
    const { catalog } = review.cluster;
    const form = generated.find((each) =>
      matchRules(each.spec.matchConstraints?.resourceRules, "Exact", review, catalog),
    );
    return form ? (form.policy ??= compile(form.spec)) : policy;
  }

  function judge(review: Review, standIns?: Lookups): Verdict {
    if (!matchConstraints) return unmatched({ policy }, review, "spec.matchConstraints");
    if (namespace && review.namespace !== namespace) return unmatched({ policy }, review, "metadata.namespace");
    const form = formFor(review);
    const resource = match(form.spec.matchConstraints, review);
    if (typeof resource === "string") {
      review.observer?.excluded?.(policy, undefined, resource);
      return UNMATCHED;
    }
    const obstacle = compileObstacle(form.compiled);
    if (obstacle) return { status: "unknown", reason: beyondUs ?? obstacle };
    if (readsWithheld(form, null, review)) return { status: "skip" };
    const lookups = standIns ?? stateLookups(policy, review, isFetched);
    const run = {
      policy: form,
      binding,
      review,
      resource,
      namespace,
      lookups,
      exceptions: { allowedImages: [], allowedValues: [] },
    };
    const verdict = verdictOf(run);
    const doubt = versionNote(form, verdict);
    if (doubt && !standIns) review.note(doubt);
    return verdict;
  }

  function verdictOf(run: Run): Verdict {
    try {
      const evaluate = scopeOf(run);
      const spared = byExceptions(exceptions, run, evaluate) ?? byConditions(run, evaluate);
      if (spared) return spared;
      if (beyondUs) return { status: "unknown", reason: beyondUs };
      run.review.observer?.applied?.(run.policy, binding);
      return mutates
        ? runMutations(run, evaluation?.useServerSideApply ?? false)
        : runValidations(run.policy, evaluate);
    } catch (thrown) {
      if (thrown instanceof Unanswerable) return { status: "unknown", reason: thrown.reason };
      throw thrown;
    }
  }

  const hasOwnWebhook =
    Boolean(matchConditions?.length) ||
    matchConstraints?.matchPolicy === "Exact" ||
    written.webhookConfiguration?.timeoutSeconds;
  const webhook = [
    `${namespace && "n"}${mutates ? "m" : "v"}pol.validate.kyverno.svc`,
    policy.ignoresFailure ? "ignore" : "fail",
    ...(hasOwnWebhook ? ["finegrained", namespace, name].filter(Boolean) : []),
  ].join("-");

  return {
    policy,
    phase: mutates && !changesOthers ? "mutating" : "validating",
    obstacle: beyondUs ?? compileObstacle(policy.compiled),
    atAdmission: evaluation?.admission?.enabled !== false && (evaluation?.mode ?? "Kubernetes") === "Kubernetes",
    actions,
    webhook,
    covers: (resource, operation) =>
      [spec, ...generated.map((each) => each.spec)].some((each) =>
        matchRules(
          each.matchConstraints?.resourceRules,
          "Exact",
          { resource, subresource: "", operation },
          holdings.catalog,
        ),
      ),
    judge,
  };
}
