import type { Release } from "../releases/release.js";
import type { Node } from "./ast.js";
import { checkTypes } from "./checker/checker.js";
import { checkLiterals } from "./checker/literal-checks.js";
import { Typing } from "./checker/typing.js";
import type { Declarations } from "./declarations.js";
import { type Issue, issueAt, reportIssues, withRepeats } from "./issues.js";
import { LIBRARIES } from "./library/all.js";
import { jsonPatch } from "./library/json-patch.js";
import type { Library } from "./library/library.js";
import { parse } from "./parser/parse.js";
import { creationProblem } from "./runtime/constants.js";
import { Program } from "./runtime/program.js";
import { SharedParts } from "./runtime/sharing.js";
import type { CelType } from "./types.js";

export type { Issue } from "./issues.js";
export type { Bindings, Tracer } from "./runtime/frame.js";
export { newRequest, REQUESTS_AT_ONCE } from "./runtime/sharing.js";
export { COST_LIMIT, type Evaluation, type Program } from "./runtime/program.js";

export interface EnvironmentOptions {
  readonly release: Release;
  /** An expression that is already stored may use this release's libraries; a new one only those of the release before. */
  readonly stored?: boolean;
  /** Whether Kubernetes' libraries charge for their work. By default as for policies: from 1.32. CRD rules always do. */
  readonly strictCost?: boolean;
}

export interface Extension {
  /** A name may hold dots, as `authorizer.requestResource` does. */
  readonly variables?: Readonly<Record<string, CelType>>;
  /** Finds the object type for a name, which allows literals such as `Object.spec{}`. Their values are `Struct`s. */
  readonly structs?: (name: string) => CelType | undefined;
  /** Variables that are the same for every program in one request, which can then share their work on them. */
  readonly shared?: readonly string[];
  /** Adds `jsonpatch.escapeKey`. */
  readonly jsonPatch?: boolean;
  /** Adds `cel.bind`, which only Kyverno and the selectors of devices have. */
  readonly bindings?: boolean;
  /** Another engine's functions. */
  readonly libraries?: readonly Library[];
  /** Lets a list or map hold values of different types, as CEL does outside Kubernetes. */
  readonly mixedLiterals?: boolean;
}

export interface CompileFailure {
  readonly program?: undefined;
  /** The server prefixes "compilation failed: " to `check`, and "program instantiation failed: " to `program`. */
  readonly stage: "check" | "program";
  readonly issues: readonly Issue[];
  /** The server's whole text, with its carets. */
  readonly message: string;
  /** At the `program` stage: the checked result type, which the server looks at first. */
  readonly type?: CelType;
}

export type Compiled = { readonly program: Program } | CompileFailure;

export interface Environment {
  readonly declarations: Declarations;
  extend(extension: Extension): Environment;
  /** Parses and checks. The closures are built when the program is first evaluated. */
  compile(source: string): Compiled;
}

/** CEL as a release of Kubernetes has it, with no variables yet. */
export function createEnvironment({
  release,
  stored = false,
  strictCost = release.has("StrictCostEnforcementForVAP"),
}: EnvironmentOptions): Environment {
  const libraryRelease = stored ? release : release.previous;
  const bare: Declarations = {
    release,
    libraryRelease,
    strictCost,
    optionals: libraryRelease.has("cel-optionals-library"),
    macros: [],
    functions: new Map(),
    variables: new Map(),
    types: new Map(),
    structs: undefined,
    namespaces: new Set(),
    shared: undefined,
  };
  return environmentOf(
    withLibraries(
      bare,
      LIBRARIES.filter(({ since }) => since === undefined || libraryRelease.has(since)),
    ),
  );
}

function environmentOf(declarations: Declarations): Environment {
  return {
    declarations,
    extend: (extension) => environmentOf(extended(declarations, extension)),
    compile: (source) => compile(source, declarations),
  };
}

function withLibraries(base: Declarations, libraries: readonly Library[]): Declarations {
  const functions = new Map(base.functions);
  const types = new Map(base.types);
  for (const library of libraries) {
    for (const row of library.overloads(base.release))
      functions.set(row.name, functions.get(row.name)?.concat(row) ?? [row]);
    for (const type of library.types ?? []) types.set(type.name, type);
  }
  const macros = base.macros.concat(...libraries.map((library) => library.macros ?? []));
  return {
    ...base,
    functions,
    types,
    macros,
    namespaces: withNamespaces(base, [...functions.keys(), ...types.keys()]),
  };
}

function extended(base: Declarations, extension: Extension): Declarations {
  const libraries = [...(extension.jsonPatch ? [jsonPatch] : []), ...(extension.libraries ?? [])];
  const declarations = libraries.length > 0 ? withLibraries(base, libraries) : base;
  const added = Object.entries(extension.variables ?? {});
  return {
    ...declarations,
    macros: extension.bindings ? [...base.macros, { name: "bind", variables: 1, body: "transform" }] : base.macros,
    variables: new Map([...base.variables, ...added]),
    mixedLiterals: extension.mixedLiterals ?? base.mixedLiterals,
    structs: extension.structs ?? base.structs,
    shared: extension.shared ? new SharedParts(extension.shared) : base.shared,
    namespaces: withNamespaces(
      declarations,
      added.map(([name]) => name),
    ),
  };
}

function withNamespaces({ namespaces }: Declarations, names: readonly string[]): ReadonlySet<string> {
  const added = names.filter((name) => name.includes(".")).map((name) => name.slice(0, name.indexOf(".")));
  return added.length === 0 ? namespaces : new Set([...namespaces, ...added]);
}

function compile(source: string, declarations: Declarations): Compiled {
  const root = parse(source, declarations);
  if (Array.isArray(root)) return { stage: "check", ...reportIssues(source, root) };

  const typing = new Typing(declarations);
  const nodes = checkTypes(root, typing);
  if (typing.issues.length === 0) checkLiterals(nodes, typing);
  if (typing.issues.length > 0) return { stage: "check", ...reportIssues(source, withRepeats(typing.issues, nodes)) };

  const isFaulty = (node: Node): boolean => creationProblem(node, declarations) !== undefined;
  // The server meets them in the order in which they end.
  const [faulty] = nodes.filter(isFaulty).sort((left, right) => left.end - right.end);
  const message = faulty && creationProblem(faulty, declarations);
  if (faulty && message) return { stage: "program", issues: [issueAt(faulty, message)], message, type: root.type };
  return { program: new Program(source, root, declarations) };
}
