// A pod with a local volume, or one of a DaemonSet, can go to only a few nodes. They are found without asking the others.
import type { NodeSelectorRequirement, NodeSelectorTerm } from "../api/generated/built-in.js";
import { getKey } from "../api/json.js";
import { remembered } from "../api/memo.js";
import type { Demand, Node } from "./model.js";

/** No label can have this key. */
const NAME = "";
const MOST_NODES = 24;

/** The nodes that have a label's value. The list changes as nodes come and go. */
export type Site = readonly Node[];

export interface Confinement {
  /** No node outside them can take the pod. */
  readonly sites: readonly Site[];
  readonly isByVolume: boolean;
}

export class Sites {
  private readonly byKey = new Map<string, Map<string, Node[]>>();

  constructor(private readonly nodes: readonly Node[]) {}

  /** Those that have the node, of all that were asked for so far. */
  of(node: Node): Node[][] {
    return [...this.byKey].flatMap(([key, sites]) => siteOf(node, key, sites));
  }

  /** Undefined if the pod can go to more than a few nodes. */
  confining({ volumes, nodes: { nodeTerms, nodeSelector = {} } }: Demand): Confinement | undefined {
    const choices = [
      ...volumes.map((volume) => ({ sites: this.ofTerms(volume.nodeTerms), isByVolume: true })),
      { sites: this.ofTerms(nodeTerms), isByVolume: false },
      ...Object.entries(nodeSelector).map(([key, value]) => ({ sites: [this.at(key, value)], isByVolume: false })),
    ];
    return choices.find((each): each is Confinement & typeof each => isFew(each.sites));
  }

  private ofTerms(terms: readonly NodeSelectorTerm[] | undefined): Site[] | undefined {
    const listed = (requirements: readonly NodeSelectorRequirement[] = [], key?: string) =>
      requirements
        .filter(({ operator }) => operator === "In")
        .map((each) => (each.values ?? []).map((value) => this.at(key ?? each.key, value)));
    const narrowest = terms?.map((term) =>
      [...listed(term.matchFields, NAME), ...listed(term.matchExpressions)].find(isFew),
    );
    return narrowest?.every((sites) => sites !== undefined) ? narrowest.flat() : undefined;
  }

  private at(key: string, value: string): Site {
    const sites = remembered(this.byKey, key, () => {
      const all = new Map<string, Node[]>();
      for (const node of this.nodes) for (const site of siteOf(node, key, all)) site.push(node);
      return all;
    });
    return remembered(sites, value, () => []);
  }
}

function siteOf(node: Node, key: string, sites: Map<string, Node[]>): Node[][] {
  const value = key === NAME ? node.name : getKey(node.labels, key);
  return value === undefined ? [] : [remembered(sites, value, () => [])];
}

function isFew(sites: readonly Site[] | undefined): boolean {
  return sites !== undefined && sites.reduce((sum, { length }) => sum + length, 0) <= MOST_NODES;
}

/** Undefined if a surge has made them many. */
export function nodesOf(confinement: Confinement | undefined): Node[] | undefined {
  return confinement && isFew(confinement.sites) ? [...new Set(confinement.sites.flat())] : undefined;
}
