import { stringifyJson } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { UsageError } from "../../src/api/usage-error.js";
import type { EvalReport } from "../../src/authoring/evaluate.js";
import { COST_LIMIT } from "../../src/cel/environment.js";
import { POLICY_KINDS } from "../../src/cluster/policy-kinds.js";
import { runEval } from "../../src/run/evaluate.js";
import type { Workspace } from "../state/workspace.js";
import { earlierOf, hostOf, labelOf, manifestsOf, settingsOf } from "./run.js";

export interface Evaluation {
  /** What can be chosen as `object` and as `params`, and what was. */
  readonly objects: readonly string[];
  readonly paramObjects: readonly string[];
  readonly object: string;
  readonly params: string;
  readonly isUpdate: boolean;
  readonly costLimit: number;
  readonly report?: EvalReport;
  /** Why there is no report: the expression does not compile, or the object does not decode. */
  readonly refusal?: string;
}

/** The first manifest stands in for one that is not there. */
export function subjectsOf(workspace: Workspace): Partial<Record<"object" | "oldObject" | "params", Manifest>> {
  const objects = manifestsOf(workspace, "manifests");
  const object = objects.find((each) => labelOf(each) === workspace.object) ?? objects[0];
  return {
    object,
    oldObject: object && earlierOf(object, manifestsOf(workspace, "previous")),
    params: manifestsOf(workspace, "policies").find((each) => labelOf(each) === workspace.params),
  };
}

export async function evaluate(workspace: Workspace): Promise<Evaluation> {
  const subjects = subjectsOf(workspace);
  const { object, oldObject, params } = subjects;
  const labels = (manifests: Manifest[]) => [...new Set(manifests.map(labelOf))];
  const choices = {
    objects: labels(manifestsOf(workspace, "manifests")),
    paramObjects: labels(manifestsOf(workspace, "policies").filter(({ kind }) => !POLICY_KINDS.has(kind))),
    object: object ? labelOf(object) : "",
    params: params ? labelOf(params) : "",
    isUpdate: oldObject !== undefined,
    costLimit: COST_LIMIT,
  };
  if (workspace.expression.trim() === "") return choices;

  // The command takes each from a file of its own.
  const files = Object.fromEntries(
    Object.entries(subjects).map(([name, each]) => [`<${name}>`, stringifyJson(each ?? null)]),
  );
  const settings = settingsOf(workspace);
  try {
    const report = await runEval(
      {
        ...settings,
        expression: workspace.expression,
        policies: [...(settings.policies ?? []), ...(settings.paths ?? [])],
        paths: object ? ["<object>"] : [],
        oldObject: oldObject && "<oldObject>",
        params: params && "<params>",
      },
      hostOf(workspace, files),
    );
    return { ...choices, report };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { ...choices, refusal: error.message.replace(/^<(object|params)>:\d+: /, "$1: ") };
  }
}
