// An application that kubectl has applied and controllers have worked on, read with `--live` and from its snapshot.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { valueAt } from "../../src/api/json.js";
import {
  createCluster,
  type Manifest,
  memoryHost,
  readManifests,
  runCheck,
  runDrain,
  runSnapshot,
} from "../../src/index.js";
import { liveCluster } from "../../src/node.js";
import { installFromCondaForge, type Server, startServer, waitFor } from "../../tools/control-plane/index.js";
import { kadmit } from "../cli/kadmit.js";
import { configMap, documents, policy } from "../cli/manifests.js";
import { reverseProxy } from "./reverse-proxy.js";

const SHOP = readFileSync("test/snapshot/shop.yaml", "utf8");
const CONTROLLERS = ["deployment", "replicaset", "job", "disruption", "resourcequota", "persistentvolume-binder"];
const BROKEN_API: Manifest = {
  apiVersion: "apiregistration.k8s.io/v1",
  kind: "APIService",
  metadata: { name: "v1.down.example.com" },
  spec: {
    group: "down.example.com",
    version: "v1",
    groupPriorityMinimum: 1,
    versionPriority: 1,
    service: { namespace: "shop", name: "missing" },
  },
};
let kubectl: string;
let server: Server;
let snapshot: string;

const live = (kubeconfig = server.kubeconfig) => liveCluster({ kubeconfig });
const take = async (kubeconfig?: string) => (await runSnapshot({ live: live(kubeconfig) })).documents.join("");

beforeAll(async () => {
  kubectl = join(await installFromCondaForge("kubectl-1.34.3", "kubernetes-client=1.34.3"), "kubectl");
  server = await startServer({ controllers: CONTROLLERS });
  const run = (args: string[], input = "") =>
    execFileSync(kubectl, ["--kubeconfig", server.kubeconfig, "--cache-dir=", ...args], { input, encoding: "utf8" });
  await server.create({ apiVersion: "v1", kind: "Node", metadata: { name: "node-a" } });
  // The quota refuses all that it counts until its controller has seen it.
  await waitFor("kubectl to apply it all", async () => {
    try {
      return run(["apply", "-f", "-"], SHOP);
    } catch {
      return undefined;
    }
  });
  await server.create(BROKEN_API);
  await waitFor("the controllers to settle", async () => {
    const [before, after] = [await take(), await take()];
    snapshot = after;
    const objects = readManifests(after);
    const isBound = objects.some(
      (each) => each.kind === "PersistentVolumeClaim" && valueAt(each, "status", "phase") === "Bound",
    );
    const quota = objects.find(({ kind }) => kind === "ResourceQuota");
    return before === after && isBound && valueAt(quota, "status", "used", "pods") === "3";
  });
  // How the stored sample was made.
  if (process.env.KADMIT_SAVE) {
    const omit = ["--omit", "ClusterRole", "--omit", "FlowSchema", "--omit", "APIService"];
    writeFileSync(
      join(process.env.KADMIT_SAVE, "snapshot.yaml"),
      kadmit(["snapshot", "--kubeconfig", server.kubeconfig, ...omit]).stdout,
    );
  }
});
afterAll(() => server?.stop());

/** The report of `--live`, once that of the snapshot has been found equal. */
async function checkBoth(files: Record<string, string>, settings: Parameters<typeof runCheck>[0]) {
  const host = memoryHost({ ...files, "snapshot.yaml": snapshot });
  const fromLive = await runCheck({ ...settings, live: live() }, host);
  const fromFile = await runCheck({ ...settings, policies: ["snapshot.yaml", ...(settings.policies ?? [])] }, host);
  expect(JSON.stringify(fromFile, null, 1).replaceAll("from the snapshot", "from the cluster")).toBe(
    JSON.stringify(fromLive, null, 1),
  );
  return fromLive;
}

const denials = ({ results }: Awaited<ReturnType<typeof runCheck>>) =>
  results.flatMap(({ allowed, kind, name }) => (allowed ? [] : `${kind} ${name}`));

test.each([undefined, "client"] as const)("unchanged manifests are all admitted updates: --apply %s", async (apply) => {
  const report = await checkBoth({ "shop.yaml": SHOP }, { paths: ["shop.yaml"], apply });
  expect([denials(report), report.errors]).toEqual([[], []]);
  expect(report.results.filter(({ operation, podOf }) => operation !== "UPDATE" && !podOf)).toEqual([]);
});

test("a move to server-side apply gets the conflicts that kubectl gets", async () => {
  const { results } = await checkBoth({ "shop.yaml": SHOP }, { paths: ["shop.yaml"], apply: "server" });
  const args = [
    "--kubeconfig",
    server.kubeconfig,
    "--cache-dir=",
    "apply",
    "--server-side",
    "--dry-run=server",
    "-f",
    "-",
  ];
  const { stderr } = spawnSync(kubectl, args, { input: SHOP, encoding: "utf8" });
  const conflicts = stderr.match(/^Apply failed with.*/gm) ?? [];
  expect(conflicts).not.toEqual([]);
  expect(results.flatMap(({ allowed, message }) => (allowed ? [] : message))).toEqual(conflicts);
});

