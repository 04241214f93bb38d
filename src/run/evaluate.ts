import { createControlPlane } from "../admission/control-plane.js";
import type { Manifest } from "../api/manifest.js";
import { UsageError } from "../api/usage-error.js";
import { createEvaluator, type EvalReport, type Evaluated } from "../authoring/evaluate.js";
import { concealer, secretValuesOf } from "../report/secrets.js";
import type { Host } from "../sources/host.js";
import { loadManifests } from "../sources/manifests.js";
import { type Reading, startReading } from "../sources/reading.js";
import { withSchemas } from "./schemas.js";
import { hasInput, type RunSettings } from "./settings.js";

export interface EvalSettings extends RunSettings {
  expression: string;
  /** A file with one manifest, which makes the request an update. */
  oldObject?: string;
  /** A file with one manifest. */
  params?: string;
}

/** `kadmit eval`, whose `-f` is `paths`. */
export async function runEval(settings: EvalSettings, host: Host): Promise<EvalReport> {
  const reading = startReading(host);
  const { log } = reading;
  const objects = await loadManifests(settings.paths ?? [], settings, reading);
  const state = await loadManifests(settings.policies ?? [], { exclude: settings.exclude }, reading);
  const oldObject = await loadOne("--old-object", settings.oldObject, reading);
  const params = await loadOne("--params", settings.params, reading);
  const engine = createControlPlane(state, withSchemas(settings, reading)).open({ checked: objects });
  const evaluator = createEvaluator(settings.expression, engine);

  const errors = [...log.errors, ...engine.errors];
  const hasObjects = hasInput(settings);
  if (hasObjects && objects.length === 0 && errors.length === 0) errors.push({ message: "-f holds no manifest" });
  if (oldObject && !hasObjects) throw new UsageError("--old-object needs the new object too, under -f");
  const results = (errors.length > 0 ? [] : hasObjects ? objects : [undefined]).map((object) => {
    const secrets = settings.showObjects
      ? []
      : [object, oldObject, params].flatMap((each) => (each ? secretValuesOf(each) : []));
    return concealed(evaluator({ object, oldObject, params }), concealer(secrets));
  });
  return { kubeVersion: engine.kubeVersion, results, notes: log.notes, errors };
}

async function loadOne(flag: string, path: string | undefined, reading: Reading): Promise<Manifest | undefined> {
  if (path === undefined) return undefined;
  const { errors } = reading.log;
  const known = errors.length;
  const found = await loadManifests([path], {}, reading);
  if (found.length !== 1 && errors.length === known)
    throw new UsageError(`${flag} takes one manifest, and ${path} holds ${found.length}`);
  return found[0];
}

function concealed(result: Evaluated, conceal: (text: string) => string): Evaluated {
  const text = result.text && conceal(result.text);
  return {
    ...result,
    text,
    value: text === result.text ? result.value : undefined,
    error: result.error && conceal(result.error),
  };
}
