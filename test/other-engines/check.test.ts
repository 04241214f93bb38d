import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nodeHost } from "../../src/host/node-host.js";
import {
  type AdmissionResult,
  type CheckSettings,
  createCluster,
  type JsonObject,
  type Manifest,
  memoryHost,
  runCheck,
  runLint,
} from "../../src/index.js";
import { ROOT } from "../cli/kadmit.js";
import {
  applying,
  classic,
  configMap,
  constraint,
  exception,
  kyvernoPolicy,
  matching,
  NEEDS_LABEL,
  patching,
  pod,
  TAGGED,
  validating,
  workload,
  yamlOf,
} from "./objects.js";

const hostOf = (state: Manifest[], objects: Manifest[]) =>
  memoryHost({ "state.yaml": yamlOf(...state), "input.yaml": yamlOf(...objects) });

/** The command's results, which keeps only the state that is declared, once the library's have been found to agree. */
async function check(
  state: Manifest[],
  objects: Manifest[],
  settings: Partial<CheckSettings> = {},
): Promise<AdmissionResult[]> {
  const report = await runCheck(
    { paths: ["input.yaml"], policies: ["state.yaml"], ...settings },
    hostOf(state, objects),
  );
  expect(report.errors).toEqual([]);
  const gist = (results: AdmissionResult[]) =>
    results.map(({ message, warnings, notes }) => [message, warnings, notes.map(({ code }) => code)]);
  expect(gist(createCluster(state, settings).check(objects).results)).toEqual(gist(report.results));
  return report.results;
}

const having = (code: string, results: AdmissionResult[]) =>
  results
    .filter(({ notes }) => notes.some((each) => each.code === code))
    .map(({ podOf, name }) => (podOf ? `Pod of ${podOf.name}` : name));
const marked = (results: AdmissionResult[]) => having("policy-not-evaluated", results);
const allowed = (results: AdmissionResult[]) => results.map((each) => each.allowed);

function webhook(name: string, more: JsonObject = {}): Manifest {
  const rules = [{ apiGroups: ["*"], apiVersions: ["*"], operations: ["CREATE"], resources: ["*"] }];
  return {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "ValidatingWebhookConfiguration",
    metadata: { name },
    webhooks: [{ name, rules, ...more }],
  };
}

describe("what cannot be evaluated", () => {
  test.each(["kyverno.yaml", "gatekeeper.yaml"])("%s marks the request, and counts as a policy", async (file) => {
    const folder = join(ROOT, "test/inputs/other-engines");
    const report = await runCheck({ paths: [join(folder, "settings.yaml")], policies: [join(folder, file)] }, nodeHost);
    expect([marked(report.results), report.summary.unchecked, report.notes]).toEqual([["settings"], 1, []]);
  });

  const objects = [
    pod("one"),
    pod("two", "app:1", { namespace: "shop" }),
    workload("Deployment", "web"),
    configMap("map"),
  ];
  const forPods = { match: { any: [{ resources: { kinds: ["Pod"] } }] } };
  const mutator = { ...constraint("AssignMetadata", "label"), apiVersion: "mutations.gatekeeper.sh/v1" };

  test.each<[string, Manifest, string[]]>([
    ["a classic rule", classic("p", forPods), ["one", "two", "web", "Pod of web"]],
    [
      "its exclusion",
      classic("p", { ...forPods, exclude: { any: [{ resources: { namespaces: ["def*"] } }] } }),
      ["two"],
    ],
    [
      "no generated rules",
      classic("p", forPods, { "pod-policies.kyverno.io/autogen-controllers": "none" }),
      ["one", "two", "Pod of web"],
    ],
    [
      "a namespaced one",
      { ...classic("p", forPods), kind: "Policy", metadata: { name: "p", namespace: "shop" } },
      ["two"],
    ],
    ["an image policy", kyvernoPolicy("NamespacedImageValidatingPolicy", "p", {}, "shop"), ["two"]],
    [
      "a call to the network",
      validating("p", "object.metadata.name != 'one' || http.Get('https://example.com').ok == true", {
        failurePolicy: "Ignore",
        autogen: { podControllers: { controllers: [] } },
      }),
      ["one"],
    ],
    ["an unknown function", validating("p", "novel()", { matchConstraints: matching("configmaps") }), ["map"]],
    ["a Constraint with no template", constraint("Other", "c"), ["one", "two", "Pod of web"]],
    ["a mutator", mutator, ["one", "two", "Pod of web"]],
  ])("%s", async (_, policy, names) => {
    const results = await check([policy], objects);
    expect([marked(results), results.filter((each) => !each.allowed)]).toEqual([names, []]);
  });

  test("a Constraint among the checked objects counts too", async () => {
    expect(marked(await check([configMap("map")], [constraint("Other", "c"), pod("one")]))).toEqual(["one"]);
  });

  test("a policy of the wrong shape is an error at its line", async () => {
    const host = hostOf([validating("p", "true", { validations: "true" })], [pod("one")]);
    const { errors } = await runCheck({ paths: ["input.yaml"], policies: ["state.yaml"] }, host);
    expect(errors).toMatchObject([
      { message: 'ValidatingPolicy "p": spec.validations must be a list', source: { file: "state.yaml" } },
    ]);
  });
});

