import { createHash } from "node:crypto";
import { join } from "node:path";
import { stringifyJson } from "../../src/api/json.js";
import { askAdmission } from "./ask-admission.js";
import { askDrain } from "./ask-drain.js";
import {
  type AdmissionCase,
  type AdmissionQuestions,
  type Case,
  type DrainCase,
  type DrainQuestions,
  type RecordedRequest,
  writeCase,
} from "./case.js";
import { admissionJudge, replay } from "./replay.js";
import type { Server } from "./server.js";

export interface Comparison<Recorded> {
  /** One line for each answer that differs; none if kadmit agrees with the server. */
  differences: string[];
  /** The server's answers, so that a test can make sure that its requests were worth asking. */
  recorded: Recorded;
}

function compare<Recorded extends Case>(recorded: Recorded): Comparison<Recorded> {
  const folder = process.env.KADMIT_SAVE;
  const differences = replay(recorded).map(({ name, difference, case: shown }) => {
    if (!folder) return `${name}: ${difference}`;
    const file = join(folder, `${createHash("sha256").update(stringifyJson(shown)).digest("hex").slice(0, 12)}.json`);
    writeCase(file, { about: name, ...shown });
    return `${name}: ${difference} (saved as ${file})`;
  });
  return { differences, recorded };
}

/**
 * Installs the setup, asks the server and kadmit each request, and cleans up. Loading and unloading policies takes two
 * seconds and a request a few milliseconds, so give one setup many requests. One call at a time per server.
 * A request that fails `counts` is left out, of the recorded ones too.
 */
export async function compareAdmission(
  server: Server,
  questions: AdmissionQuestions,
  counts: (request: RecordedRequest) => boolean = () => true,
): Promise<Comparison<AdmissionCase>> {
  const judge = admissionJudge({ kubeVersion: server.kubeVersion, setup: questions.setup });
  const recorded = await askAdmission(server, questions, (request) => !counts(request) || judge(request) === undefined);
  return compare({ ...recorded, requests: recorded.requests.filter(counts) });
}

/** The same for a drain, on a server that runs the `disruption` controller. */
export async function compareDrain(server: Server, questions: DrainQuestions): Promise<Comparison<DrainCase>> {
  return compare(await askDrain(server, questions));
}
