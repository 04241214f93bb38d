import type { Call, ListItem, Node, StructLiteral } from "../ast.js";
import { type Issue, issueAt, type Place } from "../issues.js";
import { DYN } from "../types.js";
import { CelError, type Value } from "../values.js";
import * as Kind from "./lexer.js";
import { literalValue } from "./literals.js";
import { recognizeMacro, type Syntax } from "./macros.js";
import type { TokenStream } from "./token-stream.js";

export const MAX_DEPTH = 250;

const { CLOSE_BRACE, CLOSE_BRACKET, CLOSE_PAREN, COLON, COMMA, DOT, MINUS, NAME, NOT } = Kind;
const { OPEN_BRACE, OPEN_BRACKET, OPEN_PAREN, QUESTION, QUOTED_NAME } = Kind;
const NUMBER = Kind.FLOAT | Kind.INTEGER;
const LITERAL = NUMBER | Kind.UNSIGNED | Kind.TEXT | Kind.BINARY | Kind.KEYWORD;
const PRIMARY = LITERAL | MINUS | NAME | DOT | OPEN_PAREN | OPEN_BRACKET | OPEN_BRACE;
const EXPRESSION = PRIMARY | NOT;
const INFIX = Kind.OR | Kind.AND | Kind.RELATION | Kind.PLUS | MINUS | Kind.PRODUCT;
const POSTFIX = DOT | OPEN_BRACKET;
const RESERVED =
  /^(?:as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
const NO_OVERLOADS: Call["overloads"] = [];

/** CEL's grammar, a method for each rule. */
export class Grammar {
  /** What may come right after the expression being read. */
  private follow = Kind.END;
  /** What any enclosing rule can go on from after an error. */
  private resume = 0;
  /** The server limits how deeply each rule may be inside itself, and these three get there first. */
  private readonly depths = { expression: 0, relation: 0, arithmetic: 0 };
  private readonly fieldName: number;

  constructor(
    private readonly tokens: TokenStream,
    private readonly syntax: Syntax,
  ) {
    this.fieldName = syntax.release.has("cel-quoted-fields") ? NAME | QUOTED_NAME : NAME;
  }

  whole(): Node {
    const node = this.expression(Kind.END, 0);
    this.tokens.expect(Kind.END, 0, 0);
    return node;
  }

  private expression(follow: number, resume: number): Node {
    const { tokens } = this;
    this.enter("expression");
    const { start } = tokens.current;
    let node = this.operand(follow | QUESTION, resume | follow | QUESTION);
    if (tokens.current.kind === QUESTION) {
      const at = tokens.take().start;
      const whenTrue = this.operand(COLON, resume | follow | COLON);
      const complete = tokens.expect(COLON, EXPRESSION, resume | follow);
      const whenFalse = complete ? this.expression(follow, resume) : this.placeholder();
      node = this.call("_?_:_", undefined, [node, whenTrue, whenFalse], start, at);
    }
    this.depths.expression--;
    return node;
  }

  private operand(follow: number, resume: number): Node {
    const { follow: outerFollow, resume: outerResume } = this;
    this.follow = follow | INFIX | POSTFIX;
    this.resume = resume | INFIX;
    const node = this.logical(Kind.OR);
    this.follow = outerFollow;
    this.resume = outerResume;
    return node;
  }

  /** A run of `||`, or of `&&`, is one node, so that a long one makes no deep tree. */
  private logical(operator: number): Node {
    const { tokens } = this;
    const { start } = tokens.current;
    const first = operator === Kind.OR ? this.logical(Kind.AND) : this.relation();
    if (tokens.current.kind !== operator) return first;
    const terms = [first];
    const places: number[] = [];
    while (tokens.current.kind === operator) {
      places.push(tokens.take().start);
      terms.push(operator === Kind.OR ? this.logical(Kind.AND) : this.relation());
    }
    return this.call(
      operator === Kind.OR ? "_||_" : "_&&_",
      undefined,
      terms,
      start,
      places[places.length >> 1] ?? start,
    );
  }

  private relation(): Node {
    const { tokens } = this;
    this.enter("relation");
    const { start } = tokens.current;
    let node = this.arithmetic(Kind.PLUS | MINUS | Kind.PRODUCT);
    while (tokens.current.kind === Kind.RELATION) {
      const { text, start: at } = tokens.take();
      this.enter("relation");
      const right = this.arithmetic(Kind.PLUS | MINUS | Kind.PRODUCT);
      this.depths.relation--;
      node = this.call(text === "in" ? "@in" : `_${text}_`, undefined, [node, right], start, at);
    }
    this.depths.relation--;
    return node;
  }

  private arithmetic(operators: number): Node {
    const { tokens } = this;
    this.enter("arithmetic");
    const { start } = tokens.current;
    let node = this.unary();
    while (tokens.current.kind & operators) {
      const { kind, text, start: at } = tokens.take();
      const right = this.arithmetic(kind === Kind.PRODUCT ? 0 : Kind.PRODUCT);
      node = this.call(`_${text}_`, undefined, [node, right], start, at);
    }
    this.depths.arithmetic--;
    return node;
  }

  private unary(): Node {
    const { tokens, resume } = this;
    if (!tokens.foresee(EXPRESSION, resume)) return this.literalNode(this.here(), null);
    const { kind, text, start } = tokens.current;
    if ((kind & EXPRESSION) === 0) return this.noAlternative("unary", 0, resume);
    if (kind !== NOT && (kind !== MINUS || tokens.peek(1).kind & NUMBER)) return this.member();
    let count = 0;
    for (; tokens.current.kind === kind; count++) {
      if (kind === MINUS && (tokens.peek(1).kind & PRIMARY) === 0) return this.noAlternative("unary", 1, resume);
      tokens.take();
      tokens.skipStrays(kind | PRIMARY, resume);
    }
    const operand = this.member();
    return count % 2 === 0 ? operand : this.call(`${text}_`, undefined, [operand], start, start);
  }

  private member(): Node {
    const { tokens, resume } = this;
    const { start } = tokens.current;
    let node = this.primary(resume | POSTFIX);
    while (tokens.current.kind & POSTFIX) {
      const at = tokens.current.start;
      if (tokens.accept(OPEN_BRACKET)) {
        if (!tokens.foresee(EXPRESSION | QUESTION, resume)) return this.call("_[_]", undefined, [node], start, at);
        const name = this.optionalMark("[?", at) ? "_[?_]" : "_[_]";
        const index = this.expression(CLOSE_BRACKET, resume);
        const closed = tokens.expect(CLOSE_BRACKET, this.follow, resume);
        node = this.call(name, undefined, [node, index], start, at);
        if (!closed) break;
      } else if ((tokens.peek(1).kind & (QUESTION | this.fieldName)) === 0) {
        tokens.noAlternative("member", 1, resume);
        break;
      } else if (tokens.peek(1).kind === NAME && tokens.peek(2).kind === OPEN_PAREN) {
        tokens.take();
        const { text } = tokens.take();
        const open = tokens.take().start;
        const args: Node[] = [];
        const closed = this.arguments(args, resume);
        node = this.callOrMacro(this.call(text, node, args, start, open));
        if (!closed) break;
      } else {
        tokens.take();
        const optional = this.optionalMark(".?", at);
        const field = this.field(this.follow, resume | POSTFIX);
        const { end } = tokens;
        node = { kind: "select", start, end, at, type: DYN, operand: node, field, optional, qualifiedName: undefined };
      }
    }
    return node;
  }

  private field(next: number, resume: number): string {
    const { tokens } = this;
    const { kind, text } = tokens.current;
    if (kind === NAME) return tokens.take().text;
    if (this.fieldName === NAME) return tokens.expect(NAME, next, resume) ? text : "";
    if (!tokens.foresee(this.fieldName, resume)) return "";
    if (tokens.current.kind === QUOTED_NAME) this.reject(this.here(), "unsupported syntax: '`'");
    if (!tokens.accept(this.fieldName)) tokens.noAlternative("field", 0, resume);
    return text;
  }

  private primary(resume: number): Node {
    const { tokens } = this;
    if (!tokens.foresee(PRIMARY, resume)) return this.placeholder();
    const { kind, start } = tokens.current;
    if (kind === NAME || kind === DOT) return this.named(resume);
    if (kind & (LITERAL | MINUS)) return this.literal(resume);
    if (tokens.accept(OPEN_PAREN)) {
      const node = this.expression(CLOSE_PAREN, resume);
      tokens.expect(CLOSE_PAREN, this.follow, resume);
      return node;
    }
    if (tokens.accept(OPEN_BRACKET)) {
      const items = this.sequence(EXPRESSION, CLOSE_BRACKET, resume, (after) => this.item(after, resume));
      return { kind: "list", start, end: tokens.end, at: start, type: DYN, items };
    }
    if (!tokens.accept(OPEN_BRACE)) return this.noAlternative("primary", 0, resume);
    const entries = this.sequence(EXPRESSION, CLOSE_BRACE, resume, (after) => {
      const { value: key, optional } = this.item(COLON, resume | after);
      const value = this.valueAfterColon(after, resume);
      return value && { key, value, optional };
    });
    return { kind: "map", start, end: tokens.end, at: start, type: DYN, entries };
  }

  /** A name, a function's call or an object's literal. */
  private named(resume: number): Node {
    const { tokens } = this;
    const { kind, start } = tokens.current;
    if (kind === DOT && tokens.peek(1).kind !== NAME) return this.noAlternative("primary", 1, resume);
    const prefix = tokens.accept(DOT) ? "." : "";
    let ahead = 1;
    while (tokens.peek(ahead).kind === DOT && tokens.peek(ahead + 1).kind === NAME) ahead += 2;
    if (tokens.peek(ahead).kind === OPEN_BRACE) return this.struct(prefix, start, resume);

    const { text, start: at, end } = tokens.take();
    const name = prefix + text;
    let node: Node = { kind: "identifier", start, end, at, type: DYN, name };
    if (tokens.current.kind === OPEN_PAREN) {
      const open = tokens.take().start;
      const args: Node[] = [];
      this.arguments(args, resume);
      node = this.callOrMacro(this.call(name, undefined, args, start, open));
    }
    return RESERVED.test(text) ? this.reject({ start, end, at: start }, `reserved identifier: ${text}`) : node;
  }

  private struct(prefix: string, start: number, resume: number): StructLiteral {
    const { tokens } = this;
    let typeName = prefix;
    while (tokens.current.kind !== OPEN_BRACE) typeName += tokens.take().text;
    const at = tokens.take().start;
    const fields = this.sequence(this.fieldName, CLOSE_BRACE, resume, (after) => {
      const optional = this.optionalMark("?", tokens.current.start);
      const name = this.field(COLON, resume | after | COLON);
      const colon = tokens.current.start;
      const value = this.valueAfterColon(after, resume);
      return value && { name, at: colon, value, optional };
    });
    return { kind: "struct", start, end: tokens.end, at, type: DYN, typeName, fields };
  }

  private literal(resume: number): Node {
    const { tokens } = this;
    const { kind, start } = tokens.current;
    if (kind === MINUS && (tokens.peek(1).kind & NUMBER) === 0) return this.noAlternative("literal", 1, resume);
    const negative = tokens.accept(MINUS);
    const value = literalValue(tokens.take(), negative);
    const place = { start, end: tokens.end, at: start };
    return value instanceof CelError ? this.reject(place, value.message) : this.literalNode(place, value);
  }

  /** Reads into `args` up to the closing parenthesis. False if that is not found. */
  private arguments(args: Node[], resume: number): boolean {
    const { tokens } = this;
    if (!tokens.foresee(EXPRESSION | CLOSE_PAREN, resume)) return false;
    if (tokens.current.kind & EXPRESSION) {
      do args.push(this.expression(COMMA | CLOSE_PAREN, resume));
      while (tokens.accept(COMMA));
    }
    return tokens.expect(CLOSE_PAREN, this.follow, resume);
  }

  /** The items of a literal, each of which may begin with `?`, then perhaps a comma, then `close`. */
  private sequence<T>(first: number, close: number, resume: number, read: (after: number) => T | undefined): T[] {
    const { tokens } = this;
    const items: T[] = [];
    const after = COMMA | close;
    if (!tokens.foresee(first | QUESTION | after, resume)) return items;
    for (let more = tokens.current.kind & (first | QUESTION); more; ) {
      const item = read(after);
      if (item === undefined) break;
      items.push(item);
      more = tokens.current.kind === COMMA ? tokens.peek(1).kind & (first | QUESTION) : 0;
      if (more) tokens.take();
    }
    if (!tokens.foresee(after, resume)) return items;
    tokens.accept(COMMA);
    tokens.expect(close, this.follow, resume);
    return items;
  }

  private item(follow: number, resume: number): ListItem {
    const optional = this.optionalMark("?", this.tokens.current.start);
    return { value: this.expression(follow, resume), optional };
  }

  private valueAfterColon(after: number, resume: number): Node | undefined {
    return this.tokens.expect(COLON, EXPRESSION, resume | after) ? this.expression(after, resume) : undefined;
  }

  private optionalMark(spelling: string, at: number): boolean {
    if (!this.tokens.accept(QUESTION)) return false;
    if (!this.syntax.optionals)
      this.reject({ start: at, end: this.tokens.end, at }, `unsupported syntax '${spelling}'`);
    return true;
  }

  private enter(rule: keyof Grammar["depths"]): void {
    if (++this.depths[rule] > MAX_DEPTH) this.tokens.stop(`expression recursion limit exceeded: ${MAX_DEPTH}`);
  }

  private call(name: string, target: Node | undefined, args: Node[], start: number, at: number): Call {
    return { kind: "call", start, end: this.tokens.end, at, type: DYN, name, target, args, overloads: NO_OVERLOADS };
  }

  private callOrMacro(call: Call): Node {
    const found: Node | Issue = recognizeMacro(call, this.syntax);
    return "message" in found ? this.reject(found, found.message) : found;
  }

  private literalNode({ start, end, at }: Place, value: Value): Node {
    return { kind: "literal", start, end, at, type: DYN, value };
  }

  private here(): Place {
    const { start, end } = this.tokens.current;
    return { start, end, at: start };
  }

  private reject(place: Place, message: string): Node {
    this.tokens.issues.push(issueAt(place, message));
    return this.literalNode(place, null);
  }

  private noAlternative(rule: string, distance: number, resume: number): Node {
    this.tokens.noAlternative(rule, distance, resume);
    return this.placeholder();
  }

  /** Stands for what could not be read. A tree that holds one is never checked. */
  private placeholder(): Node {
    return this.literalNode({ ...this.here(), at: -1 }, null);
  }
}
