import { emptySummary } from "../../src/admission/summary.js";
import type { AdmissionResult, Finding } from "../../src/api/result.js";
import type { Ending } from "../../src/report/check-writer.js";

export function finding(fields: Partial<Finding> = {}): Finding {
  return {
    action: "deny",
    plugin: "ValidatingAdmissionPolicy",
    policy: "limit",
    rule: "spec.validations[0]",
    message: "too many",
    policySource: { file: "limit.yaml", line: 9 },
    ...fields,
  };
}

export function result(findings: Finding[], fields: Partial<AdmissionResult> = {}): AdmissionResult {
  return {
    source: { file: "web.yaml", line: 3 },
    apiVersion: "apps/v1",
    kind: "Deployment",
    namespace: "shop",
    name: "web",
    operation: "CREATE",
    allowed: !findings.some(({ action }) => action === "deny"),
    warnings: [],
    findings,
    notes: [],
    ...fields,
  };
}

export function ending(fields: Partial<Ending> = {}): Ending {
  return { kubeVersion: "1.34", notes: [], errors: [], summary: emptySummary(), ...fields };
}
