import type { ClusterOptions } from "../../admission/control-plane.js";
import { isObject } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import type { UserInfo } from "../../api/request.js";
import { readDocuments } from "../../manifest/read.js";
import { Field } from "./field.js";
import { type Expectation, type Pattern, type Reference, type Suite, SuiteError, type TestCase } from "./suite.js";

const REQUEST_KEYS = ["object", "oldObject", "operation", "subResource", "userInfo"];
const OUTCOMES = {
  request: ["allowed", "unmatched", "denied", "error"],
  pod: ["allowed", "denied", "error"],
  drain: ["completes", "blocked"],
} as const;
const REMARKS = { request: ["warnings", "audit", "mutated", "pod"], pod: ["warnings", "audit", "mutated"], drain: [] };
const DETAILS: Record<Expectation["outcome"], string[]> = {
  allowed: ["by"],
  unmatched: [],
  denied: ["by", "message"],
  error: ["by", "message"],
  completes: ["rounds"],
  blocked: ["by", "message"],
};

/** The suites in a file. Throws a `SuiteError`, or a `ReadError` if it is not YAML. */
export function parseSuites(text: string, file: string): Suite[] {
  const documents = readDocuments(text, { file });
  if (documents.length === 0 || !documents.every(isObject)) {
    throw new SuiteError("a suite is a map with `apiVersion: kadmit/v1`, `kind: PolicyTest` and `cases`", {
      file,
      line: 1,
    });
  }
  return documents.map((document) => parseSuite(new Field(document, document)));
}

function parseSuite(suite: Field): Suite {
  suite.get("apiVersion").oneOf(["kadmit/v1"]);
  suite.get("kind").oneOf(["PolicyTest"]);
  suite.withKeys(
    "apiVersion",
    "kind",
    "cluster",
    "cases",
    "kubeVersion",
    "featureGates",
    "complete",
    "namespace",
    "assumeBindings",
    "pods",
    "strict",
  );
  const cases = suite.get("cases").list();
  if (cases.length === 0) suite.get("cases").fail("is empty, so the suite would test nothing");
  return {
    source: suite.source,
    options: parseOptions(suite),
    cluster: parseCluster(suite),
    cases: cases.map((each) => parseCase(each, suite.optional("strict")?.flag() ?? false)),
  };
}

function parseOptions(suite: Field): ClusterOptions {
  const version = suite.optional("kubeVersion");
  if (typeof version?.value === "number") version.fail("must be in quotes, since YAML reads 1.30 as the number 1.3");
  return {
    kubeVersion: version?.text(),
    featureGates: suite.optional("featureGates")?.text(),
    complete: suite.optional("complete")?.flag(),
    namespace: suite.optional("namespace")?.text(),
    assumeBindings: suite.optional("assumeBindings")?.flag(),
    pods: suite.optional("pods")?.flag(),
  };
}

function parseCluster(owner: Field): Reference[] {
  return owner.optional("cluster")?.items().map(parseReference) ?? [];
}

function parseReference(field: Field): Reference {
  if (!isObject(field.value)) return { from: field.text(), source: field.source };
  if (field.optional("apiVersion") || !(field.optional("from") || field.optional("patch"))) {
    for (const key of ["apiVersion", "kind"]) field.get(key).text();
    return { manifest: field.located() as Manifest };
  }
  field.withKeys("from", "kind", "name", "patch");
  return {
    from: field.get("from").text(),
    source: field.source,
    kind: field.optional("kind")?.text(),
    name: field.optional("name")?.text(),
    patch: field.optional("patch")?.map(),
  };
}

function parseCase(field: Field, strictByDefault: boolean): TestCase {
  field.withKeys("name", "cluster", "drain", "strict", "expect", ...REQUEST_KEYS);
  const drain = field.optional("drain");
  const common = {
    name: field.get("name").text(),
    source: field.source,
    cluster: parseCluster(field),
    strict: field.optional("strict")?.flag() ?? strictByDefault,
    expect: parseExpectation(field.get("expect"), drain ? "drain" : "request"),
  };
  if (drain) {
    for (const key of REQUEST_KEYS) field.optional(key)?.fail("does not go with `drain`");
    return { ...common, drain: drain.items().map((node) => node.text()) };
  }

  const [object, oldObject, user] = ["object", "oldObject", "userInfo"].map((key) => field.optional(key));
  const operation =
    field.optional("operation")?.oneOf(["CREATE", "UPDATE", "DELETE", "CONNECT"]) ?? (oldObject ? "UPDATE" : "CREATE");
  if (!object && !(operation === "DELETE" && oldObject)) field.fail("needs an `object` or a `drain`");
  if (operation === "CREATE" || operation === "CONNECT") oldObject?.fail(`does not go with a ${operation}`);
  return {
    ...common,
    operation,
    object: object && parseReference(object),
    oldObject: oldObject && parseReference(oldObject),
    subResource: field.optional("subResource")?.text(),
    userInfo: user && parseUser(user),
  };
}

function parseUser(user: Field): UserInfo {
  user.withKeys("username", "uid", "groups", "extra");
  const texts = (field: Field): string[] => field.list().map((item) => item.text());
  const [groups, extra] = [user.optional("groups"), user.optional("extra")];
  return {
    username: user.get("username").text(),
    uid: user.optional("uid")?.text(),
    groups: groups && texts(groups),
    extra: extra && Object.fromEntries(Object.keys(extra.map()).map((key) => [key, texts(extra.get(key))])),
  };
}

function parseExpectation(expect: Field, subject: keyof typeof OUTCOMES): Expectation {
  const outcomes: readonly Expectation["outcome"][] = OUTCOMES[subject];
  if (!isObject(expect.value)) return { outcome: expect.oneOf(outcomes), pattern: {} };
  expect.withKeys(...outcomes, ...REMARKS[subject]);
  if (Object.keys(expect.value).length === 0) expect.fail("is empty, so the case would test nothing");

  const [outcome = "allowed", second] = outcomes.filter((each) => expect.optional(each));
  if (second) expect.get(second).fail(`contradicts \`${outcome}\``);
  const written = expect.optional(outcome);
  const details = written?.value === true ? undefined : written?.withKeys(...DETAILS[outcome]);
  const mutated = expect.optional("mutated");
  if (outcome !== "allowed") mutated?.fail("can be expected only of an object that is allowed");
  const pod = expect.optional("pod");
  if (outcome !== "allowed") pod?.fail("can be expected only of a workload that is allowed");
  return {
    pod: pod && parseExpectation(pod, "pod"),
    outcome,
    pattern: details ? patternIn(details) : {},
    rounds: details?.optional("rounds")?.count(),
    warnings: expect.optional("warnings")?.items().map(parsePattern),
    audit: expect.optional("audit")?.items().map(parsePattern),
    mutated: mutated?.map(),
  };
}

function parsePattern(field: Field): Pattern {
  return isObject(field.value) ? patternIn(field.withKeys("by", "message")) : { message: field.text() };
}

function patternIn(field: Field): Pattern {
  return { by: field.optional("by")?.text(), message: field.optional("message")?.text() };
}
