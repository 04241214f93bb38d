// What kadmit itself says around an apply: places, advice, pruning, and faults in the earlier manifests.
import { describe, expect, test } from "vitest";
import type { JsonObject } from "../../src/api/json.js";
import { LAST_APPLIED } from "../../src/apply/last-applied.js";
import {
  type CheckReport,
  type CheckSettings,
  createCluster,
  formatReport,
  type Manifest,
  memoryHost,
  runCheck,
} from "../../src/index.js";
import { toYaml } from "../../src/manifest/write.js";

type Files = Record<string, string | Manifest[]>;

function check(files: Files, settings: CheckSettings = {}): Promise<CheckReport> {
  const texts = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === "string" ? content : content.map(toYaml).join("---\n"),
  ]);
  const given = (name: string) => (name in files ? [name] : undefined);
  const defaults = {
    paths: ["new.yaml"],
    previous: given("old.yaml"),
    policies: given("state.yaml"),
    kubeVersion: "1.34",
    pods: false,
  };
  return runCheck({ ...defaults, ...settings }, memoryHost(Object.fromEntries(texts)));
}

const object = (kind: string, name: string, rest: JsonObject = {}): Manifest => ({
  apiVersion: "v1",
  kind,
  metadata: { name },
  ...rest,
});

function deployment(container: JsonObject, spec: JsonObject = {}, app = "web"): Manifest {
  const template = {
    metadata: { labels: { app } },
    spec: { containers: [{ name: "main", image: "web:1", ...container }] },
  };
  return object("Deployment", "web", {
    apiVersion: "apps/v1",
    spec: { selector: { matchLabels: { app } }, template, ...spec },
  });
}

function policy(resource: string, operations: string[], validation: JsonObject): Manifest[] {
  const apiVersion = "admissionregistration.k8s.io/v1";
  const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations, resources: [resource] }];
  return [
    object("ValidatingAdmissionPolicy", "rule", {
      apiVersion,
      spec: { matchConstraints: { resourceRules }, validations: [validation] },
    }),
    object("ValidatingAdmissionPolicyBinding", "rule", {
      apiVersion,
      spec: { policyName: "rule", validationActions: ["Deny"] },
    }),
  ];
}

/** What a cluster holds after this manager's server-side apply. */
function appliedBy(fieldManager: string, manifest: Manifest): Manifest {
  return createCluster([], { showObjects: true }).check([manifest], { apply: "server", fieldManager }).results[0]
    ?.object as Manifest;
}

const codesOf = ({ notes, results }: CheckReport): string[] =>
  [...notes, ...results.flatMap((result) => result.notes)].map(({ code }) => code);
const noteOf = ({ results }: CheckReport, code: string) => results[0]?.notes.find((note) => note.code === code);
const lineOf = (manifest: Manifest, text: string): number =>
  toYaml(manifest)
    .split("\n")
    .findLastIndex((line) => line.includes(text)) + 1;

const PORT_TWICE = deployment({
  ports: [
    { name: "http", containerPort: 8080 },
    { name: "metrics", containerPort: 8080 },
  ],
});
const LARGE = object("ConfigMap", "charts", { data: { page: "x".repeat(270_000) } });

describe("with no mode", () => {
  test.for([
    ["a port with two names", PORT_TWICE, "--apply server", "duplicate entries for key"],
    ["a large ConfigMap", LARGE, "--apply client", "Too long"],
    [
      "text that grows when it is escaped",
      { ...LARGE, data: { page: "<".repeat(44_000) } },
      "--apply client",
      "Too long",
    ],
  ] as const)("%s is admitted, and the apply that would fail is named", async ([, manifest, mode, why]) => {
    const report = await check({ "new.yaml": [manifest] });
    expect(report.results[0]?.allowed).toBe(true);
    expect(noteOf(report, "apply-mode-matters")?.message).toMatch(new RegExp(`^[^\\n]*${mode}[^\\n]*${why}[^\\n]*$`));
  });

  test("a manifest that only comes near the limit has no note", async () => {
    expect(codesOf(await check({ "new.yaml": [{ ...LARGE, data: { page: "x".repeat(260_000) } }] }))).not.toContain(
      "apply-mode-matters",
    );
  });

  test("an object under -p is not the stored one", async () => {
    const files = { "state.yaml": [object("ConfigMap", "a")], "new.yaml": [object("ConfigMap", "a")] };
    expect((await check(files)).results[0]?.operation).toBe("CREATE");
    expect((await check(files, { apply: "client" })).results[0]?.operation).toBe("UPDATE");
  });

  test("managedFields are worked out only with a mode", async () => {
    const files = {
      "state.yaml": policy("configmaps", ["CREATE"], { expression: "has(object.metadata.managedFields)" }),
      "new.yaml": [object("ConfigMap", "a", { data: { a: "1" } })],
    };
    expect(codesOf(await check(files))).toContain("managed-fields");
    expect((await check(files, { apply: "server" })).results).toMatchObject([{ allowed: true, notes: [] }]);
  });
});

