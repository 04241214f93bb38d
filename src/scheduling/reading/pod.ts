// From a pod's spec to what the scheduler makes of it.
import type { LabelSelector, PreferredSchedulingTerm } from "../../api/generated/built-in.js";
import { equalJson, type Json, type JsonObject } from "../../api/json.js";
import { isEmptySelector } from "../../api/label-selector.js";
import { remembered } from "../../api/memo.js";
import { countAt, integerAt, mapAt, mapsAt, textAt, textsAt } from "../../manifest/fields.js";
import type { Cohort } from "../census.js";
import type { Layout } from "../layout.js";
import {
  type AffinityRule,
  type Demand,
  type Footprint,
  HOSTNAME,
  type HostPort,
  type NodeChoice,
  type SpreadRule,
  ZONE,
} from "../model.js";
import { Counter } from "../topology.js";
import type { ResourceReader } from "./requests.js";
import {
  eachAt,
  narrowedSelector,
  nodeTermAt,
  nodeTermsAt,
  selectorAt,
  tolerationsAt,
  wantedLabelsAt,
} from "./selectors.js";
import type { VolumeReader } from "./volumes.js";

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
const NONE: readonly never[] = [];

/** A pod's spec, and where it is written. */
export interface WrittenSpec {
  readonly spec: JsonObject;
  readonly path: string;
  readonly cohort: Cohort;
}

/** Init containers have ended by the time that the pod runs, so only sidecars among them hold ports. */
function hostPortsOf({ spec, path }: WrittenSpec): readonly HostPort[] {
  let found: HostPort[] | undefined;
  for (const list of ["initContainers", "containers"]) {
    mapsAt(spec[list], `${path}.${list}`)?.forEach((container, i) => {
      if (container.ports == null || (list !== "containers" && container.restartPolicy !== "Always")) return;
      eachAt(container.ports, `${path}.${list}.${i}.ports`, ({ hostPort, containerPort, hostIP, protocol }, at) => {
        const port =
          countAt(hostPort, `${at}.hostPort`) ||
          (spec.hostNetwork === true && countAt(containerPort, `${at}.containerPort`));
        if (!port) return;
        const address = hostIP === "0.0.0.0" ? "" : (textAt(hostIP, `${at}.hostIP`) ?? "");
        (found ??= []).push({ address, port, protocol: textAt(protocol, `${at}.protocol`) || "TCP" });
      });
    });
  }
  return found ?? NONE;
}

function spreadOf({ spec, path, cohort }: WrittenSpec): SpreadRule[] {
  const read = (constraint: JsonObject, at: string): SpreadRule => ({
    selector: narrowedSelector(constraint, at, cohort.labels),
    topologyKey: constraint.topologyKey as string,
    isRequired: constraint.whenUnsatisfiable !== "ScheduleAnyway",
    maxSkew: countAt(constraint.maxSkew, `${at}.maxSkew`) ?? 1,
    minDomains: countAt(constraint.minDomains, `${at}.minDomains`) ?? 1,
    honorsAffinity: constraint.nodeAffinityPolicy !== "Ignore",
    honorsTaints: constraint.nodeTaintsPolicy === "Honor",
  });
  return eachAt(spec.topologySpreadConstraints, `${path}.topologySpreadConstraints`, read, ["topologyKey"]);
}

/** A pod with no constraints of its own is gently kept apart from the other pods of its controller. */
function defaultSpread(selector: LabelSelector | undefined): SpreadRule[] {
  if (isEmptySelector(selector)) return [];
  const common = { selector, isRequired: false, minDomains: 1, honorsAffinity: true, honorsTaints: false };
  return [
    { ...common, topologyKey: HOSTNAME, maxSkew: 3 },
    { ...common, topologyKey: ZONE, maxSkew: 5 },
  ];
}

function isSame(left: Footprint, right: Footprint): boolean {
  const [one, other] = [left.requests, right.requests];
  return (
    one.cpu === other.cpu &&
    one.memory === other.memory &&
    one.scoredCpu === other.scoredCpu &&
    one.scoredMemory === other.scoredMemory &&
    one.others === other.others &&
    left.priority === right.priority &&
    left.ports === right.ports &&
    left.volumes === right.volumes &&
    left.affinities === right.affinities
  );
}

export class PodReader {
  private readonly rules = new Map<string, AffinityRule>();
  private readonly choices = new Map<string, NodeChoice>();
  /** The pods of a cohort nearly always have the same affinity, and comparing is cheaper than reading. */
  private readonly lastAffinity = new Map<Cohort, { written: Json; rules: readonly AffinityRule[] }>();

  private latest?: Footprint;

