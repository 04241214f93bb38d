import { remembered } from "../../../api/memo.js";
import { createEnvironment, type Environment } from "../../../cel/environment.js";
import { DYN, listOf, objectType, STRING } from "../../../cel/types.js";
import { type CompiledPolicy, compileWith, type PolicySpec } from "../../../policy/compile.js";
import { NAMESPACE, patchType, REQUEST } from "../../../policy/declarations.js";
import { engineRelease } from "../verdicts.js";
import { CONTEXTS, contexts } from "./library/context.js";
import { images } from "./library/images.js";
import { utilities } from "./library/utilities.js";

const environments = new Map<boolean, Environment>();

function environmentOf(mutates: boolean): Environment {
  return remembered(environments, mutates, () => {
    const allowances = new Map(["allowedImages", "allowedValues"].map((name) => [name, listOf(STRING)]));
    const exceptions = objectType("libs.Exception", allowances);
    return createEnvironment({ release: engineRelease(), stored: true }).extend({
      variables: { object: DYN, oldObject: DYN, request: REQUEST, namespaceObject: NAMESPACE, exceptions, ...CONTEXTS },
      libraries: [contexts, images, utilities],
      bindings: true,
      ...(mutates && { structs: patchType, jsonPatch: true }),
    });
  });
}

export function compileKyverno(spec: PolicySpec): CompiledPolicy {
  const mutates = spec.mutations !== undefined;
  return compileWith(spec, engineRelease(), () => environmentOf(mutates), {
    conditionsSeeVariables: mutates,
    variablesKeepTypes: !mutates,
  });
}
