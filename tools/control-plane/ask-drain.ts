import { setTimeout as sleep } from "node:timers/promises";
import { type JsonObject, valueAt } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import { compareText } from "../../src/api/text.js";
import type { BudgetAnswer, DrainCase, DrainQuestions, EvictionAnswer } from "./case.js";
import { createInstallation, type Installation, inCreationOrder } from "./installation.js";
import type { Server } from "./server.js";
import { waitFor } from "./wait.js";

type StoredBudget = KubeObject & { status: JsonObject & { conditions?: JsonObject[] } };

/** The controller manager looks for new kinds this often. */
const DISCOVERY_PERIOD_MS = 30_000;

const isBudget = (object: Manifest): boolean => object.kind === "PodDisruptionBudget";

/**
 * Gives a function that returns once the disruption controller has dealt with every earlier change. The controller
 * works through pods and budgets in order, so it is enough to change a marker of each and see that in the status.
 */
async function controllerBarrier(server: Server, installation: Installation): Promise<() => Promise<void>> {
  const metadata = { name: "marker", namespace: "kube-system", labels: { marker: "true" } };
  const spec = { containers: [{ name: "app", image: "app" }], automountServiceAccountToken: false };
  await server.apply({ apiVersion: "v1", kind: "ServiceAccount", metadata: { ...metadata, name: "default" } });
  const pod = await server.locate(await installation.add({ apiVersion: "v1", kind: "Pod", metadata, spec }));
  const budget = await installation.add({
    apiVersion: "policy/v1",
    kind: "PodDisruptionBudget",
    metadata,
    spec: { selector: { matchLabels: metadata.labels } },
  });
  const { item } = await server.locate(budget);
  let turn = 0;

  async function passMarker(): Promise<void> {
    const healthy = ++turn % 2;
    const conditions = [{ type: "Ready", status: healthy ? "True" : "False" }];
    await server.demand("PATCH", `${pod.item}/status`, { body: { status: { conditions } } });
    await server.demand("PATCH", item, { body: { spec: { minAvailable: turn } } });
    const caughtUp = async () => {
      const { status } = await server.get<StoredBudget>(budget);
      return status.desiredHealthy === turn && status.currentHealthy === healthy;
    };
    await waitFor("the disruption controller", caughtUp, { everyMs: 5 });
  }

  // The second pass covers a budget that the controller had to try again, having read it before an eviction wrote it.
  return async () => {
    await passMarker();
    await passMarker();
  };
}

async function isNewDefinition(server: Server, object: Manifest): Promise<boolean> {
  return (
    object.kind === "CustomResourceDefinition" && !(await server.call("GET", (await server.locate(object)).item)).ok
  );
}

function budgetAnswer({ metadata: { namespace = "", name = "" }, status }: StoredBudget): BudgetAnswer {
  const { expectedPods, currentHealthy, desiredHealthy, disruptionsAllowed } = status;
  const conditions = status.conditions?.map(({ type, status, reason }) => ({ type, status, reason }));
  return { namespace, name, status: { expectedPods, currentHealthy, desiredHealthy, disruptionsAllowed, conditions } };
}

function podsToEvict(snapshot: readonly Manifest[], nodes: readonly string[]): { namespace: string; name: string }[] {
  const stays = ({ metadata }: Manifest) =>
    metadata?.annotations?.["kubernetes.io/config.mirror"] !== undefined ||
    metadata?.ownerReferences?.some((owner) => owner.controller && owner.kind === "DaemonSet");
  return snapshot
    .filter((each) => each.kind === "Pod" && nodes.includes(String(valueAt(each, "spec", "nodeName"))) && !stays(each))
    .map(({ metadata }) => ({ namespace: metadata?.namespace ?? "", name: metadata?.name ?? "" }))
    .sort((left, right) => compareText(left.namespace, right.namespace) || compareText(left.name, right.name));
}

async function evict(server: Server, metadata: { namespace: string; name: string }): Promise<EvictionAnswer> {
  const path = `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}/eviction`;
  const body = { apiVersion: "policy/v1", kind: "Eviction", metadata };
  const { ok, code, message } = await server.call("POST", path, { body });
  return ok ? { ...metadata, allowed: true } : { ...metadata, allowed: false, code, message };
}

/** Builds a case's cluster, evicts the pods of its nodes, and cleans up. The `disruption` controller must be running. */
export async function askDrain(server: Server, questions: DrainQuestions): Promise<DrainCase> {
  const installation = createInstallation(server);
  const objects = inCreationOrder(questions.setup);
  try {
    const isNew = await Promise.all(objects.map((object) => isNewDefinition(server, object)));
    for (const object of objects) if (!isBudget(object)) await installation.add(object);
    for (const object of objects.filter(({ metadata }) => metadata?.annotations?.["lab/terminating"])) {
      await server.demand("DELETE", (await server.locate(object)).item);
    }
    const settle = await controllerBarrier(server, installation);
    await settle();
    if (isNew.includes(true)) await sleep(DISCOVERY_PERIOD_MS + 1000);
    for (const object of objects.filter(isBudget)) await installation.add(object);
    await settle();

    const snapshot: Manifest[] = [];
    const answer: DrainCase["answer"] = { budgets: [], evictions: [] };
    for (const object of objects) {
      const stored = await server.get<StoredBudget>(object);
      const { managedFields, ...metadata } = stored.metadata;
      snapshot.push(isBudget(object) ? object : { ...stored, metadata });
      if (isBudget(object)) answer.budgets.push(budgetAnswer(stored));
    }
    for (const pod of podsToEvict(snapshot, questions.drain)) {
      const eviction = await evict(server, pod);
      answer.evictions.push(eviction);
      if (eviction.allowed) await settle();
    }
    return { ...questions, kubeVersion: server.kubeVersion, snapshot, answer };
  } finally {
    await installation.remove();
  }
}
