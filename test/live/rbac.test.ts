import fc from "fast-check";
import { expect, test } from "vitest";
import type { ClusterRole, PolicyRule, RoleBinding, Subject } from "../../src/api/generated/built-in.js";
import { type JsonObject, valueAt } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { type AccessQuestion, serviceAccountUser, type UserInfo } from "../../src/api/request.js";
import { createAuthorizer } from "../../src/cluster/rbac/authorizer.js";
import { releaseOf } from "../../src/releases/release.js";
import { type Server, startServer, waitFor } from "../../tools/control-plane/index.js";
import { storeOf } from "../security/store.js";
import { exactly, onceIn, releasesToTry, sample, someOf } from "./security/arbitrary.js";
import { namespaceOf, RBAC } from "./security/manifests.js";

type Decision = { allowed: boolean; reason: string };

const apiVersion = `${RBAC}/v1`;
const NAMESPACES = ["shop", "kube-system", "kube-public"];
const some = <T>(...values: T[]) => fc.shuffledSubarray(values, { minLength: 1, maxLength: 2 });

const resourceRule = fc.record({
  verbs: some("get", "list", "use", "*"),
  apiGroups: some("", "apps", "*"),
  resources: some("pods", "pods/log", "pods/*", "*/scale", "deployments", "secrets", "*"),
  resourceNames: onceIn(3, some("web", "*", "")),
});
const urlRule = fc.record({
  verbs: some("get", "*"),
  nonResourceURLs: some("/debug", "/debug/*", "/de**", "/*/x", "*"),
});

/** An aggregate selects only later tiers: in a cycle, what the controller settles on depends on its timing. */
function clusterRole(tier: number): fc.Arbitrary<Manifest> {
  const label = (at: number) => ({ matchLabels: { tier: String(at) } });
  const selectors = fc
    .integer({ min: tier + 1, max: tier + 3 })
    .map((at) => ({ clusterRoleSelectors: [label(at), label(at + 2)] }));
  const builtIn = onceIn(4, fc.constantFrom("view", "edit", "admin"));
  const rules = fc.array(fc.oneof(resourceRule, resourceRule, urlRule), { maxLength: 2 });
  return fc.tuple(rules, onceIn(3, selectors), builtIn).map(([rules, aggregationRule, into]) => {
    const labels = { tier: String(tier), ...(into && { [`${RBAC}/aggregate-to-${into}`]: "true" }) };
    return { apiVersion, kind: "ClusterRole", metadata: { name: `role-${tier}`, labels }, rules, aggregationRule };
  });
}

const TIERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const SUBJECTS: Subject[] = [
  ...["ana", "bo", "cy", "di", "ed", "flo"].map((name) => ({ kind: "User", name })),
  ...["ops", "dev", "system:serviceaccounts:shop"].map((name) => ({ kind: "Group", name })),
  { kind: "ServiceAccount", name: "web", namespace: "shop" },
];
const clusterRoleRef = fc
  .constantFrom(...TIERS.map((tier) => `role-${tier}`), "view", "edit", "admin", "absent")
  .map((name) => ({ apiGroup: RBAC, kind: "ClusterRole", name }));
const roleRef = fc.constantFrom("local", "absent").map((name) => ({ apiGroup: RBAC, kind: "Role", name }));

const manifests: fc.Arbitrary<Manifest[]> = fc
  .tuple(
    fc.tuple(...TIERS.map(clusterRole)),
    exactly(2, resourceRule),
    exactly(8, fc.record({ roleRef: clusterRoleRef, subjects: someOf(SUBJECTS, 2) })),
    exactly(
      12,
      fc.record({
        roleRef: fc.oneof(clusterRoleRef, roleRef),
        subjects: someOf([...SUBJECTS, { kind: "ServiceAccount", name: "job" }], 2),
      }),
    ),
  )
  .map(([clusterRoles, rules, clusterBindings, bindings]) => [
    ...clusterRoles,
    { apiVersion, kind: "Role", metadata: { name: "local", namespace: "shop" }, rules },
    ...clusterBindings.map((each, i) => ({
      apiVersion,
      kind: "ClusterRoleBinding",
      metadata: { name: `everywhere-${i}` },
      ...each,
    })),
    ...bindings.map((each, i) => ({
      apiVersion,
      kind: "RoleBinding",
      metadata: { name: `here-${i}`, namespace: "shop" },
      ...each,
    })),
  ]);

function userFor({ kind, name, namespace = "shop" }: Subject): UserInfo {
  if (kind === "ServiceAccount") return serviceAccountUser(namespace, name);
  return kind === "User" ? { username: name } : { username: "member", groups: [name] };
}

