import type {
  PodSpec,
  StatefulSet,
  StatefulSetSpec,
  StatefulSetUpdateStrategy,
  Volume,
} from "../../../api/generated/built-in.js";
import { dns1123LabelErrors } from "../../../api/names.js";
import { podTemplate, podTemplateMetadata } from "../../core/pod/validate/template.js";
import { claimSpec } from "../../shared/claim-spec.js";
import { isZero, ownSelector, runsForever } from "../../shared/replicated-pods.js";
import type { Field } from "../../toolkit/field.js";
import { atMostAll, countOrPercent } from "../../toolkit/numbers.js";

export function validateStatefulSet(set: Field<StatefulSet>): void {
  const { release } = set;
  const spec = set.at("spec");
  // Before, a faulty template or claim showed only when the controller made its first Pod.
  const checksTemplates = release.has("stateful-templates-checked");
  if (!set.isUpdate) {
    statefulSetSpec(spec, checksTemplates);
    if (checksTemplates) spec.at("volumeClaimTemplates").each((claim) => claimSpec(claim.at("spec")));
    if (release.has("stateful-service-name-checked")) spec.at("serviceName").optional().matches(dns1123LabelErrors);
    return;
  }
  statefulSetSpec(spec, checksTemplates && !spec.storedBreaks((stored) => statefulSetSpec(stored, true)));
  fixedFields(spec);
}

function statefulSetSpec(spec: Field<StatefulSetSpec>, withPodSpec: boolean): void {
  spec.at("replicas").atLeast(0);
  spec.at("minReadySeconds").atLeast(0);
  spec.at("ordinals").at("start").atLeast(0);
  const policies = ["OrderedReady", "Parallel"];
  spec.at("podManagementPolicy").must((policy) => policies.includes(policy), "must be 'OrderedReady' or 'Parallel'");
  updateStrategy(spec.at("updateStrategy"));
  for (const moment of ["whenDeleted", "whenScaled"] as const) {
    spec.at("persistentVolumeClaimRetentionPolicy").at(moment).oneOf(["Retain", "Delete"]);
  }
  const template = spec.at("template");
  if (ownSelector(spec, "statefulset")) {
    if (withPodSpec) asControllerCompletesIt(spec);
    else podTemplateMetadata(template);
  }
  runsForever(template, "StatefulSet");
}

function updateStrategy(strategy: Field<StatefulSetUpdateStrategy>): void {
  const { type } = strategy.value;
  const rolling = strategy.at("rollingUpdate");
  if (type === "OnDelete") rolling.invalidIfSet("only allowed for updateStrategy 'RollingUpdate'");
  else if (type !== "RollingUpdate") strategy.at("type").renamed().invalid("must be 'RollingUpdate' or 'OnDelete'");
  else {
    rolling.at("partition").atLeast(0);
    rolling
      .at("maxUnavailable")
      .check(countOrPercent)
      .check(atMostAll)
      .must((amount) => !isZero(amount), "cannot be 0");
  }
}

/** The controller sets the host's names, and puts a volume for each claim first, which moves the others' indexes. */
function asControllerCompletesIt(spec: Field<StatefulSetSpec>): void {
  const template = spec.at("template");
  const written = template.at("spec").at("volumes");
  const claims = new Map<string, Field<Volume>>();
  spec.at("volumeClaimTemplates").each((claim) => {
    const { name = "" } = claim.value.metadata;
    claims.set(name, claim.at("metadata").holding({ name, persistentVolumeClaim: { claimName: name } }));
  });
  const volumes = [...claims.values(), ...written.items().filter(({ value }) => !claims.has(value.name))];
  const unnamed: PodSpec = { ...template.value.spec, hostname: undefined, subdomain: undefined };
  podTemplate(
    template.holding({ ...template.value, spec: unnamed }, template.stored),
    volumes.map((volume, i) => volume.shownAs(written, i)),
  );
}

function fixedFields(spec: Field<StatefulSetSpec>): void {
  const updatable: (keyof StatefulSetSpec)[] = [
    "replicas",
    "ordinals",
    "template",
    "updateStrategy",
    ...(spec.release.has("stateful-history-limit-mutable") ? (["revisionHistoryLimit"] as const) : []),
    "persistentVolumeClaimRetentionPolicy",
    "minReadySeconds",
  ];
  const fixedPart = (all: object = {}) =>
    Object.fromEntries(Object.entries(all).filter(([name]) => !updatable.some((each) => each === name)));
  const fixed = spec.holding(fixedPart(spec.value), fixedPart(spec.stored));
  if (!fixed.changed) return;
  const quoted = updatable.map((name) => `'${name}'`);
  const listed = `${quoted.slice(0, -1).join(", ")} and ${quoted.at(-1)}`;
  fixed.atFirstChange().forbidden(`updates to statefulset spec for fields other than ${listed} are forbidden`);
}
