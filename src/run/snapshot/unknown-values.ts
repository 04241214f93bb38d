import { equalJson, type Json } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { hasCode, note } from "../../api/notes/catalogue.js";
import type { AdmissionResult } from "../../api/result.js";
import { asIfUnchanged } from "./secrets.js";

function answerIn({ allowed, message, warnings, findings, notes }: AdmissionResult): Json {
  return [allowed, message ?? "", warnings, ...[findings, notes].map((list) => list.map((each) => each.message))];
}

/**
 * Judges a Secret whose stored values a snapshot left out, as if it changed none. `changed` is the answer over their
 * stand-ins, which is as if it changed them all. Where the two agree, the values do not matter.
 */
export function overUnknownValues(
  document: Manifest,
  stored: Manifest,
  sendOver: (stored: Manifest) => AdmissionResult[],
): AdmissionResult[] {
  const changed = sendOver(stored);
  const unchanged = sendOver(asIfUnchanged(stored, document));
  const [result, other] = [unchanged[0], changed[0]];
  if (!result || !other || equalJson(answerIn(result), answerIn(other))) return unchanged;
  const otherwise =
    other.allowed || other.notes.some(hasCode("secret-withheld"))
      ? "the answer may differ"
      : `it is refused: ${other.message}`;
  result.notes.push(
    note(
      "secret-withheld",
      `The snapshot lacks this Secret's values, so they were taken to be unchanged. If one does change, ${otherwise}`,
    ),
  );
  return unchanged;
}
