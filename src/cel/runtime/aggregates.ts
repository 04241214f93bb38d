import type { ListLiteral, MapLiteral, StructLiteral } from "../ast.js";
import { goText, typeNameOf } from "../convert.js";
import { NEW_LIST, NEW_MAP, NEW_OBJECT } from "../library/cost.js";
import { MapBuilder } from "../maps.js";
import { CelError, Optional, type Result, Struct, type Value } from "../values.js";
import { charge, type Evaluate, type Planner } from "./frame.js";

/** A literal is charged once its parts are, whether or not one of them fails. */
function charged(cost: number, build: Evaluate): Evaluate {
  return (frame) => {
    const result = build(frame);
    charge(frame, cost);
    return result;
  };
}

/** What an item adds to its literal: `undefined` for an empty optional after `?`. */
function contentOf(result: Result, optional: boolean, key?: Value): Result | undefined {
  if (!optional || result instanceof CelError) return result;
  if (result instanceof Optional) return result.value;
  const what = key === undefined ? "list element" : `entry '${goText(key)}'`;
  return new CelError(`cannot initialize optional ${what} from non-optional value ${goText(result)}`);
}

export function planList(node: ListLiteral, planner: Planner): Evaluate {
  const items = node.items.map(({ value, optional }) => ({ value: planner.plan(value), optional }));
  return charged(NEW_LIST, (frame) => {
    const list: Value[] = [];
    for (const { value, optional } of items) {
      const content = contentOf(value(frame), optional);
      if (content instanceof CelError) return content;
      if (content !== undefined) list.push(content);
    }
    return list;
  });
}

export function planMap(node: MapLiteral, planner: Planner): Evaluate {
  const entries = node.entries.map((entry) => ({
    ...entry,
    key: planner.plan(entry.key),
    value: planner.plan(entry.value),
  }));
  return charged(NEW_MAP, (frame) => {
    const builder = new MapBuilder();
    for (const entry of entries) {
      const key = entry.key(frame);
      if (key instanceof CelError) return key;
      const content = contentOf(entry.value(frame), entry.optional, key);
      if (content instanceof CelError) return content;
      if (content === undefined) builder.delete(key);
      else builder.set(key, content);
    }
    return builder.map;
  });
}

const GO_NATIVE_TYPES: Readonly<Record<string, string>> = {
  int: "int64",
  uint: "uint64",
  double: "float64",
  bytes: "[]uint8",
  null_type: "structpb.NullValue",
  list: "[]interface {}",
  map: "map[string]interface {}",
};

export function planStruct({ type, fields }: StructLiteral, planner: Planner): Evaluate {
  const planned = fields.map(({ name, value, optional }) => ({ name, value: planner.plan(value), optional }));
  const textFields = fields.map(({ name }) => name).filter((name) => type.fields?.get(name)?.kind === "string");
  return charged(NEW_OBJECT, (frame) => {
    const values = new Map<string, Value>();
    for (const { name, value, optional } of planned) {
      const content = contentOf(value(frame), optional, name);
      if (content instanceof CelError) return content;
      if (content === undefined) values.delete(name);
      else values.set(name, content);
    }
    for (const name of textFields) {
      const value = values.get(name);
      if (value === undefined || typeof value === "string") continue;
      const given = GO_NATIVE_TYPES[typeNameOf(value)] ?? typeNameOf(value);
      return new CelError(`unexpected type ${given} for ${type.name}Type '${name}' field`);
    }
    return new Struct(type, values);
  });
}
