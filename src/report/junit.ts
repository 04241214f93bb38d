import XmlBuilder from "fast-xml-builder";
import { type Case, type CaseWriter, type Problem, type Tool, titleOf } from "./cases.js";
import { inline, place, printable } from "./style.js";

type Verdict = "failure" | "error" | "skipped";

interface Suite {
  readonly counts: ReturnType<typeof emptyCounts>;
  readonly cases: object[];
}

const COUNTERS = { failure: "@failures", error: "@errors", skipped: "@skipped" } as const;

function emptyCounts(): Record<"@tests" | (typeof COUNTERS)[Verdict], number> {
  return { "@tests": 0, "@failures": 0, "@errors": 0, "@skipped": 0 };
}

/** JUnit XML, with a suite per file. Counts come first in it, so nothing is written until the end. */
export function createJunitWriter({ command }: Tool): CaseWriter {
  const title = `kadmit ${command}`;
  const suites = new Map<string, Suite>();
  const totals = emptyCounts();
  return {
    add(judged) {
      const name = inline(judged.suite ?? judged.source?.file ?? title);
      const suite = suites.get(name) ?? { counts: emptyCounts(), cases: [] };
      suites.set(name, suite);
      const verdict = verdictOf(judged);
      for (const counts of [suite.counts, totals]) {
        counts["@tests"]++;
        if (verdict) counts[COUNTERS[verdict]]++;
      }
      suite.cases.push(testCase(judged, name, verdict));
      return "";
    },
    end() {
      const testsuite = [...suites].map(([name, { counts, cases }]) => ({ "@name": name, ...counts, testcase: cases }));
      return new XmlBuilder({
        attributeNamePrefix: "@",
        ignoreAttributes: false,
        suppressBooleanAttributes: false,
        suppressEmptyNode: true,
        format: true,
      }).build({
        "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
        testsuites: { "@name": title, ...totals, testsuite },
      });
    },
  };
}

function verdictOf({ problems, unjudged }: Case): Verdict | undefined {
  if (unjudged === "broken") return "error";
  return problems.some(({ level }) => level === "error") ? "failure" : unjudged;
}

function testCase(judged: Case, suite: string, verdict: Verdict | undefined): object {
  const { source, problems } = judged;
  const reasons = problems.filter(({ level }) => level === "error" || verdict === "skipped");
  const remarks = problems.filter((problem) => !reasons.includes(problem));
  const lines = (some: readonly Problem[]) => printable(some.map((problem) => describe(problem, source)).join("\n"));
  const message = inline(reasons[0]?.message ?? "");
  const detail = verdict === "skipped" ? {} : { "@type": inline(reasons[0]?.rule ?? ""), "#text": lines(reasons) };
  return {
    "@name": inline(titleOf(judged)),
    "@classname": suite,
    ...(source && { "@file": inline(source.file), "@line": source.line }),
    ...(verdict && { [verdict]: { "@message": message, ...detail } }),
    ...(remarks.length > 0 && { "system-out": lines(remarks) }),
  };
}

function describe({ level, rule, message, source, related }: Problem, fallback: Case["source"]): string {
  const at = source ?? fallback;
  return `${at ? `${place(at)}: ` : ""}${level}: ${message} (${rule}${related ? `, ${place(related.source)}` : ""})`;
}
