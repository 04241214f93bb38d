import { admissionRegistration } from "./admission-types.js";
import { manifestTypes } from "./manifest-types.js";
import { policy } from "./policy-group-types.js";
import { core, meta } from "./shared-types.js";

/** Every generated file's text, by its path in the repository. */
export function generatedFiles(): Map<string, string> {
  const groups = [admissionRegistration, policy, meta, core];
  const files: [string, string][] = [["src/api/generated/policy.ts", manifestTypes(groups)]];
  const header = "// Generated from tools/policy-types by `npm run generate:types`. Do not edit.";
  return new Map(files.map(([path, text]) => [path, `${header}\n${text}\n`]));
}