/** Questions that one of the rules comes close to answering. */
function questionsNear(rules: readonly PolicyRule[], subjects: readonly Subject[]): fc.Arbitrary<AccessQuestion> {
  const near = (values: readonly string[] = [], ...others: string[]) =>
    fc.constantFrom(...values, ...values, ...values, ...others);
  const user = fc.constantFrom(...subjects).map(userFor);
  return fc.constantFrom(...rules).chain((rule): fc.Arbitrary<AccessQuestion> => {
    const verb = near(rule.verbs, "delete");
    if (rule.nonResourceURLs)
      return fc.record({ user, verb, path: near(rule.nonResourceURLs, "/debug/pprof", "/debugger") });
    const target = near(rule.resources, "pods/log", "deployments/scale");
    const rest = {
      user,
      verb,
      group: near(rule.apiGroups, "apps"),
      name: near(rule.resourceNames, "", "web"),
      namespace: near(NAMESPACES, ""),
    };
    return fc.tuple(target, fc.record(rest)).map(([path, question]) => {
      const [resource = "", subresource] = path.split("/");
      return { ...question, resource, subresource };
    });
  });
}

async function ask(server: Server, { user, ...attributes }: AccessQuestion): Promise<Decision> {
  const spec = {
    user: user.username,
    groups: user.groups,
    [attributes.path ? "nonResourceAttributes" : "resourceAttributes"]: attributes,
  };
  const { status } = await server.demand<{ status: Partial<Decision> }>(
    "POST",
    "/apis/authorization.k8s.io/v1/subjectaccessreviews",
    { body: { spec } },
  );
  return { allowed: status.allowed ?? false, reason: status.reason ?? "" };
}

async function listAll<T>(server: Server, ...resources: string[]): Promise<T[]> {
  const lists = await Promise.all(
    resources.map((resource) => server.demand<{ items: T[] }>("GET", `/apis/${apiVersion}/${resource}`)),
  );
  return lists.flatMap(({ items }) => items);
}

/** The controller has nothing left to do once no ClusterRole has changed for a while. */
async function aggregationSettled(server: Server): Promise<void> {
  let last = "";
  const isSteady = async () => {
    const roles = await listAll<ClusterRole>(server, "clusterroles");
    const [before, now] = [last, JSON.stringify(roles)];
    last = now;
    return before === now && roles.some(({ metadata, rules }) => metadata.name === "admin" && rules?.length);
  };
  await waitFor("the ClusterRoles to be aggregated", isSteady, { everyMs: 1000, seconds: 60 });
}

/** Where several bindings allow a request, the server names any of them. This silences each that kadmit names, in turn. */
function couldAnswer(objects: Manifest[], minor: number, question: AccessQuestion, wanted: Decision): boolean {
  const { allowed, reason } = createAuthorizer(storeOf(objects), releaseOf(minor))(question);
  const words = (text: string) =>
    text
      .split(/[\s,[\]]+/)
      .filter(Boolean)
      .sort()
      .join();
  if (allowed !== wanted.allowed) return false;
  if (allowed ? reason === wanted.reason : words(reason) === words(wanted.reason)) return true;
  const [, kind, name, namespace] = /allowed by (\w+) "([^"/]+)(?:\/([^"]+))?"/.exec(reason) ?? [];
  if (kind === undefined) return false;
  return couldAnswer(
    [...objects, { apiVersion, kind, metadata: { name, namespace }, subjects: [] }],
    minor,
    question,
    wanted,
  );
}

test.each(releasesToTry())("the authorizer agrees with SubjectAccessReviews on %s", async (version) => {
  const server = await startServer({ version, policyFeatures: false, controllers: ["clusterrole-aggregation"] });
  try {
    const [objects = []] = sample(manifests, 1);
    for (const object of [namespaceOf("shop"), ...objects]) await server.create(object);
    await aggregationSettled(server);

    const roles = await listAll<ClusterRole>(server, "clusterroles", "roles");
    const bindings = await listAll<RoleBinding>(server, "clusterrolebindings", "rolebindings");
    const ownRules = objects.flatMap((object) => (valueAt(object, "rules") ?? []) as JsonObject[]);
    const perBinding = bindings.flatMap(({ roleRef, subjects }) => {
      const rules = roles.find(({ metadata }) => metadata.name === roleRef.name)?.rules ?? ownRules;
      return subjects?.length && rules.length > 0 ? [questionsNear(rules, subjects)] : [];
    });
    const questions = sample(fc.oneof(fc.oneof(...perBinding), questionsNear(ownRules, SUBJECTS)), 600);

    const differences = [];
    let allowed = 0;
    for (const question of questions) {
      const answer = await ask(server, question);
      if (answer.allowed) allowed++;
      if (!couldAnswer(objects, server.minor, question, answer)) differences.push({ question, answer });
    }
    expect(differences).toEqual([]);
    expect(allowed).toBeGreaterThan(questions.length / 5);
    expect(allowed).toBeLessThan(questions.length * 0.9);
  } finally {
    await server.stop();
  }
});
