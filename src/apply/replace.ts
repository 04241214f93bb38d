// `kubectl replace`.
import type { Manifest } from "../api/manifest.js";
import { notFound } from "../api/refusal.js";
import { recordUpdate } from "./fields/record-update.js";
import { annotated, lastAppliedText } from "./last-applied.js";
import { cannotBeFulfilled, type Stop, staleVersion, stoppedByServer, type Target, type Write } from "./write.js";

const CREATED_BY_UPDATE = new Set([
  "ClusterRole.rbac.authorization.k8s.io",
  "ClusterRoleBinding.rbac.authorization.k8s.io",
  "Endpoints",
  "Event",
  "Event.events.k8s.io",
  "Lease.coordination.k8s.io",
  "LeaseCandidate.coordination.k8s.io",
  "LimitRange",
  "Role.rbac.authorization.k8s.io",
  "RoleBinding.rbac.authorization.k8s.io",
  "RuntimeClass.node.k8s.io",
  "Service",
]);

export function replacingWrite(target: Target, manifest: Manifest, manager: string): Write | Stop {
  const { kind, stored } = target;
  if (!stored && !CREATED_BY_UPDATE.has(kind.groupKind)) {
    return stoppedByServer(notFound(kind, manifest.metadata?.name ?? ""), ["metadata", "name"]);
  }
  return anotherUid(target, manifest) ?? staleVersion(target, manifest) ?? wholeWrite(target, manifest, manager);
}

/** The server's message also names the object's key in its storage. */
function anotherUid({ kind, stored }: Target, { metadata }: Manifest): Stop | undefined {
  if (!stored || !metadata?.uid || metadata.uid === stored.metadata.uid) return undefined;
  const why = `Precondition failed: UID in precondition: ${metadata.uid}, UID in object meta: ${stored.metadata.uid}`;
  return cannotBeFulfilled(kind, metadata.name ?? "", why, "uid");
}

/** The manifest as it is, by `kubectl create` or `replace`. They renew a last-applied annotation that it brings along. */
export function wholeWrite(target: Target, manifest: Manifest, manager: string): Write {
  const body = lastAppliedText(manifest) ? annotated(manifest) : manifest;
  return { body, manager, finish: (object) => recordUpdate(target, object, manager) };
}
