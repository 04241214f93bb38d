import { cpSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as pulumi from "@pulumi/pulumi";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type * as api from "../../src/api/generated/policy.js";
import type { Manifest } from "../../src/api/manifest.js";
import { createCluster } from "../../src/index.js";
import * as k8s from "../../src/pulumi/index.js";
import { type Server, startServer, waitFor } from "../../tools/control-plane/index.js";
import { DEPENDENCIES, installPacked, PEERS } from "../packed.js";
import { BUDGET, needsOwner } from "../pulumi/specs.js";
import { createProject, failureOf, type Project } from "./pulumi/project.js";

const { PodDisruptionBudget, PodDisruptionBudgetPatch } = k8s.policy.v1;
const { ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding, ValidatingAdmissionPolicyPatch } =
  k8s.admissionregistration.v1;
const POLICIES = "/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies";
const BUDGETS = "/apis/policy/v1/namespaces/default/poddisruptionbudgets";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.stop());

async function newProject(): Promise<Project> {
  const project = await createProject(server.kubeconfig);
  onTestFinished(project.remove);
  return project;
}

const budget = (name: string) => server.demand<api.PodDisruptionBudget>("GET", `${BUDGETS}/${name}`);
const exists = async (path: string) => (await server.call("GET", path)).ok;
const createBudget = (name: string, manager: string) =>
  server.demand("POST", `${BUDGETS}?fieldManager=${manager}`, {
    body: { apiVersion: "policy/v1", kind: "PodDisruptionBudget", metadata: { name }, spec: BUDGET },
  });

test("get, import, an explicit provider and secrets", async () => {
  const project = await newProject();
  await Promise.all(["adopted", "looked-up"].map((name) => createBudget(name, "someone")));
  const spec = needsOwner("imported");
  await server.create({
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "ValidatingAdmissionPolicy",
    metadata: { name: "imported" },
    spec,
  });

  const program = (adopted: api.PodDisruptionBudgetSpec, message: string) => async () => {
    const provider = new k8s.Provider("cluster", { kubeconfig: readFileSync(server.kubeconfig, "utf8") });
    new PodDisruptionBudget(
      "adopted",
      { metadata: { name: "adopted" }, spec: adopted },
      { provider, import: "default/adopted" },
    );
    // The program does not repeat the defaults that the server filled in.
    new ValidatingAdmissionPolicy(
      "imported",
      { metadata: { name: "imported" }, spec },
      { provider, import: "imported" },
    );
    const validations = [{ expression: "true", message: pulumi.secret(message) }];
    const hidden = new ValidatingAdmissionPolicy("hidden", { spec: { ...spec, validations } }, { provider });
    new ValidatingAdmissionPolicyPatch(
      "label",
      { metadata: { name: hidden.metadata.name, labels: { a: "b" } } },
      { provider },
    );
    const found = PodDisruptionBudget.get("found", "default/looked-up", { provider });
    return { found: found.spec.minAvailable, name: hidden.metadata.name };
  };

  const first = await project.up(program(BUDGET, "open sesame"));
  expect(first.changes).toMatchObject({ import: 2 });
  expect(first.outputs).toEqual({ found: 1, name: expect.stringMatching(/^hidden-[0-9a-f]{8}$/) });

  // One limit can replace the other only if the import has taken the fields over from whoever created them.
  const second = await project.up(program({ selector: BUDGET.selector, maxUnavailable: 1 }, "sesame, open"));
  expect(second.outputs.name).toBe(first.outputs.name);
  expect((await budget("adopted")).spec).toEqual({ selector: BUDGET.selector, maxUnavailable: 1 });
  expect((await server.call("GET", `${POLICIES}/${first.outputs.name}`)).text).toContain("sesame, open");

  expect(await project.stateFile()).not.toContain("sesame");
  await project.stack.refresh();
  expect(await project.stateFile()).not.toMatch(new RegExp(`sesame|${server.token}`));
});

