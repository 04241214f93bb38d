// A test suite, as read from its file. schemas/policy-test.json describes the same format for editors.
import type { ClusterOptions } from "../../admission/control-plane.js";
import type { JsonObject } from "../../api/json.js";
import type { Manifest, Source } from "../../api/manifest.js";
import type { Operation, UserInfo } from "../../api/request.js";

/** A path as the suite has it, relative to the suite's file. */
export interface FileReference {
  readonly from: string;
  readonly source: Source | undefined;
  /** These two choose among several objects. */
  readonly kind?: string;
  readonly name?: string;
  /** A JSON merge patch. */
  readonly patch?: JsonObject;
}

export type Reference = FileReference | { readonly from?: undefined; readonly manifest: Manifest };

/** Narrows down a denial, a warning or a blocker. */
export interface Pattern {
  /** The name of a policy, a binding, a plugin or a budget. */
  readonly by?: string;
  /** A part of the message. */
  readonly message?: string;
}

export type RequestOutcome = "allowed" | "unmatched" | "denied" | "error";
export type DrainOutcome = "completes" | "blocked";

export interface Expectation {
  readonly outcome: RequestOutcome | DrainOutcome;
  readonly pattern: Pattern;
  readonly rounds?: number;
  /** Each of these three, if present, is the whole of what is expected. */
  readonly warnings?: readonly Pattern[];
  readonly audit?: readonly Pattern[];
  readonly mutated?: JsonObject;
  /** What becomes of a workload's Pod. The rest is then about the workload alone. */
  readonly pod?: Expectation;
}

export interface TestCase {
  readonly name: string;
  readonly source: Source | undefined;
  /** Added to the suite's, and wins over it. */
  readonly cluster: readonly Reference[];
  readonly object?: Reference;
  readonly oldObject?: Reference;
  readonly operation?: Operation;
  readonly subResource?: string;
  readonly userInfo?: UserInfo;
  /** The nodes; with none, each is tried on its own. */
  readonly drain?: readonly string[];
  /** The kind's own rules and quotas count, as on a server. Otherwise the object may be a fragment. */
  readonly strict: boolean;
  readonly expect: Expectation;
}

export interface Suite {
  readonly source: Source | undefined;
  readonly options: ClusterOptions;
  readonly cluster: readonly Reference[];
  readonly cases: readonly TestCase[];
}

/** A mistake in a suite, which is no verdict on any policy. */
export class SuiteError extends Error {
  override readonly name = "SuiteError";

  constructor(
    message: string,
    readonly source: Source | undefined,
  ) {
    super(message);
  }
}

/** The paths that must be read before the suite can run. */
export function pathsIn({ cluster, cases }: Suite): FileReference[] {
  const references = [...cluster, ...cases.flatMap((each) => [...each.cluster, each.object, each.oldObject])];
  return references.filter((each) => each?.from !== undefined) as FileReference[];
}
