// Checks a policy's expressions for each sort of request that it matches, and says each mistake once.
import type { MatchResources } from "../../../api/generated/policy.js";
import { groupBy } from "../../../api/group-by.js";
import { counted, firstFew } from "../../../api/text.js";
import type { Node } from "../../../cel/ast.js";
import { DYN } from "../../../cel/types.js";
import type { Store } from "../../../cluster/store.js";
import { compilePolicy, type PolicySpec } from "../../../policy/compile.js";
import type { Expression } from "../../../policy/expression.js";
import { isServedIn, lifecycleOf } from "../../../releases/api-versions.js";
import type { Kind } from "../../../schema/kind.js";
import type { Remark } from "../diagnostic.js";
import type { Scenario } from "../targets.js";
import { Constants, hasObject } from "./constants.js";
import { guardsOf, UNKNOWN_KINDS, valuesIn } from "./guards.js";
import { Inference } from "./inference.js";
import { checkPatch } from "./patches.js";
import { isAlwaysSet } from "./presence.js";
import { Reads, type Sightings } from "./reads.js";
import { ANY_ITEM, keyOf, type Path, type Shape, shapeOfSchema } from "./shape.js";

export interface LintedPolicy {
  readonly spec: PolicySpec;
  /** The `matchResources` of each of its bindings. */
  readonly bindings: readonly (MatchResources | undefined)[];
  readonly params: Kind | undefined;
  readonly store: Store;
}

interface Mistake {
  readonly node: Node;
  readonly remark: Remark;
  readonly ifEverywhere: boolean;
  readonly kinds: Set<string>;
}

export function checkExpressions(policy: LintedPolicy, scenarios: readonly Scenario[]): Remark[] {
  const mistakes = new Map<string, Mistake>();
  const reachedBy = new Map<Node, Set<string>>();

  for (const scenario of scenarios.filter((each) => isMeant(policy, each))) {
    const name = scenario.kind.kind;
    checkScenario(policy, scenario, {
      reached: (node) => void reachedBy.set(node, (reachedBy.get(node) ?? new Set<string>()).add(name)),
      mayLack: (owner, field, guards) => mayLack(policy, scenario, owner, field, guards),
      found(node, remark, ifEverywhere = false) {
        const key = `${remark.path.join()} ${remark.offset} ${remark.message}`;
        const mistake = mistakes.get(key) ?? { node, remark, ifEverywhere, kinds: new Set() };
        mistakes.set(key, mistake);
        mistake.kinds.add(name);
      },
    });
  }

  const remarks = [...mistakes.values()].flatMap(({ node, remark, ifEverywhere, kinds }) => {
    if (kinds.size >= (reachedBy.get(node)?.size ?? 0)) return remark;
    if (ifEverywhere) return [];
    return isAboutGuards(remark)
      ? remark
      : { ...remark, message: `${remark.message} for ${firstFew([...kinds], String)}` };
  });
  // A policy for several kinds tends to repeat one read for each, and one warning says it all.
  return [...groupBy(remarks, (each) => (isAboutGuards(each) ? each.help : each)).values()].flatMap(
    ([first, ...more]) =>
      first
        ? {
            ...first,
            message: first.message + (more.length > 0 ? ` (and in ${counted(more.length, "more place")})` : ""),
          }
        : [],
  );
}

/** By default kadmit knows every version of the policy kinds, but a wildcard stands only for those that are served. */
function isMeant({ spec, store }: LintedPolicy, { resource: { apiVersion, kind, resource } }: Scenario): boolean {
  const lifecycle = lifecycleOf(apiVersion, kind);
  if (!lifecycle || isServedIn(lifecycle, store.release)) return true;
  return spec.matchConstraints?.resourceRules?.some(({ resources }) => resources?.includes(resource)) ?? false;
}

function isAboutGuards({ code }: Remark): boolean {
  return code === "unguarded-field" || code === "null-object";
}

function kindAt(root: string, { params, store }: LintedPolicy, { kind }: Scenario): Kind | undefined {
  if (root === "namespaceObject") return store.catalog.find("v1", "Namespace");
  return root === "params" ? params : kind;
}

function rootsOf(policy: LintedPolicy, scenario: Scenario): Map<string, Shape> {
  const roots = new Map<string, Shape>([["request", { type: DYN, path: ["request"] }]]);
  for (const root of ["object", "oldObject", "params", "namespaceObject"]) {
    const schema = kindAt(root, policy, scenario)?.schema;
    const isNull = /^(?:object|oldObject)$/.test(root) && !hasObject(scenario, root);
    if (isNull) roots.set(root, { type: DYN, path: [root], absent: true });
    else if (schema) roots.set(root, shapeOfSchema(schema, [root]));
  }
  return roots;
}

