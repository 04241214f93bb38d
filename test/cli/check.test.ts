import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readManifests } from "../../src/manifest/read.js";
import { checkJson, folderWith, kadmit } from "./kadmit.js";
import { configMap, deployment, documents, policy, replicaLimit } from "./manifests.js";

const exitCode = (input: string, ...flags: string[]) => kadmit(["check", "-", ...flags], { input }).code;

describe("the exit code", () => {
  test.for([
    ["Deny", [], 1],
    ["Warn", [], 0],
    ["Warn", ["--fail-on", "deny,warn"], 1],
    ["Audit", ["--fail-on", "warn"], 0],
    ["Audit", ["--fail-on", "audit"], 1],
    ["Deny", ["--fail-on", "warn"], 0],
  ] as const)("for %s with %j is %i", ([action, flags, code]) => {
    expect(exitCode(documents(deployment("web", 6), ...replicaLimit(action)), ...flags)).toBe(code);
  });

  test("is 2 for a broken file, though the others are checked and denied", () => {
    const cwd = folderWith({ "a.yaml": "kind: [\n", "b.yaml": documents(deployment("web", 6), ...replicaLimit()) });
    expect(checkJson([".", "missing.yaml"], { cwd })).toMatchObject({
      code: 2,
      summary: { denied: 1 },
      errors: [
        { message: "cannot read it: no such file or directory", source: { file: "missing.yaml" } },
        { message: "a bracket is never closed", source: { file: "a.yaml", line: 1 } },
      ],
    });
  });

  test("is 2 for an invalid policy under -p, and 1 for one that is checked", () => {
    const cwd = folderWith({ "p.yaml": documents(...policy("p", [{ expression: "1 +" }], { resource: "pods" })) });
    expect(kadmit(["check", "-p", "p.yaml", "-"], { cwd, input: documents(configMap("a")) }).code).toBe(2);
    expect(checkJson(["p.yaml"], { cwd })).toMatchObject({ code: 1, results: [{ code: 422 }, { allowed: true }] });
  });

  test.for([
    [["check"], "name what to check"],
    [["check", "-", "--kube-version", "1.20"], "too old"],
    [["check", "-", "--fail-on", "often"], "Allowed choices"],
    [["check", "-", "-o", "html"], "Allowed choices"],
    [["check", "-", "--as-group", "dev"], "--as-group needs --as"],
    [["check", "-", "-p", "-"], "only once"],
    [["check", "-", "--baseline", "package.json"], "is not what `kadmit check -o json` prints"],
    [["chek"], "Did you mean check?"],
  ] as const)("is 2 for %j", ([args, message]) => {
    expect(kadmit(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  test("is 2 when there is nothing to check", () => {
    expect(exitCode("# nothing\n")).toBe(2);
  });

  test("is 2 for a bug of ours, which is no verdict", () => {
    const cwd = folderWith({ "sabotage.cjs": "Array.prototype.flatMap = () => { throw new TypeError('oops'); };" });
    const run = kadmit(["check", "-"], { cwd, input: documents(configMap("a")), nodeFlags: ["-r", "./sabotage.cjs"] });
    expect(run).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/^kadmit: internal error: oops\nThis is a bug.*\n$/),
    });
  });
});

describe("the cluster", () => {
  const limited = policy("limited", [{ expression: "object.spec.replicas <= int(params.data.max)" }], {
    resource: "deployments",
    spec: { paramKind: { apiVersion: "v1", kind: "ConfigMap" } },
    binding: { paramRef: { name: "limit", namespace: "default", parameterNotFoundAction: "Allow" } },
  });
  const files = {
    "param.yaml": documents(configMap("limit", { max: "2" })),
    "lax.yaml": documents(configMap("limit", { max: "9" })),
    "policy.yaml": documents(...limited),
    "web.yaml": documents(deployment("web", 3)),
  };

  test.for([
    ["web.yaml param.yaml policy.yaml", false],
    ["web.yaml -p param.yaml -p policy.yaml", false],
    ["web.yaml policy.yaml -p param.yaml", false],
    ["web.yaml param.yaml -p policy.yaml", false],
    ["web.yaml lax.yaml -p policy.yaml -p param.yaml", true],
    ["web.yaml -p policy.yaml -p param.yaml -p lax.yaml", true],
  ] as const)("has its params in any order: %s", ([args, allowed]) => {
    expect(checkJson(args.split(" "), { cwd: folderWith(files) }).results[0]).toMatchObject({ name: "web", allowed });
  });

  test("takes the namespace, user and version from flags", () => {
    const messageExpression =
      "request.namespace + ' ' + request.userInfo.username + ' ' + request.userInfo.groups.join(',')";
    const input = documents(
      configMap("a"),
      ...policy("who", [{ expression: "false", messageExpression }], { resource: "configmaps" }),
    );
    const report = checkJson(["-", "-n", "shop", "--as", "ana", "--as-group", "dev", "--kube-version", "1.31"], {
      input,
    });
    expect(report.kubeVersion).toBe("1.31");
    expect(report.results[0]?.findings[0]?.message).toBe("shop ana dev,system:authenticated");
  });

  test("is completed, bound and configured by flags", () => {
    const [unbound] = replicaLimit();
    const input = documents(deployment("web", 6, "shop"), unbound);
    expect(checkJson(["-"], { input })).toMatchObject({
      code: 0,
      notes: expect.arrayContaining([expect.objectContaining({ code: "policy-unbound" })]),
    });
    expect(checkJson(["-", "--assume-bindings"], { input }).results[0]?.code).toBe(422);
    expect(checkJson(["-", "--complete"], { input }).results[0]?.code).toBe(404);
    const flags = ["--enable-admission-plugins", "AlwaysPullImages", "--disable-admission-plugins", "ServiceAccount"];
    const pod = checkJson(["-", "--show-objects", ...flags], { input }).results[1]?.object;
    expect(pod?.spec).toMatchObject({ containers: [{ imagePullPolicy: "Always" }] });
    expect(pod?.spec).not.toHaveProperty("serviceAccountName");
  });
});

test("a workload's Pod follows it, unless --no-pods is given", () => {
  const input = documents(deployment("web", 1));
  expect(checkJson(["-"], { input }).results.map(({ kind, podOf }) => [kind, podOf])).toEqual([
    ["Deployment", undefined],
    ["Pod", { kind: "Deployment", name: "web" }],
  ]);
  expect(checkJson(["-", "--no-pods"], { input }).results).toHaveLength(1);
});

test("-o yaml prints what is admitted, and the report beside it", () => {
  const cwd = folderWith({ "p.yaml": documents(...replicaLimit()) });
  const input = documents(deployment("small", 1), deployment("large", 6));
  const { code, stdout, stderr } = kadmit(["check", "-p", "p.yaml", "-", "-o", "yaml"], { cwd, input });
  expect(readManifests(stdout)).toMatchObject([{ metadata: { name: "small" }, spec: { revisionHistoryLimit: 10 } }]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("at most 5 replicas") });
});

