import { afterAll, beforeAll, expect, test } from "vitest";
import type { PodDisruptionBudget } from "../../src/api/generated/policy.js";
import { type JsonObject, mergePatch } from "../../src/api/json.js";
import { readConfig } from "../../src/pulumi/plugin/config.js";
import { NotReadyError } from "../../src/pulumi/plugin/failure.js";
import { createProvider, type Recorded } from "../../src/pulumi/plugin/provider.js";
import type { Operation } from "../../src/pulumi/plugin/target.js";
import { resourceTypeOf } from "../../src/pulumi/resource-type.js";
import { UNKNOWN } from "../../src/pulumi/unknowns.js";
import { type Server, startServer } from "../../tools/control-plane/index.js";
import { BUDGET, needsOwner } from "../pulumi/specs.js";

// The provider's own rules against a real server. Without the engine each takes milliseconds, not seconds.
const BUDGETS = "/apis/policy/v1/namespaces/default/poddisruptionbudgets";
const [WHOLE, PATCH] = ["kadmit:policy/v1:PodDisruptionBudget", "kadmit:policy/v1:PodDisruptionBudgetPatch"];

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.stop());

const stored = (name: string) => server.demand<PodDisruptionBudget>("GET", `${BUDGETS}/${name}`);
const budget = (name: string, changes: JsonObject = {}) =>
  mergePatch({ metadata: { name, namespace: "default" }, spec: BUDGET }, changes) as JsonObject;
const directing = (name: string, value: string) => ({ metadata: { annotations: { [`pulumi.com/${name}`]: value } } });

function resource(token: string, settings: JsonObject = {}, timeoutMs = 30_000) {
  const provider = createProvider(readConfig({ kubeconfig: server.kubeconfig, ...settings }));
  const type = resourceTypeOf(token);
  const warnings: string[] = [];
  const operation = (): Operation => ({
    type,
    signal: AbortSignal.timeout(timeoutMs),
    warn: (text) => warnings.push(text),
  });
  let recorded: Recorded | undefined;
  async function write(given: JsonObject, preview: boolean, ignoreChanges?: string[]) {
    const inputs = { apiVersion: type.apiVersion, kind: type.kind, ...given };
    const { outputs } = await provider.write(operation(), { inputs, preview, recorded, ignoreChanges });
    if (!preview) recorded = { inputs, outputs };
    return outputs;
  }
  return {
    warnings,
    preview: (given: JsonObject) => write(given, true),
    apply: (given: JsonObject, ignoreChanges?: string[]) => write(given, false, ignoreChanges),
    read: (id: string) => provider.read(operation(), id, recorded ?? { inputs: {}, outputs: {} }),
    delete: () => provider.delete(operation(), recorded as Recorded),
  };
}

test("creating over an existing object is an error, even in a race", async () => {
  const racers = [resource(WHOLE), resource(WHOLE), resource(WHOLE)];
  const outcomes = await Promise.allSettled(racers.map((each) => each.apply(budget("taken"))));
  const refusals = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? String(outcome.reason) : []));
  expect(refusals).toEqual(
    [1, 2].map(() => expect.stringContaining('PodDisruptionBudget "default/taken" already exists')),
  );
});

test("an upsert takes the object over, and deleting the resource that it replaces spares it", async () => {
  const [old, replacement] = [resource(WHOLE), resource(WHOLE, { upsertExistingObjects: "true" })];
  await old.apply(budget("upserted"));
  await replacement.apply(budget("upserted", { spec: { minAvailable: 2 } }));
  await old.delete();
  expect((await stored("upserted")).spec.minAvailable).toBe(2);
  await replacement.delete();
  expect(await replacement.read("default/upserted")).toBeUndefined();
  await replacement.delete();
});

test("a preview is a dry run: it shows defaults and refusals, and keeps what the server generates unknown", async () => {
  const policy = resource("kadmit:admissionregistration.k8s.io/v1:ValidatingAdmissionPolicy");
  expect(await policy.preview({ metadata: { name: "dry" }, spec: needsOwner("dry") })).toMatchObject({
    metadata: { uid: UNKNOWN },
    spec: { failurePolicy: "Fail" },
  });
  expect(await policy.read("dry")).toBeUndefined();
  await expect(resource(WHOLE).preview(budget("both", { spec: { maxUnavailable: 1 } }))).rejects.toThrow(
    "cannot be both set",
  );
  expect(await resource(WHOLE).preview(budget("early", { metadata: { namespace: "not-yet" } }))).toMatchObject({
    spec: BUDGET,
  });
});

