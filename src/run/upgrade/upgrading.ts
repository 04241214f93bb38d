// `check --upgrade-to`: two runs side by side, of which only the differences are told.
import {
  type ClusterOptions,
  type ControlPlane,
  createControlPlane,
  type LiveState,
} from "../../admission/control-plane.js";
import type { Engine } from "../../admission/engine.js";
import { countNote, countResult, emptySummary } from "../../admission/summary.js";
import { groupOf, type Manifest, type Source } from "../../api/manifest.js";
import { hasCode, note } from "../../api/notes/catalogue.js";
import type { AdmissionResult, Note, Summary } from "../../api/result.js";
import { parseUpgrade, sortGates } from "../../releases/release.js";
import type { Ending } from "../../report/check-writer.js";
import { createCatalog } from "../../schema/catalog.js";
import { ReadLog } from "../../sources/read-log.js";
import type { Reading } from "../../sources/reading.js";
import { Checking, type CheckingOptions } from "../checking.js";
import { markDifferences } from "./differences.js";
import { isMadeByCluster, lostMatches, staleWriters, storedIn } from "./versions.js";

/** The cluster before the upgrade. */
export interface ClusterNow {
  readonly given: readonly Manifest[];
  readonly options: ClusterOptions;
  readonly live?: LiveState;
  /** Its control plane, if that is built already. */
  readonly plane?: ControlPlane;
}

const SPARED = "The object that is stored can still be updated, but it could not be created again.";

/** It decides what becomes of other objects, so its own fate is part of every answer. */
const isRule = ({ apiVersion, kind, metadata }: Manifest): boolean =>
  metadata !== undefined &&
  (groupOf(apiVersion) === "admissionregistration.k8s.io" ||
    /^(PodSecurityPolicy|CustomResourceDefinition)$/.test(kind));

/** Advice for a plain check, which says nothing of an upgrade. */
const isAboutMatching = hasCode("no-policy-matched", "update-only-policy");
const nameOf = ({ kind, metadata }: Manifest): string => `${kind} ${metadata?.name}`;
const hasNewRefusal = ({ findings }: AdmissionResult): boolean =>
  findings.some(({ action, baselined }) => action === "deny" && !baselined);

const planeOf = ({ given, options, live, plane }: ClusterNow): ControlPlane =>
  plane ?? createControlPlane(given, options, live);

/** A plain check or, with a release to upgrade to, a comparison. */
export function startChecking(
  now: ClusterNow,
  upgradeTo: string | undefined,
  options: CheckingOptions,
  reading: Pick<Reading, "log" | "advice">,
): Checking | Upgrading {
  return upgradeTo === undefined
    ? new Checking(planeOf(now), options, reading)
    : new Upgrading(upgradeTo, now, options, reading);
}

/** Stands in for a `Checking`. Its results are those of the later release, and only the ones that differ. */
export class Upgrading {
  readonly engine: Engine;
  readonly summary: Summary;
  readonly references: Checking["references"];
  private readonly before: Checking;
  private readonly after: Checking;
  private readonly upgrade: NonNullable<Summary["upgrade"]>;
  private readonly notes: Note[];
  private readonly rulesJudged = new Set<string>();
  /** Where the policies and CRDs are that only the later release refuses. */
  private readonly refusals: Source[] = [];
  /** What it says of them, for those that come from no file. */
  private readonly refusalMessages = new Set<string | undefined>();

  constructor(
    version: string,
    private readonly now: ClusterNow,
    options: CheckingOptions,
    reading: Pick<Reading, "log" | "advice">,
  ) {
    const { given, live } = now;
    const target = parseUpgrade(now.options.kubeVersion, version);
    const { taken, faults } = sortGates(target, now.options.featureGates ?? {});
    const catalog = createCatalog(target, []);
    const moved = (objects: readonly Manifest[]) => objects.map((object) => storedIn(catalog, object));
    const later = createControlPlane(
      moved(given),
      { ...now.options, kubeVersion: target.name, featureGates: taken },
      live && { objects: moved(live.objects) },
    );
    this.before = new Checking(planeOf(now), { ...options, explain: false }, { ...reading, log: new ReadLog() });
    this.after = new Checking(later, { ...options, checked: moved(options.checked) }, reading);
    this.engine = this.after.engine;
    this.references = this.after.references;
    this.upgrade = { from: this.before.engine.kubeVersion, differing: 0 };
    this.summary = { ...emptySummary(), upgrade: this.upgrade };
    this.notes = faults.map((fault) =>
      note("gate-not-taken", `${fault}. Its server will not start with that setting.`),
    );
  }

