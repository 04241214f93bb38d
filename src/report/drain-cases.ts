import { groupBy } from "../api/group-by.js";
import type { Blocker, Drain, DrainReport } from "../disruption/report.js";
import { firstFew } from "../disruption/wording.js";
import { type Case, caseOfError, caseOfNote, type Problem } from "./cases.js";

function problemOf(alike: readonly Blocker[]): Problem {
  const { code, budget, cause, fix, source } = alike[0] as Blocker;
  const keeper = budget === undefined ? "an admission policy" : `budget ${budget}`;
  const message = `${keeper} keeps ${firstFew(alike, ({ pod }) => pod)}: ${cause}\nFix: ${fix}`;
  return { level: "error", rule: code, message, source };
}

function caseOfDrain({ nodes, blockers }: Drain): Case {
  const byCause = groupBy(blockers, ({ budget, cause }) => `${budget}\n${cause}`);
  return { name: `drain ${nodes.join(" ")}`, suite: "drains", problems: [...byCause.values()].map(problemOf) };
}

/** A drain report for the CI formats. Whatever makes the exit code 1 is an error there. */
export function drainCases({ drains, errors, notes }: DrainReport, failOnUnchecked: boolean): Case[] {
  return [
    ...drains.map(caseOfDrain),
    ...errors.map(caseOfError),
    ...notes.map((note) => caseOfNote(note, note.unchecked && failOnUnchecked)),
  ];
}
