import { distinctBy } from "../api/group-by.js";
import type { AdmissionResult, Finding, Note } from "../api/result.js";
import { findingKey } from "./baseline.js";
import { type CaseWriter, caseOfError, caseOfNote, type Problem } from "./cases.js";
import { type CheckWriter, type Failure, newFindings, subjectOf } from "./check-writer.js";

/** Gives `check`'s results to a CI format. Whatever makes the exit code 1 is an error there, and nothing else is. */
export function createCheckCases(writer: CaseWriter, failOn: ReadonlySet<Failure>): CheckWriter {
  function problemOfFinding(result: AdmissionResult, finding: Finding): Problem[] {
    const { action, plugin, policy, message, source, sourceText, policySource } = finding;
    if (action === "mutate") return [];
    const level = failOn.has(action) ? "error" : action === "audit" ? "note" : "warning";
    const related = policySource && { source: policySource, message: "the policy" };
    const rule = policySource && policy ? policy : plugin;
    return [{ level, rule, message, source, sourceText, related, identity: findingKey(result, finding) }];
  }

  function problemOfNote({ code, message, unchecked }: Note): Problem[] {
    return unchecked ? [{ level: failOn.has("unchecked") ? "error" : "note", rule: code, message }] : [];
  }

  return {
    add(results, clusters) {
      const cases = results.map((result) => ({
        name: subjectOf(result),
        cluster: clusters && [...new Set(clusters)].join(", "),
        source: result.source,
        problems: [
          // Two bindings of one policy find the same thing twice, which is said once.
          ...distinctBy(newFindings(result, results[0]).flatMap((finding) => problemOfFinding(result, finding))),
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
