// The two plugins that hold a Pod's resize against its Node.
import type { Node, Pod, PodSpec } from "../../api/generated/built-in.js";
import { equalJson } from "../../api/json.js";
import { noteWith } from "../../api/notes/catalogue.js";
import { addQuantities, compareQuantities, type Quantity, roundUpQuantity } from "../../api/quantity.js";
import type { Refusal } from "../../api/refusal.js";
import { goQuote } from "../../api/text.js";
import { containerTotals } from "../../kinds/core/pod/resources.js";
import { amountOf } from "../../kinds/shared/resource-list.js";
import type { Plugin, Review } from "../plugin.js";
import { refuse } from "./request.js";

/** So few requests are resizes that a running cluster is not asked for its Nodes. */
const READS: Plugin["reads"] = [{ groupKind: "Node", for: [], existing: true }];

/** The spec of a Pod on a Node, before and after a resize that changes it. */
function resizeOf({ kind, subresource, object, oldObject }: Review): { old: PodSpec; spec: PodSpec } | undefined {
  if (kind.groupKind !== "Pod" || subresource !== "resize" || !object || !oldObject) return undefined;
  const [{ spec }, { spec: old }] = [object as Pod, oldObject as Pod];
  return spec.nodeName && object.metadata.generation !== oldObject.metadata.generation ? { old, spec } : undefined;
}

function heldAgainstNode(
  review: Review,
  name: string,
  faultOf: (node: Node) => string | undefined,
): Refusal | undefined {
  const node = review.cluster.get<Node>("Node", "", name);
  const fault = node && faultOf(node);
  if (!node) {
    const message = `Node ${name} was assumed to exist, and to have the room and the features for this resize; supply it with -p`;
    review.note(noteWith("node-assumed", message, { unchecked: true }));
  }
  return fault ? refuse(review, fault) : undefined;
}

function inUnits(quantity: Quantity, unit: number): bigint {
  const { digits, scale } = roundUpQuantity(quantity, unit);
  return digits * 10n ** BigInt(Math.min(scale - unit, 30));
}

function shortages(spec: PodSpec, { status }: Node): string[] {
  const totals = containerTotals(spec, "requests");
  return Object.entries({ cpu: -3, memory: 0 }).flatMap(([name, unit]) => {
    const own = spec.resources?.requests?.[name];
    const needed = (own === undefined ? totals.get(name) : amountOf(own)) ?? amountOf("0");
    const requested = addQuantities(needed, amountOf(spec.overhead?.[name] ?? "0"));
    const allocatable = amountOf(status.allocatable?.[name] ?? "0");
    if (compareQuantities(requested, allocatable) <= 0) return [];
    return `${name}, requested: ${inUnits(requested, unit)}, allocatable: ${inUnits(allocatable, unit)}`;
  });
}

export const podResizeValidator: Plugin = {
  name: "PodResizeValidator",
  reads: READS,
  validate(review) {
    const { spec } = resizeOf(review) ?? {};
    if (!spec?.nodeName || !review.cluster.release.has("resize-must-fit-node")) return undefined;
    const { nodeName } = spec;
    return heldAgainstNode(review, nodeName, (node) => {
      const system = node.metadata.labels?.["kubernetes.io/os"] ?? "linux";
      if (system !== "linux") {
        return `pod resize is only supported on linux nodes, node ${goQuote(nodeName)} is ${goQuote(system)}`;
      }
      const lacking = shortages(spec, node).join("; ");
      return lacking && `node didn't have enough allocatable resources: ${lacking}`;
    });
  },
};

const initResources = ({ initContainers = [] }: PodSpec) =>
  initContainers.flatMap(({ restartPolicy, resources }) => (restartPolicy === "Always" ? [] : resources));

export const nodeDeclaredFeatureValidator: Plugin = {
  name: "NodeDeclaredFeatureValidator",
  reads: READS,
  validate(review) {
    const resize = resizeOf(review);
    if (!resize || !review.cluster.release.has("NodeDeclaredFeatures")) return undefined;
    const { old, spec } = resize;
    const { nodeName = "" } = spec;
    const needed = [
      ...(equalJson(old.resources, spec.resources) ? [] : ["InPlacePodLevelResourcesVerticalScaling"]),
      ...(equalJson(initResources(old), initResources(spec)) ? [] : ["InPlacePodVerticalScalingInitContainers"]),
    ];
    if (needed.length === 0) return undefined;
    return heldAgainstNode(review, nodeName, ({ status }) => {
      const lacking = needed.filter((feature) => !status.declaredFeatures?.includes(feature)).join(", ");
      return lacking && `pod update requires features ${lacking} which are not available on node ${goQuote(nodeName)}`;
    });
  },
};
