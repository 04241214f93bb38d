import { listAt } from "../api/json.js";
import { groupOf, type Manifest } from "../api/manifest.js";

/** The plural that the policies' rules use for a kind without a CRD, if one of them looks like its own. */
export function pluralInRules({ apiVersion, kind }: Manifest, policies: readonly Manifest[]): string | undefined {
  const singular = kind.toLowerCase();
  const named = policies
    .flatMap((policy) => listAt(policy, "spec", "matchConstraints", "resourceRules"))
    .filter((rule) => listAt(rule, "apiGroups").includes(groupOf(apiVersion)))
    .flatMap((rule) => listAt(rule, "resources"))
    .map((resource) => String(resource).replace(/\/.*/, ""));
  const stem = singular.replace(/(y|is|ex|ix|um|us|on|fe?)$/, "");
  const plurals = [
    singular,
    `${singular}s`,
    `${singular}es`,
    ...["ies", "es", "ices", "a", "i", "ves"].map((end) => stem + end),
  ];
  return plurals.find((plural) => named.includes(plural));
}
