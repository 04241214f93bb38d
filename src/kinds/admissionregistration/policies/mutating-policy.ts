import type { PolicySpec } from "../../../policy/compile.js";
import type { Field } from "../../toolkit/field.js";
import { mutableOperations } from "../match-resources.js";
import { anyPolicy, submissionOf } from "./policy.js";

const BODIES = { ApplyConfiguration: "applyConfiguration", JSONPatch: "jsonPatch" } as const;

export function mutatingPolicySpec(spec: Field<PolicySpec>): void {
  const submission = submissionOf(spec);
  anyPolicy(submission);
  spec.at("matchConstraints").check(mutableOperations);
  spec
    .at("mutations")
    .required("mutations must contain at least one item")
    .each((mutation, i) => {
      const { patchType } = mutation.value;
      mutation.at("patchType").required().oneOf(Object.keys(BODIES));
      if (!Object.hasOwn(BODIES, patchType)) return;
      const rule = `be specified when patchType is ${patchType}`;
      for (const [type, name] of Object.entries(BODIES)) {
        const body = mutation.at(name);
        if (type !== patchType) body.holding(body.value && `{${name}}`).invalidIfSet(`must not ${rule}`);
        else if (body.required(`must ${rule}`).isSet) submission.expression(submission.compiled.mutations[i]);
      }
    });
  spec.at("reinvocationPolicy").required().oneOf(["IfNeeded", "Never"]);
}
