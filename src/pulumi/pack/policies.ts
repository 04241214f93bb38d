import type { PolicyResource, ResourceValidationPolicy, StackValidationPolicy } from "@pulumi/policy";
import type { ClusterOptions } from "../../admission/control-plane.js";
import type { Manifest } from "../../api/manifest.js";
import { POLICY_KINDS } from "../../cluster/policy-kinds.js";
import { nodeHost } from "../../host/node-host.js";
import { readStateFiles } from "../../run/state-files.js";
import { createJudge, type Judge, type Verdict } from "./judge.js";
import { type Subject, subjectOf } from "./subject.js";

export interface AdmissionPolicyPackOptions extends Omit<ClusterOptions, "showObjects"> {
  /** The pack's name in Pulumi's output. "kadmit" by default. */
  name?: string;
  /** Files and folders, relative to the pack, with what the cluster holds: policies, bindings, params, Namespaces, CRDs. */
  policies?: readonly string[];
  /** With "advisory", a denial is reported and blocks nothing. */
  enforcementLevel?: "mandatory" | "advisory";
}

export function admissionPolicies(
  options: AdmissionPolicyPackOptions,
): (ResourceValidationPolicy & Partial<StackValidationPolicy>)[] {
  const { name: _, policies = [], enforcementLevel = "mandatory", ...clusterOptions } = options;
  const given = readStateFiles(policies, clusterOptions, nodeHost);
  let judge = createJudge(given, [], clusterOptions);

  // At the end the engine passes outputs, which hold what the server added. Admission is about the inputs.
  const subjects = new Map<string, Subject | undefined>();
  const stateSoFar: Manifest[] = [];
  const denied = new Set<string>();
  let stale = false;

  function subjectFor({ urn, type, props }: Pick<PolicyResource, "urn" | "type" | "props">): Subject | undefined {
    if (subjects.has(urn)) return subjects.get(urn);
    const subject = subjectOf(type, props);
    subjects.set(urn, subject);
    // What a resource depends on comes before it, so its Namespace and params are here by its turn.
    const { manifest } = subject ?? {};
    if (manifest && !POLICY_KINDS.has(manifest.kind) && given.stateAmong([manifest]).length > 0) {
      stateSoFar.push(manifest);
      stale = true;
    }
    return subject;
  }

  function judgeSoFar(): Judge {
    if (stale) judge = createJudge(given, stateSoFar, clusterOptions);
    stale = false;
    return judge;
  }

  let stackVerdicts: Map<string, Verdict> | undefined;
  function judgeStack(resources: readonly PolicyResource[]): Map<string, Verdict> {
    if (stackVerdicts) return stackVerdicts;
    // One that was read with `get` is in the cluster already: it is never checked, but others may depend on it.
    const all = resources.map(({ urn, type, props }) => subjects.get(urn) ?? subjectOf(type, props));
    const whole = createJudge(
      given,
      all.flatMap((subject) => subject?.manifest ?? []),
      clusterOptions,
    );
    stackVerdicts = new Map(
      [...subjects].flatMap(([urn, subject]) => (subject ? [[urn, whole(subject)] as const] : [])),
    );
    return stackVerdicts;
  }

  return [
    {
      name: "admission",
      description: "The API server would refuse this object.",
      enforcementLevel,
      validateResource(resource, report) {
        const subject = subjectFor(resource);
        for (const denial of subject ? judgeSoFar()(subject).denials : []) {
          denied.add(resource.urn);
          report(denial);
        }
      },
    },
    {
      name: "stack-admission",
      description:
        "The API server would refuse this object once the whole stack is there. This check can block a preview only: in an update it runs after the objects are made.",
      enforcementLevel,
      validateResource: (resource) => void subjectFor(resource),
      validateStack({ resources }, report) {
        for (const [urn, { denials }] of judgeStack(resources)) {
          if (!denied.has(urn)) for (const denial of denials) report(denial, urn);
        }
      },
    },
    {
      name: "admission-notes",
      description: "What the API server would warn of, and what could not be checked.",
      enforcementLevel: "advisory",
      validateResource: (resource) => void subjectFor(resource),
      validateStack({ resources }, report) {
        for (const { message, source } of given.notes) {
          report(`not checked: ${source ? `${source.file}:${source.line}: ` : ""}${message}`);
        }
        for (const [urn, { remarks }] of judgeStack(resources)) for (const remark of remarks) report(remark, urn);
      },
    },
  ];
}
