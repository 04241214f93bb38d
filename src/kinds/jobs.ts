import { invalid } from "../api/field-error.js";
import type { CronJob, Job, JobSpec } from "../api/generated/built-in.js";
import { dns1123LabelErrors } from "../api/names.js";
import type { Release } from "../releases/release.js";
import { dropGated, type GatedField, gated } from "./gates.js";
import type { Strategy } from "./strategy.js";
import { podNameWarnings, workload } from "./workloads.js";

const MAX_INT32 = 2 ** 31 - 1;
/** Leaves room for the time that the controller adds to make a Job's name. */
const LONGEST_CRON_JOB_NAME = 52;
const CRON_JOB_DOCS = "see https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/ for more details";

const JOB_FIELDS: readonly GatedField<JobSpec>[] = [
  gated("JobSuccessPolicy", "successPolicy", (spec) => [spec]),
  gated("JobManagedBy", "managedBy", (spec) => [spec]),
];
const CRON_JOB_FIELDS: readonly GatedField<CronJob>[] = [gated("CronJobTimeZone", "timeZone", ({ spec }) => [spec])];

/**
 * Kubernetes oddity: a Job with no labels is given its template's own map, not a copy, so the labels that are later
 * generated for the template appear on the Job too. These are the maps that stand for such a shared one.
 */
const borrowedLabels = new WeakSet<object>();

export const jobStrategy: Strategy<Job> = workload<Job>({
  defaults({ metadata, spec }, release) {
    if (spec.parallelism === undefined) spec.completions ??= 1;
    spec.parallelism ??= 1;
    spec.backoffLimit ??= spec.backoffLimitPerIndex === undefined ? 6 : MAX_INT32;
    spec.completionMode ??= "NonIndexed";
    spec.suspend ??= false;
    if (release.has("job-replacement-defaults")) {
      spec.manualSelector ??= false;
      spec.podReplacementPolicy ??= spec.podFailurePolicy ? "Failed" : "TerminatingOrFailed";
    }
    defaultFailurePolicy(spec);
    const { labels } = spec.template.metadata;
    if (labels && !metadata.labels) borrowedLabels.add((metadata.labels = { ...labels }));
  },
  newStatus: () => ({}),
  prepare(job, { release, oldObject }) {
    dropGated(JOB_FIELDS, job.spec, oldObject?.spec, release);
    if (!oldObject && !job.spec.manualSelector) generateSelector(job, release);
  },
  validate({ metadata: { name = "" }, spec: { completionMode, completions = 0 } }, { oldObject }) {
    const hostname = `${name}-${completions - 1}`;
    if (oldObject || completionMode !== "Indexed" || completions <= 0 || dns1123LabelErrors(hostname).length === 0)
      return [];
    return [invalid(["metadata", "name"], name, `will not able to create pod with invalid DNS label: ${hostname}`)];
  },
  warnings(job, context) {
    const changed = job.metadata.generation !== context.oldObject?.metadata.generation;
    return [...podNameWarnings(job, context), ...(changed ? sizeWarnings(job.spec, "spec", context.release) : [])];
  },
});

export const cronJobStrategy: Strategy<CronJob> = workload<CronJob>({
  defaults({ spec }, release) {
    spec.concurrencyPolicy ??= "Allow";
    spec.suspend ??= false;
    spec.successfulJobsHistoryLimit ??= 3;
    spec.failedJobsHistoryLimit ??= 1;
    if (release.has("cron-job-failure-policy-defaults")) defaultFailurePolicy(spec.jobTemplate.spec);
  },
  newStatus: () => ({}),
  prepare: (cronJob, { release, oldObject }) => dropGated(CRON_JOB_FIELDS, cronJob, oldObject, release),
  validate({ metadata: { name = "" } }, { oldObject }) {
    if (oldObject || name.length <= LONGEST_CRON_JOB_NAME) return [];
    return [invalid(["metadata", "name"], name, `must be no more than ${LONGEST_CRON_JOB_NAME} characters`)];
  },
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

function defaultFailurePolicy({ podFailurePolicy }: JobSpec): void {
  for (const rule of podFailurePolicy?.rules ?? []) {
    for (const pattern of rule.onPodConditions ?? []) pattern.status ||= "True";
  }
}

const labelPrefix = (release: Release): string => (release.has("job-prefixed-labels") ? "batch.kubernetes.io/" : "");

export function generatedJobLabels(name: string, uid: string, release: Release): Record<string, string> {
  const prefix = labelPrefix(release);
  return { "job-name": name, "controller-uid": uid, [`${prefix}job-name`]: name, [`${prefix}controller-uid`]: uid };
}

/** Labels the template with the Job's name and uid, and selects by the uid. */
function generateSelector({ metadata, spec }: Job, release: Release): void {
  const { name = "", uid = "" } = metadata;
  const labels = { ...generatedJobLabels(name, uid, release), ...spec.template.metadata.labels };
  spec.template.metadata.labels = labels;
  ((spec.selector ??= {}).matchLabels ??= {})[`${labelPrefix(release)}controller-uid`] ??= uid;
  if (metadata.labels && borrowedLabels.has(metadata.labels)) metadata.labels = { ...labels };
}

function sizeWarnings(
  { completionMode, completions = 0, parallelism = 0 }: JobSpec,
  path: string,
  release: Release,
): string[] {
  if (
    !release.has("indexed-job-size-warning") ||
    completionMode !== "Indexed" ||
    completions <= 100_000 ||
    parallelism <= 10_000
  )
    return [];
  return [
    `${path}: In Indexed Jobs with a number of completions higher than 10^5 and a parallelism higher than 10^4, Kubernetes might not be able to track completedIndexes when a big number of indexes fail`,
  ];
}
