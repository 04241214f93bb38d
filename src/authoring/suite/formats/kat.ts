// kat's folders: policies beside a `tests` folder, in which the files' names say what is expected.
import { basename, join } from "pathe";
import { createControlPlane } from "../../../admission/control-plane.js";
import type { Observer } from "../../../admission/observer.js";
import { groupBy } from "../../../api/group-by.js";
import { type Json, valueAt } from "../../../api/json.js";
import type { Manifest } from "../../../api/manifest.js";
import { isAdmissionPolicy } from "../../../cluster/policy-kinds.js";
import { SuiteError } from "../suite.js";
import { differencesOf, type Files, type ForeignCase, fieldsOf, type Judgement } from "./format.js";
import { answerAsServer } from "./kat-as-server.js";
import { answerAsTyped, type KatAnswer, type KatRequest, katPolicyOf } from "./kat-as-typed.js";
import type { Setting } from "./stage.js";

const POLICY_FILE = /(?:^|\.)(?:policy|policies|bindings?)\.ya?ml$/;
const CASE_FILE = /\.(?:(?:request|object|oldObject|params|annotations|authorizer)\.yaml|warnings\.txt)$/;

export function isKatFolder(folder: string, files: Files): boolean {
  const own = files.list(folder);
  if (!own.folders.includes("tests") || !own.files.some((name) => POLICY_FILE.test(name))) return false;
  return files.list(join(folder, "tests")).files.some((name) => /\.(?:request|object|oldObject)\.yaml$/.test(name));
}

function policiesUnder(folder: string, files: Files): Manifest[] {
  const own = files.list(folder);
  return [
    ...own.files.filter((name) => POLICY_FILE.test(name)).flatMap((name) => files.manifests(join(folder, name))),
    ...own.folders
      .filter((name) => !/^(?:tests$|testdata$|\.)/.test(name))
      .flatMap((name) => policiesUnder(join(folder, name), files)),
  ];
}

const REQUEST = {
  operation: "text",
  subResource: "text",
  name: "text",
  namespace: "text",
  userInfo: { username: "text", uid: "text", groups: ["text"], extra: "any" },
  object: "any",
  oldObject: "any",
  namespaceObject: "any",
  options: "any",
} as const;
const DECISIONS = [
  { group: "text", resource: "text", subresource: "text", namespace: "text", verb: "text", decision: "text" },
] as const;

export function katCases(folder: string, setting: Setting): ForeignCase[] {
  const { files } = setting;
  const state = policiesUnder(folder, files);
  const { holdings } = createControlPlane([], setting.options).open().cluster;
  const policies = state.filter(isAdmissionPolicy).map((manifest) => katPolicyOf(manifest, holdings));
  for (const policy of policies) setting.coverage.declare(policy);
  const tests = join(folder, "tests");
  const names = new Set(files.list(tests).files);

  function run(base: string, file: string, observer: Observer): Judgement {
    const pathOf = (ending: string) => join(tests, `${base}.${ending}`);
    const has = (ending: string) => names.has(`${base}.${ending}`);
    const read = (ending: string): Json | undefined => (has(ending) ? files.documents(pathOf(ending))[0] : undefined);
    const manifest = (ending: string) => (has(ending) ? files.manifests(pathOf(ending))[0] : undefined);
    const text = (ending: string) => (has(ending) ? files.text(pathOf(ending)).trim() : "");

    const policy =
      policies.find(({ name }) => base.startsWith(`${name}.`)) ?? (policies.length === 1 ? policies[0] : undefined);
    if (!policy)
      throw new SuiteError("the file's name must start with the name of one of the folder's policies", {
        file,
        line: 1,
      });
    const bindings = state.filter(
      (each) => each.kind === `${policy.object.kind}Binding` && valueAt(each, "spec", "policyName") === policy.name,
    );
    const written = fieldsOf(read("request.yaml"), REQUEST, pathOf("request.yaml"));
    const object = written.object ?? manifest("object.yaml");
    const oldObject = written.oldObject ?? manifest("oldObject.yaml");
    const request = {
      ...written,
      operation: written.operation ?? (!oldObject ? "CREATE" : object ? "UPDATE" : "DELETE"),
      object,
      oldObject,
      params: read("params.yaml"),
      decisions: fieldsOf(read("authorizer.yaml"), DECISIONS, pathOf("authorizer.yaml")),
      gold: manifest("gold.yaml"),
    } as KatRequest;

    const answer = setting.asServer
      ? answerAsServer(policy, bindings, request, setting.options, observer)
      : answerAsTyped(policy, bindings[0], request, observer);
    if (!("allowed" in answer)) return answer;
    return unmet(answer, {
      allowed: !/\.deny(?:\.|$)/.test(base),
      // kat oddity: it reads the message only beside an object's own file.
      message: has("object.yaml") || has("oldObject.yaml") ? text("message.txt") : "",
      warnings: text("warnings.txt")
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
      annotations: Object.fromEntries(
        Object.entries(read("annotations.yaml") ?? {}).map(([key, value]) => [key, String(value)]),
      ),
    });
  }

  const cases = groupBy(
    [...names].filter((name) => CASE_FILE.test(name)),
    (name) => name.replace(CASE_FILE, ""),
  );
  return [...cases].map(([base, [first = ""]]) => {
    const file = join(tests, first);
    return {
      name: `${basename(folder)}/${base}`,
      source: { file, line: 1 },
      run: (observer) => run(base, file, observer),
    };
  });
}

/** What a case does not state is not compared. */
function unmet(got: KatAnswer, expected: KatAnswer): string[] {
  if (got.allowed !== expected.allowed)
    return [
      got.allowed
        ? `expected a denial, but it is allowed${got.remark ? `: ${got.remark}` : ""}`
        : `expected it to be allowed, but it is denied: ${got.message}`,
    ];
  const stated = ({ message, warnings, annotations }: KatAnswer) => ({
    ...(expected.message && { message }),
    ...(expected.warnings.length > 0 && { warnings }),
    annotations: Object.fromEntries(
      Object.entries(annotations).filter(([key]) => Object.hasOwn(expected.annotations, key)),
    ),
  });
  return [...differencesOf(stated(expected), stated(got)), ...(got.gold ? differencesOf(got.gold, got.object) : [])];
}
