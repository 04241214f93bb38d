import { type GroupModel, itemOf, kindType, type TypeModel } from "./model.js";

export type Direction = "input" | "output";

/** The group in which each named type lives. */
type Homes = ReadonlyMap<string, GroupModel>;

/** The namespaces `types.input` and `types.output`, laid out as in @pulumi/kubernetes. */
export function pulumiTypes(groups: readonly GroupModel[], direction: Direction): string {
  const homes = new Map(groups.flatMap((model) => Object.keys(model.types).map((name) => [name, model] as const)));
  const namespaces = groups.flatMap((model) =>
    model.versions.map((version) => {
      const body = versionDeclarations(model, version, homes, direction).join("\n\n");
      return `export declare namespace ${model.module}.${version} {\n${body.replace(/^(?=.)/gm, "  ")}\n}`;
    }),
  );
  return [...(direction === "input" ? ['import type { Input } from "@pulumi/pulumi";'] : []), ...namespaces].join(
    "\n\n",
  );
}

function versionDeclarations(model: GroupModel, version: string, homes: Homes, direction: Direction): string[] {
  const declare = (name: string, type: TypeModel, patch: boolean) => {
    const members = Object.entries(type.fields)
      .filter(([, [, , onlyIn = version]]) => onlyIn === version)
      .map(([field, [fieldType, doc]]) => {
        const spell = (leaf: string) => reference(leaf, model, homes, patch);
        // As in @pulumi/kubernetes, no output is optional, although the server leaves out what is not set.
        if (direction === "output") return member(doc, field.replace("?", ""), outputType(fieldType, spell));
        const optional = patch || field.endsWith("?") || name in model.kinds;
        const input = `Input<${inputType(fieldType, spell)}${optional ? " | undefined" : ""}>`;
        return member(doc, field.replace("?", "") + (optional ? "?" : ""), input);
      });
    const [suffix, about] = patch ? ["Patch", " Here every field is optional."] : ["", ""];
    return `/** ${type.doc}${about} */\nexport interface ${name}${suffix} {\n${members.join("")}}`;
  };

  const kinds = Object.entries(model.kinds)
    .filter(([, kind]) => kind.versions.includes(version))
    .map(([kind]) => declare(kind, kindType(model, kind, [version]), false));
  const types = typesIn(model, version).flatMap(([name, type]) => {
    const first = model.versions.find((each) => typesIn(model, each).some(([other]) => other === name));
    const differs = Object.values(type.fields).some(([, , onlyIn]) => onlyIn !== undefined);
    if (first !== version && !differs) {
      return ["", "Patch"]
        .map((twin) => `export type ${name}${twin} = ${model.module}.${first}.${name}${twin};`)
        .join("\n");
    }
    const twin = direction === "input" ? declare(name, type, true) : `export type ${name}Patch = ${name};`;
    return [declare(name, type, false), twin];
  });
  return [...kinds, ...types];
}

/** The group's types that the kinds of one version can reach. A group without kinds is there to be shared whole. */
function typesIn(model: GroupModel, version: string): [string, TypeModel][] {
  if (Object.keys(model.kinds).length === 0) return Object.entries(model.types);
  const kinds = Object.keys(model.kinds).filter((kind) => model.kinds[kind]?.versions.includes(version));
  const reached = new Set(kinds.flatMap((kind) => [`${kind}Spec`, `${kind}Status`]));
  for (const name of reached) {
    for (const [type] of Object.values(model.types[name]?.fields ?? {})) reached.add(itemOf(type) ?? type);
  }
  return Object.entries(model.types).filter(([name]) => reached.has(name));
}

function reference(type: string, from: GroupModel, homes: Homes, patch: boolean): string {
  const home = homes.get(type);
  if (home === undefined) return type;
  return `${home === from ? "" : `${home.module}.v1.`}${type}${patch ? "Patch" : ""}`;
}

function inputType(type: string, spell: (leaf: string) => string): string {
  const item = itemOf(type);
  if (item !== undefined) return `Input<${spell(item)}>[]`;
  return type === "Record<string, string>" ? "Record<string, Input<string>>" : spell(type);
}

function outputType(type: string, spell: (leaf: string) => string): string {
  return type.replace(/^\w+/, spell);
}

function member(doc: string, name: string, type: string): string {
  return `  /** ${doc} */\n  ${name}: ${type};\n`;
}
