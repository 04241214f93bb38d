// What the pods that need a node ask of the scheduler.
import type { LabelSelector } from "../../api/generated/built-in.js";
import { type JsonObject, stringifyJson, valueAt } from "../../api/json.js";
import { remembered } from "../../api/memo.js";
import { labelsAt, listAt, textAt } from "../../manifest/fields.js";
import type { Cohort } from "../../scheduling/census.js";
import type { Demand } from "../../scheduling/model.js";
import type { PodReader } from "../../scheduling/reading/pod.js";
import { selectorAt } from "../../scheduling/reading/selectors.js";
import type { DrainAdmission } from "../admission.js";
import type { Inventory } from "../input/inventory.js";
import type { Owner, Pod } from "../model.js";
import { ownSpec, replacementSpec } from "./replacement-spec.js";

export interface Wish {
  readonly demand: Demand;
  /** The node that its spec names, so that no scheduler is asked. */
  readonly nodeName: string | undefined;
  /** The scheduler that it names, if that is not the default one. */
  readonly otherScheduler: string | undefined;
  readonly isGated: boolean;
  readonly claimsDevices: boolean;
}

/** The selector by which the scheduler finds the other pods of the same controller. */
function siblingsOf({ owner, labels }: Pod): LabelSelector | undefined {
  const written = valueAt(owner?.written?.manifest, "spec", "selector");
  if (owner?.kind === "ReplicationController") return { matchLabels: labelsAt(written, "spec.selector") ?? labels };
  if (owner?.kind !== "ReplicaSet" && owner?.kind !== "StatefulSet" && owner?.kind !== "Deployment") return undefined;
  return selectorAt(written, "spec.selector") ?? { matchLabels: labels };
}

/** A DaemonSet's controller chooses the node itself. */
function pinnedTo(node: string, spec: JsonObject): JsonObject {
  const nodeSelectorTerms = [{ matchFields: [{ key: "metadata.name", operator: "In", values: [node] }] }];
  const nodeAffinity = { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } };
  return { ...spec, affinity: { ...(spec.affinity as JsonObject | undefined), nodeAffinity } };
}

/** Each is undefined if the spec is malformed, which is then reported. */
export class Wishes {
  private readonly ofReplacements = new Map<Cohort | Pod, Wish | null>();
  private readonly ofStatefulSets = new Map<Owner, Wish | null>();

  constructor(
    private readonly reader: PodReader,
    private readonly sources: { readonly inventory: Inventory; readonly admission: DrainAdmission },
  ) {}

  /** Of a pod of the input that has no node yet. */
  own(pod: Pod, cohort: Cohort): Wish | undefined {
    return this.read(pod, cohort, () => ownSpec(pod).spec);
  }

  ofReplacement(pod: Pod, cohort: Cohort): Wish | undefined {
    const isPinned = pod.owner?.kind === "DaemonSet" && pod.node !== "";
    const key = isPinned ? pod : cohort;
    let wish = this.ofReplacements.get(key);
    if (wish === undefined) {
      const spec = () => replacementSpec(pod, this.sources);
      wish =
        this.ofSibling(pod, cohort) ??
        this.read(pod, cohort, isPinned ? () => pinnedTo(pod.node, spec()) : spec) ??
        null;
      this.ofReplacements.set(key, wish);
    }
    return wish ?? undefined;
  }

  /** A StatefulSet's running pods differ only in their claims and labels, and few rules read a pod's own labels. */
  private ofSibling(pod: Pod, cohort: Cohort): Wish | undefined {
    const { owner, resident, manifest } = pod;
    if (owner?.kind !== "StatefulSet" || !owner.written || !resident || manifest.kind !== "Pod") return undefined;
    const { spec } = owner.written.manifest;
    const common = remembered(this.ofStatefulSets, owner, () =>
      /(mis)?matchLabelKeys/.test(stringifyJson(spec ?? {}))
        ? null
        : (this.read(pod, cohort, () => replacementSpec(pod, this.sources)) ?? null),
    );
    const { volumes } = resident.footprint;
    return common && common.demand.volumes.length === volumes.length
      ? { ...common, demand: { ...common.demand, cohort, volumes } }
      : undefined;
  }

  private read(pod: Pod, cohort: Cohort, specOf: () => JsonObject): Wish | undefined {
    return this.sources.inventory.attempt(pod.manifest, () => {
      const [spec, { path }] = [specOf(), ownSpec(pod)];
      const scheduler = textAt(spec.schedulerName, `${path}.schedulerName`) || "default-scheduler";
      return {
        demand: this.reader.demand({ spec, path, cohort }, siblingsOf(pod)),
        nodeName: textAt(spec.nodeName, `${path}.nodeName`) || undefined,
        otherScheduler: scheduler === "default-scheduler" ? undefined : scheduler,
        isGated: Boolean(listAt(spec.schedulingGates, `${path}.schedulingGates`)?.length),
        claimsDevices: Boolean(listAt(spec.resourceClaims, `${path}.resourceClaims`)?.length),
      };
    });
  }
}
