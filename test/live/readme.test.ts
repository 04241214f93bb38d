import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kadmit, ROOT } from "../cli/kadmit.js";
import { useRenderers } from "./repositories/programs.js";

useRenderers();

test("the README shows two of the four faults that its first command prints, on one screen", () => {
  const env = { KADMIT_CACHE: process.env.KADMIT_CACHE ?? "" };
  const { code, stdout } = kadmit(["check", "--render"], { cwd: join(ROOT, "examples/gitops"), env });
  const [, shown = ""] = /```console\n(.*?)\n```/s.exec(readFileSync(join(ROOT, "README.md"), "utf8")) ?? [];
  const faults = stdout.split("\n\n").filter((block) => block.startsWith("✗"));
  expect([code, faults.length]).toEqual([1, 4]);
  expect(shown.split("\n\n").map((block) => faults.includes(block))).toEqual([true, true]);
  expect(stdout.split("\n").length).toBeLessThan(35);
});
