import {
  ADDRESS,
  FLAG,
  type Fields,
  merged,
  NODE_LABEL,
  NODE_LABELS,
  NODE_TERM,
  one,
  record,
  SELECTOR,
  type Shape,
  several,
  some,
} from "./shapes.js";
import { VOLUMES } from "./volumes.js";

const DIGEST = `sha256:${"a".repeat(64)}`;
const IMAGE = one(
  "web",
  "web:1",
  "web:latest",
  `web@${DIGEST}`,
  `web:latest@${DIGEST}`,
  "web:latest@sha256:abc",
  "Web",
  "web:",
  "localhost:5000/web",
  "Example.com/web",
  "Team/web",
  "a_b.example.com/web",
  "a__b/c--d:latest",
  "a".repeat(64),
  "a/",
);

const RESOURCES = one(
  some({
    requests: some({ cpu: one("50m", "0.1", "250m", "1500u", 0), memory: one("64Mi", "0.1Gi", "100M", "400m") }),
    limits: some({ cpu: one("250m", "1", 2, "1.0001"), memory: one("128Mi", "1.1Gi", "1e9") }),
  }),
  { limits: { cpu: "500m", memory: "256Mi" } },
  record({
    limits: record(
      { memory: "1Gi" },
      { "example.com/gpu": 1, "hugepages-2Mi": "4Mi", "ephemeral-storage": "1.0001Ki" },
    ),
  }),
);

const ACTIONS: Fields[] = [
  { exec: { command: ["true"] } },
  {
    httpGet: record(
      { port: one(80, "http") },
      { path: "/ready", scheme: "HTTPS", httpHeaders: [{ name: "A", value: "b" }] },
    ),
  },
  { tcpSocket: { port: 80 } },
];
const PROBE = merged(
  one(...ACTIONS, { grpc: record({ port: 80 }, { service: "health" }) }),
  record({}, { timeoutSeconds: 2, periodSeconds: 5 }, { failureThreshold: 9, initialDelaySeconds: 3 }),
);
const HOOK = one(...ACTIONS, { sleep: { seconds: 1 } });
const PROFILE = one(
  { type: "RuntimeDefault" },
  { type: "Unconfined" },
  { type: "Localhost", localhostProfile: "mine" },
);

const SHARED_SECURITY: Fields = {
  runAsUser: 1000,
  runAsGroup: 1000,
  runAsNonRoot: FLAG,
  seLinuxOptions: { level: "s0" },
  windowsOptions: { runAsUserName: "user" },
  seccompProfile: PROFILE,
  appArmorProfile: PROFILE,
};

const ENVIRONMENT = several(
  [
    { name: "A", value: "1" },
    { name: "A", value: one("2", "$(A)", "$(A):2") },
    { name: one("A", "B"), valueFrom: { fieldRef: { fieldPath: "metadata.name" } } },
    {
      name: "C",
      valueFrom: one(
        { resourceFieldRef: { resource: "limits.cpu" } },
        { configMapKeyRef: { name: "settings", key: "k" } },
      ),
    },
    { name: "D", valueFrom: { secretKeyRef: { name: one("credentials", "other"), key: "k" } } },
    { name: "E", valueFrom: { fileKeyRef: { volumeName: "data", path: "env", key: "K" } } },
  ],
  3,
);

function container(name: string, running: boolean): Shape {
  const port = record(
    { containerPort: one(80, 8080) },
    { name: one("http", "web") },
    { protocol: "UDP", hostPort: one(80, 81), hostIP: "192.0.2.1" },
  );
  const mount = record(
    { name: "data", mountPath: one("/data", "/var/run/secrets/kubernetes.io/serviceaccount") },
    { readOnly: true },
    { recursiveReadOnly: "Disabled" },
  );
  return record(
    { name, image: IMAGE },
    { resources: RESOURCES },
    {
      imagePullPolicy: "Never",
      terminationMessagePolicy: "FallbackToLogsOnError",
      args: ["a"],
      ports: one([port], [port, { containerPort: 80 }]),
      env: ENVIRONMENT,
      envFrom: [one({ secretRef: { name: one("credentials", "other") } }, { configMapRef: { name: "settings" } })],
      volumeMounts: [mount],
      resizePolicy: [{ resourceName: "cpu", restartPolicy: "NotRequired" }],
      securityContext: record(
        {},
        { capabilities: { drop: ["ALL"] } },
        { ...SHARED_SECURITY, procMount: one("Default", "Unmasked") },
      ),
      restartPolicyRules: [{ action: "Restart", exitCodes: { operator: "In", values: [1] } }],
      ...(running && {
        livenessProbe: merged(PROBE, some({ terminationGracePeriodSeconds: 5 })),
        readinessProbe: PROBE,
        startupProbe: PROBE,
        lifecycle: some({ postStart: HOOK, preStop: HOOK, stopSignal: "SIGUSR1" }),
      }),
    },
  );
}

