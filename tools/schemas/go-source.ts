// Reads the structs of the API from upstream's Go source, for a release that no server is at hand for.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Json } from "../../src/api/json.js";
import type { FieldDefinition, StructDefinition } from "../../src/schema/built-in/definition.js";
import { shortName, typeNamed } from "../../src/schema/built-in/openapi.js";

interface Declaration {
  /** Such as `core.v1`. */
  readonly package: string;
  /** The package of each name that its file imports. */
  readonly imports: ReadonlyMap<string, string>;
  readonly comments: string;
  /** The lines of a struct, or else the type that it is another name for. */
  readonly body: string | undefined;
  readonly underlying: string;
}

interface SourceField {
  readonly key: string;
  readonly type: string;
  readonly tag: string;
  readonly comments: string;
  readonly omitted: boolean;
}

export interface GoSource {
  struct(name: string): StructDefinition | undefined;
  /** The comments above a type, which hold its `+markers`. */
  commentsOf(name: string): string;
}

const SCALARS: Readonly<Record<string, string>> = {
  string: "string",
  bool: "boolean",
  int32: "int32",
  int64: "int64",
  float64: "number",
  "[]byte": "bytes",
  // Declared outside the files of types.
  "pkg.types.UID": "string",
  "pkg.types.NodeName": "string",
};

const DECLARATION = /((?:^(?:\/\/.*)?\n)*)^type (\w+) (?:= )?(?:struct ?\{\n([^]*?)^\}|(\S+))/gm;
const FIELD = /((?:^\s*\/\/.*\n)*)^\t(?:\w+\s+)?(\S+)\s+`(.*)`/gm;

const markers = (comments: string, name: string): string[] => [
  ...new Set(
    Array.from(comments.matchAll(new RegExp(`// \\+(?:k8s:)?${name}=(.*)`, "g")), ([, text = ""]) => text.trim()),
  ),
];
const tagged = (tag: string, name: string): string | undefined => new RegExp(`${name}:"([^"]*)"`).exec(tag)?.[1];

function declarationsIn(folder: string): Map<string, Declaration> {
  const found = new Map<string, Declaration>();
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((each) =>
    /^api\w*(-\w+)?\/(pkg\/apis\/)?\w+\/v\w+\/(types\w*|group_version)(?<!_test)\.go$/.test(each),
  )) {
    const text = readFileSync(join(folder, file), "utf8");
    const imports = new Map<string, string>();
    for (const [, alias, path = ""] of text.matchAll(/^(?:\t|import )(?:(\w+) )?"(k8s\.io\/[^"]+)"$/gm)) {
      imports.set(alias ?? path.slice(path.lastIndexOf("/") + 1), path);
    }
    for (const [, comments = "", name, body, underlying = ""] of text.matchAll(DECLARATION)) {
      const isEmpty = underlying.startsWith("struct");
      const declaration = { package: dirname(file), imports, comments, body: isEmpty ? "" : body, underlying };
      found.set(shortName(`${dirname(file)}.${name}`), declaration);
    }
  }
  return found;
}

/** `folder` holds `api`, `apimachinery` and `apiextensions-apiserver`, as upstream's `staging/src/k8s.io` does. */
export function readGoSource(folder: string): GoSource {
  const declarations = declarationsIn(folder);
  const commentsOf = (type: string): string => declarations.get(type.replace(/^(\*|\[\])+/, ""))?.comments ?? "";

  function typeText(written: string, where: Declaration): string {
    if (SCALARS[written]) return SCALARS[written];
    const [wrapper] = /^(\*|\[\]|map\[[\w.]+\])/.exec(written) ?? [];
    if (wrapper) return wrapper.replace(/^map.*/, "{}") + typeText(written.slice(wrapper.length), where);
    const [alias = "", imported] = written.split(".");
    const name = shortName(imported ? `${where.imports.get(alias)}.${imported}` : `${where.package}.${written}`);
    if (SCALARS[name] || typeNamed(name) !== name) return SCALARS[name] ?? typeNamed(name);
    const declaration = declarations.get(name);
    if (declaration === undefined) throw new Error(`${folder} does not declare ${name}`);
    return declaration.body === undefined ? typeText(declaration.underlying, declaration) : name;
  }

  function fieldsOf(name: string): SourceField[] {
    const declaration = declarations.get(name);
    return [...(declaration?.body ?? "").matchAll(FIELD)].flatMap(([, comments = "", written = "", tag = ""]) => {
      const [key = "", ...options] = tagged(tag, "json")?.split(",") ?? ["-"];
      if (key === "-" || declaration === undefined) return [];
      const type = typeText(written, declaration);
      if (key === "") return fieldsOf(type);
      // With `omitzero` an unset struct is left out, as a nil pointer is.
      const vanishes = options.includes("omitzero") && /^(\w+\.|time)/.test(type);
      return [
        { key, type: vanishes ? `*${type}` : type, tag, comments, omitted: vanishes || options.includes("omitempty") },
      ];
    });
  }

  /** What OpenAPI gives as the default of a list's key: the one that is marked, or the zero of a field that is always there. */
  function defaultOf(field: SourceField | undefined): Json | undefined {
    const [marked] = markers(field?.comments ?? "", "default");
    if (marked !== undefined) return JSON.parse(marked);
    if (field === undefined || field.omitted) return undefined;
    return field.type === "string" ? "" : field.type.startsWith("int") ? 0 : undefined;
  }

  function mergeOf({ type, tag, comments }: SourceField): FieldDefinition["merge"] {
    const patchKey = tagged(tag, "patchMergeKey");
    const byPatch = tagged(tag, "patchStrategy")?.includes("merge") ? (patchKey ? "map" : "set") : "atomic";
    const [listType = byPatch] = markers(comments, "listType");
    if (listType !== "map") return listType === "set" ? "set" : undefined;
    const [keys, itemFields] = [markers(comments, "listMapKey"), fieldsOf(type.slice(2))];
    return (keys.length > 0 ? keys : [patchKey ?? ""]).map((name) => ({
      name,
      default: defaultOf(itemFields.find(({ key }) => key === name)),
    }));
  }

  function definitionOf(field: SourceField): FieldDefinition {
    const { type, tag, comments, omitted } = field;
    const [mapType] = markers(comments + commentsOf(type), "(?:map|struct)Type");
    return {
      type,
      always: omitted ? undefined : true,
      merge: type.startsWith("[]") ? mergeOf(field) : undefined,
      atomic: mapType === "atomic" || undefined,
      patch: tagged(tag, "patchStrategy"),
      patchKey: tagged(tag, "patchMergeKey"),
    };
  }

  return {
    struct: (name) =>
      declarations.has(name) ? new Map(fieldsOf(name).map((field) => [field.key, definitionOf(field)])) : undefined,
    commentsOf,
  };
}
