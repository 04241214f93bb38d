// What can be asked of the newest real server about the releases that come after it.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type CheckReport, type Manifest, memoryHost, runCheck, runSnapshot } from "../../src/index.js";
import { liveCluster } from "../../src/node.js";
import { NEWEST, NEWEST_VERIFIED, parseRelease } from "../../src/releases/release.js";
import { RELEASES, type Server, scaled, startServer } from "../../tools/control-plane/index.js";
import { askSlips } from "../../tools/slips/ask.js";
import { addToTally, describeCauses, emptyTally } from "../../tools/slips/tally.js";

/** The gates that the newest server has switched off, and that the newest release has on. */
const LATER_GATES = [...NEWEST_VERIFIED.gates]
  .filter(([name, { state, on }]) => !on && /^(alpha|beta-off)$/.test(state) && NEWEST.gates.get(name)?.on)
  .map(([name]) => `${name}=true`)
  .join();

async function gatesShownBy(server: Server): Promise<Record<string, boolean>> {
  const api = await liveCluster({ kubeconfig: server.kubeconfig }).open();
  const { AllAlpha, AllBeta, ...gates } = (await api.gates()) ?? {};
  return gates;
}

function gatesOf(version: string, featureGates?: string): Record<string, boolean> {
  const { gates, switched } = parseRelease(version, featureGates);
  const present = [...gates].filter(([, { state }]) => state !== "removed");
  return Object.fromEntries(present.map(([name, { on }]) => [name, switched.get(name) ?? on]));
}

// Older servers do not show their gates.
const SHOWING_GATES = Object.keys(RELEASES).filter((version) => !["1.24", "1.25"].includes(version));

test.for(SHOWING_GATES.slice(-scaled(1), -1))("the gates of %s are the server's", async (version) => {
  const server = await startServer({ version, policyFeatures: false });
  onTestFinished(server.stop);
  expect(gatesOf(version)).toEqual(await gatesShownBy(server));
});

describe("with the later releases' gates on", () => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer({ flags: [`--feature-gates=${LATER_GATES}`] });
  });
  afterAll(() => server.stop());

  test("the server shows the gates that kadmit expects", async () => {
    expect(LATER_GATES).toContain("ImageVolume=true");
    expect(gatesOf(server.kubeVersion, LATER_GATES)).toEqual(await gatesShownBy(server));
  });

  test("slips get the server's answers", async () => {
    const tally = emptyTally();
    for await (const recorded of askSlips(server, { count: scaled(1000) })) {
      addToTally(tally, { ...recorded, featureGates: LATER_GATES });
    }
    expect(describeCauses(tally)).toEqual([]);
    expect(tally.refused).toBeGreaterThan(tally.compared / 4);
  });
});

test("an upgrade is judged for a whole cluster, and for its snapshot", async () => {
  const beta = "networking.k8s.io/v1beta1";
  const server = await startServer({ flags: [`--runtime-config=${beta}=true`] });
  onTestFinished(server.stop);
  const objects: Manifest[] = [
    { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "unaffected" } },
    {
      apiVersion: "v1",
      kind: "Service",
      metadata: { name: "external" },
      spec: { ports: [{ port: 80 }], externalIPs: ["192.0.2.1"] },
    },
    {
      apiVersion: "networking.k8s.io/v1",
      kind: "NetworkPolicy",
      metadata: { name: "host-bits" },
      spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: "10.0.0.1/8" } }] }] },
    },
    { apiVersion: beta, kind: "ServiceCIDR", metadata: { name: "beta" }, spec: { cidrs: ["10.200.0.0/24"] } },
  ];
  for (const object of objects) await server.apply(object);

  const news = ({ results }: CheckReport) =>
    Object.fromEntries(
      results.map(({ name, findings, warnings, notes }) => [
        name,
        [...[...findings, ...notes].map(({ message }) => message), ...warnings].join("\n"),
      ]),
    );
  const live = liveCluster({ kubeconfig: server.kubeconfig });
  const report = await runCheck({ live, upgradeTo: "1.37" }, memoryHost({}));
  expect(news(report)).toEqual({
    external: expect.stringContaining("spec.externalIPs is deprecated"),
    "host-bits": expect.stringMatching(/10\.0\.0\.1\/8[^]*can still be updated/),
    beta: expect.stringMatching(/last wrote this as networking.k8s.io\/v1beta1.*removed in Kubernetes 1.37/),
  });
  expect(report).toMatchObject({ errors: [], summary: { denied: 1, upgrade: { from: "1.34", differing: 3 } } });

  const host = memoryHost({ "snapshot.yaml": (await runSnapshot({ live })).documents.join("") });
  expect(news(await runCheck({ policies: ["snapshot.yaml"], upgradeTo: "1.37" }, host))).toEqual(news(report));
});
