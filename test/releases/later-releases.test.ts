// No server of these releases was at hand: what is expected here was read in their source.
import { describe, expect, test } from "vitest";
import type { JsonObject } from "../../src/api/json.js";
import { type AdmissionResult, type ClusterOptions, createCluster, type Manifest } from "../../src/index.js";

const named = (apiVersion: string, kind: string, rest: JsonObject = {}, name = "a"): Manifest => ({
  apiVersion,
  kind,
  metadata: { name },
  ...rest,
});
const pod = (spec: JsonObject, container: JsonObject = {}) =>
  named("v1", "Pod", { spec: { containers: [{ name: "app", image: "app:1", ...container }], ...spec } });
const service = (spec: JsonObject) => named("v1", "Service", { spec: { ports: [{ port: 80 }], ...spec } });

function definition(property: JsonObject, root: JsonObject = {}): Manifest {
  const schema = { openAPIV3Schema: { type: "object", properties: { size: property }, ...root } };
  const spec = {
    group: "example.com",
    scope: "Cluster",
    names: { kind: "Widget", plural: "widgets" },
    versions: [{ name: "v1", served: true, storage: true, schema }],
  };
  return named("apiextensions.k8s.io/v1", "CustomResourceDefinition", { spec }, "widgets.example.com");
}

const reserved = named(
  "admissionregistration.k8s.io/v1",
  "ValidatingAdmissionPolicyBinding",
  { spec: { policyName: "p", validationActions: ["Deny"] } },
  "a.static.k8s.io",
);

function admit(object: Manifest, options: ClusterOptions | number, state: Manifest[] = []): AdmissionResult {
  return createCluster(state, typeof options === "number" ? { kubeVersion: `1.${options}` } : options).admit(object);
}

test.each<[number, string, Manifest]>([
  [35, '"PreferClose" is deprecated; use "PreferSameZone"', service({ trafficDistribution: "PreferClose" })],
  [36, "spec.externalIPs is deprecated", service({ externalIPs: ["192.0.2.1"] })],
  [
    35,
    "ResourceQuota cpu (2) should be less than limits.cpu (1)",
    named("v1", "ResourceQuota", { spec: { hard: { cpu: "2", "limits.cpu": "1" } } }),
  ],
  [
    35,
    "spec.serviceAccountTokenInSecrets is unset",
    named("storage.k8s.io/v1", "CSIDriver", { spec: { tokenRequests: [{ audience: "a" }] } }),
  ],
  [36, 'unrecognized format "uint32"', definition({ type: "integer", format: "uint32" })],
  [36, "are reserved for static", reserved],
  [
    37,
    'set for items of type "object" is not supported',
    definition({
      type: "array",
      "x-kubernetes-list-type": "set",
      items: { type: "object", "x-kubernetes-map-type": "atomic" },
    }),
  ],
])("1.%i is the first to warn: %s", (minor, warning, object) => {
  expect(admit(object, minor - 1)).toMatchObject({ allowed: true, warnings: [] });
  expect(admit(object, minor)).toMatchObject({ allowed: true, warnings: [expect.stringContaining(warning)] });
});

test.each<[number, string, Manifest, Manifest[]]>([
  [36, 'unknown field "spec.workloadRef"', pod({ workloadRef: { name: "a", podGroup: "b" } }), []],
  [
    36,
    "must be of type number with format float",
    named("example.com/v1", "Widget", { size: 1e39 }),
    [definition({ type: "number", format: "float" })],
  ],
  [36, "handler: Required value", named("node.k8s.io/v1", "RuntimeClass"), []],
  [37, "are reserved for static", reserved, []],
  [
    37,
    "metadata.ownerReferences[0].uid: Required value",
    named("v1", "ConfigMap", {
      metadata: { name: "a", ownerReferences: [{ apiVersion: "v1", kind: "Pod", name: "a" }] },
    }),
    [],
  ],
])("1.%i is the first to say: %s", (minor, message, object, state) => {
  expect(admit(object, minor - 1, state).message ?? "").not.toContain(message);
  expect(admit(object, minor, state)).toMatchObject({ allowed: false, message: expect.stringContaining(message) });
});

test("a field that no release knows is refused, and noted only beyond the newest", () => {
  const object = pod({ teleport: true });
  expect([35, 36, 37, 99].map((minor) => admit(object, minor).allowed)).toEqual([false, false, false, true]);
});

test("1.37 gives a Pod the limits that all its containers have", () => {
  const object = pod(
    { resources: { requests: { cpu: "1" } } },
    { resources: { limits: { cpu: "500m", memory: "1Gi" } } },
  );
  expect(admit(object, 36).object?.spec).toHaveProperty("resources", { requests: { cpu: "1" } });
  const amounts = { cpu: "1", memory: "1Gi" };
  expect(admit(object, 37).object?.spec).toHaveProperty("resources", { requests: amounts, limits: amounts });
});

