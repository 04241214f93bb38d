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
    name: "a LimitRange with no name gets a random one",
    applies: ({ object }, difference) => object?.kind === "LimitRange" && difference.startsWith("object.metadata.name"),
  },
  {
    name: "the server's handler crashes on a request that kadmit refuses",
    applies: ({ answer }, difference) =>
      answer.message === "Error: socket hang up" && difference.startsWith("code 500 became 422"),
  },
];
