import type { Finding, Note } from "../api/result.js";
import { type CaseWriter, caseOfError, caseOfNote, type Problem } from "./cases.js";
import { type CheckWriter, type Failure, newFindings, subjectOf } from "./check-writer.js";

/** Two bindings of one policy find the same thing twice, which is said once. */
function distinct(problems: readonly Problem[]): Iterable<Problem> {
  return new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values();
}

/** Gives `check`'s results to a CI format. Whatever makes the exit code 1 is an error there, and nothing else is. */
export function createCheckCases(writer: CaseWriter, failOn: ReadonlySet<Failure>): CheckWriter {
  function problemOfFinding({ action, plugin, policy, message, source, policySource }: Finding): Problem[] {
    if (action === "mutate") return [];
    const level = failOn.has(action) ? "error" : action === "audit" ? "note" : "warning";
    const related = policySource && { source: policySource, message: "the policy" };
    return [{ level, rule: policySource && policy ? policy : plugin, message, source, related }];
  }

  function problemOfNote({ code, message, unchecked }: Note): Problem[] {
    return unchecked ? [{ level: failOn.has("unchecked") ? "error" : "note", rule: code, message }] : [];
  }

  return {
    add(results) {
      const cases = results.map((result) => ({
        name: subjectOf(result),
        source: result.source,
        problems: [
          ...distinct(newFindings(result, results[0]).flatMap(problemOfFinding)),
          ...result.notes.flatMap(problemOfNote),
        ],
      }));
      return cases.map((each) => writer.add(each)).join("");
    },
    end({ errors, notes }) {
      const noted = notes.map((note) => caseOfNote(note, note.unchecked && failOn.has("unchecked")));
      return [...errors.map(caseOfError), ...noted].map((each) => writer.add(each)).join("") + writer.end();
    },
  };
}
