import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import type { RequestReview } from "../request-review.js";

/** What a plugin would have put into a Pod, had the object that it assumed been at hand. */
const FIELDS_AT_STAKE = new Map([
  ["service-account-assumed", ["imagePullSecrets", "volumes", "volumeMounts"]],
  ["class-assumed", ["priority", "preemptionPolicy", "overhead", "nodeSelector", "tolerations"]],
]);

/** A request's notes, once it is known which policies it met: an assumption that one of them could notice is unchecked. */
export function settledNotes(review: RequestReview): Note[] {
  const { kind, consulted, cluster } = review;
  if (kind.origin === "guessed") {
    review.note(
      note(
        "crd-missing",
        `${kind.kind} (${kind.apiVersion}) has no CRD in the input, so it was neither validated nor defaulted, and its plural was taken to be "${kind.resource}". Supply the CRD with -p.`,
      ),
    );
  } else if (kind.definition) {
    cluster.relyOnDefinition(kind);
  }
  for (const policy of consulted) {
    if (review.hasOwners || !policy.readsManagedFields) continue;
    const message = `Policy "${policy.name}" reads managedFields, which kadmit works out only for a manifest, and with --apply.`;
    review.note(note("managed-fields", message));
  }

  return review.notes.map((note) => {
    const fields = note.unchecked ? undefined : FIELDS_AT_STAKE.get(note.code);
    if (!fields) return note;
    return consulted.some((policy) => fields.some((field) => policy.mentions(field)))
      ? { ...note, unchecked: true }
      : note;
  });
}
