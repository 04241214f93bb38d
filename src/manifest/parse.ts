import { isObject, type Json, type JsonObject, setKey } from "../api/json.js";
import { loadYaml, MERGE_KEY, NumberedKey, RepeatedKey, Wrapped } from "./js-yaml.js";
import { MAX_DEPTH, MAX_DOCUMENT_LENGTH, MAX_VALUES, TOO_DEEP, TOO_MANY_VALUES } from "./limits.js";
import { Float, floatAsValue, resolvePlain } from "./scalars.js";
import type { Repeat } from "./source.js";
import { SyntaxProblem } from "./syntax-problem.js";
import { NEEDS_WATCHING, watcherOf } from "./watcher.js";

/** How much text may be parsed again for the sake of rewrites. */
const REWRITE_BUDGET = 4 * MAX_DOCUMENT_LENGTH;

/** A document's value, and the text that positions refer to. */
interface Reading {
  readonly value: Json;
  readonly text: string;
  readonly repeats?: readonly Repeat[];
}

/** One YAML document as kubectl sends it, or the problem with it. */
export function parseYaml(written: string): Reading | { problem: SyntaxProblem; text: string } {
  // Files joined with `cat` have a byte order mark after a `---`. To YAML 1.1, U+0085 ends a line.
  let text = written.replace(/^\uFEFF/, "").replaceAll("\u0085", "\n");
  let watched = NEEDS_WATCHING.test(text);
  let mayRepeat = false;
  for (let parsed = 0; ; parsed += text.length) {
    try {
      const { value, hasWrapped } = loadYaml(text, watched ? watcherOf(text, mayRepeat) : undefined, mayRepeat);
      return hasWrapped ? { ...finish(value), text } : { value: (value ?? null) as Json, text };
    } catch (problem) {
      if (problem instanceof RepeatedKey) watched = mayRepeat = true;
      else if (!(problem instanceof SyntaxProblem)) throw problem;
      else if (problem.rewrite !== undefined && parsed < REWRITE_BUDGET) text = problem.rewrite;
      // Only the watcher knows where a node is written.
      else if (problem.offset === undefined && !watched) watched = true;
      else return { problem, text };
    }
  }
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
/** Starts the string that carries a number through `JSON.parse`. */
const NUMBER_MARK = "\0\uDC00#";

/** kubectl tries YAML on whatever is not JSON. `exact` is slower, and needed only where a number is out of the ordinary. */
export function parseJson(text: string, exact: boolean): ReturnType<typeof parseYaml> {
  try {
    if (!exact) return { value: JSON.parse(text) as Json, text };
    const marked = text.replace(STRING_OR_NUMBER, (token) =>
      token[0] === '"' ? token : JSON.stringify(NUMBER_MARK + token),
    );
    return { value: JSON.parse(marked, exactNumber) as Json, text };
  } catch (problem) {
    if (problem instanceof SyntaxError) return parseYaml(text);
    if (problem instanceof SyntaxProblem) return { problem, text };
    throw problem;
  }
}

function exactNumber(key: string, value: unknown): unknown {
  if (key.startsWith(NUMBER_MARK)) throw new SyntaxError("a number as a key is YAML");
  if (typeof value !== "string" || !value.startsWith(NUMBER_MARK)) return value;
  const number = resolvePlain(value.slice(NUMBER_MARK.length));
  if (number === undefined) throw new SyntaxProblem("a number is too large for a double");
  return number instanceof Float ? floatAsValue(number.value) : number;
}

/** Copies the parser's value, so that no two places share an alias, and applies merge keys. */
function finish(root: unknown): { value: Json; repeats: Repeat[] } {
  const repeats: Repeat[] = [];
  let values = 0;

  function copy(node: unknown, depth: number): Json {
    if (++values > MAX_VALUES) throw new SyntaxProblem(TOO_MANY_VALUES);
    let value = node;
    while (value instanceof Wrapped) value = value.value;
    if (typeof value !== "object" || value === null) return value as Json;
    if (value instanceof Float) return finite(value.value, offsetOf(node));
    if (depth > MAX_DEPTH) throw new SyntaxProblem(`${TOO_DEEP}, or an alias is inside its own anchor`);
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    const object: JsonObject = {};
    const keys = new Set<string>();
    for (const [written, child] of Object.entries(value)) {
      const key = NumberedKey.nameOf(written);
      if (key !== written && key !== MERGE_KEY && keys.size === keys.add(key).size) {
        repeats.push({ key, offset: NumberedKey.offsetOf(written), isAtTop: depth === 1 });
      }
      if (key === MERGE_KEY) merge(object, copy(child, depth + 1), offsetOf(child));
      else setKey(object, key, copy(child, depth + 1));
    }
    return object;
  }

  return { value: copy(root, 1), repeats };
}

function offsetOf(node: unknown): number | undefined {
  return node instanceof Wrapped ? node.offset : undefined;
}

/** kubectl merges in the order written, so `<<` overwrites the keys above it. Of several sources the first wins. */
function merge(target: JsonObject, sources: Json, offset: number | undefined): void {
  for (const source of Array.isArray(sources) ? sources.toReversed() : [sources]) {
    if (!isObject(source)) throw new SyntaxProblem("<< takes a map or a list of maps", offset);
    for (const key of Object.keys(source)) setKey(target, key, source[key]);
  }
}

function finite(value: number, offset: number | undefined): number | bigint {
  if (Number.isFinite(value)) return floatAsValue(value);
  const message = "JSON has no .inf or .nan, so kubectl cannot send this; quote it if it is text";
  throw new SyntaxProblem(message, offset);
}
