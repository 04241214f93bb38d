// The dimensions of --render and --since.
import { configMap, type Dimension, deployment, type Files, filesFor, object, policy, times } from "./objects.js";

const RENDER = "check --render -o json";
const repoURL = "https://git.example.invalid/fleet.git";
const sourceRef = { kind: "GitRepository", name: "flux-system" };
const IN_FLUX = { namespace: "flux-system" };
const HOME = { server: "https://kubernetes.default.svc", namespace: "default" };
const CHART = {
  "chart/Chart.yaml": [{ apiVersion: "v2", name: "own", version: "1.0.0" }],
  "chart/templates/all.yaml": [deployment("{{ .Release.Name }}")],
};

const argo = (kind: string, name: string, spec: object) =>
  object("argoproj.io/v1alpha1", kind, name, { spec }, { namespace: "argocd" });
const applicationSet = (generator: object, path: string, name: string, destination: object = HOME) =>
  argo("ApplicationSet", "set", {
    generators: [generator],
    template: { metadata: { name }, spec: { source: { repoURL, path }, destination } },
  });
const flux = (name: string, spec: object) =>
  object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, { spec: { sourceRef, ...spec } }, IN_FLUX);
const apps = (n: number, replicas = 2) =>
  filesFor(n, (i) => ({ [`apps/a${i}/all.yaml`]: [deployment(`a${i}`, replicas)] }));

function argoApps(n: number, replicas?: number): Files {
  const application = (i: number) =>
    argo("Application", `a${i}`, {
      source: { repoURL, path: `apps/a${i}` },
      destination: HOME,
      syncPolicy: { automated: { prune: true } },
    });
  return { ...apps(n, replicas), ...filesFor(n, (i) => ({ [`root/a${i}.yaml`]: [application(i)] })) };
}

function plainClusters(n: number, replicas: number): Files {
  const own = filesFor(n, (i) => ({ [`clusters/c${i}/all.yaml`]: times(10, (j) => deployment(`a${j}`, replicas)) }));
  return { ...own, "policies/all.yaml": times(20, (i) => policy(`p${i}`, "deployments")) };
}

/** Each builds the same folder, so the program runs once and what is left is kadmit's own work. */
function fluxApps(n: number, more: (i: number) => object): Files {
  const app = (i: number) => [
    configMap(`v${i}`, { NAME: `a${i}` }, IN_FLUX),
    flux(`a${i}`, { path: "./app", postBuild: { substituteFrom: [{ kind: "ConfigMap", name: `v${i}` }] }, ...more(i) }),
  ];
  return { "app/all.yaml": [deployment("${NAME}", 2, IN_FLUX)], "clusters/one/all.yaml": times(n, app) };
}

export const REPOSITORIES: Record<string, Dimension> = {
  "render: clusters": { usual: 20, args: RENDER, files: (n) => plainClusters(n, 2) },
  "render: Argo CD's clusters": {
    usual: 50,
    args: RENDER,
    files: (n) => ({
      ...apps(1),
      "root/all.yaml": [
        applicationSet({ clusters: {} }, "apps/a0", "{{name}}", { ...HOME, server: "{{server}}" }),
        ...times(n, (i) =>
          object(
            "v1",
            "Secret",
            `c${i}`,
            { stringData: { name: `c${i}`, server: `https://c${i}.invalid` } },
            { namespace: "argocd", labels: { "argocd.argoproj.io/secret-type": "cluster" } },
          ),
        ),
      ],
    }),
  },
  "render: Applications": { usual: 500, args: RENDER, files: argoApps },
  "render: an ApplicationSet's apps": {
    usual: 500,
    args: RENDER,
    files: (n) => ({
      ...apps(n),
      "root/set.yaml": [
        applicationSet({ git: { repoURL, directories: [{ path: "apps/*" }] } }, "{{path}}", "{{path.basename}}"),
      ],
    }),
  },
  "render: Flux Kustomizations": { usual: 300, args: RENDER, files: (n) => fluxApps(n, () => ({})) },
  "render: a chain of dependsOn": {
    usual: 50,
    args: RENDER,
    files: (n) => fluxApps(n, (i) => ({ dependsOn: i > 0 ? [{ name: `a${i - 1}` }] : [] })),
  },
  "render: HelmReleases": {
    usual: 20,
    args: RENDER,
    files: (n) => ({
      ...CHART,
      "clusters/one/all.yaml": times(n, (i) =>
        object(
          "helm.toolkit.fluxcd.io/v2",
          "HelmRelease",
          `r${i}`,
          { spec: { chart: { spec: { chart: "./chart", sourceRef } } } },
          IN_FLUX,
        ),
      ),
    }),
  },
  "render: a chart's templates": {
    usual: 100,
    args: RENDER,
    files: (n) => ({
      ...CHART,
      ...filesFor(n, (i) => ({ [`chart/templates/t${i}.yaml`]: [deployment(`t${i}`, -1)] })),
    }),
  },
  "render: a kustomization's files": {
    usual: 100,
    args: RENDER,
    files: (n) => ({ ...apps(n, -1), "kustomization.yaml": [{ resources: Object.keys(apps(n)) }] }),
  },
  "unrendered kustomizations": {
    usual: 300,
    args: "check . -o json",
    files: (n) => ({
      ...apps(n, -1),
      ...filesFor(n, (i) => ({ [`apps/a${i}/kustomization.yaml`]: [{ resources: ["all.yaml"] }] })),
    }),
  },
  "since: Applications": {
    usual: 300,
    args: `${RENDER} --since HEAD`,
    committed: (n) => argoApps(2 * n),
    files: (n) => argoApps(n, -1),
  },
  "since: clusters": {
    usual: 20,
    args: `${RENDER} --since HEAD`,
    committed: (n) => plainClusters(n, 2),
    files: (n) => plainClusters(n, 3),
  },
  "since: files": {
    usual: 500,
    args: "check . -o json --since HEAD",
    committed: (n) => apps(2 * n, -1),
    files: (n) => apps(n, -2),
  },
};
