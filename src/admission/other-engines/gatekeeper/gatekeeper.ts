import { getKey } from "../../../api/json.js";
import { groupOf, type KubeObject } from "../../../api/manifest.js";
import type { Refusal } from "../../../api/refusal.js";
import type { Finding } from "../../../api/result.js";
import { EVERY_KIND, type StateNeed } from "../../../cluster/needs.js";
import type { Review } from "../../plugin.js";
import type { EngineState, ForeignPolicy, Installation, PolicyEngine } from "../policy-engine.js";
import { consult, deniedBy, findingOf } from "../verdicts.js";
import { actionsAt, constraintOf, unmodelledOf } from "./constraint.js";
import { CONFIG, IGNORE_LABEL, MUTATING_WEBHOOK, reachOf, VALIDATING_WEBHOOK } from "./reach.js";
import { templateOf } from "./template.js";

const NAME = "Gatekeeper";
const TEMPLATES = "ConstraintTemplate.templates.gatekeeper.sh";
const CONSTRAINT_GROUP = "constraints.gatekeeper.sh";
const UNMODELLED = [
  ...["Assign", "AssignMetadata", "AssignImage", "ModifySet"].map((kind) => `${kind}.mutations.gatekeeper.sh`),
  "ExpansionTemplate.expansion.gatekeeper.sh",
];
const FINDINGS: Readonly<Record<string, Finding["action"]>> = { deny: "deny", warn: "warn", dryrun: "audit" };

const READS: readonly StateNeed[] = [
  ...[TEMPLATES, ...UNMODELLED, CONFIG].map((groupKind): StateNeed => ({ groupKind, early: true })),
  // A Constraint counts even where its template is missing, so they are found by their group.
  { groupKind: `${EVERY_KIND}.${CONSTRAINT_GROUP}`, versions: ["v1", "v1beta1", "v1alpha1"], early: true },
];

export const gatekeeper: PolicyEngine = {
  name: NAME,
  reads: READS,
  load,
  answersFor(webhook, { resource, object }) {
    if (webhook === "check-ignore-label.gatekeeper.sh")
      return getKey(object?.metadata.labels, IGNORE_LABEL) === undefined;
    // The validating webhook also checks Gatekeeper's own objects.
    return (
      webhook === MUTATING_WEBHOOK || (webhook === VALIDATING_WEBHOOK && !resource.group.endsWith(".gatekeeper.sh"))
    );
  },
};

function load(state: EngineState): Installation | undefined {
  const { holdings } = state;
  const isConstraint = (kind: string) =>
    holdings.written(kind).some(({ manifest }) => groupOf(manifest.apiVersion) === CONSTRAINT_GROUP);
  const constraintKinds = holdings.kinds().filter(isConstraint).sort();
  const templates = state.each([TEMPLATES], (object) => templateOf(object, holdings));
  const actions = new Map<ForeignPolicy, string[]>();

  function readConstraint(object: KubeObject): ForeignPolicy {
    const constraint = constraintOf(
      object,
      templates.find(({ kind }) => kind === object.kind),
      holdings,
    );
    actions.set(constraint, actionsAt(VALIDATING_WEBHOOK, object));
    return constraint;
  }

  const policies = [
    ...state.each(
      constraintKinds.map((kind) => `${kind}.${CONSTRAINT_GROUP}`),
      readConstraint,
    ),
    ...state.each(UNMODELLED, (object) => unmodelledOf(object, holdings)),
  ];
  if (policies.length === 0 && templates.length === 0) return undefined;
  const obstacleTo = reachOf(state);

  function due(phase: ForeignPolicy["phase"], review: Review): ForeignPolicy[] {
    const own = policies.filter((each) => each.phase === phase && actions.get(each)?.length !== 0);
    // The webhook's selector reads the Namespace, which must not matter where no policy is for this kind.
    const reason = own.some((each) => each.covers(review.kind, review.operation)) && obstacleTo(phase, review);
    if (!reason) return own;
    for (const { policy, binding } of own) review.observer?.passedOver?.(policy, binding, undefined, reason);
    return [];
  }

  function validate(review: Review): Refusal | undefined {
    const denials: string[] = [];
    for (const constraint of due("validating", review)) {
      const verdict = consult(constraint, review);
      for (const remark of verdict.status === "fail" ? verdict.remarks : []) {
        const message = `[${constraint.binding?.name}] ${remark.message}`;
        for (const action of actions.get(constraint)?.flatMap((each) => getKey(FINDINGS, each) ?? []) ?? []) {
          review.report(findingOf(NAME, action, constraint, remark));
          if (action === "deny") denials.push(message);
          else if (action === "warn") review.warn(message);
        }
      }
    }
    if (denials.length === 0) return undefined;
    return { code: 403, reason: "Forbidden", message: deniedBy(VALIDATING_WEBHOOK, denials.join("\n")) };
  }

  return {
    policies,
    idle: templates.map(({ policy }) => policy).filter((each) => !policies.some(({ policy }) => policy === each)),
    passesOver: (review) => obstacleTo("validating", review),
    mutate(review) {
      for (const mutator of due("mutating", review)) consult(mutator, review);
      return undefined;
    },
    validate,
  };
}
