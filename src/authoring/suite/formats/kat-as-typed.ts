// kat runs a policy's expressions, and little else of admission: no rule is matched, and no param is looked for.
import { type Binding, Policy } from "../../../admission/matching/policy-set.js";
import type { Observer } from "../../../admission/observer.js";
import { SELECTOR } from "../../../admission/other-engines/shape.js";
import { compileObstacle, engineRelease } from "../../../admission/other-engines/verdicts.js";
import type { LabelSelector } from "../../../api/generated/built-in.js";
import { equalJson, isObject, type Json, type JsonObject, mergePatch } from "../../../api/json.js";
import { matchesSelector } from "../../../api/label-selector.js";
import { groupOf, type KubeObject, type Manifest, versionOf } from "../../../api/manifest.js";
import type { AdmissionRequest, Authorizer } from "../../../api/request.js";
import { toJson } from "../../../cel/convert.js";
import { authorizerValue, requestResourceValue } from "../../../cel/library/authz.js";
import { CelError, type Result } from "../../../cel/values.js";
import type { Holdings } from "../../../cluster/holdings.js";
import { sourceOf } from "../../../manifest/source.js";
import { DYN } from "../../../cel/types.js";
import { compileWith, type PolicySpec } from "../../../policy/compile.js";
import { environmentFor } from "../../../policy/environment.js";
import type { Expression } from "../../../policy/expression.js";
import { type Inputs, Scope } from "../../../policy/scope.js";
import { applyJsonPatch, type PatchOperation } from "../../../schema/json-patch.js";
import { fieldsOf, type Judgement } from "./format.js";

export interface KatRequest extends AdmissionRequest {
  readonly namespaceObject?: Manifest;
  readonly params?: Manifest;
  /** What the authorizer answers. */
  readonly decisions: readonly Readonly<Record<string, string | undefined>>[];
  /** The object as it should be after mutation. */
  readonly gold?: Manifest;
}

export interface KatAnswer {
  readonly allowed: boolean;
  readonly message?: string;
  readonly warnings: string[];
  readonly annotations: Record<string, string>;
  /** These two are in the form in which they are compared. */
  readonly object?: Json;
  readonly gold?: Json;
  /** Why it may have been allowed. */
  readonly remark?: string;
}

const NAMED = [{ name: "text", expression: "text" }] as const;
const SPEC = {
  matchConditions: NAMED,
  variables: NAMED,
  validations: [{ expression: "text", message: "text", messageExpression: "text" }],
  auditAnnotations: [{ key: "text", valueExpression: "text" }],
  mutations: [{ patchType: "text", applyConfiguration: { expression: "text" }, jsonPatch: { expression: "text" } }],
} as const;

const fileOf = (manifest: Manifest | undefined): string => (manifest && sourceOf(manifest)?.file) ?? "";

/** kat checks no types, so it runs some policies that a server would not take. */
export function katPolicyOf(manifest: Manifest, holdings: Holdings): Policy {
  const { spec = {} } = fieldsOf(manifest, { metadata: { name: "text" }, spec: SPEC }, fileOf(manifest)) as {
    spec?: PolicySpec;
  };
  const release = engineRelease();
  const environment = environmentFor("jsonPatch", true, { release, stored: true }).extend({
    variables: { request: DYN, namespaceObject: DYN },
    mixedLiterals: true,
  });
  const compiled = compileWith(spec, release, () => environment, { takesAnyResult: true });
  return new Policy(Object.assign(manifest, { metadata: manifest.metadata ?? {} }) as KubeObject, holdings, {
    spec,
    compiled,
  });
}

function inputsOf({
  namespaceObject,
  decisions,
  params: _,
  gold: __,
  object,
  oldObject,
  ...request
}: KatRequest): Inputs {
  const subject = object ?? oldObject;
  const { apiVersion = "", kind = "", metadata } = subject ?? {};
  const [group, version] = [groupOf(String(apiVersion)), versionOf(String(apiVersion))];
  const resource = { group, version, resource: kind && `${String(kind).toLowerCase()}s` };
  const { name = metadata?.name, namespace = metadata?.namespace, userInfo = { username: "" } } = request;
  const described = { ...request, name, namespace, userInfo, kind: { group, version, kind }, resource };
  const authorize: Authorizer = (question) => {
    const asked: Record<string, unknown> = question;
    const found = decisions.findLast((each) =>
      ["group", "resource", "subresource", "namespace", "verb"].every(
        (key) => (each[key] ?? "") === (asked[key] ?? ""),
      ),
    );
    return { allowed: found?.decision === "allow", reason: "" };
  };
  return {
    // kat oddity: on a DELETE, `object` is the old one, where a server has null.
    object: subject ?? null,
    oldObject: oldObject ?? null,
    request: () => described as JsonObject,
    namespaceObject: () => namespaceObject ?? null,
    authorizer: () => authorizerValue(authorize, userInfo),
    requestResourceAuthorizer: () =>
      requestResourceValue(authorize, userInfo, {
        ...resource,
        subresource: request.subResource ?? "",
        namespace: namespace ?? "",
        name: name ?? "",
      }),
  };
}

