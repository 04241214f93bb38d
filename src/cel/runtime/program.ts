import type { Node } from "../ast.js";
import type { Declarations } from "../declarations.js";
import type { CelType } from "../types.js";
import { CelError, Panic, type Result } from "../values.js";
import { type Bindings, checkLimit, type Frame, OverLimit, type Tracer } from "./frame.js";
import { type Plan, planTree } from "./planner.js";

/** What one evaluation may cost. */
export const COST_LIMIT = 1_000_000;

export const HOT_REQUESTS = 250;

const CANCELLED = new CelError("operation cancelled: actual cost limit exceeded");
const NO_LOCALS: Frame["locals"] = [];

export interface Evaluation {
  readonly value: Result;
  readonly cost: number;
  /** The limit was passed; `value` is then the server's error for that. */
  readonly overLimit: boolean;
}

/** A checked expression. Its closures are built when it is first evaluated, and again once it is hot. */
export class Program {
  private requests = 0;
  private plain: Plan | undefined;
  private tracing: Plan | undefined;

  constructor(
    readonly source: string,
    readonly ast: Node,
    private readonly declarations: Declarations,
  ) {}

  get type(): CelType {
    return this.ast.type;
  }

  /** One of its nodes as a program of its own. The node must not name the variable of a macro around it. */
  part(node: Node): Program {
    return new Program(this.source, node, this.declarations);
  }

  /** May be called again while it runs. Evaluations with the same `request`, from `newRequest`, share their work. */
  evaluate(bindings: Bindings, costLimit: number = COST_LIMIT, request?: number): Evaluation {
    if (request !== undefined && ++this.requests === HOT_REQUESTS)
      this.plain = planTree(this.source, this.ast, this.declarations, "hot");
    this.plain ??= planTree(this.source, this.ast, this.declarations, "plain");
    return run(this.plain, bindings, costLimit, undefined, request);
  }

  /** Gives what `evaluate` gives, more slowly. */
  trace(bindings: Bindings, tracer: Tracer): Evaluation {
    return run(
      (this.tracing ??= planTree(this.source, this.ast, this.declarations, "tracing")),
      bindings,
      COST_LIMIT,
      tracer,
      undefined,
    );
  }
}

function run(
  { evaluate, slots }: Plan,
  bindings: Bindings,
  limit: number,
  tracer: Tracer | undefined,
  request: number | undefined,
): Evaluation {
  // oxlint-disable-next-line unicorn/no-new-array -- `Array.from` is many times slower, and this is the hottest path.
  const locals: Frame["locals"] = slots === 0 ? NO_LOCALS : new Array(slots);
  const frame: Frame = { bindings, locals, limit, request, tracer, cost: 0 };
  try {
    const value = evaluate(frame);
    checkLimit(frame);
    return { value, cost: frame.cost, overLimit: false };
  } catch (thrown) {
    if (thrown instanceof OverLimit) return { value: CANCELLED, cost: frame.cost, overLimit: true };
    if (thrown instanceof Panic) return { value: thrown.error, cost: frame.cost, overLimit: false };
    throw thrown;
  }
}
