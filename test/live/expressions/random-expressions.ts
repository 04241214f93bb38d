import type { Declarations } from "../../../src/cel/declarations.js";
import type { Overload } from "../../../src/cel/library/overload.js";
import * as Types from "../../../src/cel/types.js";
import type { Dice } from "../policies/dice.js";
import { ABSENT_PATHS, FIELDS, LITERALS, PATHS_BY_TYPE, PLAIN_TEXTS, STRAY_TEXT, TEXTS_FOR } from "./samples.js";

const { BOOL, DYN, INT, STRING, listOf, mapOf, optionalOf, parameterOf } = Types;
type CelType = Types.CelType;

const SCALARS = [
  BOOL,
  INT,
  INT,
  STRING,
  STRING,
  Types.DOUBLE,
  Types.UINT,
  Types.BYTES,
  Types.DURATION,
  Types.TIMESTAMP,
];

/** Writes expressions from the libraries' own tables, so that a new row is tried with no change here. */
export class ExpressionWriter {
  private readonly rows: Overload[];
  private readonly locals: { name: string; type: CelType }[] = [];

  constructor(
    private readonly dice: Dice,
    private readonly declarations: Declarations,
  ) {
    // Authorization needs roles, and has its own comparison.
    const usable = ({ name, parameters }: Overload) =>
      !/@(?!in$)/.test(name) && !parameters[0]?.name.includes("authorization");
    this.rows = [...declarations.functions.values()].flat().filter(usable);
  }

  /** Mostly well typed. */
  expression(): string {
    const { dice } = this;
    const depth = dice.pick([1, 2, 2, 3, 4]);
    if (dice.chance(50)) return this.of(dice.chance(40) ? BOOL : this.anyType(), depth);
    const name = dice.pick([...new Set(this.rows.map((row) => row.name))]);
    return this.call(dice.pick(this.rows.filter((row) => row.name === name)), new Map(), depth - 1);
  }

  /** With a character or two put in, taken out or changed. */
  damaged(text: string, strays: readonly string[] = STRAY_TEXT): string {
    const characters = [...text];
    this.dice.several(1, 2, () => {
      const at = this.dice.pick([...characters.keys(), characters.length]);
      characters.splice(at, this.dice.pick([0, 1, 1]), ...this.dice.several(0, 1, () => this.dice.pick(strays)));
    });
    return characters.join("");
  }

  private anyType(): CelType {
    const { dice } = this;
    if (dice.chance(60)) return dice.pick(SCALARS);
    if (dice.chance(20)) return dice.pick([DYN, DYN, Types.NULL, Types.typeOfType()]);
    if (dice.chance(20))
      return dice.pick(this.rows.map((row) => row.result).filter(({ name }) => /^(net|kube)/.test(name)));
    const inner = this.anyType();
    return dice.pick([
      listOf(inner),
      listOf(inner),
      optionalOf(inner),
      mapOf(dice.pick([STRING, STRING, INT, BOOL]), inner),
    ]);
  }

  private of(type: CelType, depth: number, purpose = ""): string {
    const { dice } = this;
    if (dice.chance(1)) return this.of(this.anyType(), depth - 1);
    if (type.kind === "dyn" || dice.chance(3)) return `dyn(${this.of(this.anyType(), depth - 1)})`;
    const local = this.locals.findLast((each) => Types.sameType(each.type, type));
    if (local && dice.chance(60)) return local.name;
    if (dice.chance(purpose ? 5 : 15)) return this.fromObject(type) ?? this.literal(type, depth, purpose);
    if (depth <= 0 || dice.chance(purpose ? 75 : 15)) return this.literal(type, depth, purpose);
    if (dice.chance(35)) return this.special(type, depth - 1);
    return this.callGiving(type, depth - 1, this.rows) ?? this.literal(type, depth, purpose);
  }

  private fromObject(type: CelType): string | undefined {
    const { dice } = this;
    const optional = Types.isOptionalType(type);
    const paths = dice.chance(15) ? ABSENT_PATHS : PATHS_BY_TYPE[(optional ? parameterOf(type) : type).name];
    if (!paths) return undefined;
    const path = dice.pick(paths);
    return optional
      ? `object.spec.${dice.chance(50) ? `?${path}` : path.replace(/[.[]|^(?=\w+$)/, "$&?")}`
      : `object.spec.${path}`;
  }

  private literal(type: CelType, depth: number, purpose: string): string {
    const { dice } = this;
    const item = (itemType: CelType, key = "") =>
      dice.chance(10) ? `?${key}${this.of(optionalOf(itemType), depth - 1)}` : key + this.of(itemType, depth - 1);
    if (type.kind === "list") return `[${dice.several(0, 3, () => item(parameterOf(type))).join(", ")}]`;
    if (type.kind === "map") {
      return `{${dice.several(0, 1, () => item(parameterOf(type, 1), `${this.of(parameterOf(type), 0)}: `)).join(", ")}}`;
    }
    if (Types.isOptionalType(type))
      return dice.chance(25) ? "optional.none()" : `optional.of(${this.of(parameterOf(type), depth - 1)})`;
    if (type.kind === "string") return this.text(purpose);
    const literals = LITERALS[type.name];
    if (literals) return dice.pick(literals);
    const makers = this.rows.filter(
      ({ parameters, result }) => result === type && parameters.every((each) => each === STRING),
    );
    return this.callGiving(type, 0, makers) ?? "null";
  }

  private text(purpose: string): string {
    const { dice } = this;
    const samples = TEXTS_FOR.find(([name]) => name.test(purpose))?.[1];
    const sample = dice.pick(samples ?? PLAIN_TEXTS);
    return JSON.stringify(samples && dice.chance(25) ? this.damaged(sample, [..."0019af.:/%-+[]()*?@ T\\"]) : sample);
  }

