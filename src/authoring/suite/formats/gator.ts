// The Suite of `gator verify`.
import { dirname, join } from "pathe";
import { subjectOf } from "../../../admission/endpoint.js";
import type { Observer } from "../../../admission/observer.js";
import { actionsAt } from "../../../admission/other-engines/gatekeeper/constraint.js";
import { VALIDATING_WEBHOOK } from "../../../admission/other-engines/gatekeeper/reach.js";
import { isObject, type Json, type JsonObject } from "../../../api/json.js";
import { isAdmissionReview, type Manifest, type Source } from "../../../api/manifest.js";
import type { AdmissionRequest } from "../../../api/request.js";
import { counted } from "../../../api/text.js";
import { compilePattern } from "../../../cel/library/regex.js";
import { locate } from "../../../manifest/source.js";
import { SuiteError } from "../suite.js";
import { type ForeignCase, fieldsOf, type Judgement } from "./format.js";
import { type Setting, Stage } from "./stage.js";

const SUITE = {
  skip: "flag",
  tests: [
    {
      name: "text",
      template: "text",
      constraint: "text",
      expansion: "text",
      invalid: "flag",
      skip: "flag",
      cases: [
        {
          name: "text",
          object: "text",
          inventory: ["text"],
          skip: "flag",
          assertions: [{ violations: "any", message: "text" }],
        },
      ],
    },
  ],
} as const;

interface Assertion {
  readonly violations?: Json;
  readonly message?: string;
}

/** YAML reads a bare `yes` or `no` as a boolean. */
function unmet(
  { violations = true, message }: Assertion,
  said: readonly string[],
  source: Source | undefined,
): string[] {
  const wanted = violations === "yes" ? true : violations === "no" || violations === false ? 0 : violations;
  if (wanted !== true && !(typeof wanted === "number" && wanted >= 0))
    throw new SuiteError("violations must be yes, no or a whole number", source);
  const pattern = compilePattern(message ?? "");
  if (typeof pattern === "string") throw new SuiteError(pattern, source);
  const count = said.filter((each) => pattern.test(each)).length;
  if (wanted === true ? count > 0 : count === wanted) return [];
  const expected = wanted === true ? "a violation" : counted(wanted, "violation");
  return [`expected ${expected}${message ? ` that matches "${message}"` : ""}, got ${count}`, ...said];
}

function requestOf(manifest: Manifest, source: Source | undefined): AdmissionRequest {
  if (!isAdmissionReview(manifest)) return { object: manifest };
  if (!isObject(manifest.request)) throw new SuiteError("the AdmissionReview has no request", source);
  subjectOf(manifest.request as AdmissionRequest);
  return manifest.request as AdmissionRequest;
}

export function gatorCases(document: JsonObject, file: string, setting: Setting): ForeignCase[] {
  const suite = fieldsOf(document, SUITE, file);
  const load = (path: string) => setting.files.manifests(join(dirname(file), path));

  return (suite.tests ?? []).flatMap((test, t): ForeignCase[] => {
    const source = locate(document, ["tests", t]);
    const { template, constraint, cases = [] } = test;
    if (test.invalid)
      return [
        {
          name: test.name ?? "",
          source,
          run: () => ({ notEvaluated: "kadmit does not check a Constraint against its template's schema" }),
        },
      ];
    let shared: Stage | undefined;

    function run(
      { object, inventory = [], assertions = [], skip }: (typeof cases)[number],
      at: Source | undefined,
      observer: Observer,
    ): Judgement {
      if (suite.skip || test.skip || skip) return { notEvaluated: "the suite skips it" };
      if (test.expansion) return { notEvaluated: "kadmit does not expand workloads as Gatekeeper does" };
      if (!template || !constraint) throw new SuiteError("a test needs a template and a constraint", source);
      if (!object || assertions.length === 0) throw new SuiteError("a case needs an object and assertions", at);
      const stageWith = (more: Manifest[]) => new Stage([...load(template), ...load(constraint), ...more], setting);
      // Of the inventory, CEL can see only the request's Namespace.
      const namespaces = inventory.flatMap(load).filter(({ kind }) => kind === "Namespace");
      const stage = namespaces.length > 0 ? stageWith(namespaces) : (shared ??= stageWith([]));
      const [tested] = stage.policies;
      if (!tested?.binding?.object) throw new SuiteError(`${constraint} holds no Constraint`, source);
      if (tested.obstacle) return { notEvaluated: tested.obstacle };
      const [manifest, ...others] = load(object);
      if (!manifest || others.length > 0) throw new SuiteError(`${object} must hold one object`, at);

      const request = requestOf(manifest, at);
      const review = stage.open(request, observer);
      if (typeof review === "string") return [review];
      const point = setting.asServer ? VALIDATING_WEBHOOK : "gator.gatekeeper.sh";
      const reason =
        actionsAt(point, tested.binding.object).length === 0
          ? `the Constraint has no action for ${point}`
          : stage.passesOver(review);
      const verdict = reason ? undefined : tested.judge(review);
      const said = verdict?.status === "fail" ? verdict.remarks.map(({ message }) => message) : [];
      const differences = assertions.flatMap((each) => unmet(each, said, at));
      return differences.length === 0
        ? []
        : [...new Set(differences), ...(reason ? [reason] : stage.causes(request.object, review, tested.policy))];
    }

    return cases.map((each, c) => {
      const at = locate(document, ["tests", t, "cases", c]);
      return { name: `${test.name}/${each.name}`, source: at, run: (observer) => run(each, at, observer) };
    });
  });
}
