// The counts behind a pod's spread constraints, which a filter and a score both read.
import { isEmptySelector } from "../api/label-selector.js";
import { accepts } from "./filters/node-affinity.js";
import { untoleratedTaint } from "./filters/taints.js";
import type { Layout } from "./layout.js";
import { type Demand, HOSTNAME, type Node, type SpreadRule } from "./model.js";
import { type Counter, NO_DOMAIN } from "./topology.js";

export interface CountedSpread {
  readonly rule: SpreadRule;
  readonly pods: Counter;
  /** The nodes that it looks at, by domain. */
  readonly domains: Counter;
  readonly picksItself: boolean;
}

/** Of the required constraints, or of the others. */
export function countSpread(demand: Demand, layout: Layout, isRequired: boolean): CountedSpread[] {
  const { cohort, nodes: choice } = demand;
  const rules = demand.spread.filter((rule) => rule.isRequired === isRequired);
  if (rules.length === 0) return [];
  const needed = demand.spreadIsDefault ? [] : rules.map(({ topologyKey }) => layout.topology(topologyKey));
  return rules.map((rule) => {
    const { selector, topologyKey } = rule;
    // A score by host counts the pods of the node itself, which has passed the filters anyway.
    const isByHost = !isRequired && topologyKey === HOSTNAME;
    const honorsAffinity = rule.honorsAffinity && !isByHost && Boolean(choice.nodeSelector ?? choice.nodeTerms);
    const honorsTaints = rule.honorsTaints && !isByHost;
    const includes = (node: Node): boolean =>
      needed.every((topology) => topology.domainOf(node) !== NO_DOMAIN) &&
      (!honorsAffinity || accepts(choice, node)) &&
      (!honorsTaints || untoleratedTaint(choice, node.state) === undefined);
    const id = `${honorsAffinity && choice.id} ${honorsTaints && choice.id} ${topologyKey} ${needed.map(({ key }) => key)}`;
    const scope = layout.scope(id, topologyKey, includes, honorsTaints);
    // Kubernetes oddity: an empty selector picks the new pod, and none of those on nodes.
    const picksAll = selector !== undefined && isEmptySelector(selector);
    const selection = layout.census.select({
      selector: picksAll ? undefined : selector,
      namespaces: [cohort.namespace],
    });
    return {
      rule,
      pods: selection.countedBy(layout.topology(topologyKey), scope),
      domains: scope.domains,
      picksItself: picksAll || selection.cohorts.has(cohort),
    };
  });
}
