import { isObject, type Json, type JsonObject, setKey } from "../api/json.js";
import { type Listener, loadYaml, MERGE_KEY, Wrapped } from "./js-yaml.js";
import { MAX_DEPTH, MAX_VALUES, TOO_DEEP, TOO_MANY_VALUES } from "./limits.js";
import { Float, floatAsValue } from "./scalars.js";
import { SyntaxProblem } from "./syntax-problem.js";

/** A sign that the text may have an alias, or a list or map as a key. Most documents have none, and skip the checks. */
const NEEDS_WATCHING = /[\]}][ \t]*:|[{,]\s*[{[]|\?\s|[*&][\w-]/;

/** One YAML document as kubectl sends it. Throws a `SyntaxProblem`. */
export function parseYaml(text: string): Json {
  const watched = NEEDS_WATCHING.test(text);
  const { value, hasWrapped } = loadYaml(text, watched ? wrapCollections : undefined);
  return hasWrapped ? finish(value, text) : ((value ?? null) as Json);
}

/** JSON that `JSON.parse` reads exactly, if it is JSON at all. kubectl tries YAML on whatever is not. */
export function parseJson(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch (error) {
    if (error instanceof SyntaxError) return parseYaml(text);
    throw error;
  }
}

const wrapCollections: Listener = (event, state) => {
  const { result } = state;
  if (event === "close" && typeof result === "object" && result !== null && !(result instanceof Wrapped)) {
    state.result = new Wrapped(result);
  }
};

/** Copies the parser's value, so that no two places share an alias, and applies merge keys. */
function finish(root: unknown, text: string): Json {
  let values = 0;

  function copy(node: unknown, depth: number): Json {
    if (++values > MAX_VALUES) throw new SyntaxProblem(TOO_MANY_VALUES);
    const value = node instanceof Wrapped ? node.value : node;
    if (typeof value !== "object" || value === null) return value as Json;
    if (value instanceof Float) return finite(value.value, text);
    if (depth > MAX_DEPTH) throw new SyntaxProblem(`${TOO_DEEP}, or an alias is inside its own anchor`);
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    const object: JsonObject = {};
    for (const [key, child] of Object.entries(value)) {
      if (key.startsWith(MERGE_KEY)) merge(object, copy(child, depth + 1), text);
      else setKey(object, key, copy(child, depth + 1));
    }
    return object;
  }

  return copy(root, 1);
}

/** kubectl merges in the order written, so `<<` overwrites the keys above it. Of several sources the first wins. */
function merge(target: JsonObject, sources: Json, text: string): void {
  for (const source of Array.isArray(sources) ? sources.toReversed() : [sources]) {
    if (!isObject(source)) throw new SyntaxProblem("<< takes a map or a list of maps", text.indexOf("<<"));
    for (const key of Object.keys(source)) setKey(target, key, source[key]);
  }
}

function finite(value: number, text: string): number | bigint {
  if (Number.isFinite(value)) return floatAsValue(value);
  const message = "JSON has no .inf or .nan, so kubectl cannot send this; quote it if it is text";
  throw new SyntaxProblem(message, text.search(/\.(?:inf|nan)\b/i));
}
