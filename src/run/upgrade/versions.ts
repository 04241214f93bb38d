// What the loss of an API version does to what a cluster holds.
import type { Engine } from "../../admission/engine.js";
import { matchRules, type Rule } from "../../admission/matching/rules.js";
import { valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import type { Finding } from "../../api/result.js";
import { inheritSource } from "../../manifest/source.js";
import type { Catalog } from "../../schema/catalog.js";
import { upgradeWarning } from "./differences.js";

/** A stored object outlives its API version: the server gives it out under the successor. */
export function storedIn(catalog: Catalog, object: Manifest): Manifest {
  const answer = catalog.availability(object.apiVersion, object.kind);
  if (answer.status !== "unserved" || answer.successor === undefined) return object;
  const moved = { ...object, apiVersion: answer.successor };
  inheritSource(moved, object);
  return moved;
}

const CONTROL_PLANE = /^(kube-(apiserver|controller-manager|scheduler)|kubelet|api-priority-and-fairness-.*)$/;

/** Who has written a stored object, other than the control plane, and in which API version. */
function writersOf(object: Manifest): { manager: string; apiVersion: string }[] | undefined {
  const entries = valueAt(object, "metadata", "managedFields");
  if (!Array.isArray(entries) || entries.length === 0) return undefined;
  return entries
    .map((entry) => ({ manager: String(valueAt(entry, "manager")), apiVersion: String(valueAt(entry, "apiVersion")) }))
    .filter(({ manager }) => !CONTROL_PLANE.test(manager));
}

const CONTROLLERS = /^(Deployment|ReplicaSet|StatefulSet|DaemonSet|ReplicationController|Job|CronJob|Service|Node)$/;

/** The control plane keeps its own objects up to date, and a workload speaks for what it owns. */
export function isMadeByCluster(object: Manifest): boolean {
  const owner = valueAt(object, "metadata", "ownerReferences", 0);
  const isOwned = valueAt(owner, "controller") === true && CONTROLLERS.test(String(valueAt(owner, "kind")));
  return isOwned || writersOf(object)?.length === 0;
}

/** A cluster shows an object in any version, so only its `managedFields` tell which one its clients use. */
export function staleWriters(object: Manifest, before: Catalog, after: Catalog): Finding[] {
  const problemIn = (catalog: Catalog, apiVersion: string): string | undefined => {
    const answer = catalog.availability(apiVersion, object.kind);
    return answer.status === "served" ? answer.warning : answer.status === "unserved" ? answer.message : undefined;
  };
  const messages = (writersOf(object) ?? []).flatMap(({ manager, apiVersion }) => {
    const problem = problemIn(after, apiVersion);
    const isNew = before.find(apiVersion, object.kind) && problem !== problemIn(before, apiVersion);
    return problem && isNew ? `${manager} last wrote this as ${apiVersion}: ${problem}` : [];
  });
  return [...new Set(messages)].map(upgradeWarning);
}

/** The kinds that the rules cover under some version. */
function kindsCovered(rules: readonly Rule[], catalog: Catalog): Set<string> {
  const anyPart = rules.map((rule) => ({
    ...rule,
    operations: ["*"],
    resources: rule.resources?.map((resource) => resource.replace(/\/.*/, "")),
  }));
  const covered = catalog
    .kinds()
    .filter((resource) => matchRules(anyPart, "Exact", { resource, subresource: "", operation: "CREATE" }, catalog));
  return new Set(covered.map(({ groupKind }) => groupKind));
}

function rulesOf(object: Manifest): Rule[] {
  const webhooks = Array.isArray(object.webhooks) ? object.webhooks.map((each) => valueAt(each, "rules")) : [];
  const own = ["matchConstraints", "matchResources"].map((field) => valueAt(object, "spec", field, "resourceRules"));
  return [...webhooks, ...own].flatMap((rules) => (Array.isArray(rules) ? (rules as Rule[]) : []));
}

/** For a valid policy, binding or webhook: the kinds that go on, though its rules name only versions that go. */
export function lostMatches(object: Manifest, before: Engine, after: Engine): Finding[] {
  const rules = object.apiVersion.startsWith("admissionregistration.k8s.io/") ? rulesOf(object) : [];
  if (rules.length === 0) return [];
  const { catalog } = after.cluster;
  const still = kindsCovered(rules, catalog);
  const lost = [...kindsCovered(rules, before.cluster.catalog)].filter((groupKind) => !still.has(groupKind));
  return lost.flatMap((groupKind) => {
    const versions = catalog.kinds().flatMap((kind) => (kind.groupKind === groupKind ? kind.version : []));
    const message = `Its rules no longer match ${groupKind}, which Kubernetes ${after.kubeVersion} serves only as ${versions.join(", ")}.`;
    return versions.length > 0 ? upgradeWarning(message) : [];
  });
}
