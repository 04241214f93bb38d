import type { Node, Range } from "./ast.js";
import type { CelType } from "./types.js";
import type { Result, Value } from "./values.js";

// Also for users of this folder:
//   convert.ts: toJson(value): Json | CelError, printValue(result): string, typeNameOf(value): string
//   equality.ts: equal(left, right): boolean | CelError
//   time.ts: parseDuration(text): Duration | undefined, parseTimestamp(text): Timestamp | undefined, new Duration(nanos: bigint)
//   library/authz.ts (always declared, as on the server): the types AUTHORIZER and RESOURCE_CHECK, and the values
//     authorizerValue(authorizer, user) and requestResourceValue(authorizer, user, { group, resource, subresource, namespace, name })

/** What one evaluation may cost. */
export const COST_LIMIT = 1_000_000;

export interface EnvironmentOptions {
  /** 34 for Kubernetes 1.34. */
  readonly minor: number;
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
  /** Adds `jsonpatch.escapeKey`. */
  readonly jsonPatch?: boolean;
}

export interface Issue extends Range {
  /** The server's words. */
  readonly message: string;
  /** For an undefined field: the type that lacks it, and its name. */
  readonly undefinedField?: { readonly owner: CelType; readonly name: string };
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

/** The variables' values. One that is declared but left out gives the server's "no such attribute" error. */
export type Bindings = Readonly<Record<string, Value | undefined>>;

export interface Evaluation {
  readonly value: Result;
  readonly cost: number;
  /** The limit was passed; `value` is then the server's error for that. */
  readonly overLimit: boolean;
}

/** Told each node's value, children first, every time that the node is evaluated. */
export type Tracer = (node: Node, value: Result) => void;

export interface Program {
  readonly source: string;
  readonly ast: Node;
  readonly type: CelType;
  /** May be called again while it runs. */
  evaluate(bindings: Bindings, costLimit?: number): Evaluation;
  /** Gives what `evaluate` gives, more slowly. */
  trace(bindings: Bindings, tracer: Tracer): Evaluation;
}

export interface Environment {
  extend(extension: Extension): Environment;
  /** Parses and checks. The closures are built when the program is first evaluated. */
  compile(source: string): Compiled;
}

export declare function createEnvironment(options: EnvironmentOptions): Environment;
