// A small sound project for each format that kadmit reads, and the run that reads it.
import { readFileSync } from "node:fs";
import {
  type Host,
  type Json,
  type JsonObject,
  runCheck,
  runDrain,
  runLint,
  runMigrate,
  runTests,
} from "../../src/index.js";
import { loadConnection } from "../../src/live/kubeconfig.js";
import { readDocuments } from "../../src/manifest/read.js";
import {
  applying,
  classic,
  configMap,
  constraint,
  exception,
  matching,
  NEEDS_LABEL,
  pod,
  TAGGED,
  validating,
  workload,
} from "../other-engines/objects.js";
import { application, applicationSet, fluxKustomization, helmRelease, OWN_URL } from "../sources/repository.js";

export interface Project {
  /** Each file's documents. */
  readonly files: Readonly<Record<string, Json[]>>;
  run(host: Host): Promise<object>;
}

const documentsOf = (path: string) => readDocuments(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));

const POLICY = {
  apiVersion: "admissionregistration.k8s.io/v1",
  kind: "ValidatingAdmissionPolicy",
  metadata: { name: "p" },
  spec: { matchConstraints: matching("pods"), validations: [{ expression: TAGGED, message: "tag it" }] },
};
const BINDING = {
  ...POLICY,
  kind: "ValidatingAdmissionPolicyBinding",
  spec: { policyName: "p", validationActions: ["Deny"] },
};
const PODS = [pod("good"), pod("bad", "app")];
const WIDGET = { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "w" }, spec: { size: 12, port: 1 } };
const WIDGET_SCHEMA: JsonObject = {
  type: "object",
  properties: {
    spec: {
      type: "object",
      required: ["size"],
      additionalProperties: false,
      "x-kubernetes-validations": [{ rule: "self.size < 10", message: "too large" }],
      properties: {
        size: { type: "integer", minimum: 1, enum: [1, 12] },
        colour: { type: ["string", "null"], default: "red", pattern: "^r" },
        port: { oneOf: [{ type: "string" }, { type: "integer" }] },
        tags: { type: "array", items: { type: "string" }, "x-kubernetes-list-type": "set" },
      },
    },
  },
};

function snapshot(): Json[] {
  const part = (kind: string, spec?: JsonObject) => ({ apiVersion: "kadmit/v1", kind, metadata: { name: "c" }, spec });
  const served = (kind: string, resource: string, namespaced: boolean) => ({
    kind,
    resource,
    namespaced,
    listable: true,
  });
  const apis = [
    { apiVersion: "v1", kinds: [served("Pod", "pods", true), served("Namespace", "namespaces", false)] },
    {
      apiVersion: WIDGET.apiVersion,
      kinds: [{ ...served("Widget", "widgets", true), gaps: [{ cause: "forbidden" }] }],
    },
    {
      apiVersion: POLICY.apiVersion,
      kinds: [
        served(POLICY.kind, "validatingadmissionpolicies", false),
        served(BINDING.kind, "validatingadmissionpolicybindings", false),
      ],
    },
  ];
  const kind = { group: "example.com", version: "v1", kind: "Widget" };
  const marked = "x-kubernetes-group-version-kind";
  const schemas = {
    paths: { [WIDGET.apiVersion]: { "/apis/example.com/v1/widgets": JSON.stringify({ get: { [marked]: kind } }) } },
    types: { Widget: JSON.stringify({ type: "object", [marked]: [kind] }) },
  };
  return [
    part("ClusterSnapshot", {
      kubeVersion: "v1.34.3",
      namespaces: ["default"],
      featureGates: { ImageVolume: true },
      apis,
    }),
    part("ClusterSnapshotSchemas", schemas),
    { apiVersion: "v1", kind: "Namespace", metadata: { name: "default" } },
    POLICY,
    BINDING,
    pod("good"),
    part("ClusterSnapshotEnd", {}),
  ];
}

