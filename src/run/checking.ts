import type { ControlPlane } from "../admission/control-plane.js";
import type { Engine } from "../admission/engine.js";
import type { Observer } from "../admission/observer.js";
import { checkSending, type Past, type Sending } from "../admission/sending/sending.js";
import { countNote, countResult, emptySummary } from "../admission/summary.js";
import { References } from "../admission/references/references.js";
import type { Manifest } from "../api/manifest.js";
import { hasCode } from "../api/notes/catalogue.js";
import type { AdmissionResult, Note, Summary } from "../api/result.js";
import { Explainer } from "../authoring/explain/explainer.js";
import type { Snapshot } from "../cluster/snapshot/snapshot.js";
import { sourceOf } from "../manifest/source.js";
import { type Baseline, markBaselined } from "../report/baseline.js";
import type { Ending } from "../report/check-writer.js";
import { concealer, secretValuesOf, withoutSecrets } from "../report/secrets.js";
import type { Doubt } from "../sources/doubt.js";
import type { Input } from "../sources/input.js";
import { paramDoubts } from "../sources/placeholders.js";
import type { Reading } from "../sources/reading.js";
import { isRendered } from "../sources/render/references.js";
import { unseenWorkloadsNote } from "../sources/unrendered.js";
import { type Batch, mayWaitForRendering } from "./batches.js";
import { withdrawDoubtful } from "./doubts.js";
import { type Earlier, type Pasts, pastsOf } from "./pasts.js";
import { removalsNote } from "./previous.js";
import { placeFindings, sentAs } from "./repository/deployed.js";
import { overWhatIsKnown } from "./snapshot/unknown-values.js";

/** How the manifests get to the cluster. */
export interface ApplyOptions extends Omit<Sending, "userInfo"> {
  /** Judge what `previous` has and the input lacks as a DELETE. */
  prune?: boolean;
}

export interface CheckingOptions extends Earlier, ApplyOptions {
  /** At least those of the documents that can be state. */
  readonly checked: readonly Manifest[];
  readonly isAudit?: boolean;
  /** The run names its user, who then takes the place of any tool's. */
  readonly hasUser?: boolean;
  /** How a tool deletes an object whose manifest is gone; undefined if it does not. */
  readonly pruning?: (earlier: Manifest) => Sending | undefined;
  /** These policies have changed, and match only what is created. Existing objects are tried on them as well. */
  readonly retried?: ReadonlySet<string>;
  readonly baseline?: Baseline;
  readonly explain?: boolean;
  readonly observer?: Observer;
  readonly showSecrets: boolean;
}

/** One run of `check` over documents, wherever they come from. */
export class Checking {
  readonly engine: Engine;
  readonly summary: Summary;
  readonly references: References;
  private readonly pasts: Pasts;
  private readonly sending: Sending;
  private readonly snapshot: Snapshot | undefined;
  /** The same cluster, for the few documents of which we must know what a policy read. */
  private readonly explaining: () => Engine;
  private readonly stateSecrets: readonly string[];
  private readonly paramDoubts: readonly Doubt[];
  /** Some object deploys others that were not seen. */
  private hasUnseenParts = false;

  constructor(
    plane: ControlPlane,
    private readonly options: CheckingOptions,
    private readonly reading: Pick<Reading, "log" | "advice">,
  ) {
    const { checked, baseline, explain, showSecrets, apply, fieldManager, forceConflicts } = options;
    const stored =
      plane.snapshot?.storedOf(
        [...checked, ...(options.prune ? (options.previous ?? []) : [])],
        plane.open().namespace,
      ) ?? options.stored;
    this.snapshot = plane.snapshot;
    this.engine = plane.open({
      checked,
      billedAs: options.isAudit ? "held" : "change",
      earlier: [...(options.previous ?? []), ...(stored ?? [])],
      pruned: options.prune ? options.previous : undefined,
      observer: options.observer ?? (explain ? new Explainer(showSecrets) : undefined),
    });
    this.references = new References(this.engine.namespace, this.engine.cluster.complete);
    this.pasts = pastsOf(this.engine, options, plane.snapshot);
    this.sending = checkSending({ apply, fieldManager, forceConflicts });
    let explaining: Engine | undefined;
    this.explaining = () => (explaining ??= plane.open({ checked, observer: new Explainer(true) }));
    this.summary = baseline ? { ...emptySummary(), baselined: 0 } : emptySummary();
    this.stateSecrets = showSecrets ? [] : this.engine.cluster.holdings.manifestsOf("Secret").flatMap(secretValuesOf);
    this.paramDoubts = paramDoubts(this.engine.cluster.holdings.manifestsOf("ConfigMap"), reading.advice);
  }

  /** Says which documents come next, so that those which are simply created can be judged together. */
  expect(coming: Batch): void {
    if (this.sending.apply) return;
    const isNew = ([document, input]: Batch[number]): boolean => {
      if (input.deployed?.has(document) || mayWaitForRendering(document, input)) return false;
      const { earlier, stored } = this.pasts.of(document, this.sending);
      return !earlier && !stored;
    };
    this.engine.expect(coming.filter(isNew).map(([document]) => document));
  }

