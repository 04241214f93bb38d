// Which fields a policy can count on. The answer comes from decoding and defaulting an object that has next to nothing.
import { type Json, type JsonObject, setKey, valueAt } from "../../../api/json.js";
import { takeIn } from "../../../cluster/intake.js";
import { asStored } from "../../../kinds/lifecycle.js";
import type { Release } from "../../../releases/release.js";
import type { Kind } from "../../../schema/kind.js";
import type { Schema } from "../../../schema/schema.js";
import type { Path } from "./shape.js";

type Steps = readonly Path[number][];

/** The ends of paths that the built-in kinds' validation insists on, or that a default plugin fills in. */
const INSISTED_ON = new RegExp(
  `(?:${[
    "[cC]ontainers\\.0\\.image",
    "^ReplicationController\\.spec\\.template",
    "(?<!jobTemplate)\\.spec\\.template\\.metadata\\.labels",
    "^Pod\\.spec\\.(?:serviceAccountName|tolerations|priority)",
    "^PersistentVolumeClaim\\.spec\\.(?:accessModes|resources\\.requests(?:\\.storage)?)",
    "^PersistentVolume\\.spec\\.(?:accessModes|capacity(?:\\.storage)?)",
    "paths\\.0\\.pathType",
  ].join("|")})$`,
);

function skeleton(steps: Steps): Json {
  const [step, ...rest] = steps;
  if (step === undefined) return {};
  if (typeof step === "number") return [skeleton(rest)];
  const holder: JsonObject = {};
  setKey(holder, step, skeleton(rest));
  return holder;
}

/** Whether every object of the kind that has `owner`, at the end of `steps`, has `field` in it too. */
export function isAlwaysSet(kind: Kind, steps: Steps, owner: Schema, field: string, release: Release): boolean {
  const required = owner.source?.required;
  if (Array.isArray(required) && required.includes(field)) return true;
  // Few CRDs say that they need a `spec`, and fewer objects lack one.
  if (steps.length === 0 && field === "spec") return true;
  if (kind.origin === "built-in" && INSISTED_ON.test([kind.kind, ...steps, field].join("."))) return true;

  const least = { apiVersion: kind.apiVersion, kind: kind.kind, ...(skeleton(steps) as JsonObject) };
  const intake = takeIn(kind, least, { release, namespace: "default", lenient: true });
  if (intake.refusal) return true;
  if (kind.resource !== "" || steps[0] === "metadata") intake.object.metadata.name = "any";
  const object = kind.resource === "" ? intake.object : asStored(kind, intake.object, release);
  return valueAt(object, ...steps, field) !== undefined;
}
