// The Kubernetes Policy working group's format, in the version that Kyverno and Policy Reporter use.
import type { JsonObject } from "../api/json.js";
import type { Source } from "../api/manifest.js";
import type { AdmissionResult, Finding, InputError, Note } from "../api/result.js";
import { compareText } from "../api/text.js";
import { toYaml } from "../manifest/write.js";
import { type CheckWriter, newFindings } from "./check-writer.js";

type Outcome = "pass" | "fail" | "warn" | "error" | "skip";
type Entry = JsonObject & { result: Outcome };

interface Scope {
  readonly cluster?: string;
  readonly namespace?: string;
}

/** A PolicyReport for each namespace, and a ClusterPolicyReport for the rest and for what concerns the whole run. */
export function createPolicyReportWriter(): CheckWriter {
  const reports = new Map<string, Scope & { entries: Entry[] }>();

  function entriesOf({ cluster, namespace }: Scope): Entry[] {
    const key = `${cluster ?? ""}\n${namespace ?? ""}`;
    const report = reports.get(key) ?? { cluster, namespace, entries: [] };
    reports.set(key, report);
    return report.entries;
  }

  return {
    add(results) {
      for (const result of results) entriesOf(result).push(...entriesFor(result, results[0] ?? result));
      return "";
    },
    end({ notes, errors }) {
      for (const note of notes) if (note.unchecked) entriesOf(note).push(entryOfNote(note));
      for (const error of errors) entriesOf(error).push(entryOfError(error));
      const sorted = [...reports].sort(([left], [right]) => compareText(left, right));
      return sorted.map(([, report]) => `---\n${toYaml(reportOf(report, report.entries))}`).join("");
    },
  };
}

/** What is said of a workload's Pod is filed under the workload, since the Pod does not exist. */
function entriesFor(result: AdmissionResult, workload: AdmissionResult): Entry[] {
  const { apiVersion, kind, namespace, name } = workload;
  const found = [
    ...newFindings(result, workload).flatMap((finding) => entryOfFinding(finding, result.source)),
    ...result.notes.filter(({ unchecked }) => unchecked).map((note) => entryOfNote({ source: result.source, ...note })),
  ];
  const passed = entry("pass", { policy: "admission", message: "the API server admits it" }, result.source);
  return (found.length === 0 && result.allowed && !result.podOf ? [passed] : found).map((each) => ({
    ...each,
    ...(result.podOf && { message: `its Pods: ${each.message}` }),
    resources: [{ apiVersion, kind, ...(namespace && { namespace }), name }],
  }));
}

function entryOfFinding({ action, error, plugin, policy, rule, message, source }: Finding, own?: Source): Entry[] {
  if (action === "mutate") return [];
  const outcome = error ? "error" : action === "warn" ? "warn" : "fail";
  return [
    entry(outcome, { policy: policy ?? plugin, ...(rule && { rule }), category: plugin, message }, source ?? own),
  ];
}

function entryOfNote({ code, message, source }: Note): Entry {
  return entry("skip", { policy: code, message }, source);
}

function entryOfError({ message, source }: InputError): Entry {
  return entry("error", { policy: "input", message }, source);
}

function entry(result: Outcome, fields: JsonObject, source: Source | undefined): Entry {
  return {
    source: "kadmit",
    ...fields,
    result,
    scored: true,
    ...(source && { properties: { file: source.file, line: String(source.line) } }),
  };
}

function reportOf({ cluster, namespace }: Scope, results: Entry[]): JsonObject {
  const summary = { pass: 0, fail: 0, warn: 0, error: 0, skip: 0 };
  for (const { result } of results) summary[result]++;
  const name = ["kadmit", ...(cluster?.toLowerCase().match(/[a-z\d]+/g) ?? [])].join("-");
  return {
    apiVersion: "wgpolicyk8s.io/v1alpha2",
    kind: namespace ? "PolicyReport" : "ClusterPolicyReport",
    metadata: { name, ...(namespace && { namespace }), labels: { "app.kubernetes.io/managed-by": "kadmit" } },
    summary,
    results,
  };
}
