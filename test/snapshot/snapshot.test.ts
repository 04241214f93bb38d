// stored/format-v1.yaml is what `kadmit snapshot` wrote of a 1.34 server with shop.yaml applied. It is never edited.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  type CheckSettings,
  createCluster,
  type Manifest,
  memoryHost,
  readManifests,
  runCheck,
  runDrain,
  runLint,
} from "../../src/index.js";
import { withheld } from "../../src/run/snapshot/secrets.js";
import { configMap, documents, policy } from "../cli/manifests.js";

const read = (file: string) => readFileSync(new URL(file, import.meta.url), "utf8");
const [SAMPLE, SHOP] = [read("stored/format-v1.yaml"), read("shop.yaml")];
const END = SAMPLE.slice(SAMPLE.lastIndexOf("---\n"));
const [LOGIN] = readManifests(SHOP).filter(({ kind }) => kind === "Secret") as [Manifest];

function check(files: Record<string, string>, settings: CheckSettings = {}) {
  const policies = ["snapshot.yaml", ...("p.yaml" in files ? ["p.yaml"] : [])];
  return runCheck(
    { paths: ["a.yaml"], policies, ...settings },
    memoryHost({ "snapshot.yaml": SAMPLE, "a.yaml": SHOP, ...files }),
  );
}

const codesOf = (notes: readonly { code: string; unchecked: boolean }[] = []) =>
  notes.flatMap(({ code, unchecked }) => (unchecked ? code : []));

test("format v1 opens whole: its release, policies, stored objects and completeness, and what a drain needs", async () => {
  const lost = { ...configMap("lost"), metadata: { name: "lost", namespace: "nowhere" } };
  const changed = `${SHOP.replace("replicas: 2", "replicas: 1")}---\n${documents(lost)}`;
  const report = await check({ "a.yaml": changed });
  expect([report.kubeVersion, report.errors]).toEqual(["1.34", []]);
  expect(report.results.flatMap(({ allowed, message }) => (allowed ? [] : message))).toEqual([
    expect.stringContaining("never shrink"),
    'namespaces "nowhere" not found',
  ]);
  const cluster = createCluster(readManifests(SAMPLE));
  expect(cluster.check(readManifests(changed, { file: "a.yaml" }))).toEqual(report);

  const drained = await runDrain(
    { policies: ["snapshot.yaml"], nodes: ["node-a"] },
    memoryHost({ "snapshot.yaml": SAMPLE }),
  );
  expect(drained).toMatchObject({ errors: [], budgets: [{ name: "web", status: { expectedPods: 2 } }] });
  expect(cluster.drain(["node-a"])).toEqual(drained);
});

test("in memory a way of applying gives the same answers, and a drain says what the snapshot lacks", async () => {
  const inMemory = createCluster(readManifests(SAMPLE)).check(readManifests(SHOP, { file: "a.yaml" }), {
    apply: "client",
  });
  expect(inMemory).toEqual(await check({}, { apply: "client" }));
  const narrow = SAMPLE.replace("  featureGates:", "  namespaces: [shop]\n$&");
  expect(createCluster(readManifests(narrow)).drain().notes).toContainEqual(
    expect.objectContaining({ code: "live-unreadable", message: expect.stringContaining("Pod from the snapshot") }),
  );
});

test("a manifest that insists on a resourceVersion is not fully checked", async () => {
  const account = {
    apiVersion: "v1",
    kind: "ServiceAccount",
    metadata: { name: "web", namespace: "shop", resourceVersion: "7" },
  };
  expect(codesOf((await check({ "a.yaml": documents(account) })).results[0]?.notes)).toEqual(["live-unreadable"]);
});

test("a kind that was left out is not taken for empty", async () => {
  const role = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", metadata: { name: "a" } };
  expect(codesOf((await check({ "a.yaml": documents(role) })).notes)).toEqual(["live-unreadable"]);
  expect(codesOf(createCluster(readManifests(SAMPLE)).check([role]).notes)).toEqual(["live-unreadable"]);
});

test("an upgrade goes on without a kind that was left out, and an audit of that kind does not", async () => {
  const upgrade = await check({}, { paths: [], upgradeTo: "1.36" });
  expect(upgrade.errors).toEqual([]);
  expect(upgrade.notes).toContainEqual(
    expect.objectContaining({ unchecked: true, message: expect.stringMatching(/clusterroles.* --omit/) }),
  );

  const rules = [{ apiGroups: ["*"], apiVersions: ["*"], operations: ["CREATE"], resources: ["clusterroles"] }];
  const ofRoles = {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "ValidatingAdmissionPolicy",
    metadata: { name: "roles" },
    spec: { matchConstraints: { resourceRules: rules }, validations: [{ expression: "true" }] },
  };
  const audit = await check({ "p.yaml": documents(ofRoles) }, { paths: [] });
  expect(audit.errors).toEqual([{ message: expect.stringMatching(/clusterroles.* --omit/) }]);
});

