// What may follow in a CEL expression, by the types that the checker gives.
import type { Environment } from "../../../src/cel/environment.js";
import type { Overload } from "../../../src/cel/library/overload.js";
import { type CelType, DYN, formatType, isOptionalType, parameterOf } from "../../../src/cel/types.js";
import type { Option } from "./complete.js";

/** Names, indexes and calls with no call inside, such as `object.spec.containers[0].image.split(':')`. */
const CHAIN = String.raw`[A-Za-z_]\w*(?:\.\??\w+|\[[^[\]]*\]|\([^()]*\))*`;
const SELECTION = new RegExp(String.raw`(${CHAIN})\.\??\w*$`);
const LOOP = new RegExp(String.raw`(${CHAIN})\.(?:all|exists|exists_one|existsOne|map|filter)\(\s*(\w+)\s*,`, "g");
const LONGEST = 2000;

export function typeOf(expression: string, environment: Environment): CelType {
  return environment.compile(expression).program?.type ?? DYN;
}

/** `typed` is the expression up to the cursor. */
export function celOptions(typed: string, outer: Environment): Option[] {
  const before = typed.slice(-LONGEST);
  let environment = outer;
  for (const [, list = "", name = ""] of before.matchAll(LOOP))
    environment = environment.extend({ variables: { [name]: parameterOf(typeOf(list, environment)) } });
  const { variables, functions, macros } = environment.declarations;
  const overloads = [...functions.values()].flat().filter(({ name }) => /^[a-z][\w.]*$/i.test(name));

  const owner = SELECTION.exec(before)?.[1];
  const isSelection = /\.\??\w*$/.test(before);
  const prefix = owner === undefined ? "" : `${owner}.`;
  const named = [
    ...[...variables].map(([label, type]): Option => ({ label, type: "variable", detail: describe(type), boost: 1 })),
    ...overloads.filter(({ isMethod }) => !isMethod).map(optionOf),
  ].flatMap((each) => (each.label.startsWith(prefix) ? { ...each, label: each.label.slice(prefix.length) } : []));
  if (!isSelection) return [...named, { label: "has", type: "function", detail: "(field) → bool" }];
  if (named.length > 0 && owner !== undefined && !variables.has(owner)) return named;

  const type = owner === undefined ? DYN : typeOf(owner, environment);
  const { fields } = isOptionalType(type) ? parameterOf(type) : type;
  const takes = (receiver: CelType | undefined) => type.kind === "dyn" || receiver?.name === type.name;
  const loops = ["list", "map", "dyn"].includes(type.kind) ? macros.filter(({ name }) => !name.startsWith("opt")) : [];
  return [
    ...(owner === undefined ? [] : named),
    ...[...(fields?.keys() ?? [])].map(
      (label): Option => ({ label, type: "property", detail: describe(fields?.get(label) ?? DYN), boost: 1 }),
    ),
    ...loops.map(({ name }): Option => ({ label: name, type: "method", detail: "(item, …)" })),
    ...overloads.filter(({ isMethod, parameters }) => isMethod && takes(parameters[0])).map(optionOf),
  ];
}

function describe(type: CelType): string {
  return formatType(type).replace(/[\w.@]+\./g, "");
}

function optionOf({ name, isMethod, parameters, result }: Overload): Option {
  const detail = `(${parameters
    .slice(isMethod ? 1 : 0)
    .map(describe)
    .join(", ")}) → ${describe(result)}`;
  return { label: name, type: isMethod ? "method" : "function", detail };
}