describe("a refusal points at the user's line", () => {
  test.for(["client", "server"] as const)("though %s-side apply has moved the item", async (apply) => {
    const stored = appliedBy("tuner", deployment({ env: [{ name: "THEIRS" }, { name: "A" }] }));
    const manifest = deployment({ env: [{ name: "A" }, { name: "B=" }, { name: "C" }] });
    const { results } = await check({ "state.yaml": [stored], "new.yaml": [manifest] }, { apply });
    expect(results[0]?.findings).toMatchObject([
      { message: expect.stringContaining("env[2].name"), source: { line: lineOf(manifest, "B=") } },
    ]);
  });

  test("of a repeated key", async () => {
    const { results } = await check({ "new.yaml": [PORT_TWICE] }, { apply: "server" });
    expect(results[0]).toMatchObject({ code: 500, findings: [{ source: { line: lineOf(PORT_TWICE, "- ") } }] });
  });

  test("of each conflict", async () => {
    const manifest = deployment({ image: "web:2" }, { replicas: 2 });
    const files = { "state.yaml": [appliedBy("tuner", deployment({}, { replicas: 5 }))], "new.yaml": [manifest] };
    const report = await check(files, { apply: "server" });
    expect(report.results[0]?.findings).toMatchObject([
      { message: 'conflict with "tuner": .spec.replicas', source: { line: lineOf(manifest, "replicas") } },
      { source: { line: lineOf(manifest, "image") } },
    ]);
    expect(noteOf(report, "way-out")?.message).toContain("--force-conflicts");
  });
});

describe("the way out", () => {
  const wayOut = async (files: Files, settings?: CheckSettings) =>
    noteOf(await check(files, settings), "way-out")?.message;

  test("is another mode, where one passes", async () => {
    expect(await wayOut({ "new.yaml": [LARGE] }, { apply: "client" })).toContain("--apply server");
    expect(await wayOut({ "new.yaml": [PORT_TWICE] }, { apply: "server" })).toContain("--apply client");
  });

  test("is to delete an object whose field is immutable", async () => {
    expect(await wayOut({ "old.yaml": [deployment({})], "new.yaml": [deployment({}, {}, "shop")] })).toContain(
      "delete it and create it again",
    );
  });

  test("is not given for a manifest that is simply wrong, or that a policy refuses", async () => {
    expect(
      await wayOut({ "old.yaml": [deployment({})], "new.yaml": [deployment({}, { replicas: -1 })] }),
    ).toBeUndefined();
    const frozen = policy("configmaps", ["UPDATE"], { expression: "false" });
    expect(
      await wayOut({
        "state.yaml": frozen,
        "old.yaml": [object("ConfigMap", "a")],
        "new.yaml": [object("ConfigMap", "a")],
      }),
    ).toBeUndefined();
  });

  test("stands under its refusal in the text report", async () => {
    expect(await formatReport("check", await check({ "new.yaml": [LARGE] }, { apply: "client" }))).toMatch(
      /Too long.*\n(?: {9}.*\n)? {2}hint +It passes with/,
    );
  });
});

