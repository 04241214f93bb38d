import { UsageError } from "../api/usage-error.js";
import type { LintReport } from "../authoring/lint/diagnostic.js";
import { lint as lintManifests } from "../authoring/lint/lint.js";
import { parseRelease } from "../releases/release.js";
import type { CaseFormat } from "../report/cases.js";
import { printableJson } from "../report/json.js";
import { formatLintReport, lintCases } from "../report/lint.js";
import { exitCodeOf } from "./exit-code.js";
import type { ClusterFlags, InputFlags } from "./flags.js";
import { ReadLog } from "./input/input.js";
import { loadManifests } from "./input/manifests.js";
import { formatCases, print, styleFor } from "./output.js";

interface LintFlags extends InputFlags, Pick<ClusterFlags, "kubeVersion" | "namespace" | "assumeBindings"> {
  policies?: string[];
  output: "text" | "json" | CaseFormat;
  failOn?: string[];
}

export async function lint(paths: string[], flags: LintFlags): Promise<number> {
  if (paths.length === 0 && !flags.kustomize) {
    throw new UsageError("name what to lint: files, folders, -k DIR, or - for standard input");
  }
  const { kubeVersion, namespace, assumeBindings, failOn = [] } = flags;
  parseRelease(kubeVersion);
  const log = new ReadLog();
  const context = await loadManifests(flags.policies ?? [], { exclude: flags.exclude }, log);
  const manifests = await loadManifests(paths, flags, log);

  const report = lintManifests(manifests, context, { kubeVersion, namespace, assumeBindings });
  report.notes = [...log.notes, ...report.notes].map((note) => ({
    ...note,
    message: note.message.replace("kadmit check", "kadmit lint"),
  }));
  report.errors = [...log.errors, ...report.errors];
  const { summary, errors, notes } = report;
  if (summary.linted === 0 && errors.length === 0)
    errors.push({ message: "nothing to lint: no policy, binding or budget was found" });

  await print(await format(report, flags));
  const failed =
    summary.errors > 0 ||
    (failOn.includes("warn") && summary.warnings > 0) ||
    (failOn.includes("unchecked") && notes.some(({ unchecked }) => unchecked));
  return exitCodeOf(errors, failed);
}

async function format(report: LintReport, { output, failOn = [] }: LintFlags): Promise<string> {
  if (output === "text") return formatLintReport(report, styleFor(process.stdout));
  if (output === "json") return `${printableJson(report)}\n`;
  return formatCases(lintCases(report, failOn), output, "lint");
}
