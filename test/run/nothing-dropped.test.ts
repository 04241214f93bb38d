// Nothing that kadmit is given is left out without a word.
import { describe, expect, test } from "vitest";
import { type CheckReport, type CheckSettings, memoryHost, runCheck, runTests } from "../../src/index.js";

const configMap = (name: string, more = ""): string =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${more}`;
const typed = (apiVersion: string, kind: string): string =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: x}\n`;

function check(files: Record<string, string>, settings: CheckSettings): Promise<CheckReport> {
  return runCheck({ paths: ["good.yaml"], ...settings }, memoryHost({ "good.yaml": configMap("good"), ...files }));
}

function said({ notes, errors }: CheckReport): string[] {
  return [
    ...errors.map(({ source }) => `error ${source?.file}`),
    ...notes.filter(({ unchecked }) => unchecked).map(({ code, source }) => `${code} ${source?.file ?? ""}`.trim()),
  ];
}

test.for([
  ["admissionregistration.k8s.io/v1", "ValidatingAdmisionPolicy", "error"],
  ["admissionregistration.k8s.io/v1", "Whatever", "error"],
  ["admissionregistration/v1", "ValidatingAdmissionPolicy", "error"],
  ["v1", "Namspace", "error"],
  ["admissionregistration.k8.io/v1", "ValidatingAdmissionPolicy", "kind-not-known"],
  ["example.com/v1", "MutatingAdmissionPolicyBinding", "kind-not-known"],
  ["rbac.authorisation.k8s.io/v1", "Role", "kind-not-known"],
  ["v1", "BuildConfig", "kind-not-known"],
  ["iam.example.com/v1", "Role", undefined],
  ["apps/v1", "Deployment", undefined],
] as const)("%s %s under -p gives %s, for each file", async ([apiVersion, kind, word]) => {
  const text = typed(apiVersion, kind);
  const report = await check({ "state/a.yaml": text, "state/b.yaml": text }, { policies: ["state"] });
  expect(said(report)).toEqual(word ? [`${word} state/a.yaml`, `${word} state/b.yaml`] : []);
});

describe("a path", () => {
  const files = {
    "empty.yaml": "# nothing\n",
    "docs/note.txt": "",
    "docs/values.yaml": "a: b",
    "app/web.yaml": configMap("web"),
  };

  test("that gives nothing is named", async () => {
    const { notes } = await check(files, { policies: ["empty.yaml"], paths: ["docs", "good.yaml"] });
    expect(notes.filter(({ code }) => code === "path-empty").map(({ message }) => message)).toEqual([
      "Nothing was read from empty.yaml.",
      "Nothing was read from docs.",
    ]);
  });

  test("whose files another path gave first is not", async () => {
    expect(said(await check(files, { paths: [".", "app", "app/web.yaml"] }))).toEqual([]);
  });

  test("with no suite is named by `test`", async () => {
    const suite =
      "{apiVersion: kadmit/v1, kind: PolicyTest, cases: [{name: a, object: app/web.yaml, expect: unmatched}]}";
    const report = await runTests({ paths: ["a.test.yaml", "docs"] }, memoryHost({ ...files, "a.test.yaml": suite }));
    expect(report).toMatchObject({ summary: { passed: 1 }, notes: [{ message: "Nothing was read from docs." }] });
  });
});

test("an object marked local-config has a note in a folder, and is judged when named", async () => {
  const files = { "app/a.yaml": configMap("a", '  annotations: {config.kubernetes.io/local-config: "true"}\n') };
  expect(said(await check(files, { paths: ["app", "good.yaml"] }))).toEqual(["local-config app/a.yaml"]);
  expect(await check(files, { paths: ["app/a.yaml"] })).toMatchObject({ errors: [], summary: { checked: 1 } });
});

test("a hidden file is skipped in a folder, and read when named", async () => {
  const files = { ".tool.yml": typed("v1", "Tool") };
  expect((await check(files, { paths: ["."] })).summary).toMatchObject({ denied: 0, skipped: 1 });
  expect((await check(files, { paths: [".tool.yml"] })).summary.denied).toBe(1);
});

describe("a repeated key", () => {
  const repeats = ({ notes }: CheckReport) =>
    notes.filter(({ code }) => code === "repeated-key").map(({ unchecked, source }) => [source?.line, unchecked]);

  test.for(["", "data: {script: cat <<EOF}\n"])("from a missing --- is not fully checked (%j)", async (more) => {
    const report = await check({ "a.yaml": configMap("first") + configMap("second", more) }, { paths: ["a.yaml"] });
    expect(report.results).toMatchObject([{ name: "second" }]);
    expect(repeats(report)).toEqual([[5, true]]);
  });

  test("deeper down is a remark, and hides no missing ---", async () => {
    const text = configMap("first", "data:\n  a: x\n  a: y\n");
    expect(repeats(await check({ "a.yaml": text }, { policies: ["a.yaml"] }))).toEqual([[7, false]]);
    expect(repeats(await check({ "a.yaml": text + configMap("second") }, { policies: ["a.yaml"] }))).toContainEqual([
      8,
      true,
    ]);
  });

  test("is not what a merge overrides", async () => {
    const text = configMap("a", "  labels: &common {a: x}\ndata:\n  <<: *common\n  a: y\n");
    expect(repeats(await check({ "a.yaml": text.replace("a: y", "a: z") }, { paths: ["a.yaml"] }))).toEqual([]);
  });

  const list = (name: string, count: number): string => {
    const item = `- {apiVersion: v1, kind: ConfigMap, metadata: {name: ${name}}, data: {a: ${"x".repeat(500_000)}}}\n`;
    return `apiVersion: v1\nitems:\n${item.repeat(count)}kind: List\n`;
  };

  test("in two long Lists leaves the last, as in kubectl", async () => {
    const report = await check({ "a.yaml": list("first", 3) + list("second", 1) }, { paths: ["a.yaml"] });
    expect([report.results.map(({ name }) => name), said(report)]).toEqual([["second"], ["repeated-key a.yaml"]]);
  });

  test("in Lists too long to be read whole is an error", async () => {
    expect(said(await check({ "a.yaml": list("first", 18) + list("second", 1) }, { paths: ["a.yaml"] }))).toEqual([
      "error a.yaml",
    ]);
  });
});

test("an accepted note stays, and no longer counts", async () => {
  const files = { "a.yaml": typed("example.com/v1", "Widget"), "empty.yaml": "" };
  const settings = { paths: ["a.yaml", "empty.yaml"] };
  expect((await check(files, settings)).summary.unchecked).toBe(2);
  const report = await check(files, { ...settings, accept: ["crd-missing", "path-empty"] });
  expect(report).toMatchObject({ summary: { unchecked: 0 }, results: [{ notes: [{ code: "crd-missing" }] }] });
  await expect(check(files, { ...settings, accept: ["crd-mising"] })).rejects.toThrow("did you mean crd-missing?");
});
