// The dimensions of check, test, lint and migrate that need no repository.
import { readFileSync } from "node:fs";
import { constraint, exception, NEEDS_LABEL, TAGGED, validating } from "../../test/other-engines/objects.js";
import { configMap, type Dimension, deployment, filesFor, object, pod, policy, times } from "./objects.js";

const CHECK = "check -p state.yaml input.yaml -o json";
const TEST = "test . -o json";
const RBAC = "rbac.authorization.k8s.io";

const pods = (n: number) => times(n, (i) => pod(`p${i}`));
const namespace = (name: string) => object("v1", "Namespace", name);
const suite = (cluster: unknown[], cases: object[]) => [
  { apiVersion: "kadmit/v1", kind: "PolicyTest", cluster, cases },
];
const kyvernoTest = (names: string[]) => [
  {
    apiVersion: "cli.kyverno.io/v1alpha1",
    kind: "Test",
    policies: ["policy.yaml"],
    resources: ["pods.yaml"],
    results: names.map((name) => ({ policy: "p", kind: "Pod", resources: [name], result: "pass" })),
  },
];
const gatorSuite = (n: number) => [
  {
    apiVersion: "test.gatekeeper.sh/v1alpha1",
    kind: "Suite",
    tests: [
      {
        name: "t",
        template: "template.yaml",
        constraint: "constraint.yaml",
        cases: times(n, (i) => ({ name: `c${i}`, object: "pod.yaml", assertions: [{ violations: 1 }] })),
      },
    ],
  },
];

function kyvernoFolder(folder: string, n: number) {
  return {
    [`${folder}/policy.yaml`]: [validating("p", TAGGED)],
    [`${folder}/pods.yaml`]: pods(n),
    [`${folder}/kyverno-test.yaml`]: kyvernoTest(times(n, (i) => `p${i}`)),
  };
}

function gatorFolder(folder: string, n: number) {
  return {
    [`${folder}/template.yaml`]: [NEEDS_LABEL],
    [`${folder}/constraint.yaml`]: [constraint("NeedsLabel", "c")],
    [`${folder}/pod.yaml`]: pods(1),
    [`${folder}/suite.yaml`]: gatorSuite(n),
  };
}

function katFolder(folder: string, n: number) {
  const cases = filesFor(n, (i) => ({ [`${folder}/tests/p.c${i}.allow.object.yaml`]: [configMap("c")] }));
  return { [`${folder}/policy.yaml`]: policy("p").slice(0, 1), ...cases };
}

function managed(name: string, managers: number, keys: number): object {
  const keysOf = (i: number) => times(keys, (j) => `k${i}-${j}`);
  const managedFields = times(managers, (i) => ({
    manager: `m${i}`,
    operation: "Apply",
    apiVersion: "v1",
    fieldsType: "FieldsV1",
    fieldsV1: { "f:data": Object.fromEntries(keysOf(i).map((key) => [`f:${key}`, {}])) },
  }));
  return configMap(name, Object.fromEntries(times(managers, keysOf).map((key) => [key, "old"])), { managedFields });
}

function changing(managers: number, keys: number) {
  const changed = JSON.stringify({ ...managed("c", managers, keys), metadata: { name: "c" } }).replaceAll("old", "new");
  return { "state.yaml": [managed("c", managers, keys)], "input.yaml": changed };
}

function withVariables(n: number, value: string): object[] {
  const env = times(n, (i) => ({ name: `V${i}`, value }));
  return [deployment("a", 2, {}, { containers: [{ name: "app", image: "app:1", env }] })];
}

function snapshotWith(objects: object[]): string {
  const text = readFileSync(new URL("../../test/snapshot/stored/format-v1.yaml", import.meta.url), "utf8");
  const end = text.lastIndexOf("---\n");
  return text.slice(0, end) + objects.map((each) => `---\n${JSON.stringify(each)}\n`).join("") + text.slice(end);
}

function podSecurityPolicy(i: number, teams: string[]): object[] {
  const any = { rule: "RunAsAny" };
  const spec = { seLinux: any, runAsUser: any, supplementalGroups: any, fsGroup: any, hostPorts: [{ min: i, max: i }] };
  const rules = [
    { apiGroups: ["policy"], resources: ["podsecuritypolicies"], verbs: ["use"], resourceNames: [`s${i}`] },
  ];
  const grant = (team: string) => ({
    roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: `s${i}` },
    subjects: [{ apiGroup: RBAC, kind: "Group", name: `system:serviceaccounts:${team}` }],
  });
  return [
    object("policy/v1beta1", "PodSecurityPolicy", `s${i}`, { spec }),
    object(`${RBAC}/v1`, "ClusterRole", `s${i}`, { rules }),
    ...teams.flatMap((team) => [
      namespace(team),
      object(`${RBAC}/v1`, "RoleBinding", "use", grant(team), { namespace: team }),
      deployment("a", 2, { namespace: team }),
    ]),
  ];
}

