import { type Check, type PodView, unlessWindows, type Violation } from "../check.js";
import { named } from "../wording.js";
import { addedBeyond, capabilitiesBaseline } from "./capabilities-baseline.js";

/** Every container must drop ALL, and may add back only NET_BIND_SERVICE. */
export const capabilitiesRestricted: Check = {
  replaces: capabilitiesBaseline,
  revisions: [
    { since: 22, inspect },
    { since: 25, inspect: unlessWindows(inspect) },
  ],
};

function inspect(pod: PodView): Violation | undefined {
  const details: string[] = [];
  const keeping = pod.containers.filter(({ securityContext }) => !securityContext?.capabilities?.drop?.includes("ALL"));
  if (keeping.length > 0)
    details.push(`${named("container", keeping)} must set securityContext.capabilities.drop=["ALL"]`);
  const added = addedBeyond(["NET_BIND_SERVICE"], pod);
  if (added !== undefined) details.push(added);
  return details.length === 0 ? undefined : { reason: "unrestricted capabilities", detail: details.join("; ") };
}
