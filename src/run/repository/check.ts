// `check` over several clusters, one after the other, and since a revision.
import { emptySummary } from "../../admission/summary.js";
import type { AdmissionResult, Summary } from "../../api/result.js";
import { type Ending, newFindings } from "../../report/check-writer.js";
import type { RunSettings } from "../settings.js";
import { markKnown } from "./changes.js";
import { inCluster, versionsOf } from "./reports.js";
import { type Comparison, newErrors } from "./since.js";

/** A check that judges as it reads, so that its memory does not grow with its input. */
export interface OpenCheck {
  readonly kubeVersion: string;
  /** The results of each document in turn. */
  readonly results: AsyncIterable<AdmissionResult[]>;
  /** Ask once the results have ended. */
  end(): Ending;
}

type Open<Settings> = (run: Comparison<Settings>) => Promise<OpenCheck>;

export async function checkClusters<Settings extends RunSettings>(
  runs: readonly Comparison<Settings>[],
  open: Open<Settings>,
): Promise<OpenCheck> {
  const checks: OpenCheck[] = [];
  for (const run of runs) {
    const { since, failOnExisting } = run.settings;
    const check = await open(run);
    checks.push(since === undefined || failOnExisting ? check : sparingKnown(check, run, since, open));
  }
  const [only] = checks;
  if (only && runs[0]?.name === undefined) return only;

  async function* results(): AsyncGenerator<AdmissionResult[]> {
    for (const [i, check] of checks.entries()) {
      const cluster = runs[i]?.name;
      for await (const some of check.results) {
        yield inCluster(some, cluster).map((result) => ({ ...result, notes: inCluster(result.notes, cluster) }));
      }
    }
  }

  function end(): Ending {
    const endings = checks.map((check) => check.end());
    const skipped = [...new Set(endings.flatMap((ending) => ending.skipped ?? []))];
    return {
      kubeVersion: versionsOf(checks),
      notes: endings.flatMap(({ notes }, i) => inCluster(notes, runs[i]?.name)),
      errors: endings.flatMap(({ errors }, i) => inCluster(errors, runs[i]?.name)),
      summary: { ...endings.map(({ summary }) => summary).reduce(added, emptySummary()), skipped: skipped.length },
      skipped,
    };
  }

  return { kubeVersion: versionsOf(checks), results: results(), end };
}

function added(sum: Summary, { upgrade, ...counts }: Summary): Summary {
  const total = { ...sum };
  for (const [name, count] of Object.entries(counts) as [keyof typeof counts, number][])
    total[name] = (sum[name] ?? 0) + count;
  if (upgrade) total.upgrade = { ...upgrade, differing: upgrade.differing + (sum.upgrade?.differing ?? 0) };
  return total;
}

/** The earlier revision is judged only once there is a finding that it might excuse. */
function sparingKnown<Settings extends RunSettings>(
  check: OpenCheck,
  { before }: Comparison<Settings>,
  since: string,
  open: Open<Settings>,
): OpenCheck {
  let baselined = 0;

  async function judgeBefore(): Promise<AdmissionResult[]> {
    const results: AdmissionResult[] = [];
    if (!before) return results;
    const settings = { ...before.settings, since: undefined, baseline: undefined };
    for await (const some of (await open({ ...before, settings })).results) results.push(...some.filter(hasFindings));
    return results;
  }

  async function* results(): AsyncGenerator<AdmissionResult[]> {
    let mark: ((some: readonly AdmissionResult[]) => number) | undefined;
    for await (const some of check.results) {
      if (some.some(hasFindings)) baselined += (mark ??= markKnown(await judgeBefore()))(some);
      yield some;
    }
  }

  function end(): Ending {
    const ending = check.end();
    const { errors, notes } = newErrors(ending.errors, before?.reading.log.errors ?? [], since);
    const { summary } = ending;
    const counts = { baselined: (summary.baselined ?? 0) + baselined, unchecked: summary.unchecked + notes.length };
    return { ...ending, errors, notes: [...ending.notes, ...notes], summary: { ...summary, ...counts } };
  }

  return { kubeVersion: check.kubeVersion, results: results(), end };
}

function hasFindings(result: AdmissionResult): boolean {
  return newFindings(result).some(({ action }) => action !== "mutate");
}