/** The author of a policy also writes its params, so their fields are taken to be there. */
function mayLack(
  policy: LintedPolicy,
  scenario: Scenario,
  { path, schema }: Shape,
  field: string,
  guards: ReadonlySet<string>,
): boolean {
  if (!path || path[0] === "params") return false;
  const [root, ...steps] = path;
  if (root === "request") {
    const isClusterWide = !scenario.resource.namespaced && scenario.resource.groupKind !== "Namespace";
    return (
      steps.length === 0 &&
      (field === "namespace" ? isClusterWide : /[sS]ubResource$/.test(field) && !scenario.subresource)
    );
  }
  const kind = kindAt(root, policy, scenario);
  if (!kind || !schema || !(schema.properties?.has(field) || schema.values)) return false;
  // A mount needs its volume, unless that is a StatefulSet's claim.
  const mounts = ["containers", "initContainers"].map((list) => keyOf([...path, list, ANY_ITEM, "volumeMounts"]));
  if (field === "volumes" && kind.kind !== "StatefulSet" && mounts.some((each) => guards.has(each))) return false;
  const values = valuesIn(guards).flatMap(({ path: [of, ...at], value }) => (of === root ? { steps: at, value } : []));
  return !isAlwaysSet({ kind, steps, owner: schema, field, values }, policy.store);
}

function alwaysHas(policy: LintedPolicy, scenario: Scenario, { path, schema }: Shape, field: string): boolean {
  if (!path || !schema?.properties?.has(field) || scenario.kind.origin !== "built-in") return false;
  const [root, ...steps] = path;
  // Metadata is not yet whole when a mutating policy runs.
  if ((root !== "object" && root !== "oldObject") || steps.includes("metadata")) return false;
  return isAlwaysSet({ kind: scenario.kind, steps, owner: schema, field, values: [] }, policy.store);
}

/** The labels that the selectors leave no doubt about. */
function selectedLabels({ spec, bindings }: LintedPolicy): string[] {
  function labelsIn(criteria: MatchResources | undefined): string[] {
    const selectors = { object: criteria?.objectSelector, namespaceObject: criteria?.namespaceSelector };
    return Object.entries(selectors).flatMap(([root, { matchLabels = {}, matchExpressions = [] } = {}]) => {
      const demanded = matchExpressions.filter(({ operator }) => operator === "In" || operator === "Exists");
      return [...Object.keys(matchLabels), ...demanded.map(({ key }) => key)].map((key) =>
        keyOf([root, "metadata", "labels", key]),
      );
    });
  }
  const [first = [], ...others] = bindings.map(labelsIn);
  return [...labelsIn(spec.matchConstraints), ...first.filter((label) => others.every((each) => each.includes(label)))];
}

function withAncestors(keys: readonly string[]): Set<string> {
  const paths = keys.map((key) => JSON.parse(key) as Path);
  const ancestors = paths.flatMap(([root, ...steps]) => steps.map((_, i) => keyOf([root, ...steps.slice(0, i)])));
  return new Set([...keys, ...ancestors]);
}

function checkScenario(policy: LintedPolicy, scenario: Scenario, sightings: Sightings): void {
  const compiled = compilePolicy(policy.spec, { release: policy.store.release });
  const known = new Inference(compiled, rootsOf(policy, scenario), new Constants(compiled, scenario), (owner, field) =>
    alwaysHas(policy, scenario, owner, field),
  );
  const reads = new Reads(known, sightings);
  const truthOf = (expression: Expression | undefined) => expression?.program && known.truthOf(expression.program.ast);
  const ensuredBy = (expressions: readonly Expression[]): string[] =>
    expressions.flatMap(({ program }) => (program ? guardsOf(program.ast, true, known) : []));

  // A false condition outweighs any that fails, so the conditions guard each other.
  const { conditions, validations, messages, annotations, mutations } = compiled;
  const unmet = conditions.find((condition) => truthOf(condition) === false);
  const [labels, ofConditions] = [selectedLabels(policy), ensuredBy(conditions)];
  for (const each of unmet ? [unmet] : conditions)
    reads.check(each, new Set([...withAncestors(labels), ...ofConditions]));
  if (unmet) return;

  // What fails for want of a field that an earlier validation demands is refused in any case.
  const guards = withAncestors([...labels, ...ofConditions]);
  validations.forEach((validation, i) => {
    const message = messages[i];
    reads.check(validation, guards);
    if (message && truthOf(validation) !== true) reads.check(message, guards);
    for (const each of withAncestors(ensuredBy([validation]))) if (each !== UNKNOWN_KINDS) guards.add(each);
  });
  for (const annotation of annotations) reads.check(annotation, guards);
  for (const mutation of mutations.filter((each) => each !== undefined)) {
    reads.check(mutation, guards);
    checkPatch(mutation, scenario.kind.schema, known, sightings);
  }
}
