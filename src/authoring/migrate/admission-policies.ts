// The plugin's two halves, as a mutating and a validating policy. Each holds every PodSecurityPolicy, because a Pod
// needs to pass just one of those, and has to pass every admission policy.
import type { JsonObject } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { SECCOMP_CONTAINER_PREFIX, SECCOMP_POD_KEY } from "../../api/security-profiles.js";
import { allOf, anyOf, indent, nonEmpty, quote, strings, thoseWhere } from "./cel-text.js";
import { add, annotationPath, forContainers } from "./defaults.js";
import { type Variable, variablesFor } from "./pod-variables.js";
import type { Translation } from "./translation.js";

const GROUP = "admissionregistration.k8s.io";
const CHOSEN_KEY = "kubernetes.io/psp";

function mayUse({ id, grants }: Translation): Variable {
  const granted = strings(grants.map(({ namespace, subject }) => `${namespace}: ${subject}`));
  return { name: `mayUse_${id}`, expression: `sets.intersects(variables.grantees, ${granted})` };
}

function withShared(own: readonly Variable[], others: readonly string[]): Variable[] {
  return [...variablesFor([...own.map(({ expression }) => expression), ...others]), ...own];
}

function podsOutside(namespaces: readonly string[], operations: string[]): JsonObject {
  const matchExpressions = [{ key: "kubernetes.io/metadata.name", operator: "NotIn", values: [...namespaces] }];
  return {
    resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations, resources: ["pods"] }],
    ...(namespaces.length > 0 && { namespaceSelector: { matchExpressions } }),
  };
}

function bound(version: string, kind: string, name: string, spec: JsonObject, binding?: JsonObject): Manifest[] {
  const apiVersion = `${GROUP}/${version}`;
  return [
    { apiVersion, kind, metadata: { name }, spec: { failurePolicy: "Fail", ...spec } },
    { apiVersion, kind: `${kind}Binding`, metadata: { name }, spec: { policyName: name, ...binding } },
  ];
}

const IS_MORE_THAN_CLEANUP = `// An update of nothing but owners and finalizers passes, so that a Pod can be deleted.
oldObject == null || object.spec != oldObject.spec ||
object.metadata.?labels != oldObject.metadata.?labels ||
object.metadata.?annotations != oldObject.metadata.?annotations`;

