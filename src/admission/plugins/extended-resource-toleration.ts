import type { Pod } from "../../api/generated/built-in.js";
import { putToleration } from "../../kinds/core/pod/tolerations.js";
import type { Plugin } from "../plugin.js";
import { objectOf } from "./request.js";

const isExtended = (name: string): boolean =>
  name.includes("/") && !name.includes("kubernetes.io/") && !name.startsWith("requests.");

/** Off by default. A Pod that asks for an extended resource, such as a GPU, tolerates the taint of that name. */
export const extendedResourceToleration: Plugin = {
  name: "ExtendedResourceToleration",
  mutate(review) {
    const spec = objectOf<Pod>(review, "Pod", "CREATE", "UPDATE")?.spec;
    if (!spec) return undefined;
    const containers = [...(spec.containers ?? []), ...(spec.initContainers ?? [])];
    const names = containers.flatMap(({ resources }) => Object.keys(resources.requests ?? {})).filter(isExtended);
    for (const key of names.sort()) putToleration(spec, key, "NoSchedule");
    return undefined;
  },
};
