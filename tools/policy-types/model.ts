/** A field's TypeScript type and its doc comment, then the one version that has it, if the others do not. */
export type Field = readonly [type: string, doc: string, onlyIn?: string];

export interface TypeModel {
  readonly doc: string;
  /** An optional field's name ends in `?`. */
  readonly fields: Readonly<Record<string, Field>>;
}

export interface KindModel {
  readonly doc: string;
  readonly versions: readonly string[];
  readonly namespaced?: boolean;
}

/** One API group. A kind `K` has the types `KSpec` and, if it reports one, `KStatus`. */
export interface GroupModel {
  readonly group: string;
  /** The group's name in import paths. */
  readonly module: string;
  readonly versions: readonly string[];
  readonly kinds: Readonly<Record<string, KindModel>>;
  readonly types: Readonly<Record<string, TypeModel>>;
}

export function oneOf(...values: string[]): string {
  return values.map((value) => JSON.stringify(value)).join(" | ");
}

export function listOf(type: string): string {
  return type.includes("|") ? `(${type})[]` : `${type}[]`;
}

/** The type of a list's items, if `type` is a list. */
export function itemOf(type: string): string | undefined {
  return type.endsWith("[]") ? type.slice(0, -2).replace(/^\((.*)\)$/, "$1") : undefined;
}

/** A whole object of a kind, as a type like any other. */
export function kindType(model: GroupModel, kind: string, versions: readonly string[]): TypeModel {
  const fields: Record<string, Field> = {
    apiVersion: [oneOf(...versions.map((version) => `${model.group}/${version}`)), "The API group and version."],
    kind: [oneOf(kind), "The kind of object."],
    metadata: ["ObjectMeta", "The object's name, labels and annotations."],
    spec: [`${kind}Spec`, "What the object asks for."],
  };
  if (`${kind}Status` in model.types) fields["status?"] = [`${kind}Status`, "What the cluster last reported about it."];
  return { doc: model.kinds[kind]?.doc ?? "", fields };
}
