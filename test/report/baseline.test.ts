import { expect, test } from "vitest";
import type { AdmissionResult } from "../../src/api/result.js";
import { type Baseline, baselineOf, markBaselined } from "../../src/report/baseline.js";
import { fails } from "../../src/report/check-writer.js";
import { finding, result } from "./results.js";

const podSecurity = (message: string) =>
  finding({ plugin: "PodSecurity", policy: "baseline", rule: undefined, message });
const earlier = result([finding({ action: "warn" }), podSecurity("hostPath")], { warnings: ["deprecated"] });

test.for<[string, AdmissionResult, boolean]>([
  ["the same again", structuredClone(earlier), false],
  [
    "at another line and version",
    result([finding()], { source: { file: "b.yaml", line: 1 }, apiVersion: "apps/v2" }),
    false,
  ],
  ["the same validation with other words", result([finding({ message: "far too many" })]), false],
  ["another validation", result([finding({ rule: "spec.validations[1]" })]), true],
  ["another policy", result([finding(), finding({ policy: "other" })]), true],
  ["another namespace", result([finding()], { namespace: "bank" }), true],
  ["the object's Pod", result([finding()], { kind: "Pod", podOf: { kind: "Deployment", name: "web" } }), true],
  ["more of what has no validation", result([podSecurity("hostPath, privileged")]), true],
  ["another warning of the server's", result([], { warnings: ["deprecated", "removed"] }), true],
  ["the validation that now cannot be evaluated", result([finding({ error: true })]), true],
])("%s", ([, later, isNew]) => {
  markBaselined(later, baselineOf(JSON.parse(JSON.stringify({ results: [earlier] }))) as Baseline);
  expect(fails(later, new Set(["deny", "warn"]))).toBe(isNew);
});

test.for([null, [], { results: {} }, { results: [{ apiVersion: "v1", warnings: [], findings: [null] }] }])(
  "%j is no baseline",
  (report) => {
    expect(baselineOf(report ?? null)).toBeUndefined();
  },
);
