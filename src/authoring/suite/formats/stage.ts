import { type ClusterOptions, type ControlPlane, createControlPlane } from "../../../admission/control-plane.js";
import type { Engine } from "../../../admission/engine.js";
import type { Policy } from "../../../admission/matching/policy-set.js";
import type { Observer } from "../../../admission/observer.js";
import { type ForeignPolicy, foreignPolicies } from "../../../admission/other-engines/policy-engine.js";
import type { Review } from "../../../admission/plugin.js";
import { changesBetween } from "../../../api/changes.js";
import type { Manifest } from "../../../api/manifest.js";
import type { AdmissionRequest } from "../../../api/request.js";
import type { Coverage } from "../coverage.js";
import { SuiteError } from "../suite.js";
import type { Files } from "./format.js";

export interface Setting {
  readonly files: Files;
  readonly options: ClusterOptions;
  /** Objects reach the policies as a server would hand them over, and not as they are typed. */
  readonly asServer: boolean;
  readonly coverage: Coverage;
  readonly explain: boolean;
}

/** The suite calls the policies itself, and knows of no quota. */
const LEFT_OUT = ["MutatingAdmissionWebhook", "ValidatingAdmissionWebhook", "ResourceQuota"];

/** A cluster that holds a suite's policies. */
export class Stage {
  readonly engine: Engine;
  readonly policies: readonly ForeignPolicy[];
  private readonly plane: ControlPlane;

  constructor(
    state: readonly Manifest[],
    private readonly setting: Setting,
  ) {
    this.plane = createControlPlane(state, { ...setting.options, disableAdmissionPlugins: LEFT_OUT });
    this.engine = this.plane.open();
    const [error] = this.engine.errors;
    if (error) throw new SuiteError(error.message, error.source);
    this.policies = foreignPolicies(this.engine.policies);
    for (const { policy } of this.policies) setting.coverage.declare(policy);
  }

  /** The request as the policies get it, or why they would not. */
  open(request: AdmissionRequest, observer: Observer): Review | string {
    const engine = this.plane.open({ observer });
    if (!this.setting.asServer) return engine.reviewAsTyped(request);
    const oldObject = request.oldObject ?? (request.operation === "UPDATE" ? request.object : undefined);
    const { result, review } = engine.review({ ...request, oldObject });
    return result.allowed && review
      ? review
      : `a server refuses the request, whatever the policy says: ${result.message}`;
  }

  /** Why, in a cluster, the engine would not look at the request. */
  passesOver(review: Review): string | undefined {
    if (!this.setting.asServer) return undefined;
    return [...review.policies.others.values()].map((each) => each.passesOver(review)).find(Boolean);
  }

  /** A mutated object, or what is expected of it, in the form in which the two are compared. */
  settled(object: Manifest): Manifest | string {
    if (!this.setting.asServer) return object;
    const result = this.engine.admit({ object });
    return result.object ?? `a server refuses the mutated object: ${result.message}`;
  }

  /** A line on what the server did to the object that the policy may have noticed. */
  causes(typed: Manifest | null | undefined, review: Review, policy: Policy): string[] {
    if (!this.setting.asServer || !typed || !review.object) return [];
    const noticed = changesBetween(typed, review.object)
      .map(({ path }) => path)
      .filter((path) => policy.mentions(/\w*$/.exec(path)?.[0] ?? ""));
    return noticed.length > 0 ? [`before the policy sees the object, a server changes ${noticed.join(", ")}`] : [];
  }
}
