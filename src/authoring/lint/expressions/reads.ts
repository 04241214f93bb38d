// Walks the parts of an expression that one sort of request can reach, and minds which fields have been asked about.
import { type Call, childrenOf, type Macro, type Node } from "../../../cel/ast.js";
import { closest } from "../../../api/suggest.js";
import type { Expression } from "../../../policy/expression.js";
import { didYouMean, type Remark } from "../diagnostic.js";
import { type Access, accessOf } from "./access.js";
import { guardsOf, type Knowledge, UNKNOWN_KINDS } from "./guards.js";
import { isScalar, notACondition, operandProblem } from "./operands.js";
import { ANY_ITEM, classOf, describeType, fieldOf, keyOf, type Shape } from "./shape.js";

/** What the walk comes across. */
export interface Sightings {
  /** With `ifEverywhere`, it is a mistake only if it is one for every kind that gets this far. */
  found(node: Node, remark: Remark, ifEverywhere?: boolean): void;
  reached(node: Node): void;
  /** Whether a valid request can lack this field of `owner`. */
  mayLack(owner: Shape, field: string, guards: ReadonlySet<string>): boolean;
}

type Guards = ReadonlySet<string>;

/** A variable is walked again for each set of guards that it is used under, up to this many. */
const MOST_VISITS = 16;

/** Any kind may have any field in its spec. Of what lies deeper, only a kind that has the owner can tell. */
function hasSay({ path, schema }: Shape): boolean {
  return (path !== undefined && path.length <= 2) || schema?.properties !== undefined || schema?.values !== undefined;
}

export class Reads {
  private readonly visits = new Map<Expression, Set<string>>();
  /** The paths already found unguarded in the expression at hand. One guard would serve all that lies under them. */
  private reported = new Map<Expression, Set<string>>();
  private failureDenies = true;

  constructor(
    private readonly known: Knowledge,
    private readonly sightings: Sightings,
  ) {}

  check(expression: Expression, guards: Guards): void {
    // A message that fails gives way to the plain one.
    this.failureDenies = expression.role !== "message";
    if (expression.program) this.visit(expression.program.ast, guards, expression);
  }

  private visit(node: Node, guards: Guards, within: Expression): void {
    const access = accessOf(node);
    if (!access || !guards.has(UNKNOWN_KINDS) || hasSay(this.known.shapeOf(access.owner))) this.sightings.reached(node);
    const variable = this.known.variableAt(node);
    if (variable) return this.visitVariable(variable, guards);
    if (node.kind === "macro") return this.visitMacro(node, guards, within);
    if (node.kind === "call") this.visitCall(node, guards, within);
    else for (const child of childrenOf(node)) this.visit(child, guards, within);
    if (access) this.checkAccess(node, access, guards, within);
  }

  private visitVariable(variable: Expression, guards: Guards): void {
    const visits = this.visits.get(variable) ?? new Set();
    this.visits.set(variable, visits);
    const key = [this.failureDenies, ...guards].join();
    if (visits.has(key) || visits.size >= MOST_VISITS || !variable.program) return;
    visits.add(key);
    this.visit(variable.program.ast, guards, variable);
  }

  private given(guards: Guards, conditions: readonly Node[], outcome: boolean): Guards {
    return new Set([...guards, ...conditions.flatMap((condition) => guardsOf(condition, outcome, this.known))]);
  }

  private visitCall(call: Call, guards: Guards, within: Expression): void {
    const { known } = this;
    if (call.name === "_&&_" || call.name === "_||_") this.visitTerms(call.args, call.name === "_||_", guards, within);
    else if (call.name === "_?_:_") {
      const [test, ifTrue, ifFalse] = call.args as [Node, Node, Node];
      this.visit(test, guards, within);
      if (known.truthOf(test) !== false) this.visit(ifTrue, this.given(guards, [test], true), within);
      if (known.truthOf(test) !== true) this.visit(ifFalse, this.given(guards, [test], false), within);
    } else if (/^or(?:Value)?$/.test(call.name) && call.target && known.isFull(call.target)) {
      this.visit(call.target, guards, within);
    } else for (const child of childrenOf(call)) this.visit(child, guards, within);

    const operands = childrenOf(call).map((child) => known.shapeOf(child));
    this.mismatch(call, operandProblem(call, operands), guards, within);
  }

