import type { CronJob } from "../../../api/generated/built-in.js";
import { dropGated, gated, type GatedField } from "../../shared/gates.js";
import { podNameWarnings, workload } from "../../shared/workload.js";
import type { Strategy } from "../../strategy.js";
import { defaultFailurePolicy, sizeWarnings } from "../job/strategy.js";
import { validateCronJob } from "./validate.js";

const CRON_JOB_DOCS = "see https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/ for more details";

const CRON_JOB_FIELDS: readonly GatedField<CronJob>[] = [gated("CronJobTimeZone", "timeZone", ({ spec }) => [spec])];

export const cronJobStrategy: Strategy<CronJob> = workload<CronJob>({
  defaults({ spec }, release) {
    spec.concurrencyPolicy ??= "Allow";
    spec.suspend ??= false;
    spec.successfulJobsHistoryLimit ??= 3;
    spec.failedJobsHistoryLimit ??= 1;
    if (release.has("cron-job-failure-policy-defaults")) defaultFailurePolicy(spec.jobTemplate.spec);
  },
  newStatus: () => ({}),
  prepare: (cronJob, context) => dropGated(CRON_JOB_FIELDS, cronJob, context.oldObject, context),
  validate: validateCronJob,
  warnings(cronJob, context) {
    const { release, oldObject } = context;
    const changed = cronJob.metadata.generation !== oldObject?.metadata.generation;
    const warnings = podNameWarnings(cronJob, context);
    if (changed) warnings.push(...sizeWarnings(cronJob.spec.jobTemplate.spec, "spec.jobTemplate.spec", release));
    if (!cronJob.spec.schedule.includes("TZ")) return warnings;
    // Kubernetes oddity: older releases name a path that does not exist.
    if (!release.has("cron-schedule-zone-refused"))
      warnings.push(`CRON_TZ or TZ used in spec.spec.schedule is not officially supported, ${CRON_JOB_DOCS}`);
    else if (oldObject)
      warnings.push(`cannot use TZ or CRON_TZ in spec.schedule, use timeZone instead, ${CRON_JOB_DOCS}`);
    return warnings;
  },
});
