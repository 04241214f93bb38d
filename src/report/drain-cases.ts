import { groupBy } from "../api/group-by.js";
import { firstFew } from "../api/text.js";
import type { Blocker, Drain, DrainReport } from "../disruption/report.js";
import { type Case, caseOfError, caseOfNote, type Problem } from "./cases.js";
import { keeperOf, outageOf, surgeAdvice, workloadName } from "./drain-words.js";

function problemOf(alike: readonly Blocker[]): Problem {
  const first = alike[0] as Blocker;
  const { code, cause, fix, source } = first;
  const keeper = keeperOf(first).replace(/^./, (letter) => letter.toLowerCase());
  const message = `${keeper} keeps ${firstFew(alike, ({ pod }) => pod)}: ${cause}\nFix: ${fix}`;
  return { level: "error", rule: code, message, source };
}

function caseOfDrain(drain: Drain, failOnPending: boolean): Case {
  const byCause = groupBy(drain.blockers, ({ budget, cause }) => `${budget}\n${cause}`);
  const outages = drain.pending.map(
    (each): Problem => ({
      level: failOnPending ? "error" : "warning",
      rule: "pending",
      message: `${workloadName(each)}: ${outageOf(each)}: ${each.message}\nSurge: ${surgeAdvice(drain)}`,
      source: each.source,
    }),
  );
  const problems = [...[...byCause.values()].map(problemOf), ...outages];
  return {
    name: `drain ${drain.nodes.join(" ")}`,
    cluster: drain.cluster,
    suite: "drains",
    problems: drain.baselined ? problems.map((each) => ({ ...each, level: "warning" })) : problems,
  };
}

/** A drain report for the CI formats. Whatever makes the exit code 1 is an error there. */
export function drainCases({ drains, errors, notes }: DrainReport, failOn: readonly string[]): Case[] {
  return [
    ...drains.map((drain) => caseOfDrain(drain, failOn.includes("pending"))),
    ...errors.map(caseOfError),
    ...notes.map((note) => caseOfNote(note, note.unchecked && failOn.includes("unchecked"))),
  ];
}