test("Patches share an object, conflict, force, and leave the object behind", async () => {
  const project = await newProject();
  await createBudget("shared", "someone");
  const metadata = { name: "shared" };
  const program = (annotations: Record<string, string>) => async () => {
    new PodDisruptionBudgetPatch("label", {
      metadata: { ...metadata, labels: { team: "shop" }, annotations: { "pulumi.com/patchFieldManager": "shop" } },
    });
    new PodDisruptionBudgetPatch("limit", { metadata: { ...metadata, annotations }, spec: { minAvailable: 3 } });
  };

  const conflict = await failureOf(project.up(program({})));
  expect(conflict).toContain('spec.minAvailable is owned by "someone"');
  expect((await budget("shared")).spec.minAvailable).toBe(1);

  await project.up(program({ "pulumi.com/patchForce": "true" }));
  const patched = await budget("shared");
  expect(patched).toMatchObject({ metadata: { labels: { team: "shop" } }, spec: { minAvailable: 3 } });
  expect(patched.metadata.managedFields?.map(({ manager }) => manager).sort()).toEqual([
    expect.stringMatching(/^pulumi-kadmit-patch-/),
    "shop",
    "someone",
  ]);

  await project.stack.destroy();
  const left = await budget("shared");
  expect([left.metadata.labels, left.spec]).toEqual([undefined, { selector: BUDGET.selector }]);
});

test("after the provider is killed during an update, the next one converges", async () => {
  const project = await newProject();
  const program = (minAvailable: number) => async () => {
    const annotations = { "pulumi.com/waitFor": "jsonpath={.metadata.labels.ready}=yes" };
    const metadata = minAvailable === 1 ? { name: "killed" } : { name: "killed", annotations };
    new PodDisruptionBudget("killed", { metadata, spec: { ...BUDGET, minAvailable } });
  };
  await project.up(program(1));

  // The wait holds the update open between its write and its reply.
  const interrupted = failureOf(project.up(program(2)));
  await waitFor("the write", async () => (await budget("killed")).spec.minAvailable === 2);
  process.kill(await project.providerPid(), "SIGKILL");
  await interrupted;

  await server.demand("PATCH", `${BUDGETS}/killed`, { body: { metadata: { labels: { ready: "yes" } } } });
  expect((await project.up(program(3))).changes).toEqual({ update: 1, same: 1 });
  expect((await budget("killed")).spec.minAvailable).toBe(3);
});

test("a stack moves over from @pulumi/kubernetes and keeps its objects", async () => {
  const project = await newProject();
  const live = await createBudget("moved", "pulumi-kubernetes");
  const inputs = {
    apiVersion: "policy/v1",
    kind: "PodDisruptionBudget",
    metadata: { name: "moved", namespace: "default" },
    spec: BUDGET,
  };
  const urn = (type: string, name: string) => `urn:pulumi:test::test::${type}::${name}`;
  const [stack, provider] = [
    urn("pulumi:pulumi:Stack", "test-test"),
    urn("pulumi:providers:kubernetes", "default_4_34_2"),
  ];
  const type = "kubernetes:policy/v1:PodDisruptionBudget";
  const outputs = {
    ...live,
    __inputs: inputs,
    __fieldManager: "pulumi-kubernetes-0a1b2c3d",
    __initialApiVersion: "policy/v1",
  };
  const empty = await project.stack.exportStack();
  const resources = [
    { urn: stack, type: "pulumi:pulumi:Stack", custom: false },
    { urn: provider, type: "pulumi:providers:kubernetes", custom: true, id: "p", inputs: { version: "4.34.2" } },
    {
      urn: urn(type, "moved"),
      type,
      custom: true,
      id: "default/moved",
      parent: stack,
      provider: `${provider}::p`,
      inputs,
      outputs,
    },
  ];
  await project.stack.importStack({ ...empty, deployment: { ...empty.deployment, resources } });

  const spec = { selector: BUDGET.selector, maxUnavailable: 1 };
  const { changes } = await project.up(
    async () => void new PodDisruptionBudget("moved", { metadata: { name: "moved" }, spec }),
  );
  expect(changes).toEqual({ update: 1, same: 1 });
  const moved = await budget("moved");
  expect([moved.metadata.uid, moved.spec]).toEqual([live.metadata.uid, spec]);
  expect(moved.metadata.managedFields?.map(({ manager }) => manager)).toEqual(["pulumi-kubernetes-0a1b2c3d"]);
});

