// Kyverno's own CLI judges the same policies and objects. None of these policies calls the network.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { createControlPlane } from "../../src/admission/control-plane.js";
import { foreignPolicies, type Verdict } from "../../src/admission/other-engines/policy-engine.js";
import type { Manifest } from "../../src/index.js";
import { installFromCondaForge } from "../../tools/control-plane/index.js";
import { folderWith } from "../cli/kadmit.js";
import {
  applying,
  classic,
  configMap,
  exception,
  kyvernoPolicy,
  patching,
  pod,
  TAGGED,
  validating,
  workload,
  yamlOf,
} from "../other-engines/objects.js";

const VERSION = "1.17.1";
let program: string;

beforeAll(async () => {
  program = join(await installFromCondaForge(`kyverno-${VERSION}`, `kyverno-cli=${VERSION}`), "kyverno");
});

const OBJECTS = [
  pod("plain", "app"),
  pod("tagged", "docker.io/team/app:1", { labels: { tier: "web" }, annotations: { owner: "shop" } }),
  pod("pinned", `registry.example:5000/app:1@sha256:${"ab".repeat(32)}`, { namespace: "shop" }),
  pod("odd", "Not An Image"),
  workload("Deployment", "web", "app"),
  workload("CronJob", "job"),
  configMap("map"),
];

function kyverno(args: string[], files: Record<string, string>): string {
  const cwd = folderWith({ "objects.yaml": yamlOf(...OBJECTS), ...files });
  const { stdout, stderr } = spawnSync(program, args, { cwd, env: { HOME: cwd }, encoding: "utf8" });
  return stdout + stderr;
}

function verdictsOf(state: Manifest[]): { policy: string; object: Manifest; verdict: Verdict }[] {
  const engine = createControlPlane(state).open();
  expect(engine.errors).toEqual([]);
  return foreignPolicies(engine.policies).flatMap((each) =>
    OBJECTS.map((object) => ({
      policy: each.policy.name,
      object,
      verdict: each.judge(engine.reviewAsTyped({ object })),
    })),
  );
}

interface Reported {
  policy: string;
  result: string;
  message: string;
  resources: { name: string }[];
}

function reportedFor(policies: Manifest[], exceptions: Manifest[] = []): Reported[] {
  const args = ["apply", "policies.yaml", "--resource", "objects.yaml", "--policy-report", "--output-format", "json"];
  const files = { "policies.yaml": yamlOf(...policies), "exceptions.yaml": yamlOf(...exceptions) };
  const output = kyverno(exceptions.length > 0 ? [...args, "--exception", "exceptions.yaml"] : args, files);
  const reports = output.split("\n").filter((line) => line.startsWith("{"));
  expect(reports, output).not.toEqual([]);
  return reports.flatMap((line) => JSON.parse(line).results);
}

const saying = (name: string, messageExpression: string) =>
  kyvernoPolicy("ValidatingPolicy", name, {
    variables: [{ name: "first", expression: "object.spec.containers[0].image" }],
    validations: [{ expression: "false", messageExpression }],
  });

test("validations give the same results and messages", () => {
  const policies = [
    validating("tagged", TAGGED),
    validating("labelled", "object.metadata.labels.tier == 'web'"),
    validating("in-default", "object.metadata.namespace == 'default'", { failurePolicy: "Ignore" }),
    validating("some-controllers", "false", { autogen: { podControllers: { controllers: ["cronjobs"] } } }),
    validating("conditional", "false", {
      matchConditions: [{ name: "web", expression: "object.metadata.labels.tier == 'web'" }],
    }),
    validating("spared", "false"),
    validating("listed", "object.spec.containers.all(c, c.image in exceptions.allowedImages)"),
    kyvernoPolicy("ValidatingPolicy", "unworded", {
      validations: [{ expression: "true" }, { expression: "false" }, { expression: "false" }],
    }),
    saying(
      "parts",
      "cel.bind(i, image(variables.first), [i.registry(), i.repository(), i.tag(), i.digest(), i.identifier(), string(i.containsDigest())].join(' '))",
    ),
    saying(
      "utilities",
      "parseServiceAccount('system:serviceaccount:a:b').Name + base64.encode(b'hi') + string(base64.decode('aGk=')) + string(math.greatest([1, 3])) + string(math.ceil(1.5)) + string(json.unmarshal('{\"a\": 1}').a / 2.0) + string(isImage(variables.first))",
    ),
  ];
  const exceptions = [exception("spared", "request.name == 'plain'"), exception("listed", "true", { images: ["app"] })];
  const theirs = reportedFor(policies, exceptions).map(
    ({ policy, resources, result, message }) =>
      `${policy} ${resources[0]?.name} ${result} ${["fail", "error"].includes(result) ? message : ""}`,
  );
  const ours = verdictsOf([...policies, ...exceptions]).flatMap(({ policy, object, verdict }) =>
    verdict.status === "unmatched"
      ? []
      : `${policy} ${object.metadata?.name} ${verdict.status} ${"remarks" in verdict ? verdict.remarks[0]?.message : ""}`,
  );
  expect(ours.sort()).toEqual(theirs.sort());
});