describe("what is gone", () => {
  const files = {
    "state.yaml": policy("configmaps", ["DELETE"], { expression: "oldObject.data.a != 'b'", message: "never deleted" }),
    "old.yaml": [object("ConfigMap", "settings"), object("ConfigMap", "flags", { data: { a: "b" } })],
    "new.yaml": [object("ConfigMap", "settings")],
  };

  test("is only noted without --prune", async () => {
    const { results, notes } = await check(files);
    expect(results.map(({ allowed }) => allowed)).toEqual([true]);
    expect(notes).toContainEqual(
      expect.objectContaining({ code: "removals-not-judged", message: expect.stringContaining('ConfigMap "flags"') }),
    );
  });

  test("is a DELETE with it, in the library too", async () => {
    const deleted = {
      name: "flags",
      operation: "DELETE",
      allowed: false,
      message: expect.stringContaining("never deleted"),
    };
    expect((await check(files, { prune: true })).results[1]).toMatchObject({
      ...deleted,
      source: { file: "old.yaml" },
    });
    expect(
      createCluster(files["state.yaml"]).check(files["new.yaml"], { previous: files["old.yaml"], prune: true })
        .results[1],
    ).toMatchObject(deleted);
  });

  test("is not pruned while the input has a fault", async () => {
    const report = await check(
      { ...files, "new.yaml": `${toYaml(object("ConfigMap", "settings"))}---\nkind: [` },
      { prune: true },
    );
    expect(report.results.map(({ operation }) => operation)).toEqual(["UPDATE"]);
    expect(codesOf(report)).toContain("removals-not-judged");
  });

  test("warns where data goes too, and meets the plugins", async () => {
    const claim = object("PersistentVolumeClaim", "data", {
      spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
    });
    const old = [object("Namespace", "shop"), claim, object("Secret", "key"), object("Namespace", "kube-system")];
    const { results } = await check({ "old.yaml": old, "new.yaml": "" }, { prune: true });
    expect(results.map(({ findings }) => findings.map(({ action, plugin }) => `${action} ${plugin}`))).toEqual([
      ["warn Prune"],
      ["warn Prune"],
      [],
      ["deny NamespaceLifecycle"],
    ]);
  });

  test("is judged in a version that is still served", async () => {
    const budget = object("PodDisruptionBudget", "web", { apiVersion: "policy/v1beta1", spec: { minAvailable: 1 } });
    expect((await check({ "old.yaml": [budget], "new.yaml": "" }, { prune: true })).results).toMatchObject([
      { apiVersion: "policy/v1", operation: "DELETE", allowed: true },
    ]);
  });
});

describe("a fault under --previous does not fail its repair", () => {
  test.for([
    ["a YAML error", "kind: [", "previous-unreadable"],
    ["a wrong type", [deployment({}, { replicas: "3" })], "previous-invalid"],
    ["an unknown field", [deployment({}, { replica: 3 })], "previous-invalid"],
    ["an invalid value in an immutable field", [deployment({}, {}, "not valid")], "previous-invalid"],
    [
      "metadata of the wrong type",
      [{ ...deployment({}), metadata: { name: "web", labels: [] as never } }],
      "previous-invalid",
    ],
    ["an empty file", "", "previous-missing"],
  ] satisfies [string, Files[string], string][])("%s", async ([, old, code]) => {
    const report = await check({ "old.yaml": old, "new.yaml": [deployment({})] });
    expect(report).toMatchObject({ errors: [], results: [{ allowed: true, operation: "CREATE" }] });
    expect(codesOf(report)).toContain(code);
  });

  test("a path that does not exist is an empty base, and not fully checked", async () => {
    const { errors, notes } = await check({ "new.yaml": [deployment({})] }, { previous: ["bsae"] });
    expect(errors).toEqual([]);
    expect(notes).toContainEqual({
      code: "previous-missing",
      unchecked: true,
      message: expect.stringContaining("bsae"),
    });
  });

  test("an object in a version that is gone still exists", async () => {
    const budget = (apiVersion: string) =>
      object("PodDisruptionBudget", "web", { apiVersion, spec: { minAvailable: 1 } });
    expect(
      (await check({ "old.yaml": [budget("policy/v1beta1")], "new.yaml": [budget("policy/v1")] })).results,
    ).toMatchObject([{ allowed: true, operation: "UPDATE" }]);
  });
});

test("no value of a Secret's annotation gets into a report", async () => {
  const secret = (stringData: JsonObject) => object("Secret", "login", { stringData });
  const messageExpression = `(oldObject.metadata.annotations['${LAST_APPLIED}'] + object.metadata.annotations['${LAST_APPLIED}']).replace('\\n', ' ')`;
  const last = JSON.stringify(secret({ password: "long-forgotten" }));
  const stored = { ...secret({}), metadata: { name: "login", annotations: { [LAST_APPLIED]: last } } };
  const state = policy("secrets", ["UPDATE"], {
    expression: `object.metadata.annotations['${LAST_APPLIED}'] == ''`,
    messageExpression,
  });
  for (const past of [
    { "state.yaml": [...state, stored] },
    { "state.yaml": state, "old.yaml": [secret({ password: "long-forgotten" })] },
  ] as Files[]) {
    const report = await check(
      { ...past, "new.yaml": [secret({ password: 'fresh<&>"word' })] },
      { apply: "client", explain: true },
    );
    expect(report.results[0]?.message).toContain("<hidden>");
    expect(JSON.stringify(report)).not.toMatch(/forgotten|fresh/);
  }
});

