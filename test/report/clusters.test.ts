import { expect, test } from "vitest";
import { type CheckReport, formatReport, readManifests } from "../../src/index.js";
import { ending, finding, result } from "./results.js";

const note = (cluster: string) => ({ code: "needs-rendering", message: "Render it.", unchecked: true, cluster });
const report: CheckReport = {
  ...ending({ notes: [note("east"), note("west")], errors: [{ message: "broken", cluster: "west" }] }),
  results: [
    result([finding()], { cluster: "east" }),
    result([finding({ message: "far too many" })], { cluster: "north" }),
    result([finding()], { cluster: "west" }),
    result([], { cluster: "west", name: "fine" }),
  ],
};

test.for(["text", "github", "sarif", "junit", "markdown"] as const)(
  "%s shows one fault of two clusters once",
  async (output) => {
    const text = await formatReport("check", report, { output });
    expect(text.match(/\(east, west\)|\(north\)/g)).toEqual(expect.arrayContaining(["(east, west)", "(north)"]));
    expect(text).not.toContain("(east)");
    expect(text.match(/Render it/g)).toHaveLength(1);
  },
);

test("JSON keeps each cluster's result", async () => {
  expect(JSON.parse(await formatReport("check", report, { output: "json" })).results).toHaveLength(4);
});

test("a policy report is written for each cluster and namespace", async () => {
  const reports = readManifests(await formatReport("check", report, { output: "policyreport" }));
  expect(reports.filter(({ metadata }) => metadata?.name === "kadmit-west")).toMatchObject([
    { kind: "ClusterPolicyReport", summary: { skip: 1, error: 1 } },
    {
      apiVersion: "wgpolicyk8s.io/v1alpha2",
      kind: "PolicyReport",
      metadata: { namespace: "shop" },
      summary: { pass: 1, fail: 1, warn: 0, error: 0, skip: 0 },
      results: [
        {
          policy: "limit",
          rule: "spec.validations[0]",
          result: "fail",
          message: "too many",
          resources: [{ apiVersion: "apps/v1", kind: "Deployment", namespace: "shop", name: "web" }],
          properties: { file: "web.yaml", line: "3" },
        },
        { result: "pass" },
      ],
    },
  ]);
});
