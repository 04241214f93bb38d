// Two whole repositories, rendered by the real programs.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { CheckReport } from "../../src/index.js";
import { ROOT } from "../cli/kadmit.js";
import { render, repositoryWith, titleOf } from "../sources/repository.js";
import { useRenderers } from "./repositories/programs.js";

useRenderers();

const [FLUX, ARGO] = [join(ROOT, "examples/gitops"), join(ROOT, "test/live/repositories/argo")];
const TEMPLATE = "charts/service/templates/deployment.yaml";

function packedCharts(): string {
  const folder = repositoryWith({});
  execFileSync("helm", ["package", join(ROOT, "test/live/repositories/cache"), "-d", folder]);
  return folder;
}

/** Each with the policy, the file of its result, and the file that supplies the faulty value. */
function denials({ results }: CheckReport): Record<string, (string | undefined)[]> {
  const denied = results.filter(({ allowed }) => !allowed);
  return Object.fromEntries(
    denied.map((result) => {
      const { policy, source } = result.findings.find(({ action }) => action === "deny") ?? {};
      return [titleOf(result), [policy, result.source?.file, source?.file]];
    }),
  );
}

function unchecked({ results, notes }: CheckReport, ownKinds: RegExp): string[] {
  expect(notes.filter((note) => note.unchecked)).toEqual([]);
  return results.flatMap((result) =>
    result.notes
      .filter((note) => note.unchecked && !(note.code === "crd-missing" && ownKinds.test(result.apiVersion)))
      .map(({ code }) => `${titleOf(result)} ${code}`),
  );
}

function expectSound(report: CheckReport, present: readonly string[], absent: RegExp): void {
  const titles = report.results.map(titleOf);
  expect(report.errors).toEqual([]);
  expect(titles).toEqual(expect.arrayContaining([...present]));
  expect(titles.filter((title, i) => absent.test(title) || titles.indexOf(title) < i)).toEqual([]);
  expect(report.results.filter(({ apiVersion }) => apiVersion === "policy/v1beta1")).toEqual([]);
}

const inBoth = (...titles: string[]) =>
  ["production", "staging"].flatMap((cluster) => titles.map((title) => `${cluster} ${title}`));

test("the Flux repository", async () => {
  const report = await render(FLUX, { charts: packedCharts(), kubeVersion: "1.34", showObjects: true });
  expect(denials(report)).toEqual({
    "staging CronJob shop/reports": ["trusted-images", "apps/base/reports.yaml", "apps/base/reports.yaml"],
    "staging Deployment shop/cart": ["trusted-images", TEMPLATE, "apps/staging/cart-values.yaml"],
    "staging StatefulSet shop/cache": ["replica-limit", "apps/base/cache.yaml", "apps/base/cache.yaml"],
    "production Deployment shop/web": [
      "replica-limit",
      "apps/production/web-replicas.yaml",
      "apps/production/web-replicas.yaml",
    ],
    "production Pod of Deployment monitoring/probe": ["baseline:latest", TEMPLATE, "apps/monitoring/probe.yaml"],
  });
  const unknown = inBoth("Secret flux-system/cluster-secrets", "Secret shop/token", "Ingress shop/web").map(
    (title) => `${title} value-unknown`,
  );
  expect(unchecked(report, /fluxcd/).sort()).toEqual(unknown.sort());
  expectSound(
    report,
    inBoth("Deployment shop/api", "Deployment shop/finder", "PodDisruptionBudget shop/cart"),
    /forum|-test/,
  );

  const objectOf = (title: string) =>
    report.results.find((result) => titleOf(result) === `production ${title}`)?.object;
  expect(objectOf("Deployment shop/api")).toMatchObject({ spec: { replicas: 5 } });
  expect(objectOf("PersistentVolumeClaim shop/api")).toMatchObject({
    spec: { resources: { requests: { storage: "5Gi" } } },
  });
  expect(objectOf("ConfigMap shop/reports-script")).toMatchObject({
    data: { "run.sh": expect.stringContaining("{1:?a date}") },
  });
});

test("the Argo CD repository", async () => {
  const report = await render(ARGO, { charts: packedCharts(), kubeVersion: "1.34" });
  expect(denials(report)).toEqual({
    "staging CronJob shop/reports-north": ["trusted-images", "argocd/sets/reports.yaml", "argocd/sets/reports.yaml"],
    "staging Deployment shop/cart": ["trusted-images", TEMPLATE, "values/cart/staging.yaml"],
    "staging StatefulSet shop/cache": ["replica-limit", "argocd/apps/cache.yaml", "argocd/apps/cache.yaml"],
    "production Deployment shop/web": [
      "replica-limit",
      "apps/web/production/replicas.yaml",
      "apps/web/production/replicas.yaml",
    ],
    "production Pod of Deployment monitoring/probe-production": ["baseline:latest", TEMPLATE, "argocd/sets/probe.yaml"],
  });
  expect(unchecked(report, /argoproj/)).toEqual([]);
  const own = [
    "CronJob shop/reports-south",
    "Job shop/migrate-xxxxx",
    "ConfigMap shop/schema",
    "Application argocd/root",
  ];
  expectSound(
    report,
    [
      ...inBoth("Deployment shop/api", "Deployment shop/web"),
      "staging Deployment monitoring/probe-staging",
      ...own.map((title) => `production ${title}`),
    ],
    /forum|preview|repair|-test|production StatefulSet|staging .*(?:schema|migrate|argocd)/,
  );
});

test.for([
  [FLUX, inBoth("HelmRelease shop/cache")],
  [ARGO, ["production Application argocd/cache"]],
] as const)("without its remote chart, four denials remain (%#)", async ([folder, releases]) => {
  const report = await render(folder);
  expect(Object.keys(denials(report))).toHaveLength(4);
  expect(unchecked(report, /./).filter((title) => !title.endsWith("value-unknown"))).toEqual(
    releases.map((title) => `${title} workloads-not-seen`),
  );
});
