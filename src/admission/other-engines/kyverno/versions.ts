// kadmit answers as Kyverno 1.18 does, and says where the releases beside it may not.
import { mentions } from "../../../api/json.js";
import { note } from "../../../api/notes/catalogue.js";
import type { Note } from "../../../api/result.js";
import type { Policy } from "../../matching/policy-set.js";
import type { Verdict } from "../policy-engine.js";

const MOVED_NAMESPACE = "template.metadata.namespace";

function differenceFor({ compiled, spec, object, ignoresFailure }: Policy, { status }: Verdict): string | undefined {
  const has = (text: string) => compiled.all.some(({ source }) => source.includes(text));
  if (status === "error" && spec.mutations && !ignoresFailure)
    return "1.17 admits the request when a mutation fails, with none of that webhook's mutations";
  if (has(MOVED_NAMESPACE) && !mentions(object.spec, MOVED_NAMESPACE))
    return "from 1.19 its generated rule reads the workload's namespace, and not the template's";
  return status === "error" && has(".orValue(") ? "from 1.19 an orValue also catches an error" : undefined;
}

/** `policy` is the form that was evaluated. */
export function versionNote(policy: Policy, verdict: Verdict): Note | undefined {
  const difference = differenceFor(policy, verdict);
  return difference === undefined
    ? undefined
    : note("kyverno-version-matters", `Policy "${policy.name}" was evaluated as by Kyverno 1.18, but ${difference}.`);
}
