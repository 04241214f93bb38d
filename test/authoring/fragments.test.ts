import { expect, test } from "vitest";
import { memoryHost, runTests } from "../../src/index.js";

const FRAGMENT = { apiVersion: "v1", kind: "Pod", metadata: { name: "web" }, spec: { containers: [{ name: "app" }] } };

test.for([
  ["a fragment goes on to the policies", {}, { expect: "unmatched" }, true],
  ["a strict case refuses it", {}, { expect: "unmatched", strict: true }, false],
  ["a strict suite does", { strict: true }, { expect: "unmatched" }, false],
  ["a case wins over its suite", { strict: true }, { expect: "unmatched", strict: false }, true],
  ["expecting the refusal asks for it", {}, { expect: { denied: { by: "Validation", message: "image" } } }, true],
  ["it is no policy's denial", { strict: true }, { expect: "denied" }, false],
  ["a bad name is no fragment", {}, { expect: "unmatched", object: { ...FRAGMENT, metadata: { name: "Web" } } }, false],
] as const)("%s", async ([name, ofSuite, ofCase, passed]) => {
  const suite = {
    apiVersion: "kadmit/v1",
    kind: "PolicyTest",
    ...ofSuite,
    cases: [{ name, object: FRAGMENT, ...ofCase }],
  };
  const report = await runTests({}, memoryHost({ "a.test.yaml": JSON.stringify(suite) }));
  expect(report).toMatchObject({ errors: [], results: [{ passed }] });
  if (passed && ofCase.expect === "unmatched") expect(report.results[0]?.notes).toMatchObject([{ code: "fragment" }]);
});