const POD_TERM = one(
  record({ topologyKey: NODE_LABEL }, { labelSelector: SELECTOR }),
  record(
    { topologyKey: NODE_LABEL, labelSelector: SELECTOR },
    { matchLabelKeys: ["rev", "absent"], mismatchLabelKeys: ["team"], namespaceSelector: {} },
  ),
);
const POD_RULES = some({
  requiredDuringSchedulingIgnoredDuringExecution: [POD_TERM],
  preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, podAffinityTerm: POD_TERM }],
});

export const TOLERATIONS: Shape = several(
  [
    { key: "kata", operator: "Exists" },
    record({ key: "kata", value: "yes", effect: "NoSchedule" }, { operator: "Equal" }),
    record(
      { key: "node.kubernetes.io/not-ready", operator: "Exists", effect: "NoExecute" },
      { tolerationSeconds: one(10, 600) },
    ),
    record({ key: "node.kubernetes.io/unreachable", operator: "Exists" }, { effect: "NoSchedule" }),
    record({ operator: "Exists" }, { effect: "NoSchedule" }),
  ],
  3,
);

const SCHEDULING: Fields = {
  nodeSelector: NODE_LABELS,
  tolerations: TOLERATIONS,
  affinity: some({
    nodeAffinity: some({
      requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [NODE_TERM] },
      preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, preference: NODE_TERM }],
    }),
    podAffinity: POD_RULES,
    podAntiAffinity: POD_RULES,
  }),
  topologySpreadConstraints: [
    merged(
      record(
        { maxSkew: 1, topologyKey: NODE_LABEL, whenUnsatisfiable: "DoNotSchedule" },
        { minDomains: 2, nodeTaintsPolicy: "Honor" },
      ),
      one({}, { labelSelector: SELECTOR, matchLabelKeys: ["rev"] }),
    ),
  ],
  schedulingGates: [{ name: "example.com/quota" }],
  priorityClassName: one("patient", "patient", "system-node-critical", "missing"),
  runtimeClassName: one("kata", "kata", "plain", "missing"),
};

/** Without a `restartPolicy`, which each kind restricts in its own way. */
export const POD_SPEC: Shape = record(
  { containers: one([container("app", true)], [container("app", true), container("helper", true)]), volumes: VOLUMES },
  { automountServiceAccountToken: FLAG },
  {
    ...SCHEDULING,
    initContainers: several([
      container("setup", false),
      merged(container("proxy", false), { restartPolicy: "Always" }),
      container("last", false),
    ]),
    serviceAccountName: one("puller", "quiet", "strict", "missing"),
    serviceAccount: "puller",
    imagePullSecrets: several([{ name: "registry" }, { name: "registry" }, {}]),
    hostNetwork: true,
    hostUsers: FLAG,
    hostAliases: [{ ip: ADDRESS, hostnames: ["a"] }, { ip: ADDRESS }],
    dnsConfig: { nameservers: [ADDRESS], options: [{ name: "ndots", value: "1" }] },
    hostnameOverride: "custom",
    terminationGracePeriodSeconds: one(5, -5),
    os: { name: "linux" },
    readinessGates: [{ conditionType: "example.com/ready" }],
    resourceClaims: [{ name: "gpu", resourceClaimName: "gpu" }],
    resources: some({
      limits: some({ cpu: "8", memory: "8Gi" }),
      requests: some({ cpu: one("6", "8"), memory: "8Gi" }),
    }),
    securityContext: record(
      {},
      { fsGroup: 1 },
      {
        ...SHARED_SECURITY,
        sysctls: [{ name: "kernel.shm_rmid_forced", value: "1" }],
        supplementalGroupsPolicy: "Strict",
        seLinuxChangePolicy: "Recursive",
      },
    ),
  },
);

const OLD_PROFILE = one("runtime/default", "unconfined", "localhost/mine");

export const POD_METADATA: Shape = record(
  { labels: record({ app: "web" }, { rev: "7", team: "a" }) },
  {
    annotations: record(
      {},
      {},
      {
        "container.apparmor.security.beta.kubernetes.io/app": OLD_PROFILE,
        "container.seccomp.security.alpha.kubernetes.io/app": OLD_PROFILE,
        "seccomp.security.alpha.kubernetes.io/pod": one(OLD_PROFILE, "docker/default"),
        "scheduler.alpha.kubernetes.io/critical-pod": "",
        "security.alpha.kubernetes.io/sysctls": "a=b",
        "pod.beta.kubernetes.io/init-containers": "[]",
      },
    ),
  },
);
