// Which pods a selector picks. Each selector is worked out once, from an index of labels.
import type { LabelSelector } from "../api/generated/built-in.js";
import { getKey } from "../api/json.js";
import { type Labels, matchesSelector } from "../api/label-selector.js";
import { remembered } from "../api/memo.js";
import type { AffinityRule, PodChoice, Resident } from "./model.js";
import { Counter, type Scope, type Topology } from "./topology.js";

/** Pods with the same namespace and labels. A replacement joins the cohort of the pod that it replaces. */
export interface Cohort {
  readonly namespace: string;
  readonly labels: Labels | undefined;
  readonly residents: Resident[];
  /** The counters that its pods are in. */
  readonly counters: Counter[];
  /** The terms of any pod that pick its pods. */
  readonly facing: AffinityRule[];
}

export function newCohort(namespace: string, labels: Labels | undefined): Cohort {
  return { namespace, labels, residents: [], counters: [], facing: [] };
}

/** The pods that one or more choices all pick. */
export class Selection {
  private readonly counters = new Map<Topology | Scope, Counter>();

  constructor(readonly cohorts: ReadonlySet<Cohort>) {}

  /** Its pods by domain. */
  countedBy(topology: Topology, scope?: Scope): Counter {
    return remembered(this.counters, scope ?? topology, () => {
      const counter = new Counter(topology, scope);
      for (const { residents, counters } of this.cohorts) {
        counters.push(counter);
        for (const { node, terminating } of residents) if (!(terminating && scope)) counter.change(node, 1);
      }
      return counter;
    });
  }
}

/** Cohorts by label. A label is indexed when a selector first asks for it. */
class LabelIndex {
  readonly cohorts: Cohort[] = [];
  private readonly byKey = new Map<string, Map<string | undefined, Cohort[]>>();

  /** Few cohorts, among which are all that the selector picks. */
  candidates({ matchLabels = {}, matchExpressions = [] }: LabelSelector): readonly Cohort[] {
    let fewest: readonly Cohort[] = this.cohorts;
    const consider = (found: readonly Cohort[]): void => {
      if (found.length < fewest.length) fewest = found;
    };
    for (const [key, value] of Object.entries(matchLabels)) consider(this.having(key, value));
    for (const { key, operator, values = [] } of matchExpressions) {
      if (operator === "In") consider(values.flatMap((value) => this.having(key, value)));
    }
    return fewest;
  }

  private having(key: string, value: string): readonly Cohort[] {
    const byValue = remembered(this.byKey, key, () => {
      const index = new Map<string | undefined, Cohort[]>();
      for (const cohort of this.cohorts) remembered(index, getKey(cohort.labels, key), () => []).push(cohort);
      return index;
    });
    return byValue.get(value) ?? [];
  }
}

export class Census {
  private readonly everywhere = new LabelIndex();
  private readonly byNamespace = new Map<string, LabelIndex>();
  private readonly selections = new Map<string, Selection>();

  constructor(
    cohorts: Iterable<Cohort>,
    private readonly labelsOfNamespace: (namespace: string) => Labels,
  ) {
    for (const cohort of cohorts) {
      this.everywhere.cohorts.push(cohort);
      remembered(this.byNamespace, cohort.namespace, () => new LabelIndex()).cohorts.push(cohort);
    }
  }

  /** The pods that every one of `choices` picks. */
  select(first: PodChoice, ...others: readonly PodChoice[]): Selection {
    const choices = [first, ...others];
    return remembered(this.selections, JSON.stringify(choices), () => {
      const picked = this.candidates(first).filter((cohort) => choices.every((choice) => this.picks(choice, cohort)));
      return new Selection(new Set(picked));
    });
  }

  private candidates({ selector, namespaces, namespaceSelector }: PodChoice): readonly Cohort[] {
    if (selector === undefined) return [];
    if (namespaceSelector) return this.everywhere.candidates(selector);
    return namespaces.flatMap((namespace) => this.byNamespace.get(namespace)?.candidates(selector) ?? []);
  }

  private picks({ selector, namespaces, namespaceSelector }: PodChoice, { namespace, labels }: Cohort): boolean {
    if (selector === undefined || !matchesSelector(selector, labels)) return false;
    if (namespaces.includes(namespace)) return true;
    return namespaceSelector !== undefined && matchesSelector(namespaceSelector, this.labelsOfNamespace(namespace));
  }
}
