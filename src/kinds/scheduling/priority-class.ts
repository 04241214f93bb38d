import type { PriorityClass } from "../../api/generated/built-in.js";
import type { Strategy } from "../strategy.js";

export const priorityClassStrategy: Strategy<PriorityClass> = {
  defaults(priorityClass) {
    priorityClass.preemptionPolicy ??= "PreemptLowerPriority";
  },
  generation: [],
};
