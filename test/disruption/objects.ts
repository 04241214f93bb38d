// Short ways to write the objects of a cluster, all in the default namespace.
import { type JsonObject, mergePatch } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { type BudgetChange, type ClusterOptions, createCluster, type Drain } from "../../src/index.js";

const CONTAINERS = [{ name: "app", image: "app:1" }];

export function patched(object: Manifest, patch: JsonObject): Manifest {
  return mergePatch(object, patch) as Manifest;
}

export function workload(kind: string, name: string, spec: JsonObject = {}, app: string = name): Manifest {
  const isJob = kind === "Job";
  const apiVersion = isJob ? "batch/v1" : kind === "ReplicationController" ? "v1" : "apps/v1";
  const selector = isJob ? undefined : apiVersion === "v1" ? { app } : { matchLabels: { app } };
  const template = {
    metadata: { labels: { app } },
    spec: { containers: CONTAINERS, restartPolicy: isJob ? "Never" : "Always" },
  };
  return patched({ apiVersion, kind, metadata: { name }, spec: { selector, template } }, { spec });
}

export function ownedBy({ apiVersion, kind, metadata }: Manifest): JsonObject {
  return { metadata: { ownerReferences: [{ apiVersion, kind, name: metadata?.name, controller: true }] } };
}

/** A running pod that is ready unless `state` says otherwise. Its `app` label is its name up to the dash. */
export function pod(name: string, node: string, owner?: Manifest, state: JsonObject = {}): Manifest {
  const running = {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name, labels: { app: name.replace(/-.*/, "") } },
    spec: { nodeName: node, containers: CONTAINERS },
    status: { phase: "Running", conditions: [{ type: "Ready", status: "True" }] },
  };
  return patched(patched(running, owner ? ownedBy(owner) : {}), state);
}

export const UNREADY: JsonObject = { status: { conditions: [{ type: "Ready", status: "False" }] } };

export function budget(name: string, spec: JsonObject, app: string = name): Manifest {
  const selector = { matchLabels: { app } };
  return { apiVersion: "policy/v1", kind: "PodDisruptionBudget", metadata: { name }, spec: { selector, ...spec } };
}

/** A StatefulSet with one pod for each word of `nodes`. A word that ends in `!` is an unready pod. */
export function app(name: string, nodes: string): Manifest[] {
  const words = nodes.split(" ");
  const owner = workload("StatefulSet", name, { replicas: words.length });
  const pods = words.map((word, i) =>
    pod(`${name}-${i}`, word.replace("!", ""), owner, word.endsWith("!") ? UNREADY : {}),
  );
  return [owner, ...pods];
}

/** A policy and binding that deny a CREATE of `resource` unless `expression` holds. */
export function policy(name: string, resource: string, expression: string): Manifest[] {
  const apiVersion = "admissionregistration.k8s.io/v1";
  const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: [resource] }];
  const spec = { matchConstraints: { resourceRules }, validations: [{ expression, message: `${name} says no` }] };
  const binding = { policyName: name, validationActions: ["Deny"] };
  return [
    { apiVersion, kind: "ValidatingAdmissionPolicy", metadata: { name }, spec },
    { apiVersion, kind: "ValidatingAdmissionPolicyBinding", metadata: { name }, spec: binding },
  ];
}

/** The one drain of `nodes`, or of the assumed node. Throws if the input has errors. */
export function drainOf(objects: Manifest[], nodes: string[] = [], options: ClusterOptions = {}): Drain {
  const { drains, errors } = createCluster(objects, options).drain(nodes);
  if (errors.length > 0 || drains.length !== 1) throw new Error(JSON.stringify({ errors, drains: drains.length }));
  return drains[0] as Drain;
}

export function withChanges(objects: Manifest[], changes: readonly BudgetChange[]): Manifest[] {
  return objects.flatMap((object) => {
    const id = `${object.metadata?.namespace ?? "default"}/${object.metadata?.name}`;
    const own = object.kind === "PodDisruptionBudget" ? changes.filter((change) => change.budget === id) : [];
    if (own.some(({ patch }) => patch === null)) return [];
    return own.reduce((result, { patch }) => patched(result, patch ?? {}), object);
  });
}
