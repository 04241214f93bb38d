import { dirname, isAbsolute, join, normalize, relative } from "pathe";
import type { ClusterOptions } from "../admission/control-plane.js";
import type { Manifest } from "../api/manifest.js";
import { hasCode } from "../api/notes/catalogue.js";
import { Coverage } from "../authoring/suite/coverage.js";
import { parseSuites } from "../authoring/suite/parse.js";
import { Planes } from "../authoring/suite/planes.js";
import { type CaseResult, runSuite } from "../authoring/suite/run.js";
import { pathsIn, type Suite, SuiteError } from "../authoring/suite/suite.js";
import { ReadError } from "../manifest/read.js";
import { concealer, secretValuesOf } from "../report/secrets.js";
import type { TestReport } from "../report/test-report.js";
import { exclusionOf, findInputs } from "../sources/find.js";
import type { Host } from "../sources/host.js";
import type { Input } from "../sources/input.js";
import { loadManifests } from "../sources/manifests.js";
import type { ReadLog } from "../sources/read-log.js";
import { aside, type Reading, startReading } from "../sources/reading.js";
import { wholeText } from "../sources/whole-text.js";
import { findForeignSuites, HostFiles, runForeignSuite } from "./foreign-suites.js";

export interface TestSettings {
  /** Suites, or folders to search for them. The current folder by default. */
  paths?: readonly string[];
  exclude?: readonly string[];
  /** Run only the cases with this in their name. */
  name?: string;
  /** Say why each policy refused or passed the object of a case that fails. */
  explain?: boolean;
  /** Judge the objects in other tools' suites as a server would hand them over, and not as they are typed. */
  asServer?: boolean;
  coverage?: boolean;
  minCoverage?: number;
  /** Takes the place of the suites' own. */
  kubeVersion?: string;
  /** Take the place of the suites' own. */
  featureGates?: ClusterOptions["featureGates"];
}

const SUITE_NAME = /\.test\.ya?ml$/i;

/** `kadmit test`. */
export async function runTests(settings: TestSettings, host: Host): Promise<TestReport> {
  return (await runSuites(settings, host)).report;
}

