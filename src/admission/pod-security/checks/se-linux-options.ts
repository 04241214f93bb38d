import type { Check, Inspection } from "../check.js";
import { offenders, plural, quoted, sortedSet } from "../wording.js";

const CONTAINER_TYPES = ["", "container_t", "container_init_t", "container_kvm_t"];

/** SELinux options may name a container type and a level, but no user or role. */
export const seLinuxOptions: Check = {
  revisions: [
    { since: 0, inspect: allowing(CONTAINER_TYPES) },
    { since: 31, inspect: allowing([...CONTAINER_TYPES, "container_engine_t"]) },
  ],
};

function allowing(allowedTypes: readonly string[]): Inspection {
  return (pod) => {
    const found = offenders(
      pod,
      ({ seLinuxOptions: set }) => !!set && (!!set.user || !!set.role || !allowedTypes.includes(set.type ?? "")),
    );
    if (found === undefined) return undefined;
    const options = found.contexts.map((context) => context.seLinuxOptions ?? {});
    const types = sortedSet(options.map(({ type = "" }) => type).filter((type) => !allowedTypes.includes(type)));
    const faults = types.length > 0 ? [`${plural("type", types)} ${quoted(types)}`] : [];
    // Before 1.26 the server mentioned a user or role only after a bad type.
    if (pod.release.has("pod-security-names-se-linux-user") || types.length > 0) {
      if (options.some(({ user }) => user)) faults.push("user may not be set");
      if (options.some(({ role }) => role)) faults.push("role may not be set");
    }
    return {
      reason: "seLinuxOptions",
      detail: `${found.who} set forbidden securityContext.seLinuxOptions: ${faults.join("; ")}`,
    };
  };
}
