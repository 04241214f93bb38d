// Rules that rest on more than the object, and what kadmit says where it cannot know.
import { describe, expect, test } from "vitest";
import {
  type AdmissionResult,
  type ClusterOptions,
  createCluster,
  type JsonObject,
  type Manifest,
} from "../../src/index.js";
import { strategyOf } from "../../src/kinds/strategies.js";
import { NEWEST_VERIFIED } from "../../src/releases/release.js";
import { createCatalog } from "../../src/schema/catalog.js";

const uncheckedCodes = ({ notes }: AdmissionResult): string[] =>
  notes.filter(({ unchecked }) => unchecked).map(({ code }) => code);

const service = (name: string, spec: JsonObject): Manifest => ({
  apiVersion: "v1",
  kind: "Service",
  metadata: { name, namespace: "default" },
  spec: { selector: { app: name }, ports: [{ port: 80 }], ...spec },
});

describe("a Service's allocators", () => {
  const onPort = (name: string, nodePort: number) =>
    service(name, { type: "NodePort", ports: [{ port: 80, nodePort }] });
  const ranges = (...cidrs: string[]): Manifest => ({
    apiVersion: "networking.k8s.io/v1",
    kind: "ServiceCIDR",
    metadata: { name: "kubernetes" },
    spec: { cidrs },
  });

  test("refuse the port or address of another Service, and not a Service's own", () => {
    const cluster = createCluster([onPort("first", 30_080), service("pinned", { clusterIP: "10.96.0.10" })]);
    expect(cluster.admit(onPort("second", 30_080)).message).toContain("provided port is already allocated");
    expect(cluster.admit(onPort("first", 30_080)).allowed).toBe(true);
    expect(cluster.admit(service("other", { clusterIP: "10.96.0.10" })).message).toContain(
      "provided IP is already allocated",
    );
  });

  describe("in one rollout", () => {
    const answers = (input: Manifest[], previous?: Manifest[]) =>
      createCluster()
        .check(input, { previous, prune: previous !== undefined })
        .results.map(({ allowed, notes }) => allowed || notes.map(({ message }) => message).join());

    test("refuse the second that asks, and name the first", () => {
      expect(answers([onPort("a", 30_080), onPort("b", 30_080), onPort("c", 30_081)])).toEqual([
        true,
        "The Service default/a has node port 30080.",
        true,
      ]);
      const pinned = ["a", "b"].map((name) => service(name, { clusterIP: "10.96.0.10" }));
      expect(answers(pinned)).toEqual([true, "The Service default/a has the address 10.96.0.10."]);
    });

    test("hand on a port only once its holder has let go", () => {
      const previous = [onPort("a", 30_080)];
      expect(answers([onPort("a", 30_081), onPort("b", 30_080)], previous)).toEqual([true, true]);
      const taken = expect.stringContaining("default/a has node port 30080");
      expect(answers([onPort("b", 30_080), onPort("a", 30_080)], previous)).toEqual([taken, true]);
      // A Service that is renamed is pruned too late.
      expect(answers([onPort("b", 30_080)], previous)).toEqual([taken, true]);
    });

    test("give nothing to a Service that is refused", () => {
      expect(answers([onPort("Bad", 30_080), onPort("b", 30_080)])).toEqual(["", true]);
    });
  });

  test("say that the range of node ports is the default one", () => {
    const { allowed, notes } = createCluster().admit(onPort("web", 8080));
    expect([allowed, notes.map(({ code }) => code)]).toEqual([false, ["node-port-range-assumed"]]);
  });

  test.for([{ clusterIP: "192.0.2.7" }, { ipFamilies: ["IPv6"] }, { ipFamilyPolicy: "RequireDualStack" }])(
    "judge %j by the cluster's ranges, and add a note without them",
    (spec) => {
      const unknown = createCluster().admit(service("web", spec));
      expect([unknown.allowed, uncheckedCodes(unknown)]).toEqual([true, ["service-network-assumed"]]);
      expect(createCluster([ranges("10.96.0.0/16")]).admit(service("web", spec)).code).toBe(422);
      const fitting = createCluster([ranges("192.0.2.0/24", "2001:db8::/112")]).admit(service("web", spec));
      expect([fitting.allowed, fitting.notes]).toEqual([true, []]);
    },
  );

  test("add no note to a Service that asks for nothing", () => {
    for (const spec of [{}, { clusterIP: "None" }, { ipFamilyPolicy: "PreferDualStack" }]) {
      expect(createCluster().admit(service("web", spec)).notes).toEqual([]);
    }
  });
});

