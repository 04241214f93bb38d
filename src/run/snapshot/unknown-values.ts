import { equalJson, type Json } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { hasCode, note } from "../../api/notes/catalogue.js";
import type { AdmissionResult } from "../../api/result.js";
import { withheldFieldsOf } from "../../cluster/snapshot/withheld.js";
import { asIfUnchanged } from "./secrets.js";

/** Judges a manifest over a stored object, which may come from a snapshot and lack some of what it had. */
export function overWhatIsKnown(
  document: Manifest,
  stored: Manifest,
  sendOver: (stored: Manifest) => AdmissionResult[],
): AdmissionResult[] {
  const results =
    withheldFieldsOf(stored).length > 0 ? overUnknownValues(document, stored, sendOver) : sendOver(stored);
  if (document.metadata?.resourceVersion && stored.metadata?.uid && !stored.metadata.resourceVersion) {
    const message =
      "This is refused unless its resourceVersion is still the object's, which a snapshot does not say. Remove the field.";
    results[0]?.notes.push(note("live-unreadable", message));
  }
  return results;
}

function answerIn({ allowed, message, warnings, findings, notes }: AdmissionResult): Json {
  const doubts = notes.filter(({ unchecked }) => unchecked);
  return [allowed, message ?? "", warnings, ...[findings, doubts].map((list) => list.map((each) => each.message))];
}

/**
 * Judges a Secret whose stored values a snapshot left out, as if it changed none. The answer over their
 * stand-ins is as if it changed them all. Where the two agree, the values do not matter.
 */
function overUnknownValues(
  document: Manifest,
  stored: Manifest,
  sendOver: (stored: Manifest) => AdmissionResult[],
): AdmissionResult[] {
  const changed = sendOver(asIfUnchanged(stored, { apiVersion: "v1", kind: "Secret" }));
  const unchanged = sendOver(asIfUnchanged(stored, document));
  const [result, other] = [unchanged[0], changed[0]];
  if (!result || !other || equalJson(answerIn(result), answerIn(other))) return unchanged;
  const otherwise =
    other.allowed || other.notes.some(hasCode("secret-withheld"))
      ? "the answer may differ."
      : `it is refused: ${other.message}`;
  result.notes.push(
    note(
      "secret-withheld",
      `The snapshot lacks this Secret's values, so they were taken to be unchanged. If one does change, ${otherwise}`,
    ),
  );
  return unchanged;
}
