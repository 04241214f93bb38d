import { childrenOf, type Node } from "../ast.js";
import { type Issue, wholeSourceIssue } from "../issues.js";
import { codePointCount } from "../text.js";
import { Grammar, MAX_DEPTH } from "./grammar.js";
import { tokenize } from "./lexer.js";
import type { Syntax } from "./macros.js";
import { ParsingStopped, TokenStream } from "./token-stream.js";

const MAX_CODE_POINTS = 100_000;

/** The tree, or what is wrong with the source. */
export function parse(source: string, syntax: Syntax): Node | Issue[] {
  const size = codePointCount(source);
  if (size > MAX_CODE_POINTS) {
    const message = `expression code point size exceeds limit: size: ${size}, limit ${MAX_CODE_POINTS}`;
    return [wholeSourceIssue(source, message)];
  }
  const issues: Issue[] = [];
  const tokens = tokenize(source, syntax.release.has("cel-quoted-fields"), issues);
  const stream = new TokenStream(source, tokens, issues);
  try {
    const root = new Grammar(stream, syntax).whole();
    if (tokens.length > MAX_DEPTH && isTooDeep(root, MAX_DEPTH)) stream.stop("max recursion depth exceeded");
    return issues.length > 0 ? issues : root;
  } catch (thrown) {
    if (thrown instanceof ParsingStopped) return issues;
    throw thrown;
  }
}

/** Chains such as `a + b + c` and `a.b.c` are read in a loop, so their depth has a limit of its own. */
function isTooDeep(node: Node, room: number): boolean {
  const left = isLink(node) ? room - 1 : room;
  return left < 0 || childrenOf(node).some((child) => isTooDeep(child, left));
}

function isLink(node: Node): boolean {
  if (node.kind === "call") return node.target !== undefined || /^(?:@in|_[^\w&|].*)$/.test(node.name);
  return node.kind === "select" || node.kind === "has" || node.kind === "macro";
}
