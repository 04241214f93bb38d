// The check that both sides of a merge must pass. It is looser than decoding: it knows no formats and no sizes.
import type { Release } from "../../releases/release.js";
import { ANY, fieldSchema, type Schema } from "../schema.js";
import { type GoMap, type GoValue, goSyntax, goText, goTypeOf, isGoMap } from "./go-value.js";
import { isMergedList, itemKey } from "./item-key.js";

export interface ShapeRules {
  readonly release: Release;
  /** A set or keyed list may repeat a key. */
  readonly allowRepeats: boolean;
}

export const UNDECLARED = "field not declared in schema";

export interface ShapeFault {
  /** As the server prints it. */
  path: string;
  readonly steps: (string | number)[];
  readonly message: string;
}

/** The server's message for everything in `value` that has the wrong shape; undefined if nothing has. */
export function shapeErrors(schema: Schema, value: GoValue, rules: ShapeRules): string | undefined {
  const faults = shapeFaults(schema, value, rules);
  return faults.length > 0 ? shapeMessage(faults) : undefined;
}

export function shapeMessage(faults: readonly ShapeFault[]): string {
  const messages = faults.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return (messages.length > 1 ? ["errors:", ...messages] : messages).join("\n  ");
}

export function shapeFaults(schema: Schema, value: GoValue, rules: ShapeRules): ShapeFault[] {
  const faults: ShapeFault[] = [];

  function fail(message: string, step?: string | number): void {
    faults.push({ path: typeof step === "string" ? `.${step}` : "", steps: step === undefined ? [] : [step], message });
  }

  /** Paths are put together on the way back, so that a sound value costs no text. */
  function prefixFrom(first: number, text: string, step: string | number): void {
    for (const fault of faults.slice(first)) {
      fault.path = text + fault.path;
      fault.steps.unshift(step);
    }
  }

  /** `open`: this or an enclosing schema preserves unknown fields, which a merge takes to hold at every depth. */
  function visit(schema: Schema, value: GoValue, open: boolean): void {
    if (value === null) return;
    const untyped = schema.type === "any" || schema.type === "int-or-string";
    const stillOpen = open || schema.preservesUnknown === true;
    if (schema.type === "array" || (untyped && Array.isArray(value))) {
      if (Array.isArray(value)) visitList(schema, value, stillOpen);
      else fail(`expected list, got &{${goText(value)}}`);
    } else if (schema.type === "object" || (untyped && !isScalar(value))) {
      if (isGoMap(value)) visitMap(schema, value, stillOpen);
      else fail(`expected map, got &{${goText(value)}}`);
    } else {
      const message = scalarError(schema, value);
      if (message) fail(message);
    }
  }

  function visitMap(schema: Schema, map: GoMap, open: boolean): void {
    // Metadata is a built-in type even inside a custom resource.
    const acceptsAnyField = (open && schema.name === undefined) || !schema.properties?.size;
    for (const key of Object.keys(map)) {
      if (map[key] === undefined) continue;
      const field = fieldSchema(schema, key) ?? (acceptsAnyField ? ANY : undefined);
      if (!field) return fail(UNDECLARED, key);
      const before = faults.length;
      visit(field, map[key] ?? null, open && schema.name === undefined);
      if (faults.length > before) prefixFrom(before, `.${key}`, key);
    }
  }

  function visitList(schema: Schema, list: readonly GoValue[], open: boolean): void {
    const seen = isMergedList(schema) ? new Set<string>() : undefined;
    for (const [index, item] of list.entries()) {
      const key = seen && itemKey(schema, item, rules.release);
      if (typeof key === "object") return fail(`element ${index}: ${key.problem}`, index);
      if (key !== undefined) {
        if (seen?.has(key) && !rules.allowRepeats) fail(`duplicate entries for key ${key}`, index);
        seen?.add(key);
      }
      const before = faults.length;
      visit(schema.items ?? ANY, item, open);
      if (faults.length > before) prefixFrom(before, key ?? `[${index}]`, index);
    }
  }

  visit(schema, value, false);
  return faults;
}

function isScalar(value: GoValue): boolean {
  return typeof value !== "object";
}

function scalarError({ type, format }: Schema, value: GoValue): string | undefined {
  if (type === "boolean") return typeof value === "boolean" ? undefined : `expected boolean, got &{${goText(value)}}`;
  if (type === "integer" || type === "number") {
    const numeric = typeof value === "number" || typeof value === "bigint";
    return numeric ? undefined : `expected numeric (int or float), got ${goTypeOf(value)}`;
  }
  if (type === "string" && (!format || format === "byte")) {
    return typeof value === "string"
      ? undefined
      : `expected string, got &value.valueUnstructured{Value:${goSyntax(value)}}`;
  }
  // A string with any other format, a quantity or a time among them, may be any scalar.
  return isScalar(value) ? undefined : `expected any scalar, got &{${goText(value)}}`;
}
