import type { Release } from "../../releases/release.js";
import type { Call, Identifier, MacroName, Node } from "../ast.js";
import { type Issue, issueAt } from "../issues.js";
import { DYN } from "../types.js";

/** One way to call a macro: so many variables, then a condition, a transform or both. */
export interface MacroForm {
  readonly name: MacroName;
  readonly variables: 1 | 2;
  readonly body: "condition" | "transform" | "both";
}

/** What the parser accepts. It differs by release. */
export interface Syntax {
  readonly release: Release;
  readonly optionals: boolean;
  readonly macros: readonly MacroForm[];
}

const NOT_A_NAME: Partial<Record<MacroName, string>> = {
  map: "argument is not an identifier",
  filter: "argument is not an identifier",
  sortBy: "argument is not an identifier",
  optMap: "optMap() variable name must be a simple identifier",
  optFlatMap: "optFlatMap() variable name must be a simple identifier",
};

/** The call as a macro's node if it is one, as it is if it is none, or what is wrong with the macro. */
export function recognizeMacro(call: Call, syntax: Syntax): Node | Issue {
  const { name, target, args, start, end, at } = call;
  const [first] = args;
  if (first === undefined) return call;
  if (target === undefined) {
    if (name !== "has" || args.length > 1) return call;
    if (first.kind !== "select" || first.optional) return issueAt(first, "invalid argument to has() macro");
    return { kind: "has", start, end, at, type: DYN, operand: first.operand, field: first.field, fieldEnd: first.end };
  }

  if (name === "bind") return recognizeBinding(call, syntax);
  const form = syntax.macros.find(
    (candidate) => candidate.name === name && candidate.variables + (candidate.body === "both" ? 2 : 1) === args.length,
  );
  if (form === undefined) return call;
  if (form.name === "sortBy" && (target.kind === "literal" || target.kind === "map" || target.kind === "struct")) {
    return issueAt(
      target,
      "sortBy can only be applied to a list, identifier, comprehension, call or select expression",
    );
  }
  const variables = variablesOf(form, first, form.variables === 2 ? args[1] : undefined, syntax.release);
  if ("message" in variables) return variables;
  const condition = form.body === "transform" ? undefined : args[form.variables];
  const transform = form.body === "condition" ? undefined : args.at(-1);
  return { kind: "macro", start, end, at, type: DYN, name: form.name, target, variables, condition, transform };
}

/** `cel.bind(name, value, body)`, with the value as the macro's target. */
function recognizeBinding(call: Call, { macros }: Syntax): Node | Issue {
  const { target: prefix, args, start, end, at } = call;
  const [variable, target, transform, more] = args;
  const isBinding =
    prefix?.kind === "identifier" && prefix.name === "cel" && macros.some(({ name }) => name === "bind");
  if (!isBinding || !variable || !target || !transform || more) return call;
  if (variable.kind !== "identifier") return issueAt(variable, "cel.bind() variable names must be simple identifiers");
  return {
    kind: "macro",
    start,
    end,
    at,
    type: DYN,
    name: "bind",
    target,
    variables: [variable],
    condition: undefined,
    transform,
  };
}

function variablesOf(
  { name }: MacroForm,
  first: Node,
  second: Node | undefined,
  release: Release,
): [Identifier] | [Identifier, Identifier] | Issue {
  const notAName = NOT_A_NAME[name] ?? "argument must be a simple name";
  if (first.kind !== "identifier") return issueAt(first, notAName);
  if (second !== undefined && second.kind !== "identifier") return issueAt(second, notAName);
  if (second?.name === first.name) return issueAt(second, `duplicate variable name: ${first.name}`);
  const clash = first.name === "__result__" ? first : second?.name === "__result__" ? second : undefined;
  if (clash && release.has("cel-accumulator-guarded") && !name.startsWith("opt")) {
    return issueAt(clash, "iteration variable overwrites accumulator variable");
  }
  return second === undefined ? [first] : [first, second];
}
