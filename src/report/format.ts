// Any run's report in any of its formats.
import type { AdmissionResult, CheckReport } from "../api/result.js";
import { UsageError } from "../api/usage-error.js";
import { VERSION } from "../api/version.js";
import type { EvalReport } from "../authoring/evaluate.js";
import type { LintReport } from "../authoring/lint/diagnostic.js";
import type { DrainReport } from "../disruption/report.js";
import type { Case, CaseWriter, Tool } from "./cases.js";
import { createCheckCases } from "./check-cases.js";
import type { CheckWriter, Failure } from "./check-writer.js";
import { drainCases } from "./drain-cases.js";
import { formatDrainReport } from "./drain-text.js";
import { formatEvalReport } from "./eval.js";
import type { CaseFormat, CheckFormat } from "./formats.js";
import { createJsonWriter, printableJson } from "./json.js";
import { formatLintReport, lintCases } from "./lint.js";
import { mergingClusters } from "./merge-clusters.js";
import { createStyle, type Style } from "./style.js";
import { casesOfTests, formatTestReport, type TestReport } from "./test-report.js";
import { createTextWriter } from "./text.js";
import { createYamlWriter } from "./yaml.js";

export interface FormatOptions {
  /** As `-o`. "text" by default. */
  output?: CheckFormat;
  /** As `--fail-on`: what the formats for CI show as an error. */
  failOn?: readonly string[];
  verbose?: boolean;
  colour?: boolean;
  /** The width of the terminal. */
  width?: number;
}

interface Reports {
  check: CheckReport;
  drain: DrainReport;
  lint: LintReport;
  test: TestReport;
  eval: EvalReport;
}

interface Forms<Report> {
  text(report: Report, style: Style, options: FormatOptions): string;
  cases?(report: Report, failOn: readonly string[]): Case[];
}

/** Each loads when it is asked for. */
const CASE_WRITERS: Readonly<Record<CaseFormat, (tool: Tool) => Promise<CaseWriter>>> = {
  junit: async (tool) => (await import("./junit.js")).createJunitWriter(tool),
  sarif: async (tool) => (await import("./sarif.js")).createSarifWriter(tool),
  github: async () => (await import("./github.js")).createGithubWriter(),
  markdown: async (tool) => (await import("./markdown.js")).createMarkdownWriter(tool),
};

const FORMS: { readonly [Command in Exclude<keyof Reports, "check">]: Forms<Reports[Command]> } = {
  drain: {
    text: (report, style, { verbose = false }) => formatDrainReport(report, { style, verbose }),
    cases: (report, failOn) => drainCases(report, failOn),
  },
  lint: { text: formatLintReport, cases: lintCases },
  test: { text: (report, style, { verbose = false }) => formatTestReport(report, verbose, style), cases: casesOfTests },
  eval: { text: formatEvalReport },
};

/** What `kadmit COMMAND` prints for this report. */
export async function formatReport<Command extends keyof Reports>(
  command: Command,
  report: Reports[Command],
  options: FormatOptions = {},
): Promise<string> {
  if (command === "check") return formatCheck(report as CheckReport, options);
  const { output = "text", failOn = [], colour = false } = options;
  const forms = FORMS[command as keyof typeof FORMS] as Forms<Reports[Command]>;
  if (output === "text") return forms.text(report, createStyle(colour), options);
  if (output === "json") return `${printableJson(report)}\n`;
  if (output === "yaml" || output === "policyreport" || !forms.cases)
    throw new UsageError(`${command} has no format "${output}"`);
  const writer = await caseWriterFor(output, command);
  const written = forms.cases(report, failOn).map((each) => writer.add(each));
  return written.join("") + writer.end();
}

/** The report of `check` is written as it is made. */
export async function checkWriterFor(kubeVersion: string, options: FormatOptions): Promise<CheckWriter> {
  const { output = "text", failOn = ["deny"], verbose = false, colour = false, width = 120 } = options;
  if (output === "text") return mergingClusters(createTextWriter({ style: createStyle(colour), width, verbose }));
  if (output === "json") return createJsonWriter(kubeVersion);
  if (output === "yaml") return createYamlWriter();
  if (output === "policyreport") return (await import("./policy-report.js")).createPolicyReportWriter();
  return mergingClusters(createCheckCases(await caseWriterFor(output, "check"), new Set(failOn as Failure[])));
}

function caseWriterFor(format: CaseFormat, command: string): Promise<CaseWriter> {
  if (!Object.hasOwn(CASE_WRITERS, format)) throw new UsageError(`there is no format "${format}"`);
  return CASE_WRITERS[format]({ command, version: VERSION });
}

async function formatCheck({ results, ...ending }: CheckReport, options: FormatOptions): Promise<string> {
  const writer = await checkWriterFor(ending.kubeVersion, options);
  const byDocument: AdmissionResult[][] = [];
  for (const result of results) {
    const workload = result.podOf && byDocument.at(-1);
    if (workload) workload.push(result);
    else byDocument.push([result]);
  }
  return byDocument.map((each) => writer.add(each)).join("") + writer.end(ending);
}
