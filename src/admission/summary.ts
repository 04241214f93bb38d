import type { AdmissionResult, Note, Summary } from "../api/result.js";

export function emptySummary(): Summary {
  return { checked: 0, denied: 0, warned: 0, mutated: 0, unchecked: 0, skipped: 0 };
}

export function countResult(summary: Summary, { allowed, warnings, findings, notes }: AdmissionResult): void {
  summary.checked++;
  if (!allowed) summary.denied++;
  if (warnings.length > 0 || findings.some(({ action }) => action === "warn")) summary.warned++;
  if (findings.some(({ action }) => action === "mutate")) summary.mutated++;
  if (notes.some(({ unchecked }) => unchecked)) summary.unchecked++;
}

/** Counts a note on the run, or on a document that was not judged. */
export function countNote(summary: Summary, note: Note): void {
  if (note.unchecked) summary.unchecked++;
}
