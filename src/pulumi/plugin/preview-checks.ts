import { type FieldError, formatFieldError, formatPath, stepsOf } from "../../api/field-error.js";
import { isObject, type Json, type JsonObject, valueAt } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { applyDefaults, prepare, validate } from "../../kinds/lifecycle.js";
import { NEWEST } from "../../releases/release.js";
import { decode, nearMissOf } from "../../schema/decode.js";
import type { ResourceType } from "../resource-type.js";
import { STAND_IN_TEXT, schemaAt, type Steps, startsWith, UNKNOWN, unknownPaths, withStandIns } from "../unknowns.js";
import type { Failure } from "./failure.js";
import { kindOf, policyCatalog } from "./kinds.js";

const ANY_VALUE = "dyn(0)";

/** What the server would refuse in these inputs, whatever their unknowns turn out to be and whatever a Patch leaves out. */
export function previewChecks(type: ResourceType, inputs: JsonObject): Failure[] {
  const kind = kindOf(type);
  const decoded = decode(kind, withStandIns(inputs, kind.schema));
  if (decoded.refusal) {
    const { causes = [], message } = decoded.refusal;
    return causes.length > 0 ? causes.map(asFailure) : [{ path: [], reason: message }];
  }
  const misspelt = decoded.unknownFields.map((path) => {
    const nearMiss = nearMissOf(kind, path);
    return { path: stepsOf(path), reason: `unknown field${nearMiss ? `; did you mean ${nearMiss}?` : ""}` };
  });

  const { object } = decoded;
  const unknowns = unknownPaths(inputs);
  const addedVariables = type.kind.endsWith("AdmissionPolicy") ? declareWhatIsNotStated(object, inputs, type.patch) : 0;
  const context = { release: NEWEST, subresource: "", catalog: policyCatalog() };
  applyDefaults(kind, object, context.release);
  prepare(kind, object, context);

  // An unknown list or object may hold what seems to be missing elsewhere.
  const partial = type.patch || unknowns.some((path) => /object|array/.test(schemaAt(kind.schema, path)?.type ?? ""));
  const errors = validate(kind, object, context)
    .map((error) => shiftVariables(error, addedVariables))
    .filter((error) => !unknowns.some((unknown) => overlap(unknown, stepsOf(error.path))))
    // The server reports a few values at a path that is not theirs.
    .filter((error) => unknowns.length === 0 || error.value !== STAND_IN_TEXT)
    .filter((error) => !partial || isAboutStatedValue(error, inputs));
  return [...misspelt, ...errors.map(asFailure)];
}

function asFailure(error: FieldError): Failure {
  const reason = formatFieldError(error).slice(`${formatPath(error.path) || "<nil>"}: `.length);
  return { path: stepsOf(error.path), reason };
}

function overlap(left: Steps, right: Steps): boolean {
  return startsWith(left, right) || startsWith(right, left);
}

function isAboutStatedValue({ type, path }: FieldError, inputs: JsonObject): boolean {
  const value = valueAt(inputs, ...stepsOf(path));
  return value !== undefined && !(type === "Required value" && typeof value === "object");
}

/**
 * Lets a policy's expressions compile where they use params or variables that are unknown, or that another manager
 * may have set. Returns how many variables it put before the stated ones.
 */
function declareWhatIsNotStated(object: KubeObject, inputs: JsonObject, patch: boolean): number {
  const { spec } = object;
  if (!isObject(spec)) return 0;
  if (patch) spec.paramKind ??= { apiVersion: "v1", kind: "ConfigMap" };

  const variables = Array.isArray(spec.variables) ? spec.variables.filter(isObject) : [];
  const stated = valueAt(inputs, "spec", "variables");
  variables.forEach((variable, index) => {
    const expression = valueAt(stated, index, "expression");
    if (expression === UNKNOWN || (expression === undefined && (patch || valueAt(stated, index) === UNKNOWN))) {
      variable.expression = ANY_VALUE;
    }
  });
  if (!patch && unknownPaths(stated).every((path) => path.at(-1) === "expression")) return 0;

  const used = Array.from(
    JSON.stringify(inputs.spec ?? "").matchAll(/variables\.\??([A-Za-z_]\w*)/g),
    ([, name = ""]) => name,
  );
  const missing = [...new Set(used)].filter((name) => !variables.some((variable) => variable.name === name));
  if (missing.length > 0)
    spec.variables = [...missing.map((name): Json => ({ name, expression: ANY_VALUE })), ...variables];
  return missing.length;
}

function shiftVariables(error: FieldError, added: number): FieldError {
  const [, field, index] = error.path;
  return field === "variables" && typeof index === "number"
    ? { ...error, path: error.path.with(2, index - added) }
    : error;
}
