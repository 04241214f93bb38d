// The benchmark's own manifests: fifty small applications, some of them careless.
import type { JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";

const APPLICATIONS = 50;

function container(name: string, variant: number): JsonObject {
  const securityContext = {
    allowPrivilegeEscalation: false,
    readOnlyRootFilesystem: true,
    capabilities: { drop: ["ALL"] },
  };
  return {
    name,
    image: variant % 7 === 0 ? `${name}:latest` : `images.example.com/${name}:1.${variant}`,
    args: ["--listen=:8080", `--workers=${variant}`],
    env: Array.from({ length: 2 + (variant % 6) }, (_, i) => ({ name: `SETTING_${i}`, value: `value ${i}` })),
    ports: [{ name: "http", containerPort: 8080 }],
    resources: { requests: { cpu: "100m", memory: "128Mi" }, limits: { memory: variant % 9 === 0 ? "4Gi" : "512Mi" } },
    readinessProbe: { httpGet: { path: "/ready", port: "http" }, periodSeconds: 5 },
    volumeMounts: [{ name: "settings", mountPath: "/etc/settings" }],
    ...(variant % 3 > 0 && { securityContext }),
  };
}

function application(index: number): Manifest[] {
  const name = `app-${index}`;
  const labels = { app: name, team: `team-${index % 4}` };
  const head = (apiVersion: string, kind: string) => ({
    apiVersion,
    kind,
    metadata: { name, namespace: "default", labels },
  });
  const containers = Array.from({ length: 1 + (index % 3) }, (_, i) => container(`part-${i}`, index + i));
  const pod = { serviceAccountName: name, containers, volumes: [{ name: "settings", configMap: { name } }] };
  const template = { metadata: { labels }, spec: pod };
  const job = { template: { ...template, spec: { ...pod, restartPolicy: "Never" } } };
  const backend = { service: { name, port: { name: "http" } } };
  const rules = [{ host: `${name}.example.com`, http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }];
  return [
    {
      ...head("apps/v1", index % 5 ? "Deployment" : "StatefulSet"),
      spec: { replicas: 1 + (index % 6), selector: { matchLabels: labels }, template },
    },
    { ...head("v1", "Service"), spec: { selector: labels, ports: [{ name: "http", port: 80, targetPort: "http" }] } },
    { ...head("v1", "ConfigMap"), data: { "settings.ini": `[server]\nname = ${name}\nworkers = ${index}\n` } },
    index % 2
      ? { ...head("networking.k8s.io/v1", "Ingress"), spec: { rules } }
      : { ...head("batch/v1", "CronJob"), spec: { schedule: "@daily", jobTemplate: { spec: job } } },
  ];
}

export function manifests(): Manifest[] {
  return Array.from({ length: APPLICATIONS }, (_, index) => application(index)).flat();
}