  constructor(
    private readonly layout: Layout,
    private readonly resources: ResourceReader,
    private readonly volumes: VolumeReader,
    /** For a pod that the server has not given its priority. "" stands for the default class. */
    private readonly priorityOfClass: (name: string) => number,
  ) {}

  footprint(written: WrittenSpec, status?: JsonObject): Footprint {
    const { spec, path, cohort } = written;
    const read: Footprint = {
      requests: this.resources.pod(spec, path, status),
      priority:
        integerAt(spec.priority, `${path}.priority`) ??
        this.priorityOfClass(textAt(spec.priorityClassName, `${path}.priorityClassName`) ?? ""),
      ports: hostPortsOf(written),
      volumes: this.volumes.ofPod(spec, path, cohort.namespace),
      affinities: this.affinities(written),
    };
    // Alike pods mostly follow each other. Sharing one footprint saves much of a large cluster's memory.
    if (!this.latest || !isSame(this.latest, read)) this.latest = read;
    return this.latest;
  }

  /** `siblings` picks the pods of the same controller. */
  demand(written: WrittenSpec, siblings: LabelSelector | undefined): Demand {
    const { spec, path, cohort } = written;
    const at = `${path}.affinity.nodeAffinity`;
    const affinity = mapAt(mapAt(spec.affinity, `${path}.affinity`)?.nodeAffinity, at);
    const choice = {
      tolerations: tolerationsAt(spec.tolerations, `${path}.tolerations`),
      nodeSelector: wantedLabelsAt(spec.nodeSelector, `${path}.nodeSelector`),
      nodeTerms: nodeTermsAt(affinity?.[REQUIRED], `${at}.${REQUIRED}`),
    };
    const preferred = ({ weight, preference }: JsonObject, where: string): PreferredSchedulingTerm => ({
      weight: countAt(weight, `${where}.weight`) ?? 0,
      preference: nodeTermAt(preference, `${where}.preference`),
    });
    const spread = spreadOf(written);
    const { requests, priority, ports, volumes, affinities } = this.footprint(written);
    return {
      requests,
      priority,
      ports,
      volumes,
      affinities,
      cohort,
      nodes: remembered(this.choices, JSON.stringify(choice), () => ({ ...choice, id: this.choices.size })),
      preferredNodes: eachAt(affinity?.[PREFERRED], `${at}.${PREFERRED}`, preferred),
      spread: spread.length > 0 ? spread : defaultSpread(siblings),
      spreadIsDefault: spread.length === 0,
      preempts: spec.preemptionPolicy !== "Never",
    };
  }

  private affinities({ spec, path, cohort }: WrittenSpec): readonly AffinityRule[] {
    const affinity = spec.affinity == null ? undefined : mapAt(spec.affinity, `${path}.affinity`);
    if (affinity === undefined || (affinity.podAffinity == null && affinity.podAntiAffinity == null)) return NONE;
    const last = this.lastAffinity.get(cohort);
    if (last && equalJson(last.written, affinity)) return last.rules;
    const rules = (["podAffinity", "podAntiAffinity"] as const).flatMap((field) => {
      const at = `${path}.affinity.${field}`;
      const terms = mapAt(affinity[field], at);
      const rule = (term: Json | undefined, where: string, weight?: number) =>
        this.rule(mapAt(term, where) ?? {}, where, cohort, { repels: field === "podAntiAffinity", weight });
      return [
        ...eachAt(terms?.[REQUIRED], `${at}.${REQUIRED}`, rule),
        ...eachAt(terms?.[PREFERRED], `${at}.${PREFERRED}`, ({ podAffinityTerm, weight }, where) =>
          rule(podAffinityTerm, `${where}.podAffinityTerm`, countAt(weight, `${where}.weight`) ?? 0),
        ),
      ];
    });
    this.lastAffinity.set(cohort, { written: affinity, rules });
    return rules;
  }

  private rule(
    term: JsonObject,
    path: string,
    cohort: Cohort,
    force: Pick<AffinityRule, "repels" | "weight">,
  ): AffinityRule {
    const named = textsAt(term.namespaces, `${path}.namespaces`) ?? [];
    const namespaceSelector = selectorAt(term.namespaceSelector, `${path}.namespaceSelector`);
    const choice = {
      selector: narrowedSelector(term, path, cohort.labels),
      namespaces: named.length > 0 || namespaceSelector ? named : [cohort.namespace],
      namespaceSelector,
    };
    const read = { choice, topologyKey: textAt(term.topologyKey, `${path}.topologyKey`) ?? "", ...force };
    return remembered(this.rules, JSON.stringify(read), () => {
      const rule = { ...read, holders: new Counter(this.layout.topology(read.topologyKey)) };
      for (const { facing } of this.layout.census.select(choice).cohorts) facing.push(rule);
      return rule;
    });
  }
}
