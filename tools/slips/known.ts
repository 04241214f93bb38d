import type { RecordedRequest } from "../control-plane/case.js";

/** A difference that docs/fidelity.md lists. It is still counted, under its name. */
export interface KnownDifference {
  readonly name: string;
  applies(request: RecordedRequest, difference: string, kubeVersion: string): boolean;
}

export const KNOWN_DIFFERENCES: readonly KnownDifference[] = [];
