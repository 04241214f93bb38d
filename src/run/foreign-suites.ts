// Finds and runs the suites of Kyverno's CLI, gator and kat.
import { basename, join } from "pathe";
import { isObject, type Json, type JsonObject } from "../api/json.js";
import { groupOf, type Manifest } from "../api/manifest.js";
import { remembered } from "../api/memo.js";
import { note } from "../api/notes/catalogue.js";
import type { AdmissionResult, InputError, Note } from "../api/result.js";
import { compareText } from "../api/text.js";
import { UsageError } from "../api/usage-error.js";
import { Explainer } from "../authoring/explain/explainer.js";
import type { Files, ForeignCase } from "../authoring/suite/formats/format.js";
import { gatorCases } from "../authoring/suite/formats/gator.js";
import { isKatFolder, katCases } from "../authoring/suite/formats/kat.js";
import { kyvernoCases } from "../authoring/suite/formats/kyverno.js";
import type { Setting } from "../authoring/suite/formats/stage.js";
import { Recorder } from "../authoring/suite/recorder.js";
import { type CaseResult, notEvaluated } from "../authoring/suite/run.js";
import { SuiteError } from "../authoring/suite/suite.js";
import { ReadError, readDocuments, readManifests } from "../manifest/read.js";
import type { Exclusion } from "../sources/folder.js";
import { type Host, typeAt, UnreadableError } from "../sources/host.js";
import { wholeText } from "../sources/whole-text.js";

/** Reads each file once. A link to a folder is not followed. */
export class HostFiles implements Files {
  readonly texts: Map<string, string> = new Map();
  readonly loaded: Map<string, Manifest[]> = new Map();

  constructor(private readonly host: Host) {}

  text(file: string): string {
    return remembered(this.texts, file, () => attempting(file, () => wholeText(this.host.read(file))));
  }

  documents(file: string): Json[] {
    return readDocuments(this.text(file), { file });
  }

  manifests(path: string): Manifest[] {
    return remembered(this.loaded, path, () =>
      typeAt(this.host, path) === "folder"
        ? this.list(path).files.flatMap((name) =>
            /\.(?:ya?ml|json)$/.test(name) ? this.manifests(join(path, name)) : [],
          )
        : readManifests(this.text(path), { file: path }),
    );
  }

  list(folder: string): { files: string[]; folders: string[] } {
    const entries = attempting(folder, () => this.host.list(folder)).toSorted((a, b) => compareText(a.name, b.name));
    const typed = (wanted: string[]) => entries.flatMap(({ name, type }) => (wanted.includes(type) ? name : []));
    return { files: typed(["file", "link"]), folders: typed(["folder"]) };
  }
}

function attempting<Read>(path: string, read: () => Read): Read {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new SuiteError(`cannot read it: ${error.message}`, { file: path, line: 1 });
  }
}

export interface ForeignSuite {
  /** Its file, or kat's folder. */
  readonly path: string;
  cases(setting: Setting): ForeignCase[];
}

const KYVERNO_NAME = /^kyverno-test\.ya?ml$/;
const GATOR_NAME = /suite.*\.ya?ml$/i;
const OWN_GROUP = /^[^#\n]*apiVersion["']?\s*:\s*["']?(?:test\.gatekeeper\.sh|cli\.kyverno\.io)\//m;

const isGators = (document: JsonObject) =>
  document.kind === "Suite" && groupOf(String(document.apiVersion)) === "test.gatekeeper.sh";
const isKyvernos = (document: JsonObject) =>
  document.kind === "Test" && groupOf(String(document.apiVersion)) === "cli.kyverno.io";

function suiteIn(file: string, files: Files): ForeignSuite[] {
  // Kyverno's older tests have no apiVersion.
  const isByName = KYVERNO_NAME.test(basename(file));
  if (!isByName && !OWN_GROUP.test(files.text(file))) return [];
  const cases = (setting: Setting) =>
    files
      .documents(file)
      .filter(isObject)
      .flatMap((each) =>
        isGators(each)
          ? gatorCases(each, file, setting)
          : isByName || isKyvernos(each)
            ? kyvernoCases(each, file, setting)
            : [],
      );
  return [{ path: file, cases }];
}

/** What cannot be read is passed over here, since the search for kadmit's own suites reports it. */
export function findForeignSuites(
  paths: readonly string[],
  isExcluded: Exclusion,
  files: Files,
  host: Host,
): ForeignSuite[] {
  function search(path: string, inner: string, isFolder: boolean): ForeignSuite[] {
    if (isExcluded(path) || (inner && isExcluded(inner))) return [];
    try {
      if (!isFolder) return suiteIn(path, files);
      const own = files.list(path);
      const within = (name: string, isFolder: boolean) => search(join(path, name), join(inner, name), isFolder);
      return [
        ...(isKatFolder(path, files) ? [{ path, cases: (setting: Setting) => katCases(path, setting) }] : []),
        ...own.files
          .filter((name) => KYVERNO_NAME.test(name) || GATOR_NAME.test(name))
          .flatMap((name) => within(name, false)),
        ...own.folders
          .filter((name) => !/^(?:node_modules$|\.(?!kyverno))/.test(name))
          .flatMap((name) => within(name, true)),
      ];
    } catch (error) {
      if (error instanceof SuiteError) return [];
      throw error;
    }
  }
  const found = paths.flatMap((path) => {
    const type = path === "-" ? undefined : typeAt(host, path);
    return type === "file" || type === "folder" ? search(path, "", type === "folder") : [];
  });
  return [
    ...new Map(found.map((each) => [typeAt(host, each.path) ? host.realPath(each.path) : each.path, each])).values(),
  ];
}

/** Only the cases that pass count towards coverage. A case that cannot run is an error, and the others still do. */
export function runForeignSuite(
  suite: ForeignSuite,
  setting: Setting,
  isWanted: (name: string) => boolean,
): { results: CaseResult[]; errors: InputError[]; notes: Note[] } {
  const [results, errors, notes]: [CaseResult[], InputError[], Note[]] = [[], [], []];

  function attempt(source: InputError["source"], action: () => void): void {
    try {
      action();
    } catch (error) {
      if (error instanceof ReadError) errors.push({ message: error.reason, source: error.source });
      else if (error instanceof SuiteError) errors.push({ message: error.message, source: error.source ?? source });
      else if (error instanceof UsageError) errors.push({ message: error.message, source });
      else throw error;
    }
  }

  function runCase({ name, source, run }: ForeignCase): void {
    const recorder = new Recorder();
    const judgement = run(recorder);
    if (!Array.isArray(judgement)) return void results.push({ name, source, ...notEvaluated(judgement.notEvaluated) });
    const passed = judgement.length === 0;
    if (passed) for (const sighting of recorder.sightings) setting.coverage.add(sighting);
    results.push({
      name,
      source,
      passed,
      differences: judgement,
      notes: [],
      ...(setting.explain && !passed && { explained: [explain(run)] }),
    });
  }

  const source = { file: suite.path, line: 1 };
  attempt(source, () => {
    const cases = suite.cases(setting);
    if (cases.length === 0) notes.push(note("path-empty", "This suite expects no results.", source));
    for (const each of cases) if (isWanted(each.name)) attempt(each.source, () => runCase(each));
  });
  return { results, errors, notes };
}

function explain(run: ForeignCase["run"]): Pick<AdmissionResult, "explanations"> {
  const explainer = new Explainer(false);
  const told: Pick<AdmissionResult, "findings" | "explanations"> = { findings: [] };
  run(explainer);
  explainer.finished(told);
  return { explanations: told.explanations };
}
