// Decides the parts of an expression that depend only on the sort of request, such as `object.kind == "Pod"`.
import { childrenOf, type Node } from "../../../cel/ast.js";
import type { Value } from "../../../cel/values.js";
import type { CompiledPolicy } from "../../../policy/compile.js";
import type { Expression } from "../../../policy/expression.js";
import { type Inputs, POLICY_BUDGET, Scope } from "../../../policy/scope.js";
import type { Scenario } from "../targets.js";

const FIXED_FIELDS =
  /^(?:(?:object|oldObject)\.(?:kind|apiVersion)|request\.(?:operation|subResource|(?:kind|resource|requestKind|requestResource)\.\w+))$/;

function dotted(node: Node): string {
  if (node.kind === "select" || node.kind === "has") return `${dotted(node.operand)}.${node.field}`;
  return node.kind === "identifier" ? node.name : "";
}

export function hasObject({ operation }: Scenario, root: string): boolean {
  return root === "oldObject" ? operation === "UPDATE" || operation === "DELETE" : operation !== "DELETE";
}

function inputsOf(scenario: Scenario): Inputs {
  const { operation, subresource, kind: of, resource: parent } = scenario;
  const object = { apiVersion: of.apiVersion, kind: of.kind };
  const kind = { group: of.group, version: of.version, kind: of.kind };
  const resource = { group: parent.group, version: parent.version, resource: parent.resource };
  const request: Value = {
    operation,
    kind,
    requestKind: kind,
    resource,
    requestResource: resource,
    subResource: subresource || undefined,
  };
  return {
    object: hasObject(scenario, "object") ? object : null,
    oldObject: hasObject(scenario, "oldObject") ? object : null,
    request: () => request,
    namespaceObject: () => null,
    authorizer: () => null,
    requestResourceAuthorizer: () => null,
  };
}

export class Constants {
  private readonly inputs: Inputs;
  private readonly fixedVariables = new Map<string, boolean>();

  constructor(
    private readonly policy: CompiledPolicy,
    private readonly scenario: Scenario,
  ) {
    this.inputs = inputsOf(scenario);
    for (const [name, { program }] of policy.variablesByName) {
      this.fixedVariables.set(name, program !== undefined && this.isFixed(program.ast, []));
    }
  }

  /** Undefined if the request's content decides. */
  truthOf(node: Node, within: Expression): boolean | undefined {
    if (!within.program || !this.isFixed(node, [])) return undefined;
    const scope = new Scope(this.policy, this.inputs, null, POLICY_BUDGET);
    const value = scope.evaluate({ ...within, program: within.program.part(node) });
    return typeof value === "boolean" ? value : undefined;
  }

  private isFixed(node: Node, locals: readonly string[]): boolean {
    if (node.kind === "identifier") return locals.includes(node.name);
    if (node.kind === "select" || node.kind === "has") {
      const name = dotted(node);
      if (name === `variables.${node.field}`) return this.fixedVariables.get(node.field) ?? false;
      if (!FIXED_FIELDS.test(name)) return this.isFixed(node.operand, locals);
      // The name of a kind with no CRD at hand is not known.
      return this.scenario.kind.origin !== "guessed" || name === "request.operation";
    }
    if (node.kind !== "macro") return childrenOf(node).every((child) => this.isFixed(child, locals));
    const inner = [...locals, ...node.variables.map(({ name }) => name)];
    return childrenOf(node).every((child) => this.isFixed(child, child === node.target ? locals : inner));
  }
}
