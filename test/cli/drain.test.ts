import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kadmit, ROOT } from "./kadmit.js";

const drain = (flags: string) => kadmit(["drain", "-f", "examples/drain/pool", ...flags.split(" ")]);

test("docs/drain.md shows what its example gives", () => {
  const command = "drain -l pool=old -f examples/drain/pool";
  const { code, stdout } = kadmit(command.split(" "));
  expect(code).toBe(1);
  expect(readFileSync(join(ROOT, "docs/drain.md"), "utf8")).toContain(`$ kadmit ${command}\n${stdout}\`\`\``);
});

test("a budget that rounds up to all replicas blocks a drain of plain manifests, and the report has the fix", () => {
  const { code, stdout } = kadmit(["drain", "-f", "examples/drain/manifests"]);
  expect(code).toBe(1);
  expect(stdout).toContain("minAvailable: 75% of 3 replicas needs 3 healthy pods and 3 are healthy");
  expect(stdout).toContain("raise spec.replicas of StatefulSet db to 4, or set minAvailable: 66%");
});

test.for([
  ["old-1", 0],
  ["old-1 --fail-on pending", 1],
  ["-l pool=old --surge 2 --fail-on deny,pending", 0],
  ["-l pool=old --surge many", 2],
  ["-l pool=old old-1", 2],
] as const)("drain %s exits with %i", ([flags, code]) => {
  expect(drain(flags).code).toBe(code);
});

test("a pending replacement is a warning in CI, and an error if it fails the job", () => {
  expect(drain("old-1 -o github").stdout).toMatch(
    /^::warning file=examples\/drain\/pool\/shop.yaml,line=5,title=pending::/,
  );
  expect(drain("old-1 -o github --fail-on pending").stdout).toMatch(/^::error file=/);
});
