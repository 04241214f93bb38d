import type { PolicySpec } from "../../../policy/compile.js";
import type { Field } from "../../toolkit/field.js";
import { anyPolicy, submissionOf } from "./policy.js";

const BODIES = { ApplyConfiguration: "applyConfiguration", JSONPatch: "jsonPatch" } as const;

export function mutatingPolicySpec(spec: Field<PolicySpec>): void {
  const submission = submissionOf(spec);
  anyPolicy(submission, true);
  spec
    .at("mutations")
    .required("mutations must contain at least one item")
    .each((mutation, i) => {
      const { patchType } = mutation.value;
      mutation.at("patchType").required().oneOf(Object.keys(BODIES));
      if (!Object.hasOwn(BODIES, patchType)) return;
      const rule = `be specified when patchType is ${patchType}`;
      const own = BODIES[patchType as keyof typeof BODIES];
      if (mutation.at(own).required(`must ${rule}`).isSet) submission.expression(submission.compiled.mutations[i]);
      for (const name of Object.values(BODIES).filter((each) => each !== own)) {
        const body = mutation.at(name);
        body.holding(body.value && `{${name}}`).invalidIfSet(`must not ${rule}`);
      }
    });
  spec.at("reinvocationPolicy").required().oneOf(["IfNeeded", "Never"]);
}
