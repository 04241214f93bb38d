import type { FieldPath } from "../api/field-error.js";
import { valueAt } from "../api/json.js";
import { podTemplatePath } from "../api/pod.js";
import type { AdmissionResult, Finding } from "../api/result.js";
import { podOf } from "../kinds/shared/workload-pod.js";
import { admit, derivedOrigin, type Origin, type Outcome } from "./admit.js";
import type { Server } from "./request-review.js";

/** The same rule about the same thing. A policy's message may name the object, so it is not compared. */
function repeats(left: Finding, right: Finding): boolean {
  if (left.action !== right.action || left.plugin !== right.plugin || left.action === "mutate") return false;
  if (left.rule === undefined) return left.message === right.message;
  return left.policy === right.policy && left.binding === right.binding && left.rule === right.rule;
}

/**
 * The answer to the Pod that a workload's controller would create, without what the workload's own result already
 * says. A refused workload has no Pods, so its Pod is reported only if fixing the workload would uncover a refusal.
 */
export function admitPodOf(
  server: Server,
  workload: Outcome,
  origin: Origin,
  withObject: boolean,
): AdmissionResult | undefined {
  const { prepared, result: own } = workload;
  const made = prepared && podOf(prepared, server.store.release);
  if (!made) return undefined;

  const template = podTemplatePath(prepared) ?? [];
  const inTemplate = { ...origin, locate: (path: FieldPath) => origin.locate([...template, ...path]) };
  const podKind = server.store.catalog.find("v1", "Pod");
  const ofPod = podKind
    ? derivedOrigin(inTemplate, podKind, valueAt(prepared, ...template), () => made.pod)
    : inTemplate;
  const stored = workload.review?.oldObject;
  const billing = { ...server.billing, workload: { object: prepared, stored, isAdmitted: own.allowed } };
  const { result } = admit({ ...server, billing }, { object: made.pod, userInfo: made.user }, ofPod, withObject);
  result.podOf = { kind: own.kind, name: own.name };
  result.findings = result.findings.filter((finding) => !own.findings.some((earlier) => repeats(finding, earlier)));
  return own.allowed || result.findings.some(({ action }) => action === "deny") ? result : undefined;
}
