// Why the nodes refuse a pod whose volume none of them can reach. Pods with local volumes share these reasons but for
// the few nodes that have their volumes, so that the nodes are not all asked again for each.
import { remembered } from "../api/memo.js";
import { Applicant } from "./applicant.js";
import type { Layout } from "./layout.js";
import type { Demand, Node } from "./model.js";
import { localKeyOf, Reasons } from "./shortlist.js";

interface Tally {
  /** Its volumes are nowhere. */
  readonly standIn: Applicant;
  readonly baseline: Reasons;
  current?: { readonly version: number; readonly reasons: Reasons };
}

export class OutOfReach {
  private readonly tallies = new Map<string, Tally>();

  constructor(private readonly layout: Layout) {}

  /** For a pod whose volumes confine it to `reachable`. Undefined if the other nodes may each have their own reason. */
  reasons(applicant: Applicant, reachable: readonly Node[]): Reasons | undefined {
    const key = keyOf(applicant.demand);
    if (key === undefined) return undefined;
    const tally = remembered(this.tallies, key, () => this.tallyOf(applicant.demand));
    const reasons = new Reasons(this.currentOf(tally));
    for (const node of reachable) {
      reasons.add(tally.standIn.refusal(node), -1);
      reasons.add(applicant.refusal(node));
    }
    return reasons;
  }

  private tallyOf(demand: Demand): Tally {
    const volumes = demand.volumes.map((volume) => ({ ...volume, nodeTerms: volume.nodeTerms && [] }));
    const standIn = new Applicant({ ...demand, volumes }, this.layout);
    const baseline = new Reasons();
    for (const node of this.layout.nodes) addBaseline(baseline, standIn, node, 1);
    return { standIn, baseline };
  }

  private currentOf(tally: Tally): Reasons {
    const { version, changed } = this.layout;
    if (tally.current?.version === version) return tally.current.reasons;
    const reasons = new Reasons(tally.baseline);
    for (const node of changed) {
      addBaseline(reasons, tally.standIn, node, -1);
      reasons.add(tally.standIn.refusal(node));
    }
    tally.current = { version, reasons };
    return reasons;
  }
}

function addBaseline(reasons: Reasons, standIn: Applicant, node: Node, by: number): void {
  if (node.baseline) reasons.add(standIn.refusal({ ...node, state: node.baseline }), by);
}

/** Equal for pods that no filter up to that of the volumes' affinity can tell apart on such a node. */
function keyOf(demand: Demand): string | undefined {
  const { volumes } = demand;
  const states = new Set(volumes.flatMap(({ nodeTerms, isBound }) => (nodeTerms ? isBound : [])));
  if (states.size > 1 || volumes.some(({ users, driver, exclusiveIn }) => users > 0 && (driver || exclusiveIn)))
    return undefined;
  return `${localKeyOf(demand)} ${[...states]} ${volumes.map(({ driver }) => driver)}`;
}
