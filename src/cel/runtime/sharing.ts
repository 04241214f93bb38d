// Policies ask much the same of an object: its kind, its containers, its name for a message. Within one request, a part
// of an expression that reads nothing but that object is evaluated once, and charged in full each time.
import { childrenOf, type Node } from "../ast.js";
import type { Result } from "../values.js";
import type { Evaluate } from "./frame.js";

interface Cell {
  /** The request that `value` belongs to. */
  request: object | undefined;
  value: Result;
  cost: number;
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
    const cell = this.cells.get(text) ?? { request: undefined, value: null, cost: 0, wasReused: false };
    this.cells.set(text, cell);
    return (frame) => {
      const { request, cost: before } = frame;
      if (request === undefined) return evaluate(frame);
      // Near the limit it runs again, to stop exactly where the server would.
      if (cell.request === request && before + cell.cost <= frame.limit) {
        frame.cost = before + cell.cost;
        cell.wasReused = true;
        return cell.value;
      }
      const value = evaluate(frame);
      cell.request = request;
      cell.value = value;
      cell.cost = frame.cost - before;
      return value;
    };
  }
}
