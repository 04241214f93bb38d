import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { mergePatch, valueAt } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import {
  type AdmissionCase,
  type AdmissionQuestions,
  type Answer,
  type CaseRequest,
  expanded,
  type RecordedRequest,
  withoutVolatileFields,
} from "./case.js";
import { comparableObject } from "./compare.js";
import { createInstallation, type Installation, inCreationOrder } from "./installation.js";
import { fieldErrorsIn } from "./messages.js";
import { isAdmissionConfiguration, withPolicies } from "./policy-loading.js";
import type { Server } from "./server.js";
import { waitFor } from "./wait.js";

type Unanswered = Omit<RecordedRequest, "answer">;

/** What the server says while it has yet to find a param kind. For a new CRD that can take half a minute. */
const STILL_SYNCING = /not yet (ready|synced)|failed to find resource referenced by paramKind|There can be a delay/;
const LONGEST_SYNC_MS = 35_000;
/** Time for the plugins' caches to see the setup. */
const CACHE_LAG_MS = 300;
/** Time for a changed CRD to be served. */
const REPLACEMENT_LAG_MS = 1000;
const AT_ONCE = 16;

/** Maps `items` with up to `atOnce` of them in flight. */
export async function inParallel<T, R>(
  items: readonly T[],
  action: (item: T) => Promise<R>,
  atOnce = AT_ONCE,
): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  async function work(): Promise<void> {
    for (const [i, item] of queue) results[i] = await action(item);
  }
  await Promise.all(Array.from({ length: atOnce }, work));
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

export const isQuota = ({ kind }: Manifest): boolean => kind === "ResourceQuota";

/** A quota binds nothing until it has a status: its own, or the controller's if that runs. */
async function addQuota(server: Server, installation: Installation, quota: Manifest): Promise<void> {
  await installation.add(quota);
  if (!quota.status && server.controllers.includes("resourcequota")) {
    await waitFor(`the status of the quota ${quota.metadata?.name}`, async () => {
      const stored = await server.get(quota);
      return Object.keys(valueAt(stored, "spec", "hard") ?? {}).every((name) =>
        valueAt(stored, "status", "used", name),
      );
    });
  }
  await sleep(CACHE_LAG_MS);
}

export async function ask(server: Server, request: Unanswered): Promise<Answer> {
  const { operation = "CREATE", subresource, user, dryRun = true, object, sent } = request;
  const { collection, item } = await server.locate(subjectOf(request));
  const isReal = !dryRun && operation === "CREATE";
  const write = `?fieldValidation=Strict${isReal ? "" : "&dryRun=All"}`;
  const [method, path] = {
    CREATE: ["POST", collection + write] as const,
    UPDATE: ["PUT", item + (subresource ? `/${subresource}` : "") + write] as const,
    DELETE: ["DELETE", `${item}?dryRun=All`] as const,
  }[operation];
  const reply = await server.call<Manifest & { reason?: string }>(method, path, {
    body: sent ? sent.object : expanded(object),
    as: user,
  });
  const { ok, code, message, body } = reply;
  const warnings = reply.warnings.sort();
  if (!ok) return { allowed: false, code, reason: body.reason, message, warnings };
  if (isReal) await server.demand("DELETE", `${collection}/${body.metadata?.name}?gracePeriodSeconds=0`);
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
  const outcome = ({ message = "", object, ...rest }: Answer) => {
    // The order of field errors is not compared, so it makes no answer unstable.
    const errors = /^\S+ ".*?" is invalid: /.test(message) ? fieldErrorsIn(message) : [];
    return [rest, errors.length > 0 ? errors : message, comparableObject(object)];
  };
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
    // Real creates could take each other's names and ports.
    const atOnce = requests.some(({ dryRun }) => dryRun === false) ? 1 : AT_ONCE;
    const trusted = await inParallel(
      requests,
      async (request) => {
        const first = trust && finish({ ...request, answer: await ask(server, request) });
        return { request, answered: first && trust(first) ? first : undefined };
      },
      atOnce,
    );
    if (trusted.some(({ answered }) => answered === undefined)) await sleep(CACHE_LAG_MS);
    const deadline = Date.now() + LONGEST_SYNC_MS;
    return inParallel(
      trusted,
      async (each) => each.answered ?? finish(await askThrice(server, each.request, deadline)),
      atOnce,
    );
  }

  try {
    const state = questions.setup.filter((object) => !isAdmissionConfiguration(object) && !isQuota(object));
    const earlier = (object: Manifest) =>
      questions.earlier?.find(
        ({ kind, metadata }) =>
          kind === object.kind &&
          metadata?.name === object.metadata?.name &&
          metadata?.namespace === object.metadata?.namespace,
      );
    for (const object of inCreationOrder(state)) await installation.add(earlier(object) ?? object);
    if (state.length > 0) await sleep(CACHE_LAG_MS);
    const prepared = await prepare(server, installation, questions.requests);
    for (const object of state.filter(earlier)) await server.apply(object).then(() => sleep(REPLACEMENT_LAG_MS));
    // Quotas come after what they count, so that a given status stays as it is and a computed one is whole.
    for (const quota of questions.setup.filter(isQuota)) await addQuota(server, installation, quota);
    const policies = questions.setup.filter(isAdmissionConfiguration);
    const requests = await withPolicies(server, policies, () => askAll(prepared));
    if (process.env.KADMIT_COUNT) console.log(`asked ${requests.length} requests of ${server.kubeVersion}`);
    return { ...questions, kubeVersion: server.kubeVersion, requests };
  } finally {
    await installation.remove();
  }
}
