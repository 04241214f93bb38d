import { stringifyJson } from "../../src/api/json.js";
import { parseRelease } from "../../src/releases/release.js";
import type { RecordedRequest } from "../control-plane/case.js";

/** A difference that docs/fidelity.md lists. It is still counted, under its name. */
export interface KnownDifference {
  readonly name: string;
  applies(request: RecordedRequest, difference: string, kubeVersion: string): boolean;
}

export const KNOWN_DIFFERENCES: readonly KnownDifference[] = [
  {
    name: "an object that every cluster has is created again",
    applies: ({ answer }) =>
      answer.code === 409 && /"(exempt|catch-all|system-\w+-critical)" already exists/.test(answer.message ?? ""),
  },
  {
    name: "a Service does not fit ranges that the cluster does not publish",
    applies: ({ answer }, _difference, kubeVersion) =>
      !parseRelease(kubeVersion).has("MultiCIDRServiceAllocator") &&
      /not configured (on|for)|is not in the valid range/.test(answer.message ?? ""),
  },
  {
    name: "1.24 and 1.25 store an autoscaler as autoscaling/v1",
    applies: ({ resource }, difference, kubeVersion) =>
      /^1\.2[45]$/.test(kubeVersion) && resource === "horizontalpodautoscalers" && difference.startsWith("object."),
  },
  {
    name: "an empty list raises the generation of a NetworkPolicy or a webhook configuration",
    applies: ({ resource, existing, patch }, difference) =>
      /^networkpolicies$|webhookconfigurations$/.test(resource) &&
      difference.startsWith("object.metadata.generation") &&
      /\[\]|\{\}/.test(JSON.stringify([existing, patch])),
  },
  {
    name: "a LimitRange with no name gets a random one",
    applies: ({ object }, difference) => object?.kind === "LimitRange" && difference.startsWith("object.metadata.name"),
  },
  {
    name: "the server's handler crashes on a request that kadmit refuses",
    applies: ({ answer }, difference) =>
      answer.message === "Error: socket hang up" && difference.startsWith("code 500 became 422"),
  },
  {
    name: "a CRD with a selectable field and no readable schema makes the server panic",
    applies: ({ resource, answer }, difference) =>
      resource === "customresourcedefinitions" &&
      (answer.code === 500
        ? difference.startsWith("code 500 became 422")
        : difference.startsWith("message (lacks spec.schema.openAPIV3Schema: Invalid value)")),
  },
  {
    name: "an unsupported keyword of a CRD's schema is given as an empty map",
    applies: ({ resource, object, sent }) =>
      resource === "customresourcedefinitions" &&
      /"(dependencies|patternProperties|definitions)":\{\}/.test(stringifyJson(sent?.object ?? object)),
  },
  {
    name: "the volumes of a StatefulSet's claims come in a random order",
    applies: ({ resource }, difference) =>
      resource === "statefulsets" &&
      /^message \(((lacks|invents) \S+\.volumes\[\d+\][^;)]*(; )?)+\)/.test(difference) &&
      difference.includes("invents") &&
      difference.includes("lacks"),
  },
];
