import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { mergePatch } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import {
  type AdmissionCase,
  type AdmissionQuestions,
  type Answer,
  type CaseRequest,
  type RecordedRequest,
  withoutVolatileFields,
} from "./case.js";
import { comparableObject } from "./compare.js";
import { createInstallation, type Installation, inCreationOrder } from "./installation.js";
import { isAdmissionConfiguration, withPolicies } from "./policy-loading.js";
import type { Server } from "./server.js";

type Unanswered = Omit<RecordedRequest, "answer">;

/** What the server says while it has yet to find a param kind. For a new CRD that can take half a minute. */
const STILL_SYNCING = /not yet (ready|synced)|failed to find resource referenced by paramKind|There can be a delay/;
const LONGEST_SYNC_MS = 35_000;
/** Time for the plugins' caches to see the setup. */
const CACHE_LAG_MS = 300;
const AT_ONCE = 16;

async function inBatches<T, R>(items: readonly T[], action: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE) {
    results.push(...(await Promise.all(items.slice(start, start + AT_ONCE).map(action))));
  }
  return results;
}

function subjectOf(request: CaseRequest): Manifest {
  const subject = request.existing ?? request.object;
  if (subject === undefined) throw new Error(`the request "${request.name}" has neither an object nor an existing one`);
  return subject;
}

/** Stores what the updates and deletes are about, and works out what each of them sends. */
async function prepare(server: Server, installation: Installation, requests: CaseRequest[]): Promise<Unanswered[]> {
  const storedAt = new Map<string, KubeObject>();
  const prepared: Unanswered[] = [];
  for (const request of requests) {
    const { resource, item } = await server.locate(subjectOf(request));
    let sent: RecordedRequest["sent"];
    if (request.existing) {
      const stored = storedAt.get(item) ?? (await installation.add(request.existing));
      storedAt.set(item, stored);
      const { managedFields, ...metadata } = stored.metadata;
      const oldObject = { ...stored, metadata };
      const object = request.operation === "UPDATE" ? mergePatch(oldObject, request.patch ?? {}) : undefined;
      sent = { oldObject, object: object as Manifest | undefined };
    }
    prepared.push({ ...request, resource, sent });
  }
  return prepared;
}

async function ask(server: Server, request: Unanswered): Promise<Answer> {
  const { operation = "CREATE", subresource, user, object, sent } = request;
  const { collection, item } = await server.locate(subjectOf(request));
  const write = "?dryRun=All&fieldValidation=Strict";
  const [method, path] = {
    CREATE: ["POST", collection + write] as const,
    UPDATE: ["PUT", item + (subresource ? `/${subresource}` : "") + write] as const,
    DELETE: ["DELETE", `${item}?dryRun=All`] as const,
  }[operation];
  const reply = await server.call<Manifest & { reason?: string }>(method, path, {
    body: sent ? sent.object : object,
    as: user,
  });
  const { ok, code, message, body } = reply;
  const warnings = reply.warnings.sort();
  if (!ok) return { allowed: false, code, reason: body.reason, message, warnings };
  return { allowed: true, warnings, object: operation === "DELETE" ? undefined : withoutVolatileFields(body) };
}

async function askOnceSynced(server: Server, request: Unanswered, deadline: number): Promise<Answer> {
  for (;;) {
    const answer = await ask(server, request);
    if (!STILL_SYNCING.test([answer.message, ...answer.warnings].join()) || Date.now() > deadline) return answer;
    await sleep(250);
  }
}

/** Asks three times, which shows most answers that depend on the server's random order. */
async function askThrice(server: Server, request: Unanswered, deadline: number): Promise<RecordedRequest> {
  const answer = await askOnceSynced(server, request, deadline);
  const outcome = (each: Answer) => ({ ...each, object: comparableObject(each.object) });
  const repeats = [await ask(server, request), await ask(server, request)];
  const steady = repeats.every((repeat) => isDeepStrictEqual(outcome(repeat), outcome(answer)));
  return { ...request, answer: steady ? answer : { ...answer, unstable: true } };
}

/**
 * Installs a case's setup, asks the server each request, and cleans up. Throws if the server refuses the setup.
 * Where `trust` accepts a first answer, it is kept without a wait and without a second try.
 */
export async function askAdmission(
  server: Server,
  questions: AdmissionQuestions,
  trust?: (request: RecordedRequest) => boolean,
): Promise<AdmissionCase> {
  const installation = createInstallation(server);
  const finish = (request: RecordedRequest): RecordedRequest =>
    questions.keepObjects === false ? { ...request, answer: { ...request.answer, object: undefined } } : request;

  async function askAll(requests: Unanswered[]): Promise<RecordedRequest[]> {
    const trusted = await inBatches(requests, async (request) => {
      const first = trust && finish({ ...request, answer: await ask(server, request) });
      return { request, answered: first && trust(first) ? first : undefined };
    });
    if (trusted.some(({ answered }) => answered === undefined)) await sleep(CACHE_LAG_MS);
    const deadline = Date.now() + LONGEST_SYNC_MS;
    return inBatches(trusted, async (each) => each.answered ?? finish(await askThrice(server, each.request, deadline)));
  }

  try {
    const state = questions.setup.filter((object) => !isAdmissionConfiguration(object));
    for (const object of inCreationOrder(state)) await installation.add(object);
    if (state.length > 0) await sleep(CACHE_LAG_MS);
    const prepared = await prepare(server, installation, questions.requests);
    const policies = questions.setup.filter(isAdmissionConfiguration);
    const requests = await withPolicies(server, policies, () => askAll(prepared));
    if (process.env.KADMIT_COUNT) console.log(`asked ${requests.length} requests of ${server.kubeVersion}`);
    return { ...questions, kubeVersion: server.kubeVersion, requests };
  } finally {
    await installation.remove();
  }
}
