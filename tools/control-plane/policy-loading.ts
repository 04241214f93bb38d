// The server loads policies about once a second, in the order they were stored. So once a marker policy that was
// stored last is in force, all the others are; and once it is no longer in force, neither are they.
import { randomUUID } from "node:crypto";
import { isObject, type Json, valueAt } from "../../src/api/json.js";
import { groupOf, type Manifest } from "../../src/api/manifest.js";
import { createInstallation } from "./installation.js";
import type { Server } from "./server.js";
import { waitFor } from "./wait.js";

const GROUP = "admissionregistration.k8s.io";
const LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-system/leases";
const LONGEST_LOAD_MS = 3000;

type PolicyType = "Validating" | "Mutating";

export function isAdmissionConfiguration(object: Manifest): boolean {
  return groupOf(object.apiVersion) === GROUP;
}

/** A policy and its binding that warn of, or fail on, the one Lease that has their name. */
function markerPolicy(server: Server, type: PolicyType, name: string, paramKind?: Json): Manifest[] {
  const validating = type === "Validating";
  const apiVersion = `${GROUP}/${validating ? "v1" : server.minor >= 34 ? "v1beta1" : "v1alpha1"}`;
  const rule = { apiGroups: ["*"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["leases"] };
  const matchConstraints = { resourceRules: [{ ...rule, resourceNames: [name] }] };
  const jsonPatch = { expression: '[JSONPatch{op: "remove", path: "/absent"}]' };
  const behaviour = validating
    ? { validations: [{ expression: "false" }] }
    : { reinvocationPolicy: "Never", mutations: [{ patchType: "JSONPatch", jsonPatch }] };
  const binding = { policyName: name, validationActions: validating ? ["Warn"] : undefined };
  const metadata = { name };
  return [
    { apiVersion, kind: `${type}AdmissionPolicy`, metadata, spec: { paramKind, matchConstraints, ...behaviour } },
    { apiVersion, kind: `${type}AdmissionPolicyBinding`, metadata, spec: binding },
  ];
}

async function waitForMarker(server: Server, name: string, inForce: boolean): Promise<void> {
  const start = Date.now();
  await waitFor(`the policies to ${inForce ? "load" : "unload"}`, async () => {
    const { ok, message, warnings } = await server.call("POST", `${LEASES}?dryRun=All`, {
      body: { metadata: { name } },
    });
    if ([message, ...warnings].some((text) => text.includes(`binding '${name}'`))) return inForce;
    // A policy that refuses everything hides the marker, and then only the clock can tell.
    return ok ? !inForce : Date.now() - start > LONGEST_LOAD_MS;
  });
}

/** The server stops the informer of a built-in param kind for good when its last policy goes, so one has to stay. */
async function keepParamInformer(server: Server, type: PolicyType, policy: Manifest): Promise<void> {
  const paramKind = valueAt(policy, "spec", "paramKind");
  if (!isObject(paramKind) || !/^[^.]*$|\.k8s\.io$/.test(groupOf(String(paramKind.apiVersion)))) return;
  const name = `keep-${String(paramKind.kind).toLowerCase()}`;
  for (const object of markerPolicy(server, type, name, paramKind)) await server.apply(object);
}

/** Runs `action` while `policies` and their bindings are in force, and returns once they no longer are. */
export async function withPolicies<T>(
  server: Server,
  policies: readonly Manifest[],
  action: () => Promise<T>,
): Promise<T> {
  const installation = createInstallation(server);
  const markerInstallation = createInstallation(server);
  const markers: string[] = [];
  try {
    for (const object of policies) await installation.add(object);
    for (const type of ["Validating", "Mutating"] as const) {
      const ofType = policies.filter(({ kind }) => kind === `${type}AdmissionPolicy`);
      if (ofType.length === 0) continue;
      for (const policy of ofType) await keepParamInformer(server, type, policy);
      const name = `marker-${randomUUID()}`;
      for (const object of markerPolicy(server, type, name)) await markerInstallation.add(object);
      markers.push(name);
    }
    await Promise.all(markers.map((name) => waitForMarker(server, name, true)));
    return await action();
  } finally {
    await installation.remove();
    await markerInstallation.remove();
    await Promise.all(markers.map((name) => waitForMarker(server, name, false)));
  }
}
