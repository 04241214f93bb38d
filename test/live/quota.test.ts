// Quotas, against a server whose controllers count the usage and make the Pods.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cloneJson, type JsonObject, valueAt } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { createCluster } from "../../src/index.js";
import { compareAdmission } from "../../tools/control-plane/differential.js";
import { type CaseRequest, type Server, startServer, waitFor } from "../../tools/control-plane/index.js";
import { type Dice, roll } from "./policies/dice.js";
import { releasesToTry } from "./policies/releases.js";

const object = (
  kind: string,
  name: string,
  namespace: string | undefined,
  rest: JsonObject,
  apiVersion = "v1",
): Manifest => cloneJson({ apiVersion, kind, metadata: { name, namespace }, ...rest });

const CLASSES = [
  object("PriorityClass", "high", undefined, { value: 10 }, "scheduling.k8s.io/v1"),
  object(
    "RuntimeClass",
    "heavy",
    undefined,
    { handler: "a", overhead: { podFixed: { cpu: "250m", memory: "64Mi" } } },
    "node.k8s.io/v1",
  ),
];

/** Older releases would not store resources for a whole Pod. */
function randomPod(dice: Dice, isStored: boolean): JsonObject {
  const resources = () => ({
    requests: dice.maybe(
      { cpu: dice.pick(["0", "100m", "1"]), memory: dice.maybe("128Mi", 90), "ephemeral-storage": dice.maybe("1Gi") },
      70,
    ),
    limits: dice.maybe(
      { cpu: "1500m", memory: dice.pick(["256Mi", "1Gi"]), "example.com/gpu": dice.maybe("1", 30) },
      80,
    ),
  });
  const term = { topologyKey: "zone", namespaceSelector: dice.maybe({}) };
  return {
    containers: dice.several(1, 2, (i) => ({ name: `app-${i}`, image: "app:1", resources: resources() })),
    initContainers: dice.several(0, 2, (i) => ({
      name: `init-${i}`,
      image: "app:1",
      resources: resources(),
      restartPolicy: dice.maybe("Always"),
    })),
    resources: dice.maybe({ limits: { cpu: "8", memory: "8Gi" } }, isStored ? 0 : 10),
    activeDeadlineSeconds: dice.maybe(600, 30),
    priorityClassName: dice.maybe("high", 40),
    runtimeClassName: dice.maybe("heavy", 20),
    affinity: dice.maybe({ podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } }, 30),
  };
}

function randomObject(dice: Dice, name: string, namespace: string): Manifest {
  const kind = dice.pick(["Pod", "Pod", "Pod", "Service", "PersistentVolumeClaim", "Secret"]);
  const type = dice.pick(["ClusterIP", "NodePort", "LoadBalancer"]);
  const specs: Record<string, JsonObject> = {
    Pod: randomPod(dice, name !== "new"),
    Service: {
      type,
      ports: dice.several(1, 3, (i) => ({ name: `p${i}`, port: 80 + i })),
      allocateLoadBalancerNodePorts: type === "LoadBalancer" ? dice.maybe(false) : undefined,
    },
    PersistentVolumeClaim: {
      accessModes: ["ReadWriteOnce"],
      storageClassName: dice.maybe("fast"),
      resources: { requests: { storage: dice.pick(["1Gi", "1536Mi", "5Gi"]) } },
    },
  };
  return object(kind, name, namespace, { spec: specs[kind] });
}

const POD_LIMITS = { pods: "3", cpu: "4", "requests.memory": "2Gi", "limits.cpu": "9", "limits.memory": "5Gi" };
const OTHER_LIMITS = {
  "count/pods": "4",
  "requests.example.com/gpu": "2",
  "requests.ephemeral-storage": "3Gi",
  "services.nodeports": "2",
  "services.loadbalancers": "1",
  secrets: "1",
  "requests.storage": "6Gi",
  "fast.storageclass.storage.k8s.io/persistentvolumeclaims": "1",
};
const SCOPES: JsonObject[] = [
  ...["Terminating", "NotTerminating", "NotBestEffort", "CrossNamespacePodAffinity", "PriorityClass"].map(
    (scopeName) => ({ scopeName, operator: "Exists" }),
  ),
  { scopeName: "PriorityClass", operator: "DoesNotExist" },
  { scopeName: "PriorityClass", operator: "In", values: ["high"] },
  { scopeName: "PriorityClass", operator: "NotIn", values: ["high"] },
];

interface Scenario {
  readonly setup: Manifest[];
  readonly requests: CaseRequest[];
}

function namespaceWith(dice: Dice, namespace: string, hard: JsonObject, scope?: JsonObject): Manifest[] {
  return [
    object("Namespace", namespace, undefined, {}),
    ...dice.several(2, 6, (i) => randomObject(dice, `held-${i}`, namespace)),
    object("ResourceQuota", "team", namespace, {
      spec: { hard, scopeSelector: scope && { matchExpressions: [scope] } },
    }),
  ];
}

