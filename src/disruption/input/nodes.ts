import type { JsonObject } from "../../api/json.js";
import { mapAt } from "../../manifest/fields.js";
import type { NodeFacts } from "../../scheduling/model.js";
import { conditionsOf, readNode, readVolumeLimits } from "../../scheduling/reading/node.js";
import type { ResourceReader } from "../../scheduling/reading/requests.js";
import type { Written } from "../model.js";
import type { Inventory } from "./inventory.js";

/** Of a node that is not ready. One that is declared out of service has its terminating pods removed for it. */
export type NodeHealth = "down" | "out-of-service";

export interface InputNode extends NodeFacts, Pick<Written, "manifest"> {
  readonly annotations: JsonObject | undefined;
  readonly health: NodeHealth | undefined;
}

export function readNodes(inventory: Inventory, resources: ResourceReader): Map<string, InputNode> {
  const nodes = inventory.read("Node", ({ name, manifest }): InputNode => {
    const facts = readNode(name, manifest, resources);
    const isDown = conditionsOf(manifest).some(({ type, status }) => type === "Ready" && status !== "True");
    const isGivenUp = facts.taints.some(({ key }) => key === "node.kubernetes.io/out-of-service");
    const volumeLimits = inventory.readOne("CSINode.storage.k8s.io", "", name, readVolumeLimits);
    return {
      ...facts,
      volumeLimits,
      manifest,
      annotations: mapAt(manifest.metadata?.annotations, "metadata.annotations"),
      health: isDown ? (isGivenUp ? "out-of-service" : "down") : undefined,
    };
  });
  return new Map(nodes.map((node) => [node.name, node]));
}

export function saysItsRoom({ room }: NodeFacts): boolean {
  return room.others !== undefined;
}
