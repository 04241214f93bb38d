import type { Container, Job, JobSpec, PodTemplateSpec } from "../../../api/generated/built-in.js";
import type { Release } from "../../../releases/release.js";
import { withoutNodeChoice } from "../../core/pod/validate/update.js";
import type { Field } from "../../toolkit/field.js";

const IMMUTABLE = [
  "selector",
  "completionMode",
  "podFailurePolicy",
  "backoffLimitPerIndex",
  "managedBy",
  "successPolicy",
] as const;

export function jobUpdate(spec: Field<JobSpec>, stored: Job): void {
  for (const name of IMMUTABLE) spec.at(name).immutable();
  const completions = spec.at("completions");
  if (spec.value.completionMode !== "Indexed" || !spec.release.has("ElasticIndexedJob")) completions.immutable();
  else if (completions.changed) {
    completions.must(
      (count) => count === spec.value.parallelism,
      "can only be modified in tandem with spec.parallelism",
    );
  }
  templateUpdate(spec.at("template"), stored);
}

/** A queue that holds a Job back may still choose where it will run, and later how much it gets. */
function templateUpdate(template: Field<PodTemplateSpec>, stored: Job): void {
  const { release } = template;
  const fixedPart = (each: PodTemplateSpec) => (mayBePlaced(stored, release) ? withoutPlacement(each) : each);
  const [now, before] = [fixedPart(template.value), fixedPart(stored.spec.template)];
  const fixed: Field<unknown> =
    release.has("MutablePodResourcesForSuspendedJobs") && isAtRest(stored)
      ? template.at("spec").holding(withoutResources(now), withoutResources(before))
      : template.holding(now, before);
  // The server shows the whole template here, which helps no one.
  if (fixed.changed) fixed.atFirstChange().fail("Invalid value", undefined, "field is immutable");
}

function mayBePlaced(job: Job, release: Release): boolean {
  if (release.has("MutableSchedulingDirectivesForSuspendedJobs")) return isAtRest(job);
  return job.spec.suspend === true && !job.status.startTime;
}

function isAtRest({ spec, status }: Job): boolean {
  const wasStopped = status.conditions?.some((each) => each.type === "Suspended" && each.status === "True") ?? false;
  return spec.suspend === true && (!status.startTime || wasStopped) && !status.active;
}

function withoutPlacement({ metadata, spec }: PodTemplateSpec): PodTemplateSpec {
  return {
    metadata: { ...metadata, labels: undefined, annotations: undefined },
    spec: { ...withoutNodeChoice(spec), tolerations: undefined, schedulingGates: undefined },
  };
}

function withoutResources({ spec }: PodTemplateSpec): object {
  const bare = (container: Container): Container => ({ ...container, resources: {} });
  return { ...spec, containers: spec.containers?.map(bare), initContainers: spec.initContainers?.map(bare) };
}