  private callGiving(type: CelType, depth: number, rows: readonly Overload[]): string | undefined {
    const fitting = rows.filter((row) => matches(row.result, type, new Map()));
    if (fitting.length === 0) return undefined;
    const name = this.dice.pick([...new Set(fitting.map((row) => row.name))]);
    const row = this.dice.pick(fitting.filter((each) => each.name === name));
    const chosen = new Map<CelType, CelType>();
    matches(row.result, type, chosen);
    return this.call(row, chosen, depth);
  }

  private call({ name, isMethod, parameters }: Overload, chosen: Map<CelType, CelType>, depth: number): string {
    const concrete = (type: CelType): CelType => {
      if (type.kind !== "parameter") return { ...type, parameters: type.parameters.map(concrete) };
      if (!chosen.has(type)) chosen.set(type, this.anyType());
      return chosen.get(type) as CelType;
    };
    const purpose = (type: CelType, i: number) =>
      type === STRING && (i > 0 || !isMethod || name === "format") && TEXTS_FOR.some(([each]) => each.test(name))
        ? name
        : "";
    const args = parameters.map((type, i) =>
      name === "format" && i === 1
        ? `[${this.of(this.anyType(), depth)}]`
        : this.of(
            type.kind === "parameter" || type.parameters.length > 0 ? concrete(type) : type,
            depth,
            purpose(type, i),
          ),
    );
    if (isMethod) return `${enclosed(args.shift())}.${name}(${args.join(", ")})`;
    if (name === "@in") return `(${args.join(" in ")})`;
    if (name.includes("[")) return `${enclosed(args[0])}${name.slice(1, -2)}${args[1]}]`;
    return name.includes("_")
      ? `(${name.replace(/_/g, () => ` ${args.shift()} `).trim()})`
      : `${name}(${args.join(", ")})`;
  }

  /** What the tables do not hold: logic, selection and macros. */
  private special(type: CelType, depth: number): string {
    const { dice } = this;
    const field = dice.pick(FIELDS);
    const holder = (inner: CelType) =>
      dice.chance(50) ? `{'${field}': ${this.of(inner, depth)}}` : enclosed(this.of(mapOf(STRING, inner), depth));
    if (dice.chance(15)) return `${holder(type)}.${field}`;
    if (dice.chance(20)) return `(${this.of(BOOL, depth)} ? ${this.of(type, depth)} : ${this.of(type, depth)})`;
    if (Types.isOptionalType(type)) {
      if (dice.chance(30)) return `${holder(parameterOf(type))}.?${field}`;
      const source = this.anyType();
      const [name, body] = dice.pick([
        ["optMap", parameterOf(type)],
        ["optFlatMap", type],
      ]);
      return this.macro(optionalOf(source), name, [source], [body], depth);
    }
    if (type.kind === "bool" && dice.chance(60)) {
      if (dice.chance(60))
        return `(${dice.several(2, 3, () => this.of(BOOL, depth)).join(dice.pick([" && ", " || "]))})`;
      const map = mapOf(STRING, this.anyType());
      return `has(${enclosed(this.of(dice.pick([map, map, optionalOf(map)]), depth))}.${field})`;
    }
    return this.loop(type, depth) ?? this.of(type, depth);
  }

  private loop(type: CelType, depth: number): string | undefined {
    const { dice } = this;
    const forms = this.declarations.macros.filter(({ name }) => RESULT_KINDS[name] === type.kind);
    if (forms.length === 0) return undefined;
    const { name, variables, body } = dice.pick(forms);
    const item = name === "filter" || name === "sortBy" ? parameterOf(type) : this.anyType();
    const overMap = name !== "sortBy" && dice.chance(25);
    const key = name === "transformMap" ? parameterOf(type) : overMap ? STRING : INT;
    const range =
      variables === 2 ? (key === INT ? listOf(item) : mapOf(key, item)) : overMap ? mapOf(item, INT) : listOf(item);
    const result =
      name === "sortBy" ? dice.pick(SCALARS) : name === "transformMapEntry" ? type : (type.parameters.at(-1) ?? DYN);
    const bodies = body === "both" ? [BOOL, result] : [body === "condition" ? BOOL : result];
    return this.macro(range, name, variables === 2 ? [key, item] : [item], bodies, depth);
  }

  private macro(range: CelType, name: string, variables: CelType[], bodies: CelType[], depth: number): string {
    const target = enclosed(this.of(range, depth));
    const locals = variables.map((type, i) => ({ name: `v${this.locals.length + i}`, type }));
    this.locals.push(...locals);
    const args = [...locals.map((local) => local.name), ...bodies.map((type) => this.of(type, depth))];
    this.locals.length -= locals.length;
    return `${target}.${name}(${args.join(", ")})`;
  }
}

const RESULT_KINDS: Readonly<Record<string, string>> = {
  all: "bool",
  exists: "bool",
  exists_one: "bool",
  existsOne: "bool",
  map: "list",
  filter: "list",
  sortBy: "list",
  transformList: "list",
  transformMap: "map",
  transformMapEntry: "map",
};

function enclosed(text = ""): string {
  return /^[-\d]/.test(text) ? `(${text})` : text;
}

function matches(declared: CelType, wanted: CelType, chosen: Map<CelType, CelType>): boolean {
  if (declared.kind === "parameter") return chosen.set(declared, wanted).size > 0;
  return (
    declared.name === wanted.name &&
    declared.parameters.every((each, i) => matches(each, parameterOf(wanted, i), chosen))
  );
}
