import { aggregate } from "../api/field-error.js";
import type { Manifest } from "../api/manifest.js";
import type { AdmissionResult, Finding, Note } from "../api/result.js";
import type { Doubt } from "../sources/doubt.js";
import { type Explain, groundsOf } from "./grounds.js";

/** Takes back each denial that rests on what a server would get otherwise, and leaves a note in its place. */
export function withdrawDoubtful(
  results: readonly AdmissionResult[],
  document: Manifest,
  doubts: readonly Doubt[],
  explain: Explain,
): void {
  if (doubts.length === 0) return;
  const notes = doubts.flatMap(({ note }) => note ?? []);

  for (const result of results.filter(({ allowed }) => !allowed)) {
    const doubtsOn = (finding: Finding): Note[] =>
      groundsOf(finding, result, document, explain).flatMap((ground) =>
        doubts.flatMap((each) => each.about(ground) ?? []),
      );
    const withdrawn: Finding[] = [];
    for (const finding of result.findings.filter(({ action }) => action === "deny")) {
      const [first] = doubtsOn(finding);
      if (!first) continue;
      withdrawn.push(finding);
      notes.push(first);
    }
    if (withdrawn.length > 0) withdraw(result, withdrawn);
  }
  results[0]?.notes.push(...new Map(notes.map((each) => [each.message, { ...each }])).values());
}

function withdraw(result: AdmissionResult, withdrawn: readonly Finding[]): void {
  result.findings = result.findings.filter((finding) => !withdrawn.includes(finding));
  const standing = result.findings.filter(({ action }) => action === "deny").map(({ message }) => message);
  if (standing.length === 0)
    Object.assign(result, { allowed: true, code: undefined, reason: undefined, message: undefined });
  else if (withdrawn.some(({ message }) => result.message?.includes(message))) result.message = aggregate(standing);
}
