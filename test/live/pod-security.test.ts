import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type JsonObject, mergePatch } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { createCluster } from "../../src/index.js";
import { compareAdmission } from "../../tools/control-plane/differential.js";
import { type CaseRequest, type Server, startServer, waitFor } from "../../tools/control-plane/index.js";
import { exactly, onceIn, releasesToTry, sample } from "./security/arbitrary.js";
import { namespaceOf, podOf, runtimeClasses } from "./security/manifests.js";
import { OPEN_POLICY, policyNamed } from "./security/pod-security-policies.js";
import { podTemplates, type Template } from "./security/pods.js";

const PREFIX = "pod-security.kubernetes.io/";
const LEVELS = ["baseline", "restricted", "baseline", "restricted", "privileged"];
const VERSIONS = [
  "latest",
  ...[0, 7, 8, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 99].map((minor) => `v1.${minor}`),
];

function labelsFrom(levels: string[], versions: string[], modes = ["enforce", "warn", "audit"]) {
  const entries = modes.flatMap((mode) => [
    [PREFIX + mode, fc.option(fc.constantFrom(...levels), { nil: undefined, freq: 3 })] as const,
    [`${PREFIX}${mode}-version`, onceIn(2, fc.constantFrom(...versions))] as const,
  ]);
  return fc.record<Record<string, string | undefined>>(Object.fromEntries(entries));
}

const labels = labelsFrom(LEVELS, VERSIONS);
const doubtfulLabels = labelsFrom(
  [...LEVELS, "Baseline", ""],
  ["latest", "v1.30", "v1.5", "1.30", "v1.030", "v2.0", "", `v1.${"9".repeat(19)}`],
);

function workloadOf(kind: string, { metadata: { annotations }, spec }: Template, namespace: string): Manifest {
  const [metadata, labels] = [{ name: "web", namespace }, { app: "web" }];
  const template = { metadata: { labels, annotations }, spec };
  const job = { template: { ...template, spec: { ...spec, restartPolicy: "Never" } } };
  switch (kind) {
    case "PodTemplate":
      return { apiVersion: "v1", kind, metadata, template };
    case "ReplicationController":
      return { apiVersion: "v1", kind, metadata, spec: { template } };
    case "Job":
      return { apiVersion: "batch/v1", kind, metadata, spec: job };
    case "CronJob":
      return { apiVersion: "batch/v1", kind, metadata, spec: { schedule: "@daily", jobTemplate: { spec: job } } };
    default:
      return { apiVersion: "apps/v1", kind, metadata, spec: { selector: { matchLabels: labels }, template } };
  }
}

const WORKLOADS = [
  "Deployment",
  "ReplicaSet",
  "StatefulSet",
  "DaemonSet",
  "Job",
  "CronJob",
  "ReplicationController",
  "PodTemplate",
];

const UPDATES: ((pod: Template) => Pick<CaseRequest, "patch" | "subresource">)[] = [
  () => ({ patch: { metadata: { labels: { changed: "yes" } } } }),
  () => ({ subresource: "status", patch: { status: { message: "changed" } } }),
  () => ({
    subresource: "ephemeralcontainers",
    patch: { spec: { ephemeralContainers: [{ name: "debug", image: "debug:1" }] } },
  }),
  ({ spec }) => ({ patch: { spec: { containers: spec.containers?.map((each) => ({ ...each, image: "app:2" })) } } }),
];

/** Leaves out what the server would add to a stored Pod's containers, or refuse, so that a patch can restate them. */
function storable({ metadata, spec }: Template): Template {
  return JSON.parse(
    JSON.stringify({ metadata, spec: { ...spec, automountServiceAccountToken: false } }).replaceAll(
      "Unmasked",
      "Default",
    ),
  );
}

