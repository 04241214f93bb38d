// `--live` and a snapshot find other engines' policies in a real API server, which has their CRDs and not the engines.
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Manifest, memoryHost, runCheck, runSnapshot } from "../../src/index.js";
import { liveCluster } from "../../src/live/live-cluster.js";
import { pluralOf } from "../../src/schema/kind.js";
import { type Server, startServer } from "../../tools/control-plane/index.js";
import { createInstallation } from "../../tools/control-plane/installation.js";
import {
  classic,
  configMap,
  constraint,
  matching,
  NEEDS_LABEL,
  pod,
  validating,
  yamlOf,
} from "../other-engines/objects.js";

const POLICIES = [
  validating("named", "object.metadata.name in resource.Get('v1', 'configmaps', 'default', 'names').data"),
  classic("old", { match: { resources: { kinds: ["Pod"], names: ["marked"] } } }),
  NEEDS_LABEL,
  constraint("NeedsLabel", "team"),
];
let server: Server;

function definitionOf({ apiVersion, kind }: Manifest): Manifest {
  const [group, name] = apiVersion.split("/");
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${pluralOf(kind)}.${group}` },
    spec: {
      group,
      scope: "Cluster",
      names: { kind, plural: pluralOf(kind) },
      versions: [{ name, served: true, storage: true, schema }],
    },
  };
}

beforeAll(async () => {
  server = await startServer();
  const installation = createInstallation(server);
  for (const object of [...POLICIES.map(definitionOf), ...POLICIES, configMap("names", { good: "", marked: "" })])
    await installation.add(object);
});
afterAll(() => server?.stop());

const live = () => liveCluster({ kubeconfig: server.kubeconfig });

test("both give the answers of the policies, their Constraints and their lookups", async () => {
  const labelled = (name: string) => pod(name, "app:1", { labels: { team: "a" } });
  const { documents } = await runSnapshot({ live: live() });
  const host = memoryHost({
    "pods.yaml": yamlOf(labelled("good"), labelled("marked"), pod("bad")),
    "snapshot.yaml": documents.join(""),
  });
  for (const state of [{ live: live() }, { policies: ["snapshot.yaml"] }]) {
    const { results, errors } = await runCheck({ paths: ["pods.yaml"], ...state }, host);
    const said = results.map(({ findings, notes }) => [
      ...findings.map(({ plugin }) => plugin),
      ...notes.map(({ code }) => code),
    ]);
    expect([said, errors]).toEqual([[[], ["policy-not-evaluated"], ["Gatekeeper", "Kyverno"]], []]);
  }
});

test("an audit judges the cluster's objects by a new policy", async () => {
  const host = memoryHost({
    "new.yaml": yamlOf(
      validating("new", "object.metadata.name != 'names'", { matchConstraints: matching("configmaps") }),
    ),
  });
  const { results } = await runCheck({ policies: ["new.yaml"], live: live() }, host);
  expect(results.filter(({ allowed }) => !allowed).map(({ name }) => name)).toEqual(["names"]);
});
