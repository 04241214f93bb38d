import type { FieldPath } from "../api/field-error.js";
import { isObject } from "../api/json.js";
import { isAdmissionReview, type Manifest } from "../api/manifest.js";
import type { Accept } from "../api/notes/accept.js";
import { note } from "../api/notes/catalogue.js";
import type { AdmissionRequest, UserInfo } from "../api/request.js";
import type { AdmissionResult, InputError, Note } from "../api/result.js";
import { UsageError } from "../api/usage-error.js";
import type { Store } from "../cluster/store.js";
import { locate, sourceLine, sourceOf } from "../manifest/source.js";
import { admit, type Origin, type Outcome, type Underway } from "./admit.js";
import { headStart } from "./head-start.js";
import { placeholderNote } from "./placeholders.js";
import type { Policies, Review } from "./plugin.js";
import { releaseNotes } from "./release-notes.js";
import type { Billing } from "./quota/ledger.js";
import type { Server } from "./request-review.js";
import { idlePolicyNotes, type Traffic } from "./run-notes.js";
import type { Delivery } from "./sending/deliver.js";
import { type Removal, remove } from "./sending/remove.js";
import { send } from "./sending/send.js";
import type { Past, Sending } from "./sending/sending.js";
import { typedReview } from "./typed-review.js";
import { admitPodOf } from "./workload.js";

interface EngineOptions {
  /** The plugins that were asked for, and that kadmit does not have. */
  readonly notModelled: readonly string[];
  readonly billedAs: Billing["as"];
  readonly pods: boolean;
  readonly showObjects: boolean;
  readonly accept: Accept;
}

/** A cluster's admission, for one run. */
export interface Engine {
  readonly cluster: Store;
  readonly policies: Policies;
  readonly kubeVersion: string;
  /** Where the objects are that name no namespace. */
  readonly namespace: string;
  /** State that could not be used, and requests that made no sense. It grows as documents are checked. */
  readonly errors: InputError[];
  /** For every note that a run gives out. */
  readonly accept: Accept;
  /** One request, with its admitted object. Throws a `UsageError` if it makes no sense. */
  admit(request: AdmissionRequest): AdmissionResult;
  /** The same for an object that takes the place of its like, which the quotas count already. */
  readmit(request: AdmissionRequest): AdmissionResult;
  /** A manifest, as an UPDATE if `oldObject` is given, and then its Pod; or an AdmissionReview. */
  check(document: Manifest, oldObject?: Manifest, userInfo?: UserInfo): AdmissionResult[];
  /** The same for a manifest that is applied over what its past has left in the cluster. */
  send(document: Manifest, past: Past, sending: Sending): AdmissionResult[];
  /** Says which documents `send` is about to get with no past and no way of sending. It then does them faster. */
  expect(documents: readonly Manifest[]): void;
  /** The DELETE of what an earlier manifest made. */
  remove(earlier: Manifest, stored: Manifest | undefined, sending: Sending): Removal;
  /** The CREATE or UPDATE of a manifest, with the request as validating policies saw it. */
  inspect(object: Manifest, oldObject?: Manifest): Outcome;
  /** The same for any request. */
  review(request: AdmissionRequest): Outcome;
  /** A request that has been through no step of the server. */
  reviewAsTyped(request: AdmissionRequest): Review;
  /** `piped` is the command to pipe the rendered document into. */
  needsRendering(document: Manifest, piped: string): Note | undefined;
  /** Ask once every document has been checked. */
  runNotes(): Note[];
}

