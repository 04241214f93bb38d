import { admissionRegistration } from "./admission-types.js";
import { manifestTypes } from "./manifest-types.js";
import { policy } from "./policy-group-types.js";
import { kindTable, pulumiClasses } from "./pulumi-classes.js";
import { pulumiTypes } from "./pulumi-types.js";
import { core, meta } from "./shared-types.js";

const HEADER = "// Generated from tools/policy-types by `npm run generate:types`. Do not edit.";
const PULUMI = "src/pulumi/generated";

/** Every generated file's text, by its path in the repository. The Pulumi folders mirror the import paths. */
export function generatedFiles(): Map<string, string> {
  const groups = [admissionRegistration, policy, meta, core];
  const files = new Map([
    ["src/api/generated/policy.ts", manifestTypes(groups)],
    [`${PULUMI}/kinds.ts`, kindTable(groups)],
    [`${PULUMI}/types/index.ts`, folderIndex(["input", "output"])],
    [`${PULUMI}/types/input/index.ts`, pulumiTypes(groups, "input")],
    [`${PULUMI}/types/output/index.ts`, pulumiTypes(groups, "output")],
  ]);
  for (const model of [admissionRegistration, policy]) {
    files.set(`${PULUMI}/${model.module}/index.ts`, folderIndex(model.versions));
    for (const version of model.versions) {
      files.set(`${PULUMI}/${model.module}/${version}/index.ts`, pulumiClasses(model, version));
    }
  }
  return new Map(Array.from(files, ([path, text]) => [path, `${HEADER}\n${text}\n`]));
}

function folderIndex(folders: readonly string[]): string {
  return folders.map((name) => `export * as ${name} from "./${name}/index.js";`).join("\n");
}
