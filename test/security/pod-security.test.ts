// The server's own answers are in test/cases/pod-security. These are about what kadmit adds, and what no case can hold.
import { describe, expect, test } from "vitest";
import type { JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { createCluster } from "../../src/index.js";

function namespace(modes: Record<string, string>): Manifest {
  const labels = Object.entries(modes).map(([mode, value]) => [`pod-security.kubernetes.io/${mode}`, value]);
  return { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop", labels: Object.fromEntries(labels) } };
}

/** Meets the restricted level, but for what `spec` and `context` change. */
function pod(spec: JsonObject = {}, context: JsonObject = {}, name = "web"): Manifest {
  const securityContext = {
    allowPrivilegeEscalation: false,
    capabilities: { drop: ["ALL"] },
    runAsNonRoot: true,
    seccompProfile: { type: "RuntimeDefault" },
    ...context,
  };
  const containers = [{ name: "app", image: "app:1", securityContext }];
  return { apiVersion: "v1", kind: "Pod", metadata: { name, namespace: "shop" }, spec: { containers, ...spec } };
}

describe("findings", () => {
  const onHost = pod({ hostPID: true });
  const detail = 'PodSecurity "baseline:latest": host namespaces (hostPID=true)';

  test.each([
    ["enforce", "deny", `violates ${detail}`, false, []],
    ["warn", "warn", `would violate ${detail}`, true, [`would violate ${detail}`]],
    ["audit", "audit", `would violate ${detail}`, true, []],
  ])("%s gives one %s finding", (mode, action, message, allowed, warnings) => {
    expect(createCluster([namespace({ [mode]: "baseline" })]).admit(onHost)).toMatchObject({
      allowed,
      warnings,
      findings: [{ action, plugin: "PodSecurity", policy: "baseline:latest", message }],
    });
  });

  test("a refused Pod is still audited", () => {
    const { findings } = createCluster([namespace({ enforce: "baseline", audit: "restricted" })]).admit(onHost);
    expect(findings.map(({ action, policy }) => `${action} ${policy}`)).toEqual([
      "deny baseline:latest",
      "audit restricted:latest",
    ]);
  });
});

describe("a Namespace that is not in the input", () => {
  const isUnchecked = (object: Manifest) =>
    createCluster([])
      .admit(object)
      .notes.some(({ unchecked }) => unchecked);

  test("does not matter to a Pod that every level admits", () => {
    expect(isUnchecked(pod())).toBe(false);
  });

  test("matters to one that the restricted level refuses", () => {
    expect(isUnchecked(pod({}, { runAsUser: 0 }))).toBe(true);
  });

  test("matters to one that only an old version refuses", () => {
    expect(isUnchecked(pod({ securityContext: { sysctls: [{ name: "net.ipv4.tcp_rmem", value: "1" }] } }))).toBe(true);
  });
});

describe("labels that the server would not accept now", () => {
  test("an unknown enforce level counts as restricted", () => {
    const { message } = createCluster([namespace({ enforce: "strict" })]).admit(pod({}, { runAsUser: 0 }));
    expect(message).toContain('violates PodSecurity "restricted:latest"');
  });

  test("may stay, but not change into others", () => {
    const update = (modes: Record<string, string>) =>
      createCluster([]).admit({
        operation: "UPDATE",
        oldObject: namespace({ warn: "strict" }),
        object: namespace(modes),
      });
    expect(update({ warn: "strict", audit: "baseline" }).allowed).toBe(true);
    expect(update({ warn: "stricter" }).code).toBe(422);
  });
});

describe("a stricter enforce level", () => {
  const pods = [
    pod({ hostPID: true }, {}, "b"),
    pod({ hostIPC: true }, {}, "a"),
    pod({}, { runAsUser: 0 }, "c"),
    pod(),
  ];
  const relabel = (from: string, to: string, complete: boolean) =>
    createCluster(pods, { complete }).admit({
      operation: "UPDATE",
      oldObject: namespace({ enforce: from }),
      object: namespace({ enforce: to }),
    });

  test("warns of the existing Pods, grouped by their reasons", () => {
    expect(relabel("baseline", "restricted", true)).toMatchObject({
      allowed: true,
      notes: [],
      warnings: [
        'existing pods in namespace "shop" violate the new PodSecurity enforce level "restricted:latest"',
        "a (and 1 other pod): host namespaces",
        "c: runAsUser=0",
      ],
    });
  });

  test("is unchecked unless the Pods are known to be all", () => {
    expect(relabel("baseline", "restricted", false).notes).toMatchObject([
      { code: "existing-pods-unknown", unchecked: true },
    ]);
  });

  test("a looser one says nothing", () => {
    expect(relabel("restricted", "baseline", false)).toMatchObject({ warnings: [], notes: [] });
  });
});

test.each([
  ["1.34", "latest", false],
  ["1.34", "v1.35", false],
  ["1.35", "latest", true],
  ["1.35", "v1.34", false],
])("on %s, restricted:%s admits root in a user namespace: %s", (kubeVersion, version, allowed) => {
  const cluster = createCluster([namespace({ enforce: "restricted", "enforce-version": version })], { kubeVersion });
  expect(cluster.admit(pod({ hostUsers: false }, { runAsUser: 0, runAsNonRoot: false })).allowed).toBe(allowed);
});
