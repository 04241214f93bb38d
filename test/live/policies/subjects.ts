// Valid objects to mutate. They draw on few names, so that two of them overlap and a patch often meets something.
import { cloneJson, type Json, type JsonObject } from "../../../src/api/json.js";
import type { Manifest } from "../../../src/api/manifest.js";
import type { Dice } from "./dice.js";

export interface Subject {
  readonly apiVersions: readonly string[];
  readonly kind: string;
  readonly resource: string;
  readonly body: (dice: Dice) => JsonObject;
}

function strings(dice: Dice, values: readonly string[] = ["one", "two", ""]): Record<string, string> {
  const keys = dice.some(["a", "b", "tier", "example.com_owner"]);
  return Object.fromEntries(keys.map((key) => [key, dice.pick(values)]));
}

function container(dice: Dice, name: string): JsonObject {
  const { maybe, pick, some } = dice;
  const variable = (name: string) =>
    dice.chance(85)
      ? { name, value: pick(["1", "2", ""]) }
      : { name, valueFrom: { fieldRef: { fieldPath: "metadata.name" } } };
  return {
    name,
    image: pick(["nginx", "nginx:1.27", "example.com/app:latest"]),
    args: maybe(some(["-v", "--port"]), 15),
    env: maybe([...some(["A", "B", "C", "D", "E"]), ...(dice.chance(4) ? ["A"] : [])].map(variable), 70),
    ports: maybe(
      some([80, 443, 53]).map((containerPort) => ({ containerPort, protocol: maybe(pick(["TCP", "UDP"])) })),
    ),
    resources: maybe({
      limits: maybe({ cpu: maybe(pick(["1", "1500m", 2, "2.50"])), memory: maybe(pick(["1Gi", "2048Mi"])) }),
      requests: maybe({ cpu: pick(["100m", 0.5, "0"]) }),
    }),
    securityContext: maybe({ runAsNonRoot: maybe(pick([true, false])), runAsUser: maybe(pick([0, 1000])) }, 30),
    readinessProbe: maybe({ httpGet: { port: pick([80, "web"]) }, periodSeconds: maybe(pick([0, 5])) }, 20),
  };
}

function podSpec(dice: Dice): JsonObject {
  const { maybe, pick, some } = dice;
  return {
    containers: some(["app", "proxy", "logs"], 1).map((name) => container(dice, name)),
    initContainers: maybe([{ ...container(dice, "setup"), readinessProbe: undefined }], 20),
    volumes: maybe(
      some(["cache", "data"]).map((name) => ({ name, emptyDir: { medium: maybe("Memory") } })),
      30,
    ),
    tolerations: maybe(
      some(["gpu", "spot"]).map((key) => ({ key, operator: "Exists" })),
      20,
    ),
    nodeSelector: maybe(strings(dice), 10),
    automountServiceAccountToken: maybe(pick([true, false]), 30),
    terminationGracePeriodSeconds: maybe(pick([0, 45]), 30),
    hostIPC: maybe(pick([true, false]), 20),
  };
}

function widgetSpec(dice: Dice): JsonObject {
  const { maybe, pick, some } = dice;
  const letters = () => some(["p", "q", "r", "s"]);
  const port = (port: number) => ({ port, protocol: maybe(pick(["TCP", "UDP"])), weight: maybe(pick([1, 2])) });
  const route = (host: string) => ({ host, path: pick(["/", "/api"]), tags: maybe(letters()) });
  const loose = () => pick<Json>([1, "text", null, [1, 2], { deep: { er: true } }, { deep: "flat" }, {}]);
  return {
    size: maybe(pick([0, 3, 10])),
    ratio: maybe(pick([0.25, 2]), 30),
    note: maybe(pick(["hi", null]), 30),
    when: maybe("2024-01-01T00:00:00Z", 20),
    port: maybe(pick([80, "web"]), 30),
    plain: maybe(letters(), 20),
    tags: maybe(letters()),
    numbers: maybe(some([1, 2, 3]), 30),
    ports: maybe(some([1, 2, 3, 4]).map(port)),
    routes: maybe(some(["x", "y", "z"]).map(route), 30),
    settings: maybe(strings(dice), 40),
    pinned: maybe(strings(dice), 10),
    groups: maybe({ dev: maybe(letters()), ops: maybe(letters()) }, 30),
    free: maybe({ a: maybe(loose()), b: maybe(loose()), known: maybe({ x: maybe(1), stray: maybe(2, 10) }) }, 40),
    anything: maybe(loose() ?? 0, 20),
  };
}

