import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { deprecationWarning, lifecycleOf } from "../../src/releases/api-versions.js";
import { releaseOf } from "../../src/releases/release.js";
import { ROWS } from "../../src/releases/rows.js";
import { storedKind } from "../../src/schema/built-in/data.js";
import type { Schema } from "../../src/schema/schema.js";
import { catalogOf, kindIn, widgetDefinition, widgetVersion } from "./helpers.js";

const ADMISSION = "admissionregistration.k8s.io";
const OBJECT = { type: "object" };

const serving: Record<string, { on: number[]; off: number[] }> = JSON.parse(
  readFileSync(new URL("generated/serving.json", import.meta.url), "utf8"),
);

const OBSERVED = ROWS.flatMap(({ minor, server }) => (server ? minor : []));

describe.each(OBSERVED)("the table of versions, against a real 1.%i", (minor) => {
  const catalog = catalogOf(`1.${minor}`);
  const names = Object.keys(serving).map((name) => name.split(" ") as [string, string]);

  test("serves the same kinds, and the same by default", () => {
    const ours = names.map((name) => {
      const answer = catalog.availability(...name);
      return `${name}: ${answer.status === "served" ? (answer.gate ? "off" : "on") : "absent"}`;
    });
    const theirs = names.map((name) => {
      const { on = [], off = [] } = serving[name.join(" ")] ?? {};
      // 1.24 serves APIService, but leaves it out of its OpenAPI v3.
      return `${name}: ${on.includes(minor) || name[1] === "APIService" ? "on" : off.includes(minor) ? "off" : "absent"}`;
    });
    expect(ours).toEqual(theirs);
  });

  test("gives the same warnings for beta and stable versions", () => {
    for (const [apiVersion, kind] of names.filter(([version]) => !version.includes("alpha"))) {
      const [seen, lifecycle] = [
        storedKind(apiVersion, kind, releaseOf(minor))?.warning,
        lifecycleOf(apiVersion, kind),
      ];
      if (seen !== undefined)
        expect((lifecycle && deprecationWarning(lifecycle, kind, releaseOf(minor))) ?? "").toBe(seen);
    }
  });
});

test.each(ROWS.map(({ minor }) => minor))("1.%i has every struct that its kinds refer to", (minor) => {
  const seen = new Set<string>();
  function visit(schema: Schema | undefined): void {
    if (schema === undefined || seen.has(schema.name ?? "")) return;
    if (schema.name && schema.properties) seen.add(schema.name);
    [schema.items, schema.values, ...(schema.properties?.values() ?? [])].forEach(visit);
  }
  for (const kind of catalogOf(`1.${minor}`).kinds()) visit(kind.schema);
  expect(seen.size).toBeGreaterThan(400);
});

