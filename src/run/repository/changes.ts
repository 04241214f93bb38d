// What `check --since` makes of the earlier revision: the objects as they were, and the findings that are no news.
import type { Sending } from "../../admission/sending/sending.js";
import { equalJson, type Json, listAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { AdmissionResult } from "../../api/result.js";
import { baselineOf, markBaselined } from "../../report/baseline.js";
import { textAt, textsAt } from "../../sources/fields.js";
import { heldInput, type Input } from "../../sources/input.js";
import { allManifestsIn, manifestsIn } from "../../sources/manifests.js";
import { aside } from "../../sources/reading.js";
import { identityOf, nameOf } from "../../sources/render/deployed.js";
import { skippingSnapshots } from "../../sources/snapshots.js";
import type { RunSettings } from "../settings.js";
import type { ClusterRun } from "./clusters.js";
import type { Comparison } from "./since.js";

export interface Previous {
  readonly inputs: readonly Input[];
  readonly manifests: readonly Manifest[];
}

export function previousOf({ before, reading, settings: { since } }: Comparison<RunSettings>): Previous {
  const manifests = before ? allManifestsIn(skippingSnapshots(before.inputs, before.reading), before.reading) : [];
  const errors = before?.reading.log.errors ?? [];
  for (const { message, source } of errors) {
    reading.log.note(
      note(
        "previous-unreadable",
        `A part of ${since} cannot be read, so what it holds was judged as new: ${message}`,
        source,
      ),
    );
  }
  if (manifests.length === 0 && errors.length === 0) {
    reading.log.note(note("previous-missing", `There are no manifests at ${since}, so every object is new.`));
  }
  return { inputs: [heldInput(manifests)], manifests };
}

/** How an object whose manifest is gone gets deleted. Undefined if it stays, or may be in what was not rendered. */
export function pruning({ plan, before }: Comparison<RunSettings>): (earlier: Manifest) => Sending | undefined {
  return (earlier) => {
    const deployed = before?.inputs[0]?.deployed?.get(earlier);
    if (!deployed || !plan) return {};
    const { handling, lineage, orphaners = [] } = deployed;
    const stays = handling?.isPruned === false || orphaners.some((key) => !plan.deployers.has(key));
    return stays || lineage.some((key) => plan.incomplete.has(key)) ? undefined : (handling ?? {});
  };
}

/** Marks the findings that the earlier revision has too, and counts them. A warning that has become a denial is news. */
export function markKnown(before: readonly AdmissionResult[]): (results: readonly AdmissionResult[]) => number {
  const baseline = (some: readonly AdmissionResult[]) =>
    baselineOf({ results: some } as unknown as Json) ?? new Set<string>();
  const denials = (result: AdmissionResult) => result.findings.filter(({ action }) => action === "deny");
  const denied = baseline(before.map((result) => ({ ...result, findings: denials(result), warnings: [] })));
  const all = baseline(before);
  function mark(result: AdmissionResult): number {
    const [strict, lenient] = [{ ...result, warnings: [] }, { ...result }];
    markBaselined(strict, denied);
    markBaselined(lenient, all);
    const known = result.findings.map(
      (finding, i) => (finding.action === "deny" ? strict : lenient).findings[i] ?? finding,
    );
    let marked = known.filter(({ baselined }, i) => baselined && !result.findings[i]?.baselined).length;
    marked += (lenient.baselinedWarnings?.length ?? 0) - (result.baselinedWarnings?.length ?? 0);
    Object.assign(
      result,
      { findings: known },
      lenient.baselinedWarnings && { baselinedWarnings: lenient.baselinedWarnings },
    );
    return marked;
  }
  return (results) => results.reduce((sum, result) => sum + mark(result), 0);
}

const POLICY_KINDS: ReadonlySet<string> = new Set(["ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"]);

/** The policies that have changed, or whose bindings have, and that an update would not meet. */
export function changedCreationPolicies(
  now: ClusterRun<RunSettings>,
  before: ClusterRun<RunSettings> | undefined,
): Set<string> {
  if (!before) return new Set();
  const policiesOf = ({ given, inputs, reading }: ClusterRun<RunSettings>) =>
    [...given, ...inputs]
      .flatMap((input) => [...manifestsIn(input, aside(reading), { kinds: POLICY_KINDS })])
      .filter(({ kind }) => POLICY_KINDS.has(kind));
  const current = policiesOf(now);
  const isForCreation = (rule: Json) =>
    textsAt(rule, "operations").includes("CREATE") && !textsAt(rule, "operations").includes("UPDATE");
  const names = new Set(
    current.filter(({ spec }) => listAt(spec, "matchConstraints", "resourceRules").some(isForCreation)).map(nameOf),
  );
  if (names.size === 0) return names;
  const earlier = new Map(policiesOf(before).map((each) => [identityOf(each), each.spec]));
  const changed = current.filter((each) => !equalJson(each.spec, earlier.get(identityOf(each))));
  return new Set(
    changed.map((each) => textAt(each, "spec", "policyName") || nameOf(each)).filter((name) => names.has(name)),
  );
}
