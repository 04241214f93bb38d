import { isUsable } from "../../admission/pod-security-policy/apply-policy.js";
import type { PodSecurityPolicy } from "../../api/generated/policy.js";
import type { Manifest } from "../../api/manifest.js";
import { SECCOMP_ALLOWED_KEY } from "../../api/security-profiles.js";
import { compareText } from "../../api/text.js";
import type { Store } from "../../cluster/store.js";
import { toYaml } from "../../manifest/write.js";
import type { Release } from "../../releases/release.js";
import { mutatingPolicy, validatingPolicy } from "./admission-policies.js";
import { caveatsOf } from "./caveats.js";
import { EVERYWHERE, grantsIn } from "./grants.js";
import { labelled, openNamespaces } from "./levels.js";
import { type Translation, translate } from "./translation.js";

export interface Migration {
  readonly manifests: Manifest[];
  readonly caveats: string[];
  /** The manifests, under comments that hold the caveats. */
  readonly yaml: string;
}

/** A profile that a policy insists on must take effect, even if the Pod names it in an annotation. */
function needsMutation({ policy, defaults }: Translation): boolean {
  return defaults.length > 0 || policy.metadata.annotations?.[SECCOMP_ALLOWED_KEY]?.split(",").includes("*") === false;
}

/** What makes a cluster of the `target` release admit and default Pods as the PodSecurityPolicies in `old` did. */
export function migrate(old: Store, target: Release): Migration {
  const policies = old.list<PodSecurityPolicy>("PodSecurityPolicy.policy");
  const grants = grantsIn(old);
  const translations = translate(policies.filter(isUsable), grants);

  const open = openNamespaces(translations);
  const validates = !open.includes(EVERYWHERE);
  const known = old.list("Namespace").map(({ metadata }) => metadata.name ?? "");
  const exempt = [...new Set(open.flatMap((name) => (name === EVERYWHERE ? known : name)))].sort(compareText);
  const version = target.has("MutatingAdmissionPolicy") ? "v1" : "v1beta1";
  const mutatesWith = validates && translations.some(needsMutation) ? version : undefined;

  const manifests = [
    ...exempt.map((name) => labelled(name, old.get("Namespace", "", name))),
    ...(mutatesWith ? mutatingPolicy(translations, exempt, mutatesWith) : []),
    ...(validates ? validatingPolicy(translations, exempt) : []),
  ];
  const unusable = policies.filter((policy) => !isUsable(policy));
  const caveats = caveatsOf({ translations, unusable, grants, validates, exempt, mutatesWith });
  const head = [
    comment(
      `For Kubernetes ${target.name}, in place of these PodSecurityPolicies: ${policies.map(({ metadata }) => metadata.name).join(", ")}.`,
    ),
    exempt.length > 0
      ? comment("Every Pod passed unchanged in the Namespaces below, so a label is all that they need.")
      : "",
    "#\n# What does not carry over, and what to mind:\n",
    ...caveats.map((caveat) => comment(`- ${caveat}`, "  ")),
  ];
  return { manifests, caveats, yaml: head.join("") + manifests.map((each) => `---\n${toYaml(each)}`).join("") };
}

function comment(text: string, hang = ""): string {
  const lines = text.match(/\S.{0,110}(?=\s|$)|\S+/g) ?? [];
  return lines.map((line, i) => `# ${i > 0 ? hang : ""}${line}\n`).join("");
}
