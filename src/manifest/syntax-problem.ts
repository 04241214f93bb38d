import { TOO_DEEP } from "./limits.js";

/** Text that cannot be read. The message never quotes that text, which may be a Secret's. */
export class SyntaxProblem extends Error {
  constructor(
    message: string,
    /** Where in the text, if one place is at fault. */
    readonly offset?: number,
    /** Where kubectl does read the text: the same in a form that our parser reads too, with its lines unchanged. */
    readonly rewrite?: string,
  ) {
    super(message);
  }
}

export function rewritten(text: string, from: number, to: number, replacement: string): SyntaxProblem {
  const rewrite = text.slice(0, from) + replacement + text.slice(to);
  return new SyntaxProblem("the document has too many values that need quotes, such as this one", from, rewrite);
}

export const UNRENDERED_TEMPLATE =
  "this is an unrendered template ({{ ... }}); check what `helm template` prints instead, or quote the value";

/** The parser's reasons, in words that say what to do. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^nesting exceeded/, TOO_DEEP],
  [/^null byte/, "the file holds NUL bytes: it is binary, or UTF-16 without a byte order mark; save it as UTF-8"],
  [/^directives end mark|directive/, "kubectl does not accept directives such as %YAML; remove the line"],
  [
    /^unidentified alias/,
    "an alias (*) names no anchor above it in this document or List item; quote it if it is text",
  ],
  [/^tag (name|suffix)|tag handle/, "a value that starts with ! is a YAML tag; quote it if it is text"],
  [/^missed comma/, "a comma or a closing bracket is missing"],
  [/within a flow collection$/, "a bracket is never closed"],
  [/within a (single|double) quoted scalar$/, "a quote is never closed"],
  [/non-printable|valid JSON character/, "the text holds a control character"],
  [/^cannot resolve a node/, "a value does not fit its !! tag"],
  [/^unknown escape sequence/, "unknown escape in double quotes; double the backslash, or use single quotes"],
  [
    /^bad indentation of a mapping entry/,
    'bad indentation, or a value with ": " or a leading symbol that needs quotes',
  ],
  [/a colon is missed|multiline key/, 'a key has no ": " after it, on this line or the one above'],
];

/** What comes along with text that is copied from a page. */
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^```/m, "a Markdown code fence (```) was copied with the text; remove the line"],
  [/^\/\//m, "// starts no comment in YAML or JSON; remove the line"],
  [/^(?:[ -]*[\w./-]+:)?\u00a0/m, "a no-break space stands where YAML needs a plain one; type it again"],
];

/** Names the cause of a parser's complaint, which is often not the complaint itself. */
export function explain(text: string, reason: string, position: number): SyntaxProblem {
  const offset = Math.max(0, Math.min(position, text.length - 1));
  if (reason.startsWith("unknown escape") && text[offset] === "'") return rewritten(text, offset - 1, offset, "");
  if (reason.startsWith("unidentified") && text[offset - 1] === ":") return rewritten(text, offset - 1, offset, " :");
  if (/^-[,\]]/.test(text.slice(offset, offset + 2))) return rewritten(text, offset, offset + 1, '"-"');

  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0) return new SyntaxProblem("the file has an unresolved merge conflict", conflict);

  const lineStart = startOfLine(text, offset);
  const nearbyStart = startOfLine(text, lineStart - 1);
  const lineEnd = text.indexOf("\n", offset);
  const nearby = text.slice(nearbyStart, lineEnd < 0 ? undefined : lineEnd);
  const action = text.search(/^\{\{|\{\{- /m);
  const braces = nearby.search(/^[^"'\n]*\{\{/m);
  if (reason.startsWith("nesting") || reason.startsWith("null byte")) return reworded(reason, offset);
  if (braces >= 0) return new SyntaxProblem(UNRENDERED_TEMPLATE, text.indexOf("{{", nearbyStart + braces));
  if (action >= 0 && action <= offset) return new SyntaxProblem(UNRENDERED_TEMPLATE, action);

  const tab = text.trimStart().startsWith("{") ? -1 : nearby.search(/^ *\t/m);
  if (tab >= 0) return new SyntaxProblem("a tab is used for indentation; YAML allows only spaces", nearbyStart + tab);
  for (const [pattern, message] of PASTED) {
    const found = pattern.exec(text.slice(0, nearbyStart + nearby.length));
    if (found) return new SyntaxProblem(message, found.index + found[0].length - 1);
  }
  return reworded(reason, offset);
}

function reworded(reason: string, offset: number): SyntaxProblem {
  return new SyntaxProblem(REWORDINGS.find(([pattern]) => pattern.test(reason))?.[1] ?? reason, offset);
}

function startOfLine(text: string, offset: number): number {
  return offset <= 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}