test("in a folder that is checked or linted it is skipped, and named as input it is an error", async () => {
  const host = memoryHost({ "repo/snapshot.yaml": `# nightly\r\n${SAMPLE}`, "repo/a.yaml": documents(configMap("a")) });
  const report = await runCheck({ paths: ["repo"], previous: ["repo"], policies: ["repo/snapshot.yaml"] }, host);
  expect(report.summary).toMatchObject({ checked: 1, skipped: 1, unchecked: 0 });
  expect((await runLint({ paths: ["repo"] }, host)).summary.linted).toBe(0);
  expect((await runCheck({ paths: ["repo/snapshot.yaml"] }, host)).errors).toMatchObject([
    { message: "this is a snapshot; give it with -p" },
  ]);
});

test.each([
  ["cut short", SAMPLE.slice(0, -END.length), "snapshot.yaml: the snapshot is cut short"],
  ["of a later format", SAMPLE.replaceAll("apiVersion: kadmit/v1", "apiVersion: kadmit/v2"), "from a newer kadmit"],
  ["given twice", SAMPLE + SAMPLE, "a second snapshot"],
  ["followed by more", `${SAMPLE}---\n${SHOP}`, "goes on after the snapshot's end"],
  ["after something else", SHOP + SAMPLE, "must be a file of its own"],
  ["without its release", SAMPLE.replace("kubeVersion:", "version:"), "not as `kadmit snapshot` wrote it"],
])("a snapshot that is %s is refused", async (_, text, message) => {
  await expect(check({ "snapshot.yaml": text })).rejects.toThrow(message);
});

test("a Secret's keys stay, and no form of its values does", () => {
  const value = "hunter2-hunter2";
  const plain = {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "a", annotations: { hint: `it is ${value}` } },
    stringData: { key: value },
  };
  const annotations = {
    "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(plain),
    "kapp.k14s.io/original": JSON.stringify({ data: { key: btoa("an earlier value") } }),
    "objectset.rio.cattle.io/applied": "H4sIAAAAAAAAA6tWKkktLlGyUsrMS8svVqoFAEhC0b8QAAAA",
    encoded: btoa(value),
    "meta.helm.sh/release-name": "shop",
  };
  const kept = withheld({
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "a", annotations },
    data: { key: btoa(value) },
  });
  const { "kubectl.kubernetes.io/last-applied-configuration": last = "", ...others } = kept.metadata?.annotations ?? {};
  expect([kept.data, Object.values(others)]).toEqual([{ key: "" }, ["<withheld>", "<withheld>", "<withheld>", "shop"]]);
  expect(JSON.parse(last)).toMatchObject({
    metadata: { annotations: { hint: "<withheld>" } },
    stringData: { key: "" },
  });
});

test("a Secret is fully checked unless its values matter", async () => {
  const login = { "a.yaml": documents(LOGIN) };
  expect((await check(login)).summary).toMatchObject({ denied: 0, unchecked: 0 });

  const immutable = SAMPLE.replace(/^kind: Secret$/m, "$&\nimmutable: true");
  const [frozen] = (await check({ "snapshot.yaml": immutable, "a.yaml": documents({ ...LOGIN, immutable: true }) }))
    .results;
  expect([frozen?.allowed, codesOf(frozen?.notes)]).toEqual([true, ["secret-withheld"]]);
  expect(frozen?.notes.at(-1)?.message).toMatch(/If one does change, it is refused: .*immutable/);

  const fixed = policy("p", [{ expression: "object.data == oldObject.data" }], { resource: "secrets" });
  const [guarded] = (await check({ ...login, "p.yaml": documents(...fixed) })).results;
  expect([guarded?.allowed, codesOf(guarded?.notes)]).toEqual([true, ["secret-withheld"]]);
});

test("a policy is not evaluated on values that are unknown, and is once they are given", async () => {
  const needsPassword = policy("p", [{ expression: `params.data.password == '${btoa("other")}'` }], {
    resource: "configmaps",
    spec: { paramKind: { apiVersion: "v1", kind: "Secret" } },
    binding: { paramRef: { name: "login", namespace: "shop", parameterNotFoundAction: "Deny" } },
  });
  const answer = async (...state: object[]) => {
    const [result] = (await check({ "p.yaml": documents(...state), "a.yaml": documents(configMap("a")) })).results;
    return [result?.allowed, codesOf(result?.notes)];
  };
  expect(await answer(...needsPassword)).toEqual([true, ["secret-withheld"]]);
  expect(await answer(...needsPassword, LOGIN)).toEqual([false, []]);

  const audit = await check(
    { "p.yaml": documents(...policy("p", [{ expression: "size(object.data) > 9" }], { resource: "secrets" })) },
    { paths: [] },
  );
  expect(audit.results.map(({ allowed, notes }) => [allowed, codesOf(notes)])).toEqual(
    [1, 2].map(() => [true, ["secret-withheld"]]),
  );
});

test("gates that the cluster did not show get a note, which does not count as not fully checked", async () => {
  const hidden = SAMPLE.replace(/ {2}featureGates:\n( {4}.*\n)+/, "");
  const isOfGates = ({ code }: { code: string }) => code === "gates-assumed";
  const { notes } = await check({ "snapshot.yaml": hidden });
  expect(notes.filter(isOfGates)).toMatchObject([{ unchecked: false }]);
  expect(createCluster(readManifests(hidden)).check([]).notes.filter(isOfGates)).toHaveLength(1);
  expect((await check({})).notes.filter(isOfGates)).toEqual([]);
});