test("a field that a newer release may have does not stop server-side apply", async () => {
  const report = await check(
    { "new.yaml": [deployment({}, { somethingNew: 1 })] },
    { apply: "server", kubeVersion: "1.99" },
  );
  expect(report.results[0]).toMatchObject({ allowed: true, notes: [{ code: "unknown-field", unchecked: true }] });
});

test("another object's uid stops a replace", async () => {
  const files = {
    "state.yaml": [appliedBy("tuner", object("ConfigMap", "a"))],
    "new.yaml": [{ ...object("ConfigMap", "a"), metadata: { name: "a", uid: "1234" } }],
  };
  expect((await check(files, { apply: "replace" })).results[0]).toMatchObject({
    code: 409,
    message: expect.stringContaining("UID in precondition: 1234"),
  });
});

test.for([
  [{ forceConflicts: true }, "only in server-side apply"],
  [{ apply: "patch" as never }, "no way to apply"],
  [{ apply: "server", fieldManager: "m".repeat(129) }, "128 printable"],
  [{ prune: true }, "needs --previous"],
] satisfies [CheckSettings, string][])("%o is wrong usage", async ([settings, words]) => {
  await expect(check({ "new.yaml": [LARGE] }, settings)).rejects.toThrow(words);
});

describe("a policy that would see kubectl's annotation", () => {
  const annotated = (name: string, annotations?: JsonObject) =>
    object("ConfigMap", name, { metadata: { name, annotations } });
  async function mattersFor(expression: string, manifests: Manifest[]): Promise<boolean[]> {
    const { results } = await check({
      "new.yaml": manifests,
      "state.yaml": policy("configmaps", ["CREATE"], { expression }),
    });
    expect(results.filter(({ allowed }) => !allowed)).toEqual([]);
    return results.map(({ notes }) => notes.some(({ code }) => code === "apply-mode-matters"));
  }

  test("is tried on each manifest", async () => {
    const expression = "object.metadata.name == 'a' || object.metadata.annotations.all(key, key.startsWith('team'))";
    expect(
      await mattersFor(
        expression,
        ["a", "b"].map((name) => annotated(name, { team: "x" })),
      ),
    ).toEqual([false, true]);
  });

  test("is tried where that annotation would be the first", async () => {
    const expression = "!has(object.metadata.annotations) || object.metadata.annotations['team'] != ''";
    expect(await mattersFor(expression, [annotated("a"), annotated("b", { team: "x" })])).toEqual([true, false]);
  });

  test("is tried if it searches for a prefix that fits", async () => {
    const search = (prefix: string) =>
      `!(has(object.metadata.annotations) && object.metadata.annotations.exists(key, key.startsWith('${prefix}')))`;
    expect(await mattersFor(search("kubectl."), [annotated("a")])).toEqual([true]);
    expect(await mattersFor(search("team."), [annotated("a")])).toEqual([false]);
  });
});

test("the way out for a StatefulSet says how to keep its Pods", async () => {
  const set = (serviceName: string) => ({ ...deployment({}, { serviceName }), kind: "StatefulSet" });
  const { results } = await check({ "old.yaml": [set("a")], "new.yaml": [set("b")] });
  expect(results[0]?.notes).toMatchObject([{ code: "way-out", message: expect.stringContaining("--cascade=orphan") }]);
});

test("a refused change to a claim points at the field", async () => {
  const claim = (name: string) =>
    `apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: a}\nspec:\n  accessModes: [ReadWriteOnce]\n  resources: {requests: {storage: 1Gi}}\n  storageClassName: ${name}\n`;
  const { results } = await check({ "old.yaml": claim("fast"), "new.yaml": claim("slow") });
  expect(results[0]?.findings.filter(({ action }) => action === "deny")).toMatchObject([{ source: { line: 7 } }]);
});