const text = { type: "string" };
const integer = { type: "integer" };
const struct = (properties: JsonObject, more?: JsonObject) => ({ type: "object", properties, ...more });
const map = (additionalProperties: JsonObject) => ({ type: "object", additionalProperties });
const list = (items: JsonObject) => ({ type: "array", items });
const set = (items: JsonObject) => ({ ...list(items), "x-kubernetes-list-type": "set" });
const keyed = (keys: string[], items: JsonObject) => ({
  ...list(items),
  "x-kubernetes-list-type": "map",
  "x-kubernetes-list-map-keys": keys,
});
const PRESERVING = { "x-kubernetes-preserve-unknown-fields": true };

function widgetVersion(name: string, defaultSize: number): JsonObject {
  const port = { port: integer, protocol: { ...text, default: "TCP" }, weight: { ...integer, default: 100 } };
  const spec = struct({
    size: { ...integer, default: defaultSize, maximum: 10 },
    ratio: { type: "number" },
    note: { ...text, nullable: true },
    when: { ...text, format: "date-time" },
    port: { "x-kubernetes-int-or-string": true },
    plain: list(text),
    tags: set(text),
    numbers: set(integer),
    ports: keyed(["port", "protocol"], struct(port, { required: ["port"] })),
    routes: keyed(
      ["path", "host"],
      struct({ host: text, path: text, tags: set(text) }, { required: ["host", "path"] }),
    ),
    settings: map(text),
    pinned: { ...map(text), "x-kubernetes-map-type": "atomic" },
    groups: map(list(text)),
    free: struct({ known: struct({ x: integer, stray: integer }) }, PRESERVING),
    anything: PRESERVING,
  });
  return { name, served: true, storage: name === "v1", schema: { openAPIV3Schema: struct({ spec }) } };
}

export const WIDGET_CRD: Manifest = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "widgets.mutating.example.com" },
  spec: {
    group: "mutating.example.com",
    scope: "Namespaced",
    names: { kind: "Widget", plural: "widgets" },
    versions: [widgetVersion("v1", 1), widgetVersion("v2", 2)],
  },
};

const POD: Subject = { apiVersions: ["v1"], kind: "Pod", resource: "pods", body: (dice) => ({ spec: podSpec(dice) }) };

const WIDGET: Subject = {
  apiVersions: ["mutating.example.com/v1", "mutating.example.com/v2"],
  kind: "Widget",
  resource: "widgets",
  body: (dice) => ({ spec: dice.maybe(widgetSpec(dice), 95) }),
};

/** The kinds with the most to merge stand here twice. */
export const SUBJECTS: readonly Subject[] = [
  POD,
  POD,
  WIDGET,
  WIDGET,
  {
    apiVersions: ["apps/v1"],
    kind: "Deployment",
    resource: "deployments",
    body: (dice) => ({
      spec: {
        replicas: dice.maybe(dice.pick([0, 3])),
        paused: dice.maybe(dice.pick([true, false]), 20),
        strategy: dice.maybe({ rollingUpdate: { maxSurge: dice.pick([1, "50%"]) } }, 30),
        selector: { matchLabels: { app: "web" } },
        template: { metadata: { labels: { app: "web", ...strings(dice) } }, spec: podSpec(dice) },
      },
    }),
  },
  {
    apiVersions: ["v1"],
    kind: "ConfigMap",
    resource: "configmaps",
    body: (dice) => ({ data: dice.maybe(strings(dice), 80), binaryData: dice.maybe({ blob: "aGk=" }, 20) }),
  },
  {
    apiVersions: ["v1"],
    kind: "Secret",
    resource: "secrets",
    body: (dice) => ({ data: dice.maybe(strings(dice, ["aGk=", ""])), stringData: dice.maybe(strings(dice)) }),
  },
  {
    apiVersions: ["v1"],
    kind: "Service",
    resource: "services",
    body: ({ maybe, pick, some }) => ({
      spec: {
        clusterIP: "None",
        sessionAffinity: maybe(pick(["None", "ClientIP"]), 30),
        ports: some([80, 443, 53], 1).map((port) => ({
          name: `p${port}`,
          port,
          targetPort: maybe(pick([8080, "web"])),
        })),
      },
    }),
  },
];

export function objectOf(subject: Subject, dice: Dice, name: string, labels: Record<string, string>): Manifest {
  const metadata = {
    name,
    namespace: "default",
    labels: { ...strings(dice), ...labels },
    annotations: dice.maybe(strings(dice)),
    finalizers: dice.maybe(dice.some(["example.com/a", "example.com/b", "example.com/c"]), 30),
  };
  return cloneJson({ apiVersion: dice.pick(subject.apiVersions), kind: subject.kind, metadata, ...subject.body(dice) });
}
