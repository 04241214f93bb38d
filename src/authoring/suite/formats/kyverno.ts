// kyverno-test.yaml
import { dirname, join } from "pathe";
import type { Observer } from "../../../admission/observer.js";
import type { ForeignPolicy, Verdict } from "../../../admission/other-engines/policy-engine.js";
import { getKey, isObject, type Json, type JsonObject } from "../../../api/json.js";
import { groupOf, type Manifest } from "../../../api/manifest.js";
import { remembered } from "../../../api/memo.js";
import type { AdmissionRequest, UserInfo } from "../../../api/request.js";
import { locate } from "../../../manifest/source.js";
import { SuiteError } from "../suite.js";
import { differencesOf, type ForeignCase, fieldsOf, type Judgement } from "./format.js";
import { standInsOf, valuesOf } from "./kyverno-stand-ins.js";
import { type Setting, Stage } from "./stage.js";

const TEST = {
  policies: ["text"],
  resources: ["text"],
  exceptions: ["text"],
  variables: "text",
  values: "any",
  context: "text",
  userinfo: "text",
  jsonPayload: "any",
  jsonPayloads: "any",
  checks: ["any"],
  results: [
    {
      policy: "text",
      kind: "text",
      result: "text",
      status: "text",
      operation: "text",
      resource: "text",
      resources: ["text"],
      resourceSpecs: [{ name: "text", namespace: "text" }],
      patchedResource: "text",
      patchedResources: "text",
    },
  ],
} as const;

interface Expected {
  readonly policy: string;
  readonly result: string;
  readonly operation: string | undefined;
  readonly patched: string | undefined;
}

const RESULTS = ["pass", "fail", "skip", "warn", "error"];

