import type { Service } from "../../api/generated/built-in.js";
import type { Plugin } from "../plugin.js";
import { objectOf, refuse } from "./request.js";

/** Off by default. A Service may keep or lose its `externalIPs`, but gain none. */
export const denyServiceExternalIPs: Plugin = {
  name: "DenyServiceExternalIPs",
  validate(review) {
    const addresses = objectOf<Service>(review, "Service", "CREATE", "UPDATE")?.spec.externalIPs ?? [];
    if (addresses.every((address) => (review.oldObject as Service | undefined)?.spec.externalIPs?.includes(address))) {
      return undefined;
    }
    return refuse(review, "Use of external IPs is denied by admission control");
  },
};