  /** A document's results: its own, then its Pod's. None if it waits for rendering, unless the user named it. */
  judge(document: Manifest, input?: Input): AdmissionResult[] {
    const deployed = input?.deployed?.get(document);
    const sending = this.sendingOf(deployed?.handling);
    const past = this.pasts.of(document, sending);
    const { log, advice } = this.reading;
    const unrendered = input && input.origin !== "named" && this.engine.needsRendering(document, advice.piped);
    if (unrendered) {
      log.note({ source: sourceOf(document), ...unrendered });
      return [];
    }
    const results = sentAs(deployed ?? {}, past, (over) => this.sent(document, this.retrying(document, over), sending));
    let explained: AdmissionResult[] | undefined;
    const explain = () =>
      (explained ??= this.explaining().send(document, results[0]?.operation === "CREATE" ? {} : past, sending));
    const doubts = deployed?.doubts ?? input?.doubtsOn?.(document).concat(this.paramDoubts) ?? [];
    withdrawDoubtful(results, document, doubts, explain);
    if (deployed) placeFindings(results, document, explain);

    const own = deployed && isRendered(document) ? deployed.notes : [unseenWorkloadsNote(document, advice)];
    const unseen = [input?.resultNote, ...own].filter((note) => note !== undefined).map((note) => ({ ...note }));
    if (results[0]) results[0].notes.push(...unseen);
    else if (deployed) for (const note of unseen) log.note({ source: sourceOf(document), ...note });
    this.hasUnseenParts ||= unseen.some(({ unchecked }) => unchecked);
    this.references.add(document, unseen.length === 0 && results.some(({ kind }) => kind === "Pod"));
    return this.recorded(results, [document, past.stored, past.earlier]);
  }

  /** With `prune`, the DELETE of each object that only the earlier manifests have. Ask once all else is judged. */
  *removals(): Generator<AdmissionResult[]> {
    const { log } = this.reading;
    const removed = this.pasts.removed();
    if (removed.length === 0) return;
    if (!this.options.prune)
      return log.note(removalsNote(removed, "If your deployment deletes what is gone, add --prune."));
    if (log.errors.length > 0) return log.note(removalsNote(removed, "They may be in what could not be read."));
    for (const earlier of removed) {
      const handling = this.options.pruning ? this.options.pruning(earlier) : {};
      if (!handling) continue;
      const sending = this.sendingOf(handling);
      const { stored } = this.pasts.of(earlier, sending);
      const { result, notes } = this.engine.remove(earlier, stored, sending);
      const conceal = concealer(secretValuesOf(earlier));
      for (const note of notes) log.note({ ...note, message: conceal(note.message) });
      if (result) yield this.recorded([result], [earlier, stored]);
    }
  }

  /** The results of an object that a cluster holds, as an update that changes nothing or as made anew. */
  audit(object: Manifest, oldObject: Manifest | undefined): AdmissionResult[] {
    return this.recorded(this.engine.check(object, oldObject), [object, oldObject]);
  }

  /** Ask once, when every document has been judged. */
  end(): Ending {
    const { engine, summary } = this;
    const { log } = this.reading;
    const notes = engine.accept([...log.notes, ...engine.runNotes(), ...this.referenceNotes()]);
    for (const note of notes) countNote(summary, note);
    summary.skipped = log.skipped.length;
    const conceal = concealer(this.stateSecrets);
    const errors = [...log.errors, ...engine.errors.map((each) => ({ ...each, message: conceal(each.message) }))];
    return { kubeVersion: engine.kubeVersion, notes, errors, summary };
  }

  /** The state is gone through again only if something seems to be missing. */
  private referenceNotes(): Note[] {
    const { references, options } = this;
    const isWhole =
      !this.hasUnseenParts &&
      !this.reading.log.notes.some(hasCode("needs-rendering", "base-not-seen", "workloads-not-seen", "local-config"));
    if (!references.hasDoubts(isWhole)) return [];
    for (const manifests of [this.snapshot?.objects(), options.given?.(), options.prune ? [] : options.previous])
      for (const manifest of manifests ?? []) references.addExisting(manifest);
    return references.notes(isWhole);
  }

  /** What the run's settings say wins over what a tool would do. */
  private sendingOf(tool: Sending | undefined): Sending {
    if (!tool) return this.sending;
    const { apply, fieldManager, forceConflicts } = this.sending.apply || !tool.apply ? this.sending : tool;
    return { apply, fieldManager, forceConflicts, userInfo: this.options.hasUser ? undefined : tool.userInfo };
  }

  /** No past, if a policy that has changed would refuse to create the object. */
  private retrying(document: Manifest, past: Past): Past {
    const { retried } = this.options;
    if (!retried?.size || !past.earlier) return past;
    const [{ findings = [] } = {}] = this.explaining().send(document, {}, this.sending);
    return findings.some(({ action, policy = "" }) => action === "deny" && retried.has(policy)) ? {} : past;
  }

  private sent(document: Manifest, past: Past, sending: Sending): AdmissionResult[] {
    const over = (stored: Manifest | undefined) => this.engine.send(document, { ...past, stored }, sending);
    const { stored } = past;
    return stored ? overWhatIsKnown(document, stored, over) : over(stored);
  }

  private recorded(judged: AdmissionResult[], objects: (Manifest | undefined)[]): AdmissionResult[] {
    const { summary } = this;
    const { baseline, showSecrets } = this.options;
    let results = judged;
    if (!showSecrets) {
      let secrets = this.stateSecrets;
      for (const object of objects) {
        const own = object ? secretValuesOf(object) : [];
        if (own.length > 0) secrets = secrets.concat(own);
      }
      results = results.map((result) => withoutSecrets(result, secrets));
    }
    for (const result of results) {
      result.notes = this.engine.accept(result.notes);
      if (baseline) summary.baselined = (summary.baselined ?? 0) + markBaselined(result, baseline);
      countResult(summary, result);
    }
    return results;
  }
}
