// Input that would take without end is refused, and a large repository costs no more than its size.
import { describe, expect, test, vi } from "vitest";
import { LAST_APPLIED } from "../../src/apply/last-applied.js";
import { type CheckReport, createCluster, type Host, memoryHost, runCheck, runTests } from "../../src/index.js";
import { substitute } from "../../src/sources/flux/substitute.js";
import { Stock } from "../../src/sources/render/stock.js";
import { folderWith, kadmit } from "../cli/kadmit.js";
import { configMap } from "./manifests.js";
import { application, applicationSet, chartWith, complaints, type Files, fluxKustomization } from "./repository.js";

const times = <Item>(n: number, make: (i: number) => Item) => Array.from({ length: n }, (_, i) => make(i));

/** kustomize gives nothing. */
function render(files: Files): Promise<CheckReport> {
  const host: Host = {
    ...memoryHost(files),
    render: async () => ({ code: 0, output: new Uint8Array(), complaint: "" }),
  };
  return runCheck({ render: true }, host);
}

describe("a file that is read whole is read no further than its limit", () => {
  const chunk = "#".repeat(1024 * 1024);
  function endless(name: string): Host {
    const host = memoryHost({ "a.yaml": configMap("a"), [name]: "" });
    function* read(file: string): Generator<string> {
      while (file.endsWith(name)) yield chunk;
      yield* host.read(file);
    }
    return { ...host, read };
  }

  test("kadmit.yaml", () =>
    expect(runCheck({ config: "kadmit.yaml" }, endless("kadmit.yaml"))).rejects.toThrow("limit of 8 MiB"));

  test("a suite", async () => {
    const { errors } = await runTests({}, endless("a.test.yaml"));
    expect(errors[0]).toMatchObject({ message: expect.stringContaining("64 MiB"), source: { file: "a.test.yaml" } });
  });

  test("a kustomization", async () => {
    const report = await runCheck({ paths: ["."] }, endless("kustomization.yaml"));
    expect(complaints(report)).toEqual(["error: cannot read it: it is longer than the limit of 64 MiB"]);
  });
});

test("a baseline is read wherever its chunks end, and must be whole", async () => {
  const files = { "a.yaml": configMap("a", { 'a"}\\': "]{" }) };
  const text = JSON.stringify(await runCheck({ paths: ["a.yaml"] }, memoryHost(files)), undefined, 1);
  function baselined(chunks: string[]): Promise<number | undefined> {
    const host = memoryHost({ ...files, "b.json": "" });
    const read = (file: string) => (file === "b.json" ? chunks : host.read(file));
    return runCheck({ paths: ["a.yaml"], baseline: "b.json" }, { ...host, read }).then(
      ({ summary }) => summary.baselined,
    );
  }
  expect([await baselined([text]), await baselined([...text])]).toEqual([1, 1]);
  for (const wrong of [text.slice(0, -2), text.slice(0, 200), '{"results": [1]}', '{"results": [[]]}', "[]"])
    await expect(baselined([wrong])).rejects.toThrow("this is not what");
});