const teams = (n: number) =>
  times(n, (i) => [
    namespace(`t${i}`),
    deployment("a", 2, { namespace: `t${i}` }),
    configMap("c", {}, { namespace: `t${i}` }),
  ]);

export const CHECKS: Record<string, Dimension> = {
  "apply: field managers": { usual: 200, args: `${CHECK} --apply server`, files: (n) => changing(n, 5) },
  "apply: managers that are overruled": {
    usual: 200,
    args: `${CHECK} --apply server --force-conflicts`,
    files: (n) => changing(n, 5),
  },
  "apply: a manager's fields": { usual: 1000, args: `${CHECK} --apply server`, files: (n) => changing(2, n) },
  ...Object.fromEntries(
    ["client", "server"].map((mode) => [
      `apply: a list's items, on the ${mode}`,
      {
        usual: 500,
        args: `check input.yaml --previous old.yaml --apply ${mode} -o json`,
        files: (n: number) => ({ "old.yaml": withVariables(n, "a"), "input.yaml": withVariables(n, "b") }),
      },
    ]),
  ),
  "prune: objects": {
    usual: 500,
    args: `${CHECK} --previous old.yaml --prune`,
    files: (n) => ({ "state.yaml": policy("p"), "old.yaml": teams(2 * n), "input.yaml": teams(n) }),
  },
  "snapshot: objects": {
    usual: 500,
    args: CHECK,
    files: (n) => ({ "state.yaml": snapshotWith(teams(n)), "input.yaml": teams(n) }),
  },
  "snapshot: an audit": {
    usual: 500,
    args: "check -p state.yaml -p policy.yaml -o json",
    files: (n) => ({ "state.yaml": snapshotWith(teams(n)), "policy.yaml": policy("c") }),
  },
  "upgrade: objects": {
    usual: 500,
    args: "check input.yaml --upgrade-to 1.36 -o json",
    files: (n) => ({ "input.yaml": teams(n) }),
  },
  "quota: namespaces": {
    usual: 500,
    args: CHECK,
    files: (n) => ({
      "state.yaml": times(n, (i) =>
        object("v1", "ResourceQuota", "q", { spec: { hard: { pods: "9" } } }, { namespace: `t${i}` }),
      ),
      "input.yaml": teams(n),
    }),
  },
  "Kyverno: policies": {
    usual: 100,
    args: CHECK,
    files: (n) => ({
      "state.yaml": times(n, (i) => [
        validating(`p${i}`, `object.metadata.name != 'p${i}'`),
        exception(`p${i}`, "false"),
      ]),
      "input.yaml": times(50, (i) => deployment(`a${i}`)),
    }),
  },
  "Gatekeeper: constraints": {
    usual: 100,
    args: CHECK,
    files: (n) => ({
      "state.yaml": [NEEDS_LABEL, ...times(n, (i) => constraint("NeedsLabel", `c${i}`))],
      "input.yaml": pods(50),
    }),
  },
  "lint: policies": {
    usual: 200,
    args: "lint . -o json",
    files: (n) => ({ "all.yaml": times(n, (i) => policy(`p${i}`)) }),
  },
  "test: suites": {
    usual: 100,
    args: TEST,
    files: (n) => ({
      "state.yaml": times(n, (i) => policy(`p${i}`, `r${i}`)),
      ...filesFor(n, (i) => ({
        [`s${i}.test.yaml`]: suite(["state.yaml"], [{ name: "a", object: configMap("c"), expect: "allowed" }]),
      })),
    }),
  },
  "test: cases": {
    usual: 300,
    args: `${TEST} --coverage`,
    files: (n) => ({
      "pods.yaml": pods(n),
      "a.test.yaml": suite(
        policy("p", "pods"),
        times(n, (i) => ({ name: `c${i}`, object: { from: "pods.yaml", name: `p${i}` }, expect: "allowed" })),
      ),
    }),
  },
  "test: Kyverno's suites": { usual: 100, args: TEST, files: (n) => filesFor(n, (i) => kyvernoFolder(`s${i}`, 3)) },
  "test: Kyverno's cases": { usual: 300, args: TEST, files: (n) => kyvernoFolder("s", n) },
  "test: gator's suites": { usual: 100, args: TEST, files: (n) => filesFor(n, (i) => gatorFolder(`s${i}`, 3)) },
  "test: gator's cases": { usual: 300, args: TEST, files: (n) => gatorFolder("s", n) },
  "test: kat's folders": { usual: 100, args: TEST, files: (n) => filesFor(n, (i) => katFolder(`s${i}`, 3)) },
  "test: kat's cases": { usual: 300, args: TEST, files: (n) => katFolder("s", n) },
  "migrate: policies": {
    usual: 10,
    args: "migrate all.yaml",
    files: (n) => ({ "all.yaml": times(n, (i) => podSecurityPolicy(i, [`t${i}`])) }),
  },
  "migrate: namespaces": {
    usual: 200,
    args: "migrate all.yaml",
    files: (n) => ({
      "all.yaml": podSecurityPolicy(
        1,
        times(n, (i) => `t${i}`),
      ),
    }),
  },
};