const FINDING = { action: "deny", plugin: POLICY.kind, policy: "p", rule: "validations[0]", message: "tag it" };
const CHART = {
  "chart/Chart.yaml": [{ apiVersion: "v2", name: "own", version: "1.0.0", dependencies: [] }],
  "chart/values.yaml": [{ image: "app:1" }],
};
const APP = {
  "app/kustomization.yaml": [
    {
      resources: ["pods.yaml"],
      images: [{ name: "app", newTag: "2" }],
      patches: [{ patch: "[]", target: { kind: "Pod" } }],
      configMapGenerator: [{ name: "c", literals: ["a=b"] }],
    },
  ],
  "app/pods.yaml": PODS,
};
const GENERATORS = [
  { matrix: { generators: [{ list: { elements: [{ a: "b" }] } }, { clusters: { values: { c: "{{name}}" } } }] } },
  { git: { repoURL: OWN_URL, directories: [{ path: "a*" }] }, selector: { matchLabels: { path: "none" } } },
  { merge: { mergeKeys: ["image"], generators: [{ git: { repoURL: OWN_URL, files: [{ path: "chart/v*" }] } }] } },
];

const checking = (settings: object) => (host: Host) => runCheck({ paths: ["pods.yaml"], ...settings }, host);
const testing = async (host: Host) => [
  await runTests({ coverage: true }, host),
  await runTests({ asServer: true }, host),
];
const linted = (paths: string[]) => async (host: Host) => [
  await checking({ policies: paths })(host),
  await runLint({ paths }, host),
];
/** Both programs give one Pod, whatever they are asked. */
const rendering = (path: string) => (host: Host) => {
  const output = new TextEncoder().encode(JSON.stringify(pod("rendered", "${IMAGE}")));
  return runCheck(
    { render: true, paths: [path] },
    { ...host, render: async () => ({ code: 0, output, complaint: "" }) },
  );
};