test("a preview with no cluster reports a broken expression at its path", async () => {
  const project = await createProject("/no/such/kubeconfig");
  onTestFinished(project.remove);
  const spec = { ...needsOwner("broken"), validations: [{ expression: "objec.data.size() > 0" }] };
  const output = await failureOf(
    project.preview(async () => {
      const fine = new PodDisruptionBudget("fine", { spec: BUDGET });
      new ValidatingAdmissionPolicy("broken", { metadata: { labels: { uid: fine.metadata.uid } }, spec });
    }),
  );
  expect(output).toContain("no server dry run: no kubeconfig found");
  expect(output).toMatch(/spec\.validations\[0\]\.expression.*undeclared reference to 'objec'/s);
});

test("the example deploys under its policy pack, and the server then denies what kadmit denies", async () => {
  const installed = installPacked([...DEPENDENCIES, ...PEERS]);
  onTestFinished(() => rmSync(installed, { recursive: true }));
  const [example, pack] = [join(installed, "example"), join(installed, "example/policy-pack")];
  cpSync("examples/pulumi", example, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  buildSync({ entryPoints: [join(example, "index.ts")], outfile: join(example, "index.cjs"), format: "cjs" });
  const project = await newProject();

  const unlabelled = async () => void new PodDisruptionBudget("orphan", { metadata: { name: "orphan" }, spec: BUDGET });
  expect(await failureOf(project.up(unlabelled, [pack]))).toContain("a budget needs a team label");
  expect(await exists(`${BUDGETS}/orphan`)).toBe(false);

  const ownPolicy = async () => {
    const resourceRules: api.NamedRuleWithOperations[] = [
      { apiGroups: ["policy"], apiVersions: ["*"], operations: ["*"], resources: ["*"] },
    ];
    const validations = [{ expression: "has(object.spec.maxUnavailable)", message: "use maxUnavailable" }];
    const policy = new ValidatingAdmissionPolicy("own", { spec: { matchConstraints: { resourceRules }, validations } });
    new ValidatingAdmissionPolicyBinding("own", {
      spec: { policyName: policy.metadata.name, validationActions: ["Deny"] },
    });
    new PodDisruptionBudget("known", { metadata: { labels: { team: "shop" } }, spec: BUDGET });
    new PodDisruptionBudget("unknown", {
      metadata: { labels: { team: policy.metadata.uid } },
      spec: { maxUnavailable: 1 },
    });
  };
  const blocked = await failureOf(project.preview(ownPolicy, [pack]));
  expect(blocked).toMatch(/stack-admission.*known.*use maxUnavailable/s);
  expect(blocked).toContain("not checked: it depends on metadata.labels.team");

  const { outputs } = await project.up(
    async () => ({ ...createRequire(import.meta.url)(join(example, "index.cjs")) }),
    [pack],
  );
  expect((await budget("web")).spec).toMatchObject({ minAvailable: 2, unhealthyPodEvictionPolicy: "AlwaysAllow" });

  const template = { metadata: { labels: { app: "big" } }, spec: { containers: [{ name: "app", image: "app" }] } };
  const body: Manifest = {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: "big", namespace: "default" },
    spec: { replicas: 6, selector: { matchLabels: { app: "big" } }, template },
  };
  const refusal = await waitFor("the policy to take effect", async () => {
    const reply = await server.call("POST", "/apis/apps/v1/namespaces/default/deployments?dryRun=All", { body });
    return !reply.ok && reply;
  });
  expect(refusal.message).toContain(`ValidatingAdmissionPolicy '${outputs.policyName}'`);
  const { resources } = (await project.stack.exportStack()).deployment;
  const deployed = resources.flatMap(({ type, inputs }: { type: string; inputs: Manifest }) =>
    type.includes("Admission") ? inputs : [],
  );
  expect(createCluster(deployed).admit(body)).toMatchObject({
    allowed: false,
    code: refusal.code,
    message: refusal.message,
  });
});
