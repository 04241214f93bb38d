import { PolicyPack } from "@pulumi/policy";
import { type AdmissionPolicyPackOptions, admissionPolicies } from "./pack/policies.js";

export type { AdmissionPolicyPackOptions };

/** Starts a Pulumi policy pack that puts a stack's Kubernetes objects through admission. Call it once, in the pack's program. */
export function admissionPolicyPack(options: AdmissionPolicyPackOptions = {}): PolicyPack {
  return new PolicyPack(options.name ?? "kadmit", { policies: admissionPolicies(options) });
}