export const PROJECTS: Readonly<Record<string, Project>> = {
  policies: { files: { "pods.yaml": PODS, "policy.yaml": [POLICY, BINDING] }, run: linted(["policy.yaml"]) },
  "other engines": {
    files: {
      "pods.yaml": [...PODS, workload("CronJob", "job")],
      "kyverno.yaml": [
        validating("p", TAGGED),
        exception("p", "false"),
        applying("m", "Object{metadata: Object.metadata{labels: {'a': 'b'}}}"),
        classic("c", {
          match: { any: [{ resources: { kinds: ["Pod"], names: ["b*"], selector: { matchLabels: {} } } }] },
        }),
      ],
      "gatekeeper.yaml": [NEEDS_LABEL, constraint("NeedsLabel", "c", { parameters: { key: "team" } })],
    },
    run: linted(["kyverno.yaml", "gatekeeper.yaml"]),
  },
  suite: { files: { "a.test.yaml": documentsOf("test/authoring/stored/format-v1.yaml") }, run: testing },
  kyverno: {
    files: {
      "policy.yaml": [validating("p", TAGGED)],
      "pods.yaml": PODS,
      "values.yaml": [{ globalValues: { "request.operation": "CREATE" }, namespaceSelector: [{ name: "default" }] }],
      "context.yaml": [{ spec: { resources: [configMap("c")], images: [{ image: "app" }] } }],
      "kyverno-test.yaml": [
        {
          apiVersion: "cli.kyverno.io/v1alpha1",
          kind: "Test",
          policies: ["policy.yaml"],
          resources: ["pods.yaml"],
          variables: "values.yaml",
          context: "context.yaml",
          results: [{ policy: "p", kind: "Pod", result: "fail", resources: ["bad"] }],
        },
      ],
    },
    run: testing,
  },
  gator: {
    files: {
      "template.yaml": [NEEDS_LABEL],
      "constraint.yaml": [constraint("NeedsLabel", "c")],
      "review.yaml": [
        {
          apiVersion: "admission.k8s.io/v1",
          kind: "AdmissionReview",
          request: { operation: "CREATE", object: pod("a") },
        },
      ],
      "suite.yaml": [
        {
          apiVersion: "test.gatekeeper.sh/v1alpha1",
          kind: "Suite",
          tests: [
            {
              name: "t",
              template: "template.yaml",
              constraint: "constraint.yaml",
              cases: [{ name: "c", object: "review.yaml", assertions: [{ violations: 1, message: "^add" }] }],
            },
          ],
        },
      ],
    },
    run: testing,
  },
  kat: {
    files: {
      "policy.yaml": [POLICY],
      "binding.yaml": [BINDING],
      "tests/p.a.allow.object.yaml": [pod("good")],
      "tests/p.a.allow.params.yaml": [configMap("c", { a: "b" })],
      "tests/p.b.deny.request.yaml": [{ operation: "CREATE", userInfo: { groups: ["a"] }, object: pod("bad", "app") }],
    },
    run: testing,
  },
  config: {
    files: {
      "kadmit.yaml": documentsOf("test/sources/kadmit-v1.yaml"),
      "policies/a.yaml": [POLICY],
      "production-policies/a.yaml": [BINDING],
      "clusters/staging/a.yaml": [pod("good")],
      "clusters/production/a.yaml": [pod("bad", "app")],
    },
    run: (host) => runCheck({ config: "kadmit.yaml" }, host),
  },
  snapshot: {
    files: { "pods.yaml": [...PODS, WIDGET], "snapshot.yaml": snapshot() },
    run: checking({ policies: ["snapshot.yaml"] }),
  },
  baseline: {
    files: {
      "pods.yaml": [POLICY, BINDING, ...PODS],
      "baseline.json": [
        {
          results: [
            { apiVersion: "v1", kind: "Pod", namespace: "default", name: "bad", warnings: ["w"], findings: [FINDING] },
          ],
        },
      ],
    },
    run: checking({ baseline: "baseline.json" }),
  },
  schemas: {
    files: { "pods.yaml": [WIDGET], "catalog/example.com/widget_v1.json": [WIDGET_SCHEMA] },
    run: checking({ schemas: ["catalog"] }),
  },
  drain: {
    files: { "cluster.yaml": documentsOf("examples/drain/snapshot.yaml") },
    run: (host) => runDrain({ paths: ["cluster.yaml"] }, host),
  },
  migrate: {
    files: { "policies.yaml": documentsOf("examples/migrate/policies.yaml"), "pods.yaml": PODS },
    run: (host) => runMigrate({ paths: ["policies.yaml", "pods.yaml"] }, host),
  },
  flux: {
    files: {
      ...APP,
      ...CHART,
      "clusters/a/all.yaml": readDocuments(
        fluxKustomization("app", {
          path: "./app",
          postBuild: { substitute: { IMAGE: "app" } },
          images: [{ name: "a" }],
        }) + helmRelease("r", { values: { a: 1 }, valuesFrom: [{ kind: "Secret", name: "s", targetPath: "a.b" }] }),
      ),
    },
    run: rendering("clusters"),
  },
  argo: {
    files: {
      ...APP,
      ...CHART,
      "app/kustomization.yaml": [
        { helmGlobals: { chartHome: ".." }, helmCharts: [{ name: "chart", releaseName: "r", valuesInline: { a: 1 } }] },
      ],
      "root/all.yaml": readDocuments(
        application("app", { path: "app", kustomize: { images: ["app:3"], replicas: [{ name: "a", count: 1 }] } }) +
          application("chart", { path: "chart", helm: { valueFiles: ["values.yaml"], parameters: [{ name: "a" }] } }) +
          applicationSet({ generators: GENERATORS }, "{{a}}", { path: "root", directory: { include: "{a,b}.yaml" } }),
      ),
    },
    run: rendering("root"),
  },
  kubeconfig: {
    files: {
      config: [
        {
          "current-context": "a",
          contexts: [{ name: "a", context: { cluster: "a", user: "me", namespace: "shop" } }],
          clusters: [{ name: "a", cluster: { server: "https://a.invalid" } }],
          users: [{ name: "me", user: { token: "t" } }],
        },
      ],
    },
    // It only reads: nothing is sent before a request.
    async run(host) {
      const { authenticate, ...read } = await loadConnection(
        { kubeconfig: [...host.read("config")].join("") },
        "/none",
      );
      return read;
    },
  },
};