export function createEngine(
  server: Server,
  { notModelled, billedAs, pods, showObjects, accept }: EngineOptions,
): Engine {
  const { store, policies, namespace } = server;
  const { release } = store;
  /** An AdmissionReview is always a question of its own. */
  const forManifests: Server = { ...server, billing: { ...server.billing, as: billedAs } };
  const forReplacements: Server = { ...server, billing: { ...server.billing, as: "held" } };
  const traffic: Traffic = { any: false, updates: false, pods: false };
  let expected = new Map<Manifest, Underway>();

  function counted(result: AdmissionResult): AdmissionResult {
    traffic.any = true;
    traffic.updates ||= result.operation === "UPDATE";
    traffic.pods ||= result.kind === "Pod";
    return result;
  }

  function submit(object: Manifest, origin: Origin, oldObject?: Manifest, userInfo?: UserInfo): Outcome {
    return admit(
      forManifests,
      { operation: oldObject ? "UPDATE" : "CREATE", object, oldObject, userInfo },
      origin,
      showObjects,
    );
  }

  /** `judge` gives a manifest's own answer. */
  function resultsOf(document: Manifest, judge: (origin: Origin) => Delivery): AdmissionResult[] {
    const results = unlessSenseless(document, () => {
      if (isAdmissionReview(document)) return checkReview(document);
      const origin = originOf(document, []);
      const outcome = judge(origin);
      const pod = pods ? admitPodOf(forManifests, outcome, outcome.origin ?? origin, showObjects) : undefined;
      return pod ? [outcome.result, pod] : [outcome.result];
    });
    return results?.map(counted) ?? [];
  }

  function unlessSenseless<Answer>(document: Manifest, ask: () => Answer): Answer | undefined {
    try {
      return ask();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      store.errors.push({ message: error.message, source: sourceOf(document) });
      return undefined;
    }
  }

  function checkReview(review: Manifest): AdmissionResult[] {
    if (!isObject(review.request)) throw new UsageError("the AdmissionReview has no request");
    const origin = originOf(review, ["request", "object"]);
    return [admit(server, review.request as AdmissionRequest, origin, showObjects).result];
  }

  return {
    cluster: store,
    policies,
    kubeVersion: release.name,
    namespace,
    errors: store.errors,
    accept,
    admit: (request) => counted(admit(server, request, originOf(request.object ?? request.oldObject, []), true).result),
    readmit: (request) => counted(admit(forReplacements, request, originOf(request.object, []), true).result),
    review: (request) => admit(server, request, originOf(request.object ?? request.oldObject, []), false),
    reviewAsTyped: (request) => typedReview(server, request),
    inspect: (object, oldObject) => submit(object, originOf(object, []), oldObject),
    check: (document, oldObject, userInfo) =>
      resultsOf(document, (origin) => submit(document, origin, oldObject, userInfo)),
    expect(documents) {
      const manifests = documents.filter((document) => !isAdmissionReview(document));
      expected = headStart(forManifests, manifests, (document) => originOf(document, []));
    },
    send(document, past, sending) {
      const underway = expected.get(document);
      expected.delete(document);
      return resultsOf(document, (origin) =>
        send(forManifests, document, past, { sending, origin, withObject: showObjects, underway }),
      );
    },
    remove(earlier, stored, sending) {
      const removal = unlessSenseless(earlier, () =>
        remove(server, earlier, stored, { sending, origin: originOf(earlier, []), withObject: false }),
      );
      if (removal?.result) counted(removal.result);
      return removal ?? { notes: [] };
    },
    needsRendering: (document, piped) => placeholderNote(server, document, piped),
    runNotes: () => [
      ...releaseNotes(release),
      ...store.notes.filter(
        (each, i, all) => each.source || all.findIndex(({ message }) => message === each.message) === i,
      ),
      ...notModelled.map((name) =>
        note(
          "plugin-not-modelled",
          `The admission plugin ${name} is not modelled, so no answer here includes what it would do.`,
        ),
      ),
      ...idlePolicyNotes(server, traffic),
    ],
  };
}

function originOf(document: Manifest | null | undefined, root: FieldPath): Origin {
  if (!isObject(document)) return { source: undefined, locate: () => undefined };
  return {
    source: sourceOf(document),
    locate: (path) => locate(document, [...root, ...path]),
    textOf: (line) => sourceLine(document, line),
  };
}