describe("Kyverno", () => {
  test("denies in its webhook's words, and a workload by the generated rule", async () => {
    const results = await check(
      [validating("tagged", TAGGED), validating("short", "size(object.spec.containers[0].image) > 3")],
      [pod("good"), pod("bad", "app"), workload("CronJob", "job", "apps")],
    );
    const denied = 'admission webhook "vpol.validate.kyverno.svc-fail" denied the request:';
    expect(results.map(({ message }) => message)).toEqual([
      undefined,
      `${denied} Policy short failed: not short; Policy tagged failed: not tagged`,
      `${denied} Policy tagged failed: not tagged`,
    ]);
    expect(results[2]?.findings).toMatchObject([
      { plugin: "Kyverno", rule: "spec.validations[0]", policySource: { file: "state.yaml" } },
    ]);
  });

  test("warns, audits, and spares what an exception names", async () => {
    const state = [
      validating("tagged", TAGGED, { validationActions: ["Warn", "Audit"] }),
      exception("tagged", "object.metadata.name == 'spared'"),
    ];
    const [bad, spared] = await check(state, [pod("bad", "app"), pod("spared", "app")]);
    expect([bad?.warnings, bad?.findings.map(({ action }) => action), spared?.findings]).toEqual([
      ["Policy tagged failed: not tagged"],
      ["warn", "audit"],
      [],
    ]);
  });

  test("what it injects is defaulted, and is seen by the server's plugins and by validation", async () => {
    const inject = applying(
      "inject",
      "Object{spec: Object.spec{containers: [Object.spec.containers{name: 'proxy', image: 'proxy'}]}}",
    );
    const [result] = await check([inject], [pod("one")], { showObjects: true });
    expect(result?.object?.spec).toMatchObject({
      containers: [{ name: "app" }, { name: "proxy", imagePullPolicy: "Always", volumeMounts: [{ readOnly: true }] }],
    });
    expect(allowed(await check([inject, validating("tagged", TAGGED)], [pod("one")]))).toEqual([false]);
  });

  test("a mutation's error follows the failure policy", async () => {
    const broken = "[JSONPatch{op: 'add', path: '/spec/no/such', value: 1}]";
    const [refused] = await check([patching("p", broken)], [pod("one")]);
    expect(refused?.message).toContain(
      "Resource: default/one, Kind: Pod, Errors: [Policy p: failed to evaluate policy: JSON Patch",
    );
    expect(allowed(await check([patching("p", broken, { failurePolicy: "Ignore" })], [pod("one")]))).toEqual([true]);
  });

  test("says where another release of Kyverno may answer otherwise", async () => {
    const label = applying("p", "Object{metadata: Object.metadata{labels: {'team': 'a'}}}");
    for (const policy of [label, validating("p", "object.metadata.namespace == 'default'")]) {
      const results = await check([policy], [pod("one"), workload("Deployment", "web")]);
      expect([allowed(results), having("kyverno-version-matters", results)]).toEqual([[true, false], ["web"]]);
    }
  });

  test("lookups are answered from the state, and say what it may lack", async () => {
    const gets = validating("p", "object.metadata.name in resource.Get('v1', 'configmaps', 'default', 'names').data");
    const pods = [pod("one"), pod("two")];
    expect(allowed(await check([gets, configMap("names", { one: "" })], pods))).toEqual([true, false]);
    expect(marked(await check([gets], pods))).toEqual(["one", "two"]);
    expect(allowed(await check([gets], pods, { complete: true }))).toEqual([false, false]);
    const lists = validating(
      "p",
      "resource.List('v1', 'secrets', request.namespace).items.exists(s, s.metadata.name == request.name)",
    );
    const results = await check([lists, { ...configMap("one"), kind: "Secret" }], pods);
    expect([allowed(results), having("list-assumed", results)]).toEqual([
      [true, false],
      ["one", "two"],
    ]);
  });

  test("it passes over what its settings filter out", async () => {
    const pods = [pod("one", "app"), pod("system", "app", { namespace: "kube-system" })];
    const assumed = await check([validating("tagged", TAGGED)], pods);
    expect([allowed(assumed), having("plugin-config-assumed", assumed)]).toEqual([[false, true], ["system"]]);
    const settings = {
      ...configMap("", { resourceFilters: "[Pod,default,o*]" }),
      metadata: { name: "kyverno", namespace: "kyverno" },
    };
    expect(allowed(await check([validating("tagged", TAGGED), settings], pods))).toEqual([true, false]);
  });
});

