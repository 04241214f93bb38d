import { counted } from "../api/text.js";
import type { Diagnostic, LintReport, LintResult } from "../authoring/lint/diagnostic.js";
import { type Case, caseOfError, caseOfNote } from "./cases.js";
import { formatErrors, formatNotes } from "./notes.js";
import { hanging, inline, place, type Style, snippet } from "./style.js";

function subjectOf({ kind, namespace, name }: LintResult): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name || "(no name)"}`;
}

function formatDiagnostic(diagnostic: Diagnostic, result: LintResult, style: Style): string {
  const { severity, code, message, help, source, line } = diagnostic;
  const label = style.bold(severity === "error" ? style.red(severity) : style.yellow(severity));
  return [
    `${label} ${hanging(message, severity.length + 1)}  ${style.dim(code)}\n`,
    `  ${source ? `${place(source)}  ` : ""}${style.dim(inline(subjectOf(result) + (result.cluster ? ` (${result.cluster})` : "")))}\n`,
    source && line !== undefined ? snippet(line, source, style) : "",
    help ? `  ${style.cyan("help")} ${hanging(help, 7)}\n` : "",
    "\n",
  ].join("");
}

export function formatLintReport({ results, notes, errors, summary, kubeVersion }: LintReport, style: Style): string {
  const found = results.flatMap((result) => result.diagnostics.map((each) => formatDiagnostic(each, result, style)));
  const errorCount = summary.errors + errors.length;
  const counts = [
    ...(errorCount > 0 ? [style.red(counted(errorCount, "error"))] : []),
    ...(summary.warnings > 0 ? [style.yellow(counted(summary.warnings, "warning"))] : []),
  ];
  const linted = style.bold(`Linted ${counted(summary.linted, "object")}`);
  const ending = `${linted} as Kubernetes ${kubeVersion}: ${counts.join(", ") || style.green("no problems")}\n`;
  return found.join("") + formatNotes(notes, style) + formatErrors(errors, style) + ending;
}

/** A lint report for the CI formats. Whatever makes the exit code 1 is an error there. */
export function lintCases({ results, errors, notes }: LintReport, failOn: readonly string[]): Case[] {
  const caseOf = (result: LintResult): Case => ({
    name: subjectOf(result),
    cluster: result.cluster,
    source: result.source,
    problems: result.diagnostics.map(({ severity, code, message, help, source }) => ({
      level: failOn.includes("warn") ? "error" : severity,
      rule: code,
      message: help ? `${message}\nHelp: ${help}` : message,
      source,
    })),
  });
  return [
    ...results.map(caseOf),
    ...errors.map(caseOfError),
    ...notes.map((note) => caseOfNote(note, note.unchecked && failOn.includes("unchecked"))),
  ];
}
