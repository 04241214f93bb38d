import { expect, test } from "vitest";
import { createStyle, snippet } from "../../src/report/style.js";
import { createTextWriter } from "../../src/report/text.js";
import { ending, finding, result } from "./results.js";

const style = createStyle(false);
const writer = (verbose = false) => createTextWriter({ style, width: 60, verbose });
const POD = { kind: "Pod", name: "web-abcde", podOf: { kind: "Deployment", name: "web" } };

test("what passed is shown only when asked for", () => {
  const defaulted = result([
    finding({ action: "mutate", plugin: "LimitRanger", policySource: undefined, policy: undefined }),
  ]);
  expect(writer().add([defaulted])).toBe("");
  expect(writer(true).add([defaulted])).toContain("LimitRanger");
  expect(writer(true).add([result([])])).toBe("✓ Deployment shop/web  web.yaml:3\n");
});

test("findings come worst first, each with its policy, and mutations as a diff", () => {
  const changes = [
    { path: "spec.replicas", before: 9, after: 5 },
    { path: "metadata.labels.on", after: "yes" },
    { path: "spec.containers[1]", after: { name: "proxy", image: "example.com/proxy:1.0" } },
  ];
  const findings = [
    finding({ action: "mutate", policy: "tidy", changes }),
    finding({ message: "first\n::error::second" }),
    finding(),
  ];
  const warnings = ["spec.x: deprecated", "Validation failed for ValidatingAdmissionPolicy 'limit' with bi"];
  expect(writer().add([result(findings, { warnings })])).toBe(`✗ Deployment shop/web  web.yaml:3
  deny   first
         │ ::error::second
         limit  limit.yaml:9
  deny   too many  limit  limit.yaml:9
  warn   spec.x: deprecated
  mutate tidy  limit.yaml:9
         - spec.replicas: 9
         + spec.replicas: 5
         + metadata.labels.on: "yes"
         + spec.containers[1]:
         +   name: proxy
         +   image: example.com/proxy:1.0

`);
});

test("a refused Pod is explained under its workload, without the workload's warnings", () => {
  const workload = result([], { warnings: ["spec.template.spec.x: deprecated"] });
  const pod = result([finding()], { ...POD, warnings: ["spec.x: deprecated"] });
  expect(writer().add([workload, pod])).toBe(`✗ Deployment shop/web  web.yaml:3
  warn   spec.template.spec.x: deprecated
  The Deployment is admitted, but its Pods would be refused, so none would start:
    deny   too many  limit  limit.yaml:9

`);
});

test("a Pod does not repeat a warning about a limit for the request that is its default", () => {
  const fraction = (path: string) => `${path}: fractional byte value "512m" is invalid, must be an integer`;
  const workload = result([], { warnings: [fraction("spec.template.spec.containers[0].resources.limits[memory]")] });
  const warnings = ["[0].resources.limits", "[0].resources.requests", "[1].resources.requests"].map((path) =>
    fraction(`spec.containers${path}[memory]`),
  );
  const shown = writer().add([workload, result([], { ...POD, warnings })]);
  expect(shown.match(/\S+(?=: fractional)/g)).toEqual([
    "spec.template.spec.containers[0].resources.limits[memory]",
    "spec.containers[1].resources.requests[memory]",
  ]);
});

test("the kinds with no CRD share one note, unless all is asked for", () => {
  const ended = (verbose: boolean) => {
    const text = writer(verbose);
    for (const [line, kind] of ["Issuer", "Certificate", "Issuer", "Gateway"].entries()) {
      const notes = [{ code: "crd-missing", message: `${kind} has no CRD.`, unchecked: true }];
      text.add([result([], { kind, notes, source: { file: "a.yaml", line } })]);
    }
    return text.end(ending());
  };
  expect(ended(false)).toContain(`Not fully checked
  • 3 kinds have no CRD in the input, so they were not validated: Issuer, Certificate, Gateway. Supply the CRDs with -p.  crd-missing
    at a.yaml:0, a.yaml:1, a.yaml:2 and 1 more

`);
  expect(ended(true).match(/\w+(?= has no CRD)/g)).toEqual(["Issuer", "Certificate", "Gateway"]);
});

test("with a baseline, the summary says how many of the denials are new", () => {
  const summaryOf = (...results: ReturnType<typeof result>[]) => {
    const text = writer();
    for (const each of results) text.add([each]);
    const summary = { ...ending().summary, checked: results.length, denied: results.length, baselined: 1 };
    return text.end(ending({ summary }));
  };
  const old = result([finding({ baselined: true })]);
  expect(summaryOf(old)).toContain(": 1 denied (none new), 1 finding");
  expect(summaryOf(old, result([finding()]))).toContain(": 2 denied (1 new), 1 finding");
});

test("notes are grouped by cause, and a flood of them stays short", () => {
  const text = writer();
  for (let line = 1; line <= 1000; line++) {
    const notes = [
      { code: "namespace-assumed", message: `Supply Namespace n${line <= 5 ? 0 : line}.`, unchecked: true },
    ];
    text.add([result([], { notes, source: { file: "a.yaml", line } })]);
  }
  const summary = { checked: 1000, denied: 0, warned: 0, mutated: 0, unchecked: 1000, skipped: 2 };
  const notes = [{ code: "no-policy-matched", message: "No policy matched.", unchecked: false }];
  const errors = [{ message: "broken", source: { file: "b.yaml", line: 2, column: 4 } }];
  expect(text.end(ending({ summary, notes, errors }))).toBe(`Not fully checked
  • Supply Namespace n0.  namespace-assumed
    at a.yaml:1, a.yaml:2, a.yaml:3 and 2 more
  • Supply Namespace n6.  namespace-assumed
    at a.yaml:6
  • Supply Namespace n7.  namespace-assumed
    at a.yaml:7
  • Supply Namespace n8.  namespace-assumed
    at a.yaml:8
  • Supply Namespace n9.  namespace-assumed
    at a.yaml:9
  • and 991 more like these (namespace-assumed)

Notes
  • No policy matched.

error b.yaml:2:4: broken

Checked 1000 objects as Kubernetes 1.34: none denied, 1000 not fully checked, 2 skipped, 1 error
`);
});

test("a snippet's caret stands under its column, past tabs and escaped characters", () => {
  expect(snippet("\ta\u001b: b", { file: "a.yaml", line: 12, column: 6 }, style)).toBe(
    "  12 │ \ta\\u001b: b\n     │ \t         ^\n",
  );
});
