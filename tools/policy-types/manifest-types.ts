import { type GroupModel, kindType, type TypeModel } from "./model.js";

/** Metadata has one definition, which the built-in kinds share. */
const METADATA_TYPES = new Set(["ObjectMeta", "ManagedFieldsEntry", "OwnerReference"]);

/** The plain types. They are aliases because an interface would not fit `JsonObject`. */
export function manifestTypes(groups: readonly GroupModel[]): string {
  const declarations = groups.flatMap((model) => [
    ...Object.entries(model.kinds).map(([kind, { versions }]) => declare(kind, kindType(model, kind, versions))),
    ...Object.entries(model.types).flatMap(([name, type]) => (METADATA_TYPES.has(name) ? [] : declare(name, type))),
  ]);
  return ['import type { ObjectMeta } from "./built-in.js";', ...declarations].join("\n\n");
}

function declare(name: string, { doc, fields }: TypeModel): string {
  const members = Object.entries(fields).map(([field, [type, about]]) => `  /** ${about} */\n  ${field}: ${type};\n`);
  return `/** ${doc} */\nexport type ${name} = {\n${members.join("")}};`;
}
