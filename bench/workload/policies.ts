// The benchmark's own policies: the sort of rules that a platform team keeps, each written for Pods and for workloads.
import type { Manifest } from "../../src/api/manifest.js";

const rule = (group: string, ...resources: string[]) => ({
  apiGroups: [group],
  apiVersions: ["v1"],
  operations: ["CREATE", "UPDATE"],
  resources,
});

const PODS_AND_WORKLOADS = [
  rule("", "pods"),
  rule("apps", "deployments", "statefulsets", "daemonsets", "replicasets"),
  rule("batch", "jobs", "cronjobs"),
];

const VARIABLES = [
  {
    name: "pod",
    expression:
      "object.kind == 'Pod' ? object.spec : object.kind == 'CronJob' ? object.spec.jobTemplate.spec.template.spec : object.spec.template.spec",
  },
  { name: "containers", expression: "variables.pod.containers + variables.pod.?initContainers.orValue([])" },
];

const OF_CONTAINERS: Readonly<Record<string, string>> = {
  unprivileged: "!c.?securityContext.?privileged.orValue(false)",
  "no-escalation": "c.?securityContext.?allowPrivilegeEscalation == optional.of(false)",
  "read-only-root": "has(c.securityContext) && has(c.securityContext.readOnlyRootFilesystem)",
  "drops-all": "'ALL' in c.?securityContext.?capabilities.?drop.orValue([])",
  "adds-little": "c.?securityContext.?capabilities.?add.orValue([]).all(a, a in ['NET_BIND_SERVICE', 'CHOWN'])",
  "not-root": "c.?securityContext.?runAsUser.orValue(1) != 0",
  "known-registry": "['images.example.com/', 'mirror.example.com/'].exists(r, c.image.startsWith(r))",
  "pinned-image": "c.image.matches('^[^:]+:v?[0-9]+[.][0-9]+') && !c.image.endsWith(':latest')",
  "pull-policy": "c.imagePullPolicy != 'Never'",
  "has-requests": "has(c.resources.requests) && 'cpu' in c.resources.requests && 'memory' in c.resources.requests",
  "memory-ceiling": "!quantity(c.resources.?limits.?memory.orValue('1Gi')).isGreaterThan(quantity('2Gi'))",
  "cpu-ceiling": "quantity(c.resources.?limits.?cpu.orValue('1')).compareTo(quantity('4')) <= 0",
  "no-host-ports": "!has(c.ports) || c.ports.all(p, !has(p.hostPort))",
  "high-ports": "!has(c.ports) || c.ports.all(p, p.containerPort > 1024 || p.containerPort == 80)",
  "no-plain-secrets": "!has(c.env) || c.env.all(e, !has(e.value) || !e.name.lowerAscii().contains('password'))",
  "distinct-variables": "!has(c.env) || c.env.all(e, c.env.filter(o, o.name == e.name).size() == 1)",
  "no-shell": "!has(c.command) || !c.command.exists(w, w.split('/').exists(p, p in ['sh', 'bash']))",
  "no-socket": "!has(c.volumeMounts) || c.volumeMounts.all(m, !m.mountPath.endsWith('.sock'))",
  "has-probe": "has(c.readinessProbe) || !has(c.ports)",
  "short-names": "size(c.name) <= 40",
};

const OF_PODS: Readonly<Record<string, string>> = {
  "no-host-network": "!variables.pod.?hostNetwork.orValue(false)",
  "no-host-processes": "!has(variables.pod.hostPID) && !has(variables.pod.hostIPC)",
  "no-host-paths": "variables.pod.?volumes.orValue([]).all(v, !has(v.hostPath))",
  "own-account": "variables.pod.?serviceAccountName.orValue('default') != 'default'",
  "no-sysctls": "variables.pod.?securityContext.?sysctls.orValue([]).size() == 0",
  "no-fixed-node": "!has(variables.pod.nodeName)",
  "quick-exit": "variables.pod.terminationGracePeriodSeconds <= 120",
  "has-team": "'team' in object.metadata.?labels.orValue({})",
  "plain-labels": "object.metadata.?labels.orValue({}).all(k, k.matches('^[a-z./-]+$'))",
  "few-containers": "variables.containers.size() <= 6",
};

const OF_OTHERS = [
  ["no-node-ports", rule("", "services"), "object.spec.type != 'NodePort'"],
  ["named-ports", rule("", "services"), "object.spec.?ports.orValue([]).all(p, has(p.name))"],
  ["small-config", rule("", "configmaps"), "object.?data.orValue({}).all(k, size(object.data[k]) < 4096)"],
  ["has-tls", rule("networking.k8s.io", "ingresses"), "has(object.spec.tls)"],
  ["replica-limit", rule("apps", "deployments", "statefulsets"), "object.spec.replicas <= 5"],
] as const;

function bound(name: string, spec: object): Manifest[] {
  const head = (kind: string) => ({ apiVersion: "admissionregistration.k8s.io/v1", kind, metadata: { name } });
  return [
    { ...head("ValidatingAdmissionPolicy"), spec: { ...spec } },
    { ...head("ValidatingAdmissionPolicyBinding"), spec: { policyName: name, validationActions: ["Deny"] } },
  ];
}

export function policies(): Manifest[] {
  const ofPods = [
    ...Object.entries(OF_CONTAINERS).map(([name, test]) => [name, `variables.containers.all(c, ${test})`] as const),
    ...Object.entries(OF_PODS),
  ];
  const validations = (name: string, expression: string) => [{ expression, message: `it breaks the rule ${name}` }];
  return [
    ...ofPods.flatMap(([name, expression]) =>
      bound(name, {
        matchConstraints: { resourceRules: PODS_AND_WORKLOADS },
        variables: VARIABLES,
        validations: validations(name, expression),
      }),
    ),
    ...OF_OTHERS.flatMap(([name, only, expression]) =>
      bound(name, { matchConstraints: { resourceRules: [only] }, validations: validations(name, expression) }),
    ),
  ];
}
