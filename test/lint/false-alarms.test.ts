import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createCluster, readManifests } from "../../src/index.js";
import { found, validating } from "./helpers.js";

test.for(["branch-by-shape", "kinds-from-params", "unserved-kind", "required-field", "set-by-type", "nested"])(
  "%s has no warning",
  (name) => {
    const text = readFileSync(new URL(`inputs/${name}.yaml`, import.meta.url), "utf8");
    const { results } = createCluster().lint(readManifests(text));
    expect(results.length).toBeGreaterThan(1);
    expect(results.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
  },
);

const WORKLOADS = "/pods apps/deployments";
const ROLES = "rbac.authorization.k8s.io/roles";
const CLUSTER_ROLES = "rbac.authorization.k8s.io/clusterroles";

describe("a false alarm, and the true one beside it", () => {
  test.for([
    [WORKLOADS, "size(object.spec.?containers.orValue(object.spec.template.spec.containers)) < 5", undefined],
    [
      WORKLOADS,
      "has(object.spec.volumes) || size(object.spec.template.spec.containers) < 5",
      "undefined-field template",
    ],
    [
      "/pods",
      "has(object.spec.securityContext.seccompProfile.type) || object.spec.hostPID",
      "unguarded-field seccompProfile,unguarded-field hostPID",
    ],
    ["/pods", "!has(object.spec.volumes) || size(object.spec.volumes.orValue([])) < 5", undefined],
    ["/pods", "size(object.spec.volumes.orValue([])) < 5", "unguarded-field volumes"],
    [
      "/pods",
      "object.spec.containers.all(c, c.?env.orValue([]).all(e, e.name != 'a' || e.value != 'b'))",
      "unguarded-field value",
    ],
    ["/pods", "object.spec.?hostAliases.orValue([]).all(a, a.ip != '')", undefined],
    [
      "/pods",
      "!(has(object.spec.os) && object.spec.priority > 1 || has(object.spec.os) && object.spec.priority < 0) || object.spec.os.name == 'linux'",
      undefined,
    ],
    ["/services", "object.spec.type != 'NodePort' || size(object.spec.ports) < 5", undefined],
    ["/services", "object.spec.type != 'ClusterIP' || size(object.spec.ports) < 5", "unguarded-field ports"],
    ["/services", "size(object.spec.ports) < 5", "unguarded-field ports"],
    [
      "/services",
      "object.spec.type == 'ExternalName' || object.spec.externalName != ''",
      "unguarded-field externalName",
    ],
    ["/secrets", "object.type != 'kubernetes.io/tls' || object.data['tls.crt'] != ''", undefined],
    ["/secrets", "object.type != 'Opaque' || size(object.data) > 1", "unguarded-field data"],
    [ROLES, "object.?rules.orValue([]).all(r, !('secrets' in r.resources))", undefined],
    [CLUSTER_ROLES, "object.?rules.orValue([]).all(r, !('secrets' in r.resources))", "unguarded-field resources"],
  ] as const)("%s: %s", ([resources, expression, wanted]) => {
    expect(found(...validating(resources, expression)).join()).toBe(wanted ?? "");
  });
});

test.for([
  ["object.spec.hosts.size() < 5", undefined],
  ["object.spec.containers.all(c, c.imge != '')", "undefined-field imge image"],
  ["object.spec.containers.all(c, size(c.ports) < 5)", "unguarded-field ports"],
  ["object.metadata.lables.team != ''", "undefined-field lables labels"],
] as const)("where params choose the kinds: %s", ([expression, wanted]) => {
  const matchConditions = [{ name: "kinds", expression: "request.kind.kind in params.data.kinds.split(',')" }];
  const paramKind = { apiVersion: "v1", kind: "ConfigMap" };
  expect(found(...validating("*/*", expression, { paramKind, matchConditions })).join()).toBe(wanted ?? "");
});
