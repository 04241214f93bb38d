import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kadmit, ROOT } from "./kadmit.js";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

test("docs/check.md shows what examples/check/refused gives", () => {
  const command = "check -p examples/check/policies examples/check/refused";
  const run = kadmit(command.split(" "));
  expect(run.code).toBe(1);
  expect(read("docs/check.md")).toContain(`$ kadmit ${command}\n${run.stdout}\`\`\``);
});

test("the README's plain manifests pass, with a warning on their Pods", () => {
  const command = "check -p examples/check/policies examples/check/manifests";
  const run = kadmit(command.split(" "));
  expect(read("README.md")).toContain(`npx kadmit ${command}`);
  expect(run.code).toBe(0);
  expect(run.stdout).toContain("When its Pods are created:\n    warn   pin every image to a version");
});
