import type { Policy } from "../../src/admission/matching/policy-set.js";
import { cloneJson, equalJson } from "../../src/api/json.js";
import type { KubeObject, Source } from "../../src/api/manifest.js";
import type { AdmissionResult } from "../../src/api/result.js";
import { Explainer } from "../../src/authoring/explain/explainer.js";
import type { Expression } from "../../src/policy/expression.js";

/** The object after one step. It is absent where the step changed nothing. */
export interface Stage {
  readonly name: string;
  /** For a policy's mutation: which one, and where it is written. */
  readonly rule?: string;
  readonly source?: Source;
  readonly object?: KubeObject;
}

export type StagedResult = AdmissionResult & { stages?: Stage[] };

/** Explains each result, and also gives it the stages of its object. */
export class StageRecorder extends Explainer {
  private stages: Stage[] = [];

  constructor() {
    super(true);
  }

  override stepped(name: string, object: KubeObject): void {
    super.stepped(name, object);
    this.record({ name }, object);
  }

  mutated(policy: Policy, { rule, path }: Expression, _outcome: string, object: KubeObject): void {
    this.record({ name: policy.name, rule, source: policy.locate(path) }, object);
  }

  override finished(result: StagedResult): void {
    super.finished(result);
    result.stages = this.stages;
    this.stages = [];
  }

  private record(step: Stage, object: KubeObject): void {
    const isSame = equalJson(this.stages.findLast((each) => each.object)?.object, object);
    this.stages.push(isSame ? step : { ...step, object: cloneJson(object) });
  }
}
