// The server turns a mutation's value into a patch by looking at the Go type behind each list and map. That type
// depends on how the value came about, which CEL itself cannot see; so it is noted while the expression runs.
import { childrenOf, type Node } from "../../cel/ast.js";
import type { Tracer } from "../../cel/environment.js";
import { isPlainMap, type Result } from "../../cel/values.js";

/**
 * - `data`: taken from the object, the params or the request
 * - `built`: a literal, or the result of a macro or of a list function
 * - `joined`: two lists added, neither of them empty
 * - `strings`: the parts of a string
 */
export type Origin = "data" | "built" | "joined" | "strings";

const LIST_FUNCTIONS = /^(?:optional\.unwrap|unwrapOpt|lists\.range|sort|slice|flatten|distinct|reverse)$/;

export class Origins {
  private readonly known = new Map<Result | undefined, Origin>();
  private readonly latest = new Map<Node | undefined, Result>();

  of(value: Result | undefined): Origin {
    return this.known.get(value) ?? "data";
  }

  readonly tracer: Tracer = (node, value) => {
    if (typeof value !== "object" || value === null) return;
    this.latest.set(node, value);
    if (isConstant(node)) this.noteBuilt(value);
    const origin = this.producedBy(node);
    if (origin) this.known.set(value, origin);
  };

  /** A constant is made ahead of time, so the tracer does not hear of its parts. */
  private noteBuilt(value: Result | undefined): void {
    if (!Array.isArray(value) && !isPlainMap(value)) return;
    this.known.set(value, "built");
    for (const part of Object.values(value)) this.noteBuilt(part);
  }

  private producedBy(node: Node): Origin | undefined {
    if (node.kind === "list" || node.kind === "map" || node.kind === "macro") return "built";
    if (node.kind !== "call") return undefined;
    if (node.name === "split" || node.name === "findAll") return "strings";
    if (node.name !== "_+_") return LIST_FUNCTIONS.test(node.name) ? "built" : undefined;
    const [left, right] = node.args.map((operand) => this.latest.get(operand));
    return isEmptyList(left) ? this.of(right) : isEmptyList(right) ? this.of(left) : "joined";
  }
}

function isEmptyList(value: Result | undefined): boolean {
  return Array.isArray(value) && value.length === 0;
}

function isConstant(node: Node): boolean {
  const isWrapper = node.kind === "list" || node.kind === "map" || (node.kind === "call" && node.name === "dyn");
  return node.kind === "literal" || (isWrapper && childrenOf(node).every(isConstant));
}
