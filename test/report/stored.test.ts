import { expect, test } from "vitest";
import { checkJson } from "../cli/kadmit.js";

// The sample is what release 0.1 printed for these very arguments. It is never edited.
test("a baseline of the first release still covers all that it had", () => {
  const args = ["-p", "examples/check/policies", "examples/check/refused", "examples/check/manifests"];
  expect(checkJson([...args, "--fail-on", "deny,warn"]).code).toBe(1);
  const report = checkJson([...args, "--fail-on", "deny,warn", "--baseline", "test/report/stored/baseline-0.1.json"]);
  expect(report).toMatchObject({ code: 0, summary: { denied: 2, baselined: 4 } });
});
