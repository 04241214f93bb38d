import { type FieldPath, formatPath } from "../../api/field-error.js";
import { cloneJson, equalJson, isObject, type Json, valueAt } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import type { Finding } from "../../api/result.js";

/** A list's item is followed by its name where it has one, since a mutation may move it. */
export type Route = readonly (string | { readonly index: number; readonly name?: string })[];

export function pathOf(route: Route): FieldPath {
  return route.map((step) => (typeof step !== "string" ? step.index : /^[\w-]+$/.test(step) ? step : { key: step }));
}

function follow(root: Json | undefined, route: Route): Json | undefined {
  return route.reduce((value, step) => {
    if (typeof step === "string") return valueAt(value, step);
    if (step.name === undefined || !Array.isArray(value)) return valueAt(value, step.index);
    return value.find((item) => isObject(item) && item.name === step.name);
  }, root);
}

const STEP_NAMES = new Map([
  ["defaults", "a default"],
  ["preparation", "the API server"],
]);

/** The object after each step of one request, to tell which step set a value. */
export class History {
  private readonly stages: { step: string; object: KubeObject }[] = [];

  record(step: string, object: KubeObject): void {
    if (!equalJson(this.stages.at(-1)?.object, object)) this.stages.push({ step, object: cloneJson(object) });
  }

  /** Who last changed the value at `route`, if anyone did after decoding. */
  setterOf(route: Route, findings: readonly Finding[]): string | undefined {
    const values = this.stages.map(({ object }) => follow(object, route));
    // A map or list that the manifest has is the manifest's, whatever was added to it.
    if (typeof values[0] === "object" && typeof values.at(-1) === "object") return undefined;
    const step = this.stages[values.findLastIndex((value, i) => i > 0 && !equalJson(value, values[i - 1]))]?.step;
    if (step === undefined) return undefined;
    const path = formatPath(pathOf(route));
    const mutation = findings.findLast(
      ({ plugin, changes }) =>
        (plugin === step || (step === "MutatingAdmissionWebhook" && plugin === "Kyverno")) &&
        changes?.some((change) => path.startsWith(change.path) || change.path.startsWith(path)),
    );
    return mutation?.policy ? `${mutation.plugin} ${mutation.policy}` : (STEP_NAMES.get(step) ?? `the ${step} plugin`);
  }
}
