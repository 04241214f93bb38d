import { dirname, isAbsolute, join } from "node:path";
import type { Manifest } from "../api/manifest.js";
import { Coverage } from "../authoring/suite/coverage.js";
import { parseSuites } from "../authoring/suite/parse.js";
import { type CaseResult, runSuite } from "../authoring/suite/run.js";
import { pathsIn, type Suite, SuiteError } from "../authoring/suite/suite.js";
import { ReadError } from "../manifest/read.js";
import { concealer, secretValuesOf } from "../report/secrets.js";
import type { TestReport } from "../report/test-report.js";
import { findInputs } from "./input/find.js";
import { type Input, ReadLog } from "./input/input.js";
import { loadManifests } from "./input/manifests.js";

export interface SuiteFlags {
  name?: string;
  coverage?: boolean;
  minCoverage?: number;
  kubeVersion?: string;
  exclude?: string[];
}

const SUITE_NAME = /\.test\.ya?ml$/i;

/** Runs the suites under the paths. `used` are the other paths that they name. */
export async function runSuites(
  paths: readonly string[],
  flags: SuiteFlags,
): Promise<{ report: TestReport; used: string[] }> {
  const log = new ReadLog();
  const inputs = (await findInputs(paths, flags, log)).filter(
    ({ origin, file }) => origin === "named" || SUITE_NAME.test(file),
  );
  const loaded = new Map<string, Manifest[] | undefined>();
  const coverage = new Coverage();
  const results: CaseResult[] = [];
  let suites = 0;

  for (const input of inputs) {
    const resolve = (path: string): string => (isAbsolute(path) ? path : join(dirname(input.file), path));
    for (const whole of suitesIn(input, log)) {
      const cases = whole.cases.filter(({ name }) => name.toLowerCase().includes(flags.name?.toLowerCase() ?? ""));
      const suite = {
        ...whole,
        cases,
        options: { ...whole.options, kubeVersion: flags.kubeVersion ?? whole.options.kubeVersion },
      };
      if (cases.length === 0) continue;
      const references = pathsIn(suite);
      for (const { from, source } of references) {
        if (loaded.has(resolve(from))) continue;
        const own = new ReadLog();
        const manifests = await loadManifests([resolve(from)], {}, own);
        for (const error of own.errors) log.error(error);
        if (own.errors.length > 0) log.error({ message: `the suite cannot run without ${from}`, source });
        loaded.set(resolve(from), own.errors.length > 0 ? undefined : manifests);
      }
      if (references.some(({ from }) => !loaded.get(resolve(from)))) continue;

      suites++;
      const run = runSuite(suite, (path) => loaded.get(resolve(path)) ?? [], coverage);
      const conceal = concealer(run.manifests.flatMap(secretValuesOf));
      for (const result of run.results) results.push({ ...result, differences: result.differences.map(conceal) });
      for (const error of run.errors) log.error({ ...error, message: conceal(error.message) });
    }
  }

  if (results.length === 0 && log.errors.length === 0) {
    const message =
      inputs.length === 0
        ? `no suites found: no file under ${paths.join(", ")} is named *.test.yaml`
        : `no case has "${flags.name}" in its name`;
    log.error({ message });
  }
  const failed = results.filter(({ passed }) => !passed).length;
  const measured = flags.coverage || flags.minCoverage !== undefined;
  const report = {
    results,
    coverage: measured ? { ...coverage.report(), minimum: flags.minCoverage } : undefined,
    errors: log.errors,
    summary: { suites, passed: results.length - failed, failed },
  };
  return { report, used: [...loaded.keys()] };
}

function suitesIn(input: Input, log: ReadLog): Suite[] {
  try {
    return parseSuites([...input.text()].join(""), input.file);
  } catch (error) {
    if (error instanceof ReadError) log.error({ message: error.reason, source: error.source });
    else if (error instanceof SuiteError) log.error({ message: error.message, source: error.source });
    else log.unreadable(input.file, error);
    return [];
  }
}
