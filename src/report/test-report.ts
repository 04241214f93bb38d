import type { InputError, Note } from "../api/result.js";
import { counted } from "../api/text.js";
import type { CoverageReport, CoveredRule } from "../authoring/suite/coverage.js";
import type { CaseResult } from "../authoring/suite/run.js";
import { type Case, caseOfError, caseOfNote } from "./cases.js";
import { formatExplanations } from "./explanations.js";
import { formatErrors, NoteDigest } from "./notes.js";
import { hanging, inline, place, type Style } from "./style.js";

export interface TestReport {
  results: CaseResult[];
  /** With `--coverage`. `minimum` is the threshold, if one was set. */
  coverage?: CoverageReport & { minimum?: number };
  /** On what was read. */
  notes: Note[];
  errors: InputError[];
  summary: { suites: number; passed: number; failed: number; notEvaluated?: number };
}

export function isUndercovered({ coverage }: TestReport): boolean {
  return coverage?.minimum !== undefined && 100 * coverage.seen < coverage.minimum * Math.max(1, coverage.possible);
}

function gapOf({ rule, missing }: CoveredRule): string {
  const words = rule.includes("mutations")
    ? { pass: "change an object", fail: "leave an object alone" }
    : { pass: "pass", fail: "fail" };
  return `never seen to ${missing.map((each) => words[each]).join(" or to ")}`;
}

function coverageLine({ percent, seen, possible, minimum }: NonNullable<TestReport["coverage"]>): string {
  return `Coverage: ${percent}% (${seen} of ${possible} results seen)${minimum === undefined ? "" : `; the minimum is ${minimum}%`}`;
}

export function formatTestReport(report: TestReport, verbose: boolean, style: Style): string {
  const { results, coverage, errors, summary } = report;
  const notes = new NoteDigest(verbose);
  for (const note of report.notes) notes.add(note);
  let text = "";
  for (const { name, source, passed, differences, explained = [], notes: own, notEvaluated } of results) {
    for (const note of own) notes.add(note, { source });
    if ((passed || notEvaluated) && !verbose) continue;
    text += `${passed ? style.green("✓") : notEvaluated ? style.yellow("?") : style.red("✗")} ${style.bold(inline(name))}${source ? `  ${place({ ...source, column: undefined })}` : ""}\n`;
    if (!passed && !notEvaluated)
      text += `${differences.map((line) => `    ${hanging(line, 6)}\n`).join("")}${formatExplanations(explained, style)}\n`;
  }
  if (text !== "" && !text.endsWith("\n\n")) text += "\n";
  text += notes.format(style) + formatErrors(errors, style);

  for (const each of coverage?.rules.filter(({ missing }) => missing.length > 0) ?? []) {
    text += `${style.yellow("○")} ${inline(each.policy)} ${each.rule}: ${gapOf(each)}${each.source ? `  ${style.dim(place(each.source))}` : ""}\n`;
  }
  if (coverage) text += `${(isUndercovered(report) ? style.red : String)(coverageLine(coverage))}\n`;
  const counts = [
    style.green(`${summary.passed} passed`),
    ...(summary.failed > 0 ? [style.red(`${summary.failed} failed`)] : []),
    ...(summary.notEvaluated ? [style.yellow(`${summary.notEvaluated} not evaluated`)] : []),
    ...(errors.length > 0 ? [style.red(counted(errors.length, "error"))] : []),
  ];
  return `${text}${style.bold(`Ran ${counted(results.length, "case")} in ${counted(summary.suites, "suite")}`)}: ${counts.join(", ")}\n`;
}

/** The report for the CI formats. */
export function casesOfTests(report: TestReport): Case[] {
  const { results, errors, coverage } = report;
  const cases: Case[] = results.map(({ name, source, passed, differences, notes, notEvaluated }) => ({
    name,
    source,
    ...(notEvaluated && { unjudged: "skipped" as const }),
    problems: [
      ...(passed || notEvaluated ? [] : [{ level: "error", rule: "test", message: differences.join("\n") } as const]),
      ...notes.map(({ code, message }) => ({ level: "note", rule: code, message }) as const),
    ],
  }));
  if (coverage) {
    const gaps = coverage.rules
      .filter(({ missing }) => missing.length > 0)
      .map(
        (each) =>
          ({
            level: "warning",
            rule: "coverage",
            message: `${each.policy} ${each.rule}: ${gapOf(each)}`,
            source: each.source,
          }) as const,
      );
    const verdict = isUndercovered(report)
      ? [{ level: "error", rule: "coverage", message: coverageLine(coverage) } as const]
      : [];
    cases.push({ name: "coverage", problems: [...verdict, ...gaps] });
  }
  return [...cases, ...report.notes.map((note) => caseOfNote(note)), ...errors.map(caseOfError)];
}
