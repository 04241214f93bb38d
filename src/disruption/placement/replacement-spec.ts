// The spec of a pod's replacement: its controller's template as it is admitted today, and what the input cannot tell.
import { getKey, isObject, type JsonObject, valueAt } from "../../api/json.js";
import { podTemplatePath } from "../../api/pod.js";
import { mapAt, mapsAt } from "../../manifest/fields.js";
import type { DrainAdmission } from "../admission.js";
import type { Inventory } from "../input/inventory.js";
import type { Pod } from "../model.js";
import type { DrainKind } from "../reads.js";

type Sources = { readonly inventory: Inventory; readonly admission: DrainAdmission };

const CONTAINER_LISTS = ["initContainers", "containers"] as const;

const listOf = (spec: JsonObject, field: string): readonly JsonObject[] => mapsAt(spec[field], `spec.${field}`) ?? [];

/** The spec of the pod itself or, if it is only assumed, of its workload's template. */
export function ownSpec({ manifest }: Pod): { spec: JsonObject; path: string } {
  if (manifest.kind === "Pod") return { spec: mapAt(manifest.spec, "spec") ?? {}, path: "spec" };
  const steps = [...(podTemplatePath(manifest) ?? ["spec", "template"]), "spec"];
  const path = steps.join(".");
  return { spec: mapAt(valueAt(manifest, ...steps), path) ?? {}, path };
}

export function replacementSpec(pod: Pod, sources: Sources): JsonObject {
  const { owner, manifest } = pod;
  const { nodeName, ...own } = ownSpec(pod).spec;
  const isReal = manifest.kind === "Pod";
  const steps = owner?.written && podTemplatePath(owner.written.manifest);
  if (!owner || (isReal && (!steps || owner.kind === "DaemonSet"))) return own;
  const template = steps && valueAt(owner.written?.manifest, ...steps, "spec");
  const made = sources.admission.replacementSpec(pod, owner, isObject(template) ? template : undefined) ?? own;
  if (owner.kind === "DaemonSet") return { ...made, affinity: own.affinity };
  const spec = owner.kind === "StatefulSet" ? { ...made, volumes: volumesOfOrdinal(made, pod) } : made;
  return isReal
    ? { ...spec, ...containersAsRun(spec, own, pod, sources), ...fromUnseenAdmission(spec, own, sources) }
    : spec;
}

/** A StatefulSet's pod gets back the claims that bear its own name. */
function volumesOfOrdinal(made: JsonObject, { owner, name }: Pod): JsonObject[] {
  const templates = mapsAt(
    valueAt(owner?.written?.manifest, "spec", "volumeClaimTemplates"),
    "spec.volumeClaimTemplates",
  );
  const claimed = (templates ?? []).map((template) => String(valueAt(template, "metadata", "name")));
  return [
    ...listOf(made, "volumes").filter((volume) => !claimed.includes(String(volume.name))),
    ...claimed.map((claim) => ({ name: claim, persistentVolumeClaim: { claimName: `${claim}-${name}` } })),
  ];
}

/** A container that was injected will be again. So will the requests that an autoscaler or an unseen LimitRange set. */
function containersAsRun(
  made: JsonObject,
  own: JsonObject,
  { manifest, namespace }: Pod,
  { inventory }: Sources,
): JsonObject {
  const { cluster } = inventory.engine;
  const annotations = manifest.metadata?.annotations;
  const hadDefaults = getKey(annotations, "kubernetes.io/limit-ranger") !== undefined;
  const wasResized =
    getKey(annotations, "vpaUpdates") !== undefined ||
    (hadDefaults && !cluster.complete && cluster.list("LimitRange", namespace).length === 0);
  const lists: JsonObject = {};
  for (const field of CONTAINER_LISTS) {
    const [planned, running] = [listOf(made, field), listOf(own, field)];
    const asPlanned = (container: JsonObject) => planned.find(({ name }) => name === container.name);
    // If a planned container is not running, the template has changed, and what else runs may have been dropped from it.
    if (running.filter(asPlanned).length < planned.length) return {};
    lists[field] = running.map((container) => (wasResized ? container : (asPlanned(container) ?? container)));
  }
  return lists;
}

/** What the running pod got from a class that is not in the input, from a webhook, or for an extended resource. */
function fromUnseenAdmission(made: JsonObject, own: JsonObject, { inventory, admission }: Sources): JsonObject {
  const isUnseen = (field: string, groupKind: DrainKind): boolean => {
    const name = own[field];
    return (
      typeof name === "string" && (made[field] ?? name) === name && !inventory.readOne(groupKind, "", name, () => true)
    );
  };
  const lacksRuntime = isUnseen("runtimeClassName", "RuntimeClass.node.k8s.io");
  const wasSteered = lacksRuntime || admission.podsMayBeMutated;
  const isForResource = ({ key }: JsonObject): boolean =>
    listOf(own, "containers").some((container) => valueAt(container, "resources", "limits", String(key)) !== undefined);
  const selectors = [own.nodeSelector, made.nodeSelector].filter(isObject);
  return {
    ...(isUnseen("priorityClassName", "PriorityClass.scheduling.k8s.io") && {
      priority: own.priority,
      preemptionPolicy: own.preemptionPolicy,
    }),
    ...(lacksRuntime && { overhead: own.overhead }),
    ...(wasSteered && selectors.length > 0 && { nodeSelector: Object.fromEntries(selectors.flatMap(Object.entries)) }),
    tolerations: [
      ...listOf(made, "tolerations"),
      ...listOf(own, "tolerations").filter((each) => wasSteered || isForResource(each)),
    ],
  };
}