test("a version that is not served is a warning in a preview and an error in an update, and is read in another", async () => {
  const beta = resource("kadmit:policy/v1beta1:PodDisruptionBudget");
  const problem = "does not serve PodDisruptionBudget in policy/v1beta1; use policy/v1";
  await beta.preview(budget("beta"));
  expect(beta.warnings).toEqual([expect.stringContaining(problem)]);
  await expect(beta.apply(budget("beta"))).rejects.toThrow(problem);
  await resource(WHOLE).apply(budget("beta"));
  expect(await beta.read("beta")).toMatchObject({ id: "default/beta" });
});

test("a Patch never creates its object", async () => {
  await resource(PATCH).preview(budget("missing"));
  await expect(resource(PATCH).apply(budget("missing"))).rejects.toThrow('"default/missing" does not exist');
  const [whole, patch] = [resource(WHOLE), resource(PATCH)];
  await whole.apply(budget("missing"));
  await patch.apply(budget("missing"));
  await whole.delete();
  await patch.delete();
  expect(await whole.read("default/missing")).toBeUndefined();
});

test("a new patchFieldManager inherits the fields of the old one", async () => {
  await resource(WHOLE).apply(budget("renamed"));
  const patch = resource(PATCH);
  const labelled = (manager: string, labels: JsonObject) =>
    mergePatch(
      { metadata: { name: "renamed", namespace: "default", labels } },
      directing("patchFieldManager", manager),
    ) as JsonObject;
  await patch.apply(labelled("one", { kept: "a", dropped: "a" }));
  await patch.apply(labelled("two", { kept: "b" }));
  const { labels, managedFields } = (await stored("renamed")).metadata;
  expect(labels).toEqual({ kept: "b" });
  expect(managedFields?.map(({ manager }) => manager)).not.toContain("one");
});

test("a Patch that alone holds a required field cannot be deleted", async () => {
  const metadata = { name: "needed" };
  const token = "kadmit:admissionregistration.k8s.io/v1:ValidatingAdmissionPolicy";
  await resource(token).apply({ metadata, spec: needsOwner("needed") });
  const patch = resource(`${token}Patch`, { enablePatchForce: true });
  await patch.apply({ metadata, spec: { validations: [{ expression: "true" }] } });
  await expect(patch.delete()).rejects.toThrow("retainOnDelete");
});

test("ignoreChanges leaves a field to the manager that has taken it", async () => {
  const whole = resource(WHOLE);
  await whole.apply(budget("ignored"));
  await server.apply({
    apiVersion: "policy/v1",
    kind: "PodDisruptionBudget",
    metadata: { name: "ignored" },
    spec: { minAvailable: 5 },
  });
  const labelled = budget("ignored", { metadata: { labels: { a: "b" } } });
  await expect(whole.apply(labelled)).rejects.toThrow('spec.minAvailable is owned by "control-plane"');
  await whole.apply(labelled, ["spec.minAvailable"]);
  const { metadata, spec } = await stored("ignored");
  expect([metadata.labels, spec.minAvailable]).toEqual([{ a: "b" }, 5]);
  expect(metadata.managedFields?.filter((entry) => JSON.stringify(entry).includes("minAvailable"))).toHaveLength(1);
});

test("waits end at the time-out and say what they were for", async () => {
  const waiting = resource(WHOLE, {}, 3000).apply(
    budget("waiting", directing("waitFor", "condition=DisruptionAllowed")),
  );
  const held = resource(WHOLE, {}, 3000);
  const deleting = held.apply(budget("held", { metadata: { finalizers: ["example.com/hold"] } })).then(held.delete);
  await Promise.all([
    expect(waiting).rejects.toSatisfy((error) => error instanceof NotReadyError && error.id === "default/waiting"),
    expect(deleting).rejects.toThrow("its finalizers: example.com/hold"),
  ]);
});
