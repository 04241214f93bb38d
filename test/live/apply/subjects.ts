// Manifests that use every way in which a field can merge. Their values come from small pools, so that managers meet.
import type { Json, JsonObject } from "../../../src/api/json.js";
import type { Manifest } from "../../../src/api/manifest.js";
import type { Choices } from "./choices.js";

const text = { type: "string" };
const struct = (properties: JsonObject, more: JsonObject = {}): JsonObject => ({ type: "object", properties, ...more });
const list = (items: JsonObject, type: string, keys?: string[]): JsonObject => ({
  type: "array",
  items,
  "x-kubernetes-list-type": type,
  "x-kubernetes-list-map-keys": keys,
});

export const SHELVES: Manifest = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "shelves.shop.example" },
  spec: {
    group: "shop.example",
    scope: "Namespaced",
    names: { kind: "Shelf", plural: "shelves" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        subresources: { status: {} },
        schema: {
          openAPIV3Schema: struct({
            spec: struct({
              height: { type: "integer", default: 3 },
              remark: { type: "string", nullable: true },
              width: { "x-kubernetes-int-or-string": true },
              tags: list(text, "set"),
              plain: { type: "array", items: struct({ id: text, hint: text }) },
              rows: list(
                struct(
                  {
                    id: { type: "integer" },
                    side: { type: "string", default: "left" },
                    load: { type: "number" },
                    goods: list(text, "set"),
                  },
                  { required: ["id"] },
                ),
                "map",
                ["id", "side"],
              ),
              prices: { type: "object", additionalProperties: text },
              bins: {
                type: "object",
                additionalProperties: struct({ size: { type: "integer", default: 1 }, colour: text }),
              },
              place: struct({ aisle: text, bay: text }, { "x-kubernetes-map-type": "atomic" }),
              light: struct({ colour: text, timer: struct({ on: text, off: { type: "string", default: "late" } }) }),
              extra: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
            }),
            status: struct({ state: text }),
          }),
        },
      },
    ],
  },
};

function shelf(c: Choices): JsonObject {
  const spec = {
    height: c.maybe("height", 1, 2, 3, null),
    remark: c.maybe("remark", "a", "<b>", null),
    width: c.maybe<Json>("width", 1, "50%"),
    tags: c.list("tags", ["a", "b", "c&d"], String),
    plain: c.list("plain", ["a", "b"], (id, item) => ({ id, hint: item.maybe("hint", "x", "y", "z", null) })),
    rows: c.list("rows", [1, 2, 10], (id, row) => ({
      id,
      side: row.maybe("side", "left", "right"),
      load: row.maybe("load", 1, 1.5),
      goods: row.list("goods", ["a", "b"], String),
    })),
    prices: c.map("prices", ["a", "b", "c"], "1", "2"),
    bins: c.map("bins", ["a", "b"], {}, { size: 2 }, { colour: "red" }, { size: 1, colour: "blue" }),
    place: c.map("place", ["aisle", "bay"], "1", "2"),
    light: c.maybe("light", {
      colour: c.maybe("colour", "red", "blue"),
      timer: c.map("timer", ["on", "off"], "early", "late"),
    }),
    extra: c.map<Json>("extra", ["a", "b"], 1, "x", [1, 2], [], {}, { p: 1 }, { p: { q: 2 }, r: true }),
  };
  return {
    spec: c.chance("spec", 0.95) ? spec : undefined,
    status: c.chance("status", 0.1) ? { state: "full" } : undefined,
  };
}

function container(name: string, c: Choices): JsonObject {
  const handler = c.one<JsonObject>(
    "handler",
    { httpGet: { port: 80 } },
    { httpGet: { port: 80, path: "/ready" } },
    { tcpSocket: { port: 80 } },
  );
  return {
    name,
    image: c.one("image", "shop/web:1", "shop/web:2"),
    args: c.list("args", ["-a", "-b"], String),
    env: c.list("env", ["A", "B", "C", "D"], (name, item) =>
      item.chance("from", 0.1)
        ? { name, valueFrom: { fieldRef: { fieldPath: "metadata.name" } } }
        : { name, value: item.one("value", "1", "2", "") },
    ),
    ports: c.list("ports", name === "main" ? [80, 443, 9000] : [], (containerPort, port) => ({
      containerPort,
      protocol: port.maybe("protocol", "TCP", "TCP", "UDP"),
    })),
    resources: c.maybe("resources", { requests: c.map<Json>("requests", ["cpu", "memory"], "1", 0.5, "500m", 2) }),
    readinessProbe: c.chance("probe", 0.3) ? { ...handler, periodSeconds: c.maybe("period", 5, 10) } : undefined,
    securityContext: c.chance("security", 0.3)
      ? { runAsUser: c.maybe("user", 1, 2), capabilities: c.maybe("drop", { drop: ["ALL"] }, {}) }
      : undefined,
  };
}

