import { createEngine } from "../admission/engine.js";
import type { Manifest } from "../api/manifest.js";
import type { Note } from "../api/result.js";
import { UsageError } from "../api/usage-error.js";
import { drain as drainNodes } from "../disruption/drain.js";
import type { DrainReport } from "../disruption/report.js";
import { sourceOf } from "../manifest/source.js";
import { parseRelease } from "../releases/release.js";
import type { CaseFormat } from "../report/cases.js";
import { drainCases } from "../report/drain-cases.js";
import { formatDrainReport } from "../report/drain-text.js";
import { printableJson } from "../report/json.js";
import { concealer, secretValuesOf } from "../report/secrets.js";
import { exitCodeOf } from "./exit-code.js";
import { type ClusterFlags, engineOptionsOf, type InputFlags, type LiveFlags } from "./flags.js";
import { ReadLog } from "./input/input.js";
import { loadManifests } from "./input/manifests.js";
import { unseenWorkloadsNote } from "./input/unrendered.js";
import { formatCases, print, styleFor } from "./output.js";

interface DrainFlags extends InputFlags, ClusterFlags, LiveFlags {
  filename?: string[];
  policies?: string[];
  output: "text" | "json" | CaseFormat;
  failOn?: string[];
  verbose?: boolean;
}

export async function drain(nodes: string[], flags: DrainFlags): Promise<number> {
  if (!flags.filename && !flags.kustomize && !flags.live) {
    throw new UsageError("name the cluster's objects: -f FILE, -f FOLDER, -f - for standard input, -k DIR, or --live");
  }
  parseRelease(flags.kubeVersion);
  const log = new ReadLog();
  const paths = [...(flags.policies ?? []), ...(flags.filename ?? [])];
  const files = await loadManifests(paths, { ...flags, noteKustomized: true }, log);
  for (const manifest of files) {
    const unseen = unseenWorkloadsNote(manifest);
    if (unseen) log.note({ ...unseen, source: sourceOf(manifest) });
  }

  const options = engineOptionsOf(flags);
  const { manifests, engine } = flags.live
    ? await (await import("./live/drain.js")).readForDrain(flags, options, { files, nodes }, log)
    : { manifests: files, engine: createEngine(files, options) };
  const report = drainNodes(manifests, engine, nodes);
  report.notes = [...log.notes, ...report.notes].map(forThisCommand);
  report.errors = [...log.errors, ...report.errors];
  concealSecrets(report, engine.cluster.manifestsOf("Secret"));

  const failOn = flags.failOn ?? ["deny"];
  await print(await format(report, flags, failOn.includes("unchecked")));
  const failed =
    (failOn.includes("deny") && report.drains.some(({ completes }) => !completes)) ||
    (failOn.includes("unchecked") && report.notes.some(({ unchecked }) => unchecked));
  return exitCodeOf(report.errors, failed);
}

/** The notes on input that needs rendering end in a command to run, which they write for `check`. */
function forThisCommand(note: Note): Note {
  const message = note.message.replace(/kadmit check -(k?)/, (_, k) => (k ? "kadmit drain -k" : "kadmit drain -f -"));
  return { ...note, message };
}

/** A policy's message can quote a Secret that is its param. */
function concealSecrets(report: DrainReport, secrets: readonly Manifest[]): void {
  const values = secrets.flatMap(secretValuesOf);
  if (values.length === 0) return;
  const conceal = concealer(values);
  for (const each of [...report.notes, ...report.errors, ...report.evictions]) {
    if (each.message !== undefined) each.message = conceal(each.message);
  }
  for (const blocker of report.drains.flatMap(({ blockers }) => blockers)) blocker.cause = conceal(blocker.cause);
}

async function format(report: DrainReport, flags: DrainFlags, failOnUnchecked: boolean): Promise<string> {
  const { output, verbose = false } = flags;
  if (output === "text") return formatDrainReport(report, { style: styleFor(process.stdout), verbose });
  if (output === "json") return `${printableJson(report)}\n`;
  return formatCases(drainCases(report, failOnUnchecked), output, "drain");
}