/** `used` are the paths that the suites name. */
export async function runSuites(settings: TestSettings, host: Host): Promise<{ report: TestReport; used: string[] }> {
  const paths = settings.paths?.length ? settings.paths : ["."];
  const reading = startReading(host);
  const { log } = reading;
  const search = aside(reading);
  const foreignFiles = new HostFiles(host);
  const foreign = findForeignSuites(paths, await exclusionOf(settings.exclude ?? []), foreignFiles, host);
  const inputs = (await findInputs(paths, settings, search)).filter(
    ({ origin, file }) =>
      (origin === "named" || SUITE_NAME.test(file)) && !foreign.some(({ path }) => normalize(path) === normalize(file)),
  );
  for (const error of search.log.errors) log.error(error);
  for (const { id } of inputs) search.log.gave(id);
  for (const path of paths) {
    if (!foreign.some((each) => !relative(path, each.path).startsWith(".."))) continue;
    search.log.expect(path, [path]);
    search.log.gave(path);
  }
  for (const note of search.log.notes.filter(hasCode("path-empty"))) log.note(note);

  const files = new SuiteFiles(reading);
  const coverage = new Coverage();
  const planes = new Planes();
  const results: CaseResult[] = [];
  let suites = 0;
  for (const input of inputs) {
    for (const suite of suitesIn(input, log).map((each) => narrowed(each, settings))) {
      const read = suite.cases.length > 0 && (await files.readerFor(suite, input));
      if (!read) continue;
      suites++;
      const run = runSuite(suite, read, coverage, planes, settings.explain);
      const conceal = concealer(run.manifests.flatMap(secretValuesOf));
      for (const result of run.results) results.push({ ...result, differences: result.differences.map(conceal) });
      for (const error of run.errors) log.error({ ...error, message: conceal(error.message) });
    }
  }

  const { kubeVersion, featureGates, asServer = false, explain = false, name: part = "" } = settings;
  for (const suite of foreign) {
    const setting = { files: foreignFiles, options: { kubeVersion, featureGates }, asServer, coverage, explain };
    const run = runForeignSuite(suite, setting, (name) => name.toLowerCase().includes(part.toLowerCase()));
    if (run.results.length > 0) suites++;
    for (const note of run.notes) log.note(note);
    const isToTell = run.errors.length > 0 || run.results.some(({ differences }) => differences.length > 0);
    const conceal = concealer(isToTell ? [...foreignFiles.loaded.values()].flat().flatMap(secretValuesOf) : []);
    for (const result of run.results) results.push({ ...result, differences: result.differences.map(conceal) });
    for (const error of run.errors) log.error({ ...error, message: conceal(error.message) });
  }

  if (results.length === 0 && log.errors.length === 0) {
    const message =
      inputs.length + foreign.length === 0
        ? `no suites found: no file under ${paths.join(", ")} is named *.test.yaml, or is a suite of Kyverno, gator or kat`
        : settings.name
          ? `no case has "${settings.name}" in its name`
          : "the suites have no cases";
    log.error({ message });
  }
  const passed = results.filter((each) => each.passed).length;
  const notEvaluated = results.filter((each) => each.notEvaluated).length;
  const measured = settings.coverage || settings.minCoverage !== undefined;
  const report = {
    results,
    coverage: measured ? { ...coverage.report(), minimum: settings.minCoverage } : undefined,
    notes: log.notes,
    errors: log.errors,
    summary: {
      suites,
      passed,
      failed: results.length - passed - notEvaluated,
      ...(notEvaluated > 0 && { notEvaluated }),
    },
  };
  return { report, used: [...files.paths, ...foreignFiles.texts.keys()] };
}

function narrowed(suite: Suite, settings: TestSettings): Suite {
  const {
    name: part = "",
    kubeVersion = suite.options.kubeVersion,
    featureGates = suite.options.featureGates,
  } = settings;
  const cases = suite.cases.filter(({ name }) => name.toLowerCase().includes(part.toLowerCase()));
  return { ...suite, cases, options: { ...suite.options, kubeVersion, featureGates } };
}

/** The files that suites name, each read once. */
class SuiteFiles {
  private readonly loaded = new Map<string, Manifest[] | undefined>();

  constructor(private readonly reading: Reading) {}

  get paths(): string[] {
    return [...this.loaded.keys()];
  }

  /** Undefined if one of the suite's files cannot be read. */
  async readerFor(suite: Suite, { file }: Input): Promise<((path: string) => Manifest[]) | undefined> {
    const { loaded } = this;
    const { log } = this.reading;
    const resolve = (path: string): string => (isAbsolute(path) ? path : join(dirname(file), path));
    const references = pathsIn(suite);
    for (const { from, source } of references) {
      if (loaded.has(resolve(from))) continue;
      const own = aside(this.reading);
      const manifests = await loadManifests([resolve(from)], {}, own);
      const { errors, notes } = own.log;
      for (const note of notes) log.note(note);
      for (const error of errors) log.error(error);
      if (errors.length > 0) log.error({ message: `the suite cannot run without ${from}`, source });
      loaded.set(resolve(from), errors.length > 0 ? undefined : manifests);
    }
    const isWhole = references.every(({ from }) => loaded.get(resolve(from)));
    return isWhole ? (path) => loaded.get(resolve(path)) ?? [] : undefined;
  }
}

function suitesIn(input: Input, log: ReadLog): Suite[] {
  try {
    return parseSuites(wholeText(input.text()), input.file);
  } catch (error) {
    if (error instanceof ReadError) log.error({ message: error.reason, source: error.source });
    else if (error instanceof SuiteError) log.error({ message: error.message, source: error.source });
    else log.unreadable(input.file, error);
    return [];
  }
}
