// Documents are judged several at a time, which must change no answer and take little memory.
import { expect, test } from "vitest";
import { manifests } from "../../bench/workload/manifests.js";
import { policies } from "../../bench/workload/policies.js";
import { createCluster, type Manifest, memoryHost, readManifests, runCheck } from "../../src/index.js";
import { toYaml } from "../../src/manifest/write.js";
import { openCheck } from "../../src/run/check.js";
import { UnreadableError } from "../../src/sources/host.js";

const textOf = (objects: readonly Manifest[]): string => objects.map((each) => `---\n${toYaml(each)}`).join("");
const core = (kind: string, name: string, more: object): Manifest => ({
  apiVersion: "v1",
  kind,
  metadata: { name },
  ...more,
});

/** The command's way, and the library's, which takes one document at a time. */
async function bothWays(state: readonly Manifest[], input: readonly Manifest[]) {
  const files = { "state.yaml": textOf(state), "input.yaml": textOf(input) };
  const read = (file: keyof typeof files) => readManifests(files[file], { file });
  const together = await runCheck({ policies: ["state.yaml"], paths: ["input.yaml"] }, memoryHost(files));
  expect(together).toEqual(createCluster(read("state.yaml")).check(read("input.yaml")));
  return together;
}

test("many policies on many documents", async () => {
  const { summary } = await bothWays(policies(), manifests());
  expect(summary.denied).toBeGreaterThan(20);
});

test("a quota and a node port go to the documents that come first", async () => {
  const quota = core("ResourceQuota", "few", { spec: { hard: { configmaps: "2" } } });
  const service = (name: string) =>
    core("Service", name, { spec: { type: "NodePort", ports: [{ port: 80, nodePort: 30080 }] } });
  const input = [service("a"), ...["a", "b", "c"].map((name) => core("ConfigMap", name, {})), service("b")];
  const { results } = await bothWays([quota], input);
  expect(results.map(({ allowed }) => allowed)).toEqual([true, true, true, false, false]);
});

test("a request that makes no sense is an error at its own line, and the others are judged", async () => {
  const scale = { apiVersion: "autoscaling/v1", kind: "Scale", metadata: { name: "a" } };
  const { results, errors } = await bothWays(policies(), [
    core("ConfigMap", "a", {}),
    scale,
    core("ConfigMap", "b", {}),
  ]);
  expect(results.map(({ name }) => name)).toEqual(["a", "b"]);
  expect(errors.map(({ source }) => source?.line)).toEqual([7]);
});

const documentOf = (name: string, rest = "") =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\n${rest}# ${"-".repeat(500)}\n---\n`;
const hostReading = (read: () => Iterable<string>) => ({ ...memoryHost({ "input.yaml": "" }), read });

test("the documents before a failure to read are judged", async () => {
  const host = hostReading(function* () {
    for (const name of ["a", "b", "c"]) yield documentOf(name);
    throw new UnreadableError("the disk is gone");
  });
  const { results, errors } = await runCheck({ paths: ["input.yaml"] }, host);
  expect(results.slice(0, 2).map(({ name }) => name)).toEqual(["a", "b"]);
  expect(errors).toHaveLength(1);
});

test.for([
  ["small documents", "", 80],
  ["long documents", `data: {a: ${"x".repeat(300_000)}}\n`, 3],
  ["documents with aliases", "data: {a: &x z, b: *x}\n", 3],
] as const)("only a few %s are read ahead", async ([, rest, most]) => {
  let read = 0;
  const host = hostReading(function* () {
    for (read = 1; read < 3 * most; read++) yield documentOf("a", rest);
  });
  const { results } = await openCheck({ paths: ["input.yaml"] }, host);
  const first = await results[Symbol.asyncIterator]().next();
  expect(first.value).toMatchObject([{ kind: "ConfigMap" }]);
  expect(read).toBeLessThanOrEqual(most);
});
