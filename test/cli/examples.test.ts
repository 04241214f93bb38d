import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kadmit, ROOT } from "./kadmit.js";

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
