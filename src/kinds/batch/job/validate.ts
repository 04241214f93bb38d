import type { Job, JobSpec } from "../../../api/generated/built-in.js";
import { matchesSelector } from "../../../api/label-selector.js";
import { dns1123LabelErrors } from "../../../api/names.js";
import { podTemplate } from "../../core/pod/validate/template.js";
import { selectsTemplate } from "../../shared/replicated-pods.js";
import type { Field } from "../../toolkit/field.js";
import { labelSelector, selectorValues } from "../../toolkit/labels.js";
import { domainPrefixedPath } from "../../toolkit/paths.js";
import { generatedJobLabels, LABEL_PREFIX } from "./labels.js";
import { failurePolicy, successPolicy } from "./policies.js";
import { jobUpdate } from "./update.js";

const COUNTS = [
  "parallelism",
  "completions",
  "activeDeadlineSeconds",
  "backoffLimit",
  "ttlSecondsAfterFinished",
  "backoffLimitPerIndex",
  "maxFailedIndexes",
] as const;
const NEEDS_INDEXES = "requires indexed completion mode";
const MANY = 100_000;
const MOST_WITH_MANY = 10_000;

export function validateJob(job: Field<Job>): void {
  const spec = job.at("spec");
  jobSpec(spec);
  const selector = spec.at("selector").required().check(labelSelector, true);
  if (job.release.has("selector-values-checked")) selector.ratchet(selectorValues);
  if (!selector.breaks(labelSelector)) selectsTemplate(spec.at("template"), selector.value);
  if (!spec.value.manualSelector) generatedSelector(job);

  const { completionMode, completions = 0 } = spec.value;
  const name = job.at("metadata").at("name").or("");
  const hostname = `${name.value}-${completions - 1}`;
  if (completionMode === "Indexed" && completions > 0 && dns1123LabelErrors(hostname).length > 0) {
    name.invalid(`will not able to create pod with invalid DNS label: ${hostname}`);
  }
  if (job.stored) jobUpdate(spec, job.stored);
}

/** The server has filled in what the user left out, so these fail where the user set them to something else. */
function generatedSelector(job: Field<Job>): void {
  const { name = "", uid = "" } = job.value.metadata;
  const selector = job.at("spec").at("selector");
  const labels = job.at("spec").at("template").at("metadata").at("labels");
  if (!selector.value) return;
  const generated = Object.entries(generatedJobLabels(name, uid, job.release));
  const isOlder = job.isUpdate && generated.some(([key]) => labels.stored?.[key] === undefined);
  const expected = generated.filter(([key]) => !(isOlder && key.startsWith(LABEL_PREFIX)));
  for (const [key, value] of expected) {
    const label = labels.key(key);
    if (label.value === undefined) label.missing(`must be '${value}'`);
    else if (label.value !== value) label.invalid(`must be '${value}'`);
  }
  if (!selector.breaks(labelSelector) && !matchesSelector(selector.value, Object.fromEntries(expected))) {
    selector.invalid("`selector` not auto-generated");
  }
}

/** All but the selector. In a CronJob it has no defaults yet. */
export function jobSpec(spec: Field<JobSpec>): void {
  const { completionMode = "NonIndexed", podFailurePolicy, maxFailedIndexes } = spec.value;
  for (const name of COUNTS) spec.at(name).atLeast(0);
  if (maxFailedIndexes !== undefined) spec.at("backoffLimitPerIndex").required("when maxFailedIndexes is specified");
  spec.at("managedBy").check(domainPrefixedPath).maxBytes(63);
  spec.at("completionMode").oneOf(["NonIndexed", "Indexed"]);
  if (completionMode === "Indexed") indexed(spec);
  else spec.at("successPolicy").invalidIfSet(NEEDS_INDEXES);
  if (completionMode === "NonIndexed") {
    spec.at("backoffLimitPerIndex").invalidIfSet(NEEDS_INDEXES);
    spec.at("maxFailedIndexes").invalidIfSet(NEEDS_INDEXES);
  }
  spec.at("podFailurePolicy").check(failurePolicy, spec.value);
  spec.at("podReplacementPolicy").oneOf(podFailurePolicy ? ["Failed"] : ["Failed", "TerminatingOrFailed"]);

  const restart = spec.at("template").check(podTemplate).at("spec").at("restartPolicy");
  // "Always" is the default, so it is taken to have been left out.
  if (restart.value === "Always") restart.missing('valid values: "OnFailure", "Never"');
  else if (restart.value !== "OnFailure") restart.oneOf(["OnFailure", "Never"]);
  else if (podFailurePolicy) restart.invalid('only "Never" is supported when podFailurePolicy is specified');
}

function indexed(spec: Field<JobSpec>): void {
  const { completions, backoffLimitPerIndex } = spec.value;
  const [parallelism, maxFailed] = [spec.at("parallelism"), spec.at("maxFailedIndexes")];
  spec.at("completions").required("when completion mode is Indexed");
  parallelism.atMost(MANY, `must be less than or equal to ${MANY} when completion mode is Indexed`);
  maxFailed.atMost(completions ?? Infinity, "must be less than or equal to completions").atMost(MANY);
  if (completions === undefined) return;
  spec.at("successPolicy").check(successPolicy, completions);
  if (completions <= MANY || backoffLimitPerIndex === undefined) return;
  const detail = `must be less than or equal to ${MOST_WITH_MANY} when completions are above ${MANY} and used with backoff limit per index`;
  maxFailed.required(`must be specified when completions is above ${MANY}`).atMost(MOST_WITH_MANY, detail);
  parallelism.atMost(MOST_WITH_MANY, detail);
}
