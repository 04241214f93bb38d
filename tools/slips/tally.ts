// Compares kadmit with the recorded answers, and groups the differences by their cause.
import { stringifyJson } from "../../src/api/json.js";
import type { AdmissionCase, RecordedRequest } from "../control-plane/case.js";
import { fieldErrorsIn } from "../control-plane/messages.js";
import { admissionJudge } from "../control-plane/replay.js";
import { KNOWN_DIFFERENCES } from "./known.js";

export interface Cause {
  count: number;
  /** The smallest request that shows it. */
  example: AdmissionCase;
  difference: string;
}

export interface Tally {
  compared: number;
  refused: number;
  /** Seeds that the server does not take, which make poor subjects. */
  readonly refusedSeeds: string[];
  readonly causes: Map<string, Cause>;
  readonly known: Map<string, number>;
}

export const emptyTally = (): Tally => ({
  compared: 0,
  refused: 0,
  refusedSeeds: [],
  causes: new Map(),
  known: new Map(),
});

/** The first thing that differs, without indexes, keys and values. */
function causeOf(difference: string): string {
  const [heading = ""] = difference.split(/: server |\n/);
  const [error] =
    heading === "verdict" ? fieldErrorsIn(difference.replace(/\\"/g, '"').replace(/", kadmit|"$/g, ",")) : [];
  const side = difference.startsWith('verdict: server "allowed"') ? "invents" : "lacks";
  const cause = error ? `${side} ${error}` : (/(lacks|invents) [^;)]*/.exec(heading)?.[0] ?? heading);
  return cause.replace(/\[[^\]]*\]/g, "[]").slice(0, 160);
}

const sizeOf = ({ name, object, patch }: RecordedRequest): number =>
  name.split("; ").length * 1e6 + stringifyJson(object ?? patch).length;

export function addToTally(tally: Tally, recorded: AdmissionCase): void {
  const judge = admissionJudge(recorded);
  for (const request of recorded.requests) {
    const { name, answer } = request;
    tally.compared++;
    if (!answer.allowed) tally.refused++;
    if (!answer.allowed && name.startsWith("the seed ")) tally.refusedSeeds.push(`${name}: ${answer.message}`);
    const difference = judge(request);
    if (difference === undefined) continue;
    const known = KNOWN_DIFFERENCES.find((each) => each.applies(request, difference, recorded.kubeVersion));
    if (known) {
      tally.known.set(known.name, (tally.known.get(known.name) ?? 0) + 1);
      continue;
    }
    const key = `${recorded.kubeVersion} ${recorded.about}: ${causeOf(difference)}`;
    const before = tally.causes.get(key);
    const smaller = before?.example.requests.some((other) => sizeOf(other) <= sizeOf(request));
    const shown = before && smaller ? before : { example: { ...recorded, requests: [request] }, difference };
    tally.causes.set(key, { ...shown, count: (before?.count ?? 0) + 1 });
  }
}

/** One entry for each cause, with its example. */
export function describeCauses({ causes }: Tally, width = 2000): string[] {
  return [...causes].map(([key, { count, example, difference }]) => {
    const brief = difference.replace(/(.)\1{20,}/g, "$1…").replace(/ \(e\.g\. .*?'\)|, regex used .*?'\)/g, "");
    return `${count} × ${key}\n    ${example.requests[0]?.name}\n    ${brief.slice(0, width)}`;
  });
}