  /** A term that settles the matter absorbs the errors of the others, on either side of it. */
  private visitTerms(terms: readonly Node[], decisive: boolean, guards: Guards, within: Expression): void {
    const settling = terms.findIndex((term) => this.known.truthOf(term) === decisive);
    if (settling >= 0) {
      const decided = terms.slice(0, settling + 1).filter((term) => this.known.truthOf(term) !== undefined);
      for (const term of decided) this.visit(term, guards, within);
      return;
    }
    const all = this.given(guards, terms, !decisive);
    for (const term of terms) this.visit(term, all, within);
  }

  private visitMacro(macro: Macro, outer: Guards, within: Expression): void {
    const { target, condition, transform } = macro;
    const range = this.known.shapeOf(target);
    this.visit(target, outer, within);
    if (isScalar(range))
      this.mismatch(
        macro,
        `expression of type '${describeType(range)}' cannot be range of a comprehension`,
        outer,
        within,
      );
    if (range.absent || range.item?.absent) return;
    // A loop over `a.?b.orValue([])` has no rounds without `b`.
    const guards = this.given(new Set([...outer, ...(range.assured ?? [])]), [target], true);
    if (condition) {
      this.visit(condition, guards, within);
      this.mismatch(condition, notACondition(this.known.shapeOf(condition)), guards, within);
      if (this.known.truthOf(condition) === false) return;
    }
    if (transform) this.visit(transform, this.given(guards, condition ? [condition] : [], true), within);
  }

  private mismatch(node: Node, message: string | undefined, guards: Guards, { path }: Expression): void {
    if (message)
      this.sightings.found(node, { code: "type-mismatch", message, path, offset: node.at }, guards.has(UNKNOWN_KINDS));
  }

  private checkAccess(node: Node, access: Access, guards: Guards, within: Expression): void {
    const { key, offset } = access;
    const owner = this.known.shapeOf(access.owner);
    const field = fieldOf(owner, key);
    const fails = access.mode === "read" && !owner.optional;
    const { path } = within;
    if (owner.absent) {
      if (fails && this.failureDenies && owner.path?.length === 1) this.nullObject(access.owner, owner.path[0], within);
    } else if (node.kind !== "call" && (isScalar(owner) || classOf(owner) === "list")) {
      this.mismatch(node, `type '${describeType(owner)}' does not support field selection`, guards, within);
    } else if (key !== ANY_ITEM && field.absent) {
      const help = didYouMean(closest(key, owner.schema?.properties?.keys() ?? []));
      const remark = { code: "undefined-field", message: `undefined field '${key}'`, help, path, offset };
      this.sightings.found(node, remark, !fails || guards.has(UNKNOWN_KINDS));
    } else if (key !== ANY_ITEM && fails && this.failureDenies && field.path && !guards.has(keyOf(field.path))) {
      const ancestors = field.path.map((_, i) => JSON.stringify(field.path?.slice(0, i + 1)));
      if (this.isNews(ancestors, within) && this.sightings.mayLack(owner, key, guards))
        this.unguarded(node, access, ancestors, guards, within);
    }
  }

  private isNews(ancestors: readonly string[], within: Expression): boolean {
    return !ancestors.some((each) => this.reported.get(within)?.has(each));
  }

  private unguarded(
    node: Node,
    { owner, key, offset }: Access,
    ancestors: readonly string[],
    guards: Guards,
    within: Expression,
  ): void {
    this.reported.set(within, new Set([...(this.reported.get(within) ?? []), ...ancestors.slice(-1)]));
    const written = within.source.slice(owner.start, owner.end).replace(/\s+/g, " ");
    const [test, optional] =
      node.kind === "select"
        ? [`has(${written}.${key})`, `${written}.?${key}`]
        : [`'${key}' in ${written}`, `${written}[?'${key}']`];
    this.sightings.found(
      node,
      {
        code: "unguarded-field",
        message: `'${key}' is optional, and the expression fails where it is not set`,
        help: `ask ${test} first, or read ${optional} with orValue()`,
        path: within.path,
        offset,
      },
      guards.has(UNKNOWN_KINDS),
    );
  }

  private nullObject(node: Node, root: string, within: Expression): void {
    if (!this.isNews([root], within)) return;
    this.reported.set(within, new Set([...(this.reported.get(within) ?? []), root]));
    const when = root === "oldObject" ? "on a CREATE" : root === "object" ? "on a DELETE" : "here";
    this.sightings.found(node, {
      code: "null-object",
      message: `${root} is null ${when}, and the expression fails there`,
      help: `ask ${root} != null first, or narrow the rules`,
      path: within.path,
      offset: node.start,
    });
  }
}