test("--previous judges what it holds as updates", () => {
  const frozen = policy("frozen", [{ expression: "object.data == oldObject.data" }], {
    resource: "configmaps",
    operations: ["UPDATE"],
  });
  const cwd = folderWith({
    "p.yaml": documents(...frozen),
    "old.yaml": documents({ ...configMap("a", { k: "1" }), metadata: { name: "a", namespace: "default" } }),
    "new.yaml": documents(configMap("a", { k: "2" }), configMap("b")),
  });
  expect(checkJson(["-p", "p.yaml", "new.yaml"], { cwd }).notes.map(({ code }) => code)).toContain(
    "update-only-policy",
  );
  expect(checkJson(["-p", "p.yaml", "new.yaml", "--previous", "old.yaml"], { cwd }).results).toMatchObject([
    { name: "a", operation: "UPDATE", allowed: false, source: { file: "new.yaml", line: 1 } },
    { name: "b", operation: "CREATE", allowed: true },
  ]);
});

test("--baseline fails only on new findings, wherever the old ones have moved", () => {
  const cwd = folderWith({ "p.yaml": documents(...replicaLimit()) });
  const run = (input: string, ...flags: string[]) => kadmit(["check", "-p", "p.yaml", "-", ...flags], { cwd, input });
  writeFileSync(join(cwd, "baseline.json"), run(documents(deployment("old", 6)), "-o", "json").stdout);

  const moved = documents(configMap("a"), deployment("old", 7));
  expect(run(moved, "--baseline", "baseline.json")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("1 finding in the baseline"),
  });
  expect(JSON.parse(run(moved, "--baseline", "baseline.json", "-o", "json").stdout).results[1]).toMatchObject({
    allowed: false,
    findings: [{ baselined: true }],
  });
  expect(
    run(documents(deployment("old", 6), deployment("new", 6)), "--baseline", "baseline.json", "-o", "github"),
  ).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^::error [^\n]*Deployment default\/new: [^\n]*\n$/),
  });
});

describe.for(["text", "json", "junit", "sarif", "github"])("-o %s", (format) => {
  test("shows no Secret's value, from the object or from a param", () => {
    const secret = (name: string, value: string) => ({
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name },
      stringData: { key: value },
    });
    const messageExpression = "'saw ' + object.data.key + ' and ' + params.data.key";
    const telling = policy("telling", [{ expression: "false", messageExpression }], {
      resource: "secrets",
      spec: { paramKind: { apiVersion: "v1", kind: "Secret" } },
      binding: { paramRef: { name: "param", namespace: "default", parameterNotFoundAction: "Deny" } },
    });
    const cwd = folderWith({ "p.yaml": documents(...telling, secret("param", "swordfish")) });
    const run = (...flags: string[]) =>
      kadmit(["check", "-p", "p.yaml", "-", "-o", format, ...flags], { cwd, input: documents(secret("db", "hunter2")) })
        .stdout;
    expect(run()).toMatch(/saw (<|&lt;)hidden(>|&gt;) and (<|&lt;)hidden/);
    expect(run()).not.toContain(btoa("hunter2"));
    expect(run("--show-objects")).toContain(`saw ${btoa("hunter2")} and ${btoa("swordfish")}`);
  });

  test("lets no escape sequence through", () => {
    const telling = policy("telling", [{ expression: "false", messageExpression: "string(object.data.key)" }], {
      resource: "configmaps",
    });
    const cwd = folderWith({
      "a\u001b[2J.yaml": documents(configMap("a", { key: "x\u001b[31m\u009b2J\u202e" }), ...telling),
    });
    const { stdout } = kadmit(["check", ".", "-o", format], { cwd });
    expect(stdout).toContain(String.raw`x\u001b[31m\u009b2J\u202e`);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });
});

test("colour is for terminals and FORCE_COLOR, and NO_COLOR wins", () => {
  const coloured = (env: Record<string, string>) =>
    kadmit(["check", "-"], { input: documents(configMap("a")), env }).stdout.includes("\u001b[");
  expect(
    [{ CI: "true" }, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map((env) => coloured(env as never)),
  ).toEqual([false, true, false]);
});
