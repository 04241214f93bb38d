import { type GroupModel, kindType } from "./model.js";

/** The module of one version of one group, with `K`, `KPatch` and `KList` for each kind. */
export function pulumiClasses(model: GroupModel, version: string): string {
  const imports = [
    'import type { ComponentResourceOptions, CustomResourceOptions, ID, Input, Output } from "@pulumi/pulumi";',
    'import { type Named, PolicyList } from "../../../list.js";',
    'import { hasType, PolicyResource } from "../../../resource.js";',
    'import type * as input from "../../types/input/index.js";',
    'import type * as output from "../../types/output/index.js";',
  ];
  const classes = Object.entries(model.kinds)
    .filter(([, kind]) => kind.versions.includes(version))
    .flatMap(([kind]) => [
      ...["", "Patch"].map((twin) => resourceClass(model, version, kind, twin)),
      listClass(model, version, kind),
    ]);
  return [imports.join("\n"), ...classes].join("\n\n");
}

function resourceClass(model: GroupModel, version: string, kind: string, twin: string): string {
  const name = kind + twin;
  const { doc, fields } = kindType(model, kind, [version]);
  const members = (direction: string, line: (field: string, type: string) => string) =>
    Object.entries(fields)
      .filter(([field]) => direction === "output" || field !== "status?")
      .map(([field, [type, about]]) => {
        const home = type === "ObjectMeta" ? "meta.v1" : `${model.module}.${version}`;
        const spelt = type.startsWith('"') ? type : `${direction}.${home}.${type}${twin}`;
        return `  /** ${about} */\n  ${line(field.replace("?", ""), spelt)};`;
      })
      .join("\n");
  const about = twin
    ? `Owns some fields of an existing ${kind}, which \`metadata.name\` names, and never deletes it.`
    : doc;
  return `/** The inputs of a ${name}. */
export interface ${name}Args {
${members("input", (field, type) => `${field}?: Input<${type} | undefined>`)}
}

/** ${about} */
export class ${name} extends PolicyResource {
  /** The type token. */
  static readonly __pulumiType = "kadmit:${model.group}/${version}:${name}";

  /** Reads an existing object by its ID: \`namespace/name\`, or the name alone for a cluster-wide kind. */
  static get(name: string, id: Input<ID>, opts?: CustomResourceOptions): ${name} {
    return new ${name}(name, undefined, { ...opts, id });
  }

  /** Unlike \`instanceof\`, this works across copies of the package. */
  static override isInstance(value: unknown): value is ${name} {
    return hasType(value, ${name}.__pulumiType);
  }

${members("output", (field, type) => `declare readonly ${field}: Output<${type}>`)}

  constructor(name: string, args?: ${name}Args, opts?: CustomResourceOptions) {
    super(${name}.__pulumiType, name, args, opts);
  }
}`;
}

function listClass({ group }: GroupModel, version: string, kind: string): string {
  const name = `${kind}List`;
  return `/** The inputs of a ${name}. */
export interface ${name}Args {
  /** The API group and version. */
  apiVersion?: "${group}/${version}";
  /** The kind of object. */
  kind?: "${name}";
  /** The objects, each with a name. */
  items: readonly (${kind}Args & Named)[];
}

/** Deploys each item as a ${kind}. */
export class ${name} extends PolicyList<${kind}, ${kind}Args> {
  /** The type token. */
  static readonly __pulumiType = "kadmit:${group}/${version}:${name}";

  /** Unlike \`instanceof\`, this works across copies of the package. */
  static override isInstance(value: unknown): value is ${name} {
    return hasType(value, ${name}.__pulumiType);
  }

  constructor(name: string, args: ${name}Args, opts?: ComponentResourceOptions) {
    super(${name}.__pulumiType, name, args.items, ${kind}, opts);
  }
}`;
}

/** What the base class and the provider need to know of each kind. */
export function kindTable(groups: readonly GroupModel[]): string {
  const rows = groups.flatMap(({ group, kinds, types }) =>
    Object.entries(kinds).map(([kind, { versions, namespaced = false }]) => {
      return `  ${JSON.stringify({ group, kind, versions, namespaced, hasStatus: `${kind}Status` in types })},`;
    }),
  );
  const type = "{ group: string; kind: string; versions: string[]; namespaced: boolean; hasStatus: boolean }";
  return `export const KINDS: readonly ${type}[] = [\n${rows.join("\n")}\n];`;
}
