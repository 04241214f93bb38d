import fc from "fast-check";
import { expect, test } from "vitest";
import { UsageError } from "../../src/api/usage-error.js";
import { type Json, memoryHost } from "../../src/index.js";
import { KubeconfigError } from "../../src/live/errors.js";
import { damagedValue } from "../../tools/fuzz/damage.js";
import { fuzz, LONG } from "../../tools/fuzz/fuzz.js";
import { PROJECTS, type Project } from "./projects.js";

function run(name: string, changes: Record<string, Json[]> = {}): Promise<object> {
  const project = PROJECTS[name] as Project;
  const texts = Object.entries({ ...project.files, ...changes }).map(([file, documents]) => [
    file,
    documents.map((each) => JSON.stringify(each)).join("\n---\n"),
  ]);
  return project.run(memoryHost(Object.fromEntries(texts)));
}

test.for(Object.keys(PROJECTS))("the sample of %s is sound", async (name) => {
  expect(JSON.stringify(await run(name)).match(/"errors":\[\{.*|"nothing-checked"/)?.[0]).toBeUndefined();
});

test("a value of the wrong shape, in any file, gives a report or a usage error", LONG, () => {
  const inputs = Object.entries(PROJECTS).flatMap(([name, { files }]) =>
    Object.entries(files).map(([file, documents]) =>
      fc.tuple(fc.constant(name), fc.constant(file), damagedValue([documents])),
    ),
  );
  return fuzz(fc.noBias(fc.oneof(...inputs)), 60, ([name, file, documents]) =>
    run(name, { [file]: documents }).catch((error: unknown) => {
      if (!(error instanceof UsageError || error instanceof KubeconfigError)) throw error;
    }),
  );
});

test.for([
  ['"namespaces":["default"]', '"namespaces":"default"'],
  ['"gaps":[{"cause":"forbidden"}]', '"gaps":[null]'],
  ['"Widget":"{', '"Widget":"'],
] as const)("a snapshot with %s edited is refused", async ([before, after]) => {
  const edited = JSON.stringify(PROJECTS.snapshot?.files["snapshot.yaml"]).replace(before, after);
  await expect(run("snapshot", { "snapshot.yaml": JSON.parse(edited) })).rejects.toThrow("Take it again");
});

test("kat's params need no apiVersion", async () => {
  const reports = await run("kat", { "tests/p.a.allow.params.yaml": [{ kind: "ConfigMap" }] });
  expect(reports).toMatchObject([{ summary: { passed: 2 } }, { summary: { passed: 2 } }]);
});

test("a snapshot that is no YAML is refused at its line", async () => {
  const text = "apiVersion: kadmit/v1\nkind: ClusterSnapshot\nmetadata:\n\tname: c\n";
  const host = memoryHost({ "pods.yaml": "", "snapshot.yaml": text });
  await expect(PROJECTS.snapshot?.run(host)).rejects.toThrow("snapshot.yaml:4: a tab");
});