test("from 1.35 a Pod that names its Node gets that Node's zone", () => {
  const labels = { "topology.kubernetes.io/zone": "west" };
  const node = named("v1", "Node", { metadata: { name: "n", labels: { ...labels, other: "x" } } });
  expect(admit(pod({ nodeName: "n" }), 34, [node]).object?.metadata?.labels).toBeUndefined();
  expect(admit(pod({ nodeName: "n" }), 35, [node]).object?.metadata?.labels).toEqual(labels);
  expect(admit(pod({ nodeName: "n" }), 35).notes.map(({ code }) => code)).toContain("node-assumed");
});

test.each<[ClusterOptions, boolean | undefined]>([
  [{}, true],
  [{ kubeVersion: "1.34" }, false],
  [{ kubeVersion: "1.35", featureGates: { ImageVolume: false } }, false],
  [{ featureGates: "ImageVolume=true" }, undefined],
  [{ kubeVersion: "1.35" }, undefined],
])("with %j, the note on a dropped image volume has unchecked: %s", (options, unchecked) => {
  const { notes, object } = admit(pod({ volumes: [{ name: "v", image: { reference: "data:1" } }] }), options);
  expect(notes.find(({ code }) => code === "field-dropped")?.unchecked).toBe(unchecked);
  expect(JSON.stringify(object).includes("data:1")).toBe(unchecked === undefined);
});

test("an upgrade tells of a field that begins to take effect", () => {
  const { results } = createCluster([], { kubeVersion: "1.34" }).check([pod({ hostnameOverride: "web" })], {
    upgradeTo: "1.35",
  });
  const warning = { plugin: "Upgrade", message: expect.stringContaining("drops hostnameOverride") };
  expect(results[0]?.findings).toContainEqual(expect.objectContaining(warning));
});

test("a switched gate that is not modelled makes the run not fully checked", () => {
  const notesWith = (featureGates: string) =>
    createCluster([], { kubeVersion: "1.30", featureGates })
      .check([])
      .notes.map(({ code }) => code);
  expect(notesWith("AppArmor=false")).toContain("gate-not-modelled");
  expect(notesWith("AppArmor=true,NodeSwap=false")).not.toContain("gate-not-modelled");
});

test("1.37 knows that a name is short when it estimates a rule's cost", () => {
  const rule = "self.size.all(each, self.metadata.name.contains(each))";
  const object = definition(
    { type: "array", maxItems: 10, items: { type: "string", maxLength: 20 } },
    { "x-kubernetes-validations": [{ rule }] },
  );
  expect(admit(object, 36).message).toContain("exceeds budget");
  expect(admit(object, 37).allowed).toBe(true);
});

test("from 1.36 a claim under a quota on an extended resource is not fully checked", () => {
  const quota = named("v1", "ResourceQuota", { spec: { hard: { "requests.example.com/gpu": "0" } } });
  const requests = [{ name: "a", exactly: { deviceClassName: "gpu" } }];
  const claim = named("resource.k8s.io/v1", "ResourceClaim", { spec: { devices: { requests } } });
  expect(admit(claim, 35, [quota]).notes).toEqual([]);
  expect(admit(claim, 36, [quota]).notes).toMatchObject([{ code: "validation-not-modelled", unchecked: true }]);
});

describe("a resize", () => {
  const node = (system: string, declaredFeatures: string[] = []) =>
    named("v1", "Node", {
      metadata: { name: "n", labels: { "kubernetes.io/os": system } },
      status: { allocatable: { cpu: "2", memory: "1Gi" }, declaredFeatures },
    });
  const status = { containerStatuses: [{ name: "app", state: { running: {} }, resources: {} }] };
  const sized = (cpu: string) => ({ ...pod({ nodeName: "n" }, { resources: { requests: { cpu } } }), status });
  const resized = (minor: number, oldObject: Manifest, object: Manifest, ...state: Manifest[]) =>
    createCluster(state, { kubeVersion: `1.${minor}` }).admit({
      operation: "UPDATE",
      subResource: "resize",
      oldObject,
      object,
    });

  test("must fit its Node from 1.36", () => {
    expect(resized(35, sized("1"), sized("3"), node("linux")).allowed).toBe(true);
    expect(resized(36, sized("1"), sized("2"), node("linux"))).toMatchObject({ allowed: true, notes: [] });
    expect(resized(36, sized("1"), sized("3"), node("linux")).message).toBe(
      `pods "a" is forbidden: node didn't have enough allocatable resources: cpu, requested: 3000, allocatable: 2000`,
    );
    expect(resized(36, sized("1"), sized("2"), node("windows")).message).toContain("only supported on linux nodes");
  });

  test("is not fully checked without its Node", () => {
    expect(resized(36, sized("1"), sized("3")).notes).toMatchObject([{ code: "node-assumed", unchecked: true }]);
  });

  test("of a whole Pod needs a Node that declares the feature", () => {
    const feature = "InPlacePodLevelResourcesVerticalScaling";
    const whole = (cpu: string) => ({ ...pod({ nodeName: "n", resources: { requests: { cpu } } }), status });
    expect(resized(36, whole("1"), whole("2"), node("linux")).message).toContain(`requires features ${feature}`);
    expect(resized(36, whole("1"), whole("2"), node("linux", [feature])).allowed).toBe(true);
  });
});
