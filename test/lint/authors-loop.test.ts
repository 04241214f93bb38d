import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { JsonObject } from "../../src/api/json.js";
import { createCluster, formatReport, memoryHost, readManifests, runTests } from "../../src/index.js";

const input = (name: string): string => readFileSync(new URL(`inputs/${name}`, import.meta.url), "utf8");

test("an explanation of nested loops names the container and the value at fault", () => {
  const { results } = createCluster().check(readManifests(input("nested.yaml")), { explain: true });
  const evidence = results.at(-1)?.explanations?.map(({ clauses }) => clauses.flatMap((each) => each.evidence)) ?? [];
  expect(evidence.map((all) => all.filter(({ item }) => item === "proxy").map(({ value }) => value))).toEqual([
    ['"DEBUG"'],
    ["80"],
    ['"c.example.com/proxy:1"'],
    ['"logs"'],
  ]);
  expect(JSON.stringify(evidence[3])).toContain("/var/log");
  expect(JSON.stringify(evidence[3])).not.toContain("emptyDir");
});

const SUITE = input("pod-of-workload/label.test.yaml");

async function run(expectation: JsonObject | undefined, policy = input("pod-of-workload/policy.yaml")) {
  const suite = expectation ? SUITE.replace(/expect: .*/, `expect: ${JSON.stringify(expectation)}`) : SUITE;
  return runTests({ explain: true }, memoryHost({ "a.test.yaml": suite, "policy.yaml": policy }));
}

test.for([
  [undefined, []],
  [{ mutated: {}, pod: { mutated: { metadata: { labels: { team: "shop" } } } } }, []],
  [{ pod: { mutated: {} } }, ['its Pod: metadata.labels.team: expected nothing, got "shop"']],
  [{ pod: "denied" }, ["its Pod: expected: denied", "its Pod: got: allowed by team-label"]],
] as const)("a case states what happens to a workload's Pod: %j", async ([expectation, differences]) => {
  expect(await run(expectation)).toMatchObject({ errors: [], results: [{ differences }] });
});

test("a failing case is explained, and one that passes is not", async () => {
  const policy = input("nested.yaml").split("\n---\n").slice(0, 2).join("\n---\n");
  expect(await formatReport("test", await run({ allowed: true }, policy))).toMatch(
    /For its Pods:\n\s+why {4}no-debug spec\.validations\[2\].*\n.*\n\s+object\.spec\.containers\[0\]\.image is "app:1"/,
  );
  const { results } = await run({ pod: { denied: { by: "no-debug" } } }, policy);
  expect(results.map(({ passed, explained }) => [passed, explained])).toEqual([[true, undefined]]);
});
