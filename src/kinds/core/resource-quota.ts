import type { ResourceQuota } from "../../api/generated/built-in.js";
import { roundResources } from "../shared/resource-list.js";
import type { Strategy } from "../strategy.js";

export const resourceQuotaStrategy: Strategy<ResourceQuota> = {
  defaults: ({ spec, status }) => [spec.hard, status.hard, status.used].forEach(roundResources),
  newStatus: () => ({}),
};