describe.each(releasesToTry())("Pod Security on %s", (version) => {
  let server: Server;
  let common: Manifest[];
  beforeAll(async () => {
    server = await startServer({ version });
    common = [...runtimeClasses(), ...(server.minor === 24 ? [policyNamed("open", OPEN_POLICY)] : [])];
  });
  afterAll(() => server.stop());

  test("Pods and workloads get the server's refusals and warnings", async () => {
    const request = fc.record({
      template: podTemplates(server.minor),
      at: fc.nat(29),
      kind: onceIn(4, fc.constantFrom(...WORKLOADS)),
    });
    for (const round of sample(fc.record({ labels: exactly(30, labels), requests: exactly(250, request) }), 1)) {
      const setup = [...common, ...round.labels.map((each, i) => namespaceOf(`space-${i}`, each))];
      const requests = round.requests.map(({ template, at, kind }, i) => {
        const namespace = `space-${at}`;
        const object = kind ? workloadOf(kind, template, namespace) : podOf(template, { name: "web", namespace });
        return { name: `${object.kind} ${i}`, object };
      });
      const { differences, recorded } = await compareAdmission(server, { setup, requests });
      expect(differences).toEqual([]);
      const said = recorded.requests.map(({ answer }) => [answer.message, ...answer.warnings].join());
      expect(said.filter((text) => text.includes("violates PodSecurity")).length).toBeGreaterThan(20);
      expect(said.filter((text) => text.includes("would violate PodSecurity")).length).toBeGreaterThan(20);
    }
  });

  test("an update is looked at again only if it brings an image or a container", async () => {
    const setup = [...common, namespaceOf("warned", { [`${PREFIX}warn`]: "restricted" })];
    const requests = sample(podTemplates(server.minor), 10).flatMap((sampled, i) => {
      const template = storable(sampled);
      const existing = podOf(template, { name: `pod-${i}`, namespace: "warned" });
      return UPDATES.map(
        (update, j): CaseRequest => ({
          name: `pod ${i}, update ${j}`,
          operation: "UPDATE",
          existing,
          ...update(template),
        }),
      );
    });
    const { differences, recorded } = await compareAdmission(server, { setup, requests });
    expect(differences).toEqual([]);
    expect(recorded.requests.some(({ answer }) => answer.warnings.join().includes("PodSecurity"))).toBe(true);
  });

  test("a Namespace's labels are validated", async () => {
    const requests = sample(doubtfulLabels, 40).map((each, i) => ({
      name: `labels ${i}`,
      object: namespaceOf("new", each),
    }));
    const { differences, recorded } = await compareAdmission(server, { setup: [], requests });
    expect(differences).toEqual([]);
    expect(new Set(recorded.requests.map(({ answer }) => answer.allowed)).size).toBe(2);
  });

  /** The plugin lists Pods from a cache that fills in order, so once it has a later Pod it has them all. */
  async function pluginSeesPods(): Promise<void> {
    const spec = { containers: [{ name: "app", image: "app" }] };
    await server.create({ apiVersion: "v1", kind: "Pod", metadata: { name: "marker" }, spec });
    const body = { metadata: { labels: { [`${PREFIX}enforce`]: "restricted" } } };
    await waitFor("Pod Security to see the Pods", async () => {
      const { warnings } = await server.call("PATCH", "/api/v1/namespaces/default?dryRun=All", { body });
      return warnings.some((warning) => warning.startsWith("marker"));
    });
  }

  test("a change of level warns of the existing Pods", async () => {
    for (const object of common) await server.apply(object);
    let oldObject: Manifest = await server.create(namespaceOf("busy"));
    await server.create({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default", namespace: "busy" } });
    await sleep(300);
    const pods = [];
    for (const [i, template] of sample(podTemplates(server.minor), 12).slice(0, 20).entries()) {
      pods.push(await server.create(podOf(storable(template), { name: `pod-${i}`, namespace: "busy" })));
    }
    await pluginSeesPods();
    const cluster = createCluster(pods, { kubeVersion: version });

    let warned = 0;
    for (const next of sample(labelsFrom(LEVELS, ["latest", "v1.18", "v1.24"], ["enforce"]), 20)) {
      const cleared: JsonObject = { [`${PREFIX}enforce`]: null, [`${PREFIX}enforce-version`]: null };
      const object = mergePatch(oldObject, { metadata: { labels: { ...cleared, ...next } } }) as Manifest;
      const { body, warnings } = await server.call<Manifest>("PUT", "/api/v1/namespaces/busy", { body: object });
      expect(cluster.admit({ operation: "UPDATE", object, oldObject }).warnings).toEqual(warnings);
      warned += Math.sign(warnings.length);
      oldObject = body;
    }
    expect(warned).toBeGreaterThan(3);
  });
});
