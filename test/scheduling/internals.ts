// Ways into the drain's own parts, for what its report does not show.
import { createControlPlane } from "../../src/admission/control-plane.js";
import { DrainAdmission } from "../../src/disruption/admission.js";
import { readCluster } from "../../src/disruption/input/cluster.js";
import { Inventory } from "../../src/disruption/input/inventory.js";
import { compareNamed, staysOnNode } from "../../src/disruption/model.js";
import type { Ground } from "../../src/disruption/placement/ground.js";
import { Simulation } from "../../src/disruption/simulation.js";
import type { Manifest } from "../../src/index.js";

export function simulationOf(
  objects: Manifest[],
  nodes: readonly string[],
  { kubeVersion, surge }: { kubeVersion: string; surge: number },
): Simulation {
  const inventory = new Inventory(createControlPlane(objects, { kubeVersion }).open());
  const admission = new DrainAdmission(inventory);
  const { podsByNode, ground } = readCluster(inventory, nodes, admission);
  const pods = nodes.flatMap((node) => podsByNode.get(node) ?? []).filter((pod) => !staysOnNode(pod));
  return new Simulation(nodes, pods.sort(compareNamed), surge, admission, ground);
}

export function groundOf(objects: Manifest[], kubeVersion: string): Ground {
  return simulationOf(objects, [], { kubeVersion, surge: 0 }).ground as Ground;
}
