import type { LimitRange } from "../../api/generated/built-in.js";
import { STAND_IN_UID } from "../../api/stand-ins.js";
import { fillResources, roundResources } from "../shared/resource-list.js";
import type { Strategy } from "../strategy.js";

export const limitRangeStrategy: Strategy<LimitRange> = {
  defaults({ spec }) {
    for (const item of spec.limits ?? []) {
      if (item.type === "Container") {
        fillResources(item, "default", item.max);
        fillResources(item, "defaultRequest", item.default);
        fillResources(item, "defaultRequest", item.min);
      }
      [item.max, item.min, item.default, item.defaultRequest, item.maxLimitRequestRatio].forEach(roundResources);
    }
  },
  // Kubernetes oddity: a LimitRange with no name gets a random one.
  prepare({ metadata }) {
    metadata.name ??= STAND_IN_UID;
  },
};
