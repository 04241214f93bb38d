// The constraints of OpenAPI that look at one value alone.
import { RE2JS, RE2JSException } from "re2js";
import { type FieldError, type FieldPath, formatPath, invalid, unsupported } from "../../api/field-error.js";
import { equalJson, type Json, stringifyJson } from "../../api/json.js";
import { goQuote } from "../../api/text.js";
import type { Release } from "../../releases/release.js";
import { formatCheck } from "./formats.js";
import type { SchemaProps } from "./schema.js";

/** `wrongType` marks what the server counts as a type error, though it prints as any other invalid value. */
export type SchemaError = FieldError & { readonly wrongType?: true };

export function inBody(path: FieldPath, value: Json, complaint: string): SchemaError {
  return invalid([...path], value, `${formatPath(path)} in body ${complaint}`);
}

function wrongType(path: FieldPath, wanted: string, got: string): SchemaError {
  return { ...inBody(path, got, `must be of type ${wanted}: ${goQuote(got)}`), wrongType: true };
}

export function jsonTypeOf(value: Json): string {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return "integer";
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

/** Go's `%v` of a float64. */
function goFloat(value: number): string {
  const exponent = Number(value.toExponential().split("e")[1]);
  return exponent < -4 || exponent >= 21 ? value.toExponential().replace(/e([+-])(\d)$/, "e$10$2") : String(value);
}

/** The server lets a rounding error pass, so that 0.3 is a multiple of 0.1. */
function isNearlyInteger(value: number): boolean {
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) return false;
  const whole = Math.trunc(value);
  return value === whole || (value >= 1 && (value - whole) / (value + whole) < 1e-9);
}

export function typeError(props: SchemaProps, value: Json, path: FieldPath, release: Release): SchemaError | undefined {
  const wanted = props["x-kubernetes-int-or-string"] ? "integer,string" : (props.type ?? "");
  const got = jsonTypeOf(value);
  if (got === wanted) return undefined;
  if (value === null) return wanted === "" || props.nullable ? undefined : wrongType(path, wanted, got);
  const numeric = /integer|number/.test(wanted);
  if (wanted.includes(got) || (numeric && got === "integer")) return undefined;
  if (got === "number" && numeric && isNearlyInteger(Number(value))) return undefined;
  if (formatCheck(props.format, release) === undefined) return wanted === "" ? undefined : wrongType(path, wanted, got);

  // Kubernetes oddity: with a format, any string or list passes, and the message for the rest speaks of formats.
  if (got === "string" || got === "array") return numeric ? wrongType(path, wanted, got) : undefined;
  return wrongType(path, props.format ?? "", got === "integer" ? "int64" : got === "number" ? "float64" : "");
}

const patterns = new WeakMap<SchemaProps, RE2JS | string>();

/** The compiled pattern, or why there is none. */
export function patternOf(props: SchemaProps): RE2JS | string {
  let pattern = patterns.get(props);
  if (pattern === undefined) {
    try {
      pattern = RE2JS.compile(props.pattern ?? "");
    } catch (error) {
      if (!(error instanceof RE2JSException)) throw error;
      pattern = error.message;
    }
    patterns.set(props, pattern);
  }
  return pattern;
}

/** Only the first of these is reported. Lengths count characters, whatever the message says. */
export function stringError(props: SchemaProps, text: string, path: FieldPath): SchemaError | undefined {
  const { maxLength = Infinity, minLength = 0 } = props;
  const length = text.length > maxLength || text.length < 2 * minLength ? [...text].length : text.length;
  if (length > maxLength) {
    return {
      type: "Too long",
      path: [...path],
      detail: `may not be more than ${maxLength} byte${maxLength === 1 ? "" : "s"}`,
    };
  }
  if (length < minLength) return inBody(path, text, `should be at least ${minLength} chars long`);
  if (!props.pattern) return undefined;
  const pattern = patternOf(props);
  if (typeof pattern === "string")
    return inBody(path, text, `should match '${props.pattern}, but pattern is invalid: ${pattern}'`);
  return pattern.test(text) ? undefined : inBody(path, text, `should match '${props.pattern}'`);
}