test("a claim that is known only as an earlier manifest may grow, with a note, and may not shrink", () => {
  const expandable = {
    apiVersion: "storage.k8s.io/v1",
    kind: "StorageClass",
    metadata: { name: "fast" },
    provisioner: "a.io/b",
    allowVolumeExpansion: true,
  };
  const claim = (storage: string): Manifest => ({
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    metadata: { name: "data" },
    spec: { accessModes: ["ReadWriteOnce"], storageClassName: "fast", resources: { requests: { storage } } },
  });
  const grown = (options: ClusterOptions) =>
    createCluster([expandable], options).admit({ operation: "UPDATE", oldObject: claim("1Gi"), object: claim("2Gi") });
  expect([grown({}).allowed, uncheckedCodes(grown({}))]).toEqual([true, ["claim-assumed-bound"]]);
  expect(grown({ complete: true }).allowed).toBe(false);
  const shrunk = createCluster([expandable]).admit({
    operation: "UPDATE",
    oldObject: claim("2Gi"),
    object: claim("1Gi"),
  });
  expect(shrunk.message).toContain("can not be less than status.capacity");
});

test("a Scale may not be negative", () => {
  const scale = (replicas: number): Manifest => ({
    apiVersion: "autoscaling/v1",
    kind: "Scale",
    metadata: { name: "web", namespace: "default" },
    spec: { replicas },
  });
  const resource = { group: "apps", version: "v1", resource: "deployments" };
  const scaled = (replicas: number) =>
    createCluster().admit({
      operation: "UPDATE",
      resource,
      subResource: "scale",
      oldObject: scale(1),
      object: scale(replicas),
    });
  expect(scaled(0).allowed).toBe(true);
  expect(scaled(-1).message).toBe(
    'Scale.autoscaling "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0',
  );
});

test("a custom resource's Scale may not be negative, and is otherwise not fully checked", () => {
  const version = {
    name: "v1",
    served: true,
    storage: true,
    schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
    subresources: { scale: { specReplicasPath: ".spec.size", statusReplicasPath: ".status.size" } },
  };
  const cluster = createCluster([
    {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "pools.example.com" },
      spec: {
        group: "example.com",
        scope: "Namespaced",
        names: { kind: "Pool", plural: "pools" },
        versions: [version],
      },
    },
  ]);
  const scaled = (replicas: number) => {
    const object = { apiVersion: "autoscaling/v1", kind: "Scale", metadata: { name: "a" }, spec: { replicas } };
    const resource = { group: "example.com", version: "v1", resource: "pools" };
    return cluster.admit({ operation: "UPDATE", resource, subResource: "scale", oldObject: object, object });
  };
  expect([scaled(2).allowed, uncheckedCodes(scaled(2))]).toEqual([true, ["validation-not-modelled"]]);
  expect(scaled(-1).message).toBe(
    'Pool.example.com "a" is invalid: .spec.size: Invalid value: -1: should be a non-negative integer',
  );
});

test("a trust bundle whose certificate only looks whole is not fully checked", () => {
  const looksLikeAuthority = btoa("\x30\x0c\x06\x03\x55\x1d\x13\x04\x05\x30\x03\x01\x01\xff");
  const result = createCluster([], { kubeVersion: "1.37" }).admit({
    apiVersion: "certificates.k8s.io/v1",
    kind: "ClusterTrustBundle",
    metadata: { name: "a" },
    spec: { trustBundle: `-----BEGIN CERTIFICATE-----\n${looksLikeAuthority}\n-----END CERTIFICATE-----\n` },
  });
  expect([result.allowed, uncheckedCodes(result)]).toEqual([true, ["validation-not-modelled"]]);
});

describe("validation that is not modelled", () => {
  test("is that of these kinds, which the manual lists", () => {
    const catalog = createCatalog(NEWEST_VERIFIED, []);
    const lacking = catalog.kinds().filter((kind) => !strategyOf(kind).validate);
    expect([...new Set(lacking.map(({ kind }) => kind))].sort()).toEqual([
      "Binding",
      "ComponentStatus",
      "LeaseCandidate",
      "LocalSubjectAccessReview",
      "PodCertificateRequest",
      "SelfSubjectAccessReview",
      "SelfSubjectReview",
      "SelfSubjectRulesReview",
      "StorageVersion",
      "StorageVersionMigration",
      "SubjectAccessReview",
      "TokenReview",
    ]);
  });

  test("gets a note, as does an update of a status", () => {
    const review = { apiVersion: "authentication.k8s.io/v1", kind: "TokenReview", metadata: {}, spec: {} };
    expect(uncheckedCodes(createCluster().admit(review))).toEqual(["validation-not-modelled"]);
    const web = service("web", {});
    const status = createCluster().admit({ operation: "UPDATE", subResource: "status", oldObject: web, object: web });
    expect(uncheckedCodes(status)).toEqual(["validation-not-modelled"]);
  });
});
