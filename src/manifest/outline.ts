import { loadYaml, MERGE_KEY } from "./js-yaml.js";
import { SyntaxProblem } from "./syntax-problem.js";

/** Where one value is written. Built only for the documents that someone asks about. */
export interface Outline {
  /** Where the parser began to look for it: blanks, comments, a tag and an anchor may come first. */
  readonly from: number;
  to: number;
  value: unknown;
  /** A list's items, or a map's keys and values in turn. */
  children: Outline[];
  /** A map's entries by key, once one has been asked for. */
  entries?: Map<string, Child>;
}

/** JSON that is no YAML, as with a line break before a colon, is one value with no parts. */
export function outlineOf(text: string): Outline | undefined {
  try {
    return parsedOutline(text);
  } catch (problem) {
    if (problem instanceof SyntaxProblem) return { from: 0, to: 0, value: undefined, children: [] };
    throw problem;
  }
}

function parsedOutline(text: string): Outline | undefined {
  const top: Outline = { from: 0, to: 0, value: undefined, children: [] };
  const open = [top];
  const collections = new Map<unknown, Outline>();
  loadYaml(text, (event, { position, result }) => {
    if (event === "open") return void open.push({ from: position, to: position, value: undefined, children: [] });
    const node = open.pop() as Outline;
    node.to = position;
    node.value = result;
    // A collection that closes again is an alias, or was first tried as a key.
    const first = collections.get(result);
    if (first) node.children = first.children;
    else if (typeof result === "object" && result !== null) collections.set(result, node);
    open.at(-1)?.children.push(node);
  });
  return top.children[0];
}

const LEAD_IN = /\s+|#.*|[!&]\S*/y;

/** Where the value itself starts. */
export function startOf(text: string, node: Pick<Outline, "from" | "to">): number {
  let at = node.from;
  for (LEAD_IN.lastIndex = at; at < node.to && LEAD_IN.test(text); ) at = LEAD_IN.lastIndex;
  return at < node.to ? at : node.from;
}

/** A value in a map or list. `label` is what a reader takes as its place: its key, or the item itself. */
export interface Child {
  readonly label: Outline;
  readonly node: Outline;
}

export function childOf(text: string, parent: Outline, step: string | number): Child | undefined {
  if (typeof parent.value !== "object" || parent.value === null) return undefined;
  if (!Array.isArray(parent.value)) return entriesOf(text, parent).get(String(step));
  const node = typeof step === "number" ? itemOf(parent, parent.value, step) : undefined;
  return node && { label: node, node };
}

function itemOf({ children }: Outline, items: readonly unknown[], index: number): Outline | undefined {
  const expected = children[index];
  if (children.length === items.length && expected?.value === items[index]) return expected;
  // The parser reports no node for an empty item, and two for `[key: value]`.
  let next = 0;
  for (const [i, item] of items.entries()) {
    const node = children[next];
    const isWritten = node?.value === item;
    if (i === index) return isWritten || item !== null ? node : undefined;
    next += isWritten ? 1 : item === null ? 0 : 2;
  }
  return undefined;
}

function entriesOf(text: string, map: Outline): Map<string, Child> {
  if (map.entries) return map.entries;
  const { children } = map;
  const entries = (map.entries = new Map<string, Child>());
  for (let i = 0; i < children.length; i++) {
    const label = children[i] as Outline;
    const next = children[i + 1];
    const hasValue = next !== undefined && text.slice(label.to, next.from).trimStart().startsWith(":");
    const node = hasValue ? next : label;
    if (hasValue) i++;
    const key = String(label.value);
    if (key !== MERGE_KEY) entries.set(key, { label, node });
    else {
      const sources = Array.isArray(node.value) ? node.children : [node];
      for (const source of sources.toReversed()) for (const entry of entriesOf(text, source)) entries.set(...entry);
    }
  }
  return entries;
}

const BLANK = /\s/;

/**
 * Where a string's character at `offset` is written. Folding and indentation only ever change blanks, so in every
 * style the n-th character that is no blank is the n-th one written, once escapes are read.
 */
export function offsetInScalar(text: string, node: Outline, offset: number): number {
  const start = startOf(text, node);
  const style = text[start];
  if (typeof node.value !== "string" || style === "*") return start;
  let remaining = node.value.slice(0, offset).replace(/\s+/g, "").length;
  const onBlank = BLANK.test(node.value[offset] ?? " ");
  let at =
    style === "|" || style === ">" ? text.indexOf("\n", start) + 1 : /["']/.test(style ?? "") ? start + 1 : start;
  while (at < node.to && !(onBlank && remaining <= 0)) {
    const [written, units] = characterAt(text, at, style);
    if (units > remaining) break;
    remaining -= units;
    at += written;
  }
  return at;
}

/** The length of one character as it is written, and how many UTF-16 units other than blanks it stands for. */
function characterAt(text: string, at: number, style: string | undefined): [written: number, units: number] {
  if (style === "'" && text[at] === "'") return [2, 1];
  if (style !== '"' || text[at] !== "\\") return [1, BLANK.test(text[at] ?? "") ? 0 : 1];
  const digits = { x: 2, u: 4, U: 8 }[text[at + 1] ?? ""];
  if (digits === undefined) return [2, /[tnvfr_LP\s]/.test(text[at + 1] ?? "") ? 0 : 1];
  const code = Number.parseInt(text.slice(at + 2, at + 2 + digits), 16);
  return [2 + digits, code > 0xffff ? 2 : BLANK.test(String.fromCharCode(code)) ? 0 : 1];
}