export function formatError(
  { format }: SchemaProps,
  text: string,
  path: FieldPath,
  release: Release,
): SchemaError | undefined {
  return formatCheck(format, release)?.(text) === false ? wrongType(path, format ?? "", text) : undefined;
}

function multipleError(value: number | bigint, factor: number | bigint, path: FieldPath): SchemaError | undefined {
  const shown = typeof factor === "bigint" ? String(factor) : goFloat(factor);
  if (factor <= 0) {
    return invalid(
      [...path],
      Number(factor),
      `factor MultipleOf declared for ${formatPath(path)} must be positive: ${shown}`,
    );
  }
  const fits =
    typeof factor === "bigint"
      ? BigInt(value) % factor === 0n
      : isNearlyInteger(factor < 1 ? (1 / factor) * Number(value) : Number(value) / factor);
  return fits ? undefined : inBody(path, value, `should be a multiple of ${shown}`);
}

function fitsFormat({ type, format }: SchemaProps, value: number): boolean {
  if (type === "integer" && format === "int32") return (value | 0) === value;
  return type !== "number" || format !== "float" || Number.isFinite(Math.fround(value));
}

export function numberErrors(
  props: SchemaProps,
  value: number | bigint,
  path: FieldPath,
  release: Release,
): SchemaError[] {
  // Kubernetes oddity: for an integer the bounds lose their fractions, and those past int64 wrap around.
  const asBound = (bound: number): number | bigint => {
    if (jsonTypeOf(value) !== "integer") return bound;
    return Math.abs(bound) < 2 ** 63 ? BigInt(Math.trunc(bound)) : -(2n ** 63n);
  };
  const errors: SchemaError[] = [];
  const beyond = (bound: number | bigint, side: string, exclusive = false) => {
    const shown = typeof bound === "bigint" ? String(bound) : goFloat(bound);
    errors.push(inBody(path, value, `should be ${side} than ${exclusive ? "" : "or equal to "}${shown}`));
  };

  if (release.has("custom-number-formats") && !fitsFormat(props, Number(value))) {
    const wanted = `${props.type} with format ${props.format}`;
    errors.push(invalid([], "", `Checked value must be of type ${wanted} in ${formatPath(path)}`));
  }
  const notMultiple =
    props.multipleOf === undefined ? undefined : multipleError(value, asBound(props.multipleOf), path);
  if (notMultiple) errors.push(notMultiple);
  if (props.minimum !== undefined) {
    const minimum = asBound(props.minimum);
    if (props.exclusiveMinimum ? value <= minimum : value < minimum) beyond(minimum, "greater", props.exclusiveMinimum);
  }
  if (props.maximum !== undefined) {
    const maximum = asBound(props.maximum);
    if (props.exclusiveMaximum ? value >= maximum : value > maximum) beyond(maximum, "less", props.exclusiveMaximum);
  }
  return errors;
}

/** Kubernetes oddity: the value is first converted to the member's Go type, so 1.5 is 1 and 65 is "A". Null is never one. */
function isMember(value: Json, member: Json): boolean {
  if (typeof value === "number" && jsonTypeOf(member) === "integer") return Math.trunc(value) === member;
  if (jsonTypeOf(value) === "integer" && typeof member === "string") {
    return [...member].length === 1 && member.codePointAt(0) === value;
  }
  return value !== null && equalJson(value, member);
}

export function enumError({ enum: members }: SchemaProps, value: Json, path: FieldPath): SchemaError | undefined {
  if (!members?.length || members.some((member) => isMember(value, member))) return undefined;
  return unsupported(
    [...path],
    value,
    members.map((member) => (typeof member === "string" ? member : stringifyJson(member))),
  );
}
