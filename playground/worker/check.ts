import { stringifyJson } from "../../src/api/json.js";
import type { AdmissionResult, CheckReport, Note, Summary } from "../../src/api/result.js";
import { newFindings } from "../../src/report/check-writer.js";
import { type CheckSettings, openCheck, runCheck, wholeReport } from "../../src/run/check.js";
import { runLint } from "../../src/run/lint.js";
import type { Workspace } from "../state/workspace.js";
import { type Hunk, hunksBetween, sortedYaml } from "./diff.js";
import type { Exported } from "./export/exported.js";
import { locateFindings } from "./locate.js";
import { findingMarks, type Mark, problemsOf } from "./marks.js";
import { hostOf, manifestsOf, pathsOf, settingsOf } from "./run.js";
import { type Stage, type StagedResult, StageRecorder } from "./steps.js";

/** The way of one request. Its `findings` also have the server's own warnings. */
export interface Way extends Omit<AdmissionResult, "object"> {
  readonly steps: readonly (Omit<Stage, "object"> & { readonly hunks: readonly Hunk[] })[];
  /** The steps that changed nothing. */
  readonly idle: readonly string[];
  readonly admitted?: string;
}

export interface Judged {
  readonly own: Way;
  readonly pod?: Way;
}

export interface Checked {
  /** Absent if there is no manifest. */
  readonly summary?: Summary;
  readonly kubeVersion?: string;
  /** At most as many as were asked for. If there are more, those that need attention come first. */
  readonly objects: readonly Judged[];
  readonly count: number;
  readonly pods: number;
  /** How much of the input could not be used. */
  readonly errors: number;
  readonly notes: readonly Note[];
  readonly problems: readonly Mark[];
  readonly marks: readonly Mark[];
  readonly canMigrate: boolean;
}

export function checkSettingsOf(workspace: Workspace): CheckSettings {
  return { ...settingsOf(workspace), previous: pathsOf(workspace, "previous"), explain: true };
}

/** Each document's result, and then its Pod's. */
export function byDocument(results: readonly AdmissionResult[]): [AdmissionResult, AdmissionResult?][] {
  return results.flatMap((own, i): [AdmissionResult, AdmissionResult?][] =>
    own.podOf ? [] : [results[i + 1]?.podOf ? [own, results[i + 1]] : [own]],
  );
}

export async function check(workspace: Workspace, most: number): Promise<Checked> {
  const [settings, host] = [checkSettingsOf(workspace), hostOf(workspace)];
  const report: CheckReport | undefined = settings.paths?.length
    ? await wholeReport(await openCheck(settings, host, new StageRecorder()))
    : undefined;
  if (report) locateFindings(report.results, manifestsOf(workspace, "manifests"));
  const linted = pathsOf(workspace, "policies", "manifests");
  const lint =
    linted.length > 0 ? await runLint({ kubeVersion: settings.kubeVersion, paths: linted }, host) : undefined;
  const problems = problemsOf(report, lint);

  const documents = byDocument(report?.results ?? []);
  if (documents.length > most) documents.sort((left, right) => urgencyOf(right) - urgencyOf(left));
  return {
    summary: report?.summary,
    kubeVersion: report?.kubeVersion,
    objects: documents.slice(0, most).map(([own, pod]) => ({ own: wayOf(own), pod: pod && wayOf(pod, own) })),
    count: documents.length,
    pods: documents.filter(([, pod]) => pod).length,
    errors: report?.errors.length ?? 0,
    canMigrate: lint?.results.some(({ kind }) => kind === "PodSecurityPolicy") ?? false,
    notes: report?.notes ?? [],
    problems,
    marks: [...problems, ...(report ? findingMarks(report) : [])],
  };
}

/** What `check --explain --show-objects -o json` prints. */
export async function reportAsJson(workspace: Workspace): Promise<Exported> {
  const report = await runCheck(checkSettingsOf(workspace), hostOf(workspace));
  return { text: `${stringifyJson(report, 2)}\n`, remarks: [] };
}

function urgencyOf(results: readonly (AdmissionResult | undefined)[]): number {
  if (results.some((each) => each?.allowed === false)) return 2;
  return results.some((each) => each?.warnings.length || each?.notes.some(({ unchecked }) => unchecked)) ? 1 : 0;
}

function wayOf({ stages = [], object, ...result }: StagedResult, workload?: AdmissionResult): Way {
  const changes = stages.flatMap(({ object: after, ...step }) => (after ? { step, yaml: sortedYaml(after) } : []));
  const steps = changes.slice(1).map(({ step, yaml }, i) => ({
    ...step,
    hunks: hunksBetween(changes[i]?.yaml ?? "", yaml),
  }));
  const busy = new Set([...changes.map(({ step }) => step.name), ...result.findings.map(({ plugin }) => plugin)]);
  return {
    ...result,
    findings: newFindings(result, workload),
    steps,
    idle: [...new Set(stages.flatMap(({ name, rule }) => (rule || busy.has(name) ? [] : name)))],
    admitted: object && sortedYaml(object),
  };
}