test("input that fills the heap ends with advice, and not with a crash", () => {
  const data = Object.fromEntries(times(2000, (i) => [`k${i}`, "v"]));
  const cwd = folderWith({
    "app/a.json": JSON.stringify({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" }, data }),
    "all.yaml": times(2000, (i) => application(`a${i}`, { path: "app" })).join(""),
  });
  // In so small a heap, the usual young generation could fill what is left in one collection.
  const nodeFlags = ["--max-old-space-size=64", "--max-semi-space-size=1"];
  const { code, stderr } = kadmit(["check", "--render"], { cwd, nodeFlags });
  expect([code, stderr]).toEqual([2, expect.stringContaining("raise it with NODE_OPTIONS")]);
});

describe("Flux's variables", () => {
  const read = (text: string, value: string) => substitute(text, () => value);

  test.for([
    ["by replacements inside each other", "${A//a/${A//a/${A//a/${A}}}}"],
    ["by their number", "${A}".repeat(10_000)],
  ] as const)("cannot grow without bound %s", ([, text]) => {
    expect(() => read(text, "a".repeat(1000))).toThrow("limit of 8 MiB");
  });

  // As `flux envsubst` answers.
  test.for([
    ["#[a-z]", "ne/two.three"],
    ["#[z-a]", "one/two.three"],
    ["#[.o]", "ne/two.three"],
    ["#[", "one/two.three"],
    ["#*", "ne/two.three"],
    ["%[a-z]", "one/two.three"],
    ["%]z-a[", "one/two.thre"],
    ["%%.*", "one/two"],
  ])("are trimmed by %s", ([operation, expected]) => {
    expect(read(`\${A${operation}}`, "one/two.three")).toBe(expected);
  });
});

describe("an ApplicationSet is refused", () => {
  const list = (key: string, n: number, value = "") => ({
    list: { elements: times(n, (i) => ({ [key]: value + i })) },
  });
  const matrix = (...generators: object[]) => ({ matrix: { generators } });
  const never = { ...list("b", 100), selector: { matchLabels: { b: "{{a}}-" } } };

  test.for([
    ["by a matrix", [matrix(list("a", 200), matrix(list("b", 20), list("c", 20)))], "{{a}}", "10000 Applications"],
    ["by a matrix that keeps nothing", [matrix(list("a", 1000), never)], "{{a}}", "100000 sets"],
    ["by its templates", [list("a", 1, "x".repeat(100_000))], "{{a}}".repeat(10_000), "64 MiB"],
  ] as const)("%s", async ([, generators, name, limit]) => {
    const report = await render({ "set.yaml": applicationSet({ generators }, name, { path: "app" }), "app/a.txt": "" });
    expect(complaints(report)).toEqual([expect.stringContaining(`more than the limit of ${limit}`)]);
  });
});

const LEVELS = 9;

test("charts that each depend on all those of the next level are refused", async () => {
  const chart = (level: number, name: string) => {
    const inner = level < LEVELS ? times(6, (i) => `c${level + 1}-${i}`) : [];
    const dependencies = inner.map((each) => ({ name: each, repository: `file://../${each}` }));
    return [`${name}/Chart.yaml`, JSON.stringify({ name, dependencies })];
  };
  const files = [
    chart(0, "top"),
    ...times(LEVELS, (level) => times(6, (i) => chart(level + 1, `c${level + 1}-${i}`))).flat(),
  ];
  expect(complaints(await render(Object.fromEntries(files)))).toEqual([
    expect.stringContaining("more than 20000 files"),
  ]);
});

test("a folder of plugins that several kustomizations name is built once", async () => {
  const files = times(LEVELS, (i) => [
    `k${i}/kustomization.yaml`,
    JSON.stringify({ transformers: i + 1 < LEVELS ? [`../k${i + 1}`, `../k${i + 1}`] : [] }),
  ]);
  const program = vi.fn(async () => ({ code: 0, output: new Uint8Array(), complaint: "" }));
  await runCheck(
    { render: true, paths: ["k0"] },
    { ...memoryHost({ ...Object.fromEntries(files), ".git/HEAD": "" }), render: program },
  );
  expect(program).toHaveBeenCalledTimes(LEVELS);
});

test("a chart whose own values cannot be read is at fault, whatever values it lacks", async () => {
  const program = async () => ({ code: 1, output: new Uint8Array(), complaint: "Error: cannot load values.yaml: bad" });
  const report = await runCheck({ render: true }, { ...memoryHost(chartWith(configMap("a"))), render: program });
  expect(complaints(report)).toEqual(["error: helm failed: cannot load values.yaml: bad"]);
});

test("a last applied configuration that is nested without end is taken for none", () => {
  const deep = `{"apiVersion":"v1","data":${'{"a":'.repeat(20_000)}1${"}".repeat(20_001)}`;
  const map = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" } };
  const stored = { ...map, metadata: { name: "a", annotations: { [LAST_APPLIED]: deep } } };
  expect(createCluster([stored]).check([map], { apply: "server" }).results).toMatchObject([{ allowed: true }]);
});

test("each link of a chain of dependsOn is tried once", async () => {
  const spy = vi.spyOn(Stock.prototype, "find");
  const link = (i: number) =>
    fluxKustomization(`k${i}`, { path: "./app", dependsOn: i > 0 ? [{ name: `k${i - 1}` }] : [] });
  const report = await render({ "clusters/a/all.yaml": times(100, link).join(""), "app/a.yaml": configMap("a") });
  expect([complaints(report), spy.mock.calls.length]).toEqual([[], 100]);
});
