// When a Job has failed, and when it has succeeded.
import type {
  JobSpec,
  PodFailurePolicy,
  PodFailurePolicyOnExitCodesRequirement,
  SuccessPolicy,
} from "../../../api/generated/built-in.js";
import { qualifiedNameErrors } from "../../../api/names.js";
import { containersOf } from "../../../api/pod.js";
import { goQuote } from "../../../api/text.js";
import type { Field } from "../../toolkit/field.js";
import { uniqueItems } from "../../toolkit/members.js";

const MOST_RULES = 20;

function requiredChoice(field: Field<string | undefined>, choices: readonly string[]): void {
  field.required(`valid values: [${choices.map(goQuote).join(" ")}]`).oneOf(choices);
}

export function failurePolicy(policy: Field<PodFailurePolicy>, job: JobSpec): void {
  const containers = new Set(containersOf({ ...job.template.spec, ephemeralContainers: [] }).map(({ name }) => name));
  policy
    .at("rules")
    .maxItems(MOST_RULES)
    .each((rule) => {
      const { action, onExitCodes, onPodConditions } = rule.value;
      requiredChoice(rule.at("action"), ["Count", "FailIndex", "FailJob", "Ignore"]);
      if (action === "FailIndex" && job.backoffLimitPerIndex === undefined) {
        rule.at("action").invalid("requires the backoffLimitPerIndex to be set");
      }
      rule.at("onExitCodes").check(exitCodes, containers);
      rule
        .at("onPodConditions")
        .maxItems(MOST_RULES)
        .each((pattern) => {
          pattern.at("type").matches(qualifiedNameErrors);
          requiredChoice(pattern.at("status"), ["False", "True", "Unknown"]);
        });
      if (!onExitCodes !== !onPodConditions?.length) return;
      const detail = onExitCodes
        ? "both OnExitCodes and OnPodConditions is not supported"
        : "one of OnExitCodes and OnPodConditions is required";
      rule.fail("Invalid value", undefined, `specifying ${detail}`);
    });
}

function exitCodes(codes: Field<PodFailurePolicyOnExitCodesRequirement>, containers: ReadonlySet<string>): void {
  requiredChoice(codes.at("operator"), ["In", "NotIn"]);
  const unknown = "must be one of the container or initContainer names in the pod template";
  codes.at("containerName").must((name) => containers.has(name), unknown);
  codes
    .at("values")
    .or([])
    .must((values) => values.length > 0, "at least one value is required")
    .maxItems(255)
    .check(uniqueItems)
    .must((values) => values.every((code, i) => (values[i - 1] ?? code) <= code), "must be ordered")
    .each((code) =>
      code.must((value) => value !== 0 || codes.value.operator !== "In", "must not be 0 for the In operator"),
    );
}

export function successPolicy(policy: Field<SuccessPolicy>, completions: number): void {
  const rules = policy.at("rules").required("at least one rules must be specified when the successPolicy is specified");
  rules.maxItems(MOST_RULES).each((rule) => {
    const indexes = rule.at("succeededIndexes").maxBytes(64 * 1024);
    const count = rule.at("succeededCount").atLeast(0);
    const atMost = (most: number, what: string) =>
      count.atMost(most, `must be less than or equal to ${most} (the number of ${what})`);
    atMost(completions, "specified completions");
    if (indexes.value === undefined) {
      if (!count.isSet) rule.missing("at least one of succeededCount or succeededIndexes must be specified");
      return;
    }
    const listed = countIndexes(indexes.value, completions);
    if (typeof listed === "string") indexes.invalid(`error parsing succeededIndexes: ${listed}`);
    atMost(typeof listed === "string" ? 0 : listed, "indexes in the specified succeededIndexes field");
  });
}

/** How many indexes `1,3-5` names, or the server's words for what is wrong with it. */
function countIndexes(text: string, completions: number): number | string {
  let [count, previous] = [0, -1];
  for (const interval of text === "" ? [] : text.split(",")) {
    const ends = interval.split("-");
    if (ends.length > 2) {
      return `the fragment ${goQuote(interval)} violates the requirement that an index interval can have at most two parts separated by '-'`;
    }
    for (const end of ends) {
      const index = Number(end);
      if (!/^\+?\d+$/.test(end)) return `cannot convert string to integer for index: ${goQuote(end)}`;
      if (index >= completions) return `too large index: ${goQuote(end)}`;
      if (index <= previous) return `non-increasing order, previous: ${previous}, current: ${index}`;
      previous = index;
    }
    count += previous - Number(ends[0]) + 1;
  }
  return count;
}
