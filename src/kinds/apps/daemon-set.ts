import type { DaemonSet } from "../../api/generated/built-in.js";
import { equalJson } from "../../api/json.js";
import { workload } from "../shared/workload.js";
import type { Strategy } from "../strategy.js";

export const TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

export const daemonSetStrategy: Strategy<DaemonSet> = workload<DaemonSet>({
  defaults({ metadata, spec }) {
    const update = spec.updateStrategy;
    if ((update.type ??= "RollingUpdate") === "RollingUpdate") {
      update.rollingUpdate = { maxUnavailable: 1, maxSurge: 0, ...update.rollingUpdate };
    } else if (update.rollingUpdate) {
      update.rollingUpdate = { maxUnavailable: 0, maxSurge: 0, ...update.rollingUpdate };
    }
    spec.revisionHistoryLimit ??= 10;
    // A field of the server's own form of a DaemonSet, which apps/v1 shows as an annotation.
    (metadata.annotations ??= {})[TEMPLATE_GENERATION] ??= "0";
  },
  newStatus: () => ({ currentNumberScheduled: 0, numberMisscheduled: 0, desiredNumberScheduled: 0, numberReady: 0 }),
  prepare(set, { oldObject }) {
    const counted = Number((oldObject ?? set).metadata.annotations?.[TEMPLATE_GENERATION]) || 0;
    const raise = oldObject && equalJson(set.spec.template, oldObject.spec.template) ? 0 : 1;
    (set.metadata.annotations ??= {})[TEMPLATE_GENERATION] = String(oldObject ? counted + raise : Math.max(counted, 1));
  },
});
