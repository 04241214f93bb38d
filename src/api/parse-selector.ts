import type { LabelSelector, LabelSelectorRequirement } from "./generated/built-in.js";
import { labelValueErrors, qualifiedNameErrors } from "./names.js";
import { UsageError } from "./usage-error.js";

const EXISTENCE = /^(!?)\s*([^\s!=(),]+)$/;
const EQUALITY = /^([^\s!=(),]+)\s*(==?|!=)\s*([^\s!=(),]*)$/;
const MEMBERSHIP = /^([^\s!=(),]+)\s+(in|notin)\s*\(([^()]*)\)$/;

function requirementOf(text: string): LabelSelectorRequirement | undefined {
  const [, negation, lone] = EXISTENCE.exec(text) ?? [];
  if (lone) return { key: lone, operator: negation ? "DoesNotExist" : "Exists" };
  const [, key, operator, values = ""] = EQUALITY.exec(text) ?? MEMBERSHIP.exec(text) ?? [];
  if (key === undefined) return undefined;
  const isNegated = operator === "!=" || operator === "notin";
  return { key, operator: isNegated ? "NotIn" : "In", values: values.split(",").map((value) => value.trim()) };
}

/** A selector as kubectl's `-l` takes it, such as `pool=web,zone in (a,b),!spot`. */
export function parseSelector(text: string): LabelSelector {
  const matchExpressions = text.split(/,(?![^()]*\))/).map((part) => {
    const requirement = requirementOf(part.trim());
    const [complaint] = requirement
      ? [
          ...qualifiedNameErrors(requirement.key),
          ...(requirement.values ?? []).flatMap((value) => labelValueErrors(value)),
        ]
      : ["write key=value, key!=value, key in (a,b), key notin (a,b), key or !key"];
    if (requirement && complaint === undefined) return requirement;
    throw new UsageError(`${JSON.stringify(part.trim())} is not a label selector: ${complaint}`);
  });
  return { matchExpressions };
}
