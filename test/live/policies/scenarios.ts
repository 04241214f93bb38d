// A scenario is one or two random mutating policies, and the requests that a label leads to them.
import { cloneJson, type JsonObject } from "../../../src/api/json.js";
import { groupOf, type Manifest, versionOf } from "../../../src/api/manifest.js";
import type { CaseRequest } from "../../../tools/control-plane/index.js";
import type { Dice } from "./dice.js";
import { mutationOf, VARIABLES } from "./mutations.js";
import { objectOf, SUBJECTS, type Subject, WIDGET_CRD } from "./subjects.js";

export interface Scenario {
  /** Named `…-first` and `…-second`, each with its binding. */
  readonly policies: Manifest[];
  readonly requests: CaseRequest[];
}

/** What every scenario needs in the cluster. */
export const COMMON_SETUP: Manifest[] = [
  WIDGET_CRD,
  { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings", namespace: "default" }, data: { tier: "gold" } },
];

const CONDITIONS = [
  "true",
  '!("a" in object.metadata.labels)',
  "has(object.metadata.annotations)",
  'object.metadata.labels.tier != "one"',
  "oldObject == null",
  "size(object.metadata.labels) < 4",
  "request.kind.version == request.resource.version",
];
const FROM_PARAMS = {
  patchType: "ApplyConfiguration",
  applyConfiguration: { expression: "Object{metadata: Object.metadata{annotations: params.data}}" },
};

function modelOf(subject: Subject, dice: Dice): JsonObject {
  const { apiVersion, kind, metadata, ...body } = objectOf(subject, dice, "model", {});
  const { name, namespace, ...rest } = metadata ?? {};
  return { metadata: rest, ...body };
}

function policyOf(dice: Dice, name: string, subject: Subject, labels: JsonObject, apiVersion: string): Manifest[] {
  const { maybe, pick, several } = dice;
  const matched = pick(subject.apiVersions);
  const rule = {
    apiGroups: [groupOf(matched)],
    apiVersions: [versionOf(matched)],
    operations: ["*"],
    resources: [subject.resource],
  };
  const paramRef = maybe(
    { name: pick(["settings", "settings", "absent"]), parameterNotFoundAction: pick(["Allow", "Deny"]) },
    10,
  );
  const spec = {
    matchConstraints: { resourceRules: [rule], objectSelector: { matchLabels: labels } },
    failurePolicy: pick(["Fail", "Fail", "Ignore"]),
    reinvocationPolicy: pick(["Never", "IfNeeded"]),
    paramKind: paramRef && { apiVersion: "v1", kind: "ConfigMap" },
    matchConditions: maybe([{ name: "applies", expression: pick(CONDITIONS) }], 25),
    variables: VARIABLES,
    mutations: [
      ...several(1, pick([1, 1, 3]), () => mutationOf(dice, modelOf(subject, dice))),
      ...(paramRef ? [FROM_PARAMS] : []),
    ],
  };
  return cloneJson([
    { apiVersion, kind: "MutatingAdmissionPolicy", metadata: { name }, spec },
    { apiVersion, kind: "MutatingAdmissionPolicyBinding", metadata: { name }, spec: { policyName: name, paramRef } },
  ]);
}

export function scenarioOf(dice: Dice, index: number, minor: number): Scenario {
  const subject = dice.pick(SUBJECTS);
  const labels = { scenario: `s${index}` };
  const apiVersion = `admissionregistration.k8s.io/${minor >= 34 ? "v1beta1" : "v1alpha1"}`;
  const names = dice.chance(30) ? [`s${index}-first`, `s${index}-second`] : [`s${index}-first`];
  const requests = dice.several(4, 4, (i): CaseRequest => {
    const name = `s${index}-${i}`;
    const object = objectOf(subject, dice, name, labels);
    // Nearly every change to a stored Pod is refused by validation that kadmit does not model.
    if (subject.kind === "Pod" || dice.chance(85)) return { name, object };
    return { name, operation: "UPDATE", existing: object, patch: { metadata: { labels: { a: "updated" } } } };
  });
  return { policies: names.flatMap((name) => policyOf(dice, name, subject, labels, apiVersion)), requests };
}
