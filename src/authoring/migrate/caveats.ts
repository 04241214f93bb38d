// What does not carry over.
import type { PodSecurityPolicy } from "../../api/generated/policy.js";
import { firstFew, goQuote } from "../../api/text.js";
import { type Grants, MASTERS } from "./grants.js";
import type { Translation } from "./translation.js";

export interface Migrated {
  readonly translations: readonly Translation[];
  readonly unusable: readonly PodSecurityPolicy[];
  readonly grants: Grants;
  readonly validates: boolean;
  /** The namespaces that get a label in place of the policies. */
  readonly exempt: readonly string[];
  /** The API version of the mutating policy, if one is written. */
  readonly mutatesWith: string | undefined;
}

export function caveatsOf({ translations, unusable, grants, validates, exempt, mutatesWith }: Migrated): string[] {
  function about(applies: (each: Translation) => unknown, say: (names: string) => string): string | false {
    const names = translations.filter(applies).map(({ name }) => name);
    return names.length > 0 && say(names.join(", "));
  }
  const unresolved = grants.unresolved.map(
    ({ metadata: { name = "" }, roleRef }) => `${goQuote(name)} (${roleRef.kind} ${goQuote(roleRef.name)})`,
  );
  return [
    mutatesWith === "v1beta1" &&
      "The API server needs --feature-gates=MutatingAdmissionPolicy=true and --runtime-config=admissionregistration.k8s.io/v1beta1=true. Without them, a Pod that relies on a default is refused.",
    validates &&
      "Who may use a policy is copied from the RBAC in the input into the mayUse variables. A later change to RBAC does not reach them, nor does a grant by another authorizer.",
    unresolved.length > 0 &&
      `The roles of these bindings are not in the input, so they were taken to grant nothing: ${firstFew(unresolved, String)}.`,
    about(
      (each) => each.grants.every(({ subject }) => subject === MASTERS),
      (names) => `Nobody but system:masters may use ${names}. If that is wrong, supply the RBAC that grants it.`,
    ),
    unusable.length > 0 &&
      `Left out, as the server passed over them for a rule without its ranges or options: ${unusable.map(({ metadata }) => metadata.name).join(", ")}.`,
    validates &&
      about(
        ({ policy }) => policy.spec.supplementalGroups.rule === "MustRunAs",
        (names) =>
          `A Pod with "supplementalGroups: []" was refused by ${names}, and now gets the default: a policy cannot tell an empty list from none.`,
      ),
    (mutatesWith === undefined || exempt.length > 0) &&
      `A seccomp annotation no longer sets a profile${mutatesWith ? " in the labelled Namespaces" : ""}. A Pod that has one needs securityContext.seccompProfile.`,
    exempt.length > 0 && "In the labelled Namespaces, a Pod with its own user namespace may now unmask /proc.",
    validates &&
      "An unmasked /proc is refused whatever allowedProcMountTypes said, as on a server with the default feature gates.",
    validates &&
      "As before, nothing checks an ephemeral container as it is added. Nor are fields newer than 1.24 checked, but for appArmorProfile and new volume types.",
  ].flatMap((each) => each || []);
}
