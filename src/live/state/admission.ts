// What admission reads of a cluster, for the requests of one run and no others.
import type { Engine } from "../../admission/engine.js";
import type { Policy } from "../../admission/matching/policy-set.js";
import { getKey, type JsonObject } from "../../api/json.js";
import { groupOf, type Manifest } from "../../api/manifest.js";
import { podTemplatePath } from "../../api/pod.js";
import { POLICY_KINDS, RBAC_KINDS } from "../../cluster/state-kinds.js";
import { type ClusterReader, gather, type KindName } from "./reader.js";

/** What a run's requests are about. */
export interface Needs {
  readonly kinds: readonly Pick<Manifest, "apiVersion" | "kind">[];
  /** All of them by default. */
  readonly namespaces?: ReadonlySet<string>;
}

const ADMISSION = "admissionregistration.k8s.io";
const DEFINITIONS: KindName = { group: "apiextensions.k8s.io", kind: "CustomResourceDefinition" };

/** What the built-in plugins read for a request of each kind. */
const READ_FOR: Readonly<Record<string, readonly KindName[]>> = {
  Pod: [
    { group: "", kind: "ServiceAccount" },
    { group: "", kind: "LimitRange" },
    { group: "scheduling.k8s.io", kind: "PriorityClass" },
    { group: "node.k8s.io", kind: "RuntimeClass" },
  ],
  PersistentVolumeClaim: [
    { group: "", kind: "LimitRange" },
    { group: "storage.k8s.io", kind: "StorageClass" },
  ],
  Ingress: [{ group: "networking.k8s.io", kind: "IngressClass" }],
};

const READ_ALWAYS: readonly KindName[] = [
  { group: "", kind: "ResourceQuota" },
  { group: ADMISSION, kind: "MutatingWebhookConfiguration" },
  { group: ADMISSION, kind: "ValidatingWebhookConfiguration" },
];

export function readPolicies(reader: ClusterReader): Promise<Manifest[]> {
  return gather(POLICY_KINDS, (kind) =>
    reader.list({ group: kind === "PodSecurityPolicy" ? "policy" : ADMISSION, kind }, { vital: true }),
  );
}

export function policiesOf({ policies }: Engine): Policy[] {
  return [...policies.validating.policies, ...policies.mutating.policies];
}

/** The CRDs of those kinds that are not built in. */
export function readDefinitions(reader: ClusterReader, kinds: Needs["kinds"], engine: Engine): Promise<Manifest[]> {
  return gather(distinct(kinds), async (name) => {
    const isBuiltIn = engine.cluster.catalog.find(name.apiVersion, name.kind)?.origin === "built-in";
    const served = isBuiltIn ? undefined : await reader.served(name);
    return served ? reader.get(DEFINITIONS, undefined, `${served.resource}.${groupOf(name.apiVersion)}`) : [];
  });
}

function distinct<Kind extends KindName>(kinds: readonly Kind[]): Kind[] {
  const keyOf = (name: KindName): string => `${"group" in name ? name.group : name.apiVersion} ${name.kind}`;
  return [...new Map(kinds.map((name) => [keyOf(name), name])).values()];
}

function paramKindOf({ spec: { paramKind } }: Policy): Needs["kinds"] {
  return paramKind ? [{ apiVersion: paramKind.apiVersion ?? "", kind: paramKind.kind ?? "" }] : [];
}

function readParams(reader: ClusterReader, policy: Policy, needs: Needs): Promise<Manifest[]> {
  const [kind] = paramKindOf(policy);
  return gather(policy.bindings, async ({ spec: { paramRef } }) => {
    if (!kind || !paramRef) return [];
    const { name, namespace } = paramRef;
    if (name && (namespace || !(await reader.served(kind))?.namespaced)) return reader.get(kind, namespace, name);
    const namespaces = namespace ? new Set([namespace]) : needs.namespaces;
    return reader.list(kind, { namespaces, fieldSelector: name && `metadata.name=${name}` });
  });
}

/** `engine` knows the policies, from files and from the cluster; what they need is read too. */
export async function readAdmissionState(
  reader: ClusterReader,
  needs: Needs,
  engine: Engine,
): Promise<{ objects: Manifest[]; openApi: JsonObject[] }> {
  const policies = policiesOf(engine).filter(({ bindings }) => bindings.length > 0);
  const asksAuthorizer =
    engine.cluster.list("PodSecurityPolicy.policy").length > 0 ||
    policies.some(({ compiled }) => compiled.all.some(({ source }) => source.includes("authorizer")));
  const listed = distinct([
    ...READ_ALWAYS,
    ...needs.kinds.flatMap((name) => getKey(READ_FOR, podTemplatePath(name) ? "Pod" : name.kind) ?? []),
  ]);
  const kinds = [...needs.kinds, ...policies.flatMap(paramKindOf)];
  const definitions = await readDefinitions(reader, kinds, engine);
  const customGroups = definitions.map(({ metadata }) => metadata?.name?.replace(/^[^.]*\./, ""));
  const versions = kinds.map(({ apiVersion }) => apiVersion).filter((each) => !customGroups.includes(groupOf(each)));

  const parts = await Promise.all([
    reader.named({ group: "", kind: "Namespace" }, needs.namespaces),
    gather(listed, (kind) => reader.list(kind, needs)),
    gather(policies, (policy) => readParams(reader, policy, needs)),
    // An expression can ask about any namespace.
    gather(asksAuthorizer ? RBAC_KINDS : [], (kind) => reader.list({ group: "rbac.authorization.k8s.io", kind })),
  ]);
  return { objects: [...definitions, ...parts.flat()], openApi: await reader.schemas(new Set(["v1", ...versions])) };
}
