import type { FieldPath } from "../api/field-error.js";
import { isObject, type JsonObject } from "../api/json.js";
import { groupOf, type Manifest } from "../api/manifest.js";
import { ADMIN, type AdmissionRequest, type UserInfo } from "../api/request.js";
import type { AdmissionResult, InputError, Note } from "../api/result.js";
import { UsageError } from "../api/usage-error.js";
import { Store } from "../cluster/store.js";
import { locate, sourceOf } from "../manifest/source.js";
import { parseRelease } from "../releases/release.js";
import { admit, type Origin, type Outcome } from "./admit.js";
import { PolicySet } from "./matching/policy-set.js";
import type { Observer } from "./observer.js";
import { placeholderNote } from "./placeholders.js";
import type { Policies } from "./plugin.js";
import { choosePlugins } from "./plugin-order.js";
import type { Server } from "./request-review.js";
import { idlePolicyNotes, releaseNotes, type Traffic } from "./run-notes.js";
import { admitPodOf } from "./workload.js";

export interface ClusterOptions {
  /** Answer as this release does, such as "1.34". By default the newest verified, with every version of the policy kinds. */
  kubeVersion?: string;
  /** The input is the whole cluster: a missing Namespace, ServiceAccount or class is refused, not assumed. */
  complete?: boolean;
  /** For objects that name none. "default" by default. */
  namespace?: string;
  /** Who makes a request that names nobody. By default an admin in `system:masters`. */
  userInfo?: UserInfo;
  /** Whether `check` also admits the Pod that each workload's controller would create. It does by default. */
  pods?: boolean;
  /** Whether the results of `check` hold the admitted objects. */
  showObjects?: boolean;
  enableAdmissionPlugins?: readonly string[];
  disableAdmissionPlugins?: readonly string[];
  /** Enforce the policies that have no binding, as if bound with Deny. */
  assumeBindings?: boolean;
}

export interface EngineOptions extends ClusterOptions {
  /** State from the checked input. It wins, and what is invalid in it is left out with no error. */
  checked?: Iterable<Manifest>;
  /** State from a running cluster, which all other state wins over, and the schemas that its server publishes. */
  live?: Iterable<Manifest>;
  openApi?: readonly JsonObject[];
  observer?: Observer;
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
  /** One request, with its admitted object. Throws a `UsageError` if it makes no sense. */
  admit(request: AdmissionRequest): AdmissionResult;
  /** A manifest, as an UPDATE if `oldObject` is given, and then its Pod; or an AdmissionReview. */
  check(document: Manifest, oldObject?: Manifest, userInfo?: UserInfo): AdmissionResult[];
  /** The CREATE or UPDATE of a manifest, with the request as validating policies saw it. */
  inspect(object: Manifest, oldObject?: Manifest): Outcome;
  needsRendering(document: Manifest): Note | undefined;
  /** Ask once every document has been checked. */
  runNotes(): Note[];
}

export function isAdmissionReview({ apiVersion, kind }: Manifest): boolean {
  return kind === "AdmissionReview" && groupOf(apiVersion) === "admission.k8s.io";
}

export function createEngine(state: Iterable<Manifest>, options: EngineOptions = {}): Engine {
  const { checked, live, openApi, observer, complete = false, assumeBindings = false, showObjects = false } = options;
  const namespace = options.namespace || "default";
  const release = parseRelease(options.kubeVersion);
  const store = new Store({ live, given: state, checked }, { release, complete, namespace, openApi });
  const policies = {
    validating: new PolicySet("ValidatingAdmissionPolicy", store, assumeBindings),
    mutating: new PolicySet("MutatingAdmissionPolicy", store, assumeBindings),
  };
  const { plugins, notModelled } = choosePlugins(
    options.enableAdmissionPlugins ?? [],
    options.disableAdmissionPlugins ?? [],
    store.list("PodSecurityPolicy.policy").length > 0,
  );
  const server: Server = {
    store,
    policies,
    plugins,
    observer,
    namespace,
    user: options.userInfo ?? ADMIN,
  };
  const traffic: Traffic = { any: false, updates: false, pods: false };

  function counted(result: AdmissionResult): AdmissionResult {
    traffic.any = true;
    traffic.updates ||= result.operation === "UPDATE";
    traffic.pods ||= result.kind === "Pod";
    return result;
  }

  function submit(object: Manifest, origin: Origin, oldObject?: Manifest, userInfo?: UserInfo): Outcome {
    return admit(
      server,
      { operation: oldObject ? "UPDATE" : "CREATE", object, oldObject, userInfo },
      origin,
      showObjects,
    );
  }

  function checkManifest(object: Manifest, oldObject?: Manifest, userInfo?: UserInfo): AdmissionResult[] {
    const origin = originOf(object, []);
    const outcome = submit(object, origin, oldObject, userInfo);
    const pod = options.pods === false ? undefined : admitPodOf(server, outcome, origin, showObjects);
    return pod ? [outcome.result, pod] : [outcome.result];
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
    admit: (request) => counted(admit(server, request, originOf(request.object ?? request.oldObject, []), true).result),
    inspect: (object, oldObject) => submit(object, originOf(object, []), oldObject),
    check(document, oldObject, userInfo) {
      try {
        return (isAdmissionReview(document) ? checkReview(document) : checkManifest(document, oldObject, userInfo)).map(
          counted,
        );
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        store.errors.push({ message: error.message, source: sourceOf(document) });
        return [];
      }
    },
    needsRendering: (document) => placeholderNote(server, document),
    runNotes: () => [
      ...releaseNotes(release),
      ...store.notes.filter(
        (note, i, all) => note.source || all.findIndex(({ message }) => message === note.message) === i,
      ),
      ...notModelled.map((name) => ({
        code: "plugin-not-modelled",
        message: `The admission plugin ${name} is not modelled, so no answer here includes what it would do.`,
        unchecked: true,
      })),
      ...idlePolicyNotes(server, traffic),
    ],
  };
}

function originOf(document: Manifest | null | undefined, root: FieldPath): Origin {
  if (!isObject(document)) return { source: undefined, locate: () => undefined };
  return { source: sourceOf(document), locate: (path) => locate(document, [...root, ...path]) };
}