test("classic rules match the same objects", () => {
  const any = (...filters: object[]) => ({ any: filters.map((resources) => ({ resources })) });
  const pods = { kinds: ["Pod"] };
  const rules = [
    { match: any(pods) },
    { match: { resources: { kinds: ["v1/Pod"] } } },
    { match: any({ kinds: ["apps/*/Deployment", "Config*"] }) },
    { match: any({ kinds: ["Pod", "ConfigMap"] }) },
    { match: any({ ...pods, names: ["p?a*"] }, { kinds: ["CronJob"] }) },
    { match: any({ ...pods, selector: { matchLabels: { tier: "w*" } } }) },
    { match: any({ ...pods, annotations: { "own*": "shop" } }) },
    { match: any({ ...pods, operations: ["UPDATE"] }) },
    { match: { all: [{ resources: pods }, { resources: { ...pods, namespaces: ["sh*"] } }] } },
    { match: any(pods), exclude: any({ namespaces: ["shop"] }) },
    { match: any(pods), exclude: any({ ...pods, namespaces: ["default"] }) },
  ];
  const policies = [
    ...rules.map((rule, i) => classic(`rule-${i}`, rule as never)),
    classic("chosen", { match: any(pods) } as never, { "pod-policies.kyverno.io/autogen-controllers": "CronJob" }),
  ];
  const theirs = new Set(reportedFor(policies).map(({ policy, resources }) => `${policy} ${resources[0]?.name}`));
  const ours = verdictsOf(policies).flatMap(({ policy, object, verdict }) =>
    verdict.status === "unknown" ? `${policy} ${object.metadata?.name}` : [],
  );
  expect(ours.sort()).toEqual([...theirs].sort());
});

test.each([
  applying(
    "p",
    "Object{spec: Object.spec{containers: object.spec.containers.map(c, Object.spec.containers{name: c.name, image: 'mirror/' + c.image})}}",
  ),
  patching("p", "[JSONPatch{op: 'add', path: '/spec/priorityClassName', value: object.kind}]"),
])("mutations give the same objects: %#", (policy) => {
  const patched = verdictsOf([policy]).flatMap(
    ({ verdict }) => (verdict.status === "pass" && verdict.mutations?.at(-1)?.object) || [],
  );
  const results = [
    {
      policy: "p",
      isMutatingPolicy: true,
      result: "pass",
      patchedResources: "patched.yaml",
      resources: patched.map(({ metadata }) => metadata.name),
    },
  ];
  const suite = {
    apiVersion: "cli.kyverno.io/v1alpha1",
    kind: "Test",
    metadata: { name: "t" },
    policies: ["policy.yaml"],
    resources: ["objects.yaml"],
    results,
  };
  const files = {
    "policy.yaml": yamlOf(policy),
    "patched.yaml": yamlOf(...patched),
    "kyverno-test.yaml": yamlOf(suite),
  };
  expect(patched).toHaveLength(6);
  // It counts a row for each generated rule too, so the rows that it compared are looked for.
  const output = kyverno(["test", ".", "--remove-color"], files);
  expect(output).toContain(" and 0 tests failed");
  for (const { metadata } of patched) expect(output).toMatch(new RegExp(`/${metadata.name} +│ Pass +│ Ok`));
});