/** Kyverno compares objects without their nulls and their empty maps and lists. */
function tidied(value: Json | undefined): Json | undefined {
  if (typeof value !== "object" || value === null) return value ?? undefined;
  const kept = Object.entries(value)
    .map(([key, item]) => [key, tidied(item)] as const)
    .filter(([, item]) => item !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? kept.map(([, item]) => item as Json) : Object.fromEntries(kept);
}

/** Each object goes by its name, and by that with its namespace. */
function byName(objects: readonly Manifest[]): Map<unknown, Manifest[]> {
  const named = new Map<unknown, Manifest[]>();
  for (const each of objects) {
    const { name, namespace } = each.metadata ?? {};
    for (const key of [name, `${namespace}/${name}`]) remembered(named, key, () => []).push(each);
  }
  return named;
}

function resultOf(verdict: Verdict, { policy }: ForeignPolicy): string {
  const isUnscored = getKey(policy.object.metadata.annotations, "policies.kyverno.io/scored") === "false";
  return verdict.status === "fail" && isUnscored ? "warn" : verdict.status;
}

export function kyvernoCases(document: JsonObject, file: string, setting: Setting): ForeignCase[] {
  const { files } = setting;
  const test = fieldsOf(document, TEST, file);
  const near = (path: string): string => join(dirname(file), path);
  const documentAt = (path: string | undefined) => (path ? files.documents(near(path))[0] : undefined);
  const isRemote = (path: string) => /^https?:\/\//.test(path);
  const load = (paths: readonly string[] = []) =>
    paths.flatMap((path) => (isRemote(path) ? [] : files.manifests(near(path))));
  const remote = [test.policies, test.resources, test.exceptions].flatMap((paths) => paths ?? []).find(isRemote);

  const values = valuesOf(documentAt(test.variables) ?? test.values, test.variables ? near(test.variables) : file);
  const given = load([...(test.policies ?? []), ...(test.exceptions ?? [])]);
  const stage = new Stage(
    [...given.filter(({ apiVersion }) => groupOf(apiVersion).endsWith("kyverno.io")), ...values.namespaces],
    setting,
  );
  const { catalog } = stage.engine.cluster;
  const standIns = standInsOf(documentAt(test.context), near(test.context ?? ""), catalog);
  const user = { username: "text", uid: "text", groups: ["text"], extra: "any" } as const;
  const { userInfo } = fieldsOf(documentAt(test.userinfo), { userInfo: user }, near(test.userinfo ?? ""));

  function placed(manifest: Manifest): Manifest {
    if (manifest.metadata?.namespace || catalog.find(manifest.apiVersion, manifest.kind)?.namespaced === false)
      return manifest;
    return { ...manifest, metadata: { ...(isObject(manifest.metadata) && manifest.metadata), namespace: "default" } };
  }
  const resources = load(test.resources).map(placed);
  const resourcesByName = byName(resources);

  function requestFor(object: Manifest, operation = values.operation): AdmissionRequest {
    const asker = userInfo || !setting.asServer ? { userInfo: { username: "", ...userInfo } as UserInfo } : {};
    if (operation === "DELETE") return { ...asker, operation, oldObject: object };
    return operation === "UPDATE" ? { ...asker, operation, object, oldObject: object } : { ...asker, object };
  }

  function judge(expected: Expected, tested: ForeignPolicy, object: Manifest, observer: Observer): Judgement {
    const stated = expected.patched ? patchedLike(object, expected.patched) : undefined;
    // Kyverno drops such a result without a word.
    if (expected.patched && !stated)
      return { notEvaluated: `${expected.patched} has no ${object.kind} "${object.metadata?.name}" to compare with` };
    const review = stage.open(requestFor(object, expected.operation), observer);
    if (typeof review === "string") return [review];
    const causes = stage.causes(object, review, tested.policy);
    const reason = stage.passesOver(review);
    let verdict: Verdict = { status: "unmatched" };
    // All of a test's mutations come first, whichever policy a result is about.
    const due = [
      ...stage.policies.filter(({ phase }) => phase === "mutating"),
      ...(tested.phase === "mutating" ? [] : [tested]),
    ];
    for (const each of reason ? [] : due) {
      const own = each.judge(review, standIns);
      if (own.status === "unknown")
        return { notEvaluated: each === tested ? own.reason : `"${each.policy.name}" comes first, and ${own.reason}` };
      if (own.status === "pass") review.object = own.mutations?.at(-1)?.object ?? review.object;
      if (each === tested) verdict = own;
    }

    // Kyverno takes any expectation as met if the policy does not match. Only those that mean "admitted" are.
    const got = resultOf(verdict, tested);
    if (got === "unmatched" && !["pass", "skip"].includes(expected.result))
      return [`expected ${expected.result}, but ${reason ?? "the policy does not match this object"}`];
    if (got !== "unmatched" && got !== expected.result) {
      const said = "remarks" in verdict ? `: ${verdict.remarks[0]?.message}` : "";
      return [`expected ${expected.result}, got ${got}${said}`, ...causes];
    }
    return stated && review.object ? compare(stated, review.object) : [];
  }

  const patchedFiles = new Map<string, ReturnType<typeof byName>>();
  function patchedLike({ kind, metadata }: Manifest, path: string): Manifest | undefined {
    return remembered(patchedFiles, path, () => byName(load([path]).map(placed)))
      .get(`${metadata?.namespace}/${metadata?.name}`)
      ?.findLast((each) => each.kind === kind);
  }

  function compare(stated: Manifest, actual: Manifest): Judgement {
    const [wanted, got] = [stage.settled(stated), stage.settled(actual)];
    if (typeof got === "string") return [got];
    return typeof wanted === "string" ? [wanted] : differencesOf(tidied(wanted), tidied(got));
  }

  function run(expected: Expected, objects: readonly Manifest[], observer: Observer): Judgement {
    if (remote) return { notEvaluated: `kadmit does not fetch ${remote}` };
    if (test.jsonPayload ?? test.jsonPayloads) return { notEvaluated: "it tests JSON that is no request" };
    const name = expected.policy.replace(/.*\//, "");
    const tested = stage.policies.find(({ policy }) => policy.name === name);
    const other = given.find(({ metadata }) => metadata?.name === name);
    if (!tested)
      return other
        ? { notEvaluated: `kadmit does not run a ${other.kind} in Kyverno's tests` }
        : [`the test has no policy "${name}"`];
    if (tested.obstacle) return { notEvaluated: tested.obstacle };
    if (objects.length === 0) return ["the test's resources have no such object"];
    const judgements = objects.map((object) => judge(expected, tested, object, observer));
    const differences = judgements.flatMap((each) => (Array.isArray(each) ? each : []));
    return differences.length > 0 ? differences : (judgements.find((each) => !Array.isArray(each)) ?? []);
  }

  const results = (test.results ?? []).flatMap((entry, i): ForeignCase[] => {
    const {
      policy = "",
      kind,
      operation,
      result = entry.status ?? "",
      patchedResources: patched = entry.patchedResource,
    } = entry;
    if (!RESULTS.includes(result))
      throw new SuiteError(
        `results[${i}].result must be one of ${RESULTS.join(", ")}`,
        locate(document, ["results", i, "result"]),
      );
    const specs = entry.resourceSpecs?.map(({ name, namespace }) => [namespace, name].filter(Boolean).join("/"));
    const names = [entry.resources, entry.resource, specs].flatMap((each) => each ?? []);
    return (names.length > 0 ? names : [undefined]).map((name, n) => {
      const named = name === undefined ? resources : (resourcesByName.get(name) ?? []);
      const ofKind = named.filter((each) => each.kind === kind);
      return {
        name: `${policy}: ${[kind, name ?? "(all)"].filter(Boolean).join(" ")} gives ${result}`,
        source: locate(document, ["results", i, "resources", n]),
        run: (observer) => run({ policy, result, operation, patched }, ofKind.length > 0 ? ofKind : named, observer),
      };
    });
  });
  const checks = (test.checks ?? []).map((_, i) => ({
    name: `checks[${i}]`,
    source: locate(document, ["checks", i]),
    run: () => ({ notEvaluated: "it is written in JMESPath" }),
  }));
  return [...results, ...checks];
}
