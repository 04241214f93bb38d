import type { Manifest } from "../api/manifest.js";

export function bareNamespace(name: string): Manifest {
  return { apiVersion: "v1", kind: "Namespace", metadata: { name } };
}

export function defaultServiceAccount(namespace: string): Manifest {
  return { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default", namespace } };
}

function systemPriorityClass(name: string, value: number): Manifest {
  return { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass", metadata: { name }, value };
}

/** What every cluster has from its first second. */
export function builtInObjects(): Manifest[] {
  return [
    ...["default", "kube-node-lease", "kube-public", "kube-system"].map(bareNamespace),
    systemPriorityClass("system-cluster-critical", 2_000_000_000),
    systemPriorityClass("system-node-critical", 2_000_001_000),
  ];
}
