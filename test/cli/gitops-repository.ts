import { configMap, deployment, documents, replicaLimit } from "./manifests.js";

const overlay = (name: string, patches: string) => `namespace: ${name}\nresources: [../../base]\n${patches}\n`;

/** A repository as Flux or Argo CD would deploy it. Little of it is yet what a server would get. */
export const GITOPS_REPOSITORY: Readonly<Record<string, string>> = {
  "policies/replica-limit.yaml": documents(...replicaLimit()),
  "policies/replica-limit.test.yaml": "apiVersion: kadmit/v1\nkind: PolicyTest\ncases: []\n",

  "base/kustomization.yaml": "resources: [web.yaml]\n",
  "base/web.yaml": documents(deployment("web", 2)),
  "overlays/staging/kustomization.yaml": overlay(
    "staging",
    "patches: [{path: image.yaml, target: {kind: Deployment}}]",
  ),
  "overlays/staging/image.yaml": "- {op: replace, path: /spec/template/spec/containers/0/image, value: nginx:1.28}\n",
  "overlays/production/kustomization.yaml": overlay("production", "patches: [{path: replicas.yaml}]"),
  "overlays/production/replicas.yaml":
    "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 9}\n",

  "charts/api/Chart.yaml": "apiVersion: v2\nname: api\nversion: 1.0.0\n",
  "charts/api/values.yaml": "kind: Deployment\nmetadata: {}\nreplicas: 9\n",
  "charts/api/templates/deployment.yaml":
    "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: {{ .Release.Name }}\n",

  "apps/secret.sops.yaml": documents({
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "db" },
    data: { password: "ENC[AES256_GCM,data:q1w2,type:str]" },
    sops: { mac: "ENC[AES256_GCM,data:e3r4,type:str]", version: "3.9.0" },
  }),
  "apps/worker.yaml": documents(deployment("worker", "${REPLICAS}")),
  "apps/script.yaml": documents(configMap("script", { "run.sh": "echo ${HOME}" })),
  "apps/certificate.yaml":
    "apiVersion: cert-manager.io/v1\nkind: Certificate\nmetadata: {name: web, namespace: default}\n",
  "apps/redis.yaml":
    "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: redis, namespace: default}\n",

  "package.json": '{"name": "deploy"}',
  "tsconfig.json": '{\n  // strict\n  "compilerOptions": { "strict": true }\n}',
  "README.md": "# Deploy\n",
  ".github/workflows/ci.yaml": "on: push\n",
  "node_modules/left-pad/broken.yaml": "[",
};
