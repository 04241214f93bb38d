// How a run adds up under a quota. What the server says of one request is in test/cases/quota.
import { describe, expect, test } from "vitest";
import { type CheckReport, createCluster, type JsonObject, type Manifest } from "../../src/index.js";
import { configMap } from "./manifests.js";

function quota(hard: JsonObject, used?: JsonObject): Manifest {
  return {
    apiVersion: "v1",
    kind: "ResourceQuota",
    metadata: { name: "team" },
    spec: { hard },
    status: used && { hard, used },
  };
}

function workload(
  name: string,
  replicas: number,
  cpu: string | undefined,
  more: JsonObject = {},
  kind = "Deployment",
): Manifest {
  const labels = { app: name };
  const containers = [{ name: "main", image: "app:1", resources: { requests: cpu ? { cpu } : {} } }];
  const spec = {
    replicas,
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers } },
    ...more,
  };
  return { apiVersion: "apps/v1", kind, metadata: { name }, spec };
}

const denials = ({ results }: CheckReport): string[] =>
  results.flatMap(({ findings }) => findings.filter(({ action }) => action === "deny").map(({ message }) => message));
const notesOf = ({ results }: CheckReport, code: string): string[] =>
  results.flatMap(({ notes }) => notes.filter((note) => note.code === code).map(({ message }) => message));

const THREE_CPUS = quota({ "requests.cpu": "3" });
const FULL = quota({ "requests.cpu": "3" }, { "requests.cpu": "3" });

describe("a workload's Pods", () => {
  test("count with their replicas", () => {
    const report = createCluster([THREE_CPUS]).check([workload("web", 5, "1")]);
    const refusal = expect.stringMatching(
      /^pods "web-.*" is forbidden: exceeded quota: team, requested: requests.cpu=1, used: requests.cpu=3, limited: requests.cpu=3$/,
    );
    expect(report.results).toMatchObject([{ allowed: true }, { allowed: false, code: 403, message: refusal }]);
    expect(denials(report)).toEqual([expect.stringMatching(/^only 3 of 5 Pods can start: pods /)]);
  });

  test("are counted at once, however many there are", () => {
    const report = createCluster([quota({ pods: "1000000000" })]).check([workload("web", 2_000_000_000, "1")]);
    expect(denials(report)[0]).toMatch(/^only 1000000000 of 2000000000 Pods/);
  });

  test("must name their resources in init containers too", () => {
    const main = { name: "main", image: "app:1", resources: { limits: { cpu: "500m", memory: "256Mi" } } };
    const spec = { initContainers: [{ name: "wait", image: "wait:1" }], containers: [main] };
    const web = workload("web", 1, undefined, { template: { metadata: { labels: { app: "web" } }, spec } });
    expect(denials(createCluster([quota({ "limits.cpu": "8", "limits.memory": "8Gi" })]).check([web]))).toEqual([
      expect.stringContaining("failed quota: team: must specify limits.cpu for: wait; limits.memory for: wait"),
    ]);
  });

  test("get a LimitRange's defaults, also where the workload is given as state", () => {
    const limits = [{ type: "Container", defaultRequest: { cpu: "1" } }];
    const range = { apiVersion: "v1", kind: "LimitRange", metadata: { name: "defaults" }, spec: { limits } };
    const cluster = createCluster([THREE_CPUS, range, workload("old", 2, undefined)]);
    expect(denials(cluster.check([workload("web", 2, undefined)]))[0]).toMatch(/^only 1 of 2 Pods/);
  });

  test("are not counted again where they are given beside it", () => {
    const ownerReferences = [
      { apiVersion: "apps/v1", kind: "ReplicaSet", name: "old-5d8f", uid: "1", controller: true },
    ];
    const containers = [{ name: "main", image: "app:1", resources: { requests: { cpu: "1" } } }];
    const pod = {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: "old-5d8f-a", ownerReferences },
      spec: { containers },
    };
    const web = workload("web", 3, "1");
    expect(denials(createCluster([THREE_CPUS, workload("old", 1, "1"), pod]).check([web]))[0]).toMatch(/^only 2 of 3/);
    expect(denials(createCluster([THREE_CPUS, pod]).check([web]))[0]).toMatch(/^only 2 of 3/);
    expect(denials(createCluster([THREE_CPUS]).check([workload("old", 3, "1"), pod]))).toEqual([]);
  });

  test("bring the claims of a StatefulSet", () => {
    const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "4Gi" } } };
    const set = workload("db", 3, "1", { volumeClaimTemplates: [{ metadata: { name: "data" }, spec }] }, "StatefulSet");
    expect(denials(createCluster([quota({ "requests.storage": "10Gi" })]).check([set]))).toEqual([
      'only 2 of 3 Pods can start: persistentvolumeclaims "data-db-2" is forbidden: exceeded quota: team, requested: requests.storage=4Gi, used: requests.storage=8Gi, limited: requests.storage=10Gi',
    ]);
  });

  test("of a Job take turns, and leave their room to others", () => {
    const containers = [{ name: "main", image: "app:1", resources: { requests: { cpu: "1" } } }];
    const spec = { parallelism: 5, template: { spec: { containers, restartPolicy: "Never" } } };
    const job = { apiVersion: "batch/v1", kind: "Job", metadata: { name: "load" }, spec };
    const report = createCluster([THREE_CPUS]).check([job, workload("web", 3, "1")]);
    expect(denials(report)).toEqual([]);
    expect(notesOf(report, "quota-surge")).toEqual([expect.stringContaining("can run only 3 of 5 Pods at a time")]);
    expect(denials(createCluster([FULL]).check([job]))[0]).toMatch(/^none of 5 Pods can start/);
  });
});

