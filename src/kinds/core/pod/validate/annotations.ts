// The annotations that mean something on a Pod or a template.
import type { Toleration } from "../../../../api/generated/built-in.js";
import { isObject } from "../../../../api/json.js";
import type { Labels } from "../../../../api/label-selector.js";
import { APP_ARMOR_PREFIX } from "../../../../api/security-profiles.js";
import { tolerations } from "../../../shared/tolerations.js";
import type { Field } from "../../../toolkit/field.js";
import { profileAnnotations } from "./profiles.js";
import { MIRROR_ANNOTATION, type PodScope } from "./scope.js";

const TOLERATIONS = "scheduler.alpha.kubernetes.io/tolerations";
const DELETION_COST = "controller.kubernetes.io/pod-deletion-cost";

export function podAnnotations(annotations: Field<Labels>, scope: PodScope): void {
  const onNode = scope.spec.value.nodeName !== undefined;
  annotations.key(MIRROR_ANNOTATION).must(() => onNode, "must set spec.nodeName if mirror pod annotation is set");
  annotations.key(TOLERATIONS).optional().check(tolerationsAnnotation);
  if (annotations.release.has("PodDeletionCost")) annotations.key(DELETION_COST).ratchet(deletionCost);
  profileAnnotations(annotations, scope);
}

function deletionCost(cost: Field<string>): void {
  const isInt32 = (text: string) => /^(?:0|-\d+|[1-9]\d*)$/.test(text) && (Number(text) | 0) === Number(text);
  cost.must(isInt32, "must be a 32bit integer");
}

function tolerationsAnnotation(annotation: Field<string>): void {
  const parsed = parseTolerations(annotation.value);
  if (parsed) tolerations(annotation.holding(parsed).renamed(TOLERATIONS));
  else annotation.renamed().invalid("must be a list of tolerations in JSON", TOLERATIONS);
}

/** As Go reads JSON into its structs: names in any case, and null or "" for what is absent. */
function parseTolerations(text: string): Toleration[] | undefined {
  let items: unknown;
  try {
    items = JSON.parse(text) ?? [];
  } catch {
    return undefined;
  }
  if (!Array.isArray(items) || !items.every((item) => item === null || isObject(item))) return undefined;
  const parsed: Toleration[] = [];
  for (const item of items) {
    const toleration: Toleration = {};
    for (const [written, value] of Object.entries(item ?? {}).filter(([, each]) => each !== null)) {
      const name = (["key", "operator", "value", "effect"] as const).find((each) => each === written.toLowerCase());
      if (name) {
        if (typeof value !== "string") return undefined;
        toleration[name] = value || undefined;
      } else if (written.toLowerCase() === "tolerationseconds") {
        if (typeof value !== "number" || !Number.isInteger(value)) return undefined;
        toleration.tolerationSeconds = value;
      }
    }
    parsed.push(toleration);
  }
  return parsed;
}

/** Some are fixed for the life of a Pod. */
export function fixedAnnotations(annotations: Field<Labels | undefined>): void {
  for (const key of Object.keys({ ...annotations.stored, ...annotations.value })) {
    const isAppArmor = key.startsWith(APP_ARMOR_PREFIX);
    const annotation = annotations.key(key);
    if (!(isAppArmor || key === MIRROR_ANNOTATION) || !annotation.changed) continue;
    const verb = annotation.stored === undefined ? "add" : "remove or update";
    annotation.forbidden(`may not ${verb} ${isAppArmor ? "AppArmor annotations" : "mirror pod annotation"}`);
  }
}
