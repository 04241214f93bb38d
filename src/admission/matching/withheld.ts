import type { KubeObject } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { withheldFieldsOf } from "../../cluster/snapshot/withheld.js";
import type { Review } from "../plugin.js";
import type { Policy } from "./policy-set.js";

/** Whether the policy may read values that a snapshot left out. Its verdict on their stand-ins would mean nothing. */
export function readsWithheld(policy: Policy, params: KubeObject | null, review: Review): boolean {
  return (review.kind.groupKind === "Secret" || params?.kind === "Secret") && readsOfSecret(policy, params, review);
}

function readsOfSecret(policy: Policy, params: KubeObject | null, review: Review): boolean {
  const mentions = (word: string) => policy.compiled.all.some(({ source }) => new RegExp(`\\b${word}\\b`).test(source));
  const [variable, secret] =
    Object.entries({ params, object: review.object, oldObject: review.oldObject }).find(
      ([name, object]) => withheldFieldsOf(object).some(mentions) && mentions(name),
    ) ?? [];
  if (!secret) return false;
  const { namespace, name } = secret.metadata;
  const advice = variable === "params" ? "Give that Secret with -p." : "Only --live can tell.";
  review.note(
    note(
      "secret-withheld",
      `Policy "${policy.name}" was not evaluated: it may read values of the Secret ${namespace}/${name}, which the snapshot lacks. ${advice}`,
    ),
  );
  return true;
}
