// Policies ask much the same of an object: its kind, its containers, its name for a message. Within one request, a part
// of an expression that reads nothing but that object is evaluated once, and charged in full each time.
import { childrenOf, type Node } from "../ast.js";
import type { Result } from "../values.js";
import type { Evaluate } from "./frame.js";

/** So many requests may take turns, and each keep its values. */
export const REQUESTS_AT_ONCE = 64;

let requests = 0;

/** Stands for the values of the shared variables, as they are now. */
export function newRequest(): number {
  return requests++;
}

interface Cell {
  /** For each of the latest requests: its number, the cost and the value. */
  readonly known: Result[];
  wasReused: boolean;
}

/** The parts that all programs of one dialect have in common, by their text. */
export class SharedParts {
  private readonly cells = new Map<string, Cell>();

  /** `variables` are those that keep their value throughout a request. */
  constructor(private readonly variables: readonly string[]) {}

  /** The nodes of a tree that name no other variable, and are more than a name. */
  sharableIn(root: Node): Set<Node> {
    const sharable = new Set<Node>();
    const locals: string[] = [];

    /** How many locals were in scope when the outermost that `node` names was declared; -1 for a foreign variable. */
    const reachOf = (node: Node): number => {
      if (node.kind === "select" && node.qualifiedName !== undefined) return -1;
      if (node.kind === "identifier") {
        const depth = locals.lastIndexOf(node.name);
        return depth < 0 && this.variables.includes(node.name) ? Infinity : depth;
      }
      const depth = locals.length;
      let reach = Infinity;
      for (const child of childrenOf(node)) {
        reach = Math.min(reach, reachOf(child));
        if (node.kind === "macro" && child === node.target) locals.push(...node.variables.map(({ name }) => name));
      }
      locals.length = depth;
      if (reach >= depth && node.kind !== "literal" && !locals.some((name) => this.variables.includes(name)))
        sharable.add(node);
      return reach >= depth ? Infinity : reach;
    };
    reachOf(root);
    return sharable;
  }

  wasReused(text: string): boolean {
    return this.cells.get(text)?.wasReused === true;
  }

  share(text: string, evaluate: Evaluate): Evaluate {
    const cell = this.cells.get(text) ?? { known: [], wasReused: false };
    this.cells.set(text, cell);
    const { known } = cell;
    return (frame) => {
      const { request, cost: before } = frame;
      if (request === undefined) return evaluate(frame);
      const at = 3 * (request % REQUESTS_AT_ONCE);
      // Near the limit it runs again, to stop exactly where the server would.
      if (at < known.length && known[at] === request && before + (known[at + 1] as number) <= frame.limit) {
        frame.cost = before + (known[at + 1] as number);
        cell.wasReused = true;
        return known[at + 2] as Result;
      }
      const value = evaluate(frame);
      known[at] = request;
      known[at + 1] = frame.cost - before;
      known[at + 2] = value;
      return value;
    };
  }
}
