import { type ClusterOptions, createControlPlane } from "../../../admission/control-plane.js";
import type { Policy } from "../../../admission/matching/policy-set.js";
import type { Observer } from "../../../admission/observer.js";
import type { Manifest } from "../../../api/manifest.js";
import { hasCode } from "../../../api/notes/catalogue.js";
import type { Finding } from "../../../api/result.js";
import type { Judgement } from "./format.js";
import type { KatAnswer, KatRequest } from "./kat-as-typed.js";

/** What a cluster with this policy answers, in the terms of kat's expectations. */
export function answerAsServer(
  policy: Policy,
  bindings: readonly Manifest[],
  { namespaceObject, params, decisions, gold, ...written }: KatRequest,
  options: ClusterOptions,
  observer: Observer,
): KatAnswer | Judgement {
  if (decisions.length > 0)
    return { notEvaluated: "a server has RBAC where the case has stand-ins for the authorizer" };
  if (!written.object && !written.oldObject)
    return { notEvaluated: "the case does not say which resource its request is for" };
  const state = [policy.object, ...bindings, params, namespaceObject].filter(
    (each): each is Manifest => typeof each?.kind === "string" && typeof each.apiVersion === "string",
  );
  const plane = createControlPlane(state, { ...options, assumeBindings: true });
  const engine = plane.open({ observer });
  const [error] = engine.errors;
  if (error) return [`a server refuses what the case needs: ${error.message}`];

  const request = { ...written, namespace: written.namespace ?? namespaceObject?.metadata?.name };
  const result = engine.admit(request);
  const own = (action: Finding["action"]) =>
    result.findings
      .filter((each) => each.policy === policy.name && each.action === action)
      .map(({ message }) => message);
  if (!result.allowed && own("deny").length === 0)
    return [`a server refuses the request, whatever the policy says: ${result.message}`];
  const stated =
    gold && plane.open({ disableAdmissionPlugins: [policy.object.kind] }).admit({ ...request, object: gold });
  if (stated && !stated.object) return [`a server refuses the expected object: ${stated.message}`];
  return {
    allowed: result.allowed,
    message: own("deny")[0],
    warnings: own("warn"),
    annotations: Object.fromEntries(own("audit").map((entry) => entry.split(/: (.*)/s))),
    object: result.object,
    gold: stated?.object,
    remark: engine.runNotes().some(hasCode("no-policy-matched"))
      ? "on a server, the policy's rules or selectors leave it out"
      : undefined,
  };
}
