// Calls whose operands, as the schema has them, cannot work at run time.
import type { Call } from "../../../cel/ast.js";
import type { Overload } from "../../../cel/library/overload.js";
import type { CelType, TypeKind } from "../../../cel/types.js";
import { classOf, describeType, itemOf, type Shape, UNKNOWN } from "./shape.js";

const NUMBERS: readonly TypeKind[] = ["int", "uint", "double"];
const CONDITIONS = ["_&&_", "_||_", "_?_:_"];
/** A field can be null whatever its type, and the types that only libraries make are not followed. */
const OPEN: readonly TypeKind[] = ["dyn", "any", "parameter", "null", "object", "opaque"];

function accepts({ kind }: CelType, operand: Shape): boolean {
  const given = classOf(operand);
  return kind === given || OPEN.includes(given) || kind === "dyn" || kind === "parameter";
}

export function overloadsFor({ overloads }: Call, operands: readonly Shape[]): Overload[] {
  return overloads.filter(({ parameters }) => parameters.every((type, i) => accepts(type, operands[i] ?? UNKNOWN)));
}

function canBeEqual(...operands: [Shape, Shape]): boolean {
  const classes = operands.map(classOf);
  return (
    classes[0] === classes[1] ||
    classes.some((each) => OPEN.includes(each)) ||
    classes.every((each) => NUMBERS.includes(each))
  );
}

export function notACondition(shape: Shape): string | undefined {
  const given = classOf(shape);
  return given === "bool" || OPEN.includes(given)
    ? undefined
    : `expected type 'bool' but found '${describeType(shape)}'`;
}

/** What is wrong with the call, in the words of the server's type checker. */
export function operandProblem(call: Call, operands: readonly Shape[]): string | undefined {
  const [first = UNKNOWN, second = UNKNOWN] = operands;
  if (CONDITIONS.includes(call.name)) {
    return (call.name === "_?_:_" ? [first] : operands).map(notACondition).find(Boolean);
  }
  // Kubernetes oddity: at run time these two hand on a value that is no optional.
  if (call.name === "or" || call.name === "orValue") return undefined;
  const works =
    call.name === "_==_" || call.name === "_!=_"
      ? canBeEqual(first, second)
      : call.name === "@in" && classOf(second) === "list"
        ? canBeEqual(first, itemOf(second))
        : overloadsFor(call, operands).length > 0;
  if (works) return undefined;
  const types = operands.map(describeType);
  const receiver = call.target ? `${types.shift()}.` : "";
  return `found no matching overload for '${call.name}' applied to '${receiver}(${types.join(", ")})'`;
}

export function isScalar(shape: Shape): boolean {
  return ["string", "bool", ...NUMBERS].includes(classOf(shape));
}
