// ClusterPolicy and Policy. kadmit works out which requests they match, and no more.
import { getKey, valueAt } from "../../../api/json.js";
import type { KubeObject } from "../../../api/manifest.js";
import type { Review } from "../../plugin.js";
import type { EngineState } from "../policy-engine.js";
import { shaped } from "../shape.js";
import { opaquePolicy, unmatched } from "../verdicts.js";
import { matchesAny } from "../wildcard.js";
import type { KyvernoPolicy } from "./cel-policy.js";
import { type Criteria, criteriaOf, type Filter, meetsCriteria, parseKind, selectsKind } from "./classic-match.js";

interface Rule {
  readonly name: string;
  readonly match: Criteria;
  readonly exclude: Criteria;
  /** Others see a DELETE or a CONNECT only if they name it. */
  readonly seesAllOperations: boolean;
}

export interface ClassicException {
  readonly match: Criteria;
  readonly spared: readonly { readonly policyName?: string; readonly ruleNames?: readonly string[] }[];
}

const CONTROLLERS = ["DaemonSet", "Deployment", "Job", "StatefulSet", "ReplicaSet", "ReplicationController", "CronJob"];
const CONTROLLERS_ANNOTATION = "pod-policies.kyverno.io/autogen-controllers";
const OBSTACLE = "kadmit does not run the rules of Kyverno's classic policies";

/** One with conditions, or for some of Pod Security's controls, spares nothing for certain. */
export function classicExceptionOf(object: KubeObject): ClassicException[] {
  const {
    match,
    exceptions = [],
    conditions,
    podSecurity,
  } = shaped(
    valueAt(object, "spec"),
    { match: "any", exceptions: [{ policyName: "text", ruleNames: ["text"] }], conditions: "any", podSecurity: "any" },
    ["spec"],
  );
  return conditions || podSecurity ? [] : [{ match: criteriaOf(match, ["spec", "match"]), spared: exceptions }];
}

const namesPods = ({ resources }: Filter): boolean =>
  resources?.kinds?.some((each) => parseKind(each)[2] === "Pod") ?? false;

/** A name, a label or a second kind anywhere in the policy keeps Kyverno from generating any rule. */
function fitsControllers(filter: Filter): boolean {
  const { name, names, selector, annotations, kinds = [] } = filter.resources ?? {};
  return !name && !names?.length && !selector && !annotations && !(kinds.length > 1 && namesPods(filter));
}

function forControllers(rule: Rule, controllers: readonly string[]): Rule[] {
  const moved = (criteria: Criteria, kinds: string[]): Criteria => ({
    ...criteria,
    filters: criteria.filters.map((each) =>
      namesPods(each) ? { ...each, resources: { ...each.resources, kinds } } : each,
    ),
  });
  if (!rule.match.filters.some(namesPods)) return [];
  return controllers.map((kind) => ({
    ...rule,
    name: `autogen-${kind === "CronJob" ? "cronjob-" : ""}${rule.name}`,
    match: moved(rule.match, [kind]),
    exclude: moved(rule.exclude, [kind]),
  }));
}

export function classicPolicyOf(
  object: KubeObject,
  exceptions: readonly ClassicException[],
  state: EngineState,
): KyvernoPolicy {
  const { rules: written = [], admission } = shaped(
    valueAt(object, "spec"),
    {
      admission: "flag",
      rules: [
        {
          name: "text",
          match: "any",
          exclude: "any",
          generate: "any",
          validate: { deny: "any", foreach: "any", cel: "any" },
          mutate: { patchesJson6902: "any", foreach: [{ patchesJson6902: "any" }] },
        },
      ],
    },
    ["spec"],
  );
  const own = written.map(({ name = "", match, exclude, validate, generate }, i) => ({
    name,
    match: criteriaOf(match, ["spec", "rules", i, "match"]),
    exclude: criteriaOf(exclude, ["spec", "rules", i, "exclude"]),
    seesAllOperations: Boolean(generate ?? validate?.deny ?? validate?.foreach ?? validate?.cel),
  }));
  // Kyverno oddity: `v1/Pod` alone gets no generated rules.
  const namesPlainly = ({ resources }: Filter) =>
    resources?.kinds?.some((each) => each === "Pod" || CONTROLLERS.includes(each));
  const generates =
    own.some(({ match, exclude }) => [...match.filters, ...exclude.filters].some(namesPlainly)) &&
    written.every(
      ({ generate, mutate }) =>
        !generate && ![mutate, ...(mutate?.foreach ?? [])].some((each) => each?.patchesJson6902),
    ) &&
    own.every(({ match, exclude }) => [...match.filters, ...exclude.filters].every(fitsControllers));
  const asked = getKey(object.metadata.annotations, CONTROLLERS_ANNOTATION);
  const controllers =
    asked === undefined || asked === "all" ? CONTROLLERS : asked.split(",").filter((each) => each !== "none");
  const rules = [...own, ...(generates ? own.flatMap((rule) => forControllers(rule, controllers)) : [])];

  const policy = opaquePolicy(object, state.holdings);
  const namespace = object.kind === "Policy" ? object.metadata.namespace || state.namespace : "";
  const key = namespace ? `${namespace}/${policy.name}` : policy.name;

  function applies({ name, match, exclude, seesAllOperations }: Rule, review: Review): boolean {
    const { operation } = review;
    const isWrite = operation === "CREATE" || operation === "UPDATE";
    const isNamed = match.filters.some(({ resources }) => resources?.operations?.includes(operation));
    if (!isWrite && !seesAllOperations && !isNamed) return false;
    if (!meetsCriteria(match, review, true) || meetsCriteria(exclude, review, false)) return false;
    return !exceptions.some(
      (each) =>
        each.spared.some(({ policyName, ruleNames }) => policyName === key && matchesAny(ruleNames, name)) &&
        meetsCriteria(each.match, review, false),
    );
  }

  return {
    policy,
    phase: written.some(({ mutate }) => mutate) ? "mutating" : "validating",
    obstacle: OBSTACLE,
    atAdmission: admission !== false,
    covers: (kind) =>
      rules.some(({ match }) =>
        match.filters.some(({ resources }) => resources?.kinds?.some((each) => selectsKind(each, kind, ""))),
      ),
    judge(review) {
      if (namespace && (review.namespace !== namespace || !review.resource.namespaced))
        return unmatched({ policy }, review, "metadata.namespace");
      return rules.some((rule) => applies(rule, review))
        ? { status: "unknown", reason: OBSTACLE }
        : unmatched({ policy }, review, "spec.rules");
    },
  };
}
