import { expect, test } from "vitest";
import { clusterApi } from "../../src/live/cluster-api.js";
import type { ClusterApi } from "../../src/run/remote/cluster-api.js";
import { ClusterSource } from "../../src/run/remote/cluster-source.js";
import { clientAt, httpServer } from "./mocks.js";

type Route = (query: URLSearchParams) => [code: number, body: unknown];

const MAPS = { apiVersion: "v1", kind: "ConfigMap" };
const group = (name: string) => ({ name, versions: [{ version: "v1" }], preferredVersion: { version: "v1" } });

async function apiOf(routes: Record<string, Route>): Promise<ClusterApi> {
  const all: Record<string, Route> = {
    "/apis": () => [200, { groups: [group("example.com"), { name: "empty.io", versions: null }] }],
    "/api/v1": () => [200, { resources: [{ name: "configmaps", kind: "ConfigMap", namespaced: true }] }],
    ...routes,
  };
  const { port } = await httpServer(({ url = "" }, response) => {
    const { pathname, searchParams } = new URL(url, "http://127.0.0.1");
    const [code, body] = all[pathname]?.(searchParams) ?? [404, "not found"];
    response.writeHead(code, { "retry-after": "0" }).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  return clusterApi(await clientAt(`http://127.0.0.1:${port}`));
}

const readerOf = async (routes: Record<string, Route>) => new ClusterSource(await apiOf(routes));

test("a null list of resources is a group with no kinds", async () => {
  const reader = await readerOf({ "/apis/example.com/v1": () => [200, { resources: null }] });
  expect(await reader.resourcesIn("example.com/v1")).toEqual([]);
  expect(reader.missedNothing).toBe(true);
});

test.each([503, 404])(
  "a listed API that answers %i is a note, and an error only for a run that needs it",
  async (code) => {
    const reader = await readerOf({ "/apis/example.com/v1": () => [code, "down"] });
    await reader.resourcesIn("example.com/v1");
    expect(reader.problems).toMatchObject({ errors: [], notes: [{ code: "live-unreadable" }] });
    await reader.list({ group: "example.com", kind: "Widget" }, { vital: true });
    expect(reader.problems.errors).toMatchObject([{ message: expect.stringContaining("the kinds of example.com/v1") }]);
  },
);

test("a proxy's 404 does not pass for a missing object", async () => {
  const reader = await readerOf({});
  expect(await reader.get(MAPS, "shop", "a")).toEqual([]);
  expect(reader.missedNothing).toBe(false);
});

test.each([
  ["goes on with the server's new token", { continue: "renewed" }, 1, ["a", "b"]],
  ["lists again where there is none", {}, 1, ["a", "b"]],
  ["gives up in the end", {}, 99, ["a"]],
])("after an expired page it %s", async (_, metadata, times, names) => {
  let expiries = times;
  const page = (name: string, next?: string) => ({ items: [{ metadata: { name } }], metadata: { continue: next } });
  const reader = await readerOf({
    "/api/v1/configmaps": (query) => {
      if (!query.has("continue")) return [200, page("a", "second")];
      return expiries-- > 0 ? [410, { kind: "Status", message: "too old", metadata }] : [200, page("b")];
    },
  });
  expect((await reader.list(MAPS)).map((each) => each.metadata?.name)).toEqual(names);
  expect(reader.missedNothing).toBe(names.length === 2);
});

test.each([
  [{ gitVersion: "v1.34.3", minor: "34", emulationMinor: "33" }, "v1.33"],
  [{ gitVersion: "v1.34.3-eks-1", minor: "34+", emulationMinor: "34+" }, "v1.34.3-eks-1"],
  [{ gitVersion: "v1.30.3" }, "v1.30.3"],
])("the release of %j", async (info, release) => {
  expect(await (await apiOf({ "/version": () => [200, info] })).version()).toBe(release);
});

test("the gates come from the metrics, and to be refused those is no problem", async () => {
  const metrics =
    'kubernetes_feature_enabled{name="A",stage="BETA"} 1\nkubernetes_feature_enabled{name="B",stage=""} 0\n';
  expect(await (await apiOf({ "/metrics": () => [200, metrics] })).gates()).toEqual({ A: true, B: false });
  const refused = await apiOf({ "/metrics": () => [403, "no"] });
  expect(await refused.gates()).toBeUndefined();
});
