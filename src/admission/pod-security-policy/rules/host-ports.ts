import { invalid } from "../../../api/field-error.js";
import type { ContainerTrial, Rule } from "../rule.js";

/** `hostPorts`. */
export const hostPorts: Rule<ContainerTrial> = {
  check({ policy, container, path }) {
    const ranges = policy.spec.hostPorts ?? [];
    return (container.ports ?? []).flatMap(({ hostPort = 0 }) => {
      if (hostPort <= 0 || ranges.some(({ min, max }) => hostPort >= min && hostPort <= max)) return [];
      const allowed = ranges.map(({ min, max }) => (min === max ? min : `${min}-${max}`)).join(",");
      return invalid(
        [...path, "hostPort"],
        hostPort,
        `Host port ${hostPort} is not allowed to be used. Allowed ports: [${allowed}]`,
      );
    });
  },
};
