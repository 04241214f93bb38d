import { invalid } from "../../../api/field-error.js";
import { compareText } from "../../../api/text.js";
import { type ContainerTrial, contextOf, type Rule } from "../rule.js";

/** `defaultAddCapabilities`, `requiredDropCapabilities` and `allowedCapabilities`. To these, ALL is a name like any other. */
export const capabilities: Rule<ContainerTrial> = {
  fill({ policy, container }) {
    const { defaultAddCapabilities = [], requiredDropCapabilities = [] } = policy.spec;
    const { add = [], drop = [] } = container.securityContext?.capabilities ?? {};
    const newAdds = defaultAddCapabilities.filter((each) => !add.includes(each) && !drop.includes(each));
    const newDrops = requiredDropCapabilities.filter((each) => !drop.includes(each));
    if (newAdds.length + newDrops.length === 0) return;
    contextOf(container).capabilities = {
      ...(add.length + newAdds.length > 0 && { add: union(add, newAdds) }),
      ...(drop.length + newDrops.length > 0 && { drop: union(drop, newDrops) }),
    };
  },
  check({ policy, container, path }) {
    const { allowedCapabilities = [], defaultAddCapabilities = [] } = policy.spec;
    if (allowedCapabilities.includes("*")) return [];
    return (container.securityContext?.capabilities?.add ?? [])
      .filter((each) => !allowedCapabilities.includes(each) && !defaultAddCapabilities.includes(each))
      .map((each) => invalid([...path, "securityContext", "capabilities", "add"], each, "capability may not be added"));
  },
};

function union(own: readonly string[], gained: readonly string[]): string[] {
  return [...new Set([...own, ...gained])].sort(compareText);
}