/** kat fails a case in which an expression gives an error, whatever is expected. */
class Broken {
  constructor(readonly message: string) {}
}

export function answerAsTyped(
  policy: Policy,
  bound: Manifest | undefined,
  request: KatRequest,
  observer: Observer,
): KatAnswer | Judgement {
  const obstacle = compileObstacle(policy.compiled);
  if (obstacle) return { notEvaluated: obstacle };
  const { spec } = fieldsOf(
    bound,
    { spec: { validationActions: ["text"], matchResources: { namespaceSelector: SELECTOR } } },
    fileOf(bound),
  );
  const untouched = { allowed: true, warnings: [], annotations: {}, object: request.object, gold: request.gold };
  const selector = spec?.matchResources?.namespaceSelector as LabelSelector | undefined;
  const { namespaceObject } = request;
  if (selector && namespaceObject && !matchesSelector(selector, namespaceObject.metadata?.labels)) return untouched;

  const binding: Binding = { name: bound?.metadata?.name ?? "", spec: {} };
  const scope = new Scope(policy.compiled, inputsOf(request), request.params ?? null, Infinity, (...seen) =>
    observer.evaluated?.(policy, binding, ...seen),
  );

  function evaluate(expression: Expression): Result {
    const value = scope.evaluate(expression);
    if (value instanceof CelError) throw new Broken(value.message);
    if (["condition", "validation"].includes(expression.role) && typeof value !== "boolean")
      throw new Broken(`${expression.rule} gives no bool`);
    return value;
  }

  /** kat oddity: every mutation reads the object as it came, and a list in an ApplyConfiguration replaces the old one. */
  function mutate(object: Json, expression: Expression | undefined): Json {
    if (!expression) return object;
    const patch = toJson(evaluate(expression));
    if (patch instanceof CelError) throw new Broken(patch.message);
    const mutated = expression.role === "jsonPatch" ? patched(object, patch) : mergePatch(object, patch);
    observer.mutated?.(policy, expression, equalJson(object, mutated) ? "unchanged" : "changed", mutated as KubeObject);
    return mutated;
  }

  function answer(): KatAnswer {
    const { conditions, mutations, annotations: audited, validations, messages } = policy.compiled;
    if (!conditions.every(evaluate)) return untouched;
    if (mutations.length > 0) return { ...untouched, object: mutations.reduce<Json>(mutate, request.object ?? {}) };
    const entries = audited.map((each, i) => [policy.spec.auditAnnotations?.[i]?.key, evaluate(each)]);
    const passed = {
      ...untouched,
      annotations: Object.fromEntries(entries.filter(([, value]) => value && typeof value === "string")),
    };
    const failed = validations.findIndex((each) => !evaluate(each));
    const action = spec?.validationActions?.[0];
    if (failed < 0 || action === "Audit") return passed;
    const worded = messages[failed] && evaluate(messages[failed]);
    const message =
      (typeof worded === "string" && worded.trim() && worded) ||
      policy.spec.validations?.[failed]?.message ||
      `validation failed: ${validations[failed]?.source}`;
    return action === "Warn" ? { ...passed, warnings: [message] } : { ...passed, allowed: false, message };
  }

  try {
    return answer();
  } catch (thrown) {
    if (thrown instanceof Broken) return [thrown.message];
    throw thrown;
  }
}

function patched(object: Json, patch: Json): Json {
  if (!Array.isArray(patch) || !patch.every(isObject)) throw new Broken("a jsonPatch must give a list of JSONPatch");
  const operations = patch.map(
    ({ op = "", path = "", from = "", value }): PatchOperation => ({
      op: String(op),
      path: String(path),
      from: String(from),
      value,
    }),
  );
  const result = applyJsonPatch(object as JsonObject, operations);
  if (result.outcome === "patched") return result.document ?? null;
  throw new Broken(`JSON Patch: ${result.outcome === "error" ? result.message : result.outcome}`);
}
