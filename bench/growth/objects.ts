// Objects for the generated inputs.
import type { JsonObject } from "../../src/api/json.js";

/** Each file's documents, or its text. */
export type Files = Record<string, readonly object[] | string>;

export interface Dimension {
  /** A large size that is still in ordinary use. */
  readonly usual: number;
  readonly args: string;
  files(n: number): Files;
  /** What is committed, for `--since HEAD`. */
  committed?(n: number): Files;
}

export function times<Item>(n: number, make: (i: number) => Item | Item[]): Item[] {
  return Array.from({ length: n }, (_, i) => i).flatMap(make);
}

export function filesFor(n: number, make: (i: number) => Files): Files {
  return Object.fromEntries(times(n, (i) => Object.entries(make(i))));
}

export function object(
  apiVersion: string,
  kind: string,
  name: string,
  rest: object = {},
  metadata: object = {},
): object {
  return { apiVersion, kind, metadata: { name, ...metadata }, ...rest };
}

export function configMap(name: string, data: object = { a: "b" }, metadata: object = {}): object {
  return object("v1", "ConfigMap", name, { data }, metadata);
}

export const CONTAINERS: JsonObject[] = [{ name: "app", image: "app:1", resources: { requests: { cpu: "100m" } } }];

export function deployment(name: string, replicas: number = 2, metadata: object = {}, podSpec: object = {}): object {
  const template = { metadata: { labels: { app: name } }, spec: { containers: CONTAINERS, ...podSpec } };
  const spec = { replicas, selector: { matchLabels: { app: name } }, template };
  return object("apps/v1", "Deployment", name, { spec }, metadata);
}

export function pod(name: string, spec: object = {}, metadata: object = {}, status?: object): object {
  return object("v1", "Pod", name, { spec: { containers: CONTAINERS, ...spec }, status }, metadata);
}

export function rulesFor(resource: string): object {
  return { resourceRules: [{ apiGroups: ["*"], apiVersions: ["v1"], operations: ["*"], resources: [resource] }] };
}

/** It denies the object of its own name. */
export function policy(name: string, resource: string = "configmaps"): object[] {
  const version = "admissionregistration.k8s.io/v1";
  const spec = { matchConstraints: rulesFor(resource), validations: [{ expression: `request.name != '${name}'` }] };
  return [
    object(version, "ValidatingAdmissionPolicy", name, { spec }),
    object(version, "ValidatingAdmissionPolicyBinding", name, {
      spec: { policyName: name, validationActions: ["Deny"] },
    }),
  ];
}
