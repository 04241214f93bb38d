import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { valueAt } from "../../src/api/json.js";
import { readDocuments } from "../../src/manifest/read.js";
import { BIN, folderWith, kadmit, ROOT } from "./kadmit.js";
import { deployment, documents } from "./manifests.js";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

test.for([
  ["manifests", 0],
  ["refused", 1],
] as const)("docs/check.md shows what examples/check/%s gives", ([folder, code]) => {
  const command = `check -p examples/check/policies examples/check/${folder}`;
  const run = kadmit(command.split(" "));
  expect(run.code).toBe(code);
  expect(read("docs/check.md")).toContain(`$ kadmit ${command}\n${run.stdout}\`\`\``);
});

test("the example CI job fails only for what a pull request adds", () => {
  const [workflow] = readDocuments(read("examples/ci/github-actions.yaml"));
  const steps = valueAt(workflow, "jobs", "admission", "steps") as { run?: string }[];
  const commands = steps.flatMap(({ run }) => (run?.startsWith("npx kadmit ") ? run.slice("npx ".length) : []));
  const backlog = documents(deployment("old", 8, "shop"));
  const cwd = folderWith({
    "bin/kadmit": `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
    ".base/manifests/old.yaml": backlog,
    "manifests/old.yaml": backlog,
    "manifests/new.yaml": documents(deployment("new", 8, "shop")),
  });
  cpSync(join(ROOT, "examples/check/policies"), join(cwd, "policies"), { recursive: true });

  const env = { PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  const runs = commands.map((command) => spawnSync(command, { cwd, env, shell: true, encoding: "utf8" }));
  expect(runs.map(({ status }) => status)).toEqual([0, 1, 0]);
  expect(runs[1]?.stdout).toMatch(/^::error file=manifests\/new.yaml,line=1,title=replica-limit::[^\n]*\n$/);
  expect(JSON.parse(readFileSync(join(cwd, "kadmit.sarif"), "utf8")).runs[0].results).toHaveLength(2);
});