function randomCreates(dice: Dice, index: number): Scenario {
  const namespace = `create-${index}`;
  const scope = dice.maybe(dice.pick(SCOPES));
  const hard = Object.fromEntries(dice.some(Object.entries({ ...POD_LIMITS, ...(scope ? {} : OTHER_LIMITS) }), 2));
  return {
    setup: namespaceWith(dice, namespace, hard, scope),
    requests: dice.several(25, 25, (i) => ({
      name: `${namespace} ${i}`,
      object: randomObject(dice, "new", namespace),
    })),
  };
}

/** One in a namespace, since a request tells kadmit only of its own stored object. */
function randomUpdate(dice: Dice, index: number): Scenario {
  const namespace = `update-${index}`;
  const update = (existing: Manifest, spec: JsonObject): CaseRequest[] => [
    { name: namespace, operation: "UPDATE", existing, patch: { spec } },
  ];
  if (index % 2 === 0) {
    const service = object("Service", "old", namespace, {
      spec: { type: "NodePort", ports: [{ name: "a", port: 80 }] },
    });
    const ports = [80, 81].map((port) => ({ name: `p${port}`, port }));
    return {
      setup: namespaceWith(dice, namespace, { "services.nodeports": dice.pick(["1", "4"]) }),
      requests: update(service, { ports }),
    };
  }
  return {
    setup: namespaceWith(
      dice,
      namespace,
      { pods: dice.pick(["0", "1"]) },
      { scopeName: "Terminating", operator: "Exists" },
    ),
    requests: update(object("Pod", "old", namespace, { spec: randomPod(dice, true) }), { activeDeadlineSeconds: 60 }),
  };
}

function deployment(namespace: string, replicas: number, cpu: string): Manifest {
  const labels = { app: "web" };
  const template = {
    metadata: { labels },
    spec: { containers: [{ name: "app", image: "app:1", resources: { requests: { cpu } } }] },
  };
  return object(
    "Deployment",
    "web",
    namespace,
    { spec: { replicas, selector: { matchLabels: labels }, template } },
    "apps/v1",
  );
}

describe.each(releasesToTry("1.30"))("Kubernetes %s", (version) => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer({ version, controllers: ["resourcequota", "deployment", "replicaset"] });
  });
  afterAll(() => server?.stop());

  test("answers random requests under random quotas as the server does", async () => {
    const namespaces = [...roll(8, randomCreates), ...roll(2, randomUpdate)];
    const setup = [...CLASSES, ...namespaces.flatMap((each) => each.setup)];
    const requests = namespaces.flatMap((each) => each.requests);
    const { differences, recorded } = await compareAdmission(server, { setup, requests, keepObjects: false });
    expect(differences).toEqual([]);
    const exceeding = recorded.requests.filter(({ answer }) => answer.message?.includes("exceeded quota"));
    expect(exceeding.length).toBeGreaterThan(requests.length / 20);
  });

  /** Gives the quota once the controller has counted it. */
  async function namespaceWithThreeCpus(namespace: string): Promise<Manifest> {
    const quota = object("ResourceQuota", "team", namespace, { spec: { hard: { "requests.cpu": "3" } } });
    for (const each of [
      object("Namespace", namespace, undefined, {}),
      object("ServiceAccount", "default", namespace, {}),
      quota,
    ])
      await server.apply(each);
    await waitFor("the quota's status", async () => valueAt(await server.get(quota), "status", "used") !== undefined);
    return quota;
  }

  /** Waits until the Deployment has so many Pods, and reports this of the next. */
  async function expectStuck(web: Manifest, replicas: number, message: string | undefined): Promise<void> {
    const shortage = /exceeded quota: [^)]*/.exec(message ?? "")?.[0];
    expect(shortage).toBeDefined();
    await waitFor(`${replicas} Pods, and "${shortage}"`, async () => {
      const status = valueAt(await server.get(web), "status");
      return valueAt(status, "replicas") === replicas && JSON.stringify(status).includes(`${shortage}"`);
    });
  }

  test("a Deployment starts as many Pods as kadmit says", async () => {
    const quota = await namespaceWithThreeCpus("short");
    const web = deployment("short", 5, "900m");
    const pod = createCluster([quota], { kubeVersion: version }).check([web]).results[1];
    expect(pod?.findings.at(-1)?.message).toMatch(/^only 3 of 5 Pods/);
    await server.apply(web);
    await expectStuck(web, 3, pod?.message);
  });

  test("a rollout stalls where kadmit says that its surge does not fit", async () => {
    const quota = await namespaceWithThreeCpus("full");
    const [before, after] = [deployment("full", 3, "1"), deployment("full", 3, "900m")];
    await server.apply(before);
    await waitFor("the Pods", async () => valueAt(await server.get(quota), "status", "used", "requests.cpu") === "3");
    const cluster = createCluster([(await server.get(quota)) as Manifest], { kubeVersion: version });
    const note = cluster
      .check([after], { previous: [before] })
      .results[1]?.notes.find(({ code }) => code === "quota-surge");
    expect(note?.message).toContain("would never finish");
    await server.apply(after);
    await expectStuck(after, 3, note?.message);
  });
});
