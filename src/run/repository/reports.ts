// `drain` and `lint` over several clusters and since a revision.
import type { Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { InputError, Note } from "../../api/result.js";
import { counted } from "../../api/text.js";
import type { Diagnostic, LintReport, LintResult } from "../../authoring/lint/diagnostic.js";
import type { Drain, DrainReport } from "../../disruption/report.js";
import { sourceOf } from "../../manifest/source.js";
import type { ReadLog } from "../../sources/read-log.js";
import type { Plan } from "../../sources/render/plan.js";
import type { RunSettings } from "../settings.js";
import type { ClusterRun } from "./clusters.js";
import { type Comparison, newErrors } from "./since.js";

interface Report {
  kubeVersion: string;
  notes: Note[];
  errors: InputError[];
}

export function inCluster<Item extends object>(items: readonly Item[], cluster: string | undefined): Item[] {
  return items.map((item) => (cluster === undefined ? item : { cluster, ...item }));
}

/** What rendering had to say, for a run that has no result to say it with. `matters` tells the objects that it reads. */
export function logRendering(plan: Plan | undefined, log: ReadLog, matters: (manifest: Manifest) => boolean): void {
  for (const { manifest, notes, doubts } of plan?.objects ?? []) {
    const own = matters(manifest) ? doubts.flatMap((doubt) => doubt.note ?? []) : [];
    for (const each of [...notes, ...own]) log.note({ ...each, source: each.source ?? sourceOf(manifest) });
  }
}

/** Each cluster's report, in which `excuse` has dealt with the failures that the earlier revision has too. */
export async function reportsOf<Settings extends RunSettings, Own extends Report>(
  runs: readonly Comparison<Settings>[],
  answer: (run: ClusterRun<Settings>) => Promise<Own>,
  excuse: (report: Own, before: Own) => number,
): Promise<(Own & { cluster: string | undefined })[]> {
  const reports = [];
  for (const run of runs) {
    const report = await answer(run);
    const { since, failOnExisting } = run.settings;
    if (run.before && since !== undefined && !failOnExisting) {
      const before = await answer(run.before);
      const { errors, notes } = newErrors(report.errors, before.errors, since);
      const known = excuse(report, before);
      if (known > 0)
        notes.push(
          note(
            "failed-before",
            `${counted(known, "failure")} of ${since} cannot fail this run, unless you pass --fail-on-existing.`,
          ),
        );
      Object.assign(report, { errors, notes: [...report.notes, ...notes] });
    }
    reports.push({
      ...report,
      cluster: run.name,
      notes: inCluster(report.notes, run.name),
      errors: inCluster(report.errors, run.name),
    });
  }
  return reports;
}

export function excuseDrains({ drains }: DrainReport, before: DrainReport): number {
  const causesOf = ({ blockers, pending }: Drain) => [
    ...blockers.map(({ code, budget, pod }) => `${code} ${budget ?? pod}`),
    ...pending.map(({ namespace, owner }) => `pending ${namespace} ${owner}`),
  ];
  const known = new Set(before.drains.flatMap(causesOf));
  const excused = drains.filter(
    (drain) => causesOf(drain).length > 0 && causesOf(drain).every((cause) => known.has(cause)),
  );
  for (const drain of excused) drain.baselined = true;
  return excused.length;
}

export function excuseDiagnostics(report: LintReport, before: LintReport): number {
  const keyOf = ({ kind, namespace, name }: LintResult, { code, message }: Diagnostic) =>
    JSON.stringify([kind, namespace, name, code, message]);
  const known = new Set(before.results.flatMap((result) => result.diagnostics.map((each) => keyOf(result, each))));
  const count = () => report.results.flatMap(({ diagnostics }) => diagnostics).length;
  const all = count();
  for (const result of report.results)
    result.diagnostics = result.diagnostics.filter((each) => !known.has(keyOf(result, each)));
  return all - count();
}

/** An object that gives the same diagnostics in several clusters comes once, with the names of all. */
export function mergedLint(reports: readonly (LintReport & { cluster: string | undefined })[]): LintReport {
  const merged = new Map<unknown, LintResult>();
  for (const { results, cluster } of reports) {
    for (const result of results) {
      const key = cluster === undefined ? result : JSON.stringify(result);
      const earlier = merged.get(key)?.cluster;
      merged.set(
        key,
        cluster === undefined ? result : { ...result, cluster: earlier ? `${earlier}, ${cluster}` : cluster },
      );
    }
  }
  const results = [...merged.values()];
  const count = (severity: string) =>
    results.flatMap(({ diagnostics }) => diagnostics).filter((each) => each.severity === severity).length;
  return {
    kubeVersion: versionsOf(reports),
    results,
    notes: reports.flatMap(({ notes }) => notes),
    errors: reports.flatMap(({ errors }) => errors),
    summary: { linted: results.length, errors: count("error"), warnings: count("warning") },
  };
}

export function mergedDrains(reports: readonly (DrainReport & { cluster: string | undefined })[]): DrainReport {
  const all = <Item extends object>(items: (report: DrainReport) => readonly Item[]) =>
    reports.flatMap((report) => inCluster(items(report), report.cluster));
  return {
    kubeVersion: versionsOf(reports),
    budgets: all(({ budgets }) => budgets),
    nodes: all(({ nodes }) => nodes),
    evictions: all(({ evictions }) => evictions),
    drains: all(({ drains }) => drains),
    notes: all(({ notes }) => notes),
    errors: all(({ errors }) => errors),
  };
}

export function versionsOf(reports: readonly Pick<Report, "kubeVersion">[]): string {
  return [...new Set(reports.map(({ kubeVersion }) => kubeVersion))].join(", ");
}
