// The rules of the kinds that keep Pods running: their selector, and the template that it must match.
import type { LabelSelector, PodTemplateSpec } from "../../api/generated/built-in.js";
import { isEmptySelector, matchesSelector } from "../../api/label-selector.js";
import { podTemplate } from "../core/pod/validate/template.js";
import type { Field } from "../toolkit/field.js";
import { labelSelector, selectorValues } from "../toolkit/labels.js";
import { percentOf } from "../toolkit/numbers.js";

interface Selecting {
  selector?: LabelSelector;
  template: PodTemplateSpec;
}

/** False if the selector cannot be read, and then the server does not look at the template at all. */
export function ownSelector(spec: Field<Selecting>, noun: string): boolean {
  const selector = spec.at("selector");
  const known = spec.errorCount;
  const checksValues = spec.release.has("selector-values-checked");
  selector.check(labelSelector, !checksValues);
  const isReadable = spec.errorCount === known && (checksValues || !selector.breaks(selectorValues));
  selector.required().must((each) => !isEmptySelector(each), `empty selector is invalid for ${noun}`);
  if (isReadable) selectsTemplate(spec.at("template"), selector.value);
  else selector.invalid("invalid label selector");
  return isReadable;
}

/** No selector at all matches nothing. */
export function selectsTemplate(template: Field<PodTemplateSpec>, selector: LabelSelector | undefined): void {
  const labels = template.at("metadata").at("labels");
  if (!selector || !matchesSelector(selector, labels.value))
    labels.invalid("`selector` does not match template `labels`");
}

/** Such Pods never finish. */
export function runsForever(template: Field<PodTemplateSpec>, kind: string): void {
  const spec = template.at("spec");
  spec.at("restartPolicy").oneOf(["Always"]);
  spec.at("activeDeadlineSeconds").absent(`activeDeadlineSeconds in ${kind} is not Supported`);
}

/** For a template of which several Pods run at once. */
export function sharedDisks(template: Field<PodTemplateSpec>): void {
  if (template.release.has("SkipReadOnlyValidationGCE")) return;
  template
    .at("spec")
    .at("volumes")
    .each((volume) => {
      const disk = volume.at("gcePersistentDisk");
      const detail =
        "must be true for replicated pods > 1; GCE PD can only be mounted on multiple machines if it is read-only";
      if (disk.value && !disk.value.readOnly) disk.at("readOnly").invalid(detail, false);
    });
}

/** What a Deployment and a ReplicaSet have in common. */
export function replicaSetSpec(spec: Field<Selecting & { replicas?: number; minReadySeconds?: number }>): void {
  spec.at("replicas").atLeast(0);
  spec.at("minReadySeconds").atLeast(0);
  if (ownSelector(spec, "deployment")) {
    const template = spec.at("template").check(podTemplate).check(runsForever, "ReplicaSet");
    if ((spec.value.replicas ?? 1) > 1) sharedDisks(template);
  }
  spec.at("selector").immutable();
}

/** Kubernetes oddity: a text that is no percentage counts as the integer that it spells, or as zero. */
export function isZero(amount: number | string = 0): boolean {
  if (typeof amount === "number") return amount === 0;
  return (percentOf(amount) ?? (/^[+-]?\d+$/.test(amount) ? Number(amount) : 0)) === 0;
}
