// The one place that knows js-yaml, which is given kubectl's scalars in place of its own.
import { CORE_SCHEMA, dump, FAILSAFE_SCHEMA, load, type Schema, type State, Type, YAMLException } from "js-yaml";
import { MAX_DEPTH } from "./limits.js";
import { Float, floatAsKey, resolvePlain } from "./scalars.js";
import { explain, SyntaxProblem, UNRENDERED_TEMPLATE } from "./syntax-problem.js";

/** The key that stands for `<<`, which js-yaml would merge in another order than kubectl does. No text is like it. */
export const MERGE_KEY = "\0\uDC00<<";

let wrapped = false;

/** A node that means one thing as a key and another as a value. js-yaml calls `toString` on keys alone. */
export class Wrapped {
  /** Where it is written, if a listener has said. */
  offset?: number;

  constructor(readonly value: unknown) {
    wrapped = true;
  }

  get [Symbol.toStringTag](): string {
    return "Wrapped";
  }

  toString(): string {
    if (this.value instanceof Float) return floatAsKey(this.value.value);
    if (this.value === "<<") return MERGE_KEY;
    throw new SyntaxProblem(this.value === null ? "a key is null; quote it" : "a key is a list or a map", this.offset);
  }
}

const NUMBERED_KEY = /^\0\uDC00\d+:/;

/** A key that stays where it is written: an object would move one that is a number, and one that comes twice. */
export class NumberedKey extends Wrapped {
  override toString(): string {
    return `\0\uDC00${this.offset}:${String(this.value)}`;
  }

  static nameOf(key: string): string {
    return key.charCodeAt(0) === 0 ? key.replace(NUMBERED_KEY, "") : key;
  }

  static offsetOf(key: string): number {
    return Number.parseInt(key.slice(2), 10);
  }
}

function plainValue(text: string): unknown {
  if (text === "<<") return new Wrapped(text);
  const value = resolvePlain(text);
  return typeof value === "object" ? new Wrapped(value) : value;
}

function tagged(name: string, fits: (value: unknown) => boolean): Type {
  return new Type(`tag:yaml.org,2002:${name}`, {
    kind: "scalar",
    resolve: (text: string | null) => fits(resolvePlain(text ?? "")),
    construct: (text: string | null) => plainValue(text ?? ""),
  });
}

const isInteger = (value: unknown): boolean => typeof value === "number" || typeof value === "bigint";
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;

function createReadingSchema(): Schema {
  let resolved: unknown;
  const plain = new Type("plain", {
    kind: "scalar",
    resolve: (text: string | null) => (resolved = plainValue(text ?? "")) !== undefined,
    construct: () => resolved,
  });
  const binary = new Type("tag:yaml.org,2002:binary", {
    kind: "scalar",
    resolve(text: string | null) {
      const digits = (text ?? "").replaceAll("\n", "");
      return digits.length % 4 === 0 && BASE64.test(digits);
    },
    construct: (text: string | null) =>
      new TextDecoder().decode(Uint8Array.from(atob(text ?? ""), (byte) => byte.charCodeAt(0))),
  });
  const unknownTags = (["scalar", "sequence", "mapping"] as const).map(
    (kind) => new Type("", { kind, multi: true, construct: (value: unknown) => value ?? "" }),
  );
  return FAILSAFE_SCHEMA.extend({
    implicit: [plain],
    explicit: [
      tagged("int", isInteger),
      tagged("float", (value) => isInteger(value) || value instanceof Float),
      tagged("bool", (value) => typeof value === "boolean"),
      tagged("null", (value) => value === null),
      binary,
      ...unknownTags,
    ],
  });
}

/** The parser as a listener sees it. A listener may replace the `result` of a node that closes. */
export interface ParserState {
  readonly position: number;
  readonly kind: string | null;
  readonly anchor: string | null;
  result: unknown;
}

export type Listener = (event: "open" | "close", state: ParserState) => void;

let readingSchema: Schema | undefined;

/** A map has a key twice. */
export class RepeatedKey extends Error {}

/** Parses one document. `hasWrapped` says whether the value may hold a `Wrapped`. */
export function loadYaml(
  text: string,
  listener?: Listener,
  allowRepeats: boolean = true,
): { value: unknown; hasWrapped: boolean } {
  readingSchema ??= createReadingSchema();
  wrapped = false;
  // A scalar counts as one level, and as two on a line of its own.
  const options = {
    schema: readingSchema,
    json: allowRepeats,
    maxDepth: MAX_DEPTH + 2,
    listener: listener as StateListener,
  };
  try {
    return { value: load(text, options), hasWrapped: wrapped };
  } catch (error) {
    if (error instanceof YAMLException && error.reason === "duplicated mapping key") throw new RepeatedKey();
    if (error instanceof YAMLException) throw explain(text, error.reason, error.mark?.position ?? 0);
    // `{{ .Values.x }}` is sound YAML: a map whose key is a map.
    if (error instanceof SyntaxProblem && error.offset && text.startsWith("{{", error.offset - 1)) {
      throw new SyntaxProblem(UNRENDERED_TEMPLATE, error.offset - 1);
    }
    throw error;
  }
}

type StateListener = ((event: "open" | "close", state: State) => void) | undefined;

let writingSchema: Schema | undefined;

export function dumpYaml(value: unknown): string {
  // Text that an implicit type resolves is quoted. Dates are too, for the sake of other readers.
  writingSchema ??= CORE_SCHEMA.extend({
    implicit: [
      new Type("plain", {
        kind: "scalar",
        resolve: (text: string) => plainValue(text) !== undefined || /^(?:\d{4}-\d\d?-\d|=$|\.\.\.)/.test(text),
        predicate: (each: unknown) => typeof each === "bigint",
        represent: String,
      }),
    ],
  });
  return dump(value, { schema: writingSchema, noRefs: true, lineWidth: -1, noArrayIndent: true, quotingType: '"' });
}