test("changed manifests get the same answers, in memory too", async () => {
  const changed = SHOP.replace("replicas: 2", "replicas: 1").replace(
    "name: data, namespace: shop",
    "name: data, namespace: nowhere",
  );
  const report = await checkBoth({ "shop.yaml": changed }, { paths: ["shop.yaml"] });
  expect(denials(report)).toEqual(["PersistentVolumeClaim data", "Deployment web"]);
  expect(createCluster(readManifests(snapshot)).check(readManifests(changed, { file: "shop.yaml" }))).toEqual(report);
});

test("an audit gets the same answers, and outlives an aggregated API that is down", async () => {
  const named = documents(
    ...policy("named", [{ expression: "object.metadata.name != 'settings'" }], { resource: "configmaps" }),
  );
  const report = await checkBoth({ "p.yaml": named }, { policies: ["p.yaml"] });
  expect([denials(report), report.errors]).toEqual([["ConfigMap settings"], []]);
  expect(report.notes).toMatchObject([
    { code: "live-unreadable", message: expect.stringContaining("down.example.com/v1") },
  ]);
});

test("a drain gets the same answer", async () => {
  const host = memoryHost({ "snapshot.yaml": snapshot });
  const report = await runDrain({ live: live(), nodes: ["node-a"] }, host);
  expect(report.evictions).toHaveLength(2);
  expect(await runDrain({ paths: ["snapshot.yaml"], nodes: ["node-a"] }, host)).toEqual(report);
});

test("the command writes the same, though leases are renewed, and no Secret's value", async () => {
  const lease = "/apis/coordination.k8s.io/v1/namespaces/kube-system/leases";
  const { items } = await server.demand<{ items: Manifest[] }>("GET", lease);
  const renewal = { spec: { renewTime: "2040-01-01T00:00:00.000000Z" } };
  await server.demand("PATCH", `${lease}/${items[0]?.metadata?.name}?fieldManager=kube-apiserver`, { body: renewal });
  const { code, stdout, stderr } = kadmit(["snapshot", "--kubeconfig", server.kubeconfig]);
  expect([code, stdout]).toEqual([0, snapshot]);
  expect(stderr).toContain("The snapshot lacks the kinds of down.example.com/v1");
  for (const value of ["correct-horse", btoa("correct-horse"), "battery-staple", "eyJhdXRocyI6", "6f1ed002"]) {
    expect(stdout).not.toContain(value);
  }
});

test("a snapshot of one namespace knows that it lacks the others", async () => {
  const narrow = (await runSnapshot({ live: live(), namespaces: ["shop"] })).documents.join("");
  const host = memoryHost({ "a.yaml": documents(configMap("a")), "snapshot.yaml": narrow });
  const unchecked = async (namespace: string) =>
    (await runCheck({ paths: ["a.yaml"], policies: ["snapshot.yaml"], namespace }, host)).summary.unchecked > 0;
  expect([await unchecked("shop"), await unchecked("default")]).toEqual([false, true]);
});

test("what the server refuses is recorded, and without the policies there is no snapshot", async () => {
  const proxy = await reverseProxy(server);
  const refusing = (resource: string) => (proxy.intercept = ({ url }) => url?.includes(`/${resource}?`) && [403, "no"]);
  refusing("limitranges");
  const host = memoryHost({ "shop.yaml": SHOP, "snapshot.yaml": await take(proxy.kubeconfig) });
  const { notes } = await runCheck({ paths: ["shop.yaml"], policies: ["snapshot.yaml"] }, host);
  expect(notes).toContainEqual(
    expect.objectContaining({ code: "live-unreadable", message: expect.stringContaining("limitranges") }),
  );

  refusing("validatingadmissionpolicies");
  expect(await runSnapshot({ live: live(proxy.kubeconfig) })).toMatchObject({ documents: [], errors: [{}] });
});

test("an emulated version answers, with the gates that the server has switched", async () => {
  const older = await startServer({
    policyFeatures: false,
    flags: ["--emulated-version=1.33", "--feature-gates=ImageVolume=true"],
  });
  onTestFinished(older.stop);
  const volumes = [{ name: "v", image: { reference: "a" } }];
  const spec = { volumes, resources: { limits: { cpu: "1" } }, containers: [{ name: "a", image: "a" }] };
  const pod = { apiVersion: "v1", kind: "Pod", metadata: { name: "a" }, spec };
  const host = memoryHost({ "pod.yaml": documents(pod), "snapshot.yaml": await take(older.kubeconfig) });
  expect(
    valueAt(
      await older.demand("POST", "/api/v1/namespaces/default/pods?dryRun=All", { body: pod }),
      "spec",
      "resources",
    ),
  ).toBeUndefined();
  for (const state of [{ live: live(older.kubeconfig) }, { policies: ["snapshot.yaml"] }]) {
    const { kubeVersion, results } = await runCheck({ ...state, paths: ["pod.yaml"], showObjects: true }, host);
    expect([kubeVersion, results[0]?.allowed, valueAt(results[0]?.object, "spec", "resources")]).toEqual([
      "1.33",
      true,
      undefined,
    ]);
    expect(valueAt(results[0]?.object, "spec", "volumes", 0, "image", "reference")).toBe("a");
  }
});