describe("availability", () => {
  test.each([
    ["1.34", "extensions/v1beta1", "Ingress", "removed in Kubernetes 1.22; use networking.k8s.io/v1"],
    ["1.24", "apps/v1beta2", "Deployment", "removed in Kubernetes 1.16; use apps/v1"],
    ["1.25", "policy/v1beta1", "PodDisruptionBudget", "removed in Kubernetes 1.25; use policy/v1"],
    ["1.25", "policy/v1beta1", "PodSecurityPolicy", "use Pod Security Admission"],
    ["1.24", "extensions/v1beta1", "PodSecurityPolicy", "use policy/v1beta1"],
    ["1.28", `${ADMISSION}/v1`, "ValidatingAdmissionPolicy", `arrives in Kubernetes 1.30; use ${ADMISSION}/v1beta1`],
    ["1.34", `${ADMISSION}/v1`, "MutatingAdmissionPolicy", `arrives in Kubernetes 1.36; use ${ADMISSION}/v1beta1`],
    ["1.27", "flowcontrol.apiserver.k8s.io/v1beta1", "FlowSchema", "use flowcontrol.apiserver.k8s.io/v1beta3"],
    [undefined, "batch/v1beta1", "CronJob", "use batch/v1"],
  ])("%s does not serve %s %s", (version, apiVersion, kind, advice) => {
    const answer = catalogOf(version).availability(apiVersion, kind);
    expect(answer).toMatchObject({ status: "unserved", message: expect.stringContaining(advice) });
  });

  test.each([
    ["policy/v1beta1", "PodSecurityPolicy"],
    ["policy/v1beta1", "PodDisruptionBudget"],
    [`${ADMISSION}/v1alpha1`, "ValidatingAdmissionPolicy"],
    [`${ADMISSION}/v1beta1`, "ValidatingAdmissionPolicyBinding"],
    [`${ADMISSION}/v1`, "MutatingAdmissionPolicy"],
  ])("without a pinned release, %s %s is accepted", (apiVersion, name) => {
    const kind = kindIn(catalogOf(undefined), apiVersion, name);
    expect([kind.apiVersion, kind.schema.properties?.has("spec")]).toEqual([apiVersion, true]);
    expect(catalogOf("1.34").find(apiVersion, name)).toBeUndefined();
  });

  test("a version that is off by default names its flags", () => {
    expect(catalogOf("1.33").availability(`${ADMISSION}/v1alpha1`, "MutatingAdmissionPolicy")).toMatchObject({
      gate: `--feature-gates=MutatingAdmissionPolicy=true --runtime-config=${ADMISSION}/v1alpha1=true`,
    });
  });

  test.each([
    ["hostUsers", [25, 26, 34, 35, 36, 37]],
    ["schedulingGates", [26, 34, 35, 36, 37]],
    ["workloadRef", [35]],
    ["schedulingGroup", [36, 37]],
    ["evictionResponders", [37]],
  ])("a Pod has %s in the releases that have it", (field, minors) => {
    const has = (minor: number) =>
      kindIn(catalogOf(`1.${minor}`), "v1", "Pod")
        .schema.properties?.get("spec")
        ?.properties?.has(field);
    expect([24, 25, 26, 34, 35, 36, 37].filter(has)).toEqual(minors);
  });

  test("a release without a server still warns of a deprecated version", () => {
    expect(catalogOf("1.37").availability(`${ADMISSION}/v1beta1`, "MutatingAdmissionPolicy")).toMatchObject({
      warning: expect.stringContaining(`deprecated in v1.37+, unavailable in v1.40+; use ${ADMISSION}/v1`),
    });
  });

  test.each([
    ["apps/v1", "deployment", "apps/v1 Deployment"],
    ["v1", "Deployment", "apps/v1 Deployment"],
    ["app/v1", "Deployment", "apps/v1 Deployment"],
    ["networking.k8s.io/v2", "Ingress", "networking.k8s.io/v1 Ingress"],
    ["example.com/v1", "widget", "example.com/v1 Widget"],
    ["v1", "Gadget", undefined],
    ["v1", "constructor", undefined],
  ])("%s %s is unknown", (apiVersion, kind, nearMiss) => {
    const catalog = catalogOf("1.34", widgetDefinition(widgetVersion("v1", OBJECT)));
    expect(catalog.availability(apiVersion, kind)).toMatchObject({ status: "unknown", nearMiss });
  });

  test("a newer release may have kinds that are not known, but no misspelt ones", () => {
    const catalog = catalogOf("1.99");
    expect(catalog.availability("scheduling.k8s.io/v1", "Novelty").status).toBe("custom");
    expect(catalog.availability("scheduling.k8s.io/v1", "Workload").status).toBe("custom");
    expect(catalogOf("1.37").availability("scheduling.k8s.io/v1", "Novelty").status).toBe("unknown");
    expect(catalog.availability("apps/v1", "Deploymnet").status).toBe("unknown");
  });
});

