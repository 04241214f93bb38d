import type { Job, JobSpec } from "../../../api/generated/built-in.js";
import type { Release } from "../../../releases/release.js";
import { dropGated, gated, type GatedField } from "../../shared/gates.js";
import { podNameWarnings, workload } from "../../shared/workload.js";
import type { Strategy } from "../../strategy.js";
import { generatedJobLabels, labelPrefix } from "./labels.js";
import { validateJob } from "./validate.js";

const MAX_INT32 = 2 ** 31 - 1;
const JOB_FIELDS: readonly GatedField<JobSpec>[] = [
  gated("JobPodFailurePolicy", "podFailurePolicy", (spec) => [spec]),
  gated("JobBackoffLimitPerIndex", "backoffLimitPerIndex", (spec) => [spec]),
  gated("JobBackoffLimitPerIndex", "maxFailedIndexes", (spec) => [spec]),
  gated("JobPodReplacementPolicy", "podReplacementPolicy", (spec) => [spec]),
  gated("WorkloadWithJob", "scheduling", (spec) => [spec]),
  gated("JobSuccessPolicy", "successPolicy", (spec) => [spec]),
];
/** Kubernetes oddity: an update keeps it, and is then refused for changing it. */
const NEW_JOB_FIELDS: readonly GatedField<JobSpec>[] = [gated("JobManagedBy", "managedBy", (spec) => [spec])];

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
    if (release.has("job-manual-selector-default")) spec.manualSelector ??= false;
    if (release.has("JobPodReplacementPolicy")) {
      spec.podReplacementPolicy ??= spec.podFailurePolicy ? "Failed" : "TerminatingOrFailed";
    }
    defaultFailurePolicy(spec);
    const { labels } = spec.template.metadata;
    if (labels && !metadata.labels) borrowedLabels.add((metadata.labels = { ...labels }));
  },
  newStatus: () => ({}),
  prepare(job, context) {
    const { release, oldObject } = context;
    dropGated(JOB_FIELDS, job.spec, oldObject?.spec, context);
    if (oldObject) return;
    if (release.has("JobTrackingWithFinalizers") && !release.has("job-tracking-annotation-gone")) {
      (job.metadata.annotations ??= {})["batch.kubernetes.io/job-tracking"] = "";
    }
    dropGated(NEW_JOB_FIELDS, job.spec, undefined, context);
    // To be able to try another generated name, the server works on a deep copy.
    if (context.request?.name === "" && release.has("RetryGenerateName"))
      borrowedLabels.delete(job.metadata.labels ?? {});
    if (!job.spec.manualSelector) generateSelector(job, release);
  },
  validate: validateJob,
  warnings(job, context) {
    const changed = job.metadata.generation !== context.oldObject?.metadata.generation;
    return [...podNameWarnings(job, context), ...(changed ? sizeWarnings(job.spec, "spec", context.release) : [])];
  },
});

export function defaultFailurePolicy({ podFailurePolicy }: JobSpec): void {
  for (const rule of podFailurePolicy?.rules ?? []) {
    for (const pattern of rule.onPodConditions ?? []) pattern.status ||= "True";
  }
}

/** Labels the template with the Job's name and uid, and selects by the uid. */
function generateSelector({ metadata, spec }: Job, release: Release): void {
  const { name = "", uid = "" } = metadata;
  const labels = { ...generatedJobLabels(name, uid, release), ...spec.template.metadata.labels };
  spec.template.metadata.labels = labels;
  ((spec.selector ??= {}).matchLabels ??= {})[`${labelPrefix(release)}controller-uid`] ??= uid;
  if (metadata.labels && borrowedLabels.has(metadata.labels)) metadata.labels = { ...labels };
}

export function sizeWarnings(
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