/** A Pod must pass, as it stands, one of the policies that it may use. */
export function validatingPolicy(all: readonly Translation[], exempt: readonly string[]): Manifest[] {
  const own = all.flatMap((each) => {
    const faults = nonEmpty([
      ...each.demands.map(({ holds, message }) => `${holds}\n  ? '' : ${quote(message)}`),
      ...each.defaults.map(({ isDue, message }) => `${isDue}\n  ? ${quote(message)} : ''`),
    ]);
    return [mayUse(each), { name: `faults_${each.id}`, expression: faults }];
  });
  const refusals = all.map(
    ({ id, name }) =>
      [`variables.mayUse_${id}`, `${quote(`${name} (`)} + variables.faults_${id}.join('; ') + ')'`] as const,
  );
  const message = "the Pod passes none of the policies that its creator or its service account may use";
  const spec = {
    matchConstraints: podsOutside(exempt, ["CREATE", "UPDATE"]),
    matchConditions: [{ name: "more-than-cleanup", expression: IS_MORE_THAN_CLEANUP }],
    variables: withShared([...own, { name: "refusals", expression: thoseWhere(refusals) }], []),
    validations: [
      {
        expression:
          all.map(({ id }) => `variables.mayUse_${id} && size(variables.faults_${id}) == 0`).join(" ||\n") || "false",
        reason: "Forbidden",
        message,
        messageExpression: `'${message}: ' +\n(size(variables.refusals) == 0 ? 'there are none' : variables.refusals.join(', '))`,
      },
    ],
  };
  return bound("v1", "ValidatingAdmissionPolicy", "pod-security-policies", spec, { validationActions: ["Deny"] });
}

function choice(all: readonly Translation[]): Variable[] {
  const asItIs = all.map(({ id, name, defaults }) => {
    const isComplete = defaults.length > 0 ? ` && !variables.changes_${id}` : "";
    return [`variables.admits_${id}${isComplete}`, quote(name)] as const;
  });
  return [
    ...all.flatMap((each) => [
      mayUse(each),
      {
        name: `admits_${each.id}`,
        expression: allOf([`variables.mayUse_${each.id}`, ...each.demands.map(({ holds }) => holds)]),
      },
      ...(each.defaults.length > 0
        ? [{ name: `changes_${each.id}`, expression: each.defaults.map(({ isDue }) => isDue).join(" ||\n") }]
        : []),
    ]),
    { name: "asItIs", expression: thoseWhere(asItIs) },
    {
      name: "withDefaults",
      expression: thoseWhere(all.map(({ id, name }) => [`variables.admits_${id}`, quote(name)])),
    },
    {
      name: "choice",
      expression: `// The first policy that admits the Pod as it is, or else the first that does with its defaults.
// Kubernetes oddity: every policy changed a Pod that had a seccomp profile but not its annotation.
size(variables.asItIs) > 0 &&
(!has(variables.pod.seccompProfile) || '${SECCOMP_POD_KEY}' in variables.annotations)
  ? variables.asItIs[0] : variables.withDefaults[?0].orValue('')`,
    },
    { name: "chosen", expression: `variables.annotations[?'${CHOSEN_KEY}'].orValue('')` },
  ];
}

const RECORD_CHOICE = `// Variables are computed afresh for each mutation, so the choice is kept on the Pod.
[${add("'/metadata/annotations'", "variables.annotations")},
 ${add(annotationPath(CHOSEN_KEY), "variables.choice")}]`;

function applyDefaults({ name, defaults }: Translation): string {
  const conditions = defaults.flatMap(({ isDueIn }) => isDueIn ?? []);
  const room = forContainers(
    `size(c) == 0 && (\n${indent(indent(anyOf(conditions).replaceAll(" || ", " ||\n")))})`,
    "",
    "{}",
  );
  const patches = [...(conditions.length > 0 ? [room] : []), ...defaults.map((each) => each.patches)];
  return `variables.chosen != ${quote(name)} ? [] :\n${patches.join(" +\n")}`;
}

function profileOf(name: string): string {
  return `${name}.startsWith('localhost/')
    ? {'type': 'Localhost', 'localhostProfile': ${name}.substring(10)}
    : {'type': ${name} == 'unconfined' ? 'Unconfined' : 'RuntimeDefault'}`;
}

const LACKS_SECCOMP_FIELD = `!has(c.seccompProfile) &&\n    '${SECCOMP_CONTAINER_PREFIX}' + variables.containers[i].name in variables.annotations`;

const SYNC_SECCOMP = `// The server no longer turns seccomp annotations into fields, and the kubelet reads only those.
(variables.podSeccomp == '' ? [] : has(variables.pod.seccompProfile) ?
  [${add(annotationPath(SECCOMP_POD_KEY), `variables.annotations[?'${SECCOMP_POD_KEY}']\n    .orValue(variables.podSeccomp)`)}] :
${indent(`[${add("'/spec/securityContext/seccompProfile'", profileOf("variables.podSeccomp"))}]`)}) +
${forContainers(LACKS_SECCOMP_FIELD, "", "c")} +
${forContainers(LACKS_SECCOMP_FIELD, "/seccompProfile", profileOf("variables.seccomp[i + 1]"))}`;

/** A new Pod gets the defaults of one policy. */
export function mutatingPolicy(all: readonly Translation[], exempt: readonly string[], version: string): Manifest[] {
  const patches = [
    RECORD_CHOICE,
    ...all.filter(({ defaults }) => defaults.length > 0).map(applyDefaults),
    SYNC_SECCOMP,
  ];
  return bound(version, "MutatingAdmissionPolicy", "pod-security-policy-defaults", {
    // The plugin, too, ran again for what a webhook had injected.
    reinvocationPolicy: "IfNeeded",
    matchConstraints: podsOutside(exempt, ["CREATE"]),
    variables: withShared(choice(all), patches),
    mutations: patches.map((expression) => ({ patchType: "JSONPatch", jsonPatch: { expression } })),
  });
}
