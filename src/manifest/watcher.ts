// The places where js-yaml is more lenient than kubectl's parser, or reads the text another way.
import { type Listener, NumberedKey, type ParserState, Wrapped } from "./js-yaml.js";
import { startOf } from "./outline.js";
import { rewritten, SyntaxProblem } from "./syntax-problem.js";

/** Every form that the watcher acts on leaves one of these signs. Most documents have none, and go unwatched. */
export const NEEDS_WATCHING: RegExp = /[\]}][ \t]*:|[{,]\s*[{[]|[[{,]\s*:|:[,[\]{}]|[?\t&]|<</;

/** Refuses what kubectl refuses, and wraps each list and map, so that one used as a key is noticed. */
export function watcherOf(text: string, mayRepeat: boolean): Listener {
  const starts: number[] = [];
  const numbersKeys = mayRepeat || text.includes("<<");
  return (event, state) => {
    if (event === "open") return void starts.push(startOf(text, { from: state.position, to: text.length }));
    const start = starts.pop() ?? 0;
    if (state.anchor !== null && /[^\w-]/.test(state.anchor)) {
      throw new SyntaxProblem("kubectl allows only letters, digits, - and _ in an anchor's name", start);
    }
    if (state.kind === "scalar") checkScalar(text, start, state, /[[{]/.test(text[starts.at(-1) ?? -1] ?? ""));
    const { result } = state;
    if (typeof result === "object" && result !== null) {
      state.result = at(start, result instanceof Wrapped ? result : new Wrapped(result));
    }
    COLON.lastIndex = state.position;
    if (numbersKeys && COLON.test(text)) state.result = at(start, new NumberedKey(state.result));
  };
}

const COLON = /[ \t]*:/y;

function at(offset: number, node: Wrapped): Wrapped {
  node.offset = offset;
  return node;
}

function checkScalar(text: string, start: number, { position }: ParserState, inBrackets: boolean): void {
  const written = text.slice(start, position);
  if (/^[|>]/.test(written)) {
    const tab = /^[|>][+-]?(?:[ \t][^\n]*)?\n[ \n]*\t/.exec(written);
    const message = "kubectl refuses a block of text that starts with a tab, unless its indentation is given, as in |2";
    if (tab) throw new SyntaxProblem(message, start + tab[0].length - 1);
  } else if (inBrackets && !/^["']/.test(written)) {
    if (/^:|\?/.test(written)) throw new SyntaxProblem("inside [ ] or { }, quote a value with ? or a leading :", start);
    const next = text.slice(position, position + 2);
    if (/^:[[{]/.test(next)) throw new SyntaxProblem("kubectl needs a space after this colon", position);
    if (/^:[,\]}]/.test(next)) throw rewritten(text, start, position + 1, JSON.stringify(`${written}:`));
  }
}
