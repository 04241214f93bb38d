// What the formats of `check` share.
import type { AdmissionResult, CheckReport, Finding } from "../api/result.js";

export interface Ending extends Omit<CheckReport, "results"> {
  /** The files and folders that `summary.skipped` counts. */
  skipped?: readonly string[];
}

/** Each call returns the text to print next. */
export interface CheckWriter {
  /** The results of one document: its own, then its Pod's. `clusters` are all that gave these very results. */
  add(results: readonly AdmissionResult[], clusters?: readonly string[]): string;
  end(ending: Ending): string;
}

/** What makes the exit code 1. */
export const FAILURES = ["deny", "warn", "audit", "unchecked"] as const;
export type Failure = (typeof FAILURES)[number];

/** Stands as the plugin of a warning that the server gives of its own accord. */
export const SERVER = "Server";

const POLICY_WARNING = "Validation failed for ValidatingAdmissionPolicy ";

/** The server's warnings that no finding stands for. */
export function looseWarnings({ warnings, findings }: Pick<AdmissionResult, "warnings" | "findings">): string[] {
  // When there are many, the server cuts each one short.
  return warnings.filter(
    (text) =>
      !text.startsWith(POLICY_WARNING) &&
      !findings.some(({ action, message }) => action === "warn" && message.startsWith(text)),
  );
}

/** A Pod's warning lacks the path to the template, and a limit is also the default of its request. */
function repeats(ofPod: string, ofWorkload: string): boolean {
  return [ofPod, ofPod.replace(".resources.requests[", ".resources.limits[")].some((text) => ofWorkload.endsWith(text));
}

/**
 * Everything to tell about a result that a baseline does not have, with the server's own warnings as findings. A Pod
 * does not repeat those of its `workload`.
 */
export function newFindings(result: AdmissionResult, workload?: AdmissionResult): Finding[] {
  const loose = looseWarnings(result)
    .filter((text) => !result.baselinedWarnings?.includes(text))
    .filter((text) => !result.podOf || !workload?.warnings.some((said) => repeats(text, said)));
  return [
    ...result.findings.filter(({ baselined }) => !baselined),
    ...loose.map((message): Finding => ({ action: "warn", plugin: SERVER, message })),
  ];
}

export function fails(result: AdmissionResult, failOn: ReadonlySet<Failure>): boolean {
  if (failOn.has("deny") && !result.allowed) {
    const denials = result.findings.filter(({ action }) => action === "deny");
    if (denials.length === 0 || denials.some(({ baselined }) => !baselined)) return true;
  }
  if (failOn.has("unchecked") && result.notes.some(({ unchecked }) => unchecked)) return true;
  if (!failOn.has("warn") && !failOn.has("audit")) return false;
  return newFindings(result).some(({ action }) => action !== "mutate" && failOn.has(action));
}

/** Such as `Deployment shop/web`, `Pods of Deployment shop/web` or `DELETE Pod shop/web-1`. */
export function subjectOf({ kind, namespace, name, operation, podOf }: AdmissionResult): string {
  const own = `${podOf?.kind ?? kind} ${namespace ? `${namespace}/` : ""}${(podOf?.name ?? name) || "(no name)"}`;
  return podOf ? `Pods of ${own}` : operation === "CREATE" ? own : `${operation} ${own}`;
}