describe("resources", () => {
  const catalog = catalogOf("1.34");

  test.each([
    ["", "pods", "exec", "PodExecOptions"],
    ["", "pods", "eviction", "Eviction"],
    ["", "pods", "status", "Pod"],
    ["apps", "deployments", "scale", "Scale"],
    ["apps", "deployments", "exec", undefined],
  ])("%s %s/%s takes %s", (group, resource, subresource, takes) => {
    const parent = catalog.findResource(group, "v1", resource);
    expect(parent && catalog.findSubresource(parent, subresource)?.kind).toBe(takes);
  });

  test("versions come with the most stable first, as the same instances", () => {
    const [v1, v2] = ["v1", "v2"].map((version) =>
      kindIn(catalog, `autoscaling/${version}`, "HorizontalPodAutoscaler"),
    );
    expect(v1 && catalog.versionsOf(v1).map((each) => [v2, v1].indexOf(each))).toEqual([0, 1]);
  });

  test("lists carry their keys and those keys' defaults", () => {
    const container = kindIn(catalog, "v1", "Pod").schema.properties?.get("spec")?.properties?.get("containers")?.items;
    expect(container?.properties?.get("ports")?.listKeys).toEqual([
      { name: "containerPort", default: 0 },
      { name: "protocol", default: "TCP" },
    ]);
    expect(container?.properties?.get("args")?.listType).toBe("atomic");
  });

  test.each([
    ["Gateway", "gateways"],
    ["Policy", "policies"],
    ["Class", "classes"],
  ])("the plural of %s is guessed to be %s", (kind, resource) => {
    expect(catalog.guess("example.com/v1", kind, { namespaced: true })).toMatchObject({ resource, origin: "guessed" });
  });
});

describe("CRDs", () => {
  const scale = { specReplicasPath: ".spec.size", statusReplicasPath: ".status.ready.count" };
  const catalog = catalogOf(
    "1.34",
    widgetDefinition(
      widgetVersion("v1alpha1", OBJECT, { served: false }),
      widgetVersion("v1beta1", OBJECT, { deprecated: true }),
      widgetVersion("v1beta2", OBJECT, { deprecated: true, deprecationWarning: "move on" }),
      widgetVersion("v1", OBJECT, { subresources: { status: {}, scale } }),
    ),
  );

  test("give names, scope, subresources and scale paths", () => {
    expect(catalog.findResource("example.com", "v1", "widgets")).toMatchObject({
      groupKind: "Widget.example.com",
      namespaced: true,
      subresources: ["status", "scale"],
      definition: {
        conversion: "None",
        scale: { specReplicas: ["spec", "size"], statusReplicas: ["status", "ready", "count"] },
      },
    });
  });

  test("warn of deprecated versions and refuse those not served", () => {
    const answers = ["v1alpha1", "v1beta1", "v1beta2"].map((version) =>
      catalog.availability(`example.com/${version}`, "Widget"),
    );
    expect(answers).toMatchObject([
      { status: "unserved", successor: "example.com/v1" },
      { warning: "example.com/v1beta1 Widget is deprecated; use example.com/v1 Widget" },
      { warning: "move on" },
    ]);
  });

  test.each([
    [widgetDefinition(), "exactly one version marked as storage"],
    [widgetDefinition(widgetVersion("v1", { $ref: "#/definitions/spec" })), "$ref is not supported"],
    [widgetDefinition(widgetVersion("v1", { type: "object", required: "size" })), "must be a list"],
    [
      widgetDefinition(
        widgetVersion("v1", { type: "string", allOf: [{ "x-kubernetes-validations": [{ rule: "false" }] }] }),
      ),
      "structural",
    ],
    [{ ...widgetDefinition(), apiVersion: "apiextensions.k8s.io/v1beta1" }, "use apiextensions.k8s.io/v1"],
  ])("that cannot be used are listed: %#", (crd, cause) => {
    const { problems, availability } = catalogOf("1.34", crd);
    expect(problems).toEqual([{ crd, message: expect.stringContaining(cause) }]);
    expect(availability("example.com/v1", "Widget").status).toBe("custom");
  });
});