describe("Gatekeeper", () => {
  test("each Constraint has its parameters and its action", async () => {
    const scoped = (name: string) => ({
      enforcementAction: "scoped",
      scopedEnforcementActions: [{ action: "deny", enforcementPoints: [{ name }] }],
    });
    const constraints = [
      constraint("NeedsLabel", "a"),
      constraint("NeedsLabel", "b", { parameters: { key: "tier" }, ...scoped("*") }),
      constraint("NeedsLabel", "c", { enforcementAction: "warn" }),
      constraint("NeedsLabel", "d", { enforcementAction: "dryrun" }),
      constraint("NeedsLabel", "e", scoped("audit.gatekeeper.sh")),
    ];
    const [bad, good] = await check(
      [NEEDS_LABEL, ...constraints],
      [pod("bad"), pod("good", "app:1", { labels: { team: "a", tier: "b" } })],
    );
    expect(bad).toMatchObject({
      code: 403,
      message: 'admission webhook "validation.gatekeeper.sh" denied the request: [a] add team\n[b] add tier',
      warnings: ["[c] add team"],
    });
    expect([bad?.findings.map(({ action }) => action), good?.findings]).toEqual([
      ["deny", "deny", "warn", "audit"],
      [],
    ]);
  });

  const shop = { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop", labels: { tier: "prod" } } };
  const pods = [pod("one", "app:1", { labels: { app: "one" } }), pod("two", "app:1", { namespace: "shop" })];

  test.each<[JsonObject, boolean[]]>([
    [{ namespaces: ["sh*"] }, [true, false]],
    [{ excludedNamespaces: ["*op"] }, [false, true]],
    [{ name: "o*" }, [false, true]],
    [{ scope: "Cluster" }, [true, true]],
    [{ labelSelector: { matchLabels: { app: "one" } } }, [false, true]],
    [{ namespaceSelector: { matchLabels: { tier: "prod" } } }, [true, false]],
    [{ kinds: [{ apiGroups: ["apps"], kinds: ["*"] }] }, [true, true]],
  ])("matches by %j", async (match, expected) => {
    expect(allowed(await check([shop, NEEDS_LABEL, constraint("NeedsLabel", "a", { match })], pods))).toEqual(expected);
  });

  test("its Config and its webhook's selector keep requests away", async () => {
    const state = [shop, NEEDS_LABEL, constraint("NeedsLabel", "a")];
    const spec = { match: [{ excludedNamespaces: ["shop"], processes: ["*"] }] };
    const config = {
      apiVersion: "config.gatekeeper.sh/v1alpha1",
      kind: "Config",
      metadata: { name: "config", namespace: "gatekeeper-system" },
      spec,
    };
    expect(allowed(await check([...state, config], pods))).toEqual([false, true]);
    const narrow = webhook("validation.gatekeeper.sh", { namespaceSelector: { matchLabels: { tier: "prod" } } });
    expect(allowed(await check([...state, narrow], pods))).toEqual([true, false]);
  });
});

test("an engine's webhook is noted only where its policies are not at hand", async () => {
  const webhooks = [webhook("validation.gatekeeper.sh"), webhook("vpol.validate.kyverno.svc-fail")];
  const noted = async (state: Manifest[]) =>
    (await check([...webhooks, ...state], [pod("one")]))[0]?.notes.map(({ message }) => /"(.*)"/.exec(message)?.[1]);
  expect(await noted([validating("tagged", TAGGED)])).toEqual(["validation.gatekeeper.sh"]);
  expect(await noted([NEEDS_LABEL, constraint("NeedsLabel", "a")])).toEqual(["vpol.validate.kyverno.svc-fail"]);
});

test("explanations name the value that decided, and what kept a policy away", async () => {
  const state = [
    validating("tagged", TAGGED),
    NEEDS_LABEL,
    constraint("NeedsLabel", "a", { match: { name: "other" } }),
  ];
  const [result] = await check(state, [pod("bad", "app")], { explain: true });
  expect(result?.explanations).toMatchObject([
    { policy: "tagged", outcome: "failed", clauses: [{ evidence: [{ field: "object.spec.containers[0].image" }] }] },
    { policy: "needslabel", binding: "a", outcome: "skipped", rule: "spec.match.name" },
  ]);
});

test("a drain meets them in its evictions", () => {
  const node = { apiVersion: "v1", kind: "Node", metadata: { name: "a" } };
  const running = {
    ...pod("one", "app:1", {
      ownerReferences: [{ apiVersion: "apps/v1", kind: "ReplicaSet", name: "web", uid: "1", controller: true }],
    }),
    status: { phase: "Running" },
  };
  const state = [node, { ...running, spec: { nodeName: "a", containers: [{ name: "app", image: "app:1" }] } }];
  const completes = (more: Manifest[]) => createCluster([...state, ...more]).drain(["a"]).drains[0]?.completes;
  expect([
    completes([]),
    completes([validating("stay", "false", { matchConstraints: matching("pods/eviction") })]),
  ]).toEqual([true, false]);
});

test("lint finds their mistakes, and says what it cannot read", async () => {
  const policies = [
    validating("syntax", "object.spec.("),
    validating("field", "object.spec.hostNetwrok == false"),
    NEEDS_LABEL,
    classic("old", {}),
  ];
  const report = await runLint({ paths: ["state.yaml"] }, hostOf(policies, []));
  expect(Object.fromEntries(report.results.map(({ name, diagnostics }) => [name, diagnostics[0]?.code]))).toEqual({
    syntax: "invalid-expression",
    field: "undefined-field",
    needslabel: undefined,
    old: undefined,
  });
  expect(report.notes.map(({ code }) => code)).toEqual(["policy-not-evaluated"]);
});
