import type { AdmissionRequest, UserInfo } from "../../src/api/request.js";
import { ADMIN, serviceAccountUser } from "../../src/api/request.js";
import { type ClusterOptions, createCluster } from "../../src/index.js";
import {
  type AdmissionCase,
  type Case,
  type CaseRequest,
  type DrainCase,
  expanded,
  type RecordedRequest,
} from "./case.js";
import { parseRelease } from "../../src/releases/release.js";
import { answerDifference, valueDifference } from "./compare.js";

/** One answer on which kadmit and the server disagree. */
export interface Difference {
  /** The request, budget or eviction. */
  name: string;
  difference: string;
  /** A case that shows it: the setup and, for admission, that one request. */
  case: Case;
}

/** The user that the server makes of an impersonation. */
function userInfoOf(user: CaseRequest["user"]): UserInfo {
  if (user === undefined) return ADMIN;
  const [, namespace, name] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(user.username) ?? [];
  if (namespace && name && !user.groups) return serviceAccountUser(namespace, name);
  return { username: user.username, groups: [...new Set([...(user.groups ?? []), "system:authenticated"])] };
}

export function requestOf({
  operation,
  subresource,
  user,
  dryRun = true,
  object,
  sent,
}: RecordedRequest): AdmissionRequest {
  const objects = sent ?? { object: expanded(object) };
  return { operation, subResource: subresource, userInfo: userInfoOf(user), dryRun, ...objects };
}

/** The cluster that answered the case. */
export function optionsOf({
  kubeVersion,
  featureGates,
  admissionPlugins = [],
}: Pick<Case, "kubeVersion" | "featureGates" | "admissionPlugins">): ClusterOptions {
  const enableAdmissionPlugins = kubeVersion === "1.24" ? ["PodSecurityPolicy", ...admissionPlugins] : admissionPlugins;
  // A release without a server has by default the gates that its stand-in was given.
  const gates = parseRelease(kubeVersion).server ? featureGates : undefined;
  return { kubeVersion, featureGates: gates, complete: true, enableAdmissionPlugins };
}

/** Gives a function that says how kadmit's answer to a request differs from the recorded one. */
export function admissionJudge(
  recorded: Pick<AdmissionCase, "kubeVersion" | "featureGates" | "admissionPlugins" | "setup">,
): (request: RecordedRequest) => string | undefined {
  const cluster = createCluster(recorded.setup, optionsOf(recorded));
  return (request) => {
    try {
      return answerDifference(request.answer, cluster.admit(requestOf(request)));
    } catch (error) {
      return `kadmit threw: ${error instanceof Error ? error.stack : error}`;
    }
  };
}

function admissionDifferences(recorded: AdmissionCase): Difference[] {
  const judge = admissionJudge(recorded);
  return recorded.requests.flatMap((request) => {
    const difference = judge(request);
    return difference ? [{ name: request.name, difference, case: { ...recorded, requests: [request] } }] : [];
  });
}

function drainDifferences(recorded: DrainCase): Difference[] {
  const { kubeVersion, snapshot, answer } = recorded;
  const report = createCluster(snapshot, { kubeVersion }).drain(recorded.drain);
  const byName = <T extends { namespace: string; name: string }>(list: T[]) =>
    Object.fromEntries(list.map((each) => [`${each.namespace}/${each.name}`, each]));
  const budgets = report.budgets.map(({ namespace, name, status }) => {
    const conditions = status.conditions.map(({ type, status, reason }) => ({ type, status, reason }));
    return { namespace, name, status: { ...status, conditions } };
  });
  const evictions = report.evictions.map(({ node, ...eviction }) => eviction);
  return Object.entries({
    errors: valueDifference("errors", [], report.errors),
    budgets: valueDifference("budgets", byName(answer.budgets), byName(budgets)),
    evictions: valueDifference("evictions", byName(answer.evictions), byName(evictions)),
  }).flatMap(([name, difference]) => (difference ? [{ name, difference, case: recorded }] : []));
}

/** Runs a recorded case through kadmit's library. No server is needed. */
export function replay(recorded: Case): Difference[] {
  return "drain" in recorded ? drainDifferences(recorded) : admissionDifferences(recorded);
}
