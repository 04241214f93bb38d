// Where the cursor is in a YAML document that is being typed, and so often does not parse.

export const ITEM = "[]";

export interface Place {
  /** The keys that lead there, with `ITEM` for a list's item. */
  readonly path: readonly string[];
  /** What is typed of the value at `path`. Absent where a key is being typed. */
  readonly value?: string;
}

const LINE = /^( *)((?:- +)*)(?:([\w./-]+):(?: +|$))?(.*)$/;
const FLOW_TOKEN = /"(?:[^"\\]|\\.)*"|'[^']*'|([\w./-]+):(?=\s|$)|[{}[\],]/g;

/** `before` is the document up to the cursor. */
export function placeAfter(before: string): Place {
  const open: { indent: number; step: string }[] = [];
  let value: string | undefined;
  const lines = before.split("\n");
  for (const [i, line] of lines.entries()) {
    if (i < lines.length - 1 && /^\s*(?:#|$)/.test(line)) continue;
    const [, spaces = "", dashes = "", key, rest = ""] = LINE.exec(line) ?? [];
    let indent = spaces.length;
    if (value && indent > (open.at(-1)?.indent ?? -1)) {
      value += `\n${line}`;
      continue;
    }
    // A list's items may stand as far left as its key.
    const isClosed = (each: (typeof open)[number]) =>
      each.indent > indent || (each.indent === indent && (dashes === "" || each.step === ITEM));
    while (open.slice(-1).some(isClosed)) open.pop();
    for (const dash of dashes.match(/- +/g) ?? []) {
      open.push({ indent, step: ITEM });
      indent += dash.length;
    }
    if (key !== undefined) open.push({ indent, step: key });
    value = key !== undefined || /^[{[]/.test(rest) ? rest : undefined;
    if (i < lines.length - 1 && value?.startsWith("#")) value = undefined;
  }
  const path = open.map(({ step }) => step);
  return value !== undefined && /^[{[]/.test(value) ? placeInFlow(path, value) : { path, value };
}

function placeInFlow(outer: readonly string[], text: string): Place {
  /** A map's entry is undefined until it has its key. */
  const steps: (string | undefined)[] = [];
  let start = 0;
  for (const { 0: token, 1: key, index } of text.matchAll(FLOW_TOKEN)) {
    if (/^["']/.test(token)) continue;
    start = index + token.length;
    if (token === "{" || token === "[") steps.push(token === "[" ? ITEM : undefined);
    else if (token === "}" || token === "]") steps.pop();
    else if (steps.at(-1) !== ITEM) steps.splice(-1, 1, key);
  }
  const path = [...outer, ...steps.filter((step) => step !== undefined)];
  return steps.at(-1) === undefined ? { path } : { path, value: text.slice(start).trimStart() };
}