function template(c: Choices, restartPolicy?: string): JsonObject {
  const sources: JsonObject[] = [
    {},
    { emptyDir: {} },
    { configMap: { name: "a" } },
    { configMap: { name: "b", optional: true } },
    { secret: { secretName: "a" } },
  ];
  const others = c.some("sidecars", ["proxy", "log"], container);
  const main = container("main", c.at("main"));
  return {
    metadata: {
      labels: { app: "web", ...c.map("pod labels", ["tier"], "1", "2") },
      creationTimestamp: c.maybe("time", null),
    },
    spec: {
      restartPolicy,
      containers: c.chance("main first", 0.8) ? [main, ...others] : [...others, main],
      volumes: c.list("volumes", ["data", "cache", "keys"], (name, volume) => ({
        name,
        ...volume.one("source", ...sources),
      })),
      nodeSelector: c.map("nodeSelector", ["disk", "zone"], "a", "b"),
      tolerations: c.list("tolerations", ["a", "b"], (key) => ({ key, operator: "Exists" })),
      imagePullSecrets: c.list("pull", ["a", "b"], (name) => ({ name })),
      serviceAccountName: c.maybe("account", "web", "shop"),
    },
  };
}

const selector = { matchLabels: { app: "web" } };

/** By apiVersion and kind; a kind that stands more than once is chosen more often. */
const SUBJECTS: [string, string, (c: Choices) => JsonObject][] = [
  ...Array.from({ length: 4 }, (): (typeof SUBJECTS)[number] => ["shop.example/v1", "Shelf", shelf]),
  ...Array.from({ length: 4 }, (): (typeof SUBJECTS)[number] => [
    "apps/v1",
    "Deployment",
    (c) => ({
      spec: {
        replicas: c.maybe("replicas", 0, 1, 2, 3, null),
        selector,
        strategy: c.maybe<JsonObject>(
          "strategy",
          {},
          { type: "Recreate" },
          { type: "RollingUpdate" },
          { rollingUpdate: { maxSurge: 1 } },
        ),
        template: template(c),
      },
      status: c.chance("status", 0.1) ? {} : undefined,
    }),
  ]),
  [
    "batch/v1",
    "CronJob",
    (c) => ({
      spec: {
        schedule: c.one("schedule", "@daily", "@hourly"),
        suspend: c.maybe("suspend", true, false),
        jobTemplate: { spec: { template: template(c, "Never") } },
      },
    }),
  ],
  [
    "v1",
    "Service",
    (c) => {
      const ports = c.list("ports", [53, 443, 8080], (port, item) => ({
        name: item.one("name", `a${port}`, `b${port}`),
        port,
        protocol: item.maybe("protocol", "TCP", "UDP"),
        targetPort: item.maybe<Json>("target", 81, "http"),
      }));
      return {
        spec: {
          type: c.maybe("type", "ClusterIP", "ClusterIP", "ClusterIP", "NodePort"),
          selector: c.map("selector", ["app", "tier"], "a", "b"),
          sessionAffinity: c.maybe("affinity", "None", "ClientIP"),
          ports: [{ name: "http", port: 80 }, ...(ports ?? [])],
        },
      };
    },
  ],
  [
    "v1",
    "ConfigMap",
    (c) => ({
      data: c.map("data", ["a", "b", "c"], "1", "<é&\u2028>\n", ""),
      binaryData: c.map("binary", ["x"], "AQ==", "Ag=="),
      immutable: c.chance("immutable", 0.1) || undefined,
    }),
  ],
  [
    "v1",
    "Secret",
    (c) => ({
      data: c.map("data", ["a", "b"], "MQ==", "Mg=="),
      stringData: c.map("text", ["b", "c"], "1", "2"),
      type: c.maybe("type", "Opaque"),
      immutable: c.chance("immutable", 0.1) || undefined,
    }),
  ],
  [
    "v1",
    "ServiceAccount",
    (c) => ({
      secrets: c.list("secrets", ["a", "b", "c"], (name) => ({ name })),
      imagePullSecrets: c.list("pull", ["a", "b"], (name) => ({ name })),
      automountServiceAccountToken: c.maybe("mount", true, false),
    }),
  ],
  [
    "policy/v1",
    "PodDisruptionBudget",
    (c) => ({
      spec: {
        ...c.one<JsonObject>("bound", { minAvailable: 1 }, { minAvailable: "50%" }, { maxUnavailable: 1 }),
        selector: c.maybe("selector", { matchLabels: c.map("match", ["app", "tier"], "a", "b") }),
      },
    }),
  ],
  [
    "rbac.authorization.k8s.io/v1",
    "Role",
    (c) => ({
      rules: c.list("rules", ["pods", "secrets"], (resource, rule) => ({
        apiGroups: [""],
        resources: [resource],
        verbs: ["get", ...rule.some("verbs", ["list", "watch"], String)],
      })),
    }),
  ],
];

/** `subject` chooses the kind, and `c` all else. */
export function manifestOf(name: string, subject: Choices, c: Choices): Manifest {
  const [apiVersion, kind, content] = subject.one("kind", ...SUBJECTS);
  const owner = (name: string, item: Choices) => ({
    apiVersion: "v1",
    kind: "ConfigMap",
    name: item.one("name", "a", "b"),
    uid: name,
  });
  const metadata = {
    name,
    namespace: c.maybe("namespace", "default"),
    labels: c.map("labels", ["a", "b", "c"], "1", "2"),
    annotations: c.map("annotations", ["a", "b"], "1", "<2>"),
    finalizers: c.chance("finalized", 0.4)
      ? c.list("finalizers", ["shop.example/a", "shop.example/b", "shop.example/c"], String)
      : undefined,
    ownerReferences: c.chance("owned", 0.2) ? c.some("owners", ["1", "2"], owner) : undefined,
  };
  return JSON.parse(JSON.stringify({ apiVersion, kind, metadata, ...content(c) }));
}
