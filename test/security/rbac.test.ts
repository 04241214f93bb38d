import { describe, expect, test } from "vitest";
import type { Manifest } from "../../src/api/manifest.js";
import { type AccessQuestion, serviceAccountUser } from "../../src/api/request.js";
import { createAuthorizer } from "../../src/cluster/rbac/authorizer.js";
import { readManifests } from "../../src/manifest/read.js";
import { releaseOf } from "../../src/releases/release.js";
import { storeOf } from "./store.js";

const ana = { username: "ana", groups: ["system:authenticated"] };
const listPods = { user: ana, verb: "list", group: "", resource: "pods", namespace: "shop" };

function rbac(...documents: string[]): Manifest[] {
  return documents.flatMap((fields) =>
    readManifests(`apiVersion: rbac.authorization.k8s.io/v1\n${fields.replace(/^ +/gm, "")}`),
  );
}

function boundToAna(role: string): string {
  return `kind: ClusterRoleBinding
    metadata: { name: ana }
    roleRef: { kind: ClusterRole, name: "${role}" }
    subjects: [{ kind: User, name: ana }]`;
}

function ask(objects: Manifest[], question: AccessQuestion, minor = 34) {
  return createAuthorizer(storeOf(objects), releaseOf(minor))(question);
}

describe("rules", () => {
  const allows = (rule: string, question: AccessQuestion) =>
    ask(rbac(boundToAna("r"), `kind: ClusterRole\nmetadata: { name: r }\nrules: [{ verbs: ["*"], ${rule} }]`), question)
      .allowed;

  test.each([
    ['resources: ["pods"]', {}, true],
    ['resources: ["pods"]', { subresource: "log" }, false],
    ['resources: ["pods/log"]', { subresource: "log" }, true],
    ['resources: ["*/log"]', { subresource: "log" }, true],
    ['resources: ["*"]', { subresource: "log" }, true],
    ['resources: ["pods/*"]', { subresource: "log" }, false],
    ['resources: ["pods"]', { group: "apps" }, false],
    ['resources: ["pods"], resourceNames: [web]', { name: "web" }, true],
    ['resources: ["pods"], resourceNames: [web]', {}, false],
    ['resources: ["pods"], resourceNames: ["*"]', { name: "web" }, false],
  ])("%s, asked about pods with %j: %s", (rule, change, allowed) => {
    expect(allows(`apiGroups: [""], ${rule}`, { ...listPods, ...change })).toBe(allowed);
  });

  test.each([
    ["/debug", "/debug", true],
    ["/debug", "/debug/pprof", false],
    ["/debug/*", "/debug/pprof", true],
    ["/debug/*", "/debug", false],
    ["/*/pprof", "/debug/pprof", false],
    ["*", "/debug", true],
  ])("the URL pattern %s, asked about %s: %s", (pattern, path, allowed) => {
    expect(allows(`nonResourceURLs: ["${pattern}"]`, { user: ana, verb: "post", path })).toBe(allowed);
  });
});

describe("bindings", () => {
  const inShop = rbac(`kind: RoleBinding
    metadata: { name: readers, namespace: shop }
    roleRef: { kind: ClusterRole, name: view }
    subjects: [{ kind: ServiceAccount, name: web }]`);
  const user = serviceAccountUser("shop", "web");

  test("the reason names the binding, the role and the subject", () => {
    expect(ask(inShop, { ...listPods, user })).toEqual({
      allowed: true,
      reason: 'RBAC: allowed by RoleBinding "readers/shop" of ClusterRole "view" to ServiceAccount "web/shop"',
    });
  });

  test.each(["other", ""])("a RoleBinding gives nothing in the namespace '%s'", (namespace) => {
    expect(ask(inShop, { ...listPods, user, namespace })).toEqual({ allowed: false, reason: "" });
  });

  test("a refusal names a role that is bound but missing", () => {
    expect(ask(rbac(boundToAna("gone")), listPods).reason).toBe(
      'RBAC: clusterrole.rbac.authorization.k8s.io "gone" not found',
    );
  });

  test("system:masters needs no binding", () => {
    const unbound = rbac("kind: ClusterRoleBinding\nmetadata: { name: cluster-admin }");
    expect(ask(unbound, { ...listPods, user: { username: "root", groups: ["system:masters"] } })).toEqual({
      allowed: true,
      reason: "",
    });
  });
});

describe("the server's own objects", () => {
  const version = { user: ana, verb: "get", path: "/apis" };

  test("are there without being given, unless a manifest has their name", () => {
    expect(ask([], version).allowed).toBe(true);
    expect(ask(rbac("kind: ClusterRole\nmetadata: { name: system:discovery }"), version).allowed).toBe(false);
  });

  test.each([
    [24, false],
    [27, true],
    [34, true],
    [40, true],
  ])("are those of release 1.%i", (minor, allowed) => {
    expect(
      ask([], { user: ana, verb: "create", group: "authentication.k8s.io", resource: "selfsubjectreviews" }, minor)
        .allowed,
    ).toBe(allowed);
  });
});

describe("aggregation", () => {
  const widgets = { ...listPods, group: "example.com", resource: "widgets" };
  const widgetRules = "rules: [{ verbs: [list], apiGroups: [example.com], resources: [widgets] }]";
  const aggregate = (name: string, selected: string) => `kind: ClusterRole
    metadata: { name: ${name}, labels: { part: ${name} } }
    aggregationRule: { clusterRoleSelectors: [{ matchLabels: { part: ${selected} } }] }`;

  test("a role for view reaches admin, through edit", () => {
    const role = `kind: ClusterRole
      metadata: { name: widgets, labels: { rbac.authorization.k8s.io/aggregate-to-view: "true" } }
      ${widgetRules}`;
    expect(ask(rbac(boundToAna("admin")), widgets).allowed).toBe(false);
    expect(ask(rbac(boundToAna("admin"), role), widgets).allowed).toBe(true);
  });

  test("an aggregate's own rules last until it selects some", () => {
    const alone = [boundToAna("a"), `${aggregate("a", "b")}\n${widgetRules}`];
    const part = `kind: ClusterRole
      metadata: { name: b, labels: { part: b } }
      rules: [{ verbs: [list], apiGroups: [""], resources: [pods] }]`;
    expect(ask(rbac(...alone), widgets).allowed).toBe(true);
    expect(ask(rbac(...alone, part), widgets).allowed).toBe(false);
    expect(ask(rbac(...alone, part), listPods).allowed).toBe(true);
  });

  test("roles may select each other", () => {
    const objects = rbac(boundToAna("a"), aggregate("a", "b"), `${aggregate("b", "a")}\n${widgetRules}`);
    expect(ask(objects, widgets).allowed).toBe(true);
    expect(ask(objects, listPods).allowed).toBe(false);
  });
});
