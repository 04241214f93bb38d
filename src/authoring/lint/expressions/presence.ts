// Which fields a policy can count on. The answer comes from decoding, defaulting and validating an object that has next
// to nothing.
import type { FieldError } from "../../../api/field-error.js";
import { isObject, type Json, type JsonObject, setKey, valueAt } from "../../../api/json.js";
import type { KubeObject } from "../../../api/manifest.js";
import { remembered } from "../../../api/memo.js";
import { takeIn } from "../../../cluster/intake.js";
import type { Store } from "../../../cluster/store.js";
import { asStored, validate } from "../../../kinds/lifecycle.js";
import type { Kind } from "../../../schema/kind.js";
import type { Schema } from "../../../schema/schema.js";
import type { Path } from "./shape.js";

type Steps = readonly Path[number][];
type Setting = { readonly steps: Steps; readonly value: Json };
type Cluster = Pick<Store, "release" | "catalog">;

/** Does every object of the kind that has `owner`, at the end of `steps`, have `field` in it too? */
export interface Question {
  readonly kind: Kind;
  readonly steps: Steps;
  readonly owner: Schema;
  readonly field: string;
  /** What is known of the object's other fields, such as its `type`. */
  readonly values: readonly Setting[];
}

/** The ends of paths that a default plugin fills in, or that validation insists on under another field's name. */
const INSISTED_ON = new RegExp(
  `(?:${[
    "[cC]ontainers\\.0\\.image",
    "^ReplicationController\\.spec\\.template",
    "(?<!jobTemplate)\\.spec\\.template\\.metadata\\.labels",
    "^Pod\\.spec\\.(?:serviceAccountName|tolerations|priority)",
    "^PersistentVolumeClaim\\.spec\\.(?:accessModes|resources\\.requests(?:\\.storage)?)",
    "^PersistentVolume\\.spec\\.(?:accessModes|capacity(?:\\.storage)?)",
    "paths\\.0\\.pathType",
    "dnsConfig\\.options\\.0\\.name",
  ].join("|")})$`,
);

const answers = new WeakMap<Kind, Map<string, boolean>>();

export function isAlwaysSet(question: Question, cluster: Cluster): boolean {
  const { kind, steps, field } = question;
  // Only a value on the way to the field is sure to be about the same item.
  const values = question.values.filter(
    (each) => each.steps.slice(0, -1).every((step, i) => step === steps[i]) && each.steps[steps.length] !== field,
  );
  const known = remembered(answers, kind, () => new Map());
  const key = JSON.stringify([cluster.release.key, steps, field, values]);
  return remembered(known, key, () => answer({ ...question, values }, cluster));
}

function answer(question: Question, cluster: Cluster): boolean {
  const { kind, steps, owner, field } = question;
  const required = owner.source?.required;
  if (Array.isArray(required) && required.includes(field)) return true;
  // Few CRDs say that they need a `spec`, and fewer objects lack one.
  if (steps.length === 0 && field === "spec") return true;
  if (kind.origin === "built-in" && INSISTED_ON.test([kind.kind, ...steps, field].join("."))) return true;

  const object = leastObject(question, [], cluster);
  if (!object) return question.values.length === 0 || answer({ ...question, values: [] }, cluster);
  if (valueAt(object, ...steps, field) !== undefined) return true;
  return kind.origin === "built-in" && steps[0] !== "metadata" && isRequired(question, object, cluster);
}

function withSetting(holder: Json | undefined, [step, ...rest]: Steps, value: Json): Json {
  if (step === undefined) return holder ?? value;
  if (typeof step === "number") return [withSetting(Array.isArray(holder) ? holder[0] : undefined, rest, value)];
  const copy: JsonObject = isObject(holder) ? { ...holder } : {};
  setKey(copy, step, withSetting(valueAt(copy, step), rest, value));
  return copy;
}

/** Undefined if it does not decode. */
function leastObject(
  { kind, steps, values }: Question,
  more: readonly Setting[],
  { release }: Cluster,
): KubeObject | undefined {
  const settings = [...values, ...more, { steps, value: {} }];
  const content = settings.reduce<Json>((holder, each) => withSetting(holder, each.steps, each.value), {});
  const least = { ...(content as JsonObject), apiVersion: kind.apiVersion, kind: kind.kind };
  const intake = takeIn(kind, least, { release, namespace: "default", lenient: true });
  if (intake.refusal) return undefined;
  if (kind.resource !== "" || steps[0] === "metadata") intake.object.metadata.name = "any";
  return kind.resource === "" ? intake.object : asStored(kind, intake.object, release);
}

/** Whether validation misses the field, whatever one of the fields beside it says. */
function isRequired(question: Question, least: KubeObject, cluster: Cluster): boolean {
  const { kind, steps, owner, field, values } = question;
  const errorsOf = (object: KubeObject): FieldError[] =>
    validate(kind, object, { release: cluster.release, catalog: cluster.catalog, subresource: "" });
  function errorsUnder(errors: readonly FieldError[], name: string): FieldError[] {
    return errors.filter(({ path, realPath = path }) =>
      [...steps, name].every((wanted, i) => {
        const step = realPath[i];
        return (typeof step === "object" ? step.key : step) === wanted;
      }),
    );
  }
  const misses = (errors: readonly FieldError[]): boolean => errorsUnder(errors, field).length > 0;
  const asItIs = errorsOf(least);
  if (!misses(asItIs)) return false;

  function excuses(name: string, value: Json): boolean {
    const object = leastObject(question, [{ steps: [...steps, name], value }], cluster);
    const errors = object ? errorsOf(object) : [];
    const own = errorsUnder(errors, name).find(({ path }) => path.length === steps.length + 1);
    if (own?.type === "Unsupported value") {
      const supported = own.detail?.match(/(?<=")[\w-]+(?=")/g) ?? [];
      return value === ANY_TEXT && supported.some((each) => excuses(name, each));
    }
    const isRuledOut =
      value === NO_ADDRESS ? errors.length >= asItIs.length : own && (own.type === "Forbidden" || Array.isArray(value));
    return object !== undefined && !isRuledOut && !misses(errors);
  }
  const isFixed = (name: string) => values.some((each) => each.steps.join() === [...steps, name].join());
  return ![...(owner.properties ?? [])].some(
    ([name, schema]) => name !== field && !isFixed(name) && samplesOf(schema).some((value) => excuses(name, value)),
  );
}

const ANY_TEXT = "any";
/** A headless Service needs no ports, and no error lists this value. */
const NO_ADDRESS = "None";

function samplesOf({ type, items, values }: Schema): Json[] {
  if (items)
    return samplesOf(items)
      .slice(0, 1)
      .map((item) => [item]);
  if (values)
    return samplesOf(values)
      .slice(0, 1)
      .map((value) => ({ any: value }));
  if (type === "string") return [ANY_TEXT, NO_ADDRESS];
  return [type === "boolean" ? true : type === "object" ? {} : 1];
}
