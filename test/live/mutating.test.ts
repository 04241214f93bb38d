import { describe, expect, it } from "vitest";
import { stringifyJson } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import type { AdmissionResult } from "../../src/api/result.js";
import { createCluster } from "../../src/index.js";
import { askAdmission } from "../../tools/control-plane/ask-admission.js";
import type { Answer, RecordedRequest } from "../../tools/control-plane/case.js";
import { answerDifference } from "../../tools/control-plane/compare.js";
import { type Server, startServer } from "../../tools/control-plane/index.js";
import { roll } from "./policies/dice.js";
import { COMMON_SETUP, type Scenario, scenarioOf } from "./policies/scenarios.js";

const SCENARIOS_AT_ONCE = 150;
const DROPPED = "the server dropped the connection";

/** A patch that panics the request's handler becomes an answer like any other. */
function survivingCrashes(server: Server): Server {
  const crash = { code: 500, ok: false, body: {} as never, text: "", message: DROPPED, warnings: [] };
  return {
    ...server,
    call: <Body>(...request: Parameters<Server["call"]>) =>
      server.call<Body>(...request).catch((error) => (error.code === "ECONNRESET" ? crash : Promise.reject(error))),
  };
}

/** The same, with the names of a scenario's two policies exchanged. */
function swapped<T>(value: T): T {
  return JSON.parse(
    stringifyJson(value).replace(/-(first|second)\b/g, (_, which) => (which === "first" ? "-second" : "-first")),
  );
}

/** The server lists the faults of a patch in a random order, and of several undeclared fields it names any one. */
function sameFaults(server = "", kadmit = ""): boolean {
  const [beforeGoValue] = /^.*expected \w+, got &/.exec(server) ?? [];
  if (beforeGoValue) return kadmit.startsWith(beforeGoValue);
  const words = (message: string) =>
    message
      .split(/[\s,]+/)
      .sort()
      .join();
  const [start = ""] =
    /^.*(?:convert patch object to typed object|fail to convert field|invalid type)/.exec(server) ?? [];
  const varies =
    /errors:\n|fail to convert field|invalid type/.test(server + kadmit) ||
    [server, kadmit].every((each) => each.includes("not declared"));
  return (
    words(server) === words(kadmit) || (varies && start !== "" && words(kadmit.slice(0, start.length)) === words(start))
  );
}

function differenceOf(answer: Answer, result: AdmissionResult): string | undefined {
  const foreseen = result.message?.includes("would crash the API server") ?? false;
  if (foreseen || answer.message === DROPPED) {
    // Of a value that holds both a cause for an error and one for a crash, the server may meet either first.
    return foreseen && (answer.message === DROPPED || answer.code === 403)
      ? undefined
      : `crash: server ${answer.message}, kadmit ${result.message}`;
  }
  if (!result.allowed && answer.message?.includes("managedFields")) return undefined;
  // A custom resource keeps an empty `metadata` here, so a second removal of it fails on the server alone.
  if (result.code === 422 && answer.message?.includes("remove for path: '/metadata'")) return undefined;
  if (answer.code === 403 && result.code === 403 && sameFaults(answer.message, result.message)) return undefined;
  return answerDifference({ ...answer, unstable: undefined }, result);
}

/** The server runs policies in a random order and kadmit in name order, so either order of two may be the match. */
function judgeOf({ policies }: Scenario, kubeVersion: string): (request: RecordedRequest) => string | undefined {
  const clusterWith = (setup: Manifest[]) =>
    createCluster([...COMMON_SETUP, ...setup], { kubeVersion, complete: true });
  const [asNamed, exchanged] = [clusterWith(policies), clusterWith(swapped(policies))];
  return ({ operation, object, sent, answer }) => {
    const request = { operation, dryRun: true, ...(sent ?? { object }) };
    const difference = differenceOf(answer, asNamed.admit(request));
    if (!difference || !differenceOf(swapped(answer), exchanged.admit(request))) return undefined;
    return `${difference}\nrequest: ${stringifyJson(request)}\npolicies: ${stringifyJson(policies)}`;
  };
}

async function compare(server: Server, scenarios: Scenario[]): Promise<{ answer: Answer; difference?: string }[]> {
  const judges = new Map(
    scenarios.flatMap((scenario) => {
      const judge = judgeOf(scenario, server.kubeVersion);
      return scenario.requests.map(({ name }) => [name, judge]);
    }),
  );
  const differenceIn = (request: RecordedRequest) => judges.get(request.name)?.(request);
  const setup = [...COMMON_SETUP, ...scenarios.flatMap(({ policies }) => policies)];
  const questions = { setup, requests: scenarios.flatMap(({ requests }) => requests) };
  const { requests } = await askAdmission(survivingCrashes(server), questions, (request) => !differenceIn(request));
  return requests.map((request) => ({ answer: request.answer, difference: differenceIn(request) }));
}

// Not on the alpha releases: 1.32 and 1.33 now and then lose track of a policy's variables.
describe("random mutating policies", () => {
  it("leave the object, or give the refusal, that the server does", async () => {
    const server = await startServer();
    try {
      const scenarios = roll(SCENARIOS_AT_ONCE, (dice, index) => scenarioOf(dice, index, server.minor));
      const outcomes = [];
      while (scenarios.length > 0) outcomes.push(...(await compare(server, scenarios.splice(0, SCENARIOS_AT_ONCE))));

      expect(outcomes.flatMap(({ difference }) => difference ?? [])).toEqual([]);
      const answers = outcomes.map(({ answer }) => answer);
      const share = (test: (answer: Answer) => boolean) => answers.filter(test).length / answers.length;
      expect(share(({ allowed }) => allowed)).toBeGreaterThan(0.3);
      expect(share(({ code }) => code === 403)).toBeGreaterThan(0.1);
    } finally {
      await server.stop();
    }
  });
});
