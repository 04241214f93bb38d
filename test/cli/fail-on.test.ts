import { expect, test } from "vitest";
import { kadmit } from "./kadmit.js";

const CHECK = "check -p examples/check/policies examples/check";

test.for([
  [`${CHECK}/refused --fail-on unchecked`, 0, "--fail-on deny,unchecked\n"],
  ["drain -f examples/drain/manifests --fail-on pending", 0, "--fail-on deny,pending\n"],
  [`${CHECK}/refused --fail-on deny,unchecked`, 1, undefined],
  [`${CHECK}/manifests --fail-on unchecked`, 0, undefined],
] as const)("a run says so if it passes only because --fail-on lacks deny: %s", ([command, code, hint]) => {
  const run = kadmit(command.split(" "));
  expect([run.code, run.stderr.split("for that too: ")[1]]).toEqual([code, hint]);
});
