import { isObject, type Json } from "../api/json.js";
import { groupOf } from "../api/manifest.js";
import type { AdmissionResult, Finding } from "../api/result.js";
import { looseWarnings } from "./check-writer.js";

/** The findings of an earlier run, known by object, policy and validation, and never by line. */
export type Baseline = ReadonlySet<string>;

/** Undefined if `report` is not what `check -o json` prints. */
export function baselineOf(report: Json): Baseline | undefined {
  if (!isObject(report) || !Array.isArray(report.results) || !report.results.every(isResult)) return undefined;
  const keys = new Set<string>();
  for (const result of report.results as unknown as AdmissionResult[]) {
    for (const finding of result.findings) if (finding.action !== "mutate") keys.add(findingKey(result, finding));
    for (const warning of looseWarnings(result)) keys.add(keyOf(result, warning));
  }
  return keys;
}

function isResult(value: Json): boolean {
  return (
    isObject(value) &&
    typeof value.apiVersion === "string" &&
    Array.isArray(value.warnings) &&
    value.warnings.every((warning) => typeof warning === "string") &&
    Array.isArray(value.findings) &&
    value.findings.every((finding) => isObject(finding) && typeof finding.message === "string")
  );
}

/** Marks what the baseline has, and says how much that is. The verdict stays the server's. */
export function markBaselined(result: AdmissionResult, baseline: Baseline): number {
  let marked = 0;
  result.findings = result.findings.map((finding) => {
    if (finding.action === "mutate" || !baseline.has(findingKey(result, finding))) return finding;
    marked++;
    return { ...finding, baselined: true };
  });
  const warnings = looseWarnings(result).filter((warning) => baseline.has(keyOf(result, warning)));
  if (warnings.length > 0) result.baselinedWarnings = warnings;
  return marked + warnings.length;
}

/** The action is no part of it, so a binding can go from Warn to Deny. What names no rule is told by its message. */
export function findingKey(result: AdmissionResult, { plugin, policy, rule, message, error }: Finding): string {
  return keyOf(result, plugin, policy, rule ?? message, error);
}

function keyOf({ apiVersion, kind, namespace, name, podOf }: AdmissionResult, ...finding: unknown[]): string {
  return JSON.stringify([groupOf(apiVersion), kind, namespace, podOf ? [podOf.kind, podOf.name] : name, ...finding]);
}