  expect(...asked: Parameters<Checking["expect"]>): void {
    this.before.expect(...asked);
    this.after.expect(...asked);
  }

  judge(...asked: Parameters<Checking["judge"]>): AdmissionResult[] {
    return this.compared(asked[0], this.before.judge(...asked), this.after.judge(...asked));
  }

  *removals(): Generator<AdmissionResult[]> {
    const before = [...this.before.removals()].flat();
    for (const after of [...this.after.removals()].flat()) {
      const { apiVersion, kind, namespace, name } = after;
      const same = before.filter((each) => each.kind === kind && each.namespace === namespace && each.name === name);
      yield this.compared({ apiVersion, kind }, same, [after]);
    }
  }

  /** An object that the cluster holds is judged as if it were created again. */
  audit(object: Manifest): AdmissionResult[] {
    if (isMadeByCluster(object)) return [];
    const moved = storedIn(this.engine.cluster.catalog, object);
    const results = this.compared(
      object,
      this.before.audit(object, undefined),
      this.after.audit(moved, undefined),
      true,
    );
    const [own] = results;
    if (own && hasNewRefusal(own) && this.after.audit(moved, moved)[0]?.allowed)
      own.notes.push(note("stored-spared", SPARED));
    return results;
  }

  /** The results of the cluster's policies, webhooks and CRDs. Ask once the input has been judged. */
  *rules(): Generator<AdmissionResult[]> {
    const isNew = (object: Manifest): boolean => isRule(object) && !this.rulesJudged.has(nameOf(object));
    for (const manifest of this.now.given) if (isNew(manifest)) yield this.judge(manifest);
    for (const object of this.now.live?.objects ?? []) if (isNew(object)) yield this.audit(object);
  }

  end(): Ending {
    const [before, after] = [this.before.end(), this.after.end()];
    const isOld = (each: Note): boolean => before.notes.some(({ message }) => message === each.message);
    // What only the later release says of a policy or CRD, the result of that one has said.
    const isTold = ({ source, message }: { source?: Source; message: string }): boolean =>
      this.refusalMessages.has(message) ||
      this.refusals.some((each) => source && each.file === source.file && each.line === source.line);
    const notes = [
      ...before.notes.filter(({ code }) => code === "version-unverified"),
      ...after.notes.filter((each) => !isAboutMatching(each) && (isOld(each) || !isTold(each))),
      ...this.notes,
    ];
    for (const each of notes) countNote(this.summary, each);
    const errors = [...after.errors.filter((each) => !isTold(each)), ...before.errors].filter(
      (error, i, all) => all.findIndex((each) => JSON.stringify(each) === JSON.stringify(error)) === i,
    );
    return { ...after, notes, errors, summary: { ...this.summary, skipped: after.summary.skipped } };
  }

  private compared(
    document: Manifest,
    before: AdmissionResult[],
    after: AdmissionResult[],
    isStored = false,
  ): AdmissionResult[] {
    const { summary, upgrade } = this;
    const [own] = after;
    if (own === undefined) return [];
    if (isRule(document)) this.rulesJudged.add(nameOf(document));
    const changes = after.map((result, i) => markDifferences(before[i], result, upgrade.from));
    const { engine } = this.before;
    const more = [
      ...(isStored ? staleWriters(document, engine.cluster.catalog, this.engine.cluster.catalog) : []),
      ...(before[0]?.allowed ? lostMatches(document, engine, this.engine) : []),
    ];
    own.findings.push(...more);
    if (more.length === 0 && !changes.includes(true)) {
      summary.checked += after.length;
      return [];
    }
    upgrade.differing++;
    for (const result of after) countResult(summary, result);
    if (isRule(document) && hasNewRefusal(own)) {
      this.refusalMessages.add(own.message);
      this.refusals.push(...[own, ...own.findings].flatMap(({ source }) => source ?? []));
    }
    return after;
  }
}