describe("the objects of one run", () => {
  test("may fit one by one and not together", () => {
    const cluster = createCluster([quota({ "requests.cpu": "3", configmaps: "1" })]);
    const report = cluster.check([workload("a", 2, "1"), workload("b", 2, "1"), configMap("a"), configMap("b")]);
    expect(report.results.map(({ allowed }) => allowed)).toEqual([true, true, true, false, true, false]);
  });

  test("count once each, however often they are given", () => {
    const objects = [workload("a", 3, "1"), configMap("a")];
    const cluster = createCluster([quota({ "requests.cpu": "3", configmaps: "1" }), ...objects]);
    expect(denials(cluster.check([...objects, ...objects]))).toEqual([]);
  });

  test("take nothing if they are refused", () => {
    const report = createCluster([quota({ configmaps: "1" })]).check([configMap("Not a name"), configMap("b")]);
    expect(report.results.map(({ allowed }) => allowed)).toEqual([false, true]);
  });

  test("leave no trace in the cluster", () => {
    const cluster = createCluster([quota({ configmaps: "1" })]);
    for (const name of ["a", "b"]) {
      expect(denials(cluster.check([configMap(name)]))).toEqual([]);
      expect(cluster.admit(configMap(`${name}2`)).allowed).toBe(true);
    }
  });

  test("come under a quota that the run itself raises, with the usage that the cluster knows", () => {
    const report = createCluster([FULL]).check([workload("web", 3, "1"), quota({ "requests.cpu": "5" })]);
    expect(denials(report)[0]).toMatch(/^only 2 of 3 .* used: requests.cpu=5/);
  });

  test("are not fully checked if they take room, and the usage is only that of the objects at hand", () => {
    const web = workload("web", 2, "1");
    const unchecked = (state: Manifest, after: Manifest, previous: Manifest[] = [], complete = false) => {
      const report = createCluster([state], { complete }).check([after], { previous });
      expect(notesOf(report, "quota-usage-assumed")).toHaveLength(report.summary.unchecked);
      return report.summary.unchecked;
    };
    expect(unchecked(THREE_CPUS, web)).toBe(1);
    expect(unchecked(THREE_CPUS, web, [workload("web", 1, "1")])).toBe(1);
    expect(unchecked(quota({ configmaps: "3" }), configMap("a"))).toBe(1);

    expect(unchecked(THREE_CPUS, web, [web])).toBe(0);
    expect(unchecked(THREE_CPUS, web, [], true)).toBe(0);
    expect(unchecked(THREE_CPUS, workload("web", 4, "1"))).toBe(0);
    expect(unchecked(quota({ "requests.cpu": "3" }, { "requests.cpu": "1" }), web)).toBe(0);
  });
});

describe.each([THREE_CPUS, FULL])("an update under a quota with the status $status.used", (team) => {
  const update = (before: Manifest[], after: Manifest[]) => createCluster([team]).check(after, { previous: before });
  const web = workload("web", 3, "1");

  test("is charged only for what it adds", () => {
    expect(denials(update([web], [web]))).toEqual([]);
    expect(denials(update([web], [workload("web", 4, "1")]))[0]).toMatch(/^only 3 of 4/);
    expect(denials(update([web], [workload("web", 3, "1500m")]))[0]).toMatch(/^only 2 of 3/);
  });

  test("may take the room that a later one gives up", () => {
    expect(denials(update([web], [workload("api", 2, "1"), workload("web", 1, "1")]))).toEqual([]);
    expect(denials(update([web], [workload("api", 3, "1"), workload("web", 1, "1")]))).toEqual([
      expect.stringMatching(/^only 2 of 3/),
    ]);
  });

  test("may take the room of one that is pruned, and of no other", () => {
    const check = (after: Manifest[], prune: boolean) =>
      denials(createCluster([team]).check(after, { previous: [web], prune }));
    const renamed = workload("shop", 3, "1");
    expect(check([renamed], true)).toEqual([]);
    expect(check([renamed], false)).toEqual([expect.stringMatching(/^none of 3/)]);
    expect(check([renamed, web], true)).toEqual([expect.stringMatching(/^none of 3/)]);
  });

  test("gets a note, and no warning, if its surge does not fit", () => {
    const surgeOf = (strategy?: JsonObject) => {
      const report = update([web], [workload("web", 3, "900m", { strategy })]);
      expect(report.results).toMatchObject([1, 2].map(() => ({ allowed: true, warnings: [] })));
      return notesOf(report, "quota-surge");
    };
    expect(surgeOf()).toEqual([expect.stringContaining("would never finish")]);
    expect(surgeOf({ rollingUpdate: { maxUnavailable: 1 } })).toEqual([expect.stringContaining("would be slower")]);
    expect(surgeOf({ rollingUpdate: { maxUnavailable: 1, maxSurge: 0 } })).toEqual([]);
    expect(surgeOf({ type: "Recreate" })).toEqual([]);
    expect(notesOf(update([web], [web]), "quota-surge")).toEqual([]);
  });
});
