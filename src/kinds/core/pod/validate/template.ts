import type { PodTemplateSpec, Volume } from "../../../../api/generated/built-in.js";
import type { Field } from "../../../toolkit/field.js";
import { annotations, labels } from "../../../toolkit/labels.js";
import { podAnnotations } from "./annotations.js";
import { profilesAgree } from "./profiles.js";
import { type PodScope, scopeOf } from "./scope.js";
import { podSpec } from "./spec.js";

/** `ownVolumes` stand in for those of the spec, where a controller will add to them. */
export function podTemplate(template: Field<PodTemplateSpec>, ownVolumes?: readonly Field<Volume>[]): void {
  const scope = scopeOf(template.at("spec"));
  podTemplateMetadata(template, scope);
  podSpec(scope, ownVolumes);
  profilesAgree(template.value.metadata.annotations, scope);
  scope.spec.at("ephemeralContainers").absent("ephemeral containers not allowed in pod template");
}

/** Kubernetes oddity: the paths leave `metadata` out. */
export function podTemplateMetadata(
  template: Field<PodTemplateSpec>,
  scope: PodScope = scopeOf(template.at("spec")),
): void {
  const metadata = template.at("metadata").renamed();
  metadata.at("labels").check(labels);
  metadata.at("annotations").check(annotations).check(podAnnotations, scope);
}
